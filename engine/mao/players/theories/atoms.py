"""The simple conditions that a rule about fitting is built from, each with the weight of how often people use it.

Weights are relative. A family's weight is shared among its members, so a condition with a number in it weighs less than
one without.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from engine.base.cards import ACE, KING, SUITS
from engine.mao.rules.model.conditions import And, Compare, Condition, Gap, Is, Last, Likeness, Or, Relation, Same, Way
from engine.mao.rules.model.terms import ANY, THIS, TOP, Amount, Calculation, Cards, Spot, Tally, Total, Value

PLACE = Tally(of=ANY)  # 1 for the first card that is played.
MATCHES = Same(feature="match")
_BENEATH = 2
_LIKENESSES: dict[Likeness, float] = {"colour": 10, "suit": 9, "parity": 7, "match": 5, "rank": 3}


class Atom(NamedTuple):
    condition: Condition
    weight: float  # It is shared with the condition's opposite.


def about_the_card() -> Iterator[Atom]:
    """Conditions on the card that is being played, alone or beside earlier ones."""
    yield from _classes(THIS, 1)
    yield from _compared(THIS, TOP, 1)
    yield from _gaps()
    yield from _arithmetic()
    yield from _compared(THIS, _BENEATH, 0.2)
    yield from _compared(THIS, 3, 0.03)
    yield from _compared(THIS, "first", 0.03)
    yield from _family(1, (Gap(way="away", least=0, most=most, other=_BENEATH) for most in range(1, 7)))
    for count, weight in ((3, 1.5), (4, 0.3)):
        yield from _family(weight, (Last(count=count, are=are) for are in ("colour", "suit", "parity")))
    yield from _family(0.5, (Last(count=3, are=are) for are in ("rising", "falling")))
    yield from _family(2, (And(of=(Is(cards=each), Is(card=TOP, cards=each))) for each in _named_classes()))


def about_the_line() -> Iterator[Atom]:
    """Conditions on the line alone. A rule uses them to choose what it asks of the card."""
    yield from _classes(TOP, 2)
    yield from _classes(_BENEATH, 0.15, rare=False)
    yield from _classes("first", 0.03, rare=False)
    yield from _compared(TOP, _BENEATH, 0.35)
    for feature in ("colour", "suit", "parity"):
        pairs = Same(feature=feature, card=TOP, other=_BENEATH), Same(feature=feature, card=_BENEATH, other=3)
        yield Atom(And(of=pairs), 0.4)
    yield from _family(1, (And(of=(Is(card=TOP, cards=each), Is(card=2, cards=each))) for each in _named_classes()))
    both = Calculation(left=Value(card=TOP), operator="+", right=Value(card=_BENEATH))
    yield from _family(1, _comparisons(both, ">=", range(10, 19)))
    yield from _family(0.3, _comparisons(both, "multiple", (3, 4)))
    yield Atom(remainder(PLACE, 2, 0), 8)
    for divisor, weight in ((3, 3), (4, 1), (5, 0.3)):
        yield from _family(weight, (remainder(PLACE, divisor, rest) for rest in range(divisor)))
    for block in (2, 3, 4):  # So many cards of one sort, then so many of another.
        shifted = (Calculation(left=PLACE, operator="+", right=by) if by else PLACE for by in range(block))
        cycles = (Calculation(left=each, operator="mod", right=2 * block) for each in shifted)
        yield from _family(3 / block, (Compare(left=each, relation="<", right=block) for each in cycles))
    yield from _family(0.3, _comparisons(PLACE, ">=", range(3, 12)))


def remainder(amount: Amount, divisor: int, rest: int) -> Condition:
    if rest == 0:
        return Compare(left=amount, relation="multiple", right=divisor)
    return Compare(left=Calculation(left=amount, operator="mod", right=divisor), right=rest)


def of_suit(spot: Spot) -> list[Condition]:
    return [Is(card=spot, cards=Cards.of(suit=suit)) for suit in SUITS]


def _named_classes() -> list[Cards]:
    return [Cards.of(suit="red"), Cards.of(suit="black"), Cards.of("odd"), Cards.of("even"), Cards.of("face")]


def _family(weight: float, conditions: Iterable[Condition]) -> Iterator[Atom]:
    members = list(conditions)
    return (Atom(each, weight / len(members)) for each in members)


def _comparisons(left: Amount, relation: Relation, rights: Iterable[int]) -> Iterator[Condition]:
    return (Compare(left=left, relation=relation, right=right) for right in rights)


def _classes(spot: Spot, scale: float, *, rare: bool = True) -> Iterator[Atom]:
    value = Value(card=spot)
    families: list[tuple[float, Iterable[Condition]]] = [
        (12, [Is(card=spot, cards=Cards.of(suit="red"))]),
        (10, [Is(card=spot, cards=Cards.of("odd"))]),
        (6, [Is(card=spot, cards=Cards.of("face"))]),
        (7, _comparisons(value, ">=", (7, 8))),
        (8, of_suit(spot)),
    ]
    if rare:
        families += [
            (2, [Is(card=spot, cards=Cards.of("number"))]),
            (2, [Is(card=spot, cards=Cards.of("prime"))]),
            (4, _comparisons(value, ">=", (3, 4, 5, 6, 9, 10, 12))),
            (1.5, (Is(card=spot, cards=Cards.of(suit="S") | Cards.of(suit=other)) for other in ("H", "D"))),
            (1.5, _comparisons(value, "multiple", (3, 4, 5))),
            (0.3, (remainder(value, divisor, rest) for divisor in (3, 4) for rest in range(1, divisor))),
            (1.2, (Is(card=spot, cards=Cards.of(rank)) for rank in (ACE, KING))),
            (1.2, (Is(card=spot, cards=Cards.of(rank)) for rank in range(ACE + 1, KING))),
            (0.6, (_between(value, low, high) for low, high in combinations(range(2, 13), 2) if high - low > 1)),
        ]
    for weight, conditions in families:
        yield from _family(scale * weight, conditions)


def _between(amount: Amount, low: int, high: int) -> Condition:
    return And(of=(Compare(left=amount, relation=">=", right=low), Compare(left=amount, relation="<=", right=high)))


def _compared(card: Spot, other: Spot, scale: float) -> Iterator[Atom]:
    for feature, weight in _LIKENESSES.items():
        yield Atom(Same(feature=feature, card=card, other=other), scale * weight)
    for way in ("higher", "lower"):
        yield Atom(Gap(way=way, card=card, other=other), scale * 6)


def _gaps() -> Iterator[Atom]:
    ways: Sequence[tuple[Way, float]] = (("away", 1), ("higher", 0.5), ("lower", 0.3))
    for way, scale in ways:
        for wraps in (False, True):
            widest = 6 if wraps and way == "away" else 9
            sizes = range(1, widest + 1)
            weight = scale * (0.4 if wraps and way == "away" else 1)
            yield from (Atom(Gap(way=way, most=most, wraps=wraps), weight * min(1, 9 / most**2)) for most in sizes)
            spans = [(low, high) for low in sizes[1:] for high in (*range(low, min(low + 4, widest)), 12)]
            yield from _family(weight, (Gap(way=way, least=low, most=high, wraps=wraps) for low, high in spans))
    for wraps, weight in ((False, 5), (True, 1)):
        yield from _family(weight, (Gap(way="away", least=0, most=most, wraps=wraps) for most in range(1, 6)))
    yield Atom(Or(of=tuple(Gap(way="away", least=prime, most=prime) for prime in (2, 3, 5, 7, 11))), 0.2)


def _arithmetic() -> Iterator[Atom]:
    card, top, two, three = Value(), Value(card=TOP), Total(count=2), Total(count=3)
    difference = Calculation(left=card, operator="distance", right=top)
    product = Calculation(left=card, operator="*", right=top)
    yield from _family(3, _comparisons(two, "multiple", (3, 4, 5)))
    yield from _family(0.5, (remainder(two, divisor, rest) for divisor in (3, 4) for rest in range(1, divisor)))
    yield from _family(4, _comparisons(two, ">=", range(10, 18)))
    yield from _family(0.6, _comparisons(two, ">=", (7, 8, 9, 18, 19, 20, 21, 22)))
    yield from _family(0.4, _comparisons(two, "=", range(10, 17)))
    yield from _family(1, (_between(two, low, high) for low in range(7, 15) for high in range(low + 3, 21)))
    yield from _family(1.5, _comparisons(three, "multiple", (2, 3, 4)))
    yield from _family(1, _comparisons(three, ">=", range(15, 28)))
    yield from _family(1, _comparisons(difference, "multiple", (3, 4)))
    yield from _family(0.4, _comparisons(product, "multiple", (3, 4)))
    yield from _family(0.3, _comparisons(product, ">=", (20, 21, 25, 26, 30, 31, 36, 37, 40, 41, 50, 51)))
    divisions = Compare(left=card, relation="multiple", right=top), Compare(left=top, relation="multiple", right=card)
    yield from _family(0.6, (*divisions, Or(of=divisions)))
