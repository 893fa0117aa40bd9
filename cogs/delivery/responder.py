"""Answers a tap with the board or a hand. Each answer is also a fresh token for refreshing that message.

A tap has one first answer, and any further message is a follow-up, of which a channel takes few. So a tap on the board
that asks for something private gets that as its first answer. Only when the board's token is getting old does the first
answer go to the board, to renew it.
"""

import asyncio
import math
from collections.abc import Awaitable, Callable

import discord

from cogs.delivery.discord_api import Token, Undelivered
from cogs.delivery.messages import TableMessages, TrackedHand
from cogs.delivery.permissions import invite_link, missing_permissions, why_deaf
from cogs.delivery.publisher import Publisher
from cogs.delivery.tap import Tap
from cogs.ui.components import Screen
from cogs.ui.hand_state import HandState
from storage.tables import LiveTable

_MAX_SPECTATORS = 12


class Responder:
    def __init__(self, publisher: Publisher) -> None:
        self._publisher = publisher

    def tracked(self, tap: Tap, live: LiveTable) -> TrackedHand | None:
        """The tracked hand that was tapped, or None if the tap was not on the person's current hand."""
        tracked = self._publisher.hand_of(live, tap.user)
        return tracked if tracked and (tracked.token is None or tracked.token.message == tap.message) else None

    def hand_state(self, tap: Tap, live: LiveTable) -> HandState:
        tracked = self.tracked(tap, live)
        return tracked.hand_state._replace(note="") if tracked else HandState()

    def just_changed(self, tap: Tap, live: LiveTable, seconds: float) -> bool:
        """Whether the tapped hand had shown its stamp for less than `seconds`, or for a time that is not known."""
        tracked = self.tracked(tap, live)
        return tracked is not None and (tracked.stamp != tap.stamp or tap.received - tracked.stamped_at < seconds)

    def just_turned_up(self, tap: Tap, live: LiveTable, seconds: float) -> bool:
        """Whether the tapped button came unasked, less than `seconds` ago."""
        tracked = self.tracked(tap, live)
        return tracked is not None and tap.received - tracked.unasked.get(tap.custom_id, -math.inf) < seconds

    async def in_place(self, tap: Tap, live: LiveTable, note: str = "") -> None:
        """Refresh whichever message was tapped. A note goes on the hand, or comes privately."""
        if tap.on_private:
            await self.hand(tap, live, self.hand_state(tap, live)._replace(note=note))
        elif note:
            await self.board(tap, live)
            await tap.send_private(note)
        elif tap.message and not tap.on_notice:
            await self._update_board(tap, live)

    async def hand(self, tap: Tap, live: LiveTable, hand_state: HandState) -> None:
        """Turn the tapped private message into the hand; from anywhere else, post a new one."""
        if not tap.on_private:
            await self.board(tap, live)
            await self.new_hand(tap, live, hand_state)
        elif tracked := self.tracked(tap, live):
            await self._write_hand(tap, live, tracked, hand_state, tap.update)
        else:
            await self._replace_hand(tap, live, hand_state, tap.update)

    async def new_hand(self, tap: Tap, live: LiveTable, hand_state: HandState) -> None:
        """Post a hand as the person's latest message, and remove the old one."""
        send = tap.announce if tap.where.is_own_dm else tap.send_private  # There, it should outlast the app's restart.
        tracked = await self._replace_hand(tap, live, hand_state, send)
        tracked.stamped_at, tracked.unasked = 0, dict.fromkeys(tracked.unasked, 0)  # Nobody taps before seeing it.

    async def _replace_hand(
        self, tap: Tap, live: LiveTable, hand_state: HandState, send: Callable[[Screen], Awaitable[Token]]
    ) -> TrackedHand:
        messages = self._publisher.messages(live)
        old = messages.hands.get(tap.user)
        tracked = self._track_hand(tap, messages)
        await self._write_hand(tap, live, tracked, hand_state, send)
        if tap.where.is_own_dm and tracked.token:
            await self._publisher.adopt_only_message(messages, tracked.token.message, old.token if old else None)
        elif old and old.token and old.token.alive:
            self._publisher.asides.remove(messages, old.token)
        return tracked

    async def _write_hand(
        self,
        tap: Tap,
        live: LiveTable,
        tracked: TrackedHand,
        hand_state: HandState,
        send: Callable[[Screen], Awaitable[Token]],
    ) -> None:
        messages = self._publisher.messages(live)
        tracked.hand_state, tracked.noted = hand_state._replace(moderator=tap.moderator), live.table.version
        tracked.language, tracked.dealt = tap.words.language, live.table.dealt
        tracked.noted_at = asyncio.get_running_loop().time()
        _note_hearing(tap, messages)
        try:
            screen = self._publisher.draw(messages, tracked)
            with self._publisher.writing(messages, tracked, screen, live.table.version):
                self._publisher.watch_token(live, tracked, await send(screen))
        finally:
            self._publisher.written(messages, tracked)

    async def board(self, tap: Tap, live: LiveTable) -> None:
        """Call this before a private answer. It answers a tap on the board first if the board needs a new token."""
        if tap.message is None or tap.on_notice or tap.on_private:
            return
        messages = self._publisher.messages(live)
        token = messages.board.token
        if tap.message != live.message or not (token and token.fresh) or messages.board.failures or tap.picks:
            await self._update_board(tap, live)

    async def _update_board(self, tap: Tap, live: LiveTable) -> None:
        messages = self._publisher.messages(live)
        tracked = messages.board
        _note_hearing(tap, messages)
        try:
            screen = self._publisher.draw(messages, tracked)
            if tap.message is None or tap.message < (live.message or 0):  # The tap was on an old copy of the board.
                await tap.update(screen)
                return
            if tracked.shows(screen) and not tracked.busy and tap.message == live.message and not tap.picks:
                tracked.token = await tap.acknowledge()
                return
            with self._publisher.writing(messages, tracked, screen, live.table.version):
                token = await tap.update(screen)
                if tap.message == live.message:
                    tracked.token = token
                elif tap.message > (live.message or 0):  # This board was posted, but its id was never saved.
                    await self._publisher.adopt_board(messages, tap.message, token)
        finally:
            self._publisher.written(messages, tracked)

    async def new_messages(self, tap: Tap, live: LiveTable, *, loud: bool = False) -> None:
        """Post the board at the bottom of the channel, and the person's hand below it."""
        if not live.table.solo:
            await self.new_board(tap, live, loud=loud)
        await self.new_hand(tap, live, HandState())

    async def new_board(self, tap: Tap, live: LiveTable, *, loud: bool = False) -> None:
        messages = self._publisher.messages(live)
        tracked = messages.board
        messages.refused, deaf = False, _note_hearing(tap, messages)
        try:
            screen = self._publisher.draw(messages, tracked)
            with self._publisher.writing(messages, tracked, screen, live.table.version):
                token = await tap.announce(screen, loud=loud)
                await self._publisher.adopt_board(messages, token.message, token)
        finally:
            self._publisher.written(messages, tracked)
        if tap.where.by_taps and not (tap.where.is_server and tap.interaction.is_guild_integration()):
            return  # Only a server that has added the commands is worth telling that it has left out the bot's user.
        if deaf == "not-in-thread" and await self._join_thread(tap):
            messages.unheard, messages.joined = False, True
            self._publisher.check_board(live)
        elif deaf:
            await tap.send_private(tap.words(deaf, link=invite_link(tap.interaction.application_id)))

    async def _join_thread(self, tap: Tap) -> bool:
        thread, channels = tap.interaction.channel, self._publisher.channels
        if not isinstance(thread, discord.Thread) or channels.holds.seconds_left:
            return False
        try:
            await channels.wait_for_turn()
            await channels.deliver(thread.join())
        except Undelivered:
            return False
        return True

    async def warn_if_shut_out(self, tap: Tap, live: LiveTable) -> None:
        """Tell whoever taps next that the table cannot be shown, and then try it again."""
        messages = self._publisher.messages_in(live.table.channel)
        # That the bot is not in the server or the thread was explained when the table was posted.
        if messages and messages.refused and (not messages.deaf or why_deaf(tap) == "shut-out"):
            messages.refused = False
            await tap.send_private(missing_permissions(tap) or tap.words("shut-out"))

    def _track_hand(self, tap: Tap, messages: TableMessages) -> TrackedHand:
        spectators = [tracked for user, tracked in messages.hands.items() if messages.live.table.seat_of(user) is None]
        if len(spectators) >= _MAX_SPECTATORS:
            messages.drop(spectators[0])
        tracked = messages.hands[tap.user] = TrackedHand(user=tap.user, language=tap.words.language)
        return tracked


def _note_hearing(tap: Tap, messages: TableMessages) -> str | None:
    """Every tap tells anew whether the bot hears the channel. Returns the reason if it does not."""
    reason = None if messages.joined else why_deaf(tap)
    messages.unheard = reason is not None
    return reason
