"""What all cogs share: storage, workers, the router and the publisher."""

from collections.abc import Awaitable, Callable
from typing import Any

from discord import app_commands
from discord.ext import commands

from cogs.core.rate_limit import RateLimiter
from cogs.core.router import Router
from cogs.core.shards import Shards
from cogs.core.workers import Workers
from cogs.delivery.background import Background
from cogs.delivery.discord_api import Channels
from cogs.delivery.holds import Holds
from cogs.delivery.once import Once
from cogs.delivery.publisher import Publisher, Screens
from cogs.delivery.responder import Responder
from cogs.delivery.tap import Tap
from cogs.ui.i18n import Words
from config import Settings
from engine.base.events import Wait
from engine.table.state import Table
from storage.db.database import Database
from storage.tables import LiveTable, Tables

Job = Callable[[LiveTable, Wait[Any]], Awaitable[None]]

_REQUESTS_PER_SECOND = 40  # Of Discord's 50, leaving room for commands, emojis and threads.
_ENGLISH = Words("en")


class Services:
    def __init__(
        self,
        bot: commands.Bot,
        settings: Settings,
        db: Database,
        tables: Tables,
        screens: Screens,
        reads_chat: bool,
        holds: Holds | None = None,
    ) -> None:
        self.bot, self.settings, self.db, self.tables, self._has_content_intent = bot, settings, db, tables, reads_chat
        self.shards = Shards(settings.discord)
        self.background = Background()
        self.workers = Workers(settings.play.workers)
        tables.watchers.append(self.workers.follow)
        self.taps = RateLimiter(settings.limits.taps_per_second)
        self.speech = RateLimiter(settings.limits.words_per_second)
        self.router = Router(self.background, self.taps, settings)
        channels = Channels(bot, _REQUESTS_PER_SECOND * self.shards.share, holds)
        self.publisher = Publisher(tables, channels, self.background, screens, self.reads_chat)
        self.responder = Responder(self.publisher)
        self.once = Once(bot, db, channels)
        self.jobs: dict[type, Job] = {}  # By type, the handlers of waits that end in a job instead of a move.
        self.commands = app_commands.Group(name="maumau", description=_ENGLISH("command-maumau"))

    @property
    def leads(self) -> bool:
        """Whether this is the one process that does what concerns all: syncing commands, uploading emojis, pruning."""
        return 0 in self.shards.own

    async def table_here(self, tap: Tap) -> LiveTable | None:
        """The table that a command is about: one in this server that only the person can see, or else the channel's."""
        own = await self.tables.private_for(tap.venue, tap.user) if tap.where.by_taps else None
        return own or await self.tables.in_channel(tap.channel)

    def reads_chat(self, table: Table) -> bool:
        """Whether the bot may read the words of messages that it hears at the table. Its own DM needs no intent."""
        return self._has_content_intent or (table.venue < 0 and self.settings.discord.message_content != "off")

    def owns(self, venue: int) -> bool:
        """Whether this process hosts that venue's tables. It must leave all others alone."""
        return self.shards.of(venue) in self.shards.own

    def posts_in(self, venue: int) -> bool:
        """Whether it is for this process to post there unasked."""
        return self.owns(venue) and venue not in self.settings.blocked.servers
