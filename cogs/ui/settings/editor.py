"""Changing a table's rules: a first page with the presets, and a page for each group of keys."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cogs.ui.kit.components import (
    MAX_OPTIONS,
    Button,
    Form,
    Menu,
    Option,
    Part,
    Screen,
    Style,
    Text,
    TextBox,
    lines,
    row,
    rows,
    screen,
    small,
)
from cogs.ui.kit.ids import component_id
from cogs.ui.kit.style import Look
from cogs.ui.settings import card
from cogs.ui.settings.pages import PAGES, VALUE, VALUE_FORMS, keys_on, page_of
from cogs.ui.settings.presets import Preset, preset_menus
from cogs.ui.settings.wording import key_hint, key_name, page_name, statement, value_hint
from engine.settings.keys import Key
from engine.settings.presets import Rules, flat, game_of

MAX_TYPED = 4000  # In a text box.
UNSET = "unset"


class Editing(NamedTuple):
    table: int
    rules: Rules
    look: Look
    settled: frozenset[str] = frozenset()  # Keys that this person cannot change, or not any more.

    def id(self, action: str, *args: object) -> str:
        """It names the game, which may have been switched by the time it is tapped."""
        return component_id(self.table, action, game_of(self.rules), *args)

    def keys(self, page: str) -> list[Key]:
        return [key for key in keys_on(self.rules, page) if key.name not in self.settled]


def home(editing: Editing, presets: Sequence[Preset], note: str = "") -> Screen:
    table, rules, look, _ = editing
    current = next((preset for preset in presets if preset.rules == rules), None)
    options = [preset.option(look.words, preset is current) for preset in presets]
    pages = (page for page in PAGES[game_of(rules)] if editing.keys(page))
    return screen(
        card.title(rules, look),
        card.essentials(rules, look),
        note and f"⚠️ {note}",
        *preset_menus(look.words("ruleset-presets"), table, "rules-preset", options),
        *rows([Button(page_name(look, page), editing.id("rules-page", page)) for page in pages], 3),
        row(card.close_button(look)._replace(style=Style.BLUE), card.export_button(table, look)),
        colour=card.colour_of(rules),
    )


def page(editing: Editing, name: str, note: str = "") -> Screen:
    look = editing.look
    pages = [each for each in PAGES[game_of(editing.rules)] if editing.keys(each) or each == name]
    following = pages[(pages.index(name) + 1) % len(pages)]
    return screen(
        f"### {page_name(look, name)}",
        *(part for key in editing.keys(name) for part in _controls(editing, key)),
        *(_value_controls(editing) if name == "scoring" else ()),
        note and f"⚠️ {note}",
        row(
            Button(look.words("ruleset-back"), component_id(editing.table, "rules-home"), Style.BLUE),
            Button(f"{page_name(look, following)} ›", editing.id("rules-page", following)),
        ),
        colour=card.colour_of(editing.rules),
    )


def number_form(editing: Editing, name: str) -> Form:
    """A card's value is asked for with its neighbours'."""
    look, values, page = editing.look, flat(editing.rules), page_of(game_of(editing.rules), name)
    names = next((form for form in VALUE_FORMS if name in form), (name,))
    boxes = tuple(_number_box(look, key, values[key.name]) for key in editing.keys(page) if key.name in names)
    title = look.words("setting-values") if name.startswith(VALUE) else page_name(look, page)
    return Form(title, editing.id("rules-numbers", name), boxes)


def base_form(editing: Editing, typed: str) -> Form:
    words = editing.look.words
    box = TextBox(words("ruleset-base-box"), "base", MAX_TYPED, typed, words("ruleset-base-example"), True, False)
    return Form(key_name(editing.look, "base"), editing.id("rules-base"), (Text(words("ruleset-base-help")), box))


def listed(key: Key) -> Mapping[str, object]:
    """The values that a key's buttons or menu stand for, by their word in an id. Empty where it takes a form."""
    if key.many:
        return {UNSET: None, "none": ()}
    numbers = range(key.low, (key.high or 0) + 1) if key.number else ()
    values = (*[None] * key.optional, *numbers, *key.choices) if len(numbers) < MAX_OPTIONS else ()
    return {UNSET if value is None else str(value): value for value in values}


def _controls(editing: Editing, key: Key) -> Iterator[Part | None]:
    look, name, value = editing.look, key.name, flat(editing.rules)[key.name]
    if name.startswith(VALUE):
        return
    hint = small(key_hint(look, name))
    if isinstance(value, bool):
        label, style = f"{'✓' if value else '✕'} {key_name(look, name)}", Style.GREEN if value else Style.GREY
        yield row(Button(label, editing.id("rules-set", name, not value), style))
        yield Text(hint) if hint else None
    elif key.many:
        yield Text(lines((statement(look, name, value), hint)))
        yield row(
            Button(look.words("ruleset-base-write"), editing.id("rules-write")),
            *(
                Button(look.words(f"ruleset-base-{word}"), editing.id("rules-set", name, word), disabled=each == value)
                for word, each in listed(key).items()
            ),
        )
    elif values := listed(key):
        options = (
            Option(statement(look, name, each), word, value_hint(look, name, each), each == value)
            for word, each in values.items()
        )
        yield Menu(key_name(look, name), editing.id("rules-set", name), tuple(options))
    else:
        yield row(Button(f"✎ {card.stated(editing.rules, look, name)}", editing.id("rules-ask", name)))


def _value_controls(editing: Editing) -> Iterator[Part | None]:
    look, shown = editing.look, {key.name for key in editing.keys("scoring")}
    forms = [names for form in VALUE_FORMS if (names := [name for name in form if name in shown])]
    yield Text(lines((look.words("setting-values"), small(card.card_values(editing.rules, look)))))
    yield row(*(Button(_span(look, names), editing.id("rules-ask", names[0])) for names in forms))


def _span(look: Look, names: Sequence[str]) -> str:
    return " – ".join(key_name(look, name) for name in dict.fromkeys((names[0], names[-1])))


def _number_box(look: Look, key: Key, value: object) -> TextBox:
    needed = not (key.optional or key.choices)
    # As text, so that no separator of thousands gets in: typed back, it would be refused.
    span = look.words("ruleset-range" if needed else "ruleset-range-or-empty", low=str(key.low), high=str(key.high))
    typed = str(value) if isinstance(value, int) else ""
    return TextBox(key_name(look, key.name), key.name, 12, typed, span, required=needed)
