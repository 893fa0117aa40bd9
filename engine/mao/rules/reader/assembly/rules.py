"""Assembles rules from the parts of a cover, by trying the likeliest ways to divide them into clauses."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, pairwise, product
from typing import NamedTuple

from pydantic import ValidationError

from engine.mao.rules.model import outcomes as o
from engine.mao.rules.model.base import IN_DEBT
from engine.mao.rules.model.card_sets import WITH_JOKER, shortest
from engine.mao.rules.model.conditions import Is
from engine.mao.rules.model.rule import MAX_CLAUSES, Clause, Rule
from engine.mao.rules.reader.assembly import clauses, social
from engine.mao.rules.reader.assembly.frames import Placed, unframed
from engine.mao.rules.reader.assembly.group import Option
from engine.mao.rules.reader.costs import Reasons, cost_of
from engine.mao.rules.reader.finding.covers import Cover
from engine.mao.rules.reader.finding.parts import (
    LEGALITY,
    Check,
    Does,
    Event,
    Holds,
    Mark,
    Named,
    Part,
    Stands,
    Until,
    is_outcome,
    kind_of,
)
from engine.mao.rules.reader.words.tokens import Token
from engine.mao.rules.syntax.errors import ParseError

# These bound the work on any text.
_MAX_PARTS = 12
_MAX_DIVISIONS = 3  # Of one cover.
_MAX_RULES = 6  # Of one division.
_MAX_WORK = 700  # For one text, in rules tried. Working out a new clause counts as several.
_BREAKS = ("stop", "comma", "and", "then", "when")


class Draft(NamedTuple):
    reasons: Reasons
    rule: Rule
    guessed: int = 0  # The tokens that were taken as a phrase on a guess, a bit for each.
    copied: int = 0  # Those of a deed that is repeated as typed.


class Assembler:
    def __init__(self, tokens: list[Token], effort: float) -> None:
        self._work = _MAX_WORK * max(effort, 0.2)
        self._tokens = tokens
        speaks_of = {sense.concept for token in tokens for sense in token.senses if not sense.unlikely}
        self._personal = "you" in speaks_of and "them" not in speaks_of
        self._options: dict[tuple[Part, ...], list[Option]] = {}

    def drafts(self, cover: Cover) -> Iterator[Draft]:
        for frame, found in unframed(cover):
            try:
                how, placed = social.joined(found, self._tokens)
            except (ParseError, ValidationError):
                continue
            if len(placed) <= _MAX_PARTS and self.can_afford(1):
                copied = sum(each.part.copied for each in found if isinstance(each.part, Does))
                for reasons, rule, guessed, _ in self.divided(placed):
                    yield Draft(frame + how + reasons, rule, guessed | social.unheeded(found, self._tokens), copied)

    def can_afford(self, work: int) -> bool:
        self._work -= work
        return self._work >= 0

    def divided(self, placed: list[Placed]) -> Iterator[Draft]:
        parts = [each.part for each in placed]
        if debt := _debt(parts):
            yield Draft(("a debt", f"a debt that stacks is {Mark('stack') in parts}"), debt)
        guessed = _guessed(parts)
        for reasons, groups in self._divisions(placed, is_outcome, MAX_CLAUSES):
            ways = product(*map(self._clauses, _completed(groups)))
            for chosen in sorted(ways, key=lambda way: sum(option.cost for option in way))[:_MAX_RULES]:
                self._work -= 1
                stated = [clause for option in chosen for clause in option.clauses]
                try:
                    rule = Rule(clauses=tuple(dict.fromkeys(stated)))
                except ValidationError:
                    continue
                whole = (f"{len(rule.clauses)} clauses of {len(stated)}", *["a guessed phrase"] * bool(guessed))
                yield Draft((*reasons, *whole, *(each for option in chosen for each in option.reasons)), rule, guessed)

    def _clauses(self, group: Sequence[Part]) -> list[Option]:
        key = tuple(group)
        work = 16 if Mark("only") in key or Mark("must") in key else 7
        if (known := self._options.get(key)) is None and self.can_afford(work):
            known = self._options[key] = clauses.options(key, self._personal)
        return known or []

    def _divisions(
        self, placed: list[Placed], is_core: Callable[[Part], bool], most: int, prefix: str = ""
    ) -> Iterator[tuple[Reasons, list[list[Part]]]]:
        """The likeliest ways to cut the parts into groups, each with a core part. `prefix` begins each reason."""
        parts = [each.part for each in placed]
        joints = [self._joint(*pair) for pair in pairwise(placed)]
        ways = [(_reasons_for(cuts, joints, prefix), cuts) for cuts in _cuts(list(map(is_core, parts)), most)]
        for reasons, cuts in sorted(ways, key=lambda each: cost_of(each[0]))[:_MAX_DIVISIONS]:
            yield reasons, [parts[start:end] for start, end in pairwise((0, *cuts, len(parts)))]

    def _joint(self, one: Placed, other: Placed) -> tuple[str, str]:
        """What stands between two parts, and of which sorts they are."""
        between = self._tokens[min(one.end, other.place) : max(other.start, one.place) + 1]
        sign = next((each for each in _BREAKS if any(token.has(each) for token in between)), "nothing")
        return sign, " and ".join(kind_of(each.part).partition(":")[0] for each in (one, other))


def _reasons_for(cuts: tuple[int, ...], joints: list[tuple[str, str]], prefix: str) -> Reasons:
    verbs = ("cut" if at in cuts else "join" for at in range(1, len(joints) + 1))
    return tuple(
        prefix + reason
        for verb, (sign, sorts) in zip(verbs, joints, strict=True)
        for reason in (f"{verb} at {sign}", f"{verb} {sorts} at {sign}")
    )


def _is_condition(part: Part) -> bool:
    return isinstance(part, Named | Holds | Check | Event | Until)


def _cuts(is_core: list[bool], most: int) -> Iterator[tuple[int, ...]]:
    for count in range(min(most, sum(is_core))):
        for cuts in combinations(range(1, len(is_core)), count):
            if all(any(is_core[start:end]) for start, end in pairwise((0, *cuts, len(is_core)))):
                yield cuts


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
        if isinstance(part, Does):
            guessed |= 0 if part.verbless and said else part.guessed
            said = said or (part.kind == "say" and not part.verbless)
    return guessed


def _debt(parts: list[Part]) -> Rule | None:
    """Draws that stack: "7s stack, two cards each", or "the next player draws 2 unless they play a 7"."""
    named = [part.cards for part in parts if isinstance(part, Named)]
    does = [part for part in parts if isinstance(part, Does)]
    answered = len(named) > 1 and (Mark("unless") in parts or Mark("or") in parts)
    if not (named and (Mark("stack") in parts or answered)) or len(set(named)) > 1:
        return None
    if any(isinstance(part, Holds | Check | Until | Stands) for part in parts):
        return None
    draws = [part for part in does if part.kind in ("draw", "plus") or isinstance(part.outcome, o.Owe)]
    if not draws or any(part.subject not in (None, "next", "player") or part.guessed for part in draws):
        return None
    others = [part.by(part.subject or "player") for part in does if part.kind == "say" and not part.guessed]
    counts = {getattr(part.outcome, "count", 1) for part in draws}
    if len(draws) + len(others) < len(does) or len(counts - {1}) > 1 or len(others) > 1:
        return None
    owe = o.Owe(count=next(iter(counts - {1}), 1))
    adding = Clause(when=Is(cards=shortest(named[0])), then=(*others, owe))
    answering = Clause(when=IN_DEBT, then=(o.Forbid(cards=shortest(WITH_JOKER - named[0])),))
    return Rule(clauses=(adding, answering))
