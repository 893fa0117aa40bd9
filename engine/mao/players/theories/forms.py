"""The shapes that a rule about fitting can take, such as "if the top card is red, one test, and otherwise another".

An atom is a condition from the catalogue. A literal is an atom or its opposite, and a test is one literal or two that
are joined. A form divides all plays into cells by literals, and leaves open which test applies in each cell. The tests
come from pools, so one form stands for millions of rules, and its cells can be checked against the evidence one by one.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, permutations, product
from math import log2
from operator import itemgetter
from typing import NamedTuple

from engine.base.cards import ACE, KING
from engine.mao.players.catalogue import PLACE, about_the_card, about_the_line, of_suit, remainders
from engine.mao.players.observation import Checks
from engine.mao.rules.model.conditions import Compare, Condition, Gap, Is, Same
from engine.mao.rules.model.terms import THIS, TOP, Cards, Value

Literal = int  # Twice the atom's number, and one more for its opposite.
Cell = tuple[Literal, ...]  # The plays for which all of these hold.

ALWAYS, NEVER = 0, 1  # The literals of atom 0, which has no condition.
_COMMON = 1.9  # An atom with this weight is common enough to be combined with two others.
_USUAL = 0.3  # One with this weight is combined with any other.


class Test(NamedTuple):
    one: Literal
    other: Literal  # The same as `one` in a test of a single literal.
    either: bool = False  # They are joined by "or", not by "and".

    @property
    def opposite(self) -> "Test":
        return Test(self.one ^ 1, self.other ^ 1, self.one != self.other and not self.either)


class Pool:
    """Weighted options, each with one test for every cell that the pool serves. A set of options is a bit mask."""

    def __init__(self, weighted: Iterable[tuple[float, tuple[Test, ...]]]) -> None:
        ranked = sorted(weighted, key=lambda each: -each[0])
        total = sum(weight for weight, _ in ranked)
        self.options = [tests for _, tests in ranked]
        self.weights = [weight / total for weight, _ in ranked]
        self.every = (1 << len(ranked)) - 1
        # Weights are rounded to powers of two, so the weight of a set takes one bit count for each power.
        by_weight: dict[float, int] = {}
        for place, (weight, _) in enumerate(ranked):
            rounded = 2.0 ** round(log2(weight / total))
            by_weight[rounded] = by_weight.get(rounded, 0) | 1 << place
        self.tiers = list(by_weight.items())
        self._sides = [
            (
                itemgetter(*(test.one for test in reversed(tests))),
                itemgetter(*(test.other for test in reversed(tests))),
                sum(test.either << place for place, test in enumerate(tests)),
            )
            for tests in zip(*self.options, strict=True)
        ]

    def passing(self, side: int, truths: str) -> int:
        """The options whose test for this side holds. `truths` has a "1" or a "0" for each literal."""
        ones, others, either = self._sides[side]
        one, other = int("".join(ones(truths)), 2), int("".join(others(truths)), 2)
        return one & other | (one | other) & either

    def weight(self, options: int) -> float:
        return sum([weight * (options & tier).bit_count() for weight, tier in self.tiers]) if options else 0


class Group(NamedTuple):
    """Cells whose tests are chosen together, as one option of the pool."""

    pool: Pool
    cells: tuple[Cell, ...]


class Form(NamedTuple):
    weight: float
    groups: tuple[Group, ...]


class Space:
    """Every atom, compiled, and every form."""

    def __init__(self) -> None:
        self._literals: dict[Condition, Literal] = {}
        self._card = {self._literal(each): weight for each, weight in about_the_card().items()}
        self._line = {self._literal(each): weight for each, weight in about_the_line().items()}
        self.matches = self._literal(Same(feature="match"))
        self.forms = list(self._forms())
        self.conditions = list(self._literals)  # Of atom 1 and onwards.
        self.checks = Checks(self.conditions)

    def _literal(self, condition: Condition) -> Literal:
        return self._literals.setdefault(condition, 2 * len(self._literals) + 2)

    def _forms(self) -> Iterator[Form]:
        """Each number is the share of people's rules that are thought to have that form."""
        tests = self._tests()
        free = Pool([*((weight, (test,)) for test, weight in tests.items()), (12, (_single(ALWAYS),))])
        opposed = Pool([*((weight, (test, test.opposite)) for test, weight in tests.items()), *self._mirrored()])
        by_suit = Pool((weight, (test,)) for test, weight in self._suit_tests())
        card = [(each, weight) for each, weight in self._card.items() if weight >= _USUAL]

        yield Form(0.26, _each(free, [()]))
        # If one thing holds, a test, and otherwise its opposite; or otherwise any other test.
        for splits, tied, loose in ((self._line.items(), 0.2, 0.22), (card, 0.03, 0.02)):
            yield from _sharing(tied, ((weight, (Group(opposed, _halves(each)),)) for each, weight in splits))
            yield from _sharing(loose, ((weight, _each(free, _halves(each))) for each, weight in splits))
        # One literal "or" a test, and one literal "and" a test.
        usual = card + [(each, weight / 2) for each, weight in self._line.items() if weight >= _USUAL]
        halves = [(weight, _halves(each ^ flip)) for each, weight in usual for flip in (0, 1)]
        for settled in (Pool([(1, (_single(answer),))]) for answer in (ALWAYS, NEVER)):
            joined = ((weight, (Group(settled, cells[:1]), Group(free, cells[1:]))) for weight, cells in halves)
            yield from _sharing(0.08, joined)
        # Three or four sorts of line, each of which calls for its own sort of card.
        divisions = list(self._divisions())
        orders = {count: Pool(self._orders(count)) for count in (3, 4)}
        yield from _sharing(0.08, ((weight, (Group(orders[len(cells)], cells),)) for weight, cells in divisions))
        for pool in (by_suit, free):
            yield from _sharing(0.03, ((weight, _each(pool, cells)) for weight, cells in divisions))
        # An exception comes first, and a rule of two branches follows.
        lists = list(self._exceptions())
        yield from _sharing(0.02, ((weight, _each(free, cells)) for weight, cells in lists))
        yield from _sharing(0.03, ((w, (Group(free, cells[:1]), Group(opposed, cells[1:]))) for w, cells in lists))

    def _tests(self) -> dict[Test, float]:
        """Every literal about the card, and every pair of common ones."""
        literals = {each ^ flip: weight / 2 for each, weight in self._card.items() for flip in (0, 1)}
        tests = {_single(each): weight for each, weight in literals.items()}
        common = [each for each, weight in literals.items() if 2 * weight >= _COMMON]
        total = sum(literals[each] for each in common)
        for (one, other), either in product(combinations(common, 2), (False, True)):
            if one ^ 1 != other:
                tests[Test(one, other, either)] = 0.25 * literals[one] * literals[other] / total
        return tests

    def _mirrored(self) -> Iterator[tuple[float, tuple[Test, ...]]]:
        """Higher in one cell and lower in the other. These are no opposites, as an equal card passes neither."""
        for gap, weight in about_the_card().items():
            if isinstance(gap, Gap) and gap.way == "higher":
                up, down = self._literal(gap), self._literal(gap.model_copy(update={"way": "lower"}))
                for flip in (0, 1):
                    yield from ((weight / 2, pair) for pair in permutations((_single(up ^ flip), _single(down ^ flip))))

    def _suit_tests(self) -> Iterator[tuple[Test, float]]:
        """Every set of suits."""
        suits = [self._literal(each) for each in of_suit(THIS)]
        yield from ((_single(each ^ flip), 1 if flip else 3) for each in suits for flip in (0, 1))
        yield from ((Test(one, other, either=True), 1) for one, other in combinations(suits, 2))
        yield _single(ALWAYS), 1
        yield _single(self._literal(Same(feature="rank"))), 0.5

    def _sorts(self, spot: int) -> Iterator[tuple[float, tuple[Cell, ...]]]:
        """The ways to divide the pack into three or four sorts of card."""
        value = Value(card=spot)
        yield 20, self._cells(of_suit(spot))
        for divisor in (3, 4):
            yield 1.5, self._cells(remainders(value, divisor))
        red, odd = (self._literal(Is(card=spot, cards=each)) for each in (Cards.of(suit="red"), Cards.of("odd")))
        yield 3, tuple(product((red, red ^ 1), (odd, odd ^ 1)))
        for bounds in ((5, 9), (5, 10), (6, 10), (6, 11)):
            middle, high = (self._literal(Compare(left=value, relation=">=", right=each)) for each in bounds)
            yield 1, ((middle ^ 1,), (middle, high ^ 1), (high,))

    def _orders(self, count: int) -> Iterator[tuple[float, tuple[Test, ...]]]:
        """Every order of so many sorts of card, such as the 24 orders of the suits."""
        for weight, cells in self._sorts(THIS):
            for order in permutations([Test(cell[0], cell[-1]) for cell in cells], count):
                share = weight if len(cells) == count else weight / 20
                yield share, order
                yield share / 5, tuple(test.opposite for test in order)

    def _divisions(self) -> Iterator[tuple[float, tuple[Cell, ...]]]:
        """The ways to divide lines into three or four sorts."""
        yield from self._sorts(TOP)
        yield 1, self._cells(of_suit(2))
        for divisor in (3, 4):
            yield 2, self._cells(remainders(PLACE, divisor))
        top, beneath = (self._literal(Is(card=spot, cards=Cards.of(suit="red"))) for spot in (TOP, 2))
        yield 1, tuple(product((top, top ^ 1), (beneath, beneath ^ 1)))

    def _exceptions(self) -> Iterator[tuple[float, tuple[Cell, ...]]]:
        common = [(each, weight) for each, weight in self._line.items() if weight >= 2 * _COMMON]
        special = (Is(card=spot, cards=Cards.of(rank)) for spot in (THIS, TOP) for rank in (ACE, KING))
        exceptions = [(each ^ flip, weight) for each, weight in common for flip in (0, 1)]
        exceptions += ((self._literal(each), _COMMON) for each in (*special, Is(cards=Cards.of("face"))))
        for (first, one), (second, other) in product(exceptions, common):
            if first // 2 != second // 2:
                yield one * other, ((first,), (first ^ 1, second), (first ^ 1, second ^ 1))
        rose, fell = (self._literal(Gap(way=way, card=TOP, other=2)) for way in ("higher", "lower"))
        yield max(self._line.values()) ** 2, ((rose ^ 1, fell ^ 1), (rose,), (fell,))

    def _cells(self, conditions: Iterable[Condition]) -> tuple[Cell, ...]:
        return tuple((self._literal(each),) for each in conditions)


@cache
def space() -> Space:
    return Space()


def _single(literal: Literal) -> Test:
    return Test(literal, literal)


def _halves(literal: Literal) -> tuple[Cell, Cell]:
    return (literal,), (literal ^ 1,)


def _each(pool: Pool, cells: Iterable[Cell]) -> tuple[Group, ...]:
    """Cells whose tests have nothing to do with each other."""
    return tuple(Group(pool, (cell,)) for cell in cells)


def _sharing(weight: float, members: Iterable[tuple[float, tuple[Group, ...]]]) -> Iterator[Form]:
    """Forms that share a weight in proportion to their own."""
    listed = list(members)
    total = sum(own for own, _ in listed)
    return (Form(weight * own / total, groups) for own, groups in listed)
