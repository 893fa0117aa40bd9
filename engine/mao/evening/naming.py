"""What the players are called in words."""

from functools import lru_cache

from engine.mao.rules import matching


@lru_cache(maxsize=1024)
def distinct(nicknames: tuple[str, ...]) -> tuple[str, ...]:
    """A name for each seat. One that has no words, or sounds like another, gets its seat's number.

    >>> distinct(("Ann, too", "Bo", "bo!", "🙂"))
    ('Ann too', 'Bo #2', 'bo! #3', '🙂 #4')
    """
    names = [" ".join(matching.BREAK.sub(" ", name).replace("*", " ").split()) for name in nicknames]

    def is_clear(seat: int) -> bool:
        alike = (matching.is_phrase(names[seat], other) for place, other in enumerate(names) if place != seat and other)
        return any(map(str.isalnum, names[seat])) and not any(alike)

    return tuple(name if is_clear(seat) else f"{name} #{seat + 1}".lstrip() for seat, name in enumerate(names))
