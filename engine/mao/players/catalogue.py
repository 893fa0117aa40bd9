"""The simple conditions that a computer builds its guesses from, in families whose members are equally likely.

The two searches rank them differently, because people word a rule about which cards fit unlike other rules:

- `induction` asks `questions`. Each has a cost, which is roughly the bits that it takes to write down.
- `theories` combines the atoms `about_the_card` and `about_the_line`. Each has a weight for how often people use it.
  A family's weight is shared among its members, so a condition with a number in it weighs less than one without.

The order counts too: it settles ties and seeded draws, so changing it changes the par of the daily puzzles.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, product
from typing import NamedTuple, get_args

from engine.base.cards import ACE, KING, RANKS, SUITS
from engine.mao.rules.model import conditions as c
from engine.mao.rules.model import terms as t
from engine.mao.rules.model.conditions import And, Compare, Condition, Gap, Is, Last, Same
from engine.mao.rules.model.terms import THIS, TOP, Amount, Calculation, Cards, Spot, Total, Value

_Family = tuple[float, Iterable[Condition]]  # A cost or a weight, and the conditions that it is for.

FEATURES: tuple[t.Feature, ...] = get_args(t.Feature)
CLASSES = (*map(Cards.of, get_args(t.Trait)), *(Cards.of(suit=each) for each in (*get_args(t.Colour), *SUITS)))
PLACE = t.Tally(of=t.ANY)  # 1 for the first card that is played.
_RANKS = tuple(map(Cards.of, RANKS.values()))
_RED, _BLACK = Cards.of(suit="red"), Cards.of(suit="black")
_ODD, _EVEN, _FACE = Cards.of("odd"), Cards.of("even"), Cards.of("face")
_LIKENESSES: tuple[c.Likeness, ...] = (*FEATURES, "card", "match")
_BENEATH = 2
_SPOT_COSTS: dict[Spot, float] = {THIS: 0, TOP: 1, _BENEATH: 3.5}
_PAIR_COSTS: dict[tuple[Spot, Spot], float] = {
    (THIS, TOP): 0, (THIS, _BENEATH): 3, (TOP, _BENEATH): 3, (THIS, "first"): 3, (THIS, 3): 5,
}  # fmt: skip
_NEGATION_COST = 1.2
_LIKENESS_WEIGHTS: dict[c.Likeness, float] = {"colour": 10, "suit": 9, "parity": 7, "match": 5, "rank": 3}


class Question(NamedTuple):
    condition: Condition
    cost: float
    on_cards: bool = True


@cache
def questions() -> tuple[Question, ...]:
    """The conditions and the opposites of the plainer ones, sorted by cost."""
    plain = [Question(each, cost) for cost, family in _costs_on_cards() for each in family]
    plain += (Question(each, cost, on_cards=False) for cost, family in _costs_on_the_table() for each in family)
    negated = [Question(c.Not(of=each), cost + _NEGATION_COST, on_cards) for each, cost, on_cards in plain if cost <= 8]
    return tuple(sorted(plain + negated, key=lambda each: each.cost))


def about_the_card() -> dict[Condition, float]:
    """Conditions on the card that is being played, alone or beside earlier ones. A weight covers the opposite too."""
    return _shared(
        *_classes(THIS, 1),
        *_pairs(THIS, TOP, 1),
        *_gaps(),
        *_arithmetic(),
        *_pairs(THIS, _BENEATH, 0.2),
        *_pairs(THIS, 3, 0.03),
        *_pairs(THIS, "first", 0.03),
        (1, (Gap(way="away", least=0, most=most, other=_BENEATH) for most in range(1, 7))),
        (1.5, _last(3, "colour", "suit", "parity")),
        (0.3, _last(4, "colour", "suit", "parity")),
        (0.5, _last(3, "rising", "falling")),
        (2, _both_of_a_class(THIS, TOP)),
    )


def about_the_line() -> dict[Condition, float]:
    """Conditions on the cards that lie already. A rule uses them to choose what it asks of the next card."""
    both = Calculation(left=Value(card=TOP), operator="+", right=Value(card=_BENEATH))
    return _shared(
        *_classes(TOP, 2),
        *_classes(_BENEATH, 0.15, rare=False),
        *_classes("first", 0.03, rare=False),
        *_pairs(TOP, _BENEATH, 0.35),
        *(
            (0.4, [And(of=(Same(feature=each, card=TOP, other=_BENEATH), Same(feature=each, card=_BENEATH, other=3)))])
            for each in ("colour", "suit", "parity")
        ),
        (1, _both_of_a_class(TOP, _BENEATH)),
        (1, _compared(both, range(10, 19), ">=")),
        (0.3, _compared(both, (3, 4), "multiple")),
        (8, remainders(PLACE, 2)[:1]),
        *((weight, remainders(PLACE, divisor)) for divisor, weight in ((3, 3), (4, 1), (5, 0.3))),
        *((3 / size, _blocks(size)) for size in (2, 3, 4)),
        (0.3, _compared(PLACE, range(3, 12), ">=")),
    )


def remainders(amount: Amount, divisor: int) -> list[Condition]:
    """One condition for each remainder, from 0."""
    rest = Calculation(left=amount, operator="mod", right=divisor)
    return _compared(amount, [divisor], "multiple") + _compared(rest, range(1, divisor), "=")


def of_suit(spot: Spot) -> list[Condition]:
    return _is(spot, *(Cards.of(suit=suit) for suit in SUITS))


def _is(spot: Spot, *classes: Cards) -> list[Condition]:
    return [Is(card=spot, cards=each) for each in classes]


def _last(count: int, *alike: Cards | t.Feature | c.Shape) -> list[Condition]:
    return [Last(count=count, are=each) for each in alike]


def _compared(left: Amount, rights: Iterable[int], *relations: c.Relation) -> list[Condition]:
    return [Compare(left=left, relation=relation, right=right) for relation, right in product(relations, rights)]


def _between(amount: Amount, low: int, high: int) -> Condition:
    return And(of=(Compare(left=amount, relation=">=", right=low), Compare(left=amount, relation="<=", right=high)))


def _both_of_a_class(one: Spot, other: Spot) -> list[Condition]:
    return [And(of=(*_is(one, each), *_is(other, each))) for each in (_RED, _BLACK, _ODD, _EVEN, _FACE)]


def _blocks(size: int) -> list[Condition]:
    """So many cards of one sort, then so many of another."""
    shifted = (Calculation(left=PLACE, operator="+", right=by) if by else PLACE for by in range(size))
    cycles = (Calculation(left=each, operator="mod", right=2 * size) for each in shifted)
    return [Compare(left=each, relation="<", right=size) for each in cycles]


def _costs_on_cards() -> Iterator[_Family]:
    for spot, cost in _SPOT_COSTS.items():
        yield cost + 4, _is(spot, *CLASSES)
        yield cost + 4.5, _is(spot, *_RANKS)
    for spot in (THIS, TOP):
        yield _SPOT_COSTS[spot] + 6.5, _compared(Value(card=spot), range(2, 13), ">=", "<=")
        yield _SPOT_COSTS[spot] + 6, _compared(Value(card=spot), range(3, 6), "multiple")
    for (card, other), cost in _PAIR_COSTS.items():
        yield cost + 4, [Same(feature=each, card=card, other=other) for each in _LIKENESSES]
    for way in get_args(c.Way):
        yield 7.5, [Gap(way=way, most=1, wraps=True)]
        yield from ((5 + min(size, 4), [Gap(way=way, least=size, most=size)]) for size in range(1, 13))
        yield from ((5 if size == 1 else 7.5, [Gap(way=way, least=size)]) for size in range(1, 12))
        yield 7, [Gap(way=way, most=size) for size in range(2, 7)]
    for count in range(2, 6):
        yield 4 + count, _last(count, *CLASSES, *FEATURES, *(get_args(c.Shape) if count > 2 else ()))
    yield from ((9, _compared(t.Changes(of=each), (2, 3), ">=")) for each in FEATURES)
    yield from ((9.5, _compared(t.Run(of=each), (2, 3, 4), "=")) for each in (*CLASSES, *FEATURES))
    for count in (2, 3):
        yield 8 + count, _compared(Total(count=count), range(5 * count, 10 * count + 2), "=", ">=")
        yield 7 + count, _compared(Total(count=count), range(3, 6), "multiple")
    # Each of these holds from one card of the rank until the next card of that rank.
    yield 9, [remainders(t.Tally(of=rank), 2)[1] for rank in _RANKS]


def _costs_on_the_table() -> Iterator[_Family]:
    hand = t.Measure(of="hand")
    yield 6, _compared(hand, range(8), "=")
    yield 8, _compared(hand, range(2, 11), ">=", "<=") + _compared(hand, [2], "multiple")
    yield 6, _compared(t.Measure(of="debt"), [0], ">")
    yield 8, _compared(t.Measure(of="draws"), (2, 3), ">=")
    yield 6, [c.Fact(that=that) for that in ("clockwise", "anticlockwise", "draw", "penalty", "own")]


def _shared(*families: _Family) -> dict[Condition, float]:
    listed = [(weight, list(family)) for weight, family in families]
    return {each: weight / len(family) for weight, family in listed for each in family}


def _classes(spot: Spot, scale: float, *, rare: bool = True) -> list[_Family]:
    value = Value(card=spot)
    families: list[_Family] = [
        (12, _is(spot, _RED)),
        (10, _is(spot, _ODD)),
        (6, _is(spot, _FACE)),
        (7, _compared(value, (7, 8), ">=")),
        (8, of_suit(spot)),
    ]
    if rare:
        families += [
            (2, _is(spot, Cards.of("number"))),
            (2, _is(spot, Cards.of("prime"))),
            (4, _compared(value, (3, 4, 5, 6, 9, 10, 12), ">=")),
            (1.5, _is(spot, *(Cards.of(suit="S") | Cards.of(suit=other) for other in ("H", "D")))),
            (1.5, _compared(value, (3, 4, 5), "multiple")),
            (0.3, remainders(value, 3)[1:] + remainders(value, 4)[1:]),
            (1.2, _is(spot, Cards.of(ACE), Cards.of(KING))),
            (1.2, _is(spot, *map(Cards.of, range(ACE + 1, KING)))),
            (0.6, [_between(value, low, high) for low, high in combinations(range(2, 13), 2) if high - low > 1]),
        ]
    return [(scale * weight, family) for weight, family in families]


def _pairs(card: Spot, other: Spot, scale: float) -> Iterator[_Family]:
    for feature, weight in _LIKENESS_WEIGHTS.items():
        yield scale * weight, [Same(feature=feature, card=card, other=other)]
    for way in ("higher", "lower"):
        yield scale * 6, [Gap(way=way, card=card, other=other)]


def _gaps() -> Iterator[_Family]:
    ways: dict[c.Way, float] = {"away": 1, "higher": 0.5, "lower": 0.3}
    for (way, scale), wraps in product(ways.items(), (False, True)):
        widest, weight = (6, scale * 0.4) if wraps and way == "away" else (9, scale)
        sizes = range(1, widest + 1)
        yield from ((weight * min(1, 9 / most**2), [Gap(way=way, most=most, wraps=wraps)]) for most in sizes)
        spans = [(low, high) for low in sizes[1:] for high in (*range(low, min(low + 4, widest)), 12)]
        yield weight, [Gap(way=way, least=low, most=high, wraps=wraps) for low, high in spans]
    for wraps, weight in ((False, 5), (True, 1)):
        yield weight, [Gap(way="away", least=0, most=most, wraps=wraps) for most in range(1, 6)]
    yield 0.2, [c.Or(of=tuple(Gap(way="away", least=prime, most=prime) for prime in (2, 3, 5, 7, 11)))]


def _arithmetic() -> Iterator[_Family]:
    card, top, two, three = Value(), Value(card=TOP), Total(count=2), Total(count=3)
    times = Calculation(left=card, operator="*", right=top)
    yield 3, _compared(two, (3, 4, 5), "multiple")
    yield 0.5, remainders(two, 3)[1:] + remainders(two, 4)[1:]
    yield 4, _compared(two, range(10, 18), ">=")
    yield 0.6, _compared(two, (7, 8, 9, 18, 19, 20, 21, 22), ">=")
    yield 0.4, _compared(two, range(10, 17), "=")
    yield 1, [_between(two, low, high) for low in range(7, 15) for high in range(low + 3, 21)]
    yield 1.5, _compared(three, (2, 3, 4), "multiple")
    yield 1, _compared(three, range(15, 28), ">=")
    yield 1, _compared(Calculation(left=card, operator="distance", right=top), (3, 4), "multiple")
    yield 0.4, _compared(times, (3, 4), "multiple")
    yield 0.3, _compared(times, (20, 21, 25, 26, 30, 31, 36, 37, 40, 41, 50, 51), ">=")
    divisions = Compare(left=card, relation="multiple", right=top), Compare(left=top, relation="multiple", right=card)
    yield 0.6, [*divisions, c.Or(of=divisions)]
