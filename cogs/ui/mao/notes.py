"""Notes: the public record of a Mao evening."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cogs.ui.kit.components import Button, Colour, Menu, Option, Screen, Style, fitting, lines, row, screen, small
from cogs.ui.kit.ids import component_id
from cogs.ui.kit.style import Look
from cogs.ui.mao.log import told
from engine.cards import RANKS, SUITS
from engine.mao.notes import Entry
from engine.protocol import Event
from engine.table.state import Player
from engine.table.view import TableView

ON_A_PAGE = 8
ANY = "-"
_SEQUEL = 4  # Lines under an entry.
_ROOM = 3400


class Filter(NamedTuple):
    """Each part is an option's value."""

    rank: str = ANY
    suit: str = ANY
    player: str = ANY

    def admits(self, entry: Entry, players: Sequence[Player]) -> bool:
        card, seats = entry.deed.card, (event.seat for event in (entry.deed, *entry.sequel))
        return (
            self.rank in (ANY, card and str(card.rank))
            and self.suit in (ANY, card and card.suit)
            and (self.player == ANY or any(str(players[seat].id) == self.player for seat in seats if seat is not None))
        )


class Note(NamedTuple):
    round: int
    entry: Entry
    players: Sequence[Player]  # By their seats in that round.


def notes(table: TableView, look: Look, found: Sequence[Note], chosen: Filter, skipped: int) -> Screen:
    """`found` holds the newest first, and one more than a page if there are older ones."""
    words = look.words
    shown = fitting((_note(look, note) for note in found[:ON_A_PAGE]), _ROOM)
    first = found[len(shown) - 1].round if shown else table.dealt

    def turn_to(label: str, skip: int, possible: bool) -> Button:
        return Button(words(label), component_id(table.id, "notes-page", *chosen, skip, label), disabled=not possible)

    ranks = (Option(look.rank(rank), str(rank)) for rank in RANKS.values())
    people = (Option(look.label(player), str(player.id)) for player in table.players[-24:])
    return screen(
        lines((words("notes-title", round=first), *reversed(shown))) if shown else words("notes-empty"),
        row(
            turn_to("button-older", skipped + len(shown), len(found) > len(shown)),
            turn_to("button-newer", max(0, skipped - ON_A_PAGE), skipped > 0),
        ),
        _menu(table, look, chosen, "rank", ranks),
        _menu(table, look, chosen, "suit", (Option(look.suit(suit), suit) for suit in SUITS)),
        _menu(table, look, chosen, "player", people),
        row(Button(words("notes-guess"), component_id(table.id, "guess"), Style.BLUE) if table.me else None),
        colour=Colour.MAO,
    )


def _menu(table: TableView, look: Look, chosen: Filter, part: str, options: Iterable[Option]) -> Menu:
    every = (Option(look.words(f"notes-any-{part}"), ANY), *options)
    marked = tuple(option._replace(chosen=option.value == getattr(chosen, part)) for option in every)
    return Menu(every[0].label, component_id(table.id, "notes-filter", *chosen, part), marked)


def _note(look: Look, note: Note) -> str:
    def line(event: Event) -> str:
        name, other = ("" if seat is None else look.name(note.players[seat]) for seat in (event.seat, event.other))
        return told(look, event, name, other) or ""

    deed, on, sequel = note.entry
    # Penalties say the most, so they are the last to be left out.
    kept = sorted(sorted(range(len(sequel)), key=lambda place: sequel[place].kind == "say")[:_SEQUEL])
    head = f"{look.card(on)} → {line(deed)}" if on else line(deed)
    return lines((head, small(lines(line(sequel[place]) for place in kept))))
