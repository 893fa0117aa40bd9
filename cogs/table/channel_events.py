"""What happens to a table's channel and board from outside: deletions, and a locked thread."""

from collections.abc import Container
from contextlib import suppress

import discord
from discord.ext import commands

from cogs.core.base import Cog
from engine.base.events import Refused
from engine.table.hosting import Abandon, Rest
from storage.db.database import StorageError


class ChannelEvents(Cog):
    @commands.Cog.listener()
    async def on_raw_message_delete(self, deleted: discord.RawMessageDeleteEvent) -> None:
        self._repost_if_among(deleted.channel_id, {deleted.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, deleted: discord.RawBulkMessageDeleteEvent) -> None:
        self._repost_if_among(deleted.channel_id, deleted.message_ids)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._abandon(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        await self._abandon(deleted.thread_id)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, updated: discord.RawThreadUpdateEvent) -> None:
        """Nobody can tap in a locked thread, so its table rests before a running clock can fine anyone."""
        messages = self.services.publisher.messages_in(updated.thread_id)
        if messages and messages.live.table.running and updated.data["thread_metadata"].get("locked"):
            with suppress(Refused, StorageError):
                await self.services.tables.apply(messages.live, Rest())

    def _repost_if_among(self, channel: int, deleted: Container[int | None]) -> None:
        messages = self.services.publisher.messages_in(channel)
        if messages and messages.live.message in deleted:
            messages.live.message = messages.board.token = None
            self.services.publisher.repost(messages.live)

    async def _abandon(self, channel: int) -> None:
        with suppress(Refused, StorageError):  # Then the table rests, and is pruned in time.
            if live := await self.services.tables.in_channel(channel):
                self.services.publisher.messages(live).refused = True
                await self.services.tables.apply(live, Abandon())
