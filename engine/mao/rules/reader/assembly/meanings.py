"""Settles the parts that can mean two things: cards that are played or played on, and when a hand is counted."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, product

from engine.mao.rules.reader.costs import Reasons, cost_of
from engine.mao.rules.reader.finding.parts import LEGALITY, Holds, Mark, Named, Part, Until, kind_of

_MOST_TRIED = 32
_MOST_KEPT = 4


def settled(parts: Sequence[Part], mode: str) -> list[tuple[Reasons, list[Part]]]:
    """The parts in their likeliest meanings."""
    chosen = islice(product(*(_meanings(parts, at, mode) for at in range(len(parts)))), _MOST_TRIED)
    found = [(tuple(each for reasons, _ in way for each in reasons), [part for _, part in way]) for way in chosen]
    return sorted(found, key=lambda each: cost_of(each[0]))[:_MOST_KEPT]


def _meanings(parts: Sequence[Part], at: int, mode: str) -> list[tuple[Reasons, Part]]:
    part = parts[at]
    limit = next((each.word for each in parts if isinstance(each, Mark) and each.word in LEGALITY), "no limit")
    if isinstance(part, Holds) and part.before is None and part.bound != (0, 0):
        return [((f"hand before is {each} with {limit}",), replace(part, before=each)) for each in (False, True)]
    if not isinstance(part, Named) or part.where == "top":
        return [((), part)]
    if part.where == "after" and any(isinstance(each, Until) for each in parts):
        return [((), part)]
    beside = {
        f"{kind_of(each)} {'earlier' if place < at else 'later'}" for place, each in enumerate(parts) if place != at
    }
    top = (f"{mode} {part.where} is top", *(f"{mode} {part.where} is top with {each}" for each in sorted(beside)))
    if part.where != "this" and limit != "no limit":  # What may be played on cards is never those cards.
        return [(top, replace(part, where="top"))]
    return [((), replace(part, where="this")), (top, replace(part, where="top"))]
