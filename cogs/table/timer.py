"""Runs a clock for each wait of each table. Nothing else in a game depends on the passing of time.

1. After every saved change, `_follow` compares the table's waits with its clocks. A new wait gets a clock that is not
   running yet, and the clock of a wait that has gone is cancelled. A wait that is still there keeps its clock.
2. After every write to a message, `_start_shown` starts each clock whose viewers could see the state that began it.
   A viewer whose hand is still behind ten seconds after the board showed that state is not waited for.
3. When a clock expires, `_carry_out` applies the wait's move, or runs the job registered for it.

Nobody is fined for time in which they could not move. A clock stops while its shard is disconnected. One that may cost
a person something is carried out only if it expired on time, the table can be shown, every tap has arrived and no save
failed while it ran. Otherwise it starts again. After a silent gateway, a wait that Discord ordered, or a tap that got
no answer, the player has the full time. A table that lives on tokens rests once it has none left. Clocks are not
stored, so after a restart each begins anew.
"""

import asyncio
import math
from dataclasses import dataclass, field

import discord
from discord.ext import commands

from cogs.core.base import Cog
from cogs.core.services import Services
from cogs.delivery.background import log_failure
from cogs.delivery.messages import TableMessages
from cogs.delivery.recovery import rest
from cogs.delivery.tap import Tap
from cogs.delivery.visibility import seen_by
from cogs.table.gateway_watch import GatewayWatch
from engine.base.events import Refused, Wait
from engine.table.clocks import STEP_SECONDS
from engine.table.hosting import Rest
from engine.table.moves import Due, Job, Move
from engine.table.reducer import apply
from storage.db.database import Unavailable
from storage.tables import LiveTable

_RETRY_SECONDS = (2, 4, 8, 15, 30)
_LAGGING_HAND_SECONDS = 10
_TICK_SECONDS = 0.1  # A clock ends at the next tick, so that many tables share one waking and one commit.
_CHECKED_SECONDS = 10  # A wait this long may end after a spell without any write, so the board is tried first.
_SHORTEST_SECONDS = 1  # Even a clock of no length is not tried again sooner.
_LATE_SECONDS = 2  # A clock that expires this late has run while the process was stalled or the machine asleep.
_FRESH_SECONDS = 120  # An interrupted clock gets back at most this much, or a day's wait might never end.


@dataclass(eq=False)
class _Clock:
    since: int  # The table's version when the wait began.
    seconds: float
    handle: asyncio.TimerHandle | None = None  # None until it is started.
    deadline: asyncio.TimerHandle | None = None  # Ends the wait for viewers whose hands are behind.
    overdue: bool = False  # That deadline has passed.
    due: float = 0  # By the wall clock, which goes on while the machine sleeps.
    expired: bool = False
    failures: int = 0
    failed_saves: int = 0  # The table's count of failed saves when the clock was started.


@dataclass(eq=False)
class _Clocks:
    live: LiveTable
    dealt: int
    by_wait: dict[Wait[Due], _Clock] = field(default_factory=dict)
    tap_failed_at: float = -math.inf


