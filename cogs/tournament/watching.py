"""Keeps a director for each of this process's tournaments, and wakes it when something has happened."""

import asyncio
import time
from collections.abc import Container
from functools import partial

import discord
from discord.ext import commands

from cogs.core.base import Cog
from cogs.core.recurring import Recurring
from cogs.core.services import Services
from cogs.tournament.director import Director
from storage import tournaments
from storage.tables import LiveTable

CHANGED = "tournament_changed"  # Dispatch this event with a tournament's venue and id after saving a change to it.


class Watching(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._directors: dict[tuple[int, int], Director] = {}  # By venue and id.
        self._connected_at: dict[int, float] = {}  # For each shard that is connected, by the event loop's clock.
        self._wake_all = Recurring(services.background, "waking the tournaments", self._wake_stored).run
        services.tables.watchers.append(self._follow_table)

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def on_connect_again(self, shard: int) -> None:
        self._connected_at[shard] = asyncio.get_running_loop().time()
        self._wake_all()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._connected_at.pop(shard, None)

    @commands.Cog.listener()
    async def on_forgotten(self) -> None:
        self._wake_all()

    @commands.Cog.listener(f"on_{CHANGED}")
    async def on_change(self, venue: int, id: int) -> None:
        self._director(venue, id).look()

    @commands.Cog.listener()
    async def on_raw_message_delete(self, deleted: discord.RawMessageDeleteEvent) -> None:
        self._repost_if_among({deleted.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, deleted: discord.RawBulkMessageDeleteEvent) -> None:
        self._repost_if_among(deleted.message_ids)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        for director in self._in(channel.guild.id):
            director.check_board()

    async def _wake_stored(self) -> None:
        for id, venue in await tournaments.stored(self.services.db):
            if self.services.posts_in(venue):
                self._director(venue, id).look()

    def _director(self, venue: int, id: int) -> Director:
        if (venue, id) not in self._directors:
            on_end = partial(self._directors.pop, (venue, id), None)
            self._directors[venue, id] = Director(self.services, id, partial(self._up_since, venue), on_end)
        return self._directors[venue, id]

    def _up_since(self, venue: int) -> float | None:
        at = self._connected_at.get(self.services.shards.of(venue))
        return None if at is None else time.time() - (asyncio.get_running_loop().time() - at)

    def _in(self, venue: int) -> list[Director]:
        return [director for (own, _), director in self._directors.items() if own == venue]

    def _follow_table(self, live: LiveTable) -> None:
        table = live.table
        if table.closed_seats and not table.running:
            for director in self._in(table.venue):
                director.look()

    def _repost_if_among(self, deleted: Container[int]) -> None:
        for director in self._directors.values():
            if director.board.message in deleted:
                director.check_board()
