"""What the forms of a sentence mean, in whichever language they are worded.

A form's key is `symbol.name`. Its builder gets the pattern's slots by name. A form without a builder passes on its
only slot, or, having none, stands for its own name.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from engine.mao.language import outcomes as o
from engine.mao.language.conditions import And, Chosen, Compare, Condition, Fact, Gap, Is, Last, Not, Or, Same
from engine.mao.language.phrases import Figure, Name
from engine.mao.language.refusal import Unparsed
from engine.mao.language.rule import MAX_CLAUSES, Clause, Mode, Rule, Trigger
from engine.mao.language.terms import (
    ANY,
    THIS,
    TOP,
    Amount,
    Calculation,
    Cards,
    Changes,
    Kind,
    Measure,
    Operator,
    Run,
    Since,
    Spot,
    Tally,
    Total,
    Value,
)

# The symbol that fills a slot, where that is not the slot's own name.
SLOTS = {
    "card": "spot", "other": "spot", "on": "targets", "more": "cards", "but": "kinds", "start": "cue", "end": "cue",
    "count": "amount", "upper": "amount", "left": "factor", "right": "factor", "most": "number", "upto": "level",
    "unless": "condition", "other_suit": "suit",
}  # fmt: skip

Tests = Condition | list[Condition]  # Some short forms stand for several conditions.
Bounds = list[tuple[Any, Amount]]


class _Opening(NamedTuple):
    trigger: Trigger | None = None
    condition: Tests | None = None


class _Provided(NamedTuple):
    """An outcome with a condition of its own, as in "the card must be higher than the top card"."""

    condition: Condition
    outcome: o.Outcome


class _Draft(NamedTuple):
    """A clause that does not yet know the one before it."""

    trigger: Trigger | None
    mode: Mode | None
    otherwise: bool
    when: Condition | None
    then: tuple[o.Outcome, ...]


def rule(drafts: list[_Draft]) -> Rule:
    if len(drafts) > MAX_CLAUSES:
        raise Unparsed("clauses")
    clauses: list[Clause] = []
    for trigger, mode, otherwise, when, then in drafts:
        if otherwise and clauses:
            trigger, mode = trigger or clauses[-1].on, clauses[-1].during
        clauses.append(Clause(on=trigger or "play", during=mode, otherwise=otherwise, when=when, then=then))
    return Rule(clauses=tuple(clauses))


def opposite(meaning: Tests | _Provided) -> Condition | _Provided:
    if isinstance(meaning, _Provided):
        return meaning._replace(condition=_not(meaning.condition))
    return _not(meaning)


def _need(holds: object, why: str) -> None:
    if not holds:
        raise Unparsed("senseless", detail=why)


def _flat(*parts: Any) -> list[Any]:
    return [each for part in parts if part is not None for each in (part if isinstance(part, list) else [part])]


def _listed(**slots: Any) -> list[Any]:
    return _flat(*slots.values())


def _all(tests: Tests) -> Condition:
    parts = _flat(tests)
    return And(of=tuple(parts)) if len(parts) > 1 else parts[0]


def _not(test: Tests) -> Condition:
    condition = _all(test)
    return condition.of if isinstance(condition, Not) else Not(of=condition)


def _clause(
    outcomes: list[o.Outcome | _Provided],
    opening: _Opening | None = None,
    mode: Mode | None = None,
    unless: Condition | None = None,
    otherwise: bool = False,
) -> _Draft:
    trigger, condition = opening or _Opening()
    provisos = [each.condition for each in outcomes if isinstance(each, _Provided)]
    _need(not provisos or len(outcomes) == 1, "a demand on the card needs a clause of its own")
    tests = _flat(condition, provisos, unless and _not(unless))
    then = tuple(each.outcome if isinstance(each, _Provided) else each for each in outcomes)
    return _Draft(trigger, mode, otherwise, _all(tests) if tests else None, then)


def _after(cards: Cards, outcomes: list[o.Outcome | _Provided]) -> _Draft:
    """ "After a 7" limits the next card, but anything else happens as the 7 is played."""
    limits = all(isinstance(each, o.Permit | o.Forbid | _Provided) for each in outcomes)
    return _clause(outcomes, _Opening(condition=Is(card=TOP if limits else THIS, cards=cards)))


def _played(cards: Cards | None = None, on: Cards | None = None) -> list[Condition]:
    return _flat(cards and Is(cards=cards), on and Is(card=TOP, cards=on))


def _compare(amount: Amount, bound: Bounds) -> list[Condition]:
    return [
        Compare(left=_calculate("mod", amount, 2), right=right)
        if relation == "parity"
        else Compare(left=amount, relation=relation, right=right)
        for relation, right in bound
    ]


def _calculate(operator: Operator, left: Amount, right: Amount) -> Calculation:
    return Calculation(left=left, operator=operator, right=right)


def _gap(way: str, span: tuple[int | None, int] = (None, 12)) -> dict[str, Any]:
    least, most = span
    return {"way": way, "least": int(way != "away") if least is None else least, "most": most}


def _pair(number: int, most: int) -> tuple[int, int]:
    _need(most == number + 1, "give a range, such as 1 to 3, or a condition for each number")
    return number, most


def _steps(shape: str, number: int) -> str:
    _need(number == 1 and shape in ("rising", "falling"), "cards in a row can only rise or fall by 1")
    return f"{shape}-by-one"


def _ranks(level: int = 1, upto: int = 13) -> list[Kind]:
    _need(1 <= level <= upto <= 13, "ranks run from the ace, which is 1, to the king")
    return [Kind(rank=rank) for rank in range(level, upto + 1)]


def _cards(**slots: Any) -> Cards:
    return Cards(kinds=tuple(_listed(**slots)))


def _but(kinds: Any = None, but: Any = None, kind: Any = None) -> Cards:
    return Cards(kinds=tuple(_flat(kinds)), but=tuple(_flat(but, kind)))


def _rest(cards: Cards) -> Cards:
    _need(bool(cards.kinds) != bool(cards.but), "'only' needs a plain list of cards")
    return Cards(kinds=cards.but, but=cards.kinds)


def _permit(subject: Cards = ANY, on: Cards = ANY, group: Cards | None = None) -> o.Permit:
    return o.Permit(cards=group or subject, on=on)


def _forbid(subject: Cards = ANY, on: Cards = ANY, group: Cards | None = None) -> o.Forbid:
    return o.Forbid(cards=group or subject, on=on)


def _only(subject: Cards = ANY, on: Cards = ANY, cards: Cards | None = None) -> o.Forbid:
    return o.Forbid(cards=_rest(cards or subject), on=on)


def _count_as(subject: Cards, kind: Any) -> o.CountAs:
    exact = isinstance(kind, Kind) and not isinstance(kind.rank, str) and kind.suit not in ("red", "black")
    _need(exact, "cards count as one rank, one suit or one card")
    return o.CountAs(cards=subject, rank=kind.rank, suit=kind.suit)


def _seat(role: Any) -> o.Neighbour:
    _need(role not in ("others", "everyone"), "that needs a single player")
    return o.Neighbour(side=role)


def _beside(seat: o.Seat) -> Any:
    _need(isinstance(seat, o.Neighbour) and seat.steps == 1, "cards go to a neighbour")
    return getattr(seat, "side", None)


def _name(part: Any, card: Spot = THIS) -> Name:
    return Name(of=part, card=card)


_CLAUSES: dict[str, Callable[..., Any]] = {
    "clause.plain": _clause,
    "clause.carried": lambda group, move: _clause([move], _Opening(condition=Is(cards=group))),
    "clause.only-if": lambda subject, condition: _clause([o.Forbid(cards=subject)], unless=condition),
    "led.opened": _clause,
    "led.lasting": _clause,
    "led.otherwise": partial(_clause, otherwise=True),
    "led.after": _after,
    "opening.plain": _Opening,
    "opening.played": lambda cards: _Opening(condition=_played(cards)),
    "opening.on": lambda cards, on: _Opening(condition=_played(cards, on)),
    "opening.drawn": lambda: _Opening("draw"),
    "opening.unless": lambda unless: _Opening(condition=_not(unless)),
    "move.skip": o.Skip,
    "move.reverse": o.Reverse,
    "move.draw": o.Draw,
    "mode.until": Mode,
    "mode.ever": Mode,
    "mode.again": lambda start: Mode(start=start, end=start),
    "mode.for": lambda start, number: Mode(start=start, end=number),
    "mode.one": partial(Mode, end=1),
    "cue.cards": Is,
}

_TESTS: dict[str, Callable[..., Any]] = {
    "condition.whole": lambda alternatives: Or(of=tuple(alternatives)) if alternatives[1:] else alternatives[0],
    "conjunction.whole": _all,
    "test.not": _not,
    "test.is": Is,
    "test.suit": Is,
    "test.both": lambda card, cards, more: [Is(card=card, cards=cards), Is(card=card, cards=more)],
    "test.played": _played,
    "test.played-on": _played,
    "test.same": Same,
    "test.differs": lambda **slots: Not(of=Same(**slots)),
    "test.changes-to": lambda suit: [Is(cards=Cards.of(suit=suit)), Not(of=Same(feature="suit"))],
    "test.twin": partial(Same, feature="card"),
    "test.match": partial(Same, feature="match"),
    "test.gap": lambda gap, **spots: Gap(**gap, **spots),
    "test.gap-wraps": lambda gap, **spots: Gap(**gap, **spots, wraps=True),
    "test.level": lambda card, relation, level: Compare(left=Value(card=card), relation=relation, right=level),
    "gap.higher": partial(_gap, "higher"),
    "gap.lower": partial(_gap, "lower"),
    "gap.away": partial(_gap, "away"),
    "gap.within": lambda number: _gap("away", (0, number)),
    "gap.beside": lambda: _gap("away", (1, 1)),
    "span.exactly": lambda number: (number, number),
    "span.least": lambda number: (number, 12),
    "span.most": lambda number: (None, number),
    "span.over": lambda number: (number + 1, 12),
    "span.range": lambda number, most: (number, most),
    "span.pair": _pair,
    "test.last": lambda number, cards: Last(count=number, are=cards),
    "test.last-same": lambda number, feature: Last(count=number, are=feature),
    "test.last-shape": lambda number, shape: Last(count=number, are=shape),
    "shape.steps": _steps,
    "test.nth": lambda number, cards: Compare(left=Run(of=cards), right=number),
    "test.nth-same": lambda number, feature: Compare(left=Run(of=feature), right=number),
    "test.compare": _compare,
    "test.sum": lambda card, other, bound: _compare(_calculate("+", Value(card=card), Value(card=other)), bound),
    "test.total": lambda number, bound: _compare(Total(count=number), bound),
    "test.hand": lambda held: _compare(Measure(of="hand"), held),
    "test.hand-before": lambda held: _compare(Measure(of="hand-before"), held),
    "test.out": lambda: Compare(left=Measure(of="hand"), right=0),
    "test.players": lambda bound: _compare(Measure(of="players"), bound),
    "test.debt": lambda: Compare(left=Measure(of="debt"), relation=">", right=0),
    "test.chosen": lambda choice: Chosen(kind=choice),
    "test.chosen-card": lambda choice: Chosen(kind=choice),
    "held.single": lambda relation="=": [(relation, 1)],
    "held.none": lambda: [("=", 0)],
    "bound.plain": lambda amount, relation="=": [(relation, amount)],
    "bound.least": lambda amount: [(">=", amount)],
    "bound.most": lambda amount: [("<=", amount)],
    "bound.between": lambda amount, upper: [(">=", amount), ("<=", upper)],
    "bound.odd": lambda: [("parity", 1)],
    "bound.even": lambda: [("parity", 0)],
    **{
        f"fact.{that}": partial(Fact, that=that)
        for that in ("clockwise", "anticlockwise", "draw", "penalty", "skip", "reverse", "own")
    },
}

_TERMS: dict[str, Callable[..., Any]] = {
    "spot.this": lambda: THIS,
    "spot.top": lambda: TOP,
    "spot.beneath": lambda: TOP + 1,
    "cards.listed": _cards,
    "group.listed": _cards,
    "unlikely.listed": _cards,
    "cards.any": Cards,
    "cards.whichever": Cards,
    "subject.any": Cards,
    "cards.but": _but,
    "kind.single": lambda rank=None, shade=None: Kind(rank=rank, suit=shade),
    "kind.range": _ranks,
    "kind.from": _ranks,
    "kind.upto": lambda level: _ranks(upto=level),
    "kind.above": lambda level: _ranks(level + 1),
    "kind.below": lambda level: _ranks(upto=level - 1),
    "amount.+": lambda amount, product: _calculate("+", amount, product),
    "amount.-": lambda amount, product: _calculate("-", amount, product),
    "product.*": lambda product, factor: _calculate("*", product, factor),
    "product.over": lambda product, factor: _calculate("/", product, factor),
    "product.mod": lambda product, factor: _calculate("mod", product, factor),
    "factor.value": Value,
    "factor.value-of": Value,
    "factor.total": lambda number: Total(count=number),
    "factor.measure": lambda measure: Measure(of=measure),
    "factor.run": lambda cards: Run(of=cards),
    "factor.run-same": lambda feature: Run(of=feature),
    "factor.changes": lambda feature: Changes(of=feature),
    "factor.tally": lambda cards: Tally(of=cards),
    "factor.tally-all": lambda: Tally(of=ANY),
    "factor.since": lambda cards: Since(of=cards),
    "factor.distance": partial(_calculate, "distance"),
    "factor.jump": lambda: _calculate("distance", Value(), Value(card=TOP)),
    "factor.sum": partial(_calculate, "+"),
    "factor.half": lambda factor: _calculate("/", factor, 2),
    "factor.twice": lambda factor: _calculate("*", factor, 2),
    "blank.name": Name,
    "blank.figure": Figure,
    "blank.part": _name,
    "blank.part-of": _name,
}

_OUTCOMES: dict[str, Callable[..., Any]] = {
    "seat.role": _seat,
    "seat.left": partial(o.Neighbour, side="left"),
    "seat.right": partial(o.Neighbour, side="right"),
    "seat.steps": lambda number, side: o.Neighbour(side=side, steps=number),
    "outcome.name": lambda: o.Say(phrase=(Name(),)),
    **dict.fromkeys(("outcome.say", "outcome.says"), o.Say),
    **dict.fromkeys(("outcome.permit", "outcome.permit-it", "outcome.wild", "outcome.follow"), _permit),
    **dict.fromkeys(("outcome.forbid", "outcome.forbid-it", "outcome.forbid-on", "outcome.forbid-all"), _forbid),
    **dict.fromkeys(("outcome.only", "outcome.only-for"), _only),
    "outcome.only-on": lambda subject, on: o.Forbid(cards=subject, on=_rest(on)),
    "outcome.needs": lambda need: _Provided(_not(need), o.Forbid()),
    "need.gap": lambda gap, other: Gap(**gap, other=other),
    "need.same": Same,
    "need.match": partial(Same, feature="match"),
    "outcome.permit-like": lambda subject, feature: _Provided(Same(feature=feature), o.Permit(cards=subject)),
    "outcome.forbid-like": lambda subject, feature: _Provided(Same(feature=feature), o.Forbid(cards=subject)),
    "outcome.count-as": _count_as,
    "outcome.count-higher": lambda subject, number: o.CountAs(cards=subject, shift=number),
    "outcome.count-lower": lambda subject, number: o.CountAs(cards=subject, shift=-number),
    "outcome.swap-suits": lambda suit, other_suit: o.SwapSuits(one=suit, other=other_suit),
    **dict.fromkeys(("outcome.skip", "outcome.skip-one", "outcome.skip-many"), o.Skip),
    **dict.fromkeys(("outcome.draw", "outcome.draw-one", "outcome.draw-many"), o.Draw),
    **dict.fromkeys(("outcome.owe", "outcome.owe-one", "outcome.owe-many"), o.Owe),
    "outcome.reverse": o.Reverse,
    "outcome.again": o.Again,
    "outcome.forgive": o.Forgive,
    "outcome.choose": lambda choice: o.Choose(kind=choice),
    "outcome.name-choice": lambda part: o.Choose(kind=part),
    "outcome.swap-hands": o.SwapHands,
    "outcome.pass-hands": o.PassHands,
    "outcome.pass-to": lambda seat: o.PassHands(side=_beside(seat)),
    "outcome.give-card": lambda seat: o.GiveCard(role=_beside(seat)),
    "outcome.flip": o.Flip,
    "outcome.miss-turn": lambda seat: o.Skip() if seat == o.NEXT else o.MissTurn(seat=seat),
    "outcome.extra-turn": lambda seat: o.Again() if seat == o.Neighbour(side="player") else o.ExtraTurn(seat=seat),
    **{f"outcome.{change}": partial(o.Count, change=change) for change in ("add", "subtract", "set")},
    "outcome.reset": lambda: o.Count(change="set", amount=0),
    "outcome.suspend": o.Suspend,
}

BUILDERS: dict[str, Callable[..., Any]] = {
    **{f"{symbol}.one": _listed for symbol in ("clauses", "outcomes", "alternatives", "tests")},
    **{f"{symbol}.more": _listed for symbol in ("clauses", "outcomes", "alternatives", "tests")},
    **{f"{symbol}.joined": _listed for symbol in ("kinds", "ors", "commas", "several")},
    **_CLAUSES,
    **_TESTS,
    **_TERMS,
    **_OUTCOMES,
}
