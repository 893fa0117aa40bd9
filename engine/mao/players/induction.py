"""Finds the condition that best explains in which cases something happened.

The condition is an "or" of terms, and a term is an "and" of up to three simple conditions. A beam search finds the
term with the highest merit: the weight of the hits that it covers, less that of the misses, less its own cost. Its
hits are then set aside and the search runs again, until no term is worth its cost.

Sets of cases are integers, one bit for each case, so weighing a hypothesis takes a few machine operations.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from heapq import nlargest
from math import log2
from typing import NamedTuple

from engine.mao.players.catalogue import questions
from engine.mao.players.observation import Checks, Observation
from engine.mao.rules.model.conditions import Condition, Or
from engine.mao.rules.syntax.drafts import all_of

_BEAM, _DEPTH, _TERMS = 10, 3, 6
# The weights of evidence are in bits, the same unit as a condition's cost.
_PROOF, _SIGN, _DOUBT, _DISPROOF = 9, 3.5, 2, 12
_SOME_RULE = 8  # One proof shows that some rule exists, so the first term may cost this much more than it gains.
_ANOTHER_TERM, _LATER_RULE = 3, 3
_SURE_HITS, _SURE_MARGIN = 4, 20


class Evidence(NamedTuple):
    """The cases for and against one outcome."""

    proofs: int = 0  # It happened, beyond doubt.
    signs: int = 0  # It probably happened.
    doubts: int = 0  # It probably did not happen.
    disproofs: int = 0  # It did not happen, beyond doubt.
    untried: int = 0  # Deeds that nobody did. The more of them a condition covers, the less it explains.

    @property
    def hits(self) -> int:
        return self.proofs | self.signs

    @property
    def misses(self) -> int:
        return self.doubts | self.disproofs


class Explanation(NamedTuple):
    when: Condition | None
    covers: int
    merit: float
    sure: bool


class _Term(NamedTuple):
    """Some questions that must all hold."""

    asked: tuple[int, ...]
    covers: int
    cost: float
    gain: float
    loss: float

    @property
    def merit(self) -> float:
        return self.gain - self.loss - self.cost


def columns_of(sights: Sequence[Observation]) -> list[int]:
    """For each question, the observations in which it holds, as bits. The first observation is the lowest bit."""
    table, width = "".join(map(_answers, reversed(sights))), len(questions())
    return [int(table[place::width] or "0", 2) for place in range(width)]


@lru_cache(maxsize=8192)
def _answers(sight: Observation) -> str:
    return "".join(["1" if answer else "0" for answer in _checks().answers(sight)])


@cache
def _checks() -> Checks:
    return Checks(each.condition for each in questions())


def explain(evidence: Evidence, columns: Sequence[int], horizons: Sequence[int]) -> Explanation | None:
    """The best condition for the evidence, or None if there is too little of it.

    `horizons` holds, for each case, the cases from the last change of rules before it onwards. Cases before the horizon
    of a term's first hit do not count against the term, because its rule may not have existed then.
    """
    terms: list[_Term] = []
    rest, covers, merit = evidence, 0, 0.0
    for _ in range(_TERMS):
        if not _may_be_a_rule(rest):
            break
        term = _Search(rest, evidence.hits.bit_count(), columns, horizons).best()
        proven = term.covers & rest.proofs and not rest.untried
        if term.merit <= (_ANOTHER_TERM if terms else -_SOME_RULE if proven else 0):
            break
        rest = rest._replace(proofs=rest.proofs & ~term.covers, signs=rest.signs & ~term.covers)
        if not (term.covers & evidence.proofs or _is_sure(term, evidence)):
            break  # Words that no penalty has confirmed are most likely conversation.
        if not _has_lapsed(term, evidence):
            terms.append(term)
            covers, merit = covers | term.covers, merit + term.merit
    if not terms:
        return None
    return Explanation(_condition(terms), covers, merit, all(_is_sure(term, evidence) for term in terms))


class _Search:
    def __init__(self, evidence: Evidence, total: int, columns: Sequence[int], horizons: Sequence[int]) -> None:
        """`total` counts the hits, with those that earlier terms have explained."""
        self._total = total
        self._evidence, self._hits, self._horizons = evidence, evidence.hits, horizons
        self._cases = (evidence.hits | evidence.misses | evidence.untried) & self._horizon(self._hits)
        self._questions: dict[int, tuple[int, float]] = {}  # The cheapest question for each distinct column.
        for place, (column, question) in enumerate(zip(columns, questions(), strict=True)):
            if column & self._hits:
                self._questions.setdefault(column & self._cases, (place, question.cost))

    def best(self) -> _Term:
        best = always = self._term((), self._cases, 0)
        beam, chance = [always], always.gain / (always.gain + always.loss)

        def promise(term: _Term) -> float:
            return term.gain * log2(term.gain / (term.gain + term.loss) / chance) - term.cost

        for _ in range(_DEPTH):
            found: dict[int, _Term] = {}
            for term in beam:
                for column, (place, cost) in self._questions.items():
                    if term.gain - term.cost - cost <= best.merit:
                        break  # Not even a perfect question of this cost beats the best, and later ones cost more.
                    covers = term.covers & column
                    if covers & self._hits and (covers not in found or found[covers].cost > term.cost + cost):
                        found[covers] = self._term((*term.asked, place), covers, term.cost + cost)
            best = max((best, *found.values()), key=lambda term: term.merit)
            beam = nlargest(_BEAM, (term for term in found.values() if term.loss), key=promise)
        return best

    def _horizon(self, hits: int) -> int:
        return self._horizons[(hits & -hits).bit_length() - 1]

    def _term(self, asked: tuple[int, ...], covers: int, cost: float) -> _Term:
        proofs, signs, _, _, untried = self._evidence
        horizon = self._horizon(covers & self._hits)
        excused, covers = covers & ~horizon, covers & horizon
        gain = _PROOF * (covers & proofs).bit_count() + _SIGN * (covers & signs).bit_count()
        loss = _loss(covers, self._evidence)
        if untried:
            breadth = ((covers & untried).bit_count() + 1) / (untried.bit_count() + 1)
            share = (covers & self._hits).bit_count() / self._total
            loss += gain * max(0, 1 - log2(share / breadth) / _PROOF)  # Only the gain over chance is kept.
        return _Term(asked, covers, cost + _LATER_RULE * bool(excused), gain, loss)


def _may_be_a_rule(evidence: Evidence) -> bool:
    return bool(evidence.proofs) or evidence.signs.bit_count() >= 2 * _SURE_HITS


def _loss(covers: int, evidence: Evidence) -> float:
    return _DOUBT * (covers & evidence.doubts).bit_count() + _DISPROOF * (covers & evidence.disproofs).bit_count()


def _has_lapsed(term: _Term, evidence: Evidence) -> bool:
    """Whether it has failed twice since it last held, as a rule does that has been struck."""
    return ((term.covers & evidence.disproofs) >> (term.covers & evidence.hits).bit_length()).bit_count() >= 2


def _is_sure(term: _Term, evidence: Evidence) -> bool:
    often = (term.covers & evidence.proofs).bit_count() + (term.covers & evidence.signs).bit_count() / 2 >= _SURE_HITS
    held_last = term.covers & evidence.hits > term.covers & evidence.disproofs
    return often and held_last and term.merit >= _SURE_MARGIN and 5 * _loss(term.covers, evidence) <= term.gain


def _condition(terms: list[_Term]) -> Condition | None:
    if not all(term.asked for term in terms):
        return None  # A term without a question always holds.
    options = [all_of([questions()[place].condition for place in term.asked]) for term in terms]
    return Or(of=tuple(options)) if len(options) > 1 else options[0]
