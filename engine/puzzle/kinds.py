"""Every rule that a puzzle can have, by kind and level.

A level goes by what a person must keep in mind. An easy rule is one idea. A medium rule joins two, and looks no further
back than the top card. A hard rule switches between tests, looks further back, or needs arithmetic.

The lists also hold rules that are unfair, or simpler than they look. `generation` skips those.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import permutations, product
from typing import NamedTuple

from engine.base.cards import SUITS, Suit
from engine.mao.rules import Rule
from engine.mao.rules.model.conditions import And, Compare, Condition, Gap, Is, Not, Or, Same
from engine.mao.rules.model.rule import exactly_when, except_when
from engine.mao.rules.model.terms import ANY, THIS, TOP, Calculation, Cards, Colour, Feature, Tally, Total, Trait, Value
from engine.puzzle.days import Level

Halves = tuple[Condition, Condition]  # A condition, and its opposite in the words that a person would use.

_PARITIES: tuple[Trait, ...] = ("odd", "even")
_TRAITS: tuple[Trait, ...] = (*_PARITIES, "face")
_COLOURS: tuple[Colour, ...] = ("red", "black")
_RED_SUITS: tuple[Suit, ...] = ("H", "D")
_BLACK_SUITS: tuple[Suit, ...] = ("C", "S")
_HIGHEST_LOW = 7
_BENEATH = 2


class Kind(NamedTuple):
    name: str
    level: Level
    rules: tuple[Rule, ...]


@cache
def kinds() -> tuple[Kind, ...]:
    """The simplest come first."""
    return tuple(
        Kind(listing.__name__.strip("_").replace("_", "-"), level, tuple(listing()))
        for level, listings in _LISTINGS.items()
        for listing in listings
    )


def kinds_of(level: Level) -> list[Kind]:
    return [kind for kind in kinds() if kind.level == level]


def _split(spot: int, one: Cards, other: Cards) -> Halves:
    return Is(card=spot, cards=one), Is(card=spot, cards=other)


def _colours(spot: int) -> Halves:
    return _split(spot, Cards.of(suit="red"), Cards.of(suit="black"))


def _one_suit() -> list[Condition]:
    """The top card's suit, or a certain one."""
    return [Same(feature="suit"), *(Is(cards=Cards.of(suit=suit)) for suit in SUITS)]


def _up_to(spot: int, limit: int) -> Halves:
    value = Value(card=spot)
    return Compare(left=value, relation="<=", right=limit), Compare(left=value, relation=">=", right=limit + 1)


def _divisions(spot: int, *, faces: bool = False) -> list[Halves]:
    """The usual ways to divide the pack in two."""
    face = Is(card=spot, cards=Cards.of("face"))
    halves = [_colours(spot), _split(spot, Cards.of("odd"), Cards.of("even")), _up_to(spot, _HIGHEST_LOW)]
    return [*halves, (face, Not(of=face))] if faces else halves


def _comparisons(*features: Feature, card: int = THIS, other: int = TOP) -> list[Halves]:
    return [(same := Same(feature=each, card=card, other=other), Not(of=same)) for each in features]


def _distances(*reaches: int) -> list[Halves]:
    """Near and far. A card of the same rank is neither."""
    return [(Gap(way="away", most=reach), Gap(way="away", least=reach + 1)) for reach in reaches]


def _each(pairs: Iterable[Halves]) -> list[Condition]:
    return [half for pair in pairs for half in pair]


def _either_way(pairs: Iterable[Halves]) -> list[Halves]:
    return [each for one, other in pairs for each in ((one, other), (other, one))]


def _unrelated(pairs: Iterable[Halves]) -> list[Halves]:
    """Two tests from different pairs, in either order."""
    return [tests for one, other in permutations(pairs, 2) for tests in product(one, other)]


def _depending(on: Halves, then: Halves) -> Condition:
    return Or(of=(And(of=(on[0], then[0])), And(of=(on[1], then[1]))))


def _switching(cases: Iterable[Halves], tests: Iterable[Halves]) -> Iterator[Rule]:
    return (exactly_when(_depending(on, then)) for on, then in product(cases, tests))


def _joined(join: type[And] | type[Or], some: Iterable[Condition], others: Iterable[Condition]) -> Iterator[Rule]:
    return (exactly_when(join(of=two)) for two in product(some, others))


def _one_class() -> Iterator[Rule]:
    pairs = (Is(cards=Cards.of(suit=black) | Cards.of(suit=red)) for black, red in product(_BLACK_SUITS, _RED_SUITS))
    middle = And(of=(_up_to(THIS, 4)[1], _up_to(THIS, 9)[0]))
    return map(exactly_when, (*_each(_divisions(THIS, faces=True)), *pairs, middle))


def _alternating() -> Iterator[Rule]:
    yield from (exactly_when(other) for _, other in _comparisons("colour", "parity"))
    yield from (exactly_when(_depending(_up_to(TOP, low), _up_to(THIS, low)[::-1])) for low in (6, 7, 10))


