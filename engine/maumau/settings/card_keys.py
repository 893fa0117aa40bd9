"""The keys `cards.NAME.FIELD`. There are too many to list, so each is read by its parts."""

import re
from collections.abc import Mapping

from engine.maumau.settings.card_rule import FIELDS, GROUPS, MOST_LISTED, CardRule
from engine.settings.errors import InvalidSetting, shown
from engine.settings.keys import Key, keys_of, nearest_key
from engine.settings.text import fold

PREFIX = "cards."

# `J_red` reads as `red_J` does.
_NAMES = {fold("_".join(order)): name for name in GROUPS for order in (name.split("_"), name.split("_")[::-1])}
_SPELT = "two three four five six seven eight nine ten jack queen king ace joker"
_MEANT = dict(
    zip(_SPELT.split(), (name for name, cards in GROUPS.items() if len(cards) == 4 or name == "X"), strict=True)
)


def card_key(name: str, field: str) -> str:
    return f"{PREFIX}{name}.{field}"


def is_card_key(written: str) -> bool:
    return fold(written.partition(".")[0]) == "cards"


def key_for(name: str, field: str) -> Key:
    return keys_of(CardRule)[field]._replace(name=card_key(name, field))


def split_card_key(key: str) -> tuple[str, str] | None:
    """The cards' name and the field, if this is such a key in its own spelling."""
    name, _, field = key.removeprefix(PREFIX).partition(".")
    return (name, field) if key.startswith(PREFIX) and name in GROUPS and field in FIELDS else None


def meant_card_key(written: str) -> str:
    """The key that was probably meant by one such as `ten.effect` or `10.turn`, if there is one."""
    name, _, field = map(fold, written.partition("."))
    field = "turn" if field == "effect" else field
    meant = _NAMES.get(name) or _MEANT.get(name)
    return card_key(meant, field) if meant and field in FIELDS else ""


def read_card_values(data: Mapping[str, object]) -> dict[str, object]:
    """Dotted keys with clean values, under their own spelling. An empty value is None, which unsets the field."""
    values: dict[str, object] = {}
    fields = keys_of(CardRule)
    for written, value in data.items():
        name, _, field = written.partition(".")[2].partition(".")
        name, field = name and _card_name(name, written[:80]), fold(field)
        if value == {} and not field:
            continue
        if field not in fields:
            meant = nearest_key(field, fields) if field else "turn"
            raise InvalidSetting("unknown-key", written[:80], suggestion=meant and card_key(name or "10", meant))
        key = key_for(name or _card_name(name, written[:80]), field)
        if key.name in values:
            raise InvalidSetting("duplicate-key", key.name)
        values[key.name] = None if value in (None, "") else _read_names(key, value) if key.many else key.read(value)
    return values


def _read_names(key: Key, value: object) -> tuple[str, ...]:
    if isinstance(value, str):
        value = re.findall(r"(?i)(?:(?:red|black) +)?[^\s,\[\]\"']+", value)
    listed = value if isinstance(value, list | tuple) else [value]
    if len(listed) > MOST_LISTED:
        raise InvalidSetting("too-many", key.name, high=MOST_LISTED)
    return tuple(_card_name(each if isinstance(each, str) else shown(each), key.name, shown(each)) for each in listed)


def _card_name(written: str, key: str, value: str = "") -> str:
    spelling = fold(written)
    if spelling not in _NAMES:
        raise InvalidSetting("unknown-card", key, value, _MEANT.get(spelling.removesuffix("s"), ""))
    return _NAMES[spelling]
