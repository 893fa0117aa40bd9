"""The public record of a round, one entry for each card or draw with what was said and fined over it."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.cards import Card
from engine.protocol import Event

_DEEDS = ("deal", "top", "play", "returned", "draw", "no-draw", "rule-added", "struck")


class Entry(NamedTuple):
    deed: Event
    on: Card | None  # The top card before it.
    sequel: list[Event]  # Words, penalties and appeals.


def entries(events: Iterable[Event]) -> list[Entry]:
    """Words, penalties and appeals go with the act that they are for. Those that are for none stand alone."""
    found: list[Entry] = []
    by_act: dict[int, Entry] = {}
    top, appealed = None, None
    for event in events:
        if event.kind not in (*_DEEDS, "say", "penalty", "appeal"):
            continue
        if event.kind in _DEEDS or event.detail in ("delay", "timer"):
            entry = None
        elif event.kind == "penalty" and event.detail in ("appeal", "bad-call"):
            entry = appealed
        else:
            entry = by_act.get(event.act) or by_act.get(event.about)
        if entry is None:
            found.append(entry := Entry(event, top, []))
        else:
            entry.sequel.append(event)
        if event.act:
            by_act[event.act] = entry
        appealed = entry if event.kind == "appeal" else appealed
        top = event.card if event.kind in ("deal", "play", "top") else top
    return [entry for entry in found if entry.deed.detail != "chat" or entry.sequel]