def _suit_cycle() -> Iterator[Rule]:
    first, *others = (Cards.of(suit=suit) for suit in SUITS)
    for order in ((first, *rest) for rest in permutations(others)):
        steps = (And(of=(Is(card=TOP, cards=order[at - 1]), Is(cards=suit))) for at, suit in enumerate(order))
        yield exactly_when(Or(of=tuple(steps)))


def _near_or_far() -> Iterator[Rule]:
    return map(exactly_when, _each(_distances(2, 3, 4, 5)))


def _ranks_of_a_colour() -> Iterator[Rule]:
    return (exactly_when(Is(cards=Cards.of(ranks, colour))) for ranks, colour in product(_PARITIES, _COLOURS))


def _ranks_or_a_suit() -> Iterator[Rule]:
    return (exactly_when(Is(cards=Cards.of(ranks) | Cards.of(suit=suit))) for ranks, suit in product(_TRAITS, SUITS))


def _class_on_class() -> Iterator[Rule]:
    return _switching(_divisions(TOP, faces=True), _either_way(_divisions(THIS)))


def _ranks_by_colour() -> Iterator[Rule]:
    both = (Cards.of(red, "red") | Cards.of(black, "black") for red, black in permutations(_PARITIES))
    return (exactly_when(Is(cards=cards)) for cards in both)


def _class_and_change() -> Iterator[Rule]:
    changes = (change for _, change in _comparisons("colour", "suit", "parity"))
    return _joined(And, _each(_divisions(THIS)), changes)


def _match_or_escape() -> Iterator[Rule]:
    """A card must share something with the top card, but some others are a way out."""
    matches = [match for match, _ in _comparisons("suit", "colour", "parity")]
    yield from _joined(Or, [Is(cards=Cards.of("face"))], matches)
    yield from _joined(Or, matches[:1], [Same(feature="parity"), Same(feature="rank"), *_each(_divisions(THIS)[1:])])


def _distance_and_suit() -> Iterator[Rule]:
    yield from _joined(And, _each(_distances(3, 4)), (*_colours(THIS), Not(of=Same(feature="colour"))))
    yield from _joined(Or, [Gap(way="away", most=2)], _one_suit())


def _climbing() -> Iterator[Rule]:
    """Each card must be higher, or each lower, but a suit is the way out."""
    return _joined(Or, (Gap(way="higher"), Gap(way="lower")), _one_suit())


def _comparison_on_class() -> Iterator[Rule]:
    return _switching(_divisions(TOP, faces=True), _either_way(_comparisons("colour", "parity")))


def _distance_on_class() -> Iterator[Rule]:
    return _switching(_divisions(TOP), _either_way(_distances(3, 4)))


def _sum() -> Iterator[Rule]:
    """A suit is the way out. Without one, the first card would decide which ranks ever fit."""
    sums = (Compare(left=Total(count=2), relation="multiple", right=each) for each in (3, 4, 5))
    return _joined(Or, sums, _one_suit())


def _higher_or_lower() -> Iterator[Rule]:
    """Near the end of the ranks another test takes over, so that the line cannot stick on a king or an ace."""
    others = _each(_divisions(THIS))
    yield from _switching((_up_to(TOP, each) for each in (8, 9, 10)), product([Gap(way="higher")], others))
    yield from _switching((_up_to(TOP, each) for each in (3, 4, 5)), product(others, [Gap(way="lower")]))


def _unrelated_branches() -> Iterator[Rule]:
    classes = _divisions(THIS, faces=True)
    mixed = product(_each(classes), _each(_comparisons("colour", "suit", "parity")))
    return _switching(_divisions(TOP, faces=True), (*_unrelated(classes), *_either_way(mixed)))


def _by_position() -> Iterator[Rule]:
    parity = Calculation(left=Tally(of=ANY), operator="mod", right=2)
    places = Compare(left=parity, right=1), Compare(left=parity, right=0)
    comparisons = _comparisons("colour", "parity")
    return _switching([places], (*_either_way(comparisons), *_unrelated((*_divisions(THIS), *comparisons))))


def _by_the_last_two() -> Iterator[Rule]:
    """They say what does not fit, so that any card may follow the first."""
    cases = _comparisons("colour", "parity", card=TOP, other=_BENEATH)
    tests = _either_way((*_divisions(THIS), *_comparisons("colour", "parity")))
    return (except_when(_depending(on, then)) for on, then in product(cases, tests))


_LISTINGS: dict[Level, tuple[Callable[[], Iterator[Rule]], ...]] = {
    "easy": (_one_class, _alternating, _suit_cycle, _near_or_far, _ranks_of_a_colour, _ranks_or_a_suit),
    "medium": (_class_on_class, _ranks_by_colour, _class_and_change, _match_or_escape, _distance_and_suit, _climbing),
    "hard": (
        _comparison_on_class,
        _distance_on_class,
        _sum,
        _higher_or_lower,
        _unrelated_branches,
        _by_position,
        _by_the_last_two,
    ),
}
