"""Importing a preset file whose Mao base rules may be in a group's own words."""

from typing import NamedTuple, cast

from engine.base.events import Language
from engine.mao.evening.state import read_base
from engine.mao.options import Options
from engine.mao.rules import Rule
from engine.mao.rules.builder.base_rules import reworded
from engine.settings.errors import InvalidSetting
from engine.settings.keys import keys_of
from engine.settings.model import GameSettings
from engine.settings.presets import from_toml, read_settings
from engine.settings.text import fold, read_toml


class Imported(NamedTuple):
    settings: GameSettings
    understood: tuple[Rule, ...] = ()  # The base rules that had to be reworded, which the importer must be shown.


def imported(data: bytes, language: Language) -> Imported:
    """Raises `InvalidSetting`. A base rule is refused unless every word of it is understood."""
    try:
        return Imported(from_toml(data))
    except InvalidSetting as fault:
        if fault.code != "bad-sentence":
            raise
        line = fault.line
    table = read_toml(data)
    key = next(key for key in table if fold(key) == "base")
    typed = cast(tuple[str, ...], keys_of(Options)["base"].read(table[key]))
    strict = reworded(typed, language, can_ask=False).lines
    try:
        settings = read_settings({**table, key: list(strict)})
    except InvalidSetting as fault:
        fault.line = line
        raise
    return Imported(settings, read_base(tuple(new for old, new in zip(typed, strict, strict=True) if new != old)))
