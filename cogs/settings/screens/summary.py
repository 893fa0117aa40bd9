"""The rules in force: their name, and a short summary."""

from cogs.settings.screens.pages import SettingsPages, pages_of
from cogs.ui.components import Button, ButtonColour, Colour, Screen, Upload, lines, row, screen, small
from cogs.ui.i18n import Words
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.games import part_of
from engine.settings.model import GameSettings
from engine.settings.presets import differences, nearest_cousin, to_toml


def at_table(
    table: int, rules: GameSettings, style: Style, *, seated: bool, may_change: bool, note: str = ""
) -> Screen:
    change = Button(style.words("ruleset-change"), component_id(table, "rules-home"), ButtonColour.BLUE)
    buttons = row(change if may_change else None, export_button(table, style) if seated else None, close_button(style))
    return screen(title(rules, style), summary(rules, style), note and f"**{note}**", buttons, colour=colour_of(rules))


def without_table(rules: GameSettings, style: Style) -> Screen:
    hint = small(style.words("ruleset-no-table"))
    return screen(title(rules, style), summary(rules, style), hint, colour=colour_of(rules))


def exported(name: str, rules: GameSettings, words: Words, *, is_whole: bool) -> Screen:
    note = words("ruleset-exported" if is_whole else "ruleset-exported-without-base")
    return screen(note, Upload(f"{name}.toml", to_toml(rules).encode()), colour=colour_of(rules))


def export_button(table: int, style: Style) -> Button:
    return Button(style.words("ruleset-export"), component_id(table, "rules-export"))


def close_button(style: Style) -> Button:
    return Button(style.words("ruleset-close"), component_id(0, "rules-close"))


def colour_of(rules: GameSettings) -> Colour:
    return part_of(rules.kind, SettingsPages).colour


def title(rules: GameSettings, style: Style) -> str:
    return lines((f"### {style.words('game-' + rules.kind)}", settings_name(rules, style)))


def settings_name(rules: GameSettings, style: Style) -> str:
    saved = next((name for name, preset in style.presets if preset == rules and not style.tame), None)
    if saved:
        return style.words("rules-preset", name=style.quote(saved))
    name = next((name for name, preset in rules.presets().items() if preset == rules), None)
    if name:
        return style.words("rules-preset", name=style.words(f"preset-{name}"))
    if cousin := nearest_cousin(rules):
        return style.words("rules-varied", name=style.words(f"preset-{cousin[0]}"), count=cousin[1])
    return style.words("rules-own", count=len(differences(rules)))


def summary(rules: GameSettings, style: Style) -> str:
    pages = pages_of(rules, style)
    return lines((essentials(rules, style), small(lines(map(pages.line, pages.SMALL_PRINT)))))


def essentials(rules: GameSettings, style: Style) -> str:
    """The rules that matter at every turn, without those on dealing, timing and scoring."""
    pages = pages_of(rules, style)
    return lines(pages.line(page) for page in pages.layout if page not in pages.SMALL_PRINT)
