"""Finds every place where a pattern of concepts fits a text.

A pattern is a list of slots, and a builder that gets the slots' values by name:

    draw role? count?     a slot with "?" may stay empty
    role|you              either concept; the value is passed under the first name
    cards cards2          a digit tells two slots of one concept apart
    feature:suit          the concept with this value only
    <cards >cards2        in a loose pattern, before or after the first slot

A `tight` pattern's slots follow each other directly. A `sequence` may have articles, fillers and an unknown word
between them. A `loose` pattern's slots come in any order and with other words between them, which lets one set of
patterns serve languages with different word orders. A builder returns None to refuse a find.
"""

import inspect
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Literal, NamedTuple

from pydantic import ValidationError

from engine.mao.rules.reader.costs import Reasons, cost_of
from engine.mao.rules.reader.words.dictionary import Sense
from engine.mao.rules.reader.words.tokens import GLUE, Token

PART = "part"  # The name of the finds that a rule is assembled from.

_JOINTS = ("stop", "comma", "then", "and", "or", "when", "unless", "not")
_LONGEST_TITLE, _SHORT_TEXT = 6, 11  # Tokens.
# These bound the work on any text.
_REACH = 10  # Tokens between two slots of a loose pattern.
_NEAREST = 6  # Candidates for one slot of a loose pattern.
_MAX_FINDS = 60  # Of one pattern.


class Find(NamedTuple):
    value: Any
    mask: int  # The tokens that it uses, a bit for each.
    cost: float  # Beyond that of leaving these tokens out, so that finds of different lengths can be compared.
    reasons: Reasons
    start: int
    end: int  # A correction that follows later is in the mask, but lies beyond the end.
    place: int  # The token at which it stands in the sentence.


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
    reason: str


def _maker(order: Literal["tight", "sequence", "loose"]) -> Callable[..., Pattern]:
    def make(name: str, slots: str, build: Callable[..., Any], tag: str = "") -> Pattern:
        """The tag tells two patterns with the same name and slots apart."""
        wanted = frozenset(inspect.signature(build).parameters)
        return Pattern(name, order, tuple(map(_slot, slots.split())), build, wanted, f"{name}{tag} = {slots}")

    return make


tight, sequence, loose = _maker("tight"), _maker("sequence"), _maker("loose")


def _slot(text: str) -> _Slot:
    options = [each.partition(":") for each in text.strip("<>?").split("|")]
    named = tuple((re.sub(r"\d$", "", concept), value) for concept, _, value in options)
    return _Slot(options[0][0], named, text.endswith("?"), text[0] if text[0] in "<>" else "")


