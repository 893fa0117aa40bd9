"""Keys and their values in plain words.

`setting-KEY` names a key, `setting-KEY-VALUE` states a value, and `setting-KEY-number` any number that has no message
of its own, or `setting-KEY-time` any such time. Each may have a `…-hint`.
The keys of all cards share their messages: `cards.10.turn` has `setting-card-turn`.
"""

from collections.abc import Collection

from cogs.ui.durations import duration
from cogs.ui.escape import one_line
from cogs.ui.i18n import Words
from cogs.ui.style import Style
from engine.base.cards import RANKS, Card, in_order
from engine.maumau.settings.card_keys import split_card_key
from engine.maumau.settings.card_rule import GROUPS
from engine.maumau.settings.house_rules import Calls, HouseRules
from engine.settings.model import GameSettings
from engine.settings.presets import TIME_KEYS

VALUE = "scoring.values."


def cards_name(style: Style, cards: Collection[Card]) -> str:
    """Some cards of one rank: `J` for all four, or else `♥♦ J`."""
    first = min(cards)
    if len(cards) == 1:
        return style.card(first)
    signs = "".join(style.card(card).partition(" ")[0] for card in in_order(cards))
    return style.rank(first.rank) if len(cards) == 4 else f"{signs} {style.rank(first.rank)}"


def call_words(style: Style, calls: Calls, *, markdown: bool = True) -> dict[str, str]:
    """The words of the two calls, under the names `mau` and `maumau`."""
    own = {"mau": calls.word, "maumau": calls.last_word or calls.word}
    shown = style.quote if markdown else one_line
    return {call: (word and shown(word)) or style.words(f"button-{call}") for call, word in own.items()}


def page_name(style: Style, page: str) -> str:
    return _say(style, f"page-{page}")


def key_name(style: Style, key: str) -> str:
    """The key's label. For a switch, the label states what holds when it is on."""
    if key.startswith(VALUE):
        sign = key.removeprefix(VALUE)
        return style.rank(RANKS[sign]) if sign in RANKS else style.words("joker")
    return _say(style, _message(key))


def key_hint(style: Style, key: str) -> str:
    return _if_any(style, f"{_message(key)}-hint")


def limits(words: Words, low: int | None, high: int | None, is_time: bool) -> dict[str, str]:
    """They are text, or Fluent would add thousands separators, which no form or file accepts."""
    numbers = {"low": low or 0, "high": high or 0}
    return {name: duration(words, number) if is_time else str(number) for name, number in numbers.items()}


def statement(
    style: Style, key: str, value: object, rules: GameSettings | None = None, *, markdown: bool = True, target: str = ""
) -> str:
    """State a value in words. A switch that is off gives an empty text, unless it has an `-off` message.

    With `rules`, a call goes by the table's own word. `target` says who draws for a card.
    """
    if isinstance(value, bool):
        return key_name(style, key) if value else _if_any(style, _message(key, "off"))
    if key == "base" and value is not None:
        value = "own" if value else "none"  # The sentences are secret, so only their presence is stated.
    if isinstance(value, tuple):
        return _say(style, _message(key, "list"), cards=", ".join(cards_name(style, GROUPS[name]) for name in value))
    if isinstance(value, int) and not style.words.has(_message(key, value)):
        if key in TIME_KEYS:
            return _say(style, _message(key, "time"), time=duration(style.words, value))
        return _say(style, _message(key, "number"), number=value, target=target)
    return _say(style, _message(key, value), **_calls(style, rules, markdown))


def value_hint(style: Style, key: str, value: object, rules: GameSettings, *, markdown: bool = True) -> str:
    return _if_any(style, f"{_message(key, value)}-hint", **_calls(style, rules, markdown))


def _calls(style: Style, rules: GameSettings | None, markdown: bool) -> dict[str, str]:
    return call_words(style, rules.calls if isinstance(rules, HouseRules) else Calls(), markdown=markdown)


def _message(key: str, *value: object) -> str:
    if of_card := split_card_key(key):
        key = f"card.{of_card[1]}"
    parts = ("setting", key, *("unset" if each is None else str(each) for each in value))
    return "-".join(parts).replace(".", "-").replace("_", "-")


def _if_any(style: Style, message: str, **values: str) -> str:
    return _say(style, message, **values) if style.words.has(message) else ""


def _say(style: Style, message: str, **values: str | int) -> str:
    jack, queen = (style.words(f"setting-word-{card}", suits=style.suits) for card in ("jack", "queen"))
    return style.words(message, jack=jack, queen=queen, suits=style.suits, **values)
