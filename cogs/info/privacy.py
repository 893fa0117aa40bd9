"""Forgetting: a person when they ask, a server that the bot has left, and old records."""

import asyncio
import time
from contextlib import suppress

import discord
from discord.ext import commands

from cogs.core.base import Cog, House, action, command
from cogs.core.tap import Tap
from cogs.ui.kit.components import Button, Style, row, screen
from cogs.ui.kit.ids import component_id
from engine.protocol import Refused
from engine.table.forgetting import Forget
from storage import forgetting
from storage.db.database import Unusable
from storage.tables import Tables

_FIRST_SWEEP_SECONDS = 300  # By then the servers are known, and the start is over.
_SWEEP_SECONDS = 6 * 3600


class Privacy(Cog):
    def __init__(self, house: House) -> None:
        super().__init__(house)
        self._sweeping = False

    @command("forget")
    async def ask(self, tap: Tap) -> None:
        confirm = Button(tap.words("button-forget"), component_id(0, "forget"), Style.RED)
        await tap.whisper(screen(tap.words("forget-question"), row(confirm)))

    @action("forget")
    async def forget(self, tap: Tap) -> None:
        house = self.house
        # Another process shows and times the tables of other shards. It finds the change with its next save.
        elsewhere = Tables(house.db)
        for table_id, guild in await forgetting.tables_naming(house.db, tap.user):
            tables = house.tables if house.owns(guild) else elsewhere
            with suppress(Refused, Unusable):  # It has just closed, or nothing can be read from it.
                if live := await tables.get(table_id):
                    await tables.apply(live, Forget(tap.user))
        await forgetting.forget_person(house.db, tap.user)
        await tap.update(screen(tap.words("forgotten")))

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self._sweeping:
            self._sweeping = True
            self._sweep_in(_FIRST_SWEEP_SECONDS)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await forgetting.note_departures(self.house.db, [guild.id], [], int(time.time()))

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await forgetting.note_departures(self.house.db, [], [guild.id], int(time.time()))

    def _sweep_in(self, seconds: float) -> None:
        asyncio.get_running_loop().call_later(seconds, lambda: self.house.background.start(self.sweep()))

    async def sweep(self) -> None:
        """It also notices removals that came while the bot was off."""
        house, now = self.house, int(time.time())
        self._sweep_in(_SWEEP_SECONDS)
        stored = {guild for guild in await forgetting.stored_guilds(house.db) if house.owns(guild)}
        joined = {guild.id for guild in house.bot.guilds}
        await forgetting.note_departures(house.db, stored - joined, joined, now)
        if house.leads:
            await forgetting.prune(house.db, house.settings.storage.keep_days, now)
