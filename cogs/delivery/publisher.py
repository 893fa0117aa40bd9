"""Keeps every table's messages up to date: the public one, called the board, and each person's private hand.

1. `show` is called after every saved change, and puts the table's messages into queues, ranked by urgency.
2. `_pump` starts the refreshes of a few tables in each pass of the event loop, and at most one for each message.
3. A refresh draws the table as it is at that moment, so changes that came while it waited merge into one edit. It is
   skipped if the message would look the same. Most of Mao's clocks change no view, and need no refresh at all.
4. `written` follows every write, including the responder's answers to taps. It queues the message again if the table
   has changed meanwhile, and calls the watchers: the timer starts its clocks from there.
5. `recovery.py` decides what a failed write leads to: a later try, another route, a new message, or giving up.

A message is edited through an interaction's token where there is one, since that is free of Discord's global limit.
Where the bot has no way into the channel, a board whose token runs out is posted again through a hand's.
A solo table has no board: its one hand shows everything.
Nothing here holds a table's lock, or is awaited under one.
"""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from contextlib import AbstractContextManager
from datetime import timedelta
from typing import Protocol

import discord

from cogs.delivery import discord_api
from cogs.delivery.asides import Asides
from cogs.delivery.background import Background, log_failure
from cogs.delivery.discord_api import Channels, Token, Undelivered
from cogs.delivery.messages import BURIED_AFTER, Source, TableMessages, TrackedHand, TrackedMessage
from cogs.delivery.recovery import recover
from cogs.delivery.renewal import as_stopped, with_renewal
from cogs.ui.components import Screen
from cogs.ui.hand_state import HandState
from cogs.ui.i18n import Words
from cogs.ui.style import Faces, Style
from engine.base.events import Language
from engine.table.game import game_of
from engine.table.state import Table
from engine.table.view import TableView, view
from storage.db.database import StorageError
from storage.tables import LiveTable, Tables

# The tables whose refreshes start in one pass of the event loop. A busy loop makes few passes, so under load refreshes
# queue up and merge, while taps are still answered at once. A table's messages cost less if they are drawn in a row.
_PER_PASS = 2
_NOTE_SECONDS = 4  # A note on a hand stays at least this long.
_LAST_EDIT_SECONDS = 20  # So long before a hand's token runs out, the hand says that it has stopped.
_OLD = timedelta(minutes=55)  # Discord allows few edits of a message that is over an hour old.


class Screens(Protocol):
    def board(self, table: TableView, style: Style) -> Screen: ...

    def hand(self, table: TableView, style: Style, hand_state: HandState) -> Screen: ...


