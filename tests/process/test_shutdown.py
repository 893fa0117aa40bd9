import os
import signal
from pathlib import Path

from tests.fake_discord.driver import until
from tests.process import planted
from tests.process.hosting import check_conduct, maumau
from tests.process.players import Table


async def start_trials(world, bot):
    """Have the referee invent rules, and return the processes that the bot has started for that."""
    bot.env["MAUMAU_PRESETS__SECRETS__GAME"] = "mao"
    bot.env["MAUMAU_PRESETS__SECRETS__SECRET_RULES"] = "5"
    await bot.start()
    table = await Table.open(world, "mao", preset="secrets", deal=False)
    await table.players[0].tap("button-deal", table.board).send()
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
    await table.next_tap().player.tap("button-draw").send()
    await until(lambda: hang.struck)
    world.gateway.deaf = True

    assert await bot.stop() == 0  # After 4.5 s it would have been cut short, with 1.
    assert not (tmp_path / "maumau.db-wal").exists(), "the database was not closed"
    await until(lambda: not any(map(lives, children)))
    check_conduct(world, bot)


async def test_a_shutdown_that_hangs_is_cut_short(world, tmp_path):
    async with maumau(world, tmp_path, launch=(planted.__file__, "endless-close")) as bot:
        assert await bot.stop() == 1
    assert "cut short" in bot.output


async def test_no_worker_outlives_a_kill(world, unstarted):
    children = await start_trials(world, unstarted)
    await unstarted.kill()
    await until(lambda: not any(map(lives, children)))
