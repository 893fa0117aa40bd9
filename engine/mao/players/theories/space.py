"""Keeps every rule about fitting that agrees with the evidence, without ever listing them.

A set of plays is a bit mask, and so is a set of a pool's options. The options that are left for a cell are the "and" of
those that agree with each play in it, and a form's weight is the product of the weights that its cells have left. A
condition on a card that does not exist yet agrees with any outcome.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import log2
from random import Random
from typing import NamedTuple

from engine.mao.players.observation import Observation, scene_of
from engine.mao.players.theories.forms import ALWAYS, NEVER, Cell, Form, Group, Literal, Pool, Test, space
from engine.mao.rules.model.conditions import And, Compare, Condition, Not, Or

# A rule may replace matching, narrow it or widen it. These are the weights of the last two, if the first has 1.
NARROWS, _WIDENS = 0.25, 0.08
# A theory is taken for the rule if the evidence has `_MARGIN` bits more than it takes to state the theory.
_FEWEST_BITS, _MARGIN = 16, 6
_DRAWN = 24
# An atom's answer, as the truth of its two literals.
_SURELY = {True: "10", False: "01", None: "00"}
_POSSIBLY = {True: "10", False: "01", None: "11"}
_OPPOSITES = {"<": ">=", ">=": "<"}

Branch = tuple[Cell, Test]


class Theory(NamedTuple):
    """A card fits if it passes the test of the cell that the play is in."""

    branches: tuple[Branch, ...]
    weight: float

    def condition(self, *, fits: bool = True) -> Condition | bool:
        """When a card fits, or else when it does not. It is a bool if the answer is always the same."""
        branches = ((cell, test if fits else test.opposite) for cell, test in self.branches)
        return _joined(Or, [_joined(And, [*map(_literal, cell), _test(test)]) for cell, test in branches])


def sole_explanation(plays: Sequence[tuple[Observation, bool]]) -> Theory | None:
    """The plainest theory under which exactly these plays fit, if there are too many for that to be chance."""
    fitted = sum(fits for _, fits in plays)
    bits = 2 * min(fitted, len(plays) - fitted)  # Guessing every outcome right is at least this unlikely.
    if bits < _FEWEST_BITS:
        return None
    theories = Theories()
    for sight, fits in plays:
        theories.add(sight, fits)
    best = max(theories.sample(_DRAWN, Random(0)), key=lambda each: each.weight, default=None)
    return best if best and bits + log2(best.weight) >= _MARGIN else None


class Plays:
    """Plays whose outcome is not known. It says which of them a theory lets in, as a bit mask."""

    def __init__(self, sights: Sequence[Observation]) -> None:
        self._scenes = [scene_of(sight, space().checks.readers) for sight in sights]
        self._every = (1 << len(sights)) - 1
        self._holds = {ALWAYS: self._every, NEVER: 0}

    def fitting(self, theory: Theory) -> int:
        fitting = 0
        for cell, (one, other, either) in theory.branches:
            plays = self.where(one) | self.where(other) if either else self.where(one) & self.where(other)
            for literal in cell:
                plays &= self.where(literal)
            fitting |= plays
        return fitting

    def where(self, literal: Literal) -> int:
        if literal not in self._holds:
            check, wanted = space().checks.each[literal // 2 - 1], literal % 2 == 0
            self._holds[literal] = sum(1 << at for at, scene in enumerate(self._scenes) if check(scene) is wanted)
        return self._holds[literal]


class _Scope(NamedTuple):
    """The plays that a rule is about, the branch that settles all others, and the forms that still agree."""

    weight: float
    cell: Cell
    others: tuple[Branch, ...]
    forms: list[Form]


class Theories:
    def __init__(self) -> None:
        self._surely: list[str] = []  # For each play, the truth of every literal.
        self._possibly: list[str] = []
        self._fitted = 0
        self._columns: dict[Cell, int] = {}
        self._agreeing: dict[tuple[Pool, int, int], int] = {}
        self._left: dict[tuple[Pool, int, int], int] = {}
        self._weights: dict[tuple[Pool, int], float] = {}
        matches, forms = space().matches, space().forms
        self._scopes = [
            _Scope(1, (), (), list(forms)),
            _Scope(NARROWS, (matches,), (((matches ^ 1,), Test(NEVER, NEVER)),), list(forms)),
            _Scope(_WIDENS, (matches ^ 1,), (((matches,), Test(ALWAYS, ALWAYS)),), list(forms)),
        ]

    def add(self, sight: Observation, fits: bool) -> None:
        surely, possibly = truths(sight)
        self._fitted |= fits << len(self._surely)
        self._surely.append(surely)
        self._possibly.append(possibly)
        self._columns.clear()

    def sample(self, count: int, random: Random) -> list[Theory]:
        """Theories drawn by their weight, with repeats. There are none if no theory agrees with the evidence."""
        self._scopes = [scope for scope in self._scopes if all(map(self._agrees, scope.others))]
        candidates, weights = [], []
        for scope in self._scopes:
            within, agreeing = self._plays_in(scope.cell), []
            for form in scope.forms:
                if weight := self._weight(form, within):
                    agreeing.append(form)
                    candidates.append((scope, form))
                    weights.append(scope.weight * weight)
            scope.forms[:] = agreeing
        drawn = random.choices(candidates, weights, k=count) if candidates else []
        return [self._theory(scope, form, random) for scope, form in drawn]

    def _agrees(self, branch: Branch) -> bool:
        cell, test = branch
        return not self._plays_in(cell) & (self._fitted if test.one == NEVER else ~self._fitted)

    def _weight(self, form: Form, within: int) -> float:
        weight = form.weight
        for group in form.groups:
            if not (left := self._options_left(group, within)):
                return 0
            key = group.pool, left
            weight *= self._weights.get(key) or self._weights.setdefault(key, group.pool.weight(left))
        return weight

    def _theory(self, scope: _Scope, form: Form, random: Random) -> Theory:
        branches, weight = list(scope.others), scope.weight * form.weight
        for group in form.groups:
            place, own = _draw(group.pool, self._options_left(group, self._plays_in(scope.cell)), random)
            tests = group.pool.options[place]
            branches += (((*scope.cell, *cell), test) for cell, test in zip(group.cells, tests, strict=True))
            weight *= own
        return Theory(tuple(branches), weight)

    def _options_left(self, group: Group, within: int) -> int:
        pool, left = group.pool, -1
        for side, cell in enumerate(group.cells):
            key = pool, side, self._plays_in(cell) & within
            if (options := self._left.get(key)) is None:
                options = self._left[key] = self._agreeing_with(*key)
            left &= options
        return left

    def _agreeing_with(self, pool: Pool, side: int, plays: int) -> int:
        """It works back from the latest play, as the answer without that one is usually known."""
        left = pool.every
        while plays and left:
            latest = plays.bit_length() - 1
            left &= self._agreeing_with_one(pool, side, latest)
            plays ^= 1 << latest
            if (rest := self._left.get((pool, side, plays))) is not None:
                return left & rest
        return left

    def _agreeing_with_one(self, pool: Pool, side: int, play: int) -> int:
        key = pool, side, play
        if key not in self._agreeing:
            fitted = self._fitted >> play & 1
            passing = pool.passing(side, (self._possibly if fitted else self._surely)[play])
            self._agreeing[key] = passing if fitted else pool.every ^ passing
        return self._agreeing[key]

    def _plays_in(self, cell: Cell) -> int:
        if (plays := self._columns.get(cell)) is None:
            if len(cell) > 1:
                plays = self._plays_in(cell[:1]) & self._plays_in(cell[1:])
            else:
                literal = cell[0] if cell else ALWAYS
                plays = int("0" + "".join([row[literal] for row in reversed(self._surely)]), 2)
            self._columns[cell] = plays
        return plays


@lru_cache(maxsize=2048)
def truths(sight: Observation) -> tuple[str, str]:
    """Which literals surely hold, and which possibly do."""
    answers = [True, *space().checks.answers(sight)]
    return "".join(map(_SURELY.__getitem__, answers)), "".join(map(_POSSIBLY.__getitem__, answers))


def _draw(pool: Pool, options: int, random: Random) -> tuple[int, float]:
    """The place and the weight of one of these options, drawn by weight."""
    tiers = [(weight, options & tier) for weight, tier in pool.tiers]
    weight, among = random.choices(tiers, [weight * among.bit_count() for weight, among in tiers])[0]
    for _ in range(random.randrange(among.bit_count())):
        among &= among - 1
    return (among & -among).bit_length() - 1, weight


def _literal(literal: Literal) -> Condition | bool:
    if literal in (ALWAYS, NEVER):
        return literal == ALWAYS
    condition = space().conditions[literal // 2 - 1]
    if literal % 2 == 0:
        return condition
    if isinstance(condition, Compare) and condition.relation in _OPPOSITES:  # This nests less deeply than a "not".
        return condition.model_copy(update={"relation": _OPPOSITES[condition.relation]})
    return Not(of=condition)


def _test(test: Test) -> Condition | bool:
    return _joined(Or if test.either else And, map(_literal, (test.one, test.other)))


def _joined(join: type[And] | type[Or], parts: Iterable[Condition | bool]) -> Condition | bool:
    decisive = join is Or
    conditions: dict[Condition, None] = {}
    for part in parts:
        if part is decisive:
            return decisive
        if not isinstance(part, bool):
            conditions[part] = None
    if len(conditions) < 2:
        return next(iter(conditions), not decisive)
    return join(of=tuple(conditions))
