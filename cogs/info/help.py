"""The help, and what the bot stores."""

import discord
from cachetools import TTLCache
from discord.ext import commands

from cogs.core.base import Cog, action, command
from cogs.core.services import Services
from cogs.delivery.tap import Tap
from cogs.info.screens import help
from cogs.ui.components import Screen
from cogs.ui.i18n import Words
from storage import preferences

_GREETING_SECONDS = 3600
_MOST_GREETED = 10_000


class Help(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._greeted: TTLCache[int, bool] = TTLCache(_MOST_GREETED, _GREETING_SECONDS)  # By channel.

    @action("help")
    @command("help")
    async def overview(self, tap: Tap) -> None:
        await tap.update(self._overview(tap))

    @action("help-open")
    async def open(self, tap: Tap) -> None:
        await tap.send_private(self._overview(tap))

    @action("privacy")
    async def privacy(self, tap: Tap) -> None:
        await tap.update(help.privacy(tap.words))

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        """Someone who writes to the bot outside a game is told how to start one."""
        services, channel, author = self.services, message.channel.id, message.author
        if not isinstance(message.channel, discord.DMChannel) or author.bot:
            return
        if author.id in services.settings.blocked.users or channel in self._greeted:
            return
        self._greeted[channel] = True
        if await services.tables.in_channel(channel) is None:
            words = Words(await preferences.language_of(services.db, channel) or "en")
            await services.publisher.channels.wait_for_turn()
            await services.publisher.channels.post(channel, help.overview(words, services.settings.operator.contact))

    def _overview(self, tap: Tap) -> Screen:
        return help.overview(tap.words, self.services.settings.operator.contact, buttons=tap.where.by_taps)
