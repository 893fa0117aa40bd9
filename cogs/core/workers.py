"""Processes for work that would hold up every table if it ran in the bot's own.

Each worker runs one job at a time, and jobs wait here until one is free. These rules decide which goes next:

1. Moves go first. Other work is confined to a quarter of the workers, so with two or more it never delays a move.
2. Of the rest, that job goes first whose server and person have had the least of the workers' time lately.
3. Other work gives its worker up after a quarter of a second, at its next `step`, and queues again.
4. A job's `Budget` limits both its wait and its run. A worker that exceeds it is killed and replaced.

A job that is given up raises `Refused`, so a tap that waits for it is told why.
"""

import asyncio
import pickle
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal, NamedTuple, TypeVar, TypeVarTuple, cast

from cachetools import LRUCache

from cogs.core.worker_process import WorkerDied, WorkerProcess
from engine.base.events import Refused
from engine.base.steps import Paused, advance
from storage.tables import LiveTable

Ts = TypeVarTuple("Ts")
T = TypeVar("T")

_SLICE_SECONDS = 0.25
_LEAST_SECONDS = 0.02  # What any turn counts for, since it also costs the bot's own process.
_HALF_LIFE_SECONDS = 30
_MOST_ACCOUNTS = 10_000
_MOST_JOBS = 3  # That one person may have asked for at a time.


class Budget(NamedTuple):
    """The times are by the clock, with room for a busy machine: ordinary jobs need a tenth of theirs or less."""

    patience: float  # Seconds that a job may wait for a worker, at each of its turns.
    seconds: float  # Seconds that it may run in all.
    is_move: bool = False


MOVE = Budget(3, 20, is_move=True)
READING = Budget(90, 30)  # Sentences and preset files.
TRIAL = Budget(90, 60)  # Simulated play: trials, previews, guesses and invented rules.
PICTURE = Budget(300, 120)


class NoResult(Refused):
    """The job got no worker in time (`workers-busy`), or ran out of its budget (`too-costly`)."""


class _Account(NamedTuple):
    """Whom a worker's time is counted against. Moves are counted apart from other work."""

    kind: Literal["server", "person"]
    id: int
    is_move: bool


class _Usage:
    """The seconds of work that each account has had. They fade with time."""

    def __init__(self) -> None:
        self._seconds: LRUCache[_Account, tuple[float, float]] = LRUCache(_MOST_ACCOUNTS)  # With when they were noted.

    def of(self, accounts: Iterable[_Account], now: float) -> float:
        noted = (self._seconds.get(account, (0, now)) for account in accounts)
        return sum(seconds * 2 ** ((then - now) / _HALF_LIFE_SECONDS) for seconds, then in noted)

    def add(self, accounts: Iterable[_Account], seconds: float, now: float) -> None:
        for account in accounts:
            self._seconds[account] = self.of([account], now) + seconds, now


class _Unfinished(NamedTuple):
    done: bytes  # The outcomes of the job's steps so far. They stay pickled, because only a worker reads them.


@dataclass(eq=False)
class _Job:
    budget: Budget
    accounts: tuple[_Account, ...]
    person: int  # Who asked for it, or 0.
    table: int | None
    workers: range  # Those that may run it.
    worker: asyncio.Future[int] = field(init=False)  # The one that it has been given for its present turn.
    running: asyncio.Future[Any] | None = field(default=None, repr=False)
    seconds: float = 0  # How long it has run.
    abandoned: bool = False


