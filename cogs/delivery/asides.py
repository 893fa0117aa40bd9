"""A table's public messages other than its board: pings, invitations and charts. It also deletes what is outdated."""

import asyncio
from collections.abc import Callable

from cogs.delivery import discord_api
from cogs.delivery.background import Background, log_failure
from cogs.delivery.discord_api import Channels, Notice, Token, Undelivered
from cogs.delivery.messages import TableMessages
from cogs.delivery.recovery import rest
from cogs.ui.components import Screen
from storage.tables import Tables


class Asides:
    def __init__(
        self, tables: Tables, channels: Channels, background: Background, on_post: Callable[[TableMessages], None]
    ) -> None:
        self._tables, self._channels, self._background, self._on_post = tables, channels, background, on_post

    async def post(self, messages: TableMessages, shown: Screen | Notice, *, stays: bool = False) -> Token | int | None:
        """Post below the board. Unless it `stays`, it takes the place of the last ping or chart. None if it fails."""
        sent: Token | int | None
        if messages.live.table.by_taps:
            sent = await _follow_up(messages, shown)
        else:
            sent = await self._post_in_channel(messages, shown, stays)
        if sent and not stays:
            self.replace(messages, sent)
            messages.ping = messages.live.aside if isinstance(shown, Notice) else None
            self._on_post(messages)
        return sent

    async def _post_in_channel(self, messages: TableMessages, shown: Screen | Notice, stays: bool) -> int | None:
        """It is tried once, or again after a wait that Discord orders. An outdated ping or chart is then dropped."""
        if messages.shut_out:
            return None
        version, wait = messages.live.table.version, self._channels.holds.seconds_left
        while True:
            await asyncio.sleep(wait)
            await self._channels.wait_for_turn()
            if wait and messages.live.table.version != version and not stays:
                return None
            try:
                return await self._channels.post(messages.live.table.channel, shown)
            except Undelivered as error:
                log_failure(f"posting at table {messages.live.table.id}", error)
                if error.why == "locked":
                    await rest(self._tables, messages.live)
                if not (wait := error.wait):
                    return None

    def replace(self, messages: TableMessages, new: Token | int | None) -> None:
        """Remove the ping or chart below the board, and remember the message that follows it, if any."""
        self.remove(messages, messages.aside_token or messages.live.aside)
        messages.aside_token, messages.live.aside = (new, new.message) if isinstance(new, Token) else (None, new)
        self._background.start(self._tables.save_aside(messages.live))

    def remove(self, messages: TableMessages, message: Token | int | None) -> None:
        if message is not None:
            self._background.start(self._remove(messages, message))

    async def _remove(self, messages: TableMessages, message: Token | int) -> None:
        try:
            if isinstance(message, Token) and message.alive:
                await discord_api.delete(message)
            elif not messages.shut_out and (id := message.message if isinstance(message, Token) else message):
                await self._channels.wait_for_turn()
                await self._channels.delete(messages.live.table.channel, id)
        except Undelivered as error:  # A message that cannot be deleted does no harm: its buttons still work.
            if error.wait:
                asyncio.get_running_loop().call_later(error.wait, self.remove, messages, message)


async def _follow_up(messages: TableMessages, shown: Screen | Notice) -> Token | None:
    """The board's token comes first, since a follow-up to a hand shows as a reply to a message that nobody sees."""
    for token in (messages.board.token, messages.newest_hand_token()):
        if token and messages.may_post_with(token):
            try:
                return await discord_api.follow_up(token, shown, private=False)
            except Undelivered as error:
                messages.note_failed_post(token, error)
                log_failure(f"posting at table {messages.live.table.id}", error)
    return None
