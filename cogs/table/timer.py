"""Runs a clock for each wait of each table. Nothing else in a game depends on the passing of time.

1. After every saved change, `_follow` compares the table's waits with its clocks. A new wait gets a clock that is not
   running yet, and the clock of a wait that has gone is cancelled. A wait that is still there keeps its clock.
2. After every write to a message, `_start_shown` starts each clock whose viewers could see the state that began it.
   A viewer whose hand is still behind ten seconds after the board showed that state is not waited for.
3. When a clock expires, `_carry_out` applies the wait's move, or runs the job registered for it.

Time in which nobody can move does not count: a clock stops while its shard is disconnected, and starts again if a save
failed while it ran, or if the table turns out not to be showable when it expires. Clocks are not stored, so after a
restart each begins anew.
"""

import asyncio
from dataclasses import dataclass, field

from discord.ext import commands

from cogs.core.background import log_failure
from cogs.core.base import Cog
from cogs.core.services import Services
from cogs.delivery.messages import TableMessages
from cogs.delivery.visibility import seen_by
from engine.protocol import Refused, Wait
from engine.table.hosting import Rest
from engine.table.moves import Due, Move
from storage.db.database import Unavailable
from storage.tables import LiveTable

_RETRY_SECONDS = (2, 4, 8, 15, 30)
_LAGGING_HAND_SECONDS = 10
# A wait of such a length may end in a fine after a spell without any write, so the board is tried first. Shorter waits
# follow a write closely, and longer ones are the steps of a slow turn.
_CHECKED_SECONDS = (10, 120)
_FRESH_SECONDS = 120  # An interrupted clock gets back at most this much, or a day's wait might never end.


@dataclass(eq=False)
class _Clock:
    since: int  # The table's version when the wait began.
    seconds: float
    handle: asyncio.TimerHandle | None = None  # None until it is started.
    deadline: asyncio.TimerHandle | None = None  # Ends the wait for viewers whose hands are behind.
    overdue: bool = False  # That deadline has passed.
    expired: bool = False
    failures: int = 0
    failed_saves: int = 0  # The table's count of failed saves when the clock was started.


@dataclass(eq=False)
class _Clocks:
    live: LiveTable
    dealt: int
    by_wait: dict[Wait[Due], _Clock] = field(default_factory=dict)


