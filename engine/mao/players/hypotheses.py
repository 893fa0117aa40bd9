"""The simple conditions that hypotheses are built from: each form of the grammar, with small numbers filled in.

A condition's cost is roughly the bits that it takes to write down, so the plainer of two explanations wins.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, get_args

from engine.base.cards import RANKS, SUITS
from engine.mao.players.observation import Observation, scene_of
from engine.mao.rules.evaluate.readers import Check, Readers
from engine.mao.rules.model.conditions import (
    Compare,
    Condition,
    Fact,
    Gap,
    Is,
    Last,
    Likeness,
    Not,
    Relation,
    Same,
    Shape,
    Way,
)
from engine.mao.rules.model.terms import (
    THIS,
    TOP,
    Amount,
    Calculation,
    Cards,
    Changes,
    Colour,
    Feature,
    Measure,
    Run,
    Spot,
    Tally,
    Total,
    Trait,
    Value,
)

FEATURES: tuple[Feature, ...] = get_args(Feature)
CLASSES = (*map(Cards.of, get_args(Trait)), *(Cards.of(suit=each) for each in (*get_args(Colour), *SUITS)))
_RANKS = tuple(map(Cards.of, RANKS.values()))
_SPOTS: dict[Spot, float] = {THIS: 0, TOP: 1, 2: 3.5}
_PAIRS: dict[tuple[Spot, Spot], float] = {(THIS, TOP): 0, (THIS, 2): 3, (TOP, 2): 3, (THIS, "first"): 3, (THIS, 3): 5}
_LIKENESSES: tuple[Likeness, ...] = (*FEATURES, "card", "match")
_NEGATION = 1.2


class Question(NamedTuple):
    condition: Condition
    cost: float
    on_cards: bool = True


def _on_one_card() -> Iterator[Question]:
    for spot, cost in _SPOTS.items():
        yield from (Question(Is(card=spot, cards=cards), cost + 4) for cards in CLASSES)
        yield from (Question(Is(card=spot, cards=cards), cost + 4.5) for cards in _RANKS)
    for spot in (THIS, TOP):
        yield from _comparisons(Value(card=spot), (">=", "<="), range(2, 13), _SPOTS[spot] + 6.5)
        yield from _comparisons(Value(card=spot), ("multiple",), range(3, 6), _SPOTS[spot] + 6)


def _on_two_cards() -> Iterator[Question]:
    for (card, other), cost in _PAIRS.items():
        for likeness in _LIKENESSES:
            yield Question(Same(feature=likeness, card=card, other=other), cost + 4)
    for way in get_args(Way):
        yield Question(Gap(way=way, most=1, wraps=True), 7.5)
        yield from (Question(Gap(way=way, least=size, most=size), 5 + min(size, 4)) for size in range(1, 13))
        yield from (Question(Gap(way=way, least=size), 5 if size == 1 else 7.5) for size in range(1, 12))
        yield from (Question(Gap(way=way, most=size), 7) for size in range(2, 7))


def _on_the_pile() -> Iterator[Question]:
    for count in range(2, 6):
        shapes = get_args(Shape) if count > 2 else ()
        yield from (Question(Last(count=count, are=are), 4 + count) for are in (*CLASSES, *FEATURES, *shapes))
    for feature in FEATURES:
        yield from _comparisons(Changes(of=feature), (">=",), range(2, 4), 9)
    for streak in (*CLASSES, *FEATURES):
        yield from _comparisons(Run(of=streak), ("=",), range(2, 5), 9.5)
    for count in (2, 3):
        yield from _comparisons(Total(count=count), ("=", ">="), range(5 * count, 10 * count + 2), 8 + count)
        yield from _comparisons(Total(count=count), ("multiple",), range(3, 6), 7 + count)
    for rank in _RANKS:  # This holds from one card of the rank until the next card of that rank.
        yield Question(Compare(left=Calculation(left=Tally(of=rank), operator="mod", right=2), right=1), 9)


def _on_the_table() -> Iterator[Question]:
    yield from _comparisons(Measure(of="hand"), ("=",), range(8), 6)
    yield from _comparisons(Measure(of="hand"), (">=", "<="), range(2, 11), 8)
    yield from _comparisons(Measure(of="hand"), ("multiple",), (2,), 8)
    yield from _comparisons(Measure(of="debt"), (">",), (0,), 6)
    yield from _comparisons(Measure(of="draws"), (">=",), (2, 3), 8)
    yield from (Question(Fact(that=that), 6) for that in ("clockwise", "anticlockwise", "draw", "penalty", "own"))


def _comparisons(left: Amount, relations: Sequence[Relation], rights: Sequence[int], cost: float) -> Iterator[Question]:
    for relation in relations:
        yield from (Question(Compare(left=left, relation=relation, right=right), cost) for right in rights)


@cache
def questions() -> tuple[Question, ...]:
    """Every simple condition, sorted by cost."""
    plain = [*_on_one_card(), *_on_two_cards(), *_on_the_pile()]
    plain += (each._replace(on_cards=False) for each in _on_the_table())
    negated = [Question(Not(of=asked), cost + _NEGATION, on_cards) for asked, cost, on_cards in plain if cost <= 8]
    return tuple(sorted(plain + negated, key=lambda each: each.cost))


@cache
def _checks() -> tuple[list[Check], Readers]:
    readers = Readers()
    return [readers.check(each.condition) for each in questions()], readers


@lru_cache(maxsize=8192)
def _answers(sight: Observation) -> str:
    checks, readers = _checks()
    scene = scene_of(sight, readers)
    return "".join(["1" if check(scene) else "0" for check in checks])


def columns(sights: Sequence[Observation]) -> list[int]:
    """For each question, the observations in which it holds, as bits. The first observation is the lowest bit."""
    table, width = "".join(map(_answers, reversed(sights))), len(questions())
    return [int(table[place::width] or "0", 2) for place in range(width)]
