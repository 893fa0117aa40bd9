"""Searches for the cheapest covers of a text: sets of parts and asides that share no token."""

from collections import defaultdict
from collections.abc import Iterator
from heapq import nsmallest
from math import ceil
from typing import Any, NamedTuple

from engine.mao.rules.reader.costs import Reasons, cost_of
from engine.mao.rules.reader.finding.asides import Aside, asides, reasons_for
from engine.mao.rules.reader.finding.chart import PART, Chart, Find, places, varied
from engine.mao.rules.reader.finding.parts import kind_of

# These bound the work on any text.
_BEAM = 30  # Half-done covers that go on from one token.
_PARTS_FROM_A_TOKEN, _PARTS_OF_AN_EXTENT = 30, 5
_MAX_COVERS = 60


class Cover(NamedTuple):
    cost: float
    parts: tuple[Find, ...]
    asides: tuple[Aside, ...]
    left: int  # The tokens that neither use, a bit for each.
    shape: Reasons  # Which kinds of part it has, and in which order.

    @property
    def used(self) -> int:
        """The tokens of its parts, a bit for each."""
        return sum(part.mask for part in self.parts)

    @property
    def unused(self) -> int:
        """The tokens that are in no part, and that the writer has not taken back."""
        return self.left + sum((1 << each.end) - (1 << each.start) for each in self.asides if each.kind != "retracted")

    def reasons(self, chart: Chart) -> Reasons:
        return (
            *self.shape,
            *(each for part in self.parts for each in part.reasons),
            *(each for aside in self.asides for each in reasons_for(chart, aside)),
            *(each for at in places(self.left) for each in chart.leaving[at]),
        )


class _Option(NamedTuple):
    find: Find
    meaning: tuple[int, ...]  # A number for each of its parts. Equal parts have the same.
    kind: str


class _State(NamedTuple):
    """A cover of the tokens before some place, as a chain of steps."""

    outlook: float  # Its cost, without what it has gained by taking later tokens early.
    cost: float
    used: int
    meaning: tuple[int, ...]
    kind: str  # Of its last part.
    step: _Option | Aside | None
    earlier: "_State | None"


def covers(chart: Chart, mode: str, effort: float) -> list[Cover]:
    """The search goes left to right. Of the covers that have got as far and mean the same, it keeps the cheapest."""
    size, beam, most = len(chart.tokens), ceil(effort * _BEAM), ceil(effort * _MAX_COVERS)
    parts, gains = _options(chart)
    skips: defaultdict[int, list[Aside]] = defaultdict(list)
    for aside in asides(chart):
        skips[aside.start] += [aside] * (aside.cost < 0)
    waiting: list[dict[tuple[int, tuple[int, ...]], _State]] = [{} for _ in range(size + 1)]
    waiting[0][0, ()] = _State(0, 0, 0, (), "edge", None, None)
    orders: dict[tuple[str, str], float] = {}

    def advance(state: _State, mask: int, cost: float, step: _Option | Aside | None) -> None:
        used, meaning, kind = state.used | mask, state.meaning, state.kind
        if isinstance(step, _Option) and step.meaning:
            if (kind, step.kind) not in orders:
                orders[kind, step.kind] = cost_of((_order(mode, kind, step.kind),))
            cost, meaning, kind = cost + orders[kind, step.kind], meaning + step.meaning, step.kind
        at = (~used & used + 1).bit_length() - 1
        cost += state.cost
        known = waiting[at].get((used, meaning))
        if known is None or cost < known.cost:
            early = sum(gains[at + place] for place in places(used >> at)) if used >> at else 0
            waiting[at][used, meaning] = _State(cost - early, cost, used, meaning, kind, step, state)

    for at in range(size):
        for state in nsmallest(beam, waiting[at].values(), key=lambda state: state.outlook):
            advance(state, 1 << at, 0, None)
            for option in parts[at]:
                if not state.used & option.find.mask:
                    advance(state, option.find.mask, option.find.cost, option)
            for aside in skips[at]:
                if not state.used & (mask := (1 << aside.end) - (1 << at)):
                    advance(state, mask, aside.cost, aside)
    done = nsmallest(3 * most, waiting[size].values(), key=lambda state: state.cost)
    return sorted((_cover(state, size, mode) for state in done), key=lambda cover: cover.cost)[:most]


def _options(chart: Chart) -> tuple[dict[int, list[_Option]], list[float]]:
    """The best parts that start at each token, and the least that each token can cost."""
    numbers: dict[Any, int] = {}
    starting: defaultdict[int, list[_Option]] = defaultdict(list)
    gains = [0.0] * len(chart.tokens)
    seen = set()
    for find in varied(chart.finds[PART], _PARTS_OF_AN_EXTENT):
        if len(starting[find.start]) < _PARTS_FROM_A_TOKEN:
            meaning = tuple(numbers.setdefault(part, len(numbers)) for part in find.value)
            if (find.mask, meaning) not in seen:
                seen.add((find.mask, meaning))
                starting[find.start].append(_Option(find, meaning, "+".join(map(kind_of, find.value))))
                for at in places(find.mask):
                    gains[at] = min(gains[at], find.cost / find.mask.bit_count())
    return starting, gains


def _order(mode: str, kind: str, other: str) -> str:
    return f"{mode} {kind} then {other}"


def _cover(last: _State, size: int, mode: str) -> Cover:
    steps = list(_steps(last))[::-1]
    options = [step for step in steps if isinstance(step, _Option)]
    skipped = tuple(step for step in steps if isinstance(step, Aside))
    used = sum(each.find.mask for each in options) + sum((1 << each.end) - (1 << each.start) for each in skipped)
    kinds = [each.kind for each in options if each.meaning]
    sorts = " ".join(sorted({part.partition(":")[0] for kind in kinds for part in kind.split("+")}))
    whole = _order(mode, last.kind, "edge"), f"{mode} has {sorts}"
    orders = (_order(mode, *pair) for pair in zip(("edge", *kinds), kinds, strict=False))
    parts = tuple(each.find for each in options)
    return Cover(last.cost + cost_of(whole), parts, skipped, (1 << size) - 1 - used, (*orders, *whole))


def _steps(state: _State | None) -> Iterator[_Option | Aside | None]:
    while state:
        yield state.step
        state = state.earlier