class Timer(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._tables: dict[int, _Clocks] = {}
        self._down: set[int] = set()  # The shards that are disconnected.
        services.tables.watchers.append(self._follow)
        services.publisher.watchers.append(self._start_shown)

    async def cog_unload(self) -> None:
        for shard in self.services.shards.own:
            await self.on_shard_disconnect(shard)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        """No tap can arrive now, so nobody may be fined for being slow."""
        self._down.add(shard)
        now = asyncio.get_running_loop().time()
        for clocks in self._tables.values():
            for wait, clock in clocks.by_wait.items():
                if clock.handle and not clock.expired and not self._connected(clocks.live):
                    clock.seconds = max(clock.handle.when() - now, min(wait.seconds, _FRESH_SECONDS))
                    _cancel(clock)

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def on_connect_again(self, shard: int) -> None:
        self._down.discard(shard)
        for messages in self.services.publisher.all_messages():
            # Each table gets its own callback, so that an error in one does not stop the others.
            asyncio.get_running_loop().call_soon(self._start_shown, messages)

    def _connected(self, live: LiveTable) -> bool:
        return self.services.shards.of(live.table.guild) not in self._down

    def _stop(self, table_id: int) -> None:
        if clocks := self._tables.pop(table_id, None):
            for clock in clocks.by_wait.values():
                _cancel(clock)

    def _follow(self, live: LiveTable) -> None:
        """Drop the clocks whose waits have gone, and note the new waits."""
        table, standing = live.table, live.waits
        clocks = self._tables.get(table.id)
        if clocks and (clocks.dealt != table.dealt or not standing):
            self._stop(table.id)
        if standing:
            clocks = self._tables.setdefault(table.id, _Clocks(live, table.dealt))
            old = clocks.by_wait
            clocks.by_wait = {wait: old.get(wait) or _Clock(table.version, wait.seconds) for wait in standing}
            for wait in old.keys() - clocks.by_wait.keys():
                _cancel(old[wait])

    def _start_shown(self, messages: TableMessages) -> None:
        live = messages.live
        if live.table.id not in self._tables:
            self._follow(live)  # The table has just been loaded.
        if self._connected(live) and (clocks := self._tables.get(live.table.id)):
            for wait, clock in clocks.by_wait.items():
                if clock.handle is not None:
                    continue
                if clock.overdue or clock.since <= _shown_for(messages, wait):
                    self._start(live, wait, clock)
                elif wait.viewers and clock.deadline is None and clock.since <= messages.board.seen:
                    loop = asyncio.get_running_loop()
                    clock.deadline = loop.call_later(_LAGGING_HAND_SECONDS, self._stop_waiting, messages, clock)

    def _stop_waiting(self, messages: TableMessages, clock: _Clock) -> None:
        clock.overdue = True
        self._start_shown(messages)

    def _start(self, live: LiveTable, wait: Wait[Due], clock: _Clock) -> None:
        _cancel(clock)
        clock.failed_saves = live.failed_saves
        clock.handle = asyncio.get_running_loop().call_later(clock.seconds, self._expire, live, wait, clock)

    def _expire(self, live: LiveTable, wait: Wait[Due], clock: _Clock) -> None:
        clock.expired = True
        self.services.background.start(self._carry_out(live, wait, clock))

    async def _carry_out(self, live: LiveTable, wait: Wait[Due], clock: _Clock) -> None:
        """An expired clock is kept for as long as its wait stands, so that the wait is not carried out twice."""
        async with live.lock:  # A move that came in time may still be waiting for the database.
            hindered = live.failed_saves != clock.failed_saves
        try:
            if hindered or (_is_checked(live, wait) and not await self.services.publisher.can_show(live)):
                self._start_again(live, wait, clock)
            elif isinstance(wait.move, Move):
                async with live.thinking:  # No grace or turn runs out on a computer that waits for a worker.
                    await self.services.tables.apply(live, wait.move, wait)
            else:
                await self.services.jobs[type(wait.move)](live, wait)
        except Exception as error:
            if not isinstance(error, Refused):
                log_failure(f"the timer of table {live.table.id}", error)
            if isinstance(error, Unavailable) or clock.failures < len(_RETRY_SECONDS):
                self._start_again(live, wait, clock, _RETRY_SECONDS[min(clock.failures, len(_RETRY_SECONDS) - 1)])
                clock.failures += 1

    def _start_again(self, live: LiveTable, wait: Wait[Due], clock: _Clock, at_least: float = 0) -> None:
        """Nobody can move while the database or the table is out of reach, so the player gets their full time again."""
        clocks = self._tables.get(live.table.id)
        if clocks and clocks.by_wait.get(wait) is clock:
            clock.seconds = max(at_least, min(wait.seconds, _FRESH_SECONDS))
            clock.handle, clock.expired = None, False
            if self._connected(live):
                self._start(live, wait, clock)


def _is_checked(live: LiveTable, wait: Wait[Due]) -> bool:
    shortest, longest = _CHECKED_SECONDS
    return isinstance(wait.move, Move) and live.table.phase == "playing" and shortest <= wait.seconds <= longest


def _shown_for(messages: TableMessages, wait: Wait[Due]) -> int:
    if isinstance(wait.move, Rest):  # A table that cannot be shown must go to rest too, or it would stay in memory.
        return max(tracked.version for tracked in messages.tracked())
    return seen_by(messages, wait.viewers)


def _cancel(clock: _Clock) -> None:
    for handle in filter(None, (clock.handle, clock.deadline)):
        handle.cancel()
    clock.handle = clock.deadline = None
