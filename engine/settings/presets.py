"""The one way from loose data (a TOML file, a menu's choice, a record) to the rules of either game, and back."""

from collections.abc import Iterable, Mapping
from typing import Literal, cast

import tomli_w

from engine.mao import options
from engine.mao.options import Options
from engine.maumau import house_rules
from engine.maumau.house_rules import HouseRules
from engine.settings.errors import BadRules, as_toml
from engine.settings.keys import Key, build, flatten, keys_of, nearest_key, nest, read_values
from engine.settings.text import fold, line_of, read_toml

Game = Literal["maumau", "mao"]
Rules = HouseRules | Options

BUILT_IN: dict[str, Rules] = {**house_rules.PRESETS, **options.PRESETS}

_WORDS_SUGGESTED = 12
_DEFAULTS: dict[Game, Rules] = {"maumau": HouseRules(), "mao": Options()}
_HEAD = {"game": Key("game", ("maumau", "mao")), "preset": Key("preset", tuple(BUILT_IN))}


def game_of(rules: Rules) -> Game:
    return "maumau" if isinstance(rules, HouseRules) else "mao"


def flat(rules: Rules) -> dict[str, object]:
    """Every dotted key with its value."""
    return dict(flatten(rules.model_dump()))


def differences(rules: Rules) -> dict[str, object]:
    """The part of `flat` that differs from the game's defaults."""
    defaults = flat(_DEFAULTS[game_of(rules)])
    return {key: value for key, value in flat(rules).items() if value != defaults[key]}


def changed(rules: Rules, changes: Mapping[str, object]) -> Rules:
    """These rules with other values for some keys, nested or dotted. Raises `BadRules`."""
    try:
        values = read_values(keys_of(type(rules)), changes)
    except BadRules as fault:
        if fault.code == "unknown-key":
            _check_other_game(fault.key)
        raise
    new = build(type(rules), flat(rules) | values)
    if isinstance(new, Options) and new.base and "base" in values:
        _check_sentences(new.base)
    return new


def read_rules(data: Mapping[str, object]) -> Rules:
    """Rules from keys and values, on top of a built-in `preset` or else the defaults of `game`. Raises `BadRules`.

    >>> read_rules({"preset": "Blitz", "seven": {"draw": "1"}}).seven.draw
    1
    """
    head = read_values(_HEAD, {key: value for key, value in data.items() if fold(key) in _HEAD})
    game = cast(Game, head.get("game", "maumau"))
    start = BUILT_IN[str(head["preset"])] if "preset" in head else _DEFAULTS[game]
    if "game" in head and game_of(start) != game:
        raise BadRules("other-game", "preset", as_toml(head["preset"]), needed=game_of(start))
    try:
        return changed(start, {key: value for key, value in data.items() if fold(key) not in _HEAD})
    except BadRules as fault:
        if fault.code == "unknown-key":
            fault.suggestion = nearest_key(fold(fault.key), [*_HEAD, *keys_of(type(start))])
        raise


def from_toml(data: bytes) -> Rules:
    """Raises `BadRules`, with the line where there is one. Mao's `base` sentences are slow to check."""
    table = read_toml(data)
    if not table:
        raise BadRules("empty")
    try:
        return read_rules(table)
    except BadRules as fault:
        fault.line = line_of(fault.key, data) or line_of(fault.other, data)
        raise


def to_toml(rules: Rules) -> str:
    """Every key that has a value, so that the file shows what can be changed."""
    values = {key: value for key, value in flat(rules).items() if value is not None}
    return tomli_w.dumps({"game": game_of(rules), **nest(values)})


def _check_other_game(key: str) -> None:
    for game, defaults in _DEFAULTS.items():
        if fold(key) in map(fold, keys_of(type(defaults))):
            raise BadRules("other-game", key, needed=game) from None


def _check_sentences(sentences: Iterable[str]) -> None:
    from engine.mao.language import Unparsed, parse  # Slow to import, and most rules have no sentence.

    for sentence in sentences:
        try:
            parse(sentence)
        except Unparsed as unparsed:
            reasons = (
                unparsed.detail or (f"stopped at {as_toml(unparsed.word)}" if unparsed.word else unparsed.code),
                unparsed.expected and f"try {', '.join(unparsed.expected[:_WORDS_SUGGESTED])}",
            )
            detail = "; ".join(reason for reason in reasons if reason)
            raise BadRules("bad-sentence", "base", as_toml(sentence[:400]), detail=detail, unparsed=unparsed) from None