class Timer(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._tables: dict[int, _Clocks] = {}
        self._down: set[int] = set()  # The shards that are disconnected.
        self._gateway = GatewayWatch(services)
        services.router.watchers.append(self._note_tap)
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

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self._gateway.note_event(interaction.guild_id, interaction.created_at)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        self._gateway.note_event(message.guild.id if message.guild else None, message.created_at)

    @commands.Cog.listener()
    async def on_raw_message_edit(self, edit: discord.RawMessageUpdateEvent) -> None:
        self._gateway.note_event(edit.guild_id, edit.message.edited_at or edit.message.created_at)

    def _connected(self, live: LiveTable) -> bool:
        return self.services.shards.of(live.table.venue) not in self._down

    def _note_tap(self, tap: Tap) -> None:
        publisher = self.services.publisher
        messages = (publisher.messages_in(tap.channel) or publisher.messages_at(tap.table_id)) if tap.failed else None
        if messages and (clocks := self._tables.get(messages.live.table.id)):
            clocks.tap_failed_at = asyncio.get_running_loop().time()

    def _is_standing(self, live: LiveTable, wait: Wait[Due], clock: _Clock) -> bool:
        clocks = self._tables.get(live.table.id)
        return clocks is not None and clocks.by_wait.get(wait) is clock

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
            for clock in set(old.values()).difference(clocks.by_wait.values()):  # A wait is slow to hash.
                _cancel(clock)

    def _start_shown(self, messages: TableMessages) -> None:
        live = messages.live
        if live.table.id not in self._tables:
            self._follow(live)  # The table has just been loaded.
        if self._connected(live) and (clocks := self._tables.get(live.table.id)):
            shown_for: dict[tuple[int, ...], int] = {}  # By viewers. Most waits have the same.
            for wait, clock in clocks.by_wait.items():
                if clock.handle is not None:
                    continue
                if isinstance(wait.move, Rest):  # A table that cannot be shown must rest too, or it stays in memory.
                    shown = max(tracked.version for tracked in messages.tracked())
                elif (shown := shown_for.get(wait.viewers, -1)) < 0:
                    shown = shown_for[wait.viewers] = seen_by(messages, wait.viewers)
                if clock.overdue or clock.since <= shown:
                    self._start(live, wait, clock)
                elif wait.viewers and clock.deadline is None and clock.since <= messages.board.seen:
                    loop = asyncio.get_running_loop()
                    clock.deadline = loop.call_later(_LAGGING_HAND_SECONDS, self._stop_waiting, messages, clock)

    def _stop_waiting(self, messages: TableMessages, clock: _Clock) -> None:
        clock.overdue = True
        self._start_shown(messages)

    def _start(self, live: LiveTable, wait: Wait[Due], clock: _Clock) -> None:
        _cancel(clock)
        clock.failed_saves, clock.due = live.failed_saves, discord.utils.utcnow().timestamp() + clock.seconds
        loop = asyncio.get_running_loop()
        end = loop.time() + clock.seconds
        later = clock.seconds and -end % _TICK_SECONDS * 0.999  # Clocks that share a tick keep their order.
        clock.handle = loop.call_at(end + later, self._expire, live, wait, clock)

    def _expire(self, live: LiveTable, wait: Wait[Due], clock: _Clock) -> None:
        clock.expired = True
        self.services.background.start(self._carry_out(live, wait, clock))

    async def _carry_out(self, live: LiveTable, wait: Wait[Due], clock: _Clock) -> None:
        """An expired clock is kept for as long as its wait stands, so that the wait is not carried out twice."""
        try:
            if owed := await self._time_owed(live, wait, clock):
                self._start_again(live, wait, clock, owed)
            elif not self._is_standing(live, wait, clock):
                return  # The player's tap has arrived meanwhile.
            elif isinstance(wait.move, Move):
                async with live.thinking:  # No grace or turn runs out on a computer that waits for a worker.
                    await self.services.tables.apply(live, wait.move, wait)
            else:
                await self.services.jobs[type(wait.move)](live, wait)
        except Exception as error:
            if not isinstance(error, Refused):
                log_failure(f"the timer of table {live.table.id}", error)
            if isinstance(error, Unavailable) or clock.failures < len(_RETRY_SECONDS):
                pause = _RETRY_SECONDS[min(clock.failures, len(_RETRY_SECONDS) - 1)]
                self._start_again(live, wait, clock, max(pause, _full_time(wait)))
                clock.failures += 1

    async def _time_owed(self, live: LiveTable, wait: Wait[Due], clock: _Clock) -> float:
        """How much longer an expired clock must run, because the bot was not there for the players."""
        if _may_cost_a_person(live, wait):
            if owed := self._owed_for_outage(live, wait):
                return owed
            if discord.utils.utcnow().timestamp() > clock.due + _LATE_SECONDS or not await self._is_in_reach(
                live, wait
            ):
                return _full_time(wait)
            if owed := self._owed_for_outage(live, wait):  # The check may have found the end of a silence.
                return owed
        async with live.lock:  # A move that came in time may still be waiting for the database.
            return _full_time(wait) if live.failed_saves != clock.failed_saves else 0

    def _owed_for_outage(self, live: LiveTable, wait: Wait[Due]) -> float:
        clocks = self._tables.get(live.table.id)
        over_at = max(
            self.services.publisher.channels.holds.outage_ends,
            self._gateway.back_at(live.table.venue),
            clocks.tap_failed_at if clocks else -math.inf,
        )
        return round(max(0, over_at + _full_time(wait) - asyncio.get_running_loop().time()), 2)

    async def _is_in_reach(self, live: LiveTable, wait: Wait[Due]) -> bool:
        publisher, only_counts = self.services.publisher, _only_counts(live, wait)
        is_long = live.table.phase == "playing" and wait.seconds >= _CHECKED_SECONDS and not only_counts
        is_shown = not is_long or await publisher.can_show(live)
        if (messages := publisher.messages_at(live.table.id)) and messages.is_out_of_reach:
            await rest(self.services.tables, live)
            return False
        return is_shown and (only_counts or await self._gateway.has_caught_up(live.table.venue))

    def _start_again(self, live: LiveTable, wait: Wait[Due], clock: _Clock, seconds: float) -> None:
        if self._is_standing(live, wait, clock):
            clock.seconds, clock.handle, clock.expired = seconds, None, False
            if self._connected(live):
                self._start(live, wait, clock)


def _full_time(wait: Wait[Due]) -> float:
    return max(_SHORTEST_SECONDS, min(wait.seconds, _FRESH_SECONDS))


def _may_cost_a_person(live: LiveTable, wait: Wait[Due]) -> bool:
    """Whether it may fine someone, take their turn, or end their time to speak, appeal or answer."""
    return wait.move.acts_for_a_person(live.table) if isinstance(wait.move, Job) else not isinstance(wait.move, Rest)


def _only_counts(live: LiveTable, wait: Wait[Due]) -> bool:
    """Whether it is a step of a slow table's long wait, and not the last."""
    move, table = wait.move, live.table
    return wait.seconds == STEP_SECONDS and isinstance(move, Move) and apply(table, move, 0).table.waited > table.waited


def _cancel(clock: _Clock) -> None:
    for handle in filter(None, (clock.handle, clock.deadline)):
        handle.cancel()
    clock.handle = clock.deadline = None
