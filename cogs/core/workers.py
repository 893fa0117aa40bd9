"""Processes for work that would hold up every table if it ran in the bot's own.

Each worker runs one job at a time, and jobs wait here until one is free. Three rules decide which goes next:

1. Moves go first. Other work is confined to a quarter of the workers, so with two or more it never delays a move.
2. Servers take turns, so one with many jobs delays another by a single job.
3. A job's `Budget` limits both its wait and its run. A worker that exceeds it is killed and replaced.

A job that is given up raises `Refused`, so a tap that waits for it is told why.
"""

import asyncio
import gc
import itertools
import multiprocessing
import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from pebble import CONSTS, ProcessExpired, ProcessPool

from engine.protocol import Refused
from storage.tables import LiveTable

Ts = TypeVarTuple("Ts")
T = TypeVar("T")


class Budget(NamedTuple):
    """The times are by the clock, with room for a busy machine: ordinary jobs need a tenth of theirs or less."""

    patience: float  # Seconds that a job may wait for a worker.
    seconds: float  # Seconds that it may run.
    is_move: bool = False


MOVE = Budget(3, 20, is_move=True)
READING = Budget(90, 30)  # Sentences and preset files.
TRIAL = Budget(90, 60)  # Simulated play: trials, previews, guesses and invented rules.
PICTURE = Budget(300, 120)


class NoResult(Refused):
    """The job got no worker in time (`workers-busy`), or ran out of its budget (`too-costly`)."""


@dataclass(eq=False)
class _Job:
    budget: Budget
    server: int
    table: int | None
    workers: range  # Those that may run it.
    worker: asyncio.Future[int]  # The one that it has been given.
    running: Future[Any] | None = field(default=None, repr=False)
    abandoned: bool = False

    @property
    def line(self) -> tuple[int, bool]:
        """A server takes its turns for moves apart from those for other work."""
        return self.server, self.budget.is_move


class Workers:
    def __init__(self, count: int) -> None:
        self._pools: list[ProcessPool | None] = [None] * count  # One process each, started by its first job.
        self._for_other_work = range(-(-count // 4))
        self._for_moves = range(len(self._for_other_work), count) or range(count)
        self._waiting: list[_Job] = []
        self._busy: dict[int, _Job] = {}
        self._turns = itertools.count(1)
        self._last_turn: dict[tuple[int, bool], int] = {}

    async def run(
        self,
        job: Callable[[*Ts], T],
        *args: *Ts,
        budget: Budget,
        owner: LiveTable | int,
        person: int = 0,
        sticky: bool = False,
    ) -> T:
        """`job` must be a module's function, and its arguments must pickle. Raises `NoResult` or `Refused`.

        `owner` is the table that the job ends with, or else the id of the server that it is for. A table's `sticky`
        moves all go to the same worker, which may therefore keep something between them.
        """
        server, table = (owner, None) if isinstance(owner, int) else (owner.table.guild, owner.table.id)
        if not isinstance(owner, int) and _has_ended(owner):
            raise Refused("table-closed")
        workers = range(len(self._pools))[::-1] if budget.is_move else self._for_other_work
        if sticky and table is not None:
            place = (table ^ table >> 22) % len(self._for_moves)  # The low bits of Discord's ids are mostly zero.
            workers = self._for_moves[place : place + 1]
        loop = asyncio.get_running_loop()
        waiting = _Job(budget, server, table, workers, loop.create_future())
        self._waiting.append(waiting)
        self._hand_out()
        patience = None if waiting.worker.done() else loop.call_later(budget.patience, _give_up, waiting)
        try:
            await waiting.worker
            try:
                return await self._run(waiting, job, args)
            except (ProcessExpired, BrokenProcessPool):
                return await self._run(waiting, job, args)  # The worker may have died before the job came.
        finally:
            if patience:
                patience.cancel()
            self._leave(waiting)

    def follow(self, live: LiveTable) -> None:
        """End the jobs of a table that has ended. A running move is left to finish, which is cheaper than a restart."""
        if _has_ended(live):
            for job in (*self._waiting, *self._busy.values()):
                if job.table == live.table.id:
                    job.abandoned = True
                    if not job.worker.done():
                        job.worker.set_exception(Refused("table-closed"))
                    elif job.running and not job.budget.is_move:
                        job.running.cancel()

    def close(self) -> None:
        pools, self._pools = [pool for pool in self._pools if pool], [None] * len(self._pools)
        for pool in pools:
            pool.stop()
        for pool in pools:
            pool.join()

    def _hand_out(self) -> None:
        while ready := list(self._ready()):
            job, free = min(ready, key=lambda each: (not each[0].budget.is_move, self._last_turn.get(each[0].line, 0)))
            self._waiting.remove(job)
            self._busy[free], self._last_turn[job.line] = job, next(self._turns)
            job.worker.set_result(free)

    def _ready(self) -> Iterator[tuple[_Job, int]]:
        free = set(range(len(self._pools))).difference(self._busy)
        for job in self._waiting if free else ():
            if not job.worker.done():
                yield from ((job, worker) for worker in job.workers if worker in free)

    def _leave(self, job: _Job) -> None:
        if job in self._waiting:
            self._waiting.remove(job)
        else:
            del self._busy[job.worker.result()]
            self._hand_out()
        if not self._busy:
            self._last_turn.clear()

    async def _run(self, job: _Job, function: Callable[..., T], args: tuple[Any, ...]) -> T:
        if job.abandoned:
            raise Refused("table-closed")
        job.running = self._pool(job.worker.result()).schedule(function, args, timeout=job.budget.seconds)
        try:
            result: T = await asyncio.wrap_future(job.running)
        except TimeoutError:
            raise NoResult("too-costly") from None
        except asyncio.CancelledError:
            if job.abandoned and (task := asyncio.current_task()) and not task.cancelling():
                raise Refused("table-closed") from None
            raise
        return result

    def _pool(self, worker: int) -> ProcessPool:
        pool = self._pools[worker]
        if pool is None or not pool.active:
            if pool:
                pool.join()
            pool = self._pools[worker] = start_worker()
        return pool


def start_worker() -> ProcessPool:
    CONSTS.term_timeout = 0.2  # Before SIGKILL. A worker has nothing to save, and a shutdown has little time.
    return ProcessPool(1, initializer=_serve_the_bot, context=multiprocessing.get_context("spawn"))


def _has_ended(live: LiveTable) -> bool:
    return live.table.phase == "closed" or live.table.put_away


def _give_up(job: _Job) -> None:
    if not job.worker.done():
        job.worker.set_exception(NoResult("workers-busy"))


def _serve_the_bot() -> None:
    if hasattr(os, "nice"):
        os.nice(5)  # Taps come first.
    gc.set_threshold(20_000)  # Its grammars and memories are many objects, and make few cycles.
    threading.Thread(target=_die_with_the_bot, daemon=True).start()


def _die_with_the_bot() -> None:
    if bot := multiprocessing.parent_process():
        bot.join()
        os._exit(0)
