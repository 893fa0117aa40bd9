"""What players are called on every screen, so that no two can be confused.

A person keeps their nickname unless it could mislead. One that shows nothing becomes "Player 123", one that imitates
the referee or a computer gets 👤 in front, and one that looks like another's gets "#2" behind. Only a computer's name
ever holds 🤖.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import count, dropwhile

from anyascii import anyascii

from cogs.ui import fit
from cogs.ui.escape import escaped, one_line, shortened
from cogs.ui.i18n import Words
from engine.base.cast import CAST
from engine.locales import LANGUAGES

People = tuple[tuple[int, str], ...]  # Each person's id and nickname.

_ROOM = 64  # After escaping. A nickname has up to 32 characters.
_PERSON = "👤"
_COMPUTER = re.compile("🤖[\ufe0e\ufe0f]?")
_OUR_MARKS = f"{_PERSON}▶"  # Only the bot puts these in front of a name.
# Cyrillic and Greek letters that look like a Latin one other than their transliteration.
_LOOKALIKES = str.maketrans("ВНРСУХрсухѕΗΡΥΧνρυ", "BHPCYXpcyxsHPYXvpu")


@lru_cache(maxsize=4096)
def distinct_names(people: People, words: Words) -> Mapping[int, str]:
    """For screens that show the same people again and again."""
    return told_apart(people, words)


def told_apart(people: People, words: Words) -> Mapping[int, str]:
    """By id, unescaped. Of names that look alike, the oldest account's stays as it is, whatever the order of seats.

    >>> told_apart(((2, "ann"), (1, "Ann"), (3, "Referee")), Words("en"))
    {1: 'Ann', 2: 'ann #2', 3: '👤 Referee'}
    """
    wanted = {person: _own_name(person, nickname, words) for person, nickname in sorted(people)}
    owners = {_look(name): person for person, name in reversed(wanted.items())}
    names = {}
    numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(1))  # For each look, those that are left to try.
    for person, name in wanted.items():
        numbered = (name if number == 1 else f"{name} #{number}" for number in numbers[_look(name)])
        names[person] = next(each for each in numbered if owners.setdefault(_look(each), person) == person)
    return names


@lru_cache(maxsize=4096)
def short_names(names: tuple[str, ...], room: float) -> tuple[str, ...]:
    """Distinct names, escaped and cut to a width. Those that are cut alike keep their ends, or else are numbered.

    >>> short_names(("Alexander", "Alexandra", "Bo"), 7)
    ('Ale…er', 'Ale…ra', 'Bo')
    """
    shown = [fit.cut(escaped(name), room) for name in names]
    for endings in ([name[-2:] for name in names], [f"#{number}" for number in range(1, len(names) + 1)]):
        looks = Counter(map(_look, shown))
        shown = [
            fit.cut(escaped(name), room - 2) + escaped(end)
            if looks[_look(short)] > 1 and short != escaped(name)
            else short
            for name, short, end in zip(names, shown, endings, strict=True)
        ]
    return tuple(shown)


def _own_name(person: int, nickname: str, words: Words) -> str:
    nickname = _COMPUTER.sub(" ", nickname)
    name = "".join(dropwhile(lambda char: char in _OUR_MARKS or not _look(char), one_line(nickname)))
    if not name:
        return words("nameless", number=str(person)[-3:])
    name = shortened(name.replace(" · ", " "), _ROOM)  # The dot would let a name pass for a status, such as "host".
    return f"{_PERSON} {name}" if _letters(name) in _reserved() else name


def _look(name: str) -> str:
    """A text that is the same for names which differ only in case, spacing, accents or script."""
    visible = "".join(char for char in name if unicodedata.category(char) != "Cf")
    return "".join(anyascii(visible.translate(_LOOKALIKES)).lower().replace("l", "i").split())


def _letters(name: str) -> str:
    return _look(re.sub(r"[\W\d_]", "", name))


@cache
def _reserved() -> frozenset[str]:
    titles = (Words(language)(title) for language in LANGUAGES for title in ("referee", "stand-in-name"))
    return frozenset(map(_letters, (*titles, "Bot", *(each.name for each in CAST))))
