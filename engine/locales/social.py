"""The shape of a language's `social.py`: its common gestures, and how forbidden talk is recognised."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple


class GestureWords(NamedTuple):
    plain: str  # As a rule asks for it, such as "knock".
    deed: str  # As the table is shown it, such as "knocks".
    typed: tuple[str, ...]  # Other ways to type it.


@dataclass(frozen=True)
class Social:
    # One line for each gesture, in the order of the English list: the fields of `GestureWords`, with commas between.
    # A stored rule names a gesture by its first English field, so never change that.
    gestures: str
    question: str  # A regular expression for the first words of a question, in lower case and without accents.
    swearing: str  # Words. One that ends in "*" stands for all that begin so.
    articles: str  # Words that do not make an answer a new one.

    def each_gesture(self) -> Iterator[GestureWords]:
        for line in self.gestures.strip().splitlines():
            plain, deed, *typed = map(str.strip, line.split(","))
            yield GestureWords(plain, deed, tuple(typed))
