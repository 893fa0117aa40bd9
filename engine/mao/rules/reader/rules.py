"""Assembles rules from the parts of a cover, by trying each way to divide them into clauses."""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby, pairwise, product
from typing import NamedTuple

from pydantic import ValidationError

from engine.mao.rules.model import outcomes as o
from engine.mao.rules.model.base import IN_DEBT
from engine.mao.rules.model.conditions import Is
from engine.mao.rules.model.rule import MAX_CLAUSES, Clause, Rule
from engine.mao.rules.reader import clauses
from engine.mao.rules.reader.cards import EVERY, described
from engine.mao.rules.reader.chart import Cover, places
from engine.mao.rules.reader.clauses import LEGALITY, Option
from engine.mao.rules.reader.parts import Check, Does, Event, Holds, Mark, Named, Part, Stands, Until
from engine.mao.rules.reader.tokens import Token

_MAX_PARTS = 14
_MAX_WORK = 4000  # For one text, in divisions and rules tried. Working out a new clause counts as ten.
# What it costs to begin a new clause at a token, and to go on with the old one across it.
_BREAKS = {"stop": (0.0, 0.6), "comma": (0.15, 0.0), "and": (0.2, 0.0), "when": (0.4, 0.0)}
_NO_BREAK = (0.6, 0.0)
_STRICT = (Mark("only"), Mark("forbid"), Mark("must"))


class Draft(NamedTuple):
    cost: float
    rule: Rule
    guessed: int  # The tokens that were taken as a phrase on a guess, a bit for each.


class _Placed(NamedTuple):
    part: Part
    start: int
    place: int
    end: int


class Assembler:
    def __init__(self, tokens: list[Token]) -> None:
        self._tokens = tokens
        self._personal = any("you" in token.concepts for token in tokens)
        self._work = _MAX_WORK
        self._options: dict[tuple[Part, ...], list[Option]] = {}

    def drafts(self, cover: Cover, limit: float) -> Iterator[Draft]:
        """Divisions that cost more than `limit` before their clauses are worked out are left out."""
        placed = _without_enforcement(_in_order(cover))
        if len(placed) > _MAX_PARTS or self._work < 0:
            return
        parts = [each.part for each in placed]
        if debt := _debt(parts):
            yield Draft(cover.cost - 1, debt, 0)
        guessed = _guessed(parts)
        # A "must" is seldom mere padding in a rule that only allows something.
        dropped_must = any(self._tokens[at].concepts == {"must"} for at in places(cover.left))
        lenient = dropped_must and not any(isinstance(part, Does) or part in _STRICT for part in parts)
        breaks = [self._break(*pair) for pair in pairwise(placed)]
        for cuts in _divisions(parts):
            self._work -= 1
            if self._work < 0:
                return
            groups = [parts[start:end] for start, end in pairwise((0, *cuts, len(parts)))]
            cost = cover.cost + sum(map(_disorder, groups)) + 0.4 * bool(guessed) + lenient
            cost += sum(costs[at + 1 not in cuts] for at, costs in enumerate(breaks))
            if cost > limit:
                continue
            for chosen in product(*map(self._clauses, _completed(groups))):
                self._work -= 1
                try:
                    rule = Rule(clauses=tuple(clause for option in chosen for clause in option.clauses))
                except ValidationError:
                    continue
                yield Draft(cost + sum(option.cost for option in chosen), rule, guessed)

    def _clauses(self, group: Sequence[Part]) -> list[Option]:
        key = tuple(group)
        if key not in self._options:
            self._work -= 10
            self._options[key] = clauses.options(key, self._personal)
        return self._options[key]

    def _break(self, one: _Placed, other: _Placed) -> tuple[float, float]:
        between = self._tokens[min(one.end, other.place) : max(other.start, one.place) + 1]
        found = [_BREAKS[concept] for token in between for concept in token.concepts if concept in _BREAKS]
        cut, stay = min(found, default=_NO_BREAK)
        begins_anew = _is_outcome(one.part) and not isinstance(other.part, Does) and _BREAKS["and"] in found
        return cut, stay + 0.7 * begins_anew


