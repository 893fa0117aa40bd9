"""The bot: config, storage and cogs wired together. `python bot.py` runs it."""

import logging
import sys
from collections.abc import Callable
from typing import Any

import discord
from discord.ext import commands

from cogs.art import Art
from cogs.background import log_failure
from cogs.chat import ChannelChat
from cogs.computers import Computers
from cogs.evening import MaoEvening
from cogs.hands import Hands
from cogs.hosting import Hosting
from cogs.house import House
from cogs.lobby import Lobby
from cogs.mao import Mao
from cogs.mao_computers import MaoComputers
from cogs.permissions import invite_link
from cogs.pings import Pings
from cogs.play import Play
from cogs.timer import Timer
from cogs.translator import Translator
from cogs.ui.words import load_locales
from cogs.waking import Waking
from config import Settings
from storage.database import connect
from storage.tables import Tables, secret_seed

_log = logging.getLogger("maumau")

COGS = (
    Art,
    ChannelChat,
    Computers,
    Hands,
    Hosting,
    Lobby,
    Mao,
    MaoComputers,
    MaoEvening,
    Pings,
    Play,
    Timer,
    Waking,
)


class MauMauBot(commands.Bot):
    house: House  # From the login on.

    def __init__(self, settings: Settings, *, reads_chat: bool, seeds: Callable[[], int] = secret_seed) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True, message_content=reads_chat),
            allowed_mentions=discord.AllowedMentions.none(),
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
            **self._sharding(settings),
        )
        self._settings, self._reads_chat, self._seeds = settings, reads_chat, seeds

    async def setup_hook(self) -> None:
        load_locales()
        db = await connect(self._settings.storage.url)
        self.house = House(self, self._settings, db, Tables(db, self._seeds), self._reads_chat)
        for cog in COGS:
            await self.add_cog(cog(self.house))
        if self._settings.monitor.enabled:
            from cogs.monitor import Monitor  # It brings a web server along.

            await self.add_cog(Monitor(self.house))
        self.tree.add_command(self.house.commands)
        await self.tree.set_translator(Translator())
        if self.house.leads:
            await self.tree.sync()

    async def on_ready(self) -> None:
        _log.info("Ready as %s, in %d servers.", self.user, len(self.guilds))
        if not self.guilds and self.application_id:
            _log.warning("Invite the bot to a server: %s", invite_link(self.application_id))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self.house.router.route(interaction)

    async def on_message(self, message: discord.Message) -> None:
        """There are no prefix commands to look for."""

    async def on_error(self, event: str, /, *args: object, **kwargs: object) -> None:
        if error := sys.exception():
            log_failure(event, error)

    async def close(self) -> None:
        house = getattr(self, "house", None)
        if house and not house.background.closed:
            await house.background.close(patience=2)
            house.workers.close()  # Only now: a job that loses its worker is logged as a failure.
            await super().close()
            await house.db.close()
        else:
            await super().close()

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        super().dispatch(event, *args, **kwargs)
        if event in ("ready", "resumed", "disconnect") and not isinstance(self, discord.AutoShardedClient):
            super().dispatch(f"shard_{event}", 0)  # So the cogs need not know whether there is more than one.

    @staticmethod
    def _sharding(settings: Settings) -> dict[str, Any]:
        return {}


class _ShardedBot(MauMauBot, commands.AutoShardedBot):
    @staticmethod
    def _sharding(settings: Settings) -> dict[str, Any]:
        return {"shard_count": settings.discord.shard_count, "shard_ids": settings.discord.shard_ids}


def new_bot(settings: Settings, *, reads_chat: bool, seeds: Callable[[], int] = secret_seed) -> MauMauBot:
    kind = _ShardedBot if settings.discord.shard_count else MauMauBot
    return kind(settings, reads_chat=reads_chat, seeds=seeds)


if __name__ == "__main__":
    from cli import main

    sys.exit(main())
