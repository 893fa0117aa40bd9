"""The rules that a new table starts with."""

import asyncio

import discord
from discord import app_commands

from cogs.core.base import House
from cogs.core.catalog import Shelf
from cogs.ui.kit.components import MAX_OPTIONS
from cogs.ui.kit.i18n import Words, language_of
from cogs.ui.settings.presets import Preset
from engine.settings.presets import BUILT_IN, Game, Rules
from engine.settings.text import fold
from engine.table.state import Suits
from storage import preferences as habits
from storage import presets
from storage.db.database import Database, StorageError

_PATIENCE_SECONDS = 1  # Suggestions cannot be deferred.


async def opening_rules(
    db: Database, shelf: Shelf, channel: int, game: Game | None = None, named: Preset | None = None
) -> tuple[Rules, Suits]:
    """The named preset; else the newer of the channel's last rules and the server's default; else the game's own."""
    lead = named or shelf.default
    game = game or (lead.game if lead else "maumau")
    last = await habits.last_game(db, channel, game)
    if lead and lead.game == game and (named or last is None or last.before_default):
        rules = lead.rules
    else:
        rules = last.rules if last else BUILT_IN["standard" if game == "maumau" else "mao"]
    return rules, last.suits if last else "french"


async def suggest_presets(house: House, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            own = await presets.of_server(house.db, interaction.guild_id or 0)
    except (StorageError, TimeoutError):
        own = {}
    words, spelling = Words(language_of(interaction.locale.value)), fold(typed)
    fitting = [
        preset
        for preset in Shelf.holding(house, own).offered(interaction.namespace.game)
        if spelling in fold(preset.name) or spelling in fold(preset.suggestion(words))
    ]
    fitting.sort(key=lambda preset: not fold(preset.label(words)).startswith(spelling))
    return [app_commands.Choice(name=preset.suggestion(words), value=preset.name) for preset in fitting[:MAX_OPTIONS]]
