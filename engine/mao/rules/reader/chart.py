"""Finds every place where a pattern of concepts fits a text, and the cheapest ways to cover the text with such finds.

A pattern is a list of slots, and a builder that gets the slots' values by name:

    draw role? count?     a slot with "?" may stay empty
    role|you              either concept; the value is passed under the first name
    cards cards2          a digit tells two slots of one concept apart
    feature:suit          the concept with this value only
    <cards >cards2        in a loose pattern, before or after the first slot

A `tight` pattern's slots follow each other directly, and a `sequence` may have articles and fillers between them. A
`loose` pattern's slots come in any order, and cost more the further apart they are. This is what lets one set of
patterns serve languages with different word orders. A builder returns None to refuse a find.
"""

import inspect
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Literal, NamedTuple

from pydantic import ValidationError

from engine.mao.rules.reader.tokens import GLUE, Token

PART = "part"  # The name of the finds that a rule is assembled from.

# What it costs a loose pattern to reach across a token.
_CROSSING = {"stop": 1.2, "and": 0.5, "or": 0.5, "comma": 0.35, "when": 0.25, "then": 0.35, "unless": 1.0}
_REACH = 1.6
# These three bound the work on any text.
_NEAREST = 5  # Candidates for one slot of a loose pattern.
_MAX_FINDS = 120  # Of one pattern.
_BEAM = 200


class Find(NamedTuple):
    value: Any
    mask: int  # The tokens that it uses, a bit for each.
    cost: float
    place: int  # The token at which it stands in the sentence.

    @property
    def start(self) -> int:
        return (self.mask & -self.mask).bit_length() - 1

    @property
    def end(self) -> int:
        return self.mask.bit_length()


class _Slot(NamedTuple):
    key: str
    options: tuple[tuple[str, str], ...]  # Each concept, with the value that it must have, if any.
    optional: bool
    side: str


class Pattern(NamedTuple):
    name: str
    order: Literal["tight", "sequence", "loose"]
    slots: tuple[_Slot, ...]
    build: Callable[..., Any]
    wanted: frozenset[str]  # The builder's parameters.
    cost: float


def _maker(order: Literal["tight", "sequence", "loose"]) -> Callable[..., Pattern]:
    def make(name: str, slots: str, build: Callable[..., Any], cost: float = 0) -> Pattern:
        wanted = frozenset(inspect.signature(build).parameters)
        return Pattern(name, order, tuple(map(_slot, slots.split())), build, wanted, cost)

    return make


tight, sequence, loose = _maker("tight"), _maker("sequence"), _maker("loose")


def _slot(text: str) -> _Slot:
    options = [each.partition(":") for each in text.strip("<>?").split("|")]
    named = tuple((re.sub(r"\d$", "", concept), value) for concept, _, value in options)
    return _Slot(options[0][0], named, text.endswith("?"), text[0] if text[0] in "<>" else "")


class Cover(NamedTuple):
    cost: float
    parts: tuple[Find, ...]
    left: int  # The tokens that no part uses, a bit for each.


