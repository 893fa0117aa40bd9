"""A bot with people at its tables, and what it spends on them."""

import time
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import NamedTuple

from bench.load.players import Clicker, Party, Players, Tally, play, seat
from bench.load.saved import save_mid_round
from bench.load.world import Hall, open_hall
from engine.maumau.house_rules import PRESETS, HouseRules
from tests.fake_discord.bot_process import BotProcess


class Size(NamedTuple):
    tables: int = 1000
    period: float = 5  # Seconds between a table's moves.
    seconds: float = 20  # Of each measurement.
    rounds: int = 10_000
    saved: int = 10_000
    laps: int = 5  # How often the sides of a comparison take turns.
    art: bool = True

    @property
    def rate(self) -> float:
        return self.tables / self.period


QUICK = Size(tables=10, period=0.25, seconds=1, rounds=10, saved=20, laps=1, art=False)


class Venue(NamedTuple):
    hall: Hall
    bot: BotProcess
    parties: list[Party]


class Run(NamedTuple):
    tally: Tally
    seconds: float
    cpu: float
    rig_cpu: float
    global_requests: int

    @property
    def taps_per_second(self) -> float:
        return len(self.tally.latencies) / self.seconds

    @property
    def ms_per_move(self) -> float:
        return 1000 * self.cpu / self.tally.moves

    @property
    def ms_per_tap(self) -> float:
        return 1000 * self.cpu / len(self.tally.latencies)


async def saved_parties(hall: Hall, tables: int, seats: int, rules: HouseRules = PRESETS["standard"]) -> list[Players]:
    parties = [Players(hall, seats) for _ in range(tables)]
    await save_mid_round(hall.url_of_database, parties, rules)
    return parties


@asynccontextmanager
async def hosting(size: Size, tables: int, seats: int, database: str | None = None) -> AsyncIterator[Venue]:
    async with open_hall(art=size.art) as hall:
        hall.url_of_database = database or hall.url_of_database
        parties = await saved_parties(hall, tables, seats)
        async with hall.maumau() as bot:
            await hall.faces_fetched()
            await seat(parties)
            yield Venue(hall, bot, parties)
            hall.check(bot)


@asynccontextmanager
async def clicking(channels: int) -> AsyncIterator[Venue]:
    """The floor: the do-nothing bot."""
    async with open_hall() as hall, hall.floor() as bot:
        parties = [Clicker(hall, 1) for _ in range(channels)]
        await seat(parties)
        yield Venue(hall, bot, parties)
        hall.check(bot)
        await bot.kill()


async def measure(venue: Venue, rate: float, seconds: float) -> Run:
    bot, requests = venue.bot, venue.hall.requests
    started, cpu, rig_cpu, sent = time.monotonic(), bot.cpu_seconds(), time.process_time(), len(requests)
    tally = await play(venue.parties, rate, seconds)
    seconds, cpu, rig_cpu = time.monotonic() - started, bot.cpu_seconds() - cpu, time.process_time() - rig_cpu
    return Run(tally, seconds, cpu, rig_cpu, len(requests) - sent)


async def measure_afresh(opening: AbstractAsyncContextManager[Venue], rate: float, size: Size) -> Run:
    """In a process of its own, after a period to warm up."""
    async with opening as venue:
        await play(venue.parties, rate, size.period)
        return await measure(venue, rate, size.seconds)
