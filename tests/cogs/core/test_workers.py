"""Who gets a worker when, and how a job ends."""

import asyncio
import os
import signal
import time
from dataclasses import replace

import pytest

from cogs.core import workers as module
from cogs.core.workers import MOVE, READING, TRIAL, NoResult, Workers
from engine.base.events import Refused
from engine.base.steps import step
from engine.maumau.settings.presets import PRESETS
from engine.table.hosting import open_table
from engine.table.state import Player
from storage.tables import LiveTable


def table_in(server, number=1):
    return LiveTable(open_table(number, server, number, Player(id=1, name="Ann"), PRESETS["standard"], "en", "french"))


def end(workers, live):
    live.table = replace(live.table, phase="closed")
    workers.follow(live)


class Pools:
    """Stands in for the processes. A job runs until the test finishes it."""

    def __init__(self):
        self.running, self.tasks = {}, {}

    def schedule(self, _job, args, timeout):
        self.running[args[0]] = asyncio.Future()
        return self.running[args[0]]

    async def submit(self, workers, name, budget, owner, **how):
        self.tasks[name] = asyncio.create_task(workers.run(str, name, budget=budget, owner=owner, **how))
        await asyncio.sleep(0)

    async def finish(self, name):
        self.running.pop(name).set_result(name)
        assert await self.tasks[name] == name
        await asyncio.sleep(0)
        return list(self.running)


@pytest.fixture
def pools(monkeypatch):
    pools = Pools()
    monkeypatch.setattr(module, "start_worker", lambda: pools)
    return pools


async def test_moves_go_first_and_then_servers_take_turns(pools):
    workers = Workers(1)
    for name in ("a1", "a2", "a3"):
        await pools.submit(workers, name, READING, 1)
    await pools.submit(workers, "b1", TRIAL, 2)
    await pools.submit(workers, "b2", TRIAL, 2)
    await pools.submit(workers, "move", MOVE, 1)
    order = ["a1"]
    while running := await pools.finish(order[-1]):
        order += running
    assert order == ["a1", "move", "b1", "a2", "b2", "a3"]


async def test_trials_leave_a_worker_free_for_moves(pools):
    workers = Workers(2)
    for server in (1, 2, 3):
        await pools.submit(workers, f"trial {server}", TRIAL, server)
    await pools.submit(workers, "move", MOVE, table_in(4), sticky=True)
    assert list(pools.running) == ["trial 1", "move"]
    assert await pools.finish("move") == ["trial 1"]


async def test_a_job_that_gets_no_worker_in_time_is_given_up(pools):
    workers = Workers(1)
    await pools.submit(workers, "trial", TRIAL, 1)
    with pytest.raises(NoResult, match="workers-busy"):
        await workers.run(str, "move", budget=MOVE._replace(patience=0.01), owner=2)
    assert await pools.finish("trial") == []


async def test_a_tables_jobs_end_with_it_and_no_others(pools):
    workers, live = Workers(1), table_in(1)
    for name, owner in (("running", live), ("waiting", live), ("other", table_in(1, 2))):
        await pools.submit(workers, name, TRIAL, owner)
    end(workers, live)
    await pools.submit(workers, "late", TRIAL, live)
    for name in ("running", "waiting", "late"):
        with pytest.raises(Refused, match="table-closed"):
            await pools.tasks[name]
    for _ in range(2):
        await asyncio.sleep(0)
    assert pools.running.pop("running").cancelled() and list(pools.running) == ["other"]


async def test_a_cancelled_caller_frees_its_place(pools):
    workers = Workers(1)
    for name in ("running", "waiting", "last"):
        await pools.submit(workers, name, TRIAL, 1)
    for name in ("waiting", "running"):
        pools.tasks[name].cancel()
        with pytest.raises(asyncio.CancelledError):
            await pools.tasks[name]
    await asyncio.sleep(0)
    assert await pools.finish("last") == ["running"]


async def test_a_worker_that_runs_over_its_budget_or_dies_is_replaced():
    workers = Workers(1)
    try:
        first = await workers.run(os.getpid, budget=MOVE, owner=1)
        with pytest.raises(NoResult, match="too-costly"):
            await workers.run(time.sleep, 600, budget=MOVE._replace(seconds=0.05), owner=1)
        second = await workers.run(os.getpid, budget=MOVE, owner=1)
        os.kill(second, signal.SIGTERM)
        assert len({first, second, await workers.run(os.getpid, budget=MOVE, owner=1)}) == 3
    finally:
        workers.close()


def refuse(reason):
    raise Refused(reason)


async def test_large_values_and_errors_come_back_from_one_and_the_same_worker():
    workers, large = Workers(1), os.urandom(3_000_000)
    try:
        first = await workers.run(os.getpid, budget=MOVE, owner=1)
        assert await workers.run(bytes, large, budget=MOVE, owner=1) == large
        with pytest.raises(Refused, match="stale"):
            await workers.run(refuse, "stale", budget=MOVE, owner=1)
        with pytest.raises(TypeError, match="pickle"):
            await workers.run(memoryview, b"", budget=MOVE, owner=1)
        assert await workers.run(os.getpid, budget=MOVE, owner=1) == first
    finally:
        workers.close()


async def test_a_cancelled_jobs_result_never_reaches_the_next():
    workers = Workers(1)
    try:
        await workers.run(os.getpid, budget=MOVE, owner=1)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(workers.run(time.sleep, 600, budget=MOVE, owner=1), 0.05)
        assert await workers.run(abs, -7, budget=MOVE, owner=1) == 7
    finally:
        workers.close()


@pytest.mark.parametrize("servers", [(1, 1, 1), (2, 3, 4)], ids=["on the same server", "from several servers"])
async def test_one_members_jobs_delay_another_by_a_single_one(pools, servers):
    workers = Workers(2)
    for place, server in enumerate(servers):
        await pools.submit(workers, f"flood {place}", READING, server, person=7)
    await pools.submit(workers, "puzzle", TRIAL, 1, person=8)
    assert await pools.finish("flood 0") == ["puzzle"]


async def test_what_tables_do_by_themselves_counts_against_their_host(pools):
    workers = Workers(2)
    for server in (1, 2, 3):
        await pools.submit(workers, f"deal {server}", TRIAL, table_in(server, server))
    await pools.submit(workers, "puzzle", TRIAL, 4)
    assert await pools.finish("deal 1") == ["puzzle"]


async def test_a_person_may_have_three_jobs_at_a_time(pools):
    workers = Workers(2)
    for name in ("first", "second", "third", "fourth"):
        await pools.submit(workers, name, READING, 1, person=7)
    assert pools.tasks["fourth"].exception().reason == "still-working"
    await pools.finish("first")
    await pools.submit(workers, "fifth", READING, 1, person=7)
    assert not pools.tasks["fifth"].done()


def naps(count):
    return sum(step(time.sleep, 0.3) is None for _ in range(count))


async def test_a_long_job_lets_a_short_one_in_and_is_still_held_to_its_budget():
    workers = Workers(2)
    try:
        long = asyncio.create_task(workers.run(naps, 3, budget=READING, owner=1))
        await asyncio.sleep(0)
        await workers.run(os.getpid, budget=TRIAL, owner=2)
        assert not long.done() and await long == 3
        with pytest.raises(NoResult, match="too-costly"):
            await workers.run(naps, 1000, budget=READING._replace(seconds=0.5), owner=1)
    finally:
        workers.close()