class Chart:
    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = tokens
        self.echoes = list(_echoes(tokens))
        self.zones = list(_zones(tokens))
        self.leaving = list(map(self._leaving, range(len(tokens))))
        self.leaving_costs = list(map(cost_of, self.leaving))
        self.finds: defaultdict[str, list[Find]] = defaultdict(list)
        for at, token in enumerate(tokens):
            for concept, value, unlikely in token.senses:
                reasons = (
                    f"{concept} is {token.word}",
                    f"{concept} after {self.main(at - 1)}",
                    f"{concept} before {self.main(at + 1)}",
                    "typo" if token.group == "typo" else "unlikely sense" if unlikely else "usual sense",
                )
                self.finds[concept].append(self.find(True if value is None else value, at, at + 1, reasons))
        self._crossing = [next((each for each in _JOINTS if token.has(each)), token.group) for token in tokens]
        self._passable = list(map(self._last_passable, range(len(tokens) + 1)))

    def main(self, at: int) -> str:
        """The likeliest concept of a token, or "edge" outside the text."""
        return self.tokens[at].main if 0 <= at < len(self.tokens) else "edge"

    def find(self, value: Any, start: int, end: int, reasons: Reasons) -> Find:
        """A find that uses all the tokens from `start` up to `end`."""
        cost = cost_of(reasons) - sum(self.leaving_costs[start:end])
        return Find(value, (1 << end) - (1 << start), cost, reasons, start, end, start)

    def apply(self, patterns: Iterable[Pattern]) -> None:
        """Add the finds of each pattern in turn. One that begins with its own name is applied to its own finds too."""
        for pattern in patterns:
            if not all(slot.optional or self._candidates(slot) for slot in pattern.slots):
                continue
            room = _MAX_FINDS
            new = self._matches(pattern, None)
            while new := new[:room]:
                self.finds[pattern.name] += new
                room -= len(new)
                repeats = pattern.slots[0].key == pattern.name and pattern.order == "tight"
                new = self._matches(pattern, new) if repeats else []

    def _leaving(self, at: int) -> Reasons:
        token = self.tokens[at]
        reasons: Reasons = "left", f"left {token.group}", f"left as {token.main}", f"left {token.word}"
        reasons += (f"unused {token.group} {self.zones[at]}",)
        return (*reasons, f"left echo {token.group}") if self.echoes[at] else reasons

    def _last_passable(self, at: int) -> int:
        """The last token at which the next slot of a sequence may begin."""
        unknown = 0
        for token in self.tokens[at : at + 4]:
            unknown += not token.is_known
            if token.concepts.isdisjoint(GLUE) and (token.is_known or unknown > 1):
                break
            at += 1
        return at

    def _candidates(self, slot: _Slot) -> list[Find]:
        return [
            find
            for concept, value in slot.options
            for find in self.finds.get(concept, ())
            if not value or str(find.value) == value
        ]

    def _matches(self, pattern: Pattern, firsts: list[Find] | None) -> list[Find]:
        reasons = "pattern", pattern.reason
        partial: list[tuple[dict[str, Any], Find]] = [({}, Find(None, 0, cost_of(reasons), reasons, 0, 0, 0))]
        for slot in pattern.slots:
            candidates = firsts if firsts is not None and slot is pattern.slots[0] else self._candidates(slot)
            if not candidates:
                continue
            longer = [
                ({**values, slot.key: find.value}, _joined(pattern, slot, so_far, find))
                for values, so_far in partial
                for find in self._fitting(pattern, slot, so_far, candidates)
            ]
            partial = longer + partial if slot.optional else longer
            if len(partial) > _MAX_FINDS:
                partial = sorted(partial, key=lambda each: self._spread(pattern, each[1]).cost)[:_MAX_FINDS]
        spread = sorted(((self._spread(pattern, find), values) for values, find in partial), key=lambda x: x[0].cost)
        found: dict[tuple[int, Any], Find] = {}
        for find, values in spread:
            if find.mask and (value := _built(pattern, values)) is not None:
                found.setdefault((find.mask, value), Find(value, *find[1:]))
        return list(found.values())

    def _fitting(self, pattern: Pattern, slot: _Slot, so_far: Find, candidates: list[Find]) -> list[Find]:
        if not so_far.mask:
            return candidates
        free = [find for find in candidates if not find.mask & so_far.mask]
        if pattern.order != "loose":
            last = so_far.end if pattern.order == "tight" else self._passable[so_far.end]
            return [find for find in free if so_far.end <= find.start <= last]
        near = [
            find
            for find in free
            if slot.side != ("<" if find.place > so_far.place else ">") and _gap(so_far, find) <= _REACH
        ]
        return sorted(near, key=lambda find: find.cost + _gap(so_far, find))[:_NEAREST] if near[_NEAREST:] else near

    def _spread(self, pattern: Pattern, find: Find) -> Find:
        """The find with reasons for the tokens that lie between its slots."""
        between = (1 << find.end) - (1 << find.start) & ~find.mask
        if not between or pattern.order == "tight":
            return find
        crossed = [self._crossing[at] for at in places(between)]
        reasons = (f"{pattern.reason} with gaps", *(f"{pattern.order} across {each}" for each in crossed))
        return Find(None, find.mask, find.cost + cost_of(reasons), find.reasons + reasons, *find[4:])


def places(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def varied(finds: Iterable[Find], most: int) -> list[Find]:
    """The cheapest finds of each extent. Long ones gain most, and would crowd out those that leave room for others."""
    counts: Counter[tuple[int, int]] = Counter()
    kept = []
    for find in sorted(finds, key=lambda find: find.cost):
        counts[find.start, find.end] += 1
        kept += [find] * (counts[find.start, find.end] <= most)
    return kept


def _echoes(tokens: list[Token]) -> Iterator[bool]:
    """Whether each token only repeats what an earlier one meant."""
    seen: set[tuple[str, object]] = set()
    for token in tokens:
        meanings = {(sense.concept, sense.value) for sense in token.senses if not sense.unlikely}
        yield not token.is_soft and not seen.isdisjoint(meanings)
        seen |= meanings


def _zones(tokens: list[Token]) -> Iterator[str]:
    """Where in the text each token stands."""
    title = next((at for at, token in enumerate(tokens[:_LONGEST_TITLE]) if token.main in ("then", "stop")), 0)
    correction = max((at for at, token in enumerate(tokens) if Sense("correction") in token.senses), default=0)
    zone, in_example = "at first" if len(tokens) > _SHORT_TEXT else "in a short text", False
    for at, token in enumerate(tokens):
        in_example = in_example or Sense("example") in token.senses or (token.has("so") and at > _LONGEST_TITLE)
        if at < correction:
            yield "before a correction"
        else:
            yield "in a title" if at < title else "in an example" if in_example else zone
        if token.main == "stop":
            zone, in_example = "later" if at > title else zone, False


def _gap(one: Find, other: Find) -> int:
    return max(one.start - other.end, other.start - one.end, 0)


def _joined(pattern: Pattern, slot: _Slot, so_far: Find, find: Find) -> Find:
    if not so_far.mask:
        return Find(None, find.mask, so_far.cost + find.cost, so_far.reasons + find.reasons, *find[4:])
    reason = (f"{pattern.reason} has {slot.key} {'before' if find.place < so_far.place else 'after'}",)
    return Find(
        None,
        so_far.mask | find.mask,
        so_far.cost + find.cost + cost_of(reason),
        so_far.reasons + find.reasons + reason,
        min(so_far.start, find.start),
        max(so_far.end, find.end),
        so_far.place,
    )


def _built(pattern: Pattern, values: dict[str, Any]) -> Any:
    try:
        return pattern.build(**{key: value for key, value in values.items() if key in pattern.wanted})
    except ValidationError:  # The model refuses such a part, as it does a draw of 50 cards.
        return None
