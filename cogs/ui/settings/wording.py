"""Keys and their values in plain words.

`setting-KEY` names a key, `setting-KEY-VALUE` states a value, and `setting-KEY-number` any number that has no message
of its own. Each may have a `…-hint`.
"""

from cogs.ui.kit.style import Look
from cogs.ui.settings.pages import VALUE
from engine.cards import RANKS


def page_name(look: Look, page: str) -> str:
    return _say(look, f"page-{page}")


def key_name(look: Look, key: str) -> str:
    """For a switch, what holds when it is on."""
    if key.startswith(VALUE):
        sign = key.removeprefix(VALUE)
        return look.rank(RANKS[sign]) if sign in RANKS else look.words("joker")
    return _say(look, _message(key))


def key_hint(look: Look, key: str) -> str:
    return _if_any(look, f"{_message(key)}-hint")


def statement(look: Look, key: str, value: object) -> str:
    """Empty for a switch that is off, unless that is a rule in its own right."""
    if isinstance(value, bool):
        return key_name(look, key) if value else _if_any(look, _message(key, "off"))
    if key == "base" and value is not None:
        value = "own" if value else "none"  # Never the sentences.
    if isinstance(value, int) and not look.words.has(_message(key, value)):
        return _say(look, _message(key, "number"), number=value)
    return _say(look, _message(key, value))


def value_hint(look: Look, key: str, value: object) -> str:
    return _if_any(look, f"{_message(key, value)}-hint")


def _message(key: str, *value: object) -> str:
    parts = ("setting", key, *("unset" if each is None else str(each) for each in value))
    return "-".join(parts).replace(".", "-").replace("_", "-")


def _if_any(look: Look, message: str) -> str:
    return _say(look, message) if look.words.has(message) else ""


def _say(look: Look, message: str, **values: int) -> str:
    jack, queen = (look.words(f"setting-word-{card}", suits=look.suits) for card in ("jack", "queen"))
    return look.words(message, jack=jack, queen=queen, suits=look.suits, **values)
