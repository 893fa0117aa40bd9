"""The one place that keeps time. A table says what it waits for; this starts each clock once that has been shown."""

import asyncio
from dataclasses import dataclass, field

from discord.ext import commands

from cogs.core.background import log_failure
from cogs.core.base import Cog, House
from cogs.delivery.messages import Stage
from engine.protocol import Refused, Wait
from engine.table.clocks import waits
from engine.table.moves import Due, Move
from storage.db.database import Unavailable
from storage.tables import Live

_RETRY_SECONDS = (2, 4, 8, 15, 30)
_FRESH_SECONDS = 120  # Discord drops connections often, and a day's clock must not start again each time.


@dataclass(eq=False)
class _Clock:
    since: int  # The table's version when the wait began.
    seconds: float
    handle: asyncio.TimerHandle | None = None  # None until it is started.
    rung: bool = False
    failures: int = 0
    failed_saves: int = 0  # The table's, when the clock was started.


@dataclass(eq=False)
class _Clocks:
    live: Live
    dealt: int
    by_wait: dict[Wait[Due], _Clock] = field(default_factory=dict)


class Timer(Cog):
    def __init__(self, house: House) -> None:
        super().__init__(house)
        self._tables: dict[int, _Clocks] = {}
        self._down: set[int] = set()  # Shards.
        house.tables.watchers.append(self._follow)
        house.publisher.watchers.append(self._start_shown)

    async def cog_unload(self) -> None:
        for shard in self.house.shards.own:
            await self.on_shard_disconnect(shard)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        """No tap can arrive now, so nobody may be fined for being slow."""
        self._down.add(shard)
        now = asyncio.get_running_loop().time()
        for clocks in self._tables.values():
            for wait, clock in clocks.by_wait.items():
                if clock.handle and not clock.rung and not self._connected(clocks.live):
                    clock.seconds = max(clock.handle.when() - now, min(wait.seconds, _FRESH_SECONDS))
                    _cancel(clock)

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def on_connect_again(self, shard: int) -> None:
        self._down.discard(shard)
        for stage in self.house.publisher.stages():
            asyncio.get_running_loop().call_soon(self._start_shown, stage)  # Apart, so that a broken one fails alone.

    def _connected(self, live: Live) -> bool:
        return self.house.shards.of(live.table.guild) not in self._down

    def _stop(self, table_id: int) -> None:
        if clocks := self._tables.pop(table_id, None):
            for clock in clocks.by_wait.values():
                _cancel(clock)

    def _follow(self, live: Live) -> None:
        """Drop the clocks whose waits have gone, and note the new waits."""
        table = live.table
        standing = waits(table)
        clocks = self._tables.get(table.id)
        if clocks and (clocks.dealt != table.dealt or not standing):
            self._stop(table.id)
        if standing:
            clocks = self._tables.setdefault(table.id, _Clocks(live, table.dealt))
            old = clocks.by_wait
            clocks.by_wait = {wait: old.get(wait) or _Clock(table.version, wait.seconds) for wait in standing}
            for wait in old.keys() - clocks.by_wait.keys():
                _cancel(old[wait])

    def _start_shown(self, stage: Stage) -> None:
        live = stage.live
        if live.table.id not in self._tables:
            self._follow(live)  # It has just been loaded.
        if self._connected(live) and (clocks := self._tables.get(live.table.id)):
            shown = self.house.publisher.shown_version(stage)
            for wait, clock in clocks.by_wait.items():
                if clock.handle is None and clock.since <= shown:
                    self._wind(live, wait, clock)

    def _wind(self, live: Live, wait: Wait[Due], clock: _Clock) -> None:
        clock.failed_saves = live.failed_saves
        clock.handle = asyncio.get_running_loop().call_later(clock.seconds, self._ring, live, wait, clock)

    def _ring(self, live: Live, wait: Wait[Due], clock: _Clock) -> None:
        clock.rung = True
        self.house.background.start(self._carry_out(live, wait, clock))

    async def _carry_out(self, live: Live, wait: Wait[Due], clock: _Clock) -> None:
        """A clock that has rung stays on the list for as long as its wait stands, so it rings only once."""
        async with live.lock:  # A move that came in time may still be waiting for the database.
            hindered = live.failed_saves != clock.failed_saves
        try:
            if hindered:
                self._start_again(live, wait, clock)
            elif isinstance(wait.move, Move):
                await self.house.tables.apply(live, wait.move, wait)
            else:
                await self.house.jobs[type(wait.move)](live, wait)
        except Exception as error:
            if not isinstance(error, Refused):
                log_failure(f"the timer of table {live.table.id}", error)
            if isinstance(error, Unavailable) or clock.failures < len(_RETRY_SECONDS):
                self._start_again(live, wait, clock, _RETRY_SECONDS[min(clock.failures, len(_RETRY_SECONDS) - 1)])
                clock.failures += 1

    def _start_again(self, live: Live, wait: Wait[Due], clock: _Clock, at_least: float = 0) -> None:
        """While the database is away nobody can move, so the player gets their full time again."""
        clocks = self._tables.get(live.table.id)
        if clocks and clocks.by_wait.get(wait) is clock:
            clock.seconds = max(at_least, min(wait.seconds, _FRESH_SECONDS))
            clock.handle, clock.rung = None, False
            if self._connected(live):
                self._wind(live, wait, clock)


def _cancel(clock: _Clock) -> None:
    if clock.handle:
        clock.handle.cancel()
        clock.handle = None
