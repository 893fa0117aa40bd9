import sqlite3
import time
from contextlib import closing

import pytest

from storage.connection import connect
from storage.identify_log import book_identify
from tests.fake_discord import faults, payloads
from tests.fake_discord.driver import until
from tests.fake_discord.model import MESSAGE_CONTENT_FLAG
from tests.process.hosting import check_conduct, maumau
from tests.process.players import Table

MESSAGE_CONTENT = 1 << 15


async def refusal(bot):
    """The one line with which it refuses to start."""
    bot.spawn()
    assert await bot.exited() in (1, 2)
    (line,) = bot.output.splitlines()
    assert line.startswith("maumau: ")
    return line


async def change_database(folder, *statements):
    await (await connect(str(folder / "maumau.db"))).close()
    with closing(sqlite3.connect(folder / "maumau.db")) as db, db:
        for sql in statements:
            db.execute(sql)


def syncs(world):
    return [request.status for request in world.requests if request.method == "PUT"]


@pytest.mark.parametrize(
    ("variable", "value", "said"),
    [
        ("DISCORD_TOKEN", "a.wrong.token", "refused the token"),
        ("MAUMAU_LOG__LEVEL", "loud", "log.level"),
        ("MAUMAU_DISCORD__MESSAGE_CONTENT", "on", "refused the Message Content intent"),
        ("MAUMAU_STORAGE__URL", "config.toml", "not a database"),
    ],
)
async def test_a_bad_setting_gets_one_line(unstarted, variable, value, said):
    unstarted.env[variable] = value
    assert said in await refusal(unstarted)
    assert "a.wrong.token" not in unstarted.output


async def test_an_outage_at_the_login_gets_one_line(world, unstarted):
    world.inject("GET /users", status=503)
    assert "HTTP 503" in await refusal(unstarted)


async def test_a_database_from_a_newer_release_is_refused_untouched(world, unstarted, tmp_path):
    await change_database(tmp_path, "UPDATE schema_version SET version = version + 1")
    before = (tmp_path / "maumau.db").read_bytes()
    assert "newer release" in await refusal(unstarted)
    assert (tmp_path / "maumau.db").read_bytes() == before
    assert world.gateway.identifies == 0


async def test_a_second_process_refuses_before_it_identifies_and_the_first_plays_on(world, bot, tmp_path):
    table = await Table.open(world)
    assert "another maumau is using" in await refusal(maumau(world, tmp_path))
    assert world.gateway.identifies == 1
    await table.play(taps=2)
    check_conduct(world, bot)


async def test_a_restart_follows_the_applications_flags_and_syncs_nothing(world, unstarted):
    bot = unstarted
    world.state.guilds.clear()
    await bot.start()
    assert not world.gateway.sessions[0].intents & MESSAGE_CONTENT
    await until(lambda: f"oauth2/authorize?client_id={payloads.BOT.id}" in bot.output)

    world.state.application_flags = MESSAGE_CONTENT_FLAG
    await bot.restart()
    assert world.gateway.sessions[0].intents & MESSAGE_CONTENT
    await until(lambda: any(request.line.startswith("GET /applications/") for request in world.requests))
    assert await bot.stop() == 0
    assert syncs(world) == [200]
    check_conduct(world, bot)


async def test_a_sync_that_hangs_and_fails_does_not_stop_the_start(world, bot, tmp_path):
    table = await Table.open(world)
    await bot.kill()
    await change_database(tmp_path, "UPDATE synced_commands SET digest = 'of an older release'")
    fault = world.inject(faults.COMMAND_SYNC, hang=True, status=503)
    await bot.start()
    await table.play(taps=2)
    fault.end()
    await until(lambda: "syncing the commands: outage" in bot.output)
    await table.play(taps=1)
    check_conduct(world, bot, "missing_response")


async def test_a_crash_loop_is_made_to_wait_before_it_identifies(world, unstarted, tmp_path):
    db = await connect(str(tmp_path / "maumau.db"))
    for _ in range(499):
        assert await book_identify(db, payloads.BOT.id, int(time.time())) == 0
    await db.close()
    await unstarted.start()
    await unstarted.kill()
    unstarted.spawn()
    await until(lambda: "Too many starts today" in unstarted.output)
    assert await unstarted.stop() == 0
    assert world.gateway.identifies == 1
