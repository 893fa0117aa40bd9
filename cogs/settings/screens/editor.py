"""Changing a table's rules: a first page with the presets, and a page for each group of keys."""

from collections.abc import Iterator, Sequence

from cogs.maumau.settings import card_editor
from cogs.settings.screens import summary
from cogs.settings.screens.controls import Editing, controls
from cogs.settings.screens.pages import PAGES, RANK_PAGES, VALUE_FORMS, split_card_page
from cogs.settings.screens.presets import Preset, preset_menus
from cogs.settings.screens.wording import key_name, page_name
from cogs.ui.components import Button, ButtonColour, Form, Part, Screen, Text, TextBox, lines, row, rows, screen, small
from cogs.ui.style import Style
from engine.maumau.settings.house_rules import HouseRules
from engine.settings.presets import game_of

MAX_TYPED = 4000  # Discord's limit for a text box.


def home(editing: Editing, presets: Sequence[Preset], note: str = "") -> Screen:
    table, rules, style, _ = editing
    current = next((preset for preset in presets if preset.rules == rules), None)
    options = [preset.option(style.words, preset is current) for preset in presets]
    return screen(
        summary.title(rules, style),
        summary.essentials(rules, style),
        note and f"⚠️ {note}",
        *preset_menus(style.words("ruleset-presets"), table, "rules-preset", options),
        *rows([Button(page_name(style, page), editing.id("rules-page", page)) for page in _pages(editing)], 3),
        row(summary.close_button(style)._replace(colour=ButtonColour.BLUE), summary.export_button(table, style)),
        colour=summary.colour_of(rules),
    )


def _pages(editing: Editing) -> list[str]:
    return [page for page in PAGES[game_of(editing.rules)] if page in (*RANK_PAGES, "cards") or editing.keys(page)]


def page(editing: Editing, name: str, note: str = "") -> Screen:
    rules, style, ranks = editing.rules, editing.style, RANK_PAGES.get(name, ())
    if isinstance(rules, HouseRules):
        if name == "cards":
            return card_editor.picker(editing, rules)
        if of_card := split_card_page(name):
            return card_editor.page(editing, rules, *of_card, note)
        if len(ranks) == 1 and not editing.keys(name):
            return card_editor.page(editing, rules, ranks[0], "effect", note)
    pages = [each for each in PAGES[game_of(rules)] if editing.keys(each) or each == name]
    following = pages[(pages.index(name) + 1) % len(pages)]
    return screen(
        f"### {page_name(style, name)}",
        *(part for key in editing.keys(name) for part in controls(editing, key)),
        *(_value_controls(editing) if name == "scoring" else ()),
        row(*(card_editor.more_button(editing, rank) for rank in ranks)),
        note and f"⚠️ {note}",
        row(editing.back(), Button(f"{page_name(style, following)} ›", editing.id("rules-page", following))),
        colour=summary.colour_of(rules),
    )


def base_form(editing: Editing, typed: str, *, replaces_secret: bool = False) -> Form:
    words = editing.style.words
    about = lines((words("ruleset-base-secret") if replaces_secret else None, words("ruleset-base-help")))
    box = TextBox(words("ruleset-base-box"), "base", MAX_TYPED, typed, words("ruleset-base-example"), True, False)
    return Form(key_name(editing.style, "base"), editing.id("rules-base"), (Text(about), box))


def _value_controls(editing: Editing) -> Iterator[Part | None]:
    style, shown = editing.style, {key.name for key in editing.keys("scoring")}
    forms = [names for form in VALUE_FORMS if (names := [name for name in form if name in shown])]
    yield Text(lines((style.words("setting-values"), small(summary.card_values(editing.rules, style)))))
    yield row(*(Button(_span(style, names), editing.id("rules-ask", names[0])) for names in forms))


def _span(style: Style, names: Sequence[str]) -> str:
    return " – ".join(key_name(style, name) for name in dict.fromkeys((names[0], names[-1])))
