"""What the players are called in words."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from engine.base.round import MAX_PLAYERS
from engine.mao.rules import matching


@lru_cache(maxsize=1024)
def distinct(nicknames: tuple[str, ...]) -> tuple[str, ...]:
    """A name for each seat. One that has no words, or sounds like another, gets its seat's number.

    >>> distinct(("Ann, too", "Bo", "bo!", "🙂"))
    ('Ann too', 'Bo #2', 'bo! #3', '🙂 #4')
    """
    plain = list(map(_plain, nicknames))
    numbered = tuple(f"{name} #{seat + 1}".lstrip() for seat, name in enumerate(plain))
    names = tuple(name if _is_clear(plain, seat) else numbered[seat] for seat, name in enumerate(plain))
    # A numbered name can sound like another's nickname, such as "Bo 2".
    return names if all(_is_clear(names, seat) for seat in range(len(names))) else numbered


def _is_clear(names: Sequence[str], seat: int) -> bool:
    own, others = names[seat], (name for place, name in enumerate(names) if place != seat and name)
    return any(map(str.isalnum, own)) and not any(matching.is_phrase(own, other) for other in others)


def forms_of(nicknames: Iterable[str]) -> Iterator[str]:
    """All the words that may have picked someone with one of these nicknames, from any seat."""
    for name in filter(None, map(_plain, nicknames)):
        yield from matching.Players((name,)).callings()[0]
        yield from (f"{name} #{seat + 1}" for seat in range(MAX_PLAYERS))


def _plain(nickname: str) -> str:
    """Without the signs that would make it several phrases, or a deed."""
    return " ".join(matching.BREAK.sub(" ", nickname).replace("*", " ").split())
