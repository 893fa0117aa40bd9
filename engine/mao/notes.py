"""The public record of a round, one entry for each card or draw with what was said and fined over it."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.cards import Card
from engine.protocol import Event


class Entry(NamedTuple):
    deed: Event
    on: Card | None  # The top card before it.
    sequel: list[Event]  # Words, penalties and appeals.


def entries(events: Iterable[Event]) -> list[Entry]:
    found: list[Entry] = []
    by_act: dict[int, Entry] = {}
    top = None
    for event in events:
        if event.kind in ("play", "returned", "draw", "no-draw"):
            found.append(Entry(event, top, []))
            by_act[event.act] = found[-1]
        elif event.kind in ("say", "penalty", "appeal") and found:
            entry = by_act.get(event.act) or by_act.get(event.about) or found[-1]
            entry.sequel.append(event)
            if event.act:
                by_act[event.act] = entry
        if event.kind in ("deal", "play", "top"):
            top = event.card
    return found
