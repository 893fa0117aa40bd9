"""What the players are called in words."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from engine.base.round import MAX_PLAYERS
from engine.mao.rules import matching


@lru_cache(maxsize=1024)
def distinct(nicknames: tuple[str, ...]) -> tuple[str, ...]:
    """A name for each seat. One that has no words, or sounds like another, gets its seat's number.

    >>> distinct(("Ann, too", "Bo", "bo!", "🙂"))
    ('Ann too', 'Bo #2', 'bo! #3', '🙂 #4')
    """
    names = list(map(_plain, nicknames))

    def is_clear(seat: int) -> bool:
        alike = (matching.is_phrase(names[seat], other) for place, other in enumerate(names) if place != seat and other)
        return any(map(str.isalnum, names[seat])) and not any(alike)

    return tuple(name if is_clear(seat) else f"{name} #{seat + 1}".lstrip() for seat, name in enumerate(names))


def forms_of(nicknames: Iterable[str]) -> Iterator[str]:
    """All the words that may have picked someone with one of these nicknames, from any seat."""
    for name in filter(None, map(_plain, nicknames)):
        yield from matching.Players((name,)).callings()[0]
        yield from (f"{name} #{seat + 1}" for seat in range(MAX_PLAYERS))


def _plain(nickname: str) -> str:
    """Without the signs that would make it several phrases, or a deed."""
    return " ".join(matching.BREAK.sub(" ", nickname).replace("*", " ").split())
