"""Finds the theory under which the turns that were seen are likeliest, although no card has gone back.

A player is taken to hold random cards, to play any of those that are allowed, and otherwise to draw. So a theory that
allows fewer cards makes each play likelier, and it explains more draws. One card that stood against it refutes it.

A set of cards is a bit mask of `_WIDTH` bytes. A grid is one such set for each turn, joined into one integer.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, lru_cache, reduce
from heapq import nlargest
from math import log2
from operator import and_, mul, or_
from typing import NamedTuple

from engine.base.cards import JOKER, Card, Suit, card_of, pack
from engine.mao.players.catalogue import about_the_card, about_the_line
from engine.mao.players.observation import Observation, scene_of
from engine.mao.players.theories.forms import ALWAYS, NEVER, Cell, Form, Group, Literal, Pool, Test, space
from engine.mao.players.theories.space import NARROWS, Branch, Plays, Theory, truths
from engine.mao.rules import Deed
from engine.mao.rules.evaluate.scene import Scene
from engine.mao.rules.model.conditions import Gap, Is, Last, Same
from engine.mao.rules.model.rule import walk
from engine.mao.rules.model.terms import THIS, TOP, Spot, Total, Value

PACK = pack()
BIT = {card: 1 << place for place, card in enumerate(PACK)}
_ALL, _WIDTH = (1 << len(PACK)) - 1, 7
_RANDOM_CARDS = 4  # The rest of a hand is taken to be cards that were left over because they seldom fit.
_BY_CHOICE = 0.05  # The chance of a draw by someone who could play.
_OPTIONS, _FINALISTS = 24, 12  # How many tests are tried in each cell, and how many theories are weighed exactly.
_MISSED = 11  # A class that is never played is worth a search once its share of the turns comes to so many.
_SIMPLE = 1  # The least weight of an atom that such a class is built from.
_SPOTS: tuple[Spot, ...] = (THIS, TOP, 2, 3, "first")

_Lying = tuple[Card, Suit | None]  # A card on the pile, and the suit that it calls for.


class Turn(NamedTuple):
    """A play or a draw by someone who may know the rules."""

    sight: Observation
    fitting: int  # The cards that the known rules allow.


class Finding(NamedTuple):
    """The evidence is in bits, and is for the cards that the theory forbids although the known rules allow them."""

    theory: Theory
    over_chance: float  # Against players who are as happy to play those cards as any.
    over_habit: float  # Against players who play them only when they have nothing else.


class Turns:
    """Some turns, and for each literal the grid of the cards of which it holds."""

    def __init__(self, turns: Sequence[Turn]) -> None:
        self.each = turns
        # Nearly everyone saves wild cards, so it shows nothing that they are not played.
        self.tame = _ALL & ~reduce(and_, (turn.fitting for turn in turns))
        self._lying = {spot: [_lying(turn.sight, spot) for turn in turns] for spot in _SPOTS}
        self._literals = {ALWAYS: _grid([_ALL] * len(turns)), NEVER: 0}

    def have_a_gap(self) -> bool:
        """Whether some simple class of fitting plays was never seen, although it should have been seen often."""
        choices = _grid(turn.fitting & self.tame for turn in self.each)
        seen = choices & _grid(BIT.get(turn.sight.deed.card or JOKER, 0) for turn in self.each)
        tops, cards = _simple_literals()
        for top in map(self.holds, tops):
            plays, offered, turns = seen & top, choices & top, top.bit_count() // len(PACK)
            unseen = (offered & each for each in map(self.holds, cards) if not plays & each)
            if turns * max(map(int.bit_count, unseen), default=0) > _MISSED * offered.bit_count():
                return True
        return False

    def within(self, cell: Cell) -> int:
        return reduce(and_, map(self.holds, cell), self.holds(ALWAYS))

    def holds(self, literal: Literal) -> int:
        if literal not in self._literals:
            spots = _spots()[literal // 2]
            if spots and len(others := spots - {THIS}) <= 1:
                rows = map(_cards_for(literal).__getitem__, self._lying[next(iter(others), THIS)])
                self._literals[literal] = int.from_bytes(b"".join(rows), "little")
            else:
                turns = self._as_plays.where(literal)
                self._literals[literal] = _grid(_ALL * (turns >> at & 1) for at in range(len(self.each)))
        return self._literals[literal]

    @cached_property
    def _as_plays(self) -> Plays:
        return Plays([_as_play(turn.sight) for turn in self.each])


def likeliest(turns: Turns, stood: Sequence[Observation], *, replaces: bool) -> Finding | None:
    """The best theory that allows all the plays in `stood`. It narrows the known rules, unless it `replaces` them."""
    return _Search(turns, stood, replaces).best()


class _Search:
    def __init__(self, turns: Turns, stood: Sequence[Observation], replaces: bool) -> None:
        self._turns, self._tame, self._holds, self._within = turns.each, turns.tame, turns.holds, turns.within
        self._stood, self._replaces = stood, replaces
        self._offered = [_ALL if replaces else turn.fitting for turn in self._turns]
        choices = [cards & self._tame for cards in self._offered]
        played = (BIT.get(turn.sight.deed.card or JOKER, 0) for turn in self._turns)
        self._is_choice = [bool(card & cards) for card, cards in zip(played, choices, strict=True)]
        self._choices = _grid(map(mul, self._is_choice, choices))
        self._chosen = _grid(self._is_choice)  # One bit for each choice.
        self._truths = [truths(sight)[0] for sight in stood]
        self._passing: dict[tuple[Pool, int], list[int]] = {}
        self._cells: dict[Cell, tuple[list[int], int, int]] = {}
        self._failing: dict[Test, int] = {}

    def best(self) -> Finding | None:
        rough = filter(None, map(self._filled, _forms()))
        theories = [theory for _, theory in nlargest(_FINALISTS, rough, key=lambda each: each[0])]
        weighed = ((self._allowed(theory), theory) for theory in theories)
        allowed, theory = max(weighed, key=lambda each: self._bits(each[0]) + log2(each[1].weight), default=([], None))
        if theory is None or (self._replaces and self._bits(allowed) + log2(theory.weight) < self._bits(self._offered)):
            return None
        unbanned = [cards | turn.fitting for cards, turn in zip(allowed, self._turns, strict=True)]
        over_habit = sum(
            log2(_draws(turn, cards | wider & ~self._tame) / _draws(turn, wider))
            for turn, cards, wider in zip(self._turns, allowed, unbanned, strict=True)
            if turn.sight.deed.card is None
        )
        return Finding(theory, self._bits(allowed) - self._bits(unbanned), over_habit)

    def _filled(self, form: Form) -> tuple[float, Theory] | None:
        """The form with the best test in each cell, and a rough merit that goes by the plays alone."""
        branches: list[Branch] = []
        gain, weight = 0.0, form.weight * (1 if self._replaces else NARROWS)
        for group in form.groups:
            best = max(self._options(group), key=lambda each: each[0] + log2(group.pool.weights[each[1]]), default=None)
            if best is None:
                return None
            gain, weight = gain + best[0], weight * group.pool.weights[best[1]]
            branches += zip(group.cells, group.pool.options[best[1]], strict=True)
        return gain + log2(weight), Theory(tuple(branches), weight)

    def _options(self, group: Group) -> Iterator[tuple[float, int]]:
        """The gain and the place of each of the plainest options that no card refutes."""
        pool, cells = group.pool, [self._cell(each) for each in group.cells]
        left = _weighable(pool)
        for side, (plays, _, _) in enumerate(cells):
            if (pool, side) not in self._passing:
                self._passing[pool, side] = [_passing(pool, side, sight) for sight in self._stood]
            left = reduce(and_, map(self._passing[pool, side].__getitem__, plays), left)
        for _ in range(min(_OPTIONS, left.bit_count())):
            place, left, gain = (left & -left).bit_length() - 1, left & left - 1, 0.0
            for (_, choices, count), test in zip(cells, pool.options[place], strict=True):
                if count and (out := (choices & self._fails(test)).bit_count()):
                    gain -= count * log2(1 - out / choices.bit_count())
            yield gain, place

    def _cell(self, cell: Cell) -> tuple[list[int], int, int]:
        """Which of the plays that stood are in it, the cards that others could choose there, and how often they did."""
        if cell not in self._cells:
            plays: Iterable[int] = range(len(self._stood))
            for literal in cell:
                plays = [at for at in plays if self._truths[at][literal] == "1"]
            grid = self._within(cell)
            self._cells[cell] = list(plays), grid & self._choices, (grid & self._chosen).bit_count()
        return self._cells[cell]

    def _fails(self, test: Test) -> int:
        if test not in self._failing:
            one, other = self._holds(test.one ^ 1), self._holds(test.other ^ 1)
            self._failing[test] = one & other if test.either else one | other
        return self._failing[test]

    def _allowed(self, theory: Theory) -> list[int]:
        """The cards that the theory allows at each turn."""
        allowed = _grid(turn.fitting for turn in self._turns)
        for cell, test in theory.branches:
            allowed &= ~(self._within(cell) & self._fails(test))
            allowed |= self._within(cell) & self._fails(test.opposite) if self._replaces else 0
        return [allowed >> 8 * _WIDTH * at & _ALL for at in range(len(self._turns))]

    def _bits(self, allowed: Sequence[int]) -> float:
        """The logarithm of the chance of all the turns, if these cards were allowed at each."""
        bits = 0.0
        for turn, cards, is_choice in zip(self._turns, allowed, self._is_choice, strict=True):
            if turn.sight.deed.card is None:
                bits += log2(_draws(turn, cards))
            elif is_choice:
                bits += log2((1 - _draws(turn, cards)) / (cards & self._tame).bit_count())
        return bits


def _draws(turn: Turn, allowed: int) -> float:
    """The chance that the player draws."""
    stuck = (1 - allowed.bit_count() / len(PACK)) ** min(turn.sight.deed.hand, _RANDOM_CARDS)
    return _BY_CHOICE + (1 - _BY_CHOICE) * stuck


def _grid(rows: Iterable[int]) -> int:
    return int.from_bytes(b"".join([row.to_bytes(_WIDTH, "little") for row in rows]), "little")


def _as_play(sight: Observation) -> Observation:
    return sight if sight.deed.card else sight._replace(deed=sight.deed._replace(kind="play", card=JOKER))


def _lying(sight: Observation, spot: Spot) -> _Lying | None:
    line = (sight.first, *sight.pile)
    if spot == "first":
        return sight.first, sight.first.suit
    if not isinstance(spot, int) or not THIS < spot <= len(line):
        return None
    return line[-spot], {TOP: sight.suit, 2: sight.beneath}.get(spot) or line[-spot].suit


class _CardsFor(dict[_Lying | None, bytes]):
    """The cards of which a literal holds, by the one card on the pile that it compares them with."""

    def __init__(self, literal: Literal) -> None:
        self._check, self._wanted = space().checks.each[literal // 2 - 1], literal % 2 == 0
        self._spots = _spots()[literal // 2]
        parts = walk(space().conditions[literal // 2 - 1])
        self._ignores_suits = not any(isinstance(part, Is | Same | Last) for part in parts)

    def __missing__(self, lying: _Lying | None) -> bytes:
        if self._ignores_suits and lying and lying[0].suit and lying != (alike := (card_of(lying[0].rank, "C"), None)):
            return self.setdefault(lying, self[alike])
        scenes = _scenes(lying or (JOKER, None)) if lying or self._spots == {THIS} else []
        if THIS in self._spots:
            cards = sum([1 << place for place, scene in enumerate(scenes) if self._check(scene) is self._wanted])
        else:
            cards = _ALL if scenes and self._check(scenes[0]) is self._wanted else 0
        return self.setdefault(lying, cards.to_bytes(_WIDTH, "little"))


_cards_for = cache(_CardsFor)


@cache
def _scenes(lying: _Lying) -> list[Scene]:
    """Each card of the pack, played on a pile that has this card in every place."""
    card, suit = lying
    sight = Observation(Deed("play", 0, 1, True, card), 2, card, (card,) * 3, card.rank, suit, 0, 0, 0, False, suit)
    scene = scene_of(sight, space().checks.readers)
    assert scene.laid
    laid = (scene.laid._replace(card=each, printed=each, rank=each.rank, suit=each.suit) for each in PACK)
    return [Scene(scene.memory, scene.deed, each, scene.marks) for each in laid]


@cache
def _spots() -> list[frozenset[Spot]]:
    """For each atom, the cards that it looks at."""

    def of(node: object) -> Iterable[Spot]:
        if isinstance(node, Total | Last):
            return range(node.count)
        if isinstance(node, Same | Gap):
            return node.card, node.other
        return (node.card,) if isinstance(node, Is | Value) else ()

    return [frozenset(), *(frozenset(spot for node in walk(each) for spot in of(node)) for each in space().conditions)]


@cache
def _simple_literals() -> tuple[list[Literal], list[Literal]]:
    """Those about the top card alone, and those about the card and at most one other."""
    weights, spots = about_the_line() | about_the_card(), _spots()
    atoms = [atom for atom, each in enumerate(space().conditions, 1) if weights.get(each, 0) >= _SIMPLE]
    literals = [(2 * atom + flip, spots[atom]) for atom in atoms for flip in (0, 1)]
    tops = [literal for literal, about in literals if about == {TOP}]
    return [ALWAYS, *tops], [literal for literal, about in literals if THIS in about and len(about) <= 2]


@cache
def _forms() -> list[Form]:
    """Those whose cells are each one condition on the line. Others would take more turns than it remembers."""

    def is_plain(form: Form) -> bool:
        cells = [cell for group in form.groups for cell in group.cells]
        by_line = all(THIS not in _spots()[literal // 2] for cell in cells for literal in cell)
        return by_line and all(len(cell) <= 1 for cell in cells)

    return list(filter(is_plain, space().forms))


@cache
def _weighable(pool: Pool) -> int:
    """The options that compare the card with at most one other."""
    simple = [len(each) <= 2 for each in _spots()]
    places = (at for at, tests in enumerate(pool.options) if all(simple[each // 2] for t in tests for each in t[:2]))
    return reduce(or_, (1 << at for at in places), 0)


@lru_cache(maxsize=8192)
def _passing(pool: Pool, side: int, sight: Observation) -> int:
    return pool.passing(side, truths(sight)[1])
