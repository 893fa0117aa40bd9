"""The games that the bot hosts. No other shared file names one.

A game has one module in each layer, whose `PARTS` are its subclasses of that layer's base classes: `Game` and
`GameSettings` in the engine, `GameScreens` and its cogs in the cogs. Shared code asks here for the part that it needs,
so it imports no game.
"""

from importlib import import_module
from typing import Any, TypeVar

T = TypeVar("T")

# The names are stored, and typed in commands and preset files.
GAMES = {"maumau": "{layer}.maumau.game", "mao": "{layer}.mao.game"}
DEFAULT_GAME = "maumau"

_found: dict[tuple[str, type], list[Any]] = {}


def parts_of(game: str, base: type[T]) -> list[type[T]]:
    if (game, base) not in _found:
        module = import_module(GAMES[game].format(layer=base.__module__.partition(".")[0]))
        _found[game, base] = [part for part in module.PARTS if issubclass(part, base)]
    return _found[game, base]


def part_of(game: str, base: type[T]) -> type[T]:
    """The game's subclass of `base`. For a game that has none, it is `base` with its defaults."""
    return next(iter(parts_of(game, base)), base)
