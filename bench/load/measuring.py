"""Starting a bot with simulated players, and measuring the time and requests that it spends on them."""

import time
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import NamedTuple

from bench.load.players import Clicker, Party, Players, Tally, play, seat
from bench.load.saved import save_mid_round
from bench.load.world import LoadWorld, open_world
from engine.maumau.settings.house_rules import HouseRules
from engine.maumau.settings.presets import PRESETS
from tests.fake_discord.bot_process import BotProcess


class Size(NamedTuple):
    tables: int = 1000
    period: float = 5  # Seconds between a table's moves.
    seconds: float = 20  # The length of each measurement.
    rounds: int = 10_000
    saved: int = 10_000
    laps: int = 5  # How often the sides of a comparison take turns.
    art: bool = True
    mao_tables: int = 24

    @property
    def rate(self) -> float:
        return self.tables / self.period


QUICK = Size(tables=10, period=0.25, seconds=1, rounds=10, saved=20, laps=1, art=False, mao_tables=1)


class Setup(NamedTuple):
    world: LoadWorld
    bot: BotProcess
    parties: list[Party]


class Run(NamedTuple):
    tally: Tally
    seconds: float
    cpu: float
    fake_cpu: float
    global_requests: int

    @property
    def taps_per_second(self) -> float:
        return len(self.tally.latencies) / self.seconds

    @property
    def share_of_core(self) -> float:
        return self.cpu / self.seconds

    @property
    def ms_per_move(self) -> float:
        return 1000 * self.cpu / self.tally.moves

    @property
    def ms_per_tap(self) -> float:
        return 1000 * self.cpu / len(self.tally.latencies)


async def saved_parties(
    world: LoadWorld, tables: int, seats: int, rules: HouseRules = PRESETS["standard"]
) -> list[Players]:
    parties = [Players(world, seats) for _ in range(tables)]
    await save_mid_round(world.url_of_database, parties, rules)
    return parties


@asynccontextmanager
async def hosting(size: Size, tables: int, seats: int, database: str | None = None) -> AsyncIterator[Setup]:
    async with open_world(art=size.art) as world:
        world.url_of_database = database or world.url_of_database
        parties = await saved_parties(world, tables, seats)
        async with world.maumau() as bot:
            await world.faces_fetched()
            await seat(parties)
            yield Setup(world, bot, parties)
            world.check(bot)


@asynccontextmanager
async def clicking(channels: int) -> AsyncIterator[Setup]:
    """Run the do-nothing bot, whose costs are the floor that ours are compared with."""
    async with open_world() as world, world.floor() as bot:
        parties = [Clicker(world, 1) for _ in range(channels)]
        await seat(parties)
        yield Setup(world, bot, parties)
        world.check(bot)
        await bot.kill()


async def measure(setup: Setup, rate: float, seconds: float) -> Run:
    bot, requests = setup.bot, setup.world.requests
    started, cpu, fake_cpu, sent = time.monotonic(), bot.cpu_seconds(), time.process_time(), len(requests)
    tally = await play(setup.parties, rate, seconds)
    seconds, cpu, fake_cpu = time.monotonic() - started, bot.cpu_seconds() - cpu, time.process_time() - fake_cpu
    return Run(tally, seconds, cpu, fake_cpu, len(requests) - sent)


async def measure_afresh(opening: AbstractAsyncContextManager[Setup], rate: float, size: Size) -> Run:
    """Measure in a new bot process, after one period of play to warm it up."""
    async with opening as setup:
        await play(setup.parties, rate, size.period)
        return await measure(setup, rate, size.seconds)
