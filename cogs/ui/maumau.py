"""A round of Mau-Mau: the public table and a hand."""

from functools import partial

from cogs.ui.kit import common
from cogs.ui.kit.common import BLANK, button, name_of
from cogs.ui.kit.components import Button, Colour, Row, Screen, Style, Text, lines, row, rows, screen, small
from cogs.ui.kit.hand_state import Pose
from cogs.ui.kit.ids import component_id
from cogs.ui.kit.style import Look
from engine.cards import SUITS, Card
from engine.maumau.match import Armed
from engine.maumau.moves import Draw, Pass, Play
from engine.maumau.view import View
from engine.protocol import Event
from engine.table.view import TableView

_CARDS_ON_A_PAGE = 18  # With the rest of the hand, that makes Discord's 40 components.


def board(table: TableView, round: View, look: Look) -> Screen:
    turn = None if round.last_card_waits else round.turn
    head = (f"## {look.card(round.top)}", demands(table, round, look), common.halt_line(table, look))
    seats = common.seat_lines(table, look, round.counts, turn)
    for place, seat in enumerate(round.places, 1):
        seats[seat] = look.words("seat-out", name=name_of(table, look, seat), place=place)
    log = common.last_lines(table, partial(event_line, table, look), 5)
    return screen(
        Text(lines((*head, *seats)), look.picture(round.top)),
        small(lines((*log, *common.ballot_lines(table, look), _footer(round, look)))),
        row(
            button(table, look, "hand", style=Style.BLUE),
            button(table, look, "catch", style=Style.RED) if _can_catch(round, look) else None,
            button(table, look, "resume", style=Style.GREEN) if table.paused else button(table, look, "join"),
        ),
        colour=Colour.FELT,
    )


def hand(table: TableView, round: View, armed: Armed, look: Look, pose: Pose) -> Screen:
    playable = {move.card for move in round.offers if isinstance(move, Play) and not table.paused}
    page, places = common.page_of(round.hand, pose.page, _CARDS_ON_A_PAGE)
    elsewhere = len(playable - {round.hand[place] for place in places})
    wishing = pose.card if pose.panel == "wish" and pose.card in playable else None
    if wishing:
        cards = _suit_rows(table, look, wishing)
    else:
        cards = common.card_rows([_card(table, look, round.hand[place], place, playable) for place in places])
    turn_row = row(
        *_turn_buttons(table, round, look),
        common.page_button(table, look, len(round.hand), page, _CARDS_ON_A_PAGE, elsewhere),
        button(table, look, "refresh"),
        button(table, look, "more"),
    )
    return screen(
        Text(_status(table, round, look, wishing), look.picture(round.top)),
        _recent(table, look, pose.note),
        row(*_call_buttons(table, round, armed, look)),
        turn_row,
        *cards,
        colour=Colour.YOUR_TURN if round.offers else Colour.FELT,
    )


def demands(table: TableView, round: View, look: Look) -> str:
    """Whatever decides the next card, beyond the top card's suit and rank."""
    words, found = look.words, []
    if round.wish:
        found.append(words("demand-wish", suit=look.suit(round.wish)))
    if round.debt and round.turn == round.seat:
        found.append(words("demand-own-debt", count=round.debt))
    elif round.debt:
        found.append(words("demand-debt", name=name_of(table, look, round.turn), count=round.debt))
    if round.king_only:
        found.append(words("demand-king"))
    if round.runde:
        found.append(
            words("demand-runde", name=name_of(table, look, round.runde.caller), rank=look.rank(round.runde.rank))
        )
    if round.plain_turns:
        found.append(words("demand-grace-lap"))
    if not round.wish and round.top.suit is None:
        found.append(words("demand-anything"))
    elif not round.wish and round.top.rank == 11 and round.rules.jack.wish and round.top.suit:
        found.append(words("demand-own-suit", suit=look.suit(round.top.suit)))
    if round.last_card_waits:
        found.append(words("demand-last-card", name=name_of(table, look, round.turn)))
    return " · ".join(found)


