"""Salvages a condition or outcomes from a text that has no reading, to fill in the menus with."""

from collections.abc import Iterator

from engine.mao.rules.model import outcomes as o
from engine.mao.rules.reader.assembly import clauses
from engine.mao.rules.reader.finding.chart import Find
from engine.mao.rules.reader.finding.covers import Cover
from engine.mao.rules.reader.finding.parts import Check, Does, Event, Holds, Named, Part, is_social
from engine.mao.rules.reader.result import Understood

_TRIED = 12  # Covers.


def understood(covers: list[Cover], size: int) -> tuple[Understood | None, int]:
    """What was understood, if anything, and the tokens that it leaves out, a bit for each."""
    everything = (1 << size) - 1
    halves = [half for cover in covers[:_TRIED] for half in _salvaged(cover)]
    if not halves:
        return None, everything
    found, finds = max(halves, key=lambda half: -sum(find.cost for find in half[1]))
    return found, everything - sum(find.mask for find in finds)


def _is_plain_outcome(part: Part) -> bool:
    return isinstance(part, Does) and not part.guessed and not is_social(part)


def _salvaged(cover: Cover) -> Iterator[tuple[Understood, list[Find]]]:
    """Each half is completed with a stand-in for the other, so that it is read as it would be in a whole rule."""
    ordered = sorted((find for find in cover.parts if find.value), key=lambda find: find.place)
    does = [find for find in ordered if all(map(_is_plain_outcome, find.value))]
    when = [find for find in ordered if all(isinstance(part, Named | Holds | Check | Event) for part in find.value)]
    if when:
        parts = [part for find in when for part in find.value]
        for *_, (clause, *_) in clauses.options([*parts, Does(o.Reverse())], personal=True):
            yield Understood(clause.on, clause.when), when
    if does:
        parts = [part for find in does for part in find.value]
        for *_, (clause, *_) in clauses.options([Event("play"), *parts], personal=True):
            yield Understood(then=clause.then), does
