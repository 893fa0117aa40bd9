"""Each scenario yields the rows of a table: what was measured, its value, and the target where there is one."""

import asyncio
import os
import statistics
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

import pytest

from bench.load.crowd import Clicker, Party, Players, Tally, play, play_rounds, seat
from bench.load.hall import Hall, open_hall
from bench.load.saved import replay_all, save_awake, save_mid_round
from engine.maumau.house_rules import PRESETS, HouseRules
from tests.postgres import Server
from tests.rig.bot_process import BotProcess
from tests.rig.model import GLOBAL_LIMIT, Channel, Guild

_STANDARD = PRESETS["standard"]
_SHORT_ROUNDS = HouseRules.model_validate({"hand": 3, "calls": {"when": "none"}})


class Size(NamedTuple):
    tables: int = 1000
    period: float = 5  # Seconds between a table's moves.
    seconds: float = 30  # Of each measurement.
    rounds: int = 10_000
    saved: int = 10_000
    starts: int = 3
    art: bool = True

    @property
    def rate(self) -> float:
        return self.tables / self.period


QUICK = Size(tables=10, period=0.25, seconds=1, rounds=10, saved=20, starts=1, art=False)


class Row(NamedTuple):
    what: str
    value: str
    target: str = ""
    met: bool = True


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


