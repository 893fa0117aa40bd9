"""The one way from loose data (a TOML file, a menu's choice, a record) to the rules of either game, and back."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import cast

import tomli_w

from engine.base.steps import step
from engine.mao import options
from engine.mao.options import Options
from engine.maumau.settings.card_keys import is_card_key, key_for, meant_card_key, read_card_values, split_card_key
from engine.maumau.settings.card_table import rule_for
from engine.maumau.settings.house_rules import HouseRules
from engine.maumau.settings.presets import PRESETS
from engine.settings.errors import InvalidSetting, as_toml
from engine.settings.keys import Key, build, flatten, keys_of, nearest_key, nest, read_values
from engine.settings.model import GameSettings
from engine.settings.text import fold, line_of, read_toml

Game = str

BUILT_IN: dict[str, GameSettings] = {**PRESETS, **options.PRESETS}
# No preset of an operator's may have one of these names. Any other built-in preset gives way to one of its name.
RESERVED = ("standard", "school", "basic", "blitz", "tavern", *options.PRESETS)

TIME_KEYS = frozenset(name for game in (HouseRules, Options) for name, key in keys_of(game).items() if key.is_time)

_WORDS_SUGGESTED = 12
_DEFAULTS: dict[Game, GameSettings] = {"maumau": HouseRules(), "mao": Options()}
_HEAD = {"game": Key("game", ("maumau", "mao")), "preset": Key("preset", tuple(BUILT_IN))}


def game_of(rules: GameSettings) -> Game:
    return rules.kind


def flat(rules: GameSettings) -> dict[str, object]:
    """Every dotted key with its value. Of the keys under `cards`, only those that are set."""
    return dict(_flat(rules))


@lru_cache(maxsize=16)  # A screen asks once for each key that it shows.
def _flat(rules: GameSettings) -> dict[str, object]:
    return {key: value for key, value in flatten(rules.model_dump()) if key != "cards"}


def key_named(rules: GameSettings, name: str) -> Key | None:
    parts = split_card_key(name) if isinstance(rules, HouseRules) else None
    return key_for(*parts) if parts else keys_of(type(rules)).get(name)


def value_of(rules: GameSettings, key: str) -> object:
    """What holds for the key. A card's field that is not set has the value that the card gets from other keys."""
    if isinstance(rules, HouseRules) and (parts := split_card_key(key)):
        return getattr(rule_for(rules, parts[0]), parts[1])
    return _flat(rules).get(key)


def without_repeats(rules: GameSettings, values: Mapping[str, object]) -> dict[str, object]:
    """Unset a card's field where it would have the value anyway, so that undoing a change gives the preset back."""
    return {
        key: None if value is not None and split_card_key(key) and value == _inherited(rules, key) else value
        for key, value in values.items()
    }


def _inherited(rules: GameSettings, key: str) -> object:
    return value_of(changed(rules, {key: None}), key)


def differences(rules: GameSettings) -> dict[str, object]:
    """The part of `flat` that differs from the game's defaults."""
    defaults = flat(_DEFAULTS[game_of(rules)])
    return {key: value for key, value in flat(rules).items() if value != defaults.get(key)}


def nearest_cousin(rules: GameSettings) -> tuple[str, int] | None:
    """The built-in game with card rules of its own that these rules vary, and in how many keys.

    None unless they are much nearer to that game than to the defaults.
    """
    if not isinstance(rules, HouseRules) or not rules.cards:
        return None
    values = flat(rules).items()
    distances = {name: len({key for key, _ in values ^ other.items()}) for name, other in _cousins().items()}
    name = min(distances, key=distances.__getitem__)
    return (name, distances[name]) if 2 * distances[name] < len(differences(rules)) else None


@cache
def _cousins() -> dict[str, dict[str, object]]:
    return {name: flat(rules) for name, rules in PRESETS.items() if rules.cards}


