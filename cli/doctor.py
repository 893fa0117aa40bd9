"""`maumau doctor`: check what the bot needs. It opens no gateway, so a running bot is safe.

It changes nothing either, except that `--post` sends messages to a channel and deletes them again.
"""

import argparse
import asyncio
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Literal, NamedTuple

import aiohttp
import discord

from cli.doctor_post import post_samples
from cli.settings import add_config_argument
from cogs.delivery.permissions import INVITED_PERMISSIONS, invite_link, user_install_link
from config import ConfigError, Discord, Settings, load
from storage.admin.checkup import examine
from storage.db.database import StorageError

_PATIENCE_SECONDS = 20
_USER_INSTALL_HINT = "for play between friends in DMs, switch on User Install and restart the bot"
_BOT_PAGE = "the Bot page of the developer portal"
# Discord's limits.
_SERVERS_PER_SHARD = 2500
_UNVERIFIED_SERVERS = 100
_UNREVIEWED_USERS = 10_000
_NEAR = 0.75  # A review takes time, so the doctor warns at this share of a limit.


class _Finding(NamedTuple):
    verdict: Literal["ok", "warn", "FAIL", "skip"]
    subject: str
    text: str


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--post",
        type=_channel_id,
        metavar="CHANNEL_ID",
        help="also post one of each kind of screen in this channel, delete them, and report what Discord refused",
    )
    add_config_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    return asyncio.run(_report(arguments.config, arguments.post))


def _channel_id(text: str) -> int:
    if not (text.isascii() and text.isdigit() and 0 < int(text) < 2**63):
        raise argparse.ArgumentTypeError("give a channel's id: in Discord's developer mode, choose Copy Channel ID")
    return int(text)


async def _report(config: Path | None, channel: int | None) -> int:
    failed = False
    async for verdict, subject, text in _findings(config, channel):
        print(f"{verdict:<4}  {subject:<8}  {text}", flush=True)
        failed |= verdict == "FAIL"
    return int(failed)


async def _findings(config: Path | None, channel: int | None) -> AsyncIterator[_Finding]:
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
    async with discord.Client(
        intents=discord.Intents.none(), allowed_mentions=discord.AllowedMentions.none()
    ) as client:
        for finding in await _ask_discord(client, settings):
            yield finding
        if channel and client.application is None:
            yield _Finding("skip", "post", "needs the token")
        elif channel:
            async for accepted, text in post_samples(client, channel):
                yield _Finding("ok" if accepted else "FAIL", "post", text)


async def _ask_discord(client: discord.Client, settings: Settings) -> list[_Finding]:
    if settings.discord.token is None:
        return _no_login(f"none is set; copy it from {_BOT_PAGE}, and set DISCORD_TOKEN")
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            await client.login(settings.discord.token.get_secret_value())
        assert client.application is not None
        return [
            _Finding("ok", "token", f"belongs to {client.user}"),
            _intents(settings.discord, client.application),
            _gateway(settings.discord, client.application),
            _install(client.application),
            _policy(settings, client.application),
            await _growth(settings.discord, client),
            _Finding("ok", "invite", invite_link(client.application.id)),
            *_link_for_users(client.application),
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


def _install(application: discord.AppInfo) -> _Finding:
    """These settings decide what the button Add App on the bot's profile does. The invite link works regardless."""
    for_servers, page = application.guild_integration_config, "on the Installation page of the developer portal"
    if application.user_integration_config and not for_servers:
        return _Finding("FAIL", "install", f"no server can add the bot; switch on Guild Install {page}")
    fixes = []
    if link := (for_servers and for_servers.oauth2_install_params) or application.install_params:
        if "bot" not in link.scopes:
            fixes.append("add the scope bot to Guild Install")
        lacking = [name for name, needed in INVITED_PERMISSIONS if needed and not getattr(link.permissions, name)]
        if lacking and not link.permissions.administrator:
            names = (name.replace("read_messages", "view_channels").replace("_", " ").title() for name in lacking)
            fixes.append(f"add the permissions {', '.join(names)}")
    if fixes:
        return _Finding("warn", "install", f"{page}: {'; '.join(fixes)}")
    people = "people can install it too" if application.user_integration_config else _USER_INSTALL_HINT
    return _Finding("ok", "install", f"servers get the bot's user and its permissions; {people}")


def _link_for_users(application: discord.AppInfo) -> list[_Finding]:
    return (
        [_Finding("ok", "own-link", user_install_link(application.id))] if application.user_integration_config else []
    )


async def _growth(settings: Discord, client: discord.Client) -> _Finding:
    """Someone who is in several servers is counted in each, so the number of users is an upper bound."""
    assert client.application and client.user
    servers, flags, fixes = client.application.approximate_guild_count, client.application.flags, []
    if servers >= _NEAR * _UNVERIFIED_SERVERS and not client.user.public_flags.verified_bot:
        fixes.append(
            f"Discord lets only a verified application into {_UNVERIFIED_SERVERS} servers, so apply in the portal"
        )
    size = f"servers: {servers:,}"
    if (
        flags.gateway_message_content_limited
        and not flags.gateway_message_content
        and settings.message_content != "off"
    ):
        users = sum([server.approximate_member_count or 0 async for server in client.fetch_guilds(limit=None)])
        size += f"; users: at most {users:,}"
        if users >= _NEAR * _UNREVIEWED_USERS:
            fixes.append(
                f"above {_UNREVIEWED_USERS:,} users, apply for Message Content within 90 days, or Discord withdraws it"
            )
    if fixes:
        return _Finding("warn", "growth", "; ".join((size, *fixes)))
    limits = (
        f"{_UNVERIFIED_SERVERS} servers need verification, and {_UNREVIEWED_USERS:,} users a review of Message Content"
    )
    return _Finding("ok", "growth", f"{size}; {limits}")


def _policy(settings: Settings, application: discord.AppInfo) -> _Finding:
    fixes = [] if application.privacy_policy_url else ["enter a Privacy Policy URL in the developer portal"]
    fixes += [] if settings.operator.contact else ["set operator.contact"]
    if fixes:
        return _Finding("warn", "policy", f"Discord asks for a privacy policy and a contact: {'; '.join(fixes)}")
    return _Finding("ok", "policy", "a privacy policy is linked, and /maumau help names a contact")