async def steady(size: Size) -> AsyncIterator[Row]:
    async with open_hall(art=size.art) as hall, _hosting(hall, size.tables, seats=2) as (bot, parties):
        many = await _measure(hall, bot, parties, size.rate, size)
    floor = await _floor(size, many.taps_per_second)
    async with open_hall(art=size.art) as hall, _hosting(hall, size.tables // 10, seats=2) as (bot, parties):
        few = await _measure(hall, bot, parties, size.rate, size)
    yield Row("Floor: load", _load(floor))
    yield Row("Floor: answers", _latency(floor.tally))
    yield Row("Floor: CPU per click", f"{floor.ms_per_tap:.2f} ms")
    for tables, run in ((size.tables, many), (size.tables // 10, few)):
        name, tally = f"{tables} tables", run.tally
        slower, dearer = tally.percentile_ms(0.99) / floor.tally.percentile_ms(0.99), run.ms_per_move / floor.ms_per_tap
        per_move = run.global_requests / tally.moves
        yield Row(f"{name}: load", _load(run))
        yield Row(f"{name}: late answers", str(tally.late), "0", not tally.late)
        yield Row(f"{name}: answers", f"{_latency(tally)} ({slower:.1f}×)", "p99 10×", slower <= 10)
        yield Row(f"{name}: CPU per move", f"{run.ms_per_move:.2f} ms ({dearer:.2f}×)", "3×", dearer <= 3)
        yield Row(f"{name}: CPU per tap", f"{run.ms_per_tap:.2f} ms ({run.ms_per_tap / floor.ms_per_tap:.2f}×)")
        yield Row(f"{name}: refreshed", _shares(tally))
        yield Row(f"{name}: global requests per move", f"{per_move:.3f}", "0.1", per_move <= 0.1)


async def postgres(size: Size) -> AsyncIterator[Row]:
    try:
        server = Server(fsync="on", shared_buffers="128MB", autovacuum="on")
    except pytest.skip.Exception as missing:
        yield Row("Skipped", str(missing))
        return
    async with open_hall(art=size.art) as hall, _hosting(hall, size.tables, seats=2) as (bot, parties):
        sqlite = await _measure(hall, bot, parties, size.rate, size)
    with server:
        async with open_hall(art=size.art) as hall:
            hall.url_of_database = server.new_database()
            async with _hosting(hall, size.tables, seats=2) as (bot, parties):
                await play(parties, size.rate, size.period)
                before = _cpu_with_children(server.process.pid)
                run = await _measure(hall, bot, parties, size.rate, size, warm_up=False)
                servers = 1000 * (_cpu_with_children(server.process.pid) - before) / run.tally.moves
    yield Row("SQLite: CPU per move", f"{sqlite.ms_per_move:.2f} ms")
    yield Row("SQLite: answers", _latency(sqlite.tally))
    yield Row("PostgreSQL: CPU per move", f"{run.ms_per_move:.2f} ms")
    yield Row("PostgreSQL: the server's CPU per move", f"{servers:.2f} ms")
    yield Row("PostgreSQL: answers", _latency(run.tally))
    yield Row("PostgreSQL: late answers", str(run.tally.late), "0", not run.tally.late)


async def overload(size: Size) -> AsyncIterator[Row]:
    async with open_hall(art=size.art) as hall:
        async with _hosting(hall, size.tables, seats=4) as (bot, parties):
            brief = size._replace(seconds=size.seconds / 2)
            calm = await _measure(hall, bot, parties, size.rate / 2, brief)
            # A busy process works more cheaply than an idle one, so look again near the limit.
            calm = await _measure(hall, bot, parties, 0.8 * 1000 / calm.ms_per_move, brief, warm_up=False)
            capacity, before = 1000 / calm.ms_per_move, bot.rss_mib()
            run = await _measure(hall, bot, parties, 2 * capacity, size, warm_up=False)
            after = bot.rss_mib()
            await play(parties, capacity / 2, 2 * size.period)
            recovered = await _measure(
                hall, bot, parties, capacity / 2, size._replace(seconds=2 * size.period), warm_up=False
            )
        tables, wrong = await replay_all(hall.url_of_database)
    tally = run.tally
    in_order = tally.share("next hands") >= tally.share("tables") >= tally.share("other hands")
    yield Row("Near the limit: load", _load(calm))
    yield Row("Near the limit: CPU per move", f"{calm.ms_per_move:.2f} ms, so a core carries {capacity:.0f} moves/s")
    yield Row("Near the limit: refreshed", _shares(calm.tally))
    yield Row(f"Asked for {2 * capacity:.0f} moves/s: load", _load(run))
    yield Row("Overload: answers", f"{_latency(tally)}, {tally.deferred} deferred")
    yield Row("Overload: late answers", f"{tally.late} of {len(tally.latencies)}", "0", not tally.late)
    yield Row("Overload: refreshed", _shares(tally), "in this order", in_order)
    yield Row("Overload: memory", f"{before:.0f} MiB before, {after:.0f} MiB after")
    yield Row("Afterwards, at half the limit: refreshed", _shares(recovered.tally))
    yield Row("Tables that differ from their replayed record", f"{wrong} of {tables}", "0", not wrong)


async def tokens(size: Size) -> AsyncIterator[Row]:
    async with open_hall() as hall, _hosting(hall, size.tables, seats=2) as (bot, parties):
        boards = [party.board.data for party in parties]
        hall.age_tokens(3600)
        await bot.kill()
        since = time.monotonic()
        await bot.start()
        run = await _measure(hall, bot, parties, size.rate, size._replace(seconds=2 * size.seconds), warm_up=False)
        peak, refused = hall.peak_global_rate(since), sum(request.status == 429 for request in hall.requests)
        redrawn = sum(party.board.data is not board for party, board in zip(parties, boards, strict=True))
    fewest, due = min(party.moves for party in parties), int(2 * size.seconds / size.period)
    yield Row("Load", _load(run))
    yield Row("Late answers", str(run.tally.late), "0", not run.tally.late)
    yield Row("Most global requests in a second", str(peak), f"under {GLOBAL_LIMIT}", peak < GLOBAL_LIMIT)
    yield Row("Requests refused with 429", str(refused), "0", not refused)
    yield Row("Fewest moves at a table", f"{fewest} of {due}", "1", fewest > 0)
    yield Row("Public tables redrawn", f"{redrawn} of {size.tables}", "all", redrawn == size.tables)
    yield Row("Refreshed", _shares(run.tally))


async def memory(size: Size) -> AsyncIterator[Row]:
    async with open_hall(art=size.art) as hall:
        parties = await _saved_parties(hall, size.tables + size.tables // 10, 4, _STANDARD)
        first, rest = parties[size.tables :], parties[: size.tables]
        async with hall.maumau() as bot:
            await hall.faces_fetched()
            empty = bot.rss_mib()
            await seat(first)
            await play(first, size.rate, size.period)
            before = bot.rss_mib()
            await seat(rest)
            await play(parties, size.rate, 4 * size.period)
            each = (bot.rss_mib() - before) * 2**20 / 1000 / size.tables
            hall.check(bot)
    yield Row("Without tables", f"{empty:.0f} MiB")
    yield Row("Per four-player table", f"{each:.0f} KB", "100 KB", each <= 100)


async def rounds(size: Size) -> AsyncIterator[Row]:
    tables, steps, sizes = max(1, size.tables // 20), 5, []
    async with open_hall() as hall:
        parties = await _saved_parties(hall, tables, 2, _SHORT_ROUNDS)
        async with hall.maumau(MAUMAU_LIMITS__TAPS_PER_SECOND="1000") as bot:
            await seat(parties)
            for _ in range(steps):
                await play_rounds(parties, size.rounds // steps)
                sizes.append(bot.rss_mib())
            hall.check(bot)
    growth = sizes[-1] / sizes[0] - 1
    yield Row(f"After each {size.rounds // steps} rounds", ", ".join(f"{each:.1f}" for each in sizes) + " MiB")
    yield Row("Growth from the first of these to the last", f"{growth:.1%}", "5%", growth <= 0.05)


async def start(size: Size) -> AsyncIterator[Row]:
    async with open_hall() as empty, open_hall() as full:
        await save_awake(empty.url_of_database, [], _STANDARD)
        await save_awake(full.url_of_database, [_far_away(full, number) for number in range(size.saved)], _STANDARD)
        for hall in (empty, full):
            async with hall.maumau():
                pass  # The commands are registered, as after any earlier start.
        runs = [[await _first_taps(hall, size.period) for hall in (empty, full)] for _ in range(size.starts)]
    none, many = ([statistics.median(each) for each in zip(*side, strict=True)] for side in zip(*runs, strict=True))
    for place, what in enumerate(("From the start to the first answer", "Of that, the tap itself")):
        ratio = many[place] / none[place]
        values = f"{none[place]:.0f} ms with no tables, {many[place]:.0f} ms with {size.saved} ({ratio:.2f}×)"
        yield Row(what, values, "2×", ratio <= 2)
    yield Row(f"Slowest answer in the next {size.period} s", f"{none[2]:.0f} ms and {many[2]:.0f} ms")


SCENARIOS = {each.__name__: each for each in (steady, postgres, overload, tokens, memory, rounds, start)}


async def _saved_parties(hall: Hall, tables: int, seats: int, rules: HouseRules) -> list[Players]:
    parties = [Players(hall, seats) for _ in range(tables)]
    await save_mid_round(hall.url_of_database, parties, rules)
    return parties


@asynccontextmanager
async def _hosting(hall: Hall, tables: int, seats: int) -> AsyncIterator[tuple[BotProcess, list[Players]]]:
    parties = await _saved_parties(hall, tables, seats, _STANDARD)
    async with hall.maumau() as bot:
        await hall.faces_fetched()
        await seat(parties)
        yield bot, parties
        hall.check(bot)


async def _floor(size: Size, taps_per_second: float) -> Run:
    async with open_hall() as hall:
        parties = [Clicker(hall, 1) for _ in range(size.tables)]
        async with hall.floor() as bot:
            await seat(parties)
            run = await _measure(hall, bot, parties, taps_per_second, size)
            hall.check(bot)
            await bot.kill()
    return run


async def _measure(
    hall: Hall, bot: BotProcess, parties: list[Party], rate: float, size: Size, *, warm_up: bool = True
) -> Run:
    if warm_up:
        await play(parties, rate, size.period)
    started, cpu, rig_cpu, requests = time.monotonic(), bot.cpu_seconds(), time.process_time(), len(hall.requests)
    tally = await play(parties, rate, size.seconds)
    seconds, cpu, rig_cpu = time.monotonic() - started, bot.cpu_seconds() - cpu, time.process_time() - rig_cpu
    return Run(tally, seconds, cpu, rig_cpu, len(hall.requests) - requests)


def _far_away(hall: Hall, number: int) -> tuple[Channel, list]:
    """In a server that the gateway does not announce, so that only the saved tables differ between two starts."""
    channel = Channel(hall.state.new_id(), "table", Guild(1 + number // 25, "Far away"))
    hall.state.channels[channel.id] = channel
    return channel, [hall.user(f"{letter}{number}") for letter in "AB"]


async def _first_taps(hall: Hall, seconds: float) -> tuple[float, float, float]:
    """In ms: from the start of the process to the first answer, that tap's own wait, and the longest wait after it."""
    user, channel, started = hall.user("Early"), hall.channel(), time.monotonic()
    async with hall.maumau() as bot:
        first = await user.slash(channel, "maumau start")
        answered, waits = time.monotonic(), []
        while time.monotonic() < answered + seconds:
            await asyncio.sleep(0.25)
            waits.append((await user.slash(channel, "maumau hand")).latency)
        hall.check(bot)
    return 1000 * (answered - started), 1000 * first.latency, 1000 * max(waits)


def _cpu_with_children(pid: int) -> float:
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    stats = (Path(f"/proc/{each}/stat").read_text().rpartition(")")[2].split() for each in (pid, *children))
    return sum(int(ticks) for fields in stats for ticks in fields[11:15]) / os.sysconf("SC_CLK_TCK")


def _load(run: Run) -> str:
    moves = f"{run.tally.moves / run.seconds:.0f} moves/s in " if run.tally.moves else ""
    cores = f"the bot uses {run.cpu / run.seconds:.0%} of a core, the rig {run.rig_cpu / run.seconds:.0%}"
    return f"{moves}{run.taps_per_second:.0f} taps/s; {cores}"


def _latency(tally: Tally) -> str:
    return f"median {tally.percentile_ms(0.5):.1f} ms, p99 {tally.percentile_ms(0.99):.1f} ms"


def _shares(tally: Tally) -> str:
    return ", ".join(
        f"{tally.share(kind):.0%} of {kind}" for kind in ("next hands", "tables", "other hands") if tally.due[kind]
    )
