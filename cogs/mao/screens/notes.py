"""Notes: the public record of a Mao evening, round by round.

As in Eleusis, the cards that stood form the main line, and all else hangs beneath the card that was on top.
"""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from cogs.mao.screens import hints as hint_screens
from cogs.mao.screens.log import fault, sign, spoken, told
from cogs.ui.common import button
from cogs.ui.components import Button, ButtonColour, Colour, Menu, Option, Screen, fitting, lines, row, screen, small
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.base.cards import RANKS, SUITS
from engine.base.events import Event
from engine.mao.evening.clues import Hint
from engine.mao.evening.hints import HintsView
from engine.mao.round.notes import Entry
from engine.table.state import Player
from engine.table.view import TableView

ON_A_PAGE = 12
ANY = "-"
_SEQUEL = 4  # At most this many reactions are listed under an entry.
_ROOM = 3200
_LONGEST_WORDS = 120
_MAIN_LINE = ("deal", "top", "play")
_CARDS = (*_MAIN_LINE, "returned")
_NO_HINTS = HintsView()
_BENEATH = "\u2800↳ "


class Filter(NamedTuple):
    """The filters that are chosen. Each field holds the value of a menu option, or `ANY`."""

    rank: str = ANY
    suit: str = ANY
    player: str = ANY

    def admits(self, entry: Entry, players: Sequence[Player]) -> bool:
        card, seats = entry.deed.card, {event.seat for event in (entry.deed, *entry.sequel)}
        ids = (str(player.id) for seat, player in enumerate(players) if seat in seats)
        return (
            self.rank in (ANY, card and str(card.rank))
            and self.suit in (ANY, card and card.suit)
            and self.player in (ANY, *ids)
        )


def evidence_for(hint: Hint) -> Filter:
    """All of the record, unless the filter can single out what the hint points at."""
    return Filter(str(hint.rank or ANY), hint.suit or ANY) if hint.is_about_own_card else Filter()


class Note(NamedTuple):
    round: int
    entry: Entry
    players: Sequence[Player]  # The players are in the order of their seats in that round.


def notes(
    table: TableView,
    style: Style,
    found: Sequence[Note],
    chosen: Filter,
    skipped: int,
    *,
    may_guess: bool,
    hints: HintsView = _NO_HINTS,
    answer: str = "",
) -> Screen:
    """A page of notes. `found` starts with the newest, and is longer than a page if there are older ones.

    `answer` is a hint that has just been asked for, or the reason why there is none.
    """
    words = style.words
    shown = fitting((_note(style, note, apart=chosen != Filter()) for note in found[:ON_A_PAGE]), _ROOM)
    text: list[str] = []
    for round, group in groupby(reversed(list(zip(found, shown, strict=False))), lambda each: each[0].round):
        text += (words("notes-round", round=round), *(line for _, line in group))

    def turn_to(label: str, skip: int, possible: bool) -> Button:
        return Button(words(label), component_id(table.id, "notes-page", *chosen, skip, label), disabled=not possible)

    ranks = (Option(style.rank(rank), str(rank)) for rank in RANKS.values())
    people = (Option(style.label(player), str(player.id)) for player in table.players[-24:])
    return screen(
        lines(text) or words("notes-empty"),
        answer and f"> {answer}",
        row(
            turn_to("button-older", skipped + len(shown), len(found) > len(shown)),
            turn_to("button-newer", max(0, skipped - ON_A_PAGE), skipped > 0),
            hint_screens.list_button(table, style, hints),
        ),
        _menu(table, style, chosen, "rank", ranks),
        _menu(table, style, chosen, "suit", (Option(style.suit(suit), suit) for suit in SUITS)),
        _menu(table, style, chosen, "player", people),
        row(
            button(table, style, "back", colour=ButtonColour.BLUE),
            Button(words("notes-guess"), component_id(table.id, "guess")) if may_guess else None,
            hint_screens.ask_button(table, style, hints),
        ),
        colour=Colour.MAO,
    )


def _menu(table: TableView, style: Style, chosen: Filter, part: str, options: Iterable[Option]) -> Menu:
    every = (Option(style.words(f"notes-any-{part}"), ANY), *options)
    marked = tuple(option._replace(chosen=option.value == getattr(chosen, part)) for option in every)
    return Menu(every[0].label, component_id(table.id, "notes-filter", *chosen, part), marked)


def _note(style: Style, note: Note, *, apart: bool) -> str:
    """`apart` is for an entry that is shown without its neighbours, and so must name the card that it came on."""
    words, (deed, on, sequel) = style.words, note.entry

    def name(seat: int | None) -> str:
        return "" if seat is None or seat >= len(note.players) else style.name(note.players[seat])

    overturned = {each.about for each in sequel if each.kind == "appeal" and each.detail == "bad-call"}

    def line(event: Event) -> str:
        return f"~~{wording(event)}~~" if event.kind == "penalty" and event.act in overturned else wording(event)

    def wording(event: Event) -> str:
        if event.kind == "penalty" and event is not deed:
            text = ("" if event.seat == deed.seat else f"{name(event.seat)}: ") + fault(style, event)
            if event.other is None:
                return f"{sign(event)} {text}"
            return words("own-penalty", sign=sign(event), fault=text, giver=name(event.other))
        return told(style, event, name(event.seat), name(event.other)) or ""

    if deed.kind in ("rule-added", "struck"):
        return words(f"notes-{deed.kind}", number=deed.number)
    own = [each for each in sequel if each.kind == "say" and each.act == deed.act and deed.kind in _CARDS]
    rest = [each for each in sequel if each not in own]
    # Penalties say the most, so they are the last to be left out.
    kept = sorted(sorted(range(len(rest)), key=lambda place: rest[place].kind == "say")[:_SEQUEL])
    if deed.kind in _CARDS and deed.card:
        said = ", ".join(filter(None, (each.text for each in (deed, *own))))
        head = words(f"strip-{deed.kind}", name=name(deed.seat), card=style.card(deed.card))
        head += f" {spoken(style, said, _LONGEST_WORDS)}" if said else ""
        head += f" {words('strip-went-back')}" if deed.kind == "returned" else ""
    else:
        head = line(deed)
    if apart and on:
        head = f"{style.card(on)} → {head}"
    elif deed.kind not in _MAIN_LINE:
        head = small(f"{_BENEATH}{head}")
    beneath = [line(rest[place]) for place in kept]
    if deed.kind in ("play", "draw") and deed.quoted == "say" and deed.said:
        beneath.insert(0, words("notes-said-before", words=spoken(style, deed.said, _LONGEST_WORDS)))
    if left_out := sum(each.kind == "penalty" for place, each in enumerate(rest) if place not in kept):
        beneath.append(words("notes-more-penalties", count=left_out))
    return lines((head, small(lines(_BENEATH + each for each in beneath))))