class Publisher:
    def __init__(
        self,
        tables: Tables,
        channels: Channels,
        background: Background,
        screens: Screens,
        reads_chat: Callable[[Table], bool],
    ) -> None:
        self._tables, self.channels, self._background = tables, channels, background
        self._screens, self._reads_chat = screens, reads_chat
        self.watchers: list[Callable[[TableMessages], None]] = []  # Each is called after every write.
        self._messages: dict[int, TableMessages] = {}
        self._by_channel: dict[int, TableMessages] = {}
        self._queues: list[OrderedDict[TrackedMessage, TableMessages]] = [OrderedDict() for _ in range(3)]  # By rank.
        self._pumping = False
        self.asides = Asides(tables, channels, background, self._tell_watchers)
        tables.watchers.append(self.show)

    def messages(self, live: LiveTable) -> TableMessages:
        """Get or create the table's messages. They keep it in memory until it rests or ends, and that is shown."""
        if (messages := self._messages.get(live.table.id)) is None:
            messages = self._messages[live.table.id] = TableMessages(live)
        if not (live.table.put_away or live.table.phase == "closed"):
            self._by_channel[live.table.channel] = messages
        return messages

    def messages_in(self, channel: int) -> TableMessages | None:
        return self._by_channel.get(channel)

    def messages_at(self, table_id: int) -> TableMessages | None:
        return self._messages.get(table_id)

    def hand_of(self, live: LiveTable, user: int) -> TrackedHand | None:
        messages = self._messages.get(live.table.id)
        return messages.hands.get(user) if messages else None

    def all_messages(self) -> list[TableMessages]:
        return list(self._messages.values())

    def backlog(self) -> int:
        """How many messages do not yet show their table as it is."""
        return sum(
            _is_behind(messages, tracked) for messages in self._messages.values() for tracked in messages.tracked()
        )

    @property
    def faces(self) -> Faces:
        return self.channels.faces

    def style(self, table: Table, language: Language, *, tame: bool = False) -> Style:
        messages = self._messages.get(table.id)
        deaf = messages.deaf if messages else table.by_taps
        reads_chat = self._reads_chat(table) and not deaf
        return Style(Words(language), table.suits, self.faces, reads_chat, tame, deaf=deaf).at(table)

    def for_everyone(self, table: Table) -> tuple[TableView, Style]:
        """What a ping is drawn from."""
        return view(table, None), self.style(table, table.language)

    def draw(self, messages: TableMessages, tracked: TrackedMessage, source: Source | None = None) -> Screen:
        source = source or self._source(messages, tracked)
        seen, style, _ = source
        if isinstance(tracked, TrackedHand):
            screen = self._draw_hand(messages, tracked, seen, style)
        else:
            screen = with_renewal(self._screens.board(seen, style), seen, style)
        if game_of(messages.live.table).HAS_SILENT_CLOCKS:
            tracked.drawn, tracked.traces = (source, hash(screen)), _traces(messages, tracked)
        return screen

    def _source(self, messages: TableMessages, tracked: TrackedMessage) -> Source:
        table = messages.live.table
        if not isinstance(tracked, TrackedHand):
            return Source(view(table, None), self.style(table, table.language, tame=messages.tame))
        if tracked.dealt != table.dealt:
            tracked.hand_state, tracked.dealt = HandState(), table.dealt
        seen = view(table, tracked.user, brief=not table.solo or table.phase == "playing")
        return Source(seen, self.style(table, tracked.language), tracked.hand_state)

    def _redraw(self, messages: TableMessages, tracked: TrackedMessage) -> Screen | None:
        """None if the message would look the same."""
        source = self._source(messages, tracked)
        if tracked.drawn == (source, tracked.shown):
            tracked.traces = _traces(messages, tracked)
            return None
        screen = self.draw(messages, tracked, source)
        return None if tracked.shows(screen) else screen

    def _draw_hand(self, messages: TableMessages, tracked: TrackedHand, seen: TableView, style: Style) -> Screen:
        table = messages.live.table
        screen = self._screens.hand(seen, style, tracked.hand_state)
        if not tracked.hand_state.note or tracked.noted == table.version or tracked.shows(screen):
            return screen
        # A move has changed the hand, so its note goes: at once if it could be read, or would mislead the one on turn.
        loop = asyncio.get_running_loop()
        if loop.time() < tracked.noted_at + _NOTE_SECONDS and tracked is not _next_up(messages):
            loop.call_at(tracked.noted_at + _NOTE_SECONDS, self._clear_note, messages, tracked, tracked.hand_state)
            return screen
        tracked.hand_state = tracked.hand_state._replace(note="")
        return self._screens.hand(seen, style, tracked.hand_state)

    def _clear_note(self, messages: TableMessages, tracked: TrackedHand, noted: HandState) -> None:
        if tracked.hand_state is noted:
            tracked.hand_state, tracked.outdated = noted._replace(note=""), True
            self.queue(messages, tracked)

    def watch_token(self, live: LiveTable, tracked: TrackedHand, token: Token) -> None:
        """Give the hand a new token. The timer holds only ids, so that a table that rests can leave memory."""
        if tracked.expiry:
            tracked.expiry.cancel()
        tracked.token, tracked.stopping = token, False
        tracked.expiry = asyncio.get_running_loop().call_later(
            token.seconds_left - _LAST_EDIT_SECONDS, self._stop_hand, live.table.id, tracked.user
        )

    def _stop_hand(self, table_id: int, user: int) -> None:
        messages = self._messages.get(table_id)
        if messages and (tracked := messages.hands.get(user)) and _is_running_out(tracked):
            tracked.stopping = tracked.outdated = True
            self.queue(messages, tracked)

    def show(self, live: LiveTable) -> None:
        """Have every message of the table catch up with it, soon."""
        messages, table = self.messages(live), live.table
        if table.phase == "closed" and game_of(table).has_reveal(table):
            messages.board.move_down = True  # A reveal must be the latest message, or nobody would notice it.
        next_up = _next_up(messages)
        for tracked in ([next_up] if next_up else []) + messages.tracked():
            tracked.forgive()  # A move has come in, so Discord may be back.
            self.queue(messages, tracked)

    async def catch_up(self, live: LiveTable) -> None:
        """Refresh the public message of a table that has just been loaded, and wait for that."""
        messages = self.messages(live)
        if not messages.board.busy and _is_behind(messages, messages.board):
            await self._refresh(messages, messages.board, messages.board.reserve_token())

    async def can_show(self, live: LiveTable) -> bool:
        """Whether the table can still be shown. Only a write can tell, so one of its messages is written unchanged."""
        messages = self.messages(live)
        for tracked in messages.tracked():
            if not tracked.busy:
                tracked.shown = None
                await self._refresh(messages, tracked, tracked.reserve_token())
            if isinstance(tracked, TrackedHand):
                if tracked in messages.hands.values():  # A hand is dropped when its token fails.
                    return not tracked.failures
            elif tracked.token or not (messages.shut_out or live.table.solo):
                return not tracked.failures
        return False

    def writing(
        self, messages: TableMessages, tracked: TrackedMessage, screen: Screen, version: int
    ) -> AbstractContextManager[None]:
        """Wrap every write to a tracked message in this, and call `written` afterwards."""
        return tracked.writing(screen, version, lambda: self._tell_watchers(messages))

    def queue(self, messages: TableMessages, tracked: TrackedMessage) -> None:
        self._queues[_rank(messages, tracked)][tracked] = messages
        if not self._pumping:
            self._pumping = True
            asyncio.get_running_loop().call_soon(self._pump)

    def written(self, messages: TableMessages, tracked: TrackedMessage) -> None:
        """Call this after every write to a tracked message, whether or not it succeeded."""
        if _is_behind(messages, tracked):
            self.queue(messages, tracked)
        self._tell_watchers(messages)
        table = messages.live.table
        if table.phase == "closed" or table.resting or table.put_away:
            self._release_if_shown(messages)

    def release(self, messages: TableMessages) -> None:
        table = messages.live.table
        if self._messages.get(table.id) is messages:
            del self._messages[table.id]
        if self._by_channel.get(table.channel) is messages:
            del self._by_channel[table.channel]

    def repost(self, live: LiveTable) -> None:
        """Post the board again at the bottom of the channel, soon, and remove the old one."""
        messages = self.messages(live)
        messages.board.move_down = True
        self.queue(messages, messages.board)

    def check_board(self, live: LiveTable) -> None:
        """Write the board even if it seems current, which posts it again if it has been deleted unnoticed."""
        messages = self.messages(live)
        messages.board.shown, messages.board.outdated = None, True
        self.queue(messages, messages.board)

    async def adopt_board(self, messages: TableMessages, message: int | None, token: Token | None) -> None:
        """Make a newly posted message the table's, and remove the old one."""
        board = messages.board
        old = board.token if board.token and board.token.alive else messages.live.message
        board.token, board.move_down, messages.buried = token, False, 0
        if message != (old.message if isinstance(old, Token) else old):  # A quick tap may have adopted the new one.
            self.asides.remove(messages, old)
        await self._remember(messages, message)

    async def adopt_only_message(self, messages: TableMessages, message: int | None, old: Token | None) -> None:
        """In the bot's DM the hand is the table's message. So an old one can be removed after a restart too."""
        if message != messages.live.message:
            self.asides.remove(messages, old if old and old.alive else messages.live.message)
            await self._remember(messages, message)

    async def _remember(self, messages: TableMessages, message: int | None) -> None:
        try:
            await self._tables.remember_message(messages.live, message)
        except StorageError as error:
            log_failure("noting a table's message", error)  # After a restart, a tap on the message supplies its id.

    def _tell_watchers(self, messages: TableMessages) -> None:
        for watcher in self.watchers:
            watcher(messages)

    def _release_if_shown(self, messages: TableMessages) -> None:
        queued = (tracked for tracked in messages.tracked() if any(tracked in queue for queue in self._queues))
        if not any(tracked.busy for tracked in messages.tracked()) and not any(
            _is_behind(messages, tracked) for tracked in queued
        ):
            self.release(messages)

    def _pump(self) -> None:
        loop, unchanged = asyncio.get_running_loop(), {}
        started: set[TableMessages] = set()
        try:
            while waiting := next(filter(None, self._queues), None):
                tracked, messages = next(iter(waiting.items()))
                if len(started) == _PER_PASS and messages not in started:
                    break
                del waiting[tracked]
                if tracked.busy or not _is_behind(messages, tracked):
                    continue
                if _is_unchanged(messages, tracked):
                    tracked.note_shown(messages.live.table.version)
                    unchanged[messages] = tracked
                else:
                    self._background.start(self._refresh(messages, tracked, tracked.reserve_token()))
                    started.add(messages)
        finally:  # An error at one table must not stop the others.
            for messages, tracked in unchanged.items():
                loop.call_soon(self.written, messages, tracked)
            self._pumping = any(self._queues)
            if self._pumping:
                loop.call_soon(self._pump)

    async def _refresh(self, messages: TableMessages, tracked: TrackedMessage, token: Token | None) -> None:
        tracked.outdated = False
        try:
            await (
                self._refresh_hand(messages, tracked, token)
                if isinstance(tracked, TrackedHand)
                else self._refresh_board(messages, token)
            )
        except Undelivered as error:
            if tracked.token is token:  # If a tap has brought a newer token, the next refresh tries that.
                await recover(self._tables, messages, tracked, error, lambda: self.queue(messages, tracked))
        except BaseException:  # This includes a cancellation, which another try would undo.
            tracked.give_up(messages.live.table.version)
            raise
        finally:
            tracked.refreshing.discard(token)
            self.written(messages, tracked)

    async def _refresh_hand(self, messages: TableMessages, tracked: TrackedHand, token: Token | None) -> None:
        if token is None:
            if tracked.token is None:  # A tap may have brought a token since this refresh was started.
                messages.drop(tracked)
            return
        table = messages.live.table
        if tracked.stopping:
            last = as_stopped(self.draw(messages, tracked), self.style(table, tracked.language))
            with self.writing(messages, tracked, last, table.version):
                await discord_api.edit(token, last)
            if tracked.stopping:  # A tap may have brought a new token meanwhile.
                messages.drop(tracked)
            return
        if _is_choosing(tracked, table) or not (screen := self._redraw(messages, tracked)):
            tracked.note_shown(table.version)
            return
        with self.writing(messages, tracked, screen, table.version):
            await discord_api.edit(token, screen)

    async def _refresh_board(self, messages: TableMessages, token: Token | None) -> None:
        live, tracked = messages.live, messages.board
        ended = live.table.phase == "closed" or live.table.put_away
        gone = live.table.solo or (ended and live.message is None)
        if messages.deaf and not gone and await self._post_by_hand(messages, token):
            return
        if gone or (messages.shut_out and not token):
            tracked.give_up(live.table.version)
            return
        tracked.move_down &= not messages.shut_out
        stays, version = live.message and not tracked.move_down, live.table.version
        if not (screen := self._redraw(messages, tracked) if stays else self.draw(messages, tracked)):
            tracked.note_shown(version)
            return
        anew = live.message is None or _is_due_to_move(messages, token)
        if token and not messages.shut_out and (anew or token.blocked):
            token = None  # Follow-ups are scarce, and an edit must not queue up behind one.
        if token is None:
            await self.channels.wait_for_turn()
            if live.table.version != version:
                screen, version = self.draw(messages, tracked), live.table.version
        with self.writing(messages, tracked, screen, version):
            await self._write_board(messages, screen, token, None if anew else live.message)

    async def _post_by_hand(self, messages: TableMessages, token: Token | None) -> bool:
        """Post a changed board through the newest hand's token, if it must move or its own token is getting old."""
        tracked, version = messages.board, messages.live.table.version
        if (token and token.fresh and not tracked.move_down) or not (borrowed := messages.token_to_borrow()):
            return False
        if tracked.shows(screen := self.draw(messages, tracked)) and not tracked.move_down:
            tracked.note_shown(version)
            return True
        messages.borrowed = borrowed
        try:
            with self.writing(messages, tracked, screen, version):
                await self._write_board(messages, screen, borrowed, None)
        except Undelivered as error:
            messages.note_failed_post(borrowed, error)
            log_failure(f"showing table {messages.live.table.id}", error)
            return False
        return True

    async def _write_board(
        self, messages: TableMessages, screen: Screen, token: Token | None, message: int | None
    ) -> None:
        """Edit `message`, or else post a new board. Without a token, it goes through the channel."""
        channel = messages.live.table.channel
        if message and token:
            await discord_api.edit(token, screen)
        elif message:
            await self.channels.edit(channel, message, screen)
        else:
            token = await discord_api.follow_up(token, screen, private=False) if token else None
            message = token.message if token else await self.channels.post(channel, screen)
            await self.adopt_board(messages, message, token)