class Workers:
    def __init__(self, count: int) -> None:
        self._processes = [start_worker() for _ in range(count)]
        self._for_other_work = range(-(-count // 4))
        self._for_moves = range(len(self._for_other_work), count) or range(count)
        self._waiting: list[_Job] = []
        self._busy: dict[int, _Job] = {}
        self._usage = _Usage()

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

        `owner` is the table that the job ends with, or else the id of the server that it is for. `person` is whoever
        asked for it; what a table does by itself is counted against its host. A table's `sticky` moves all go to the
        same worker, which may therefore keep something between them.
        """
        if not isinstance(owner, int) and _has_ended(owner):
            raise Refused("table-closed")
        if person and sum(each.person == person for each in (*self._waiting, *self._busy.values())) >= _MOST_JOBS:
            raise Refused("still-working")
        queued = self._job_for(budget, owner, person, sticky)
        function: Callable[..., object] = job if budget.is_move else partial(_slice, job, b"")
        while isinstance(outcome := await self._take_turn(queued, function, args), _Unfinished):
            if queued.seconds > budget.seconds:
                raise NoResult("too-costly")
            function = partial(_slice, job, outcome.done)
        return cast(T, outcome)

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
        for process in self._processes:
            process.stop()

    def _job_for(self, budget: Budget, owner: LiveTable | int, person: int, sticky: bool) -> _Job:
        if isinstance(owner, int):
            server, table, host = owner, None, 0
        else:
            server, table, host = owner.table.venue, owner.table.id, owner.table.host
        workers = range(len(self._processes))[::-1] if budget.is_move else self._for_other_work
        if sticky and table is not None:
            place = (table ^ table >> 22) % len(self._for_moves)  # The low bits of Discord's ids are mostly zero.
            workers = self._for_moves[place : place + 1]
        accounts = [_Account("server", server, budget.is_move)]
        if person or host:
            accounts.append(_Account("person", person or host, budget.is_move))
        return _Job(budget, tuple(accounts), person, table, workers)

    async def _take_turn(self, job: _Job, function: Callable[..., T], args: tuple[Any, ...]) -> T:
        loop = asyncio.get_running_loop()
        job.worker, job.running = loop.create_future(), None
        self._waiting.append(job)
        self._hand_out()
        patience = None if job.worker.done() else loop.call_later(job.budget.patience, _give_up, job)
        began = None
        try:
            await job.worker
            began = loop.time()
            try:
                return await self._run(job, function, args)
            except WorkerDied:
                return await self._run(job, function, args)  # The worker may have died before the job came.
        finally:
            if patience:
                patience.cancel()
            if began is not None:
                seconds = max(loop.time() - began, _LEAST_SECONDS)
                job.seconds += seconds
                self._usage.add(job.accounts, seconds, loop.time())
            self._leave(job)

    def _hand_out(self) -> None:
        now = asyncio.get_running_loop().time()
        while ready := list(self._ready()):
            if len(self._waiting) > 1:
                ready.sort(key=lambda each: (not each[0].budget.is_move, self._usage.of(each[0].accounts, now)))
            job, free = ready[0]
            self._waiting.remove(job)
            self._busy[free] = job
            job.worker.set_result(free)

    def _ready(self) -> Iterator[tuple[_Job, int]]:
        free = set(range(len(self._processes))).difference(self._busy)
        for job in self._waiting if free else ():
            if not job.worker.done():
                yield from ((job, worker) for worker in job.workers if worker in free)

    def _leave(self, job: _Job) -> None:
        if job in self._waiting:
            self._waiting.remove(job)
        else:
            del self._busy[job.worker.result()]
            if self._waiting:  # A moment later, a job that is not done has queued again.
                asyncio.get_running_loop().call_soon(self._hand_out)

    async def _run(self, job: _Job, function: Callable[..., T], args: tuple[Any, ...]) -> T:
        if job.abandoned:
            raise Refused("table-closed")
        job.running = self._processes[job.worker.result()].schedule(function, args, timeout=job.budget.seconds)
        try:
            result: T = await job.running
        except TimeoutError:
            raise NoResult("too-costly") from None
        except asyncio.CancelledError:
            if job.abandoned and (task := asyncio.current_task()) and not task.cancelling():
                raise Refused("table-closed") from None
            raise
        return result


def start_worker() -> WorkerProcess:
    """Tests replace this, so that they can share one process."""
    return WorkerProcess()


def _has_ended(live: LiveTable) -> bool:
    return live.table.phase == "closed" or live.table.put_away


def _give_up(job: _Job) -> None:
    if not job.worker.done():
        job.worker.set_exception(NoResult("workers-busy"))


def _slice(job: Callable[..., object], done: bytes, *args: object) -> object:
    """In a worker, go on with a job for a short time."""
    deadline = time.monotonic() + _SLICE_SECONDS
    try:
        return advance(partial(job, *args), pickle.loads(done) if done else [], lambda: time.monotonic() > deadline)
    except Paused as paused:
        return _Unfinished(pickle.dumps(paused.done))
