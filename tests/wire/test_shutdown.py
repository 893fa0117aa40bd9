import os
import signal
import time
from pathlib import Path

from tests.rig.driver import until
from tests.wire.hosting import check_conduct
from tests.wire.players import Table


async def start_trials(world, bot):
    """Have the referee invent rules, and return the processes that the bot has started for that."""
    bot.env["MAUMAU_PRESETS__SECRETS__GAME"] = "mao"
    bot.env["MAUMAU_PRESETS__SECRETS__SECRET_RULES"] = "5"
    await bot.start()
    table = await Table.open(world, "mao", preset="secrets", deal=False)
    await table.players[0].tap("Deal", table.board).send()
    await until(lambda: workers(bot))
    return bot.children()


def workers(bot):
    return [pid for pid in bot.children() if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()]


def lives(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


async def test_sigterm_ends_it_cleanly_while_a_trial_runs_and_discord_hangs(world, unstarted, tmp_path):
    bot = unstarted
    children = await start_trials(world, bot)
    for worker in workers(bot):
        os.kill(worker, signal.SIGSTOP)  # So its trial never ends.
    table = await Table.open(world)
    hang = world.inject("PATCH ", hang=True)
    await table.next_tap().player.tap("Draw").send()
    await until(lambda: hang.struck)
    world.gateway.deaf = True

    signalled = time.monotonic()
    assert await bot.stop() == 0
    assert time.monotonic() - signalled < 5
    assert not (tmp_path / "maumau.db-wal").exists(), "the database was not closed"
    await until(lambda: not any(map(lives, children)))
    check_conduct(world, bot)


async def test_no_worker_outlives_a_kill(world, unstarted):
    children = await start_trials(world, unstarted)
    await unstarted.kill()
    await until(lambda: not any(map(lives, children)))
