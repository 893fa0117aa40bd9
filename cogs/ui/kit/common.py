"""Pieces that the screens of both games share."""

from collections.abc import Callable, Sequence

from cogs.ui.kit.components import Button, Row, Style, rows
from cogs.ui.kit.ids import component_id
from cogs.ui.kit.style import Look
from engine.cards import Card
from engine.protocol import Event
from engine.table.state import Player
from engine.table.view import Ballot, TableView

BLANK = "\u2800"  # Holds a line's place, so that the buttons below it stay where they are.
_TABLE_EVENTS = ("joined", "left", "back", "voted-out", "host", "stand-in", "conceded")


def button(table: TableView, look: Look, action: str, *args: object, style: Style = Style.GREY) -> Button:
    """One whose label is the message `button-ACTION`."""
    return Button(look.words(f"button-{action}"), component_id(table.id, action, *args), style)


def name_of(table: TableView, look: Look, seat: int | None) -> str:
    return "" if seat is None else look.name(table.players[seat])


def player_with(table: TableView, id: int | None) -> Player | None:
    return next((player for player in table.players if player.id == id), None)


def with_status(look: Look, player: Player, text: str) -> str:
    status = "left" if player.left else "away" if player.away else None
    return f"{text} · {look.words('status-' + status)}" if status else text


def counts_line(table: TableView, look: Look, counts: Sequence[int], turn: int | None) -> str:
    held = (f"{name_of(table, look, seat)}\u00a0({count})" for seat, count in enumerate(counts))
    return " · ".join(f"**{text}**" if seat == turn else text for seat, text in enumerate(held))


def seat_lines(table: TableView, look: Look, counts: Sequence[int], turn: int | None) -> list[str]:
    found = []
    for seat, player in enumerate(table.players):
        if seat >= len(counts):
            found.append(look.words("seat-waiting", name=look.name(player)))
            continue
        line = look.words("seat-on-turn" if seat == turn else "seat", name=look.name(player), count=counts[seat])
        found.append(with_status(look, player, line))
    return found


def table_event(table: TableView, look: Look, event: Event) -> str | None:
    """The line for an event that is the same in both games."""
    if event.kind in _TABLE_EVENTS:
        return look.words(f"log-{event.kind}", name=name_of(table, look, event.seat))
    return None


def last_lines(table: TableView, line_of: Callable[[Event], str | None], count: int) -> list[str]:
    found: list[str] = []
    for event in reversed(table.log):
        if len(found) < count and (line := line_of(event)):
            found.insert(0, line)
    return found


def halt_line(table: TableView, look: Look) -> str | None:
    """Why nothing moves."""
    halt = "put-away" if table.put_away else "paused" if table.paused else "resting" if table.resting else None
    return halt and look.words(f"table-{halt}")


def ballot_lines(table: TableView, look: Look) -> list[str]:
    return [_ballot_line(table, look, ballot) for ballot in table.ballots[-3:] if ballot.votes]


def _ballot_line(table: TableView, look: Look, ballot: Ballot) -> str:
    player = player_with(table, ballot.target) if ballot.motion == "out" else None
    target = look.name(player) if player else ballot.target
    return look.words(f"vote-{ballot.motion}", target=target, votes=ballot.votes, needed=ballot.needed)


def page_of(hand: Sequence[Card], page: int, size: int) -> tuple[int, range]:
    """The page that is shown, and the places in the hand that are on it."""
    page = page if page * size < len(hand) else 0
    return page, range(page * size, min(page * size + size, len(hand)))


def page_button(table: TableView, look: Look, held: int, page: int, size: int, fitting: int = 0) -> Button | None:
    """`fitting` counts the playable cards on other pages."""
    if held <= size:
        return None
    pages = -(-held // size)
    label = look.words("button-page", page=page + 1, pages=pages, fitting=fitting)
    return Button(label, component_id(table.id, "page", (page + 1) % pages), Style.BLUE if fitting else Style.GREY)


def card_rows(buttons: Sequence[Button]) -> list[Row]:
    """As many in a row as fit across a phone."""
    return rows(buttons, 3 if buttons and buttons[0].emoji else 4)
