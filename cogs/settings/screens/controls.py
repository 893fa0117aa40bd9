"""The buttons, menus and forms with which the editor sets one key."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cogs.maumau.settings.card_rules import ranks_in_play
from cogs.settings.screens import summary
from cogs.settings.screens.pages import CALL_WORDS, VALUE_FORMS, keys_on, page_of
from cogs.settings.screens.wording import (
    VALUE,
    cards_name,
    key_hint,
    key_name,
    limits,
    page_name,
    statement,
    value_hint,
)
from cogs.ui.components import (
    MAX_OPTIONS,
    Button,
    ButtonColour,
    Form,
    Menu,
    Option,
    Part,
    Text,
    TextBox,
    lines,
    row,
    small,
)
from cogs.ui.durations import duration
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.maumau.settings.card_keys import split_card_key
from engine.maumau.settings.card_rule import GROUPS, MOST_LISTED
from engine.maumau.settings.card_table import rule_for
from engine.maumau.settings.house_rules import HouseRules
from engine.settings.keys import Key
from engine.settings.model import GameSettings
from engine.settings.presets import game_of, value_of
from engine.settings.times import LONGEST_TIME

UNSET = "unset"


class Editing(NamedTuple):
    table: int
    rules: GameSettings
    style: Style
    settled: frozenset[str] = frozenset()  # Keys that this person cannot change, or not any more.

    def id(self, action: str, *args: object) -> str:
        """A component id that includes the game, so that a tap is refused if the table has switched games since."""
        return component_id(self.table, action, game_of(self.rules), *args)

    def keys(self, page: str) -> list[Key]:
        return [key for key in keys_on(self.rules, page) if key.name not in self.settled]

    def back(self) -> Button:
        return Button(self.style.words("ruleset-back"), component_id(self.table, "rules-home"), ButtonColour.BLUE)


def number_form(editing: Editing, name: str) -> Form:
    """The form for a key that is typed. A card's points share one with its neighbours', and so do the calls' words."""
    rules, style = editing.rules, editing.style
    page, of_card = page_of(game_of(rules), name), split_card_key(name)
    names = next((form for form in (*VALUE_FORMS, CALL_WORDS) if name in form), (name,))
    boxes = tuple(_box(style, key, value_of(rules, key.name)) for key in editing.keys(page) if key.name in names)
    if of_card:
        title = cards_name(style, GROUPS[of_card[0]])
    else:
        title = style.words("setting-values") if name.startswith(VALUE) else page_name(style, page)
    return Form(title, editing.id("rules-numbers", name), boxes)


def listed(key: Key) -> Mapping[str, object]:
    """The values that a key's buttons or menu offer, by their word in an id. Empty for a key that needs a form."""
    if key.many:
        return {UNSET: None, "none": ()}
    numbers = range(key.low, (key.high or 0) + 1) if key.number else ()
    values = (*[None] * key.optional, *numbers, *key.choices) if len(numbers) < MAX_OPTIONS else ()
    return {UNSET if value is None else str(value): value for value in values}


def controls(editing: Editing, key: Key) -> Iterator[Part | None]:
    rules, style, name = editing.rules, editing.style, key.name
    if name.startswith(VALUE) or name == "calls.last_word":
        return
    value, of_card = value_of(rules, name), split_card_key(name)
    hint = small(key_hint(style, name))
    if isinstance(value, bool):
        label, colour = (
            f"{'✓' if value else '✕'} {key_name(style, name)}",
            ButtonColour.GREEN if value else ButtonColour.GREY,
        )
        yield row(Button(label, editing.id("rules-set", name, not value), colour))
        yield Text(hint) if hint else None
    elif name == "calls.word":
        yield row(Button(f"✎ {style.words('setting-calls-own-words')}", editing.id("rules-ask", name)))
    elif isinstance(rules, HouseRules) and isinstance(value, tuple):
        yield Text(small(key_name(style, name))) if value else None
        yield _cards_menu(editing, rules, name, value)
    elif key.many:
        yield Text(lines((statement(style, name, value), hint)))
        yield row(
            Button(style.words("ruleset-base-write"), editing.id("rules-write")),
            *(
                Button(style.words(f"ruleset-base-{word}"), editing.id("rules-set", name, word), disabled=each == value)
                for word, each in listed(key).items()
            ),
        )
    elif values := listed(key):
        target = rule_for(rules, of_card[0]).target if of_card and isinstance(rules, HouseRules) else ""
        options = (
            Option(
                statement(style, name, each, rules, markdown=False, target=target),
                word,
                value_hint(style, name, each, rules, markdown=False),
                each == value,
            )
            for word, each in values.items()
        )
        yield Menu(key_name(style, name), editing.id("rules-set", name), tuple(options))
    else:
        yield row(Button(f"✎ {summary.stated(rules, style, name)}", editing.id("rules-ask", name)))


def _cards_menu(editing: Editing, rules: HouseRules, key: str, chosen: tuple[str, ...]) -> Menu:
    """Offer every rank in play, and the colours and single cards that have rules of their own."""
    offered = list(dict.fromkeys((*chosen, *ranks_in_play(rules), *rules.cards)))[:MAX_OPTIONS]
    options = tuple(
        Option(cards_name(editing.style, GROUPS[name]), name, chosen=name in chosen)
        for name in GROUPS
        if name in offered
    )
    return Menu(key_name(editing.style, key), editing.id("rules-set", key), options, most=MOST_LISTED, least=0)


def _box(style: Style, key: Key, value: object) -> TextBox:
    if key.longest:
        return TextBox(key_name(style, key.name), key.name, key.longest, str(value or ""), required=False)
    needed = not (key.optional or key.choices)
    span = style.words(
        "ruleset-range" if needed else "ruleset-range-or-empty", **limits(style.words, key.low, key.high, key.is_time)
    )
    typed = "" if not isinstance(value, int) else duration(style.words, value) if key.is_time else str(value)
    return TextBox(
        key_name(style, key.name), key.name, LONGEST_TIME if key.is_time else 12, typed, span, required=needed
    )