def _traces(messages: TableMessages, tracked: TrackedMessage) -> object:
    live, person = messages.live, tracked.user if isinstance(tracked, TrackedHand) else None
    return live.saved_version, game_of(live.table).clock_traces(live.table, person)


def _is_unchanged(messages: TableMessages, tracked: TrackedMessage) -> bool:
    """Whether only silent clocks have run out since the message was written, and left its view as it was."""
    if tracked.drawn is None or tracked.outdated or tracked.move_down or messages.shut_out:
        return False
    return tracked.drawn[1] == tracked.shown and tracked.traces == _traces(messages, tracked)


def _is_running_out(tracked: TrackedHand) -> bool:
    """An open menu is left alone, since it is not refreshed anyway."""
    return not tracked.has_menu and tracked.token is not None and tracked.token.seconds_left <= _LAST_EDIT_SECONDS + 1


def _is_choosing(tracked: TrackedHand, table: Table) -> bool:
    """Whether the person has a panel with a menu open. Any edit would close the menu under their finger."""
    same_round = tracked.dealt == table.dealt and table.phase != "closed" and not table.put_away
    return tracked.has_menu and same_round and not tracked.outdated


def _is_due_to_move(messages: TableMessages, token: Token | None) -> bool:
    live = messages.live
    out_of_reach = messages.buried >= BURIED_AFTER or (not token and _is_old(live.message))
    return not messages.shut_out and (messages.board.move_down or (out_of_reach and live.table.running))


def _is_behind(messages: TableMessages, tracked: TrackedMessage) -> bool:
    if isinstance(tracked, TrackedHand) and messages.hands.get(tracked.user) is not tracked:
        return False
    return tracked.outdated or tracked.move_down or tracked.version < messages.live.table.version


def _rank(messages: TableMessages, tracked: TrackedMessage) -> int:
    """Lower ranks go first. A stale hand on turn costs its player an extra tap, so it comes before the board."""
    if game_of(messages.live.table).TURN_IS_SECRET:
        return 0  # The order of the edits must not give away whose turn it is.
    if tracked is (_next_up(messages) or messages.board):
        return 0
    return 1 if tracked is messages.board else 2


def _next_up(messages: TableMessages) -> TrackedHand | None:
    table = messages.live.table
    if game_of(table).TURN_IS_SECRET or (seat := game_of(table).awaited(table)) is None:
        return None
    return messages.hands.get(table.players[seat].id)


def _is_old(message: int | None) -> bool:
    return message is not None and discord.utils.utcnow() - discord.utils.snowflake_time(message) > _OLD
