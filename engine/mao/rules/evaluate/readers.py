"""Turns a rule's cards, numbers and conditions into functions of a scene.

Each gives None for what does not exist, such as a card beneath the first or a joker's value. A condition on that is
neither true nor false, so a clause applies neither with that condition nor with its opposite.
"""

import operator
from collections.abc import Callable, Iterable
from itertools import pairwise

from engine.base.cards import Card
from engine.mao.rules.evaluate.memory import Laid, Marks, Streak, Trail
from engine.mao.rules.evaluate.scene import Scene
from engine.mao.rules.model import terms as t
from engine.mao.rules.model.conditions import And, Chosen, Compare, Condition, Fact, Gap, Is, Last, Not, Or, Same

Number = Callable[[Scene], int | None]
Check = Callable[[Scene], bool | None]


def matches(card: Card, rank: int, suit: str | None) -> bool:
    """Plain matching, in which a joker fits anything and anything fits on a joker."""
    return card.suit == suit or card.rank == rank or card.suit is None or suit is None


_ALIKE: dict[str, Callable[[Card, Card], bool]] = {
    "rank": lambda one, other: one.rank == other.rank,
    "suit": lambda one, other: one.suit == other.suit,
    "colour": lambda one, other: t.COLOURS.get(one.suit) == t.COLOURS.get(other.suit),
    "parity": lambda one, other: (one.rank - other.rank) % 2 == 0 and bool(one.rank) == bool(other.rank),
    "card": operator.eq,
}
_FOLLOWS: dict[str, Callable[[Card, Card], bool]] = {
    **_ALIKE,
    "rising": lambda older, newer: 0 < older.rank < newer.rank,
    "falling": lambda older, newer: older.rank > newer.rank > 0,
    "rising-by-one": lambda older, newer: 0 < older.rank == newer.rank - 1,
    "falling-by-one": lambda older, newer: older.rank - 1 == newer.rank > 0,
}
_OPERATORS: dict[str, Callable[[int, int], int | None]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda left, right: left // right if right else None,
    "mod": lambda left, right: left % right if right else None,
    "distance": lambda left, right: abs(left - right),
}
_RELATIONS: dict[str, Callable[[int, int], bool]] = {
    "=": operator.eq,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
    "multiple": lambda left, right: left % right == 0 if right else left == 0,
}


_MEASURES: dict[str, Number] = {
    "hand": lambda scene: scene.deed.hand_after(scene.cards),
    "hand-before": lambda scene: scene.deed.hand,
    "players": lambda scene: scene.memory.players,
    "debt": lambda scene: scene.memory.debt,
    "counter": lambda scene: scene.counters[scene.rule],
    "draws": lambda scene: scene.memory.draws,
}
_FACTS: dict[str, Check] = {
    "clockwise": lambda scene: scene.deed.clockwise,
    "anticlockwise": lambda scene: not scene.deed.clockwise,
    "draw": lambda scene: scene.memory.draws > 0,
    "penalty": lambda scene: scene.deed.seat in scene.memory.penalised,
    "skip": lambda scene: scene.memory.skipped,
    "reverse": lambda scene: scene.memory.turned,
    "own": lambda scene: scene.memory.recent[0].seat == scene.deed.seat,
}
_CHOSEN: dict[str, Check] = {
    "suit": lambda scene: _equal(scene.card and scene.card.suit, scene.memory.chosen_suit),
    "rank": lambda scene: _equal(scene.card and scene.card.rank, scene.memory.chosen_rank),
    "card": lambda scene: _equal(scene.card, scene.memory.chosen_card),
}


def _equal(one: object, other: object) -> bool | None:
    return None if one is None or other is None else one == other


