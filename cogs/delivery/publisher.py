"""Keeps every table's messages up to date. Nothing here holds a table's lock, or is awaited under one."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from datetime import timedelta

import discord

from cogs.core.background import Background, log_failure
from cogs.delivery import discord_api as wire
from cogs.delivery.discord_api import Channels, Token, Undelivered
from cogs.delivery.messages import BURIED_AFTER, HandSlot, Slot, Stage
from cogs.ui.kit.components import Screen
from cogs.ui.kit.hand_state import Pose
from cogs.ui.kit.i18n import Words
from cogs.ui.kit.style import Faces, Look
from cogs.ui.screens import board, hand
from engine.protocol import Language
from engine.table.games import game_of
from engine.table.hosting import Abandon, Rest
from engine.table.state import Table
from engine.table.view import view
from storage.db.database import StorageError
from storage.tables import Live, Tables

# Refreshes started in one pass of the event loop. A busy loop makes few passes, so under load refreshes queue up
# and merge, while taps are still answered at once.
_PER_PASS = 2
_RETRY_SECONDS = (2, 4, 8, 15, 30, *[60] * 14)  # A quarter of an hour. Then the table rests until someone taps.
_HAND_FAILURES = 4  # After so many, a turn counts as shown once the public table shows it.
_OLD = timedelta(minutes=55)  # Discord allows few edits of a message that is over an hour old.


class Publisher:
    def __init__(self, tables: Tables, channels: Channels, background: Background, *, reads_chat: bool) -> None:
        self._tables, self.channels, self._background = tables, channels, background
        self._reads_chat = reads_chat
        self.faces: Faces = {}
        self.watchers: list[Callable[[Stage], None]] = []  # Told whenever a message has caught up.
        self._stages: dict[int, Stage] = {}
        self._by_channel: dict[int, Stage] = {}
        self._queues: list[OrderedDict[Slot, Stage]] = [OrderedDict() for _ in range(3)]  # By rank.
        self._pumping = False
        tables.watchers.append(self.show)

    def stage(self, live: Live) -> Stage:
        """It keeps the table in memory, until that has gone to rest and all is shown."""
        if (stage := self._stages.get(live.table.id)) is None:
            stage = self._stages[live.table.id] = Stage(live)
        if not (live.table.put_away or live.table.phase == "closed"):
            self._by_channel[live.table.channel] = stage
        return stage

    def stage_in(self, channel: int) -> Stage | None:
        return self._by_channel.get(channel)

    def hand_of(self, live: Live, user: int) -> HandSlot | None:
        stage = self._stages.get(live.table.id)
        return stage.hands.get(user) if stage else None

    def stages(self) -> list[Stage]:
        return list(self._stages.values())

    def backlog(self) -> int:
        """How many messages do not yet show their table as it is."""
        return sum(_is_behind(stage, slot) for stage in self._stages.values() for slot in stage.slots())

    def look(self, table: Table, language: Language, *, tame: bool = False) -> Look:
        return Look(Words(language), table.suits, self.faces, self._reads_chat, tame)

    def draw(self, stage: Stage, slot: Slot) -> Screen:
        table = stage.live.table
        if isinstance(slot, HandSlot):
            if slot.dealt != table.dealt:
                slot.pose, slot.dealt = Pose(), table.dealt
            elif slot.pose.note and slot.noted != table.version:
                slot.pose = slot.pose._replace(note="")
            return hand(view(table, slot.user), self.look(table, slot.language), slot.pose)
        return board(view(table, None), self.look(table, table.language, tame=stage.tame))

    def show(self, live: Live) -> None:
        """Have every message of the table catch up with it, soon."""
        stage = self.stage(live)
        next_up = _next_up(stage)
        for slot in ([next_up] if next_up else []) + stage.slots():
            slot.forgive()  # A move has come in, so Discord may be back.
            self.queue(stage, slot)

    async def catch_up(self, live: Live) -> None:
        """Refresh the public message of a table that has just been loaded, and wait for that."""
        stage = self.stage(live)
        if not stage.board.busy and _is_behind(stage, stage.board):
            stage.board.refreshing = True
            await self._refresh(stage, stage.board)

    def shown_version(self, stage: Stage) -> int:
        """How far the person who is to move has been shown the table."""
        table = stage.live.table
        seat = game_of(table).awaited(table)
        if seat is None or not table.players[seat].present:
            return max(slot.version for slot in stage.slots())
        slot = stage.hands.get(table.players[seat].id)
        return (slot if slot and slot.failures < _HAND_FAILURES else stage.board).version

    def queue(self, stage: Stage, slot: Slot) -> None:
        self._queues[_rank(stage, slot)][slot] = stage
        if not self._pumping:
            self._pumping = True
            asyncio.get_running_loop().call_soon(self._pump)

    def written(self, stage: Stage, slot: Slot) -> None:
        """Call it after every write to a slot, however that went."""
        if _is_behind(stage, slot):
            self.queue(stage, slot)
        for watcher in self.watchers:
            watcher(stage)
        table = stage.live.table
        if table.phase == "closed" or table.resting or table.put_away:
            self._release_if_shown(stage)

    def release(self, stage: Stage) -> None:
        table = stage.live.table
        if self._stages.get(table.id) is stage:
            del self._stages[table.id]
        if self._by_channel.get(table.channel) is stage:
            del self._by_channel[table.channel]

    async def adopt_board(self, stage: Stage, message: int | None, token: Token | None) -> None:
        """Make a newly posted message the table's, and remove the old one."""
        old = stage.board.token if stage.board.token and stage.board.token.alive else stage.live.message
        stage.board.token, stage.buried = token, 0
        if message != (old.message if isinstance(old, Token) else old):  # A quick tap may have adopted it already.
            self.remove(stage, old)
        try:
            await self._tables.remember_message(stage.live, message)
        except StorageError as error:
            log_failure("noting a table's message", error)  # After a restart, a tap on it will tell.

    async def post(self, stage: Stage, screen: Screen, ping: int | None = None) -> Token | int | None:
        """Send another public message, once. Returns its token or id; None if it was not delivered."""
        token = stage.board.token
        try:
            if token and token.alive:
                return await wire.follow_up(token, screen, private=False, ping=ping)
            if not stage.shut_out:
                await self.channels.wait_for_turn()
                return await self.channels.post(stage.live.table.channel, screen, ping)
        except Undelivered as error:
            log_failure(f"posting at table {stage.live.table.id}", error)
        return None

    def remove(self, stage: Stage, message: Token | int | None) -> None:
        if message is not None:
            self._background.start(self._remove(stage, message))

    async def _remove(self, stage: Stage, message: Token | int) -> None:
        try:
            if isinstance(message, Token) and message.alive:
                await wire.delete(message)
            elif not stage.shut_out and (id := message.message if isinstance(message, Token) else message):
                await self.channels.wait_for_turn()
                await self.channels.delete(stage.live.table.channel, id)
        except Undelivered:
            pass  # It stays, and its buttons still work.

    def _release_if_shown(self, stage: Stage) -> None:
        queued = (slot for slot in stage.slots() if any(slot in queue for queue in self._queues))
        if not any(slot.busy for slot in stage.slots()) and not any(_is_behind(stage, slot) for slot in queued):
            self.release(stage)

    def _pump(self) -> None:
        started = 0
        while started < _PER_PASS and (waiting := next(filter(None, self._queues), None)):
            slot, stage = waiting.popitem(last=False)
            if not slot.busy and _is_behind(stage, slot):
                slot.refreshing = True
                self._background.start(self._refresh(stage, slot))
                started += 1
        self._pumping = any(self._queues)
        if self._pumping:
            asyncio.get_running_loop().call_soon(self._pump)

    async def _refresh(self, stage: Stage, slot: Slot) -> None:
        slot.outdated = False
        token = slot.token = slot.token if slot.token and slot.token.alive else None
        try:
            await (self._refresh_hand(stage, slot) if isinstance(slot, HandSlot) else self._refresh_board(stage))
        except Undelivered as error:
            if slot.token is token:  # Or else a tap has brought a new one meanwhile, which deserves its try.
                await self._recover(stage, slot, error)
        except BaseException:  # Cancelled, too: trying again would undo that.
            slot.give_up(stage.live.table.version)
            raise
        finally:
            slot.refreshing = False
            self.written(stage, slot)

    async def _refresh_hand(self, stage: Stage, slot: HandSlot) -> None:
        if slot.token is None:
            stage.drop(slot)
            return
        screen, version = self.draw(stage, slot), stage.live.table.version
        if slot.shows(screen):
            slot.version = version
            return
        with slot.writing(screen, version):
            await wire.edit(slot.token, screen)

    async def _refresh_board(self, stage: Stage) -> None:
        live, slot, token = stage.live, stage.board, stage.board.token
        ended = live.table.phase == "closed" or live.table.put_away
        if (stage.shut_out and not token) or (ended and live.message is None):
            slot.give_up(live.table.version)
            return
        screen, version = self.draw(stage, slot), live.table.version
        if slot.shows(screen) and live.message:
            slot.version = version
            return
        if token is None:
            await self.channels.wait_for_turn()
            if live.table.version != version:
                screen, version = self.draw(stage, slot), live.table.version
        moved_down = stage.buried >= BURIED_AFTER or (not token and _is_old(live.message))
        with slot.writing(screen, version):
            if live.message is None or (moved_down and live.table.running):
                await self._post_board(stage, screen, token)
            elif token:
                await wire.edit(token, screen)
            else:
                await self.channels.edit(live.table.channel, live.message, screen)

    async def _post_board(self, stage: Stage, screen: Screen, token: Token | None) -> None:
        posted = token and await wire.follow_up(token, screen, private=False)
        message = (posted and posted.message) or await self.channels.post(stage.live.table.channel, screen)
        await self.adopt_board(stage, message, posted)

    async def _recover(self, stage: Stage, slot: Slot, error: Undelivered) -> None:
        """Each way out either waits or gives something up, so no request is repeated without end."""
        live, why = stage.live, error.why
        if why in ("outage", "rejected", "no-access"):
            log_failure(f"showing table {live.table.id}", error)
        if why == "outage" and slot.failures < len(_RETRY_SECONDS):
            slot.put_off(_RETRY_SECONDS[slot.failures], lambda: self.queue(stage, slot))
            slot.failures += 1
        elif isinstance(slot, HandSlot):
            stage.drop(slot)
        elif why == "outage":
            slot.give_up(live.table.version)
            if live.table.running:
                await self._tables.apply(live, Rest())  # Or its clocks would fine people for turns they never saw.
        elif why == "rejected" and not stage.tame:
            stage.tame = True
        elif why == "rejected":
            slot.give_up(live.table.version)
        elif slot.token:
            slot.token = None  # Let the channel route tell what is wrong.
        elif why == "message-gone" and live.message:
            live.message = None
        else:
            stage.shut_out = True
            if why == "channel-gone" and live.table.phase != "closed":
                await self._tables.apply(live, Abandon())


def _is_behind(stage: Stage, slot: Slot) -> bool:
    if isinstance(slot, HandSlot) and stage.hands.get(slot.user) is not slot:
        return False
    return slot.outdated or slot.version < stage.live.table.version


def _rank(stage: Stage, slot: Slot) -> int:
    """First what play waits for: a next hand that is left stale costs a tap, which is dearer than its refresh."""
    if stage.live.table.game.kind == "mao":
        return 0  # Not even the order of the edits may tell whose turn it is.
    if slot is (_next_up(stage) or stage.board):
        return 0
    return 1 if slot is stage.board else 2


def _next_up(stage: Stage) -> HandSlot | None:
    table = stage.live.table
    if table.game.kind == "mao" or (seat := game_of(table).awaited(table)) is None:
        return None
    return stage.hands.get(table.players[seat].id)


def _is_old(message: int | None) -> bool:
    return message is not None and discord.utils.utcnow() - discord.utils.snowflake_time(message) > _OLD
