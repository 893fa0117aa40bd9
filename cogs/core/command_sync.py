"""Tells Discord the bot's commands, when they have changed."""

import asyncio
import hashlib
import json

import discord
from discord import app_commands

from cogs.core.background import log_failure
from cogs.core.base import House
from cogs.core.tap import Tap
from cogs.delivery.discord_api import Undelivered, deliver
from storage import identify_log as starts
from storage.db.database import StorageError

_RETRY_SECONDS = (10, 60, 600, 3600)  # Then the next start tries again.


async def sync_commands(house: House, failures: int = 0) -> None:
    """Tables do not need it, and Discord keeps the commands that it had, so a failure stops nothing."""
    try:
        await _sync_if_changed(house)
    except (Undelivered, StorageError) as error:
        log_failure("syncing the commands", error)
        if failures < len(_RETRY_SECONDS):
            asyncio.get_running_loop().call_later(
                _RETRY_SECONDS[failures], lambda: house.background.start(sync_commands(house, failures + 1))
            )


async def _sync_if_changed(house: House) -> None:
    tree, application = house.bot.tree, house.bot.application_id
    assert tree.translator and application
    payload = [await command.get_translated_payload(tree, tree.translator) for command in tree.get_commands()]
    digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
    if digest == await starts.synced_digest(house.db, application):
        # Another program with the same token may have removed them since.
        listed = {command.name for command in await deliver(tree.fetch_commands())}
        if listed == {command["name"] for command in payload}:
            return
    await deliver(tree.sync())
    await starts.note_sync(house.db, application, digest)


async def answer_unknown(house: House, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
    """For a command that reached no handler. Until a sync succeeds, Discord offers those of another release."""

    async def fail(tap: Tap) -> None:
        raise error

    await house.router.serve(Tap(interaction), fail)