class Readers:
    """Compiles the rules of one rulebook, and records which trails and streaks its `Memory` has to keep."""

    def __init__(self) -> None:
        self._trails: dict[frozenset[Card], int] = {}
        self._streaks: dict[t.Feature, int] = {}

    def first_marks(self, first: Laid) -> Marks:
        """The marks at the start of a round. The turned-up card starts a run, but is not tallied as played."""
        trails = tuple(Trail(1, 0, first) if first.card in members else Trail() for members in self._trails)
        return Marks(trails, (Streak(),) * len(self._streaks))

    def taken_over(self, old: "Readers", marks: Marks) -> Marks:
        """The part of another's marks that these readers need."""
        return Marks(
            tuple(marks.trails[old._trails[members]] for members in self._trails),
            tuple(marks.streaks[old._streaks[feature]] for feature in self._streaks),
        )

    def marked(self, marks: Marks, top: Card, laid: Laid) -> Marks:
        if not (self._trails or self._streaks):
            return marks
        trails = [
            Trail(run + 1, tally + (laid.seat is not None), laid)
            if laid.card in members
            else Trail(0, tally, latest, since + 1)
            for members, (run, tally, latest, since) in zip(self._trails, marks.trails, strict=True)
        ]
        streaks = [
            Streak(same + 1, 0) if _ALIKE[feature](top, laid.card) else Streak(1, changes + 1)
            for feature, (same, changes) in zip(self._streaks, marks.streaks, strict=True)
        ]
        return Marks(tuple(trails), tuple(streaks))

    def spot(self, spot: t.Spot) -> Callable[[Scene], Laid | None]:
        if isinstance(spot, t.Cards):
            trail = self._trail(spot)
            return lambda scene: scene.memory.marks.trails[trail].latest
        if spot == "first":
            return lambda scene: scene.memory.first
        if spot == t.THIS:
            return lambda scene: scene.laid
        return lambda scene: scene.memory.recent[spot - 1] if spot <= len(scene.memory.recent) else None

    def number(self, amount: t.Amount) -> Number:
        match amount:
            case int():
                return lambda scene: amount
            case t.Value():
                card = self.spot(amount.card)
                return lambda scene: laid.card.rank or None if (laid := card(scene)) else None
            case t.Total(count=count):
                return lambda scene: _total(scene.last(count), count)
            case t.Measure():
                return _MEASURES[amount.of]
            case t.Calculation():
                left, right = self.number(amount.left), self.number(amount.right)
                work = _OPERATORS[amount.operator]
                return lambda scene: None if (a := left(scene)) is None or (b := right(scene)) is None else work(a, b)
            case _:
                return self._history(amount)

    def check(self, condition: Condition) -> Check:
        match condition:
            case Is():
                card, members = self.spot(condition.card), condition.cards.members
                return lambda scene: laid.card in members if (laid := card(scene)) else None
            case Same() | Gap():
                one, other = self.spot(condition.card), self.spot(condition.other)
                related = _relation(condition)
                return lambda scene: related(a.card, b) if (a := one(scene)) and (b := other(scene)) else None
            case Last():
                return _last(condition)
            case Compare():
                left, right = self.number(condition.left), self.number(condition.right)
                holds = _RELATIONS[condition.relation]
                return lambda scene: None if (a := left(scene)) is None or (b := right(scene)) is None else holds(a, b)
            case Chosen():
                return _CHOSEN[condition.kind]
            case Fact():
                return _FACTS[condition.that]
            case Not():
                inner = self.check(condition.of)
                return lambda scene: None if (answer := inner(scene)) is None else not answer
            case And() | Or():
                return _joined(map(self.check, condition.of), decisive=isinstance(condition, Or))

    def _history(self, amount: t.Run | t.Changes | t.Tally | t.Since) -> Number:
        if not isinstance(amount.of, t.Cards):
            streak = self._streaks.setdefault(amount.of, len(self._streaks))
            if isinstance(amount, t.Run):
                return lambda scene: scene.marks.streaks[streak].same
            return lambda scene: scene.marks.streaks[streak].changes
        trail = self._trail(amount.of)
        if isinstance(amount, t.Run):
            return lambda scene: scene.marks.trails[trail].run
        if isinstance(amount, t.Tally):
            return lambda scene: scene.marks.trails[trail].tally
        return lambda scene: found.since if (found := scene.memory.marks.trails[trail]).latest else None

    def _trail(self, cards: t.Cards) -> int:
        return self._trails.setdefault(cards.members, len(self._trails))


def _total(cards: list[Card], count: int) -> int | None:
    return sum(card.rank for card in cards) if len(cards) == count else None


def _relation(condition: Same | Gap) -> Callable[[Card, Laid], bool | None]:
    if isinstance(condition, Same):
        if condition.feature == "match":
            return lambda card, other: matches(card, other.rank, other.suit)
        alike = _ALIKE[condition.feature]
        return lambda card, other: alike(card, other.card)
    rises = frozenset(rise for rise in range(-12, 13) if condition.least <= _gap(condition, rise) <= condition.most)
    return lambda card, other: card.rank - other.card.rank in rises if card.rank and other.card.rank else None


def _gap(gap: Gap, rise: int) -> int:
    up, down = (rise % 13, -rise % 13) if gap.wraps else (rise, -rise)
    return up if gap.way == "higher" else down if gap.way == "lower" else min(abs(up), abs(down))


def _last(condition: Last) -> Check:
    count = condition.count
    if isinstance(condition.are, t.Cards):
        members = condition.are.members
        return lambda scene: len(cards := scene.last(count)) == count and members.issuperset(cards)
    follows = _FOLLOWS[condition.are]
    return lambda scene: len(cards := scene.last(count)) == count and all(follows(*pair) for pair in pairwise(cards))


def _joined(checks: Iterable[Check], decisive: bool) -> Check:
    parts = tuple(checks)

    def check(scene: Scene) -> bool | None:
        result: bool | None = not decisive
        for part in parts:
            answer = part(scene)
            if answer is decisive:
                return decisive
            if answer is None:
                result = None
        return result

    return check