def event_line(table: TableView, look: Look, event: Event) -> str | None:
    words, name = look.words, name_of(table, look, event.seat)
    card = look.card(event.card) if event.card else ""
    match event.kind:
        case "play" if event.suit:
            return words("log-wish", name=name, card=card, suit=look.suit(event.suit))
        case "call":
            return words("log-call", name=name, call=words(f"button-{event.detail}"))
        case "penalty" if event.other is not None:
            catcher = name_of(table, look, event.other)
            return words("log-caught", name=name, count=event.number, fault=event.detail, catcher=catcher)
        case "penalty":
            return words("log-fined", name=name, count=event.number, fault=event.detail)
        case "deal" | "play" | "draw" | "pass" | "skip" | "reverse" | "runde" | "debt-stopped" | "out" | "blocked":
            return words(f"log-{event.kind}", name=name, card=card, count=event.number)
    return common.table_event(table, look, event)


def _status(table: TableView, round: View, look: Look, wishing: Card | None) -> str:
    words = look.words
    if wishing:
        title = words("hand-wish", card=look.card(wishing))
    elif round.offers:
        title = words(f"hand-{round.offer.replace('_', '-')}")
    else:
        title = words("hand-waiting", name=name_of(table, look, round.turn))
    top = " · ".join(filter(None, (words("top-card", card=look.card(round.top)), demands(table, round, look))))
    return lines((f"### {title}", top, small(common.counts_line(table, look, round.counts, round.turn))))


def _recent(table: TableView, look: Look, note: str) -> str:
    """Always two lines."""
    log = [BLANK, BLANK, *common.last_lines(table, partial(event_line, table, look), 3)]
    note = note or common.halt_line(table, look) or ""
    return lines((small(log[-1]), f"**{note}**") if note else map(small, log[-2:]))


def _footer(round: View, look: Look) -> str:
    footer = look.words("stock", count=round.stock)
    if len(round.counts) > 2:
        footer += " · " + look.words("direction-down" if round.direction == 1 else "direction-up")
    if round.rules.five_seconds:
        footer += " · " + look.words("seconds-a-turn", seconds=round.rules.clock.seconds)
    return footer


def _can_catch(round: View, look: Look) -> bool:
    calls = round.rules.calls
    return (calls.when != "none" and calls.check == "players") or (
        round.rules.talk == "no_questions" and not look.reads_chat
    )


def _call_buttons(table: TableView, round: View, armed: Armed, look: Look) -> list[Button]:
    when = round.rules.calls.when
    words = {"none": (), "second_last": ("mau",)}.get(when, ("mau", "maumau"))
    buttons = [_armed(button(table, look, word, table.counter), armed.call == word) for word in words]
    if _can_catch(round, look):
        buttons.append(button(table, look, "catch", style=Style.RED))
    if round.rules.runde:
        possible = armed.runde or any(isinstance(move, Play) and move.runde for move in round.offers)
        runde = button(table, look, "runde", table.counter, int(not armed.runde))
        buttons.append(_armed(runde, armed.runde)._replace(disabled=not possible))
    return buttons


def _armed(call: Button, armed: bool) -> Button:
    return call._replace(label=f"{call.label} ✓", style=Style.GREEN) if armed else call


def _turn_buttons(table: TableView, round: View, look: Look) -> tuple[Button, Button]:
    may_draw, may_pass = (any(isinstance(move, kind) for move in round.offers) for kind in (Draw, Pass))
    draw = button(table, look, "draw", table.counter, style=Style.BLUE if may_draw else Style.GREY)
    keep = button(table, look, "pass", table.counter, style=Style.BLUE if may_pass else Style.GREY)
    return draw._replace(disabled=table.paused or not may_draw), keep._replace(disabled=table.paused or not may_pass)


def _card(table: TableView, look: Look, card: Card, place: int, playable: set[Card]) -> Button:
    id = component_id(table.id, "card", table.counter, card, place)
    return look.card_button(card, id, Style.GREEN if card in playable else Style.GREY, card not in playable)


def _suit_rows(table: TableView, look: Look, card: Card) -> list[Row]:
    suits = [
        Button(look.suit(suit), component_id(table.id, "wish", table.counter, card, suit), Style.GREEN)
        for suit in SUITS
    ]
    return [*rows(suits, 2), Row((button(table, look, "back"),))]
