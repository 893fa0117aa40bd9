"""Asking when a rule applies."""

from collections.abc import Callable
from typing import get_args

from engine.mao.rules.builder.cards import CHOICE_KINDS, cards
from engine.mao.rules.builder.questions import Interview, numbers
from engine.mao.rules.model import conditions as c
from engine.mao.rules.model.base import IN_DEBT
from engine.mao.rules.model.conditions import Condition
from engine.mao.rules.model.rule import Trigger
from engine.mao.rules.model.terms import THIS, TOP, Amount, Feature, Measure, Run, Spot, Total, Value
from engine.mao.rules.syntax.drafts import negation

_ALIKE: dict[str, Feature] = {f"same-{feature}": feature for feature in get_args(Feature)}
_LIKE: dict[str, c.Likeness] = {**_ALIKE, "identical": "card", "matches": "match"}
_UNLIKE: dict[str, c.Likeness] = {**{f"other-{each}": each for each in _ALIKE.values()}, "no-match": "match"}
_WAYS: dict[str, c.Way] = {way: way for way in get_args(c.Way)}
_COMMON_COMPARISONS = ("same-rank", "same-suit", "other-suit", "identical", "higher", "lower")
_EARLIER: dict[str, Spot] = {"beneath": 2, "three-back": 3, "first": "first"}
_SHAPES: dict[str, c.Shape] = {shape: shape for shape in get_args(c.Shape)}
_RELATIONS: dict[str, c.Relation] = {"at-least": ">=", "at-most": "<=", "multiple": "multiple"}
_FACTS: dict[str, Condition] = {
    **{f"fact-{that}": c.Fact(that=that) for that in get_args(c.Circumstance)},
    "fact-no-draw": c.Not(of=c.Fact(that="draw")),
    "fact-debt": IN_DEBT,
}


def tests_for(trigger: Trigger) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The common conditions, shown as buttons, and the rare ones. Only a play has a card to ask about."""
    if trigger != "play":
        return ("top", "hand", "table"), ("earlier",)
    common = ("card", "card-on-card", "compare")
    return common, tuple(choice for choice in TESTS if choice not in common)


def any_test(interview: Interview, trigger: Trigger) -> Condition:
    return TESTS[interview.ask("condition", *tests_for(trigger))](interview)


def joined(so_far: Condition | None, joint: str, new: Condition) -> Condition:
    if joint == "unless":
        new = negation(new)
    if so_far is None:
        return new
    join = c.Or if joint == "or-if" else c.And
    sides = (side.of if isinstance(side, c.And | c.Or) and type(side) is join else (side,) for side in (so_far, new))
    return join(of=tuple(part for side in sides for part in side))


def _card(interview: Interview) -> Condition:
    return c.Is(cards=cards(interview, "card"))


def _top(interview: Interview) -> Condition:
    return c.Is(card=TOP, cards=cards(interview, "top"))


def _earlier(interview: Interview) -> Condition:
    return c.Is(card=interview.pick("earlier", _EARLIER), cards=cards(interview, "that-card"))


def comparison(
    interview: Interview, question: str, other: Spot, card: Spot = THIS, common: tuple[str, ...] = _COMMON_COMPARISONS
) -> Condition:
    """How `card` compares with `other`. The `common` answers are buttons."""
    choice = interview.ask(question, common, (each for each in (*_WAYS, *_LIKE, *_UNLIKE) if each not in common))
    if choice in _WAYS:
        return _gap(interview, _WAYS[choice], card, other)
    if choice in _UNLIKE:
        return c.Not(of=c.Same(feature=_UNLIKE[choice], card=card, other=other))
    return c.Same(feature=_LIKE[choice], card=card, other=other)


def _gap(interview: Interview, way: c.Way, card: Spot, other: Spot) -> Condition:
    choice = interview.ask("gap", (*numbers(1, 8), *["any-gap"] * (way != "away")), ("at-least", "up-to"))
    if choice == "any-gap":
        least, most = 1, 12
    elif choice == "at-least":
        least, most = interview.number("gap", 2, 9), 12
    elif choice == "up-to":
        least, most = 1, interview.number("gap", 2, 9)
    else:
        least = most = int(choice)
    return c.Gap(way=way, least=least, most=most, card=card, other=other)


def _streak(interview: Interview) -> Condition:
    count = interview.number("streak-length", 2, 5)
    choice = interview.ask("streak", ("certain", *_ALIKE, *_SHAPES))
    if choice in _SHAPES:
        return c.Last(count=count, are=_SHAPES[choice])
    return c.Last(count=count, are=_ALIKE.get(choice) or cards(interview, "cards"))


def _run(interview: Interview) -> Condition:
    choice = interview.ask("run", ("certain", *_ALIKE))
    run = Run(of=_ALIKE.get(choice) or cards(interview, "cards"))
    return c.Compare(left=run, right=interview.number("run-place", 2, 5))


def _bound(interview: Interview, question: str, amount: Amount, least: int, most: int) -> Condition:
    choice = interview.ask(question, numbers(least, most), _RELATIONS)
    if choice not in _RELATIONS:
        return c.Compare(left=amount, right=int(choice))
    right = interview.number("number", 2 if choice == "multiple" else max(least, 1), most)
    return c.Compare(left=amount, relation=_RELATIONS[choice], right=right)


TESTS: dict[str, Callable[[Interview], Condition]] = {
    "card": _card,
    "card-on-card": lambda interview: c.And(of=(_card(interview), _top(interview))),
    "compare": lambda interview: comparison(interview, "compare", TOP),
    "top": _top,
    "streak": _streak,
    "run": _run,
    "hand": lambda interview: _bound(interview, "hand", Measure(of="hand"), 0, 7),
    "value": lambda interview: _bound(interview, "value", Value(), 1, 13),
    "sum": lambda interview: _bound(interview, "sum", Total(count=2), 2, 21),
    "earlier": _earlier,
    "compare-earlier": lambda interview: comparison(interview, "compare-earlier", interview.pick("earlier", _EARLIER)),
    "chosen": lambda interview: c.Chosen(kind=interview.pick("chosen", CHOICE_KINDS)),
    "table": lambda interview: interview.pick("table", _FACTS),
}
