"""Commands as Discord's menus show them in each language."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from cogs.ui.i18n import Words, language_of


def member_menu_name(words: Words, game: str) -> str:
    return words("member-menu-play", game=words(f"game-{game}"))


class Translator(app_commands.Translator):
    """The names of slash commands stay as they are, so that a command can be quoted across languages."""

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        language = language_of(locale.value)
        if language == "en":
            return None
        if isinstance(context.data, app_commands.ContextMenu):
            return member_menu_name(Words(language), context.data.extras["game"])
        if context.location is Location.group_description or context.location is Location.command_description:
            return Words(language)(f"command-{context.data.name}")
        if context.location is Location.parameter_description:
            return Words(language)(f"command-{context.data.command.name}-{context.data.name}")
        return None
