"""`maumau doctor`, always behind the fake Discord's launcher."""

import pytest

from cogs.delivery.permissions import INVITED_PERMISSIONS
from storage.connection import connect
from tests.fake_discord.bot_process import BotProcess
from tests.fake_discord.model import BOT_TOKEN, MESSAGE_CONTENT_FLAG
from tests.postgres import BOTH_DATABASES, ON_POSTGRES, PASSWORD
from tests.process.hosting import BOT, check_conduct
from tests.process.players import Table
from tests.storage.contents import contents, run_sql

WELL_SET_UP = {
    "privacy_policy_url": "https://example.org/privacy",
    "integration_types_config": {
        "0": {"oauth2_install_params": {"scopes": ["bot"], "permissions": str(INVITED_PERMISSIONS.value)}}
    },
}


@pytest.fixture
def doctor(world, tmp_path):
    async def doctor(*arguments, **env):
        """Its exit status, and by subject the verdict and the text."""
        process = BotProcess(world, BOT, "doctor", *arguments, cwd=tmp_path, env=env)
        process.spawn()
        status = await process.exited()
        assert not any(secret in process.output for secret in (BOT_TOKEN, PASSWORD, "Traceback")), process.output
        found = {}
        for verdict, subject, text in (line.split(maxsplit=2) for line in process.output.splitlines()):
            found[subject] = f"{found.get(subject, '')}\n{verdict} {text}".strip()
        return status, found

    return doctor


@BOTH_DATABASES
async def test_all_is_well_beside_a_running_bot_which_plays_on(world, unstarted, doctor, new_database):
    world.state.application_flags = MESSAGE_CONTENT_FLAG
    world.state.application = WELL_SET_UP
    unstarted.env |= {"MAUMAU_STORAGE__URL": new_database(), "MAUMAU_OPERATOR__CONTACT": "cards@example.org"}
    await unstarted.start()
    table = await Table.open(world)

    status, found = await doctor(**unstarted.env)

    assert status == 0 and all(line.startswith("ok") for line in found.values())
    assert list(found) == ["config", "database", "token", "intents", "gateway", "install", "policy", "growth", "invite"]
    assert "up to date" in found["database"] and world.gateway.identifies == 1
    await table.play(taps=2)
    check_conduct(world, unstarted)


async def test_before_the_first_start_it_creates_nothing_and_a_missing_intent_is_only_a_warning(
    world, doctor, tmp_path
):
    world.state.application_flags = 0
    status, found = await doctor()
    assert status == 0 and "not there yet" in found["database"] and found["intents"].startswith("warn")
    assert found["install"].startswith("warn") and found["policy"].startswith("warn")
    assert all(fix in found["install"] for fix in ("scope bot", "View Channels, Send Messages"))
    assert "User Install" not in found["install"] and "integration_type=1" in found["own-link"]
    assert not list(tmp_path.iterdir())
    assert {request.method for request in world.requests} == {"GET"}


async def test_it_warns_before_discords_limits_on_servers_and_users_are_reached(world, doctor):
    world.state.application_flags, world.state.members = MESSAGE_CONTENT_FLAG, 40
    world.state.application = {"approximate_guild_count": 80}
    for number in range(209):  # That is more than one page of them.
        world.guild(f"Server {number}")
    status, found = await doctor()
    assert status == 0 and found["growth"].startswith("warn servers: 80; users: at most 8,400")
    assert "verified" in found["growth"] and "90 days" in found["growth"]


async def test_a_bad_config_is_named_and_nothing_else_is_tried(world, doctor):
    status, found = await doctor(MAUMAU_STORAGE__KEEP_DAY="3")
    assert status == 1 and "did you mean MAUMAU_STORAGE__KEEP_DAYS" in found["config"]
    assert not world.requests


async def test_every_fault_is_reported_in_one_run(world, doctor, tmp_path):
    await (await connect(url := str(tmp_path / "maumau.db"))).close()
    await run_sql(url, "UPDATE schema_version SET version = 999")
    world.state.application_flags = 0
    world.state.application = {"approximate_guild_count": 2600, "integration_types_config": {"1": {}}}
    elsewhere = world.channel("elsewhere", world.guild("Other", has_bot=False))
    status, found = await doctor("--post", str(elsewhere.id), MAUMAU_DISCORD__MESSAGE_CONTENT="on")
    assert "not in that server" in found["post"] and len(found["post"].splitlines()) == 1
    assert status == 1
    assert all(found[subject].startswith("FAIL") for subject in ("database", "intents", "gateway", "install"))
    assert "newer release" in found["database"] and "raise discord.shard_count" in found["gateway"]


async def test_samples_are_posted_and_deleted_and_only_the_refused_one_is_reported(world, doctor):
    world.limits.channel.calls = 100
    channel = world.channel()
    world.inject("POST /channels/", status=400, code=50035, times=1)
    status, found = await doctor("--post", str(channel.id))
    refused, *others = found["post"].splitlines()
    assert status == 1 and refused.startswith("FAIL Mau-Mau: lobby") and "50035" in refused
    assert all(line.startswith("ok") for line in others) and {"ok Mao: hand", "ok a chart", "ok a ping"} < set(others)
    posted = [request for request in world.requests if request.method == "POST" and request.status == 200]
    assert len(posted) == len(others) and not world.state.messages[channel.id]
    assert not world.violations and not world.gateway.identifies


@ON_POSTGRES
@pytest.mark.parametrize(("token", "said"), [("", "none is set"), ("not-the-token", "Discord refused it")])
async def test_a_missing_or_wrong_token_fails_and_an_empty_database_stays_empty(doctor, new_database, token, said):
    status, found = await doctor(DISCORD_TOKEN=token, MAUMAU_STORAGE__URL=(url := new_database()))
    assert status == 1 and found["token"].startswith(f"FAIL {said}") and found["intents"].startswith("skip")
    assert found["database"].startswith("ok PostgreSQL") and await contents(url) == {}
