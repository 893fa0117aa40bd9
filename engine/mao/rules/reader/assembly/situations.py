"""Joins the conditions of one clause: those that hold together, alternatives, and exceptions."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from engine.mao.rules.model.card_sets import HALVES, WITH_JOKER, shortest
from engine.mao.rules.model.conditions import Condition, Is, Or, Same
from engine.mao.rules.model.terms import TOP, Measure
from engine.mao.rules.reader.costs import Reasons
from engine.mao.rules.reader.finding.cards import CardSet
from engine.mao.rules.reader.finding.conditions import within
from engine.mao.rules.reader.finding.parts import Check, Holds, Mark, Named, Part
from engine.mao.rules.syntax.drafts import all_of, need, negation

_OR, _UNLESS = Mark("or"), Mark("unless")
_RED, _BLACK = (half.members for half in HALVES["colour"])


@dataclass
class Situation:
    """Conditions that hold together."""

    this: CardSet = WITH_JOKER
    top: CardSet = WITH_JOKER
    tests: list[Condition] = field(default_factory=list)

    def conditions(self) -> list[Condition]:
        this: list[Condition] = [Is(cards=shortest(self.this))] if self.this != WITH_JOKER else []
        top: list[Condition] = [Is(card=TOP, cards=shortest(self.top))] if self.top != WITH_JOKER else []
        return [*this, *top, *self.tests]


def situations_of(parts: Sequence[Part], marks: Collection[str]) -> tuple[list[Situation], list[Condition], Reasons]:
    """The situations of which any one is enough, and the conditions that an "unless" adds to all of them."""
    conditions = [part for part in parts if isinstance(part, Named | Holds | Check) or part in (_OR, _UNLESS)]
    if conditions[2:] and conditions[0] == _UNLESS:  # In "unless it is red, an ace skips", the exception comes first.
        conditions = conditions[2:] + conditions[:2]
    at = conditions.index(_UNLESS) if _UNLESS in conditions else len(conditions)
    situations, reasons = _alternatives(conditions[:at])
    situations = _mirrored(situations, marks)
    if at == len(conditions):
        return situations, [], reasons
    excepted, more = _alternatives(conditions[at + 1 :])
    need(all(each.conditions() for each in excepted))
    if len(situations) == len(excepted) == len(excepted[0].conditions()) == 1 and not excepted[0].tests:
        return [_without(situations[0], excepted[0])], [], reasons + more
    return situations, [negation(any_of(excepted))], reasons + more


def any_of(situations: list[Situation]) -> Condition:
    alternatives = tuple(all_of(each.conditions()) for each in situations)
    return Or(of=alternatives) if alternatives[1:] else alternatives[0]


def flat(situations: list[Situation]) -> list[Condition]:
    return situations[0].conditions() if len(situations) == 1 else [any_of(situations)]


def _alternatives(parts: Sequence[Part]) -> tuple[list[Situation], Reasons]:
    """An alternative begins at an "or", and at cards that contradict those before them."""
    situations, reasons = [Situation()], []
    for part in parts:
        last = situations[-1]
        if isinstance(part, Named):
            place = "top" if part.where == "top" else "this"
            if not getattr(last, place) & part.cards:
                reasons.append(f"{place} cards contradict")
                situations.append(last := Situation())
            if (known := getattr(last, place)) != WITH_JOKER:
                reasons.append(f"{place} cards {_relation(known, part.cards)}")
            # In "the 6 of hearts, and so for every heart", the later cards count.
            setattr(last, place, part.cards if known < part.cards else known & part.cards)
        elif isinstance(part, Holds):
            last.tests.append(within(Measure(of="hand-before" if part.before else "hand"), part.bound))
        elif isinstance(part, Check):
            last.tests += [] if part.condition in last.tests else [part.condition]
        else:
            need(part == _OR and last != Situation())
            situations.append(Situation())
    need(len(situations) == 1 or situations[-1] != Situation())
    unlike = len({(each.this == WITH_JOKER, each.top == WITH_JOKER) for each in situations}) > 1
    return situations, (*reasons, *["unlike alternatives"] * unlike)


def _relation(known: CardSet, new: CardSet) -> str:
    return "repeat" if known == new else "narrow" if new < known else "widen" if known < new else "overlap"


def _mirrored(situations: list[Situation], marks: Collection[str]) -> list[Situation]:
    """Spell out "on each other" and "or vice versa"."""
    first = situations[0]
    if "each-other" in marks:
        need(len(situations) == 1 and first.top == WITH_JOKER != first.this)
        first.top = first.this
    if "mirror" in marks:
        need(len(situations) == 1 and WITH_JOKER not in (first.this, first.top))
        situations.append(Situation(first.top, first.this, first.tests))
    if len(situations) == 2 and {(each.this, each.top) for each in situations} == {(_RED, _BLACK), (_BLACK, _RED)}:
        return [Situation(tests=[negation(Same(feature="colour")), *first.tests])]
    return situations


def _without(situation: Situation, excepted: Situation) -> Situation:
    this = situation.this if excepted.this == WITH_JOKER else situation.this - excepted.this
    top = situation.top if excepted.top == WITH_JOKER else situation.top - excepted.top
    need(this and top and (this, top) != (situation.this, situation.top))
    return Situation(this, top, situation.tests)
