"""Deleting data: a person's when they ask, a venue's once the bot has left it, and old records.

A private chat never has the bot's user, and a server may lack it. So the bot has left only once nobody uses it there.
"""

import asyncio
import time

import discord
from discord.ext import commands

from cogs.core.base import Cog, action, command
from cogs.core.services import Services
from cogs.delivery.tap import Tap
from cogs.table.forgetting import forget_at_table
from cogs.ui.components import screen
from cogs.ui.confirm import dismiss, question
from cogs.ui.ids import component_id
from storage import forgetting, retention
from storage.tables import Tables

_FIRST_SWEEP_SECONDS = 300  # By then startup is over, and the bot knows which servers it is in.
_SWEEP_SECONDS = 6 * 3600


class Privacy(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._sweeping = False
        self._used: set[int] = set()  # The venues without the bot's user that have been used since the last sweep.
        services.router.watchers.append(self._note_use)

    @action("forget-ask")
    @command("forget")
    async def ask(self, tap: Tap) -> None:
        words = tap.words
        await tap.send_private(
            question(words("forget-question"), words("button-forget"), component_id(0, "forget"), dismiss(words))
        )

    @action("forget")
    async def forget(self, tap: Tap) -> None:
        services = self.services
        # Tables on other shards belong to another process, which notices the change when it next saves them.
        elsewhere = Tables(services.db)
        public = {sentence for rules in services.settings.presets.values() for sentence in rules.sentences}
        await forgetting.forget(
            services.db,
            lambda venue: services.tables if services.owns(venue) else elsewhere,
            tap.user,
            public,
            forget_at_table,
        )
        services.bot.dispatch("forgotten")
        await tap.update(screen(tap.words("forgotten")))

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self._sweeping:
            self._sweeping = True
            self._sweep_in(_FIRST_SWEEP_SECONDS)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._used.discard(guild.id)
        await retention.note_departures(self.services.db, [guild.id], [], int(time.time()))

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await retention.note_departures(self.services.db, [], [guild.id], int(time.time()))

    def _note_use(self, tap: Tap) -> None:
        services = self.services
        if tap.venue not in self._used and services.bot.get_guild(tap.venue) is None:
            self._used.add(tap.venue)
            services.background.start(retention.note_departures(services.db, [], [tap.venue], int(time.time())))

    def _sweep_in(self, seconds: float) -> None:
        asyncio.get_running_loop().call_later(seconds, lambda: self.services.background.start(self.sweep()))

    async def sweep(self) -> None:
        """Delete expired data, and note the servers that removed the bot while it was offline."""
        services, now = self.services, int(time.time())
        self._sweep_in(_SWEEP_SECONDS)
        stored = {venue for venue in await retention.stored_venues(services.db) if services.owns(venue)}
        present, self._used = {guild.id for guild in services.bot.guilds} | self._used, set()
        await retention.note_departures(services.db, stored - present, present, now)
        if services.leads:
            await retention.prune(services.db, services.settings.storage.keep_days, now)
            await services.db.erase_deleted()
