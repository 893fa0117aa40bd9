"""Each scenario yields the rows of a table: what was measured, its value, and the target where there is one."""

import asyncio
import os
import statistics
import time
from collections.abc import AsyncIterator
from pathlib import Path
from typing import NamedTuple

import pytest

from bench.load.mao import Cost, hosting_mao, measure_mao
from bench.load.measuring import Run, Size, clicking, hosting, measure, measure_afresh, saved_parties
from bench.load.players import Tally, play, play_rounds, seat
from bench.load.saved import replay_all, save_awake
from bench.load.world import LoadWorld, open_world
from engine.maumau.settings.house_rules import HouseRules
from engine.maumau.settings.presets import PRESETS
from tests.fake_discord.model import GLOBAL_LIMIT, Channel, Guild
from tests.postgres import Server

_STANDARD = PRESETS["standard"]
_SHORT_ROUNDS = HouseRules.model_validate({"hand": 3, "calls": {"when": "none"}})


class Row(NamedTuple):
    what: str
    value: str
    target: str = ""
    met: bool = True


async def steady(size: Size) -> AsyncIterator[Row]:
    floor, many, few = [], [], []
    for _ in range(size.laps):
        few.append(await measure_afresh(hosting(size, size.tables // 10, seats=2), size.rate, size))
        many.append(await measure_afresh(hosting(size, size.tables, seats=2), size.rate, size))
        floor.append(await measure_afresh(clicking(size.tables), many[-1].taps_per_second, size))
    floor_cpu, floor_p99 = [run.ms_per_tap for run in floor], _p99(floor)
    yield Row("Floor: load in the last lap", _load(floor[-1]))
    yield Row("Floor: p99", _spread(floor_p99, " ms"))
    yield Row("Floor: CPU per click", _spread(floor_cpu, " ms"))
    for name, runs in ((f"{size.tables} tables", many), (f"{size.tables // 10} tables", few)):
        cpu, p99 = _cpu_per_move(runs), _p99(runs)
        late, taps = sum(run.tally.late for run in runs), sum(len(run.tally.latencies) for run in runs)
        per_move = max(run.global_requests / run.tally.moves for run in runs)
        busiest = max(run.share_of_core for run in runs)
        yield Row(f"{name}: load in the last lap", _load(runs[-1]))
        # A full core caps the CPU per move, which would flatter the ratios.
        yield Row(f"{name}: most of a core used", f"{busiest:.0%}", "90%", busiest <= 0.9)
        yield Row(f"{name}: refreshed in the last lap", _shares(runs[-1].tally))
        yield Row(f"{name}: late answers", f"{late} of {taps}", "0", not late)
        yield Row(f"{name}: p99", _spread(p99, " ms"))
        yield _ratio(f"{name}: p99 to the floor's", p99, floor_p99, 10)
        yield Row(f"{name}: CPU per move", _spread(cpu, " ms"))
        yield _ratio(f"{name}: CPU per move to the floor's per click", cpu, floor_cpu, 2.8)
        yield Row(f"{name}: global requests per move", f"{per_move:.3f}", "0.1", per_move <= 0.1)
    yield _ratio("CPU per move with ten times the tables", _cpu_per_move(many), _cpu_per_move(few), 1.1)


async def mao(size: Size) -> AsyncIterator[Row]:
    """People and computers keep a real table's pace, so the number of tables sets the load."""
    floor_rate, floor = size.mao_tables / 3, []
    sides = {  # People, seats, secret rules, and the most that a move may cost in clicks of the floor.
        "Four people": (4, 4, "usual", 4.7),
        "Three computers": (1, 4, "usual", 3.9),
        "Eleven computers": (1, 12, "usual", 4.0),
        "Three computers, ten rules": (1, 4, "ten", 4.7),
    }
    costs: dict[str, list[Cost]] = {name: [] for name in sides}
    for _ in range(size.laps):
        for name, (people, seats, rules, _) in sides.items():
            async with hosting_mao(size.mao_tables, people, seats, rules) as (bot, parties):
                await measure_mao(bot, parties, 2 * size.period)  # Until the first graces have run out.
                costs[name].append(await measure_mao(bot, parties, size.seconds))
        floor.append((await measure_afresh(clicking(size.mao_tables), floor_rate, size)).ms_per_tap)
    yield Row(f"Floor: CPU per click, at {floor_rate:.0f} a second", _spread(floor, " ms"))
    for name, runs in costs.items():
        main = [run.main_ms for run in runs]
        yield Row(f"{name}: moves in the last lap", f"{runs[-1].moves} in {runs[-1].seconds:.0f} s")
        yield Row(f"{name}: CPU per move", _spread(main, " ms"))
        yield _ratio(f"{name}: CPU per move to the floor's per click", main, floor, sides[name][-1])
        yield Row(f"{name}: the workers' CPU per move", _spread([run.workers_ms for run in runs], " ms"))
        written = [run.written_kb for run in runs]
        target = ("15 KB", statistics.median(written) <= 15) if sides[name][2] == "ten" else ()
        yield Row(f"{name}: written to disk per move", _spread(written, " KB"), *target)


async def postgres(size: Size) -> AsyncIterator[Row]:
    try:
        server = Server(fsync="on", shared_buffers="128MB", autovacuum="on")
    except pytest.skip.Exception as missing:
        yield Row("Skipped", str(missing))
        return
    size = size._replace(tables=size.tables // 2)  # The server and the fake Discord need their share of the cores.
    sqlite, postgres, servers = [], [], []
    with server:
        for _ in range(size.laps):
            sqlite.append(await measure_afresh(hosting(size, size.tables, seats=2), size.rate, size))
            async with hosting(size, size.tables, seats=2, database=server.new_database()) as setup:
                await play(setup.parties, size.rate, size.period)
                before = _cpu_with_children(server.process.pid)
                postgres.append(await measure(setup, size.rate, size.seconds))
                servers.append(1000 * (_cpu_with_children(server.process.pid) - before) / postgres[-1].tally.moves)
    for name, runs in (("SQLite", sqlite), ("PostgreSQL", postgres)):
        late = sum(run.tally.late for run in runs)
        yield Row(f"{name}: load in the last lap", _load(runs[-1]))
        yield Row(f"{name}: late answers", str(late), "0", not late)
        yield Row(f"{name}: p99", _spread(_p99(runs), " ms"))
        yield Row(f"{name}: CPU per move", _spread(_cpu_per_move(runs), " ms"))
    dearer = _by_lap(_cpu_per_move(postgres), _cpu_per_move(sqlite))
    yield Row("CPU per move on PostgreSQL to that on SQLite", _spread(dearer, "×"))
    yield Row("The PostgreSQL server's CPU per move", _spread(servers, " ms"))


async def overload(size: Size) -> AsyncIterator[Row]:
    async with hosting(size, size.tables, seats=4) as setup:
        calm = await measure(setup, size.rate / 2, size.seconds)
        # A busy process works more cheaply than an idle one, so look again near the limit.
        calm = await measure(setup, 0.8 * 1000 / calm.ms_per_move, size.seconds)
        capacity, before = 1000 / calm.ms_per_move, setup.bot.rss_mib()
        run = await measure(setup, 2 * capacity, size.seconds)
        after = setup.bot.rss_mib()
        await play(setup.parties, capacity / 2, 2 * size.period)
        recovered = await measure(setup, capacity / 2, 2 * size.period)
        tables, wrong = replay_all(setup.world.url_of_database)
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
    async with hosting(size._replace(art=False), size.tables, seats=2) as setup:
        world, parties = setup.world, setup.parties
        boards = [party.board.data for party in parties]
        world.age_tokens(3600)
        await setup.bot.kill()
        since = time.monotonic()
        await setup.bot.start()
        run = await measure(setup, size.rate, 3 * size.seconds)
        peak, refused = world.peak_global_rate(since), sum(request.status == 429 for request in world.requests)
        redrawn = sum(party.board.data is not board for party, board in zip(parties, boards, strict=True))
    fewest, due = min(party.moves for party in parties), int(3 * size.seconds / size.period)
    yield Row("Load", _load(run))
    yield Row("Late answers", str(run.tally.late), "0", not run.tally.late)
    yield Row("Most global requests in a second", str(peak), f"under {GLOBAL_LIMIT}", peak < GLOBAL_LIMIT)
    yield Row("Requests refused with 429", str(refused), "0", not refused)
    yield Row("Fewest moves at a table", f"{fewest} of {due}", "1", fewest > 0)
    yield Row("Public tables redrawn", f"{redrawn} of {size.tables}", "all", redrawn == size.tables)
    yield Row("Refreshed", _shares(run.tally))


async def memory(size: Size) -> AsyncIterator[Row]:
    async with open_world(art=size.art) as world:
        parties = await saved_parties(world, size.tables + size.tables // 10, 4)
        first, rest = parties[size.tables :], parties[: size.tables]
        async with world.maumau() as bot:
            await world.faces_fetched()
            empty = bot.rss_mib()
            await seat(first)
            await play(first, size.rate, size.period)
            before = bot.rss_mib()
            await seat(rest)
            await play(parties, size.rate, 4 * size.period)
            each = (bot.rss_mib() - before) * 2**20 / 1000 / size.tables
            world.check(bot)
    yield Row("Without tables", f"{empty:.0f} MiB")
    yield Row("Per four-player table", f"{each:.0f} KB", "100 KB", each <= 100)


async def rounds(size: Size) -> AsyncIterator[Row]:
    tables, steps, sizes = max(1, size.tables // 20), 5, []
    async with open_world() as world:
        parties = await saved_parties(world, tables, 2, _SHORT_ROUNDS)
        async with world.maumau(MAUMAU_LIMITS__TAPS_PER_SECOND="1000") as bot:
            await seat(parties)
            for _ in range(steps):
                await play_rounds(parties, size.rounds // steps)
                sizes.append(bot.rss_mib())
            world.check(bot)
    growth = sizes[-1] / sizes[0] - 1
    yield Row(f"After each {size.rounds // steps} rounds", ", ".join(f"{each:.1f}" for each in sizes) + " MiB")
    yield Row("Growth from the first of these to the last", f"{growth:.1%}", "5%", growth <= 0.05)


async def start(size: Size) -> AsyncIterator[Row]:
    async with open_world() as empty, open_world() as full:
        await save_awake(empty.url_of_database, [], _STANDARD)
        await save_awake(full.url_of_database, [_far_away(full, number) for number in range(size.saved)], _STANDARD)
        for world in (empty, full):
            async with world.maumau():
                pass  # The commands are registered, as after any earlier start.
        runs = [[await _first_taps(world, size.period) for world in (empty, full)] for _ in range(size.laps)]
    none, many = ([statistics.median(each) for each in zip(*side, strict=True)] for side in zip(*runs, strict=True))
    for place, what in enumerate(("From the start to the first answer", "Of that, the tap itself")):
        ratio = many[place] / none[place]
        values = f"{none[place]:.0f} ms with no tables, {many[place]:.0f} ms with {size.saved} ({ratio:.2f}×)"
        yield Row(what, values, "2×", ratio <= 2)
    yield Row(f"Slowest answer in the next {size.period} s", f"{none[2]:.0f} ms and {many[2]:.0f} ms")


SCENARIOS = {each.__name__: each for each in (steady, mao, postgres, overload, tokens, memory, rounds, start)}


def _far_away(world: LoadWorld, number: int) -> tuple[Channel, list]:
    """A channel in a server that the gateway does not announce, so two starts differ only in their saved tables."""
    channel = Channel(world.state.new_id(), "table", Guild(1 + number // 25, "Far away"))
    world.state.channels[channel.id] = channel
    return channel, [world.user(f"{letter}{number}") for letter in "AB"]


async def _first_taps(world: LoadWorld, seconds: float) -> tuple[float, float, float]:
    """In ms: from the start of the process to the first answer, that tap's own wait, and the longest wait after it."""
    user, channel, started = world.user("Early"), world.channel(), time.monotonic()
    async with world.maumau() as bot:
        first = await user.slash(channel, "maumau start")
        answered, waits = time.monotonic(), []
        while time.monotonic() < answered + seconds:
            await asyncio.sleep(0.25)
            waits.append((await user.slash(channel, "maumau hand")).latency)
        world.check(bot)
    return 1000 * (answered - started), 1000 * first.latency, 1000 * max(waits)


def _cpu_with_children(pid: int) -> float:
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    stats = (Path(f"/proc/{each}/stat").read_text().rpartition(")")[2].split() for each in (pid, *children))
    return sum(int(ticks) for fields in stats for ticks in fields[11:15]) / os.sysconf("SC_CLK_TCK")


def _cpu_per_move(runs: list[Run]) -> list[float]:
    return [run.ms_per_move for run in runs]


def _p99(runs: list[Run]) -> list[float]:
    return [run.tally.percentile_ms(0.99) for run in runs]


def _by_lap(ours: list[float], theirs: list[float]) -> list[float]:
    """Ratios lap by lap, so that the machine's ups and downs hit both sides alike."""
    return [one / other for one, other in zip(ours, theirs, strict=True)]


def _ratio(what: str, ours: list[float], theirs: list[float], target: float) -> Row:
    ratios = _by_lap(ours, theirs)
    return Row(what, _spread(ratios, "×"), f"{target}×", statistics.median(ratios) <= target)


def _spread(values: list[float], unit: str) -> str:
    return f"{statistics.median(values):.3g}{unit} ({min(values):.3g} to {max(values):.3g})"


def _load(run: Run) -> str:
    moves = f"{run.tally.moves / run.seconds:.0f} moves/s in " if run.tally.moves else ""
    cores = f"the bot uses {run.share_of_core:.0%} of a core, the fake Discord {run.fake_cpu / run.seconds:.0%}"
    return f"{moves}{run.taps_per_second:.0f} taps/s; {cores}"


def _latency(tally: Tally) -> str:
    return f"median {tally.percentile_ms(0.5):.1f} ms, p99 {tally.percentile_ms(0.99):.1f} ms"


def _shares(tally: Tally) -> str:
    return ", ".join(
        f"{tally.share(kind):.0%} of {kind}" for kind in ("next hands", "tables", "other hands") if tally.due[kind]
    )
