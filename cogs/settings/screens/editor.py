"""The first page of the editor for a table's rules: the presets, and the way to the game's own pages."""

from collections.abc import Sequence
from typing import Any

from cogs.settings.screens import summary
from cogs.settings.screens.pages import SettingsPages
from cogs.settings.screens.presets import Preset, preset_menus
from cogs.ui.components import ButtonColour, Screen, row, screen

MAX_TYPED = 4000  # Discord's limit for a text box.


def home(pages: SettingsPages[Any], presets: Sequence[Preset], note: str = "") -> Screen:
    table, rules, style = pages.table, pages.rules, pages.style
    current = next((preset for preset in presets if preset.rules == rules), None)
    options = [preset.option(style.words, preset is current) for preset in presets]
    return screen(
        summary.title(rules, style),
        summary.essentials(rules, style),
        note and f"⚠️ {note}",
        *preset_menus(style.words("ruleset-presets"), table, "rules-preset", options),
        *pages.links(),
        row(summary.close_button(style)._replace(colour=ButtonColour.BLUE), summary.export_button(table, style)),
        colour=pages.colour,
    )
