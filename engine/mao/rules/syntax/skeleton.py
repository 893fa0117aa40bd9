"""What the forms of a sentence mean, in whichever language they are worded.

A form's key is `symbol.name`. Its builder gets the pattern's slots by name. A form without a builder passes on its
only slot, or, having none, stands for its own name.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, get_args

from engine.mao.rules.model import conditions as c
from engine.mao.rules.model import outcomes as o
from engine.mao.rules.model import social as s
from engine.mao.rules.model import terms as t
from engine.mao.rules.model.base import IN_DEBT
from engine.mao.rules.model.conditions import Condition
from engine.mao.rules.model.phrases import Figure, Name, Parts
from engine.mao.rules.model.rule import Mode
from engine.mao.rules.model.terms import ANY, THIS, TOP, Amount, Cards, Kind
from engine.mao.rules.model.verdict import Target
from engine.mao.rules.syntax import drafts
from engine.mao.rules.syntax.errors import ParseError

# The symbol that fills a slot, where that is not the slot's own name.
SLOTS = {
    "card": "spot", "other": "spot", "on": "targets", "more": "cards", "but": "kinds", "start": "cue", "end": "cue",
    "count": "amount", "upper": "amount", "left": "factor", "right": "factor", "most": "number", "upto": "level",
    "unless": "condition", "other_suit": "suit",
}  # fmt: skip

Bounds = list[tuple[Any, Amount]]


def _listed(**slots: Any) -> list[Any]:
    return drafts.flat(*slots.values())


def _played(cards: Cards | None = None, on: Cards | None = None) -> list[Condition]:
    return drafts.flat(cards and c.Is(cards=cards), on and c.Is(card=TOP, cards=on))


def _compare(amount: Amount, bound: Bounds) -> list[Condition]:
    return [
        c.Compare(left=_calculate("mod", amount, 2), right=right)
        if relation == "parity"
        else c.Compare(left=amount, relation=relation, right=right)
        for relation, right in bound
    ]


def _calculate(operator: t.Operator, left: Amount, right: Amount) -> t.Calculation:
    return t.Calculation(left=left, operator=operator, right=right)


def _gap(way: str, span: tuple[int | None, int] = (None, 12)) -> dict[str, Any]:
    least, most = span
    return {"way": way, "least": int(way != "away") if least is None else least, "most": most}


def _pair(number: int, most: int) -> tuple[int, int]:
    drafts.need(most == number + 1, "give a range, such as 1 to 3, or a condition for each number")
    return number, most


def _steps(shape: str, number: int) -> str:
    drafts.need(number == 1 and shape in ("rising", "falling"), "cards in a row can only rise or fall by 1")
    return f"{shape}-by-one"


def _ranks(level: int = 1, upto: int = 13, shade: Any = None) -> list[drafts.Mention]:
    drafts.need(1 <= level <= upto <= 13, "ranks run from the ace, which is 1, to the king")
    return [drafts.Mention(Kind(rank=rank, suit=shade)) for rank in range(level, upto + 1)]


def _cards(**slots: Any) -> Cards:
    return Cards(kinds=drafts.listed_kinds(*slots.values()))


def _but(kinds: Any = None, but: Any = None, kind: Any = None) -> Cards:
    return Cards(kinds=drafts.listed_kinds(kinds), but=drafts.listed_kinds(but, kind))


def _rest(cards: Cards) -> Cards:
    drafts.need(bool(cards.kinds) != bool(cards.but), "'only' needs a plain list of cards")
    return Cards(kinds=cards.but, but=cards.kinds)


def _permit(subject: Cards = ANY, on: Cards = ANY, group: Cards | None = None) -> o.Permit:
    return o.Permit(cards=group or subject, on=on)


def _forbid(subject: Cards = ANY, on: Cards = ANY, group: Cards | None = None) -> o.Forbid:
    return o.Forbid(cards=group or subject, on=on)


def _only(subject: Cards = ANY, on: Cards = ANY, cards: Cards | None = None) -> o.Forbid:
    return o.Forbid(cards=_rest(cards or subject), on=on)


def _followed(on: Cards, cards: Cards) -> list[o.Outcome]:
    """Cards that are named only by exception, as in "anything but a 7", must still fit."""
    ban = _only(on=on, cards=cards)
    return [ban] if cards.but else list(o.followed_by(on, cards))


def _count_as(subject: Cards, kind: Any) -> o.CountAs:
    only, *others = drafts.listed_kinds(kind)
    exact = not others and not isinstance(only.rank, str) and only.suit not in ("red", "black")
    drafts.need(exact, "cards count as one rank, one suit or one card")
    return o.CountAs.model_validate({"cards": subject, "rank": only.rank, "suit": only.suit})


def _say(phrase: Parts, role: Target | None = None) -> drafts.Done | drafts.Continued:
    return _say_any([phrase], role)


def _say_any(phrases: list[Parts], role: Target | None = None) -> drafts.Done | drafts.Continued:
    first, *rest = phrases
    return _by(role, o.Say(phrase=first, others=tuple(map(_text, rest))))


def _one_of(number: int, **slots: Any) -> list[Parts]:
    drafts.need(number == 1, "a list asks for any one of its phrases")
    return _listed(**slots)


def _draw(count: Amount = 1, role: Target | None = None) -> drafts.Done | drafts.Continued:
    return _by(role, o.Draw(count=count))


def _by(role: Target | None, outcome: o.Outcome) -> drafts.Done | drafts.Continued:
    def outcome_for(role: Target) -> o.Outcome:
        drafts.need(
            role != "picked" or isinstance(outcome, o.Draw), "a picked player can only draw, swap or miss a turn"
        )
        return outcome.model_copy(update={"role": role})

    return drafts.Done(role, outcome_for(role)) if role else drafts.Continued(outcome_for)


def _text(phrase: Parts) -> str:
    if not all(isinstance(part, str) for part in phrase):
        raise ParseError("phrase", detail="only a single phrase that must be said can have blanks")
    return "".join(map(str, phrase))


def _race(result: s.Result, answer: str | s.Gesture, number: int = 1) -> s.Race:
    return s.Race(answer=answer, result=result, count=number)


def _role_of(seat: o.Seat) -> Target | None:
    roles: tuple[Target, ...] = ("player", "next", "previous", "picked")
    return next((role for role in roles if seat == _seat(role)), None)


def _seat(role: Any) -> o.Neighbour | o.Picked:
    drafts.need(role not in ("others", "everyone"), "that needs a single player")
    return o.Picked() if role == "picked" else o.Neighbour(side=role)


def _beside(seat: o.Seat) -> Any:
    drafts.need(isinstance(seat, o.Neighbour) and seat.steps == 1, "cards go to a neighbour")
    return getattr(seat, "side", None)


BUILDERS: dict[str, Callable[..., Any]] = {
    # Lists.
    **{f"{symbol}.one": _listed for symbol in ("clauses", "outcomes", "alternatives", "tests")},
    **{f"{symbol}.more": _listed for symbol in ("clauses", "outcomes", "alternatives", "tests")},
    **{f"{symbol}.joined": _listed for symbol in ("kinds", "ors", "commas", "several", "phrases", "quoted")},
    # Clauses.
    "clause.plain": drafts.clause,
    "clause.carried": lambda group, move: drafts.clause([move], drafts.Opening(condition=c.Is(cards=group))),
    "clause.only-if": lambda subject, condition: drafts.clause([o.Forbid(cards=subject)], unless=condition),
    "led.opened": drafts.clause,
    "led.lasting": drafts.clause,
    "led.otherwise": partial(drafts.clause, otherwise=True),
    "led.after": drafts.after,
    "opening.plain": drafts.Opening,
    "opening.played": lambda cards: drafts.Opening(condition=_played(cards)),
    "opening.on": lambda cards, on: drafts.Opening(condition=_played(cards, on)),
    "opening.drawn": lambda: drafts.Opening("draw"),
    "opening.unless": lambda unless: drafts.Opening(condition=drafts.negation(unless)),
    "move.skip": o.Skip,
    "move.reverse": o.Reverse,
    "move.draw": o.Draw,
    "mode.until": Mode,
    "mode.ever": Mode,
    "mode.again": lambda start: Mode(start=start, end=start),
    "mode.for": lambda start, number: Mode(start=start, end=number),
    "mode.one": partial(Mode, end=1),
    "cue.cards": c.Is,
    # Conditions.
    "condition.whole": lambda alternatives: c.Or(of=tuple(alternatives)) if alternatives[1:] else alternatives[0],
    "conjunction.whole": drafts.all_of,
    "test.not": drafts.negation,
    "test.is": c.Is,
    "test.suit": c.Is,
    "test.both": lambda card, cards, more: [c.Is(card=card, cards=cards), c.Is(card=card, cards=more)],
    "test.further": lambda card, cards, predicate: [c.Is(card=card, cards=cards), predicate(card=card)],
    "test.prime": lambda: c.Is(cards=Cards.of("prime")),
    "test.played": _played,
    "test.played-on": _played,
    "test.same": c.Same,
    "test.differs": lambda **slots: c.Not(of=c.Same(**slots)),
    "test.changes-to": lambda suit: [c.Is(cards=Cards.of(suit=suit)), c.Not(of=c.Same(feature="suit"))],
    "test.twin": partial(c.Same, feature="card"),
    "test.match": partial(c.Same, feature="match"),
    "test.gap": lambda gap, **spots: c.Gap(**gap, **spots),
    "test.gap-wraps": lambda gap, **spots: c.Gap(**gap, **spots, wraps=True),
    "test.level": lambda card, relation, level: c.Compare(left=t.Value(card=card), relation=relation, right=level),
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
    "test.last": lambda number, cards: c.Last(count=number, are=cards),
    "test.last-same": lambda number, feature: c.Last(count=number, are=feature),
    "test.last-shape": lambda number, shape: c.Last(count=number, are=shape),
    "shape.steps": _steps,
    "test.nth": lambda number, cards: c.Compare(left=t.Run(of=cards), right=number),
    "test.nth-same": lambda number, feature: c.Compare(left=t.Run(of=feature), right=number),
    "test.compare": _compare,
    "test.sum": lambda card, other, bound: _compare(_calculate("+", t.Value(card=card), t.Value(card=other)), bound),
    "test.total": lambda number, bound: _compare(t.Total(count=number), bound),
    "test.hand": lambda held: _compare(t.Measure(of="hand"), held),
    "test.hand-before": lambda held: _compare(t.Measure(of="hand-before"), held),
    "test.out": lambda: c.Compare(left=t.Measure(of="hand"), right=0),
    "test.players": lambda bound: _compare(t.Measure(of="players"), bound),
    "test.debt": lambda: IN_DEBT,
    "test.chosen": lambda choice: c.Chosen(kind=choice),
    "test.chosen-card": lambda choice: c.Chosen(kind=choice),
    "held.single": lambda relation="=": [(relation, 1)],
    "held.none": lambda: [("=", 0)],
    "bound.plain": lambda amount, relation="=": [(relation, amount)],
    "bound.least": lambda amount: [(">=", amount)],
    "bound.most": lambda amount: [("<=", amount)],
    "bound.between": lambda amount, upper: [(">=", amount), ("<=", upper)],
    "bound.odd": lambda: [("parity", 1)],
    "bound.even": lambda: [("parity", 0)],
    **{f"fact.{that}": partial(c.Fact, that=that) for that in get_args(c.Circumstance)},
    # Cards, numbers and blanks.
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
    "kind.single": lambda rank=None, shade=None, **how: drafts.Mention(Kind(rank=rank, suit=shade), **how),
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
    "factor.value": t.Value,
    "factor.value-of": t.Value,
    "factor.total": lambda number: t.Total(count=number),
    "factor.measure": lambda measure: t.Measure(of=measure),
    "factor.run": lambda cards: t.Run(of=cards),
    "factor.run-same": lambda feature: t.Run(of=feature),
    "factor.changes": lambda feature: t.Changes(of=feature),
    "factor.tally": lambda cards: t.Tally(of=cards),
    "factor.tally-all": lambda: t.Tally(of=ANY),
    "factor.since": lambda cards: t.Since(of=cards),
    "factor.distance": partial(_calculate, "distance"),
    "factor.jump": lambda: _calculate("distance", t.Value(), t.Value(card=TOP)),
    "factor.sum": partial(_calculate, "+"),
    "factor.sum-of": lambda card, other: _calculate("+", t.Value(card=card), t.Value(card=other)),
    "factor.gap-of": lambda card, other: _calculate("distance", t.Value(card=card), t.Value(card=other)),
    "factor.half": lambda factor: _calculate("/", factor, 2),
    "factor.twice": lambda factor: _calculate("*", factor, 2),
    "blank.name": Name,
    "blank.figure": Figure,
    "blank.part": lambda part: Name(of=part),
    "blank.part-of": lambda part, card: Name(of=part, card=card),
    # Outcomes.
    "seat.role": _seat,
    "seat.left": partial(o.Neighbour, side="left"),
    "seat.right": partial(o.Neighbour, side="right"),
    "seat.steps": lambda number, side: o.Neighbour(side=side, steps=number),
    "outcome.name": lambda: o.Say(phrase=(Name(),)),
    **dict.fromkeys(("outcome.say", "outcome.says"), _say),
    **dict.fromkeys(("outcome.say-any", "outcome.says-any"), _say_any),
    "phrases.one-of": _one_of,
    **dict.fromkeys(("outcome.permit", "outcome.permit-it", "outcome.wild", "outcome.follow"), _permit),
    **dict.fromkeys(("outcome.forbid", "outcome.forbid-it", "outcome.forbid-on", "outcome.forbid-all"), _forbid),
    **dict.fromkeys(("outcome.only", "outcome.only-for"), _only),
    "outcome.followed": _followed,
    **dict.fromkeys(("outcome.out-of-turn", "outcome.out-of-turn-it"), lambda subject=ANY: o.OutOfTurn(cards=subject)),
    "outcome.out-of-turn-twin": lambda: drafts.Provided(c.Same(feature="card"), o.OutOfTurn()),
    "outcome.only-on": lambda subject, on: o.Forbid(cards=subject, on=_rest(on)),
    "outcome.needs": lambda predicate: drafts.Provided(drafts.negation(predicate(card=THIS)), o.Forbid()),
    "predicate.gap": lambda gap, other: partial(c.Gap, **gap, other=other),
    "predicate.same": lambda feature, other: partial(c.Same, feature=feature, other=other),
    "predicate.match": lambda other: partial(c.Same, feature="match", other=other),
    "outcome.permit-like": lambda subject, feature: drafts.Provided(c.Same(feature=feature), o.Permit(cards=subject)),
    "outcome.forbid-like": lambda subject, feature: drafts.Provided(c.Same(feature=feature), o.Forbid(cards=subject)),
    "outcome.count-as": _count_as,
    "outcome.count-higher": lambda subject, number: o.CountAs(cards=subject, shift=number),
    "outcome.count-lower": lambda subject, number: o.CountAs(cards=subject, shift=-number),
    "outcome.swap-suits": lambda suit, other_suit: o.SwapSuits(one=suit, other=other_suit),
    **dict.fromkeys(("outcome.skip", "outcome.skip-one", "outcome.skip-many"), o.Skip),
    **dict.fromkeys(("outcome.draw", "outcome.draw-one", "outcome.draw-many"), _draw),
    **dict.fromkeys(
        ("outcome.owe", "outcome.owe-one", "outcome.owe-many"), lambda count=1: drafts.Done("next", o.Owe(count=count))
    ),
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
    "outcome.miss-turn": lambda seat: drafts.Done(_role_of(seat), o.missed_turn(seat)),
    "outcome.misses": lambda: drafts.Continued(lambda role: o.missed_turn(_seat(role))),
    "outcomes.and-phrase": lambda outcomes, phrase: [*outcomes, _say(phrase)],
    "outcome.extra-turn": lambda seat: o.Again() if seat == o.Neighbour(side="player") else o.ExtraTurn(seat=seat),
    **{f"outcome.{change}": partial(o.Count, change=change) for change in ("add", "subtract", "set")},
    "outcome.reset": lambda: o.Count(change="set", amount=0),
    "outcome.suspend": o.Suspend,
    # Social outcomes.
    **dict.fromkeys(
        ("outcome.gesture", "outcome.gestures"), lambda phrase, role=None: _by(role, s.Gesture(name=_text(phrase)))
    ),
    **dict.fromkeys(
        ("outcome.name-new", "outcome.names-new"),
        lambda phrase, role=None: _by(role, s.NameNew(category=_text(phrase))),
    ),
    "outcome.honour-task": lambda role, phrase: _by(role, s.HonourTask(task=_text(phrase))),
    "answer.say": _text,
    "answer.gesture": lambda phrase: s.Gesture(name=_text(phrase)),
    **{f"race.{result}": partial(_race, result) for result in get_args(s.Result)},
    **{f"ban.{talk}": partial(s.BanTalk, of=talk) for talk in ("anything", "questions", "names", "swearing")},
    "ban.word": lambda phrase: s.BanTalk(of="words", words=(_text(phrase),)),
    "ban.words": lambda phrases: s.BanTalk(of="words", words=tuple(map(_text, phrases))),
}
