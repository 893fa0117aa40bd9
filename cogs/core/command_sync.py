"""Tells Discord the bot's commands, when they have changed."""

import asyncio
import hashlib
import json

import discord
from discord import app_commands

from cogs.core.services import Services
from cogs.delivery.background import log_failure
from cogs.delivery.discord_api import Undelivered, deliver
from cogs.delivery.tap import Tap
from storage import identify_log
from storage.db.database import StorageError

_RETRY_SECONDS = (10, 60, 600, 3600)  # After the last of these, only a restart tries again.


def offer_commands(services: Services) -> None:
    """Offer the commands in the kinds of install that the application allows. Call this before the first sync."""
    application, tree = services.bot.application, services.bot.tree
    assert application
    for_users = application.user_integration_config is not None
    for_servers = application.guild_integration_config is not None or not for_users
    tree.add_command(services.commands)
    for command in tree.get_commands():
        in_own_dm = command is services.commands  # Nobody can be invited there from a member's menu.
        command.allowed_installs = app_commands.AppInstallationType(guild=for_servers, user=for_users)
        command.allowed_contexts = app_commands.AppCommandContext(
            guild=True, dm_channel=in_own_dm, private_channel=for_users
        )


async def sync_commands(services: Services, failures: int = 0) -> None:
    """A failure does not stop the bot: Discord keeps the commands that it had, and tables need none."""
    try:
        await _sync_if_changed(services)
    except (Undelivered, StorageError) as error:
        log_failure("syncing the commands", error)
        if isinstance(error, Undelivered) and error.wait:
            _sync_in(error.wait, services, failures)
        elif failures < len(_RETRY_SECONDS):
            _sync_in(_RETRY_SECONDS[failures], services, failures + 1)


def _sync_in(seconds: float, services: Services, failures: int) -> None:
    asyncio.get_running_loop().call_later(seconds, lambda: services.background.start(sync_commands(services, failures)))


async def _sync_if_changed(services: Services) -> None:
    tree, application = services.bot.tree, services.bot.application_id
    assert tree.translator and application
    payload = [await command.get_translated_payload(tree, tree.translator) for command in tree.get_commands()]
    digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
    if digest == await identify_log.synced_digest(services.db, application):
        # Another program with the same token may have removed them since.
        listed = {command.name for command in await deliver(tree.fetch_commands())}
        if listed == {command["name"] for command in payload}:
            return
    await deliver(tree.sync())
    await identify_log.note_sync(services.db, application, digest)


async def answer_unknown(
    services: Services, interaction: discord.Interaction, error: app_commands.AppCommandError
) -> None:
    """Answer a command that has no handler. Until a sync succeeds, Discord offers those of another release."""

    async def fail(tap: Tap) -> None:
        raise error

    await services.router.serve(Tap(interaction), fail)
