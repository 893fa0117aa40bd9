"""`maumau doctor`, always behind the rig's launcher."""

import pytest

from storage.db.database import connect
from tests.fake_discord import payloads
from tests.fake_discord.bot_process import BotProcess
from tests.fake_discord.model import BOT_TOKEN, MESSAGE_CONTENT_FLAG
from tests.postgres import BOTH_DATABASES, ON_POSTGRES, PASSWORD
from tests.process.hosting import BOT, check_conduct
from tests.process.players import Table
from tests.storage.contents import contents, run_sql


@pytest.fixture
def doctor(world, tmp_path):
    async def doctor(**env):
        """Its exit status, and by subject the verdict and the text."""
        process = BotProcess(world, BOT, "doctor", cwd=tmp_path, env=env)
        process.spawn()
        status = await process.exited()
        assert not any(secret in process.output for secret in (BOT_TOKEN, PASSWORD, "Traceback")), process.output
        lines = (line.split(maxsplit=2) for line in process.output.splitlines())
        return status, {subject: f"{verdict} {text}" for verdict, subject, text in lines}

    return doctor


@BOTH_DATABASES
async def test_all_is_well_beside_a_running_bot_which_plays_on(world, unstarted, doctor, new_database):
    world.state.application_flags = MESSAGE_CONTENT_FLAG
    unstarted.env["MAUMAU_STORAGE__URL"] = new_database()
    await unstarted.start()
    table = await Table.open(world)

    status, found = await doctor(**unstarted.env)

    assert status == 0 and all(line.startswith("ok") for line in found.values())
    assert list(found) == ["config", "database", "token", "intents", "gateway", "invite"]
    assert "up to date" in found["database"] and world.gateway.identifies == 1
    await table.play(taps=2)
    check_conduct(world, unstarted)


async def test_before_the_first_start_it_creates_nothing_and_a_missing_intent_is_only_a_warning(
    world, doctor, tmp_path
):
    world.state.application_flags = 0
    status, found = await doctor()
    assert status == 0 and "not there yet" in found["database"] and found["intents"].startswith("warn")
    assert not list(tmp_path.iterdir())
    assert {request.method for request in world.requests} == {"GET"}


async def test_a_bad_config_is_named_and_nothing_else_is_tried(world, doctor):
    status, found = await doctor(MAUMAU_STORAGE__KEEP_DAY="3")
    assert status == 1 and "did you mean MAUMAU_STORAGE__KEEP_DAYS" in found["config"]
    assert not world.requests


async def test_every_fault_is_reported_in_one_run(world, doctor, tmp_path, monkeypatch):
    await (await connect(url := str(tmp_path / "maumau.db"))).close()
    await run_sql(url, "UPDATE schema_version SET version = 999")
    world.state.application_flags = 0
    crowded = payloads.application(0) | {"approximate_guild_count": 2600}
    monkeypatch.setattr(payloads, "application", lambda flags: crowded)
    status, found = await doctor(MAUMAU_DISCORD__MESSAGE_CONTENT="on")
    assert status == 1 and all(found[subject].startswith("FAIL") for subject in ("database", "intents", "gateway"))
    assert "newer release" in found["database"] and "raise discord.shard_count" in found["gateway"]


@ON_POSTGRES
@pytest.mark.parametrize(("token", "said"), [("", "none is set"), ("not-the-token", "Discord refused it")])
async def test_a_missing_or_wrong_token_fails_and_an_empty_database_stays_empty(doctor, new_database, token, said):
    status, found = await doctor(DISCORD_TOKEN=token, MAUMAU_STORAGE__URL=(url := new_database()))
    assert status == 1 and found["token"].startswith(f"FAIL {said}") and found["intents"].startswith("skip")
    assert found["database"].startswith("ok PostgreSQL") and await contents(url) == {}
