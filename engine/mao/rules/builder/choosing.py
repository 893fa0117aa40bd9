"""The one question that helps a person to choose between the readings of what they typed."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple, TypeVar

from engine.mao.rules.builder.cases import PLAYERS, Case, Demand, Detail, Search
from engine.mao.rules.builder.fitting import completions
from engine.mao.rules.reader import Reading, Taken

T = TypeVar("T", bound=Hashable)
Places = frozenset[int]  # Of the readings that an answer leaves.


class WordQuestion(NamedTuple):
    """What is meant by an open word?"""

    answers: dict[Taken, Places]


class CaseQuestion(NamedTuple):
    """What must happen in this case?"""

    case: Case
    details: frozenset[Detail]
    answers: dict[Demand, Places]


Question = WordQuestion | CaseQuestion


def question_for(readings: Sequence[Reading], players: int = PLAYERS, *, fitting: bool = False) -> Question | None:
    """None if no short case tells the readings apart."""
    for word in dict.fromkeys(taken.word for reading in readings for taken in reading.taken):
        meanings = [next((each for each in reading.taken if each.word == word), None) for reading in readings]
        if None not in meanings and len(answers := _grouped(list(filter(None, meanings)))) > 1:
            return WordQuestion(answers)
    rule_sets = (completions(each.rule)[0] if fitting else (each.rule,) for each in readings)
    search = Search(rule_sets, players, fitting=fitting)
    case = search.best(lambda demands: len(set(demands)) - 1)
    if case is None or (demands := search.demands(case)) is None:
        return None
    return CaseQuestion(case, search.details, _grouped(demands))


def _grouped(answers: Sequence[T]) -> dict[T, Places]:
    return {answer: frozenset(at for at, each in enumerate(answers) if each == answer) for answer in answers}