def _in_order(cover: Cover) -> list[_Placed]:
    finds = sorted(cover.parts, key=lambda find: find.place)
    return [_Placed(part, find.start, find.place, find.end) for find in finds for part in find.value]


def _is_outcome(part: Part) -> bool:
    return isinstance(part, Does | Stands) or (isinstance(part, Mark) and part.word in LEGALITY)


def _is_condition(part: Part) -> bool:
    return isinstance(part, Named | Holds | Check | Event | Until)


def _divisions(parts: list[Part]) -> Iterator[tuple[int, ...]]:
    """The places at which to cut the parts, so that each piece has an outcome."""
    for count in range(min(MAX_CLAUSES, sum(map(_is_outcome, parts)))):
        for cuts in combinations(range(1, len(parts)), count):
            if all(any(map(_is_outcome, parts[start:end])) for start, end in pairwise((0, *cuts, len(parts)))):
                yield cuts


def _disorder(group: list[Part]) -> float:
    """A clause seldom goes back and forth between conditions and outcomes."""
    kinds = [isinstance(part, Does) for part in group if isinstance(part, Does) or _is_condition(part)]
    return 0.35 * max(0, len(list(groupby(kinds))) - 2) ** 2


def _completed(groups: list[list[Part]]) -> Iterator[list[Part]]:
    """In "jacks go on queens but never on kings", the second clause is about the cards of the first."""
    subject: list[Part] = []
    for group in groups:
        own: list[Part] = [part for part in group if isinstance(part, Named) and part.where == "this"]
        limits = any(isinstance(part, Mark) and part.word in LEGALITY for part in group)
        bare = not any(map(_is_condition, group)) and Mark("otherwise") not in group
        lacks_subject = any(isinstance(part, Named) for part in group) if limits else bare
        yield [*subject, *group] if lacks_subject and not own and Event("play") not in group else group
        subject = own if limits else []


def _guessed(parts: list[Part]) -> int:
    """A phrase without a verb is no guess after one with a verb, as in "say up on red, down on black"."""
    guessed, said = 0, False
    for part in parts:
        if isinstance(part, Does) and part.kind == "say":
            guessed |= 0 if part.verbless and said else part.guessed
            said = said or not part.verbless
    return guessed


def _without_enforcement(placed: list[_Placed]) -> list[_Placed]:
    """Drop the frame of "failing to say it costs a card" and "no king without saying it", which leaves the duty."""
    parts = [each.part for each in placed]
    if Mark("without") in parts and Mark("forbid") in parts:
        return [each for each in placed if each.part not in (Mark("without"), Mark("forbid"))]
    if parts.count(Mark("fine")) != 1:
        return placed
    says = any(isinstance(part, Does) and part.kind == "say" for part in parts)
    failure = Mark("failure") if Mark("failure") in parts else Mark("forbid") if says else None
    if failure not in parts:
        return placed
    return [each for each in placed if each.part not in (failure, Mark("fine"))]


def _debt(parts: list[Part]) -> Rule | None:
    """Draws that stack: "7s stack, two cards each", or "the next player draws 2 unless they play a 7"."""
    named = [part.cards for part in parts if isinstance(part, Named)]
    does = [part for part in parts if isinstance(part, Does)]
    answered = len(named) > 1 and (Mark("unless") in parts or Mark("or") in parts)
    if not (named and (Mark("stack") in parts or answered)) or len(set(named)) > 1:
        return None
    if any(isinstance(part, Holds | Check | Until | Stands) for part in parts):
        return None
    draws = [part for part in does if part.kind == "draw"]
    if not draws or any(part.subject not in (None, "next", "player") or part.guessed for part in draws):
        return None
    others = [part.by(part.subject or "player") for part in does if part.kind == "say" and not part.guessed]
    counts = {getattr(part.outcome, "count", 1) for part in draws}
    if len(draws) + len(others) < len(does) or len(counts - {1}) > 1 or len(others) > 1:
        return None
    owe = o.Owe(count=next(iter(counts - {1}), 1))
    adding = Clause(when=Is(cards=described(named[0])), then=(*others, owe))
    answering = Clause(when=IN_DEBT, then=(o.Forbid(cards=described(EVERY - named[0])),))
    return Rule(clauses=(adding, answering))
