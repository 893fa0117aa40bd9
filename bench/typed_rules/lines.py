"""Reads the files of typed rules. A line has a language, a text, and the rule that it means in the strict language.

A text without a rule, or with "-" for it, is beyond that language. `guesses.tsv` holds guesses at a puzzle.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from engine.mao.rules import Rule, parse
from engine.mao.rules.model.outcomes import takes_a_pick
from engine.mao.rules.model.social import Gesture, Social

OWN = Path(__file__).resolve().parent
_parsed = cache(parse)  # Many lines mean the same rule.


class Line(NamedTuple):
    language: str
    typed: str
    label: str
    source: str  # Its file's name, without the ending.

    @property
    def fitting(self) -> bool:
        return self.source == "guesses"

    @property
    def is_social(self) -> bool:
        """Whether its rule has a gesture, a race, a pick, a category, an honour task or a ban on talk."""
        outcomes = self.rule.outcomes if self.rule else ()
        return any(isinstance(each, Gesture | Social) or takes_a_pick(each) for each in outcomes)

    @property
    def rule(self) -> Rule | None:
        return _parsed(self.label) if self.label != "-" else None


def lines_in(*files: Path) -> list[Line]:
    return [
        Line(*[*row.split("\t"), "-"][:3], source=file.stem)
        for file in files
        for row in file.read_text(encoding="utf-8").splitlines()
        if row.strip()
    ]


def fitted_lines() -> list[Line]:
    return lines_in(*sorted((OWN / "fitted").glob("*.tsv")))
