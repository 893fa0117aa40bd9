"""A group's own base rules, typed in their own words. Reading is slow, so this runs in a worker.

Settings hold only strict sentences. A line is replaced by the read-back of its reading, so that a better reader never
changes a stored rule.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from engine.base.events import Language
from engine.base.steps import step
from engine.mao.rules import read_back
from engine.mao.rules.reader import Reading, read


class Doubt(NamedTuple):
    """A line whose author must pick a reading."""

    place: int
    readings: tuple[Reading, ...]
    sentences: tuple[str, ...]  # The strict sentence for each reading.


class Reworded(NamedTuple):
    lines: tuple[str, ...]
    doubt: Doubt | None = None


def reworded(lines: Sequence[str], language: Language, *, can_ask: bool = True) -> Reworded:
    """The lines as strict sentences, up to the first that is in doubt or has no reading.

    A reading that leaves words out is always in doubt. One of several is too, unless there is nobody to ask.
    """
    done, read_once = list(lines), cache(lambda line: step(read, line, language))
    for place, line in enumerate(lines):
        result = read_once(line)
        if result.exact:
            continue
        if not result.readings:
            break
        sentences = tuple(read_back(each.rule, result.language) for each in result.readings)
        if result.unread or (can_ask and len(sentences) > 1):
            return Reworded(tuple(done), Doubt(place, result.readings, sentences))
        done[place] = sentences[0]
    return Reworded(tuple(done))
