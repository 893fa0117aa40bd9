"""Makes a message or a thread exactly once, however often it is asked for and wherever the bot is killed.

A try is noted in the database before Discord is asked, and its result afterwards. A note without a result means that
Discord may have made the thing, so the next try first looks for it: for a message among those that followed in the
channel, and for a thread among the server's. A message also has a nonce, which covers a request that is still on its
way, and a channel whose history the bot may not read.
"""

import time
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from functools import partial
from hashlib import blake2b
from typing import Literal

import discord

from cogs.delivery.background import log_failure
from cogs.delivery.discord_api import Channels, Notice, Undelivered, tame_if_rejected
from cogs.ui.components import Screen
from cogs.ui.i18n import Words
from cogs.ui.ids import is_marked, marked
from cogs.ui.style import Style
from engine.base.events import Language
from storage import posts
from storage.db.database import Conflict, Database

Draw = Callable[[Style], Screen | Notice]

_SKEW_SECONDS = 60  # Our clock may be so far ahead of Discord's.
_MESSAGES_SEARCHED = 300
_THREAD_SECONDS = 10  # Threads have no nonce, so a request for one is given this long to arrive.
_LEAST_STAMP = 1000  # Discord numbers the other components from 1.


class Once:
    def __init__(self, client: discord.Client, db: Database, channels: Channels) -> None:
        self._client, self._db, self._channels = client, db, channels

    async def post(self, venue: int, name: str, channel: int, language: Language, draw: Draw) -> int:
        """Returns the message's id. A Notice needs a button, since that carries the mark by which it is found."""
        digest = blake2b(f"{self._client.application_id} {venue} {name}".encode(), digest_size=12)
        stamp = _LEAST_STAMP + int.from_bytes(digest.digest()[:3])

        async def send(style: Style) -> int:
            if style.tame:  # It is a second request.
                await self._channels.wait_for_turn()
            return await self._channels.post(channel, _stamped(draw(style), stamp), digest.hexdigest())

        make = partial(tame_if_rejected, send, Style(Words(language)))
        return await self._once(venue, name, make, lambda since: self._find_message(channel, stamp, since))

    async def post_unless_refused(self, venue: int, name: str, channel: int, language: Language, draw: Draw) -> bool:
        """Returns whether it is posted. A refusal is logged, and only an outage is raised."""
        try:
            await self.post(venue, name, channel, language, draw)
        except Undelivered as error:
            if error.why == "outage":
                raise
            log_failure(f"posting {name}", error)
            return False
        return True

    async def thread(self, venue: int, name: str, channel: int, title: str, minutes: Literal[1440, 10080]) -> int:
        """Returns the id of a public thread, which Discord archives after so many `minutes` without a message."""

        async def make() -> int:
            parent = await self._text_channel(channel)
            kind = discord.ChannelType.news_thread if parent.is_news() else discord.ChannelType.public_thread
            request = parent.create_thread(name=title, type=kind, auto_archive_duration=minutes)
            return (await self._channels.deliver(request)).id

        return await self._once(venue, name, make, lambda since: self._find_thread(channel, title, since))

    async def _once(
        self, venue: int, name: str, make: Callable[[], Awaitable[int]], find: Callable[[int], Awaitable[int | None]]
    ) -> int:
        last = await posts.find(self._db, venue, name)
        if last and last.made:
            return last.made
        if not (made := last and await find(last.begun_at)):
            await self._channels.wait_for_turn()
            try:
                await posts.begin(self._db, venue, name, last, int(time.time()))
            except Conflict:
                raise Undelivered("outage", "another process is posting the same") from None
            made = await make()
        await posts.finish(self._db, venue, name, made)
        return made

    async def _find_message(self, channel: int, stamp: int, since: int) -> int | None:
        async def search() -> int | None:
            later = self._client.get_partial_messageable(channel).history(
                limit=_MESSAGES_SEARCHED, after=_before(since)
            )
            async for message in later:
                if message.author == self._client.user and _has_stamp(message, stamp):
                    return message.id
            return None

        await self._channels.wait_for_turn()
        try:
            return await self._channels.deliver(search())
        except Undelivered as error:
            if error.why != "no-access":
                raise
        return None

    async def _find_thread(self, channel: int, title: str, since: int) -> int | None:
        left, own = since + _THREAD_SECONDS - time.time(), self._client.user
        parent = await self._text_channel(channel)
        await self._channels.wait_for_turn()
        for thread in await self._channels.deliver(parent.guild.active_threads()):
            is_new = discord.utils.snowflake_time(thread.id) > _before(since)
            if own and is_new and (thread.parent_id, thread.owner_id, thread.name) == (channel, own.id, title):
                return thread.id
        if left > 0:
            raise Undelivered("outage", "a thread may be on its way", min(left, _THREAD_SECONDS))
        return None

    async def _text_channel(self, channel: int) -> discord.TextChannel:
        found = self._client.get_channel(channel) or await self._channels.deliver(self._client.fetch_channel(channel))
        if not isinstance(found, discord.TextChannel):
            raise Undelivered("channel-gone", "it takes no threads")
        return found


def _before(moment: int) -> datetime:
    return datetime.fromtimestamp(moment - _SKEW_SECONDS, UTC)


def _stamped(shown: Screen | Notice, stamp: int) -> Screen | Notice:
    if isinstance(shown, Screen):
        return shown._replace(stamp=stamp)
    first, *others = shown.buttons
    return shown._replace(buttons=(first._replace(id=marked(first.id, stamp)), *others))


def _has_stamp(message: discord.Message, stamp: int) -> bool:
    first = next(iter(message.components), None)
    if isinstance(first, discord.ActionRow):
        return is_marked(first.children[0].custom_id or "", stamp)
    return getattr(first, "id", None) == stamp