def changed(rules: GameSettings, changes: Mapping[str, object]) -> GameSettings:
    """These rules with other values for some keys, nested or dotted. Raises `InvalidSetting`."""
    of_cards = {key: value for key, value in flatten(changes) if is_card_key(key)}
    if of_cards and not isinstance(rules, HouseRules):
        raise InvalidSetting("other-game", next(iter(of_cards))[:80], needed="maumau")
    try:
        values = read_values(keys_of(type(rules)), {key: each for key, each in changes.items() if not is_card_key(key)})
    except InvalidSetting as fault:
        if fault.code == "unknown-key":
            _check_other_game(fault.key)
        raise
    new = build(type(rules), flat(rules) | values | read_card_values(of_cards))
    if isinstance(new, Options) and new.base and "base" in values:
        _check_sentences(new.base)
    return new


def needed_for(rules: GameSettings, key: str, value: object) -> dict[str, object]:
    """The other changes without which this one would clash: what it needs, and the end of what needs the old value.

    >>> needed_for(BUILT_IN["standard"], "jokers", 2)
    {'deck': 52}
    """
    others: dict[str, object] = {}
    while isinstance(rules, HouseRules):
        try:
            changed(rules, {key: value} | others)
            break
        except InvalidSetting as fault:
            if fault.code != "excluded":
                raise
            if fault.key == key:
                others[fault.other] = keys_of(HouseRules)[fault.other].read(fault.needed.strip('"'))
            else:
                others[fault.key] = flat(_DEFAULTS["maumau"])[fault.key]
    return others


def read_settings(data: Mapping[str, object]) -> GameSettings:
    """From keys and values, on top of a built-in `preset` or else the defaults of `game`. Raises `InvalidSetting`.

    >>> read_settings({"preset": "Blitz", "seven": {"draw": "1"}}).seven.draw
    1
    """
    head = read_values(_HEAD, {key: value for key, value in data.items() if fold(key) in _HEAD})
    game = cast(Game, head.get("game", "maumau"))
    start = BUILT_IN[str(head["preset"])] if "preset" in head else _DEFAULTS[game]
    if "game" in head and game_of(start) != game:
        raise InvalidSetting("other-game", "preset", as_toml(head["preset"]), needed=game_of(start))
    try:
        return changed(start, {key: value for key, value in data.items() if fold(key) not in _HEAD})
    except InvalidSetting as fault:
        if fault.code == "unknown-key" and not is_card_key(fault.key):
            for_cards = meant_card_key(fault.key) if isinstance(start, HouseRules) else ""
            fault.suggestion = for_cards or nearest_key(fold(fault.key), [*_HEAD, *keys_of(type(start))])
        raise


def from_toml(data: bytes) -> GameSettings:
    """Raises `InvalidSetting`, with the line where there is one. Mao's `base` sentences are slow to check."""
    table = read_toml(data)
    if not table:
        raise InvalidSetting("empty")
    try:
        return read_settings(table)
    except InvalidSetting as fault:
        fault.line = line_of(fault.key, data) or line_of(fault.other, data)
        raise


def to_toml(rules: GameSettings) -> str:
    """Every key that has a value, so that the file shows what can be changed."""
    values = {key: value for key, value in flat(rules).items() if value is not None}
    return tomli_w.dumps({"game": game_of(rules), **nest(values)})


def _check_other_game(key: str) -> None:
    for game, defaults in _DEFAULTS.items():
        if fold(key) in map(fold, keys_of(type(defaults))):
            raise InvalidSetting("other-game", key, needed=game) from None


def _check_sentences(sentences: Iterable[str]) -> None:
    from engine.mao.rules import (
        ParseError,  # Imported late, because it is slow to load.
        parse,
    )
    from engine.mao.trials.cost import has_too_many_words

    rules = []
    for sentence in sentences:
        try:
            rules.append(step(parse, sentence))
        except ParseError as unparsed:
            reasons = (
                unparsed.detail or (f"stopped at {as_toml(unparsed.word)}" if unparsed.word else unparsed.code),
                unparsed.expected and f"try {', '.join(unparsed.expected[:_WORDS_SUGGESTED])}",
            )
            detail = "; ".join(reason for reason in reasons if reason)
            raise InvalidSetting(
                "bad-sentence", "base", as_toml(sentence[:400]), detail=detail, unparsed=unparsed
            ) from None
        if has_too_many_words(rules):
            raise InvalidSetting("too-costly", "base")
