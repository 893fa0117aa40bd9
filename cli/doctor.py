"""`maumau doctor`: check what the bot needs. It changes nothing and opens no gateway, so a running bot is safe."""

import argparse
import asyncio
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Literal, NamedTuple

import aiohttp
import discord

from cli.settings import add_config_argument
from cogs.core.permissions import invite_link
from config import ConfigError, Discord, load
from storage.admin.checkup import examine
from storage.db.database import StorageError

_PATIENCE_SECONDS = 20
_BOT_PAGE = "the Bot page of the developer portal"
_SERVERS_PER_SHARD = 2500  # Discord's limit.


class _Finding(NamedTuple):
    verdict: Literal["ok", "warn", "FAIL", "skip"]
    subject: str
    text: str


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_config_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    return asyncio.run(_report(arguments.config))


async def _report(config: Path | None) -> int:
    failed = False
    async for verdict, subject, text in _findings(config):
        print(f"{verdict:<4}  {subject:<8}  {text}", flush=True)
        failed |= verdict == "FAIL"
    return int(failed)


async def _findings(config: Path | None) -> AsyncIterator[_Finding]:
    try:
        settings = load(config)
    except ConfigError as error:
        yield _Finding("FAIL", "config", str(error))
        for subject in ("database", "token", "intents"):
            yield _Finding("skip", subject, "needs the config")
        return
    yield _Finding("ok", "config", "every key is known, and every value fits")
    try:
        yield _Finding("ok", "database", await examine(settings.storage.url))
    except StorageError as error:
        yield _Finding("FAIL", "database", str(error))
    for finding in await _ask_discord(settings.discord):
        yield finding


async def _ask_discord(settings: Discord) -> list[_Finding]:
    if settings.token is None:
        return _no_login(f"none is set; copy it from {_BOT_PAGE}, and set DISCORD_TOKEN")
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS), discord.Client(intents=discord.Intents.none()) as client:
            await client.login(settings.token.get_secret_value())
            assert client.application is not None
            return [
                _Finding("ok", "token", f"belongs to {client.user}"),
                _intents(settings, client.application),
                _gateway(settings, client.application),
                _Finding("ok", "invite", invite_link(client.application.id)),
            ]
    except discord.LoginFailure:
        return _no_login(f"Discord refused it; reset it on {_BOT_PAGE}")
    except (aiohttp.ClientError, OSError, discord.HTTPException) as error:
        return _no_login(f"cannot reach Discord to check it ({type(error).__name__})")


def _no_login(why: str) -> list[_Finding]:
    return [_Finding("FAIL", "token", why), _Finding("skip", "intents", "needs the token")]


def _intents(settings: Discord, application: discord.AppInfo) -> _Finding:
    if settings.message_content == "off":
        return _Finding("ok", "intents", "none is needed, since discord.message_content is off")
    if application.flags.gateway_message_content or application.flags.gateway_message_content_limited:
        return _Finding("ok", "intents", "Message Content is granted, so what players write in the channel counts")
    fix = f"switch on Message Content on {_BOT_PAGE}"
    if settings.message_content == "on":
        return _Finding("FAIL", "intents", f'{fix}, or set discord.message_content = "auto"')
    return _Finding("warn", "intents", f"players can speak only through buttons; for Mao, {fix}")


def _gateway(settings: Discord, application: discord.AppInfo) -> _Finding:
    if application.interactions_endpoint_url:
        return _Finding("FAIL", "gateway", "taps go elsewhere; clear Interactions Endpoint URL in the developer portal")
    servers, shards = application.approximate_guild_count, settings.shard_count or 1
    load = f"servers: {servers:,}; shards: {shards}"
    if servers > 0.8 * _SERVERS_PER_SHARD * shards:
        fix = f"a shard takes at most {_SERVERS_PER_SHARD:,}, so raise discord.shard_count"
        return _Finding("FAIL" if servers > _SERVERS_PER_SHARD * shards else "warn", "gateway", f"{load}; {fix}")
    return _Finding("ok", "gateway", load)