class Chart:
    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = tokens
        self.finds: defaultdict[str, list[Find]] = defaultdict(list)
        for place, token in enumerate(tokens):
            for concept, value, cost in token.senses:
                self.finds[concept].append(Find(True if value is None else value, 1 << place, cost, place))
        self._glue = [not GLUE.isdisjoint(token.concepts) for token in tokens]
        self._crossing = list(map(_crossing, tokens))

    def apply(self, patterns: Iterable[Pattern]) -> None:
        """Add the finds of each pattern in turn. One that begins with its own name is applied to its own finds too."""
        for pattern in patterns:
            if not all(slot.optional or self._candidates(slot) for slot in pattern.slots):
                continue
            room = _MAX_FINDS
            new = self._matches(pattern, None)
            while new := _cheapest(new)[:room]:
                self.finds[pattern.name] += new
                room -= len(new)
                repeats = pattern.slots[0].key == pattern.name and pattern.order == "tight"
                new = self._matches(pattern, new) if repeats else []

    def covers(self) -> list[Cover]:
        """The cheapest sets of parts that share no token. The search goes left to right, and keeps the best at each."""
        size = len(self.tokens)
        leaving = [token.leaving for token in self.tokens]
        least = list(leaving)  # The least that each token can cost, which makes half-done covers comparable.
        starting: defaultdict[int, list[Find]] = defaultdict(list)
        for part in _cheapest(self.finds[PART]):
            starting[part.start].append(part)
            for place in places(part.mask):
                least[place] = min(least[place], part.cost / part.mask.bit_count())
        states: list[tuple[float, int, Cover]] = [(0, 0, Cover(0, (), 0))]
        for at in range(size):
            extras = [(part.cost - sum(least[place] for place in places(part.mask)), part) for part in starting[at]]
            onward = []
            for state in states:
                excess, used, (cost, parts, left) = state
                if used >> at & 1:
                    onward.append(state)
                    continue
                onward.append(
                    (excess + leaving[at] - least[at], used, Cover(cost + leaving[at], parts, left | 1 << at))
                )
                onward += [
                    (excess + extra, used | part.mask, Cover(cost + part.cost, (*parts, part), left))
                    for extra, part in extras
                    if not used & part.mask
                ]
            states = sorted(onward, key=lambda state: state[0])[:_BEAM]
        return [cover for _, _, cover in states]

    def _candidates(self, slot: _Slot) -> list[Find]:
        return [
            find
            for concept, value in slot.options
            for find in self.finds.get(concept, ())
            if not value or str(find.value) == value
        ]

    def _matches(self, pattern: Pattern, firsts: list[Find] | None) -> list[Find]:
        partial: list[tuple[dict[str, Any], Find]] = [({}, Find(None, 0, pattern.cost, -1))]
        for slot in pattern.slots:
            candidates = firsts if firsts is not None and slot is pattern.slots[0] else self._candidates(slot)
            longer = [
                ({**values, slot.key: find.value}, _joined(so_far, find))
                for values, so_far in partial
                for find in self._fitting(pattern, slot, so_far, candidates)
            ]
            partial = longer + partial if slot.optional else longer
            if len(partial) > _MAX_FINDS:
                partial = sorted(partial, key=lambda each: each[1].cost + self._spread(each[1].mask))[:_MAX_FINDS]
        found = []
        for values, find in partial:
            spread = self._spread(find.mask) if pattern.order == "loose" else 0
            if find.mask and spread <= _REACH and (value := _built(pattern, values)) is not None:
                found.append(find._replace(value=value, cost=find.cost + spread))
        return found

    def _fitting(self, pattern: Pattern, slot: _Slot, so_far: Find, candidates: list[Find]) -> list[Find]:
        if not so_far.mask:
            return candidates
        if pattern.order == "loose":
            free = [find for find in candidates if not find.mask & so_far.mask]
            sided = [find for find in free if slot.side != ("<" if find.place > so_far.place else ">")]
            if len(sided) <= _NEAREST:
                return sided
            return sorted(sided, key=lambda find: find.cost + self._spread(find.mask | so_far.mask))[: _NEAREST * 2]
        first = last = so_far.end
        while pattern.order == "sequence" and last < len(self._glue) and self._glue[last]:
            last += 1
        window = (1 << last + 1) - 1
        return [find for find in candidates if find.mask & window and not find.mask & (1 << first) - 1]

    def _spread(self, mask: int) -> float:
        """The cost of the tokens that lie between those of a find."""
        between = (1 << mask.bit_length()) - (mask & -mask or 1) & ~mask
        return sum(self._crossing[place] for place in places(between))


def places(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def _cheapest(finds: list[Find]) -> list[Find]:
    """The finds by cost, without those that only repeat a cheaper one."""
    kept: dict[tuple[int, Any], Find] = {}
    for find in sorted(finds, key=lambda find: find.cost):
        kept.setdefault((find.mask, find.value), find)
    return list(kept.values())


def _crossing(token: Token) -> float:
    if marks := [_CROSSING[concept] for concept in token.concepts if concept in _CROSSING]:
        return min(marks)
    return 0.01 if not GLUE.isdisjoint(token.concepts) else 0.03 if token.is_soft else 0.12


def _joined(so_far: Find, find: Find) -> Find:
    return Find(None, so_far.mask | find.mask, so_far.cost + find.cost, so_far.place if so_far.mask else find.place)


def _built(pattern: Pattern, values: dict[str, Any]) -> Any:
    try:
        return pattern.build(**{key: value for key, value in values.items() if key in pattern.wanted})
    except ValidationError:  # The model refuses such a part, as it does a draw of 50 cards.
        return None
