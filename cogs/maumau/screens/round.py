"""A round of Mau-Mau: the public table and a hand."""

from functools import partial

from cogs.maumau.screens.choices import open_choice
from cogs.maumau.settings.card_rules import hints
from cogs.maumau.settings.wording import call_words
from cogs.ui import common, fit
from cogs.ui.card_rows import card_rows
from cogs.ui.common import BLANK, button, name_of
from cogs.ui.components import ROW_WIDTH, Button, ButtonColour, Colour, Screen, Text, lines, row, screen, small
from cogs.ui.hand_state import HandState
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.base.cards import Card
from engine.base.events import Event
from engine.maumau.match import Armed
from engine.maumau.round.moves import Draw, Pass, Play
from engine.maumau.round.view import View
from engine.maumau.settings.house_rules import HouseRules
from engine.table.log import computers_lap
from engine.table.view import TableView

_CARDS_ON_A_PAGE = 18  # With the other parts of the hand, this reaches Discord's limit of 40 components.


def board(table: TableView, round: View, style: Style) -> Screen:
    turn = None if round.last_card_waits else round.turn
    head = (f"## {style.card(round.top)}", demands(table, round, style), common.halt_line(table, style))
    seats = common.seat_lines(table, style, round.counts, turn)
    for place, seat in enumerate(round.places, 1):
        seats[seat] = style.words("seat-out", name=name_of(table, style, seat), place=place)
    log = common.last_lines(table, partial(event_line, table, style), 5)
    return screen(
        Text(lines((*head, *seats)), style.picture(round.top)),
        small(lines((*log, *common.ballot_lines(table, style), _footer(round, style)))),
        row(
            button(table, style, "hand", colour=ButtonColour.BLUE),
            button(table, style, "catch", colour=ButtonColour.RED)
            if _can_catch(round, style) and not table.paused
            else None,
            common.resume_button(table, style),
            common.join_button(table, style),
        ),
        colour=Colour.FELT,
    )


def hand(table: TableView, round: View, armed: Armed, style: Style, hand_state: HandState) -> Screen:
    plays = [move for move in round.offers if isinstance(move, Play) and not table.paused]
    playable = {play.card for play in plays if not play.under}
    calls = _call_buttons(table, round, armed, style)
    size = _CARDS_ON_A_PAGE - (len(calls) == ROW_WIDTH)
    page, places = common.page_of(round.hand, hand_state.page, size)
    elsewhere = len(playable.intersection(round.hand) - {round.hand[place] for place in places})
    choice = open_choice(table, round, plays, style, hand_state)
    cards = [_card(table, style, round.hand[place], place, playable) for place in places]
    settled = len(round.hand) - round.unsorted - places.start
    offered = set(map(type, round.offers))
    turn_row = row(
        _turn_button(table, style, "draw", Draw in offered),
        _turn_button(table, style, "pass", Pass in offered),
        common.page_button(table, style, len(round.hand), page, size, elsewhere),
        button(table, style, "refresh"),
        button(table, style, "more"),
    )
    return screen(
        Text(_status(table, round, style, choice.title if choice else ""), style.picture(round.top)),
        _recent(table, style, hand_state.note),
        row(common.resume_button(table, style)) or row(*calls),
        turn_row,
        *(choice.parts if choice else card_rows(cards, settled)),
        colour=Colour.YOUR_TURN if round.offers and not table.paused else Colour.FELT,
    )


def demands(table: TableView, round: View, style: Style) -> str:
    """Describe what restricts the next card besides the top card's suit and rank, such as a wish or a debt."""
    words, found = style.words, []
    if round.wish:
        found.append(words("demand-wish", suit=style.inline_suit(round.wish)))
    if round.debt and round.turn == round.seat:
        found.append(words("demand-own-debt", count=round.debt))
    elif round.debt:
        found.append(words("demand-debt", name=name_of(table, style, round.turn), count=round.debt))
    if round.king_only:
        found.append(words("demand-king"))
    if round.demand:
        found.append(words("demand-rank", rank=style.rank(round.demand.rank)))
    if round.more_skips:
        found.append(words("demand-skips", count=round.more_skips + 1))
    if round.runde:
        found.append(
            words("demand-runde", name=name_of(table, style, round.runde.caller), rank=style.rank(round.runde.rank))
        )
    if round.plain_turns:
        found.append(words("demand-grace-lap"))
    if open_demand := _without_wish(round, style):
        found.append(open_demand)
    if round.last_card_waits:
        found.append(words("demand-last-card", name=name_of(table, style, round.turn)))
    return " · ".join(found)


def _without_wish(round: View, style: Style) -> str | None:
    """Say what fits on a card that takes anything, or that might have brought a wish and did not."""
    top, rule = round.top, round.rules.card_table.of[round.top]
    if round.wish or round.demand or round.debt or round.king_only or round.offer in ("answer_skip", "opening"):
        return None
    if top.suit is None or (rule.follow == "any" and not round.plain_turns):
        return style.words("demand-anything")
    return None if rule.wish == "none" else style.words("demand-own-suit", suit=style.inline_suit(top.suit))


def event_line(table: TableView, style: Style, event: Event) -> str | None:
    words, name = style.words, name_of(table, style, event.seat)
    card = style.card(event.card) if event.card else ""
    match event.kind:
        case "play" | "opening" if event.suit:
            return words("log-wish", name=name, card=card, suit=style.inline_suit(event.suit))
        case "call":
            return words("log-call", name=name, call=_call_words(table, style)[event.detail])
        case "demand":
            return words("log-demand", name=name, rank=style.rank(event.number))
        case "opening" | "made-to-draw":
            return words("log-play" if event.card else "log-draw", name=name, card=card, count=event.number)
        case "lay" | "leaving" | "revived":
            return words(f"log-{event.kind}", name=name, card=card)
        case "penalty" if event.detail == "last-card":
            return words("log-last-card", name=name, count=event.number)
        case "penalty" if event.other is not None:
            catcher = name_of(table, style, event.other)
            calls = _call_words(table, style)
            return words("log-caught", name=name, count=event.number, fault=event.detail, catcher=catcher, **calls)
        case "penalty":
            return words("log-fined", name=name, count=event.number, fault=event.detail, **_call_words(table, style))
        case "deal" | "play" | "draw" | "pass" | "skip" | "reverse" | "runde" | "debt-stopped" | "out" | "blocked":
            return words(f"log-{event.kind}", name=name, card=card, count=event.number)
    return common.table_event(table, style, event)


def _call_words(table: TableView, style: Style) -> dict[str, str]:
    rules = table.game.rules
    assert isinstance(rules, HouseRules)
    return call_words(style, rules.calls)


def _title(table: TableView, round: View, style: Style) -> str:
    words = style.words
    if table.paused:
        return words("table-paused")
    if round.last_card_waits:
        return words("hand-last-card-own" if round.turn == round.seat else "hand-last-card")
    if not round.offers:
        return words("hand-waiting", name=name_of(table, style, round.turn))
    if round.offer == "must_play" and isinstance(round.offers[0], Draw):
        return words("hand-must-draw")
    if round.offer == "answer_skip" and {card.rank for card in round.rules.card_table.answers[round.top]} != {8}:
        return words("hand-answer")
    return words(f"hand-{round.offer.replace('_', '-')}")


def _status(table: TableView, round: View, style: Style, asked: str) -> str:
    words, title = style.words, asked or _title(table, round, style)
    top = " · ".join(filter(None, (words("top-card", card=style.card(round.top)), demands(table, round, style))))
    counts = common.counts_line(table, style, round.counts, None if round.last_card_waits else round.turn)
    return lines((f"### {title}", top, small(counts), small(hints(round.rules, style))))


def _recent(table: TableView, style: Style, note: str) -> str:
    """The latest events and any note, in two lines, or in as many as the computers' turns took for a lone person.

    The number stays the same throughout that person's turn, so that the buttons below do not move.
    """
    line_of = partial(event_line, table, style)
    height = max(2, sum(bool(line_of(table.log[at])) for at in computers_lap(table.log, table.players)))
    events = (BLANK, BLANK, *common.last_lines(table, line_of, height))[-height:]
    log = [small(fit.cut(line, fit.SMALL_LINE)) for line in events]
    note = note or (style.words("table-resting") if table.resting else "")
    if not note:
        return lines(log)
    spare = height - len(fit.wrapped(note, height, fit.LINE - 2))  # A note is never cut, so it may displace the log.
    return lines([*log[len(log) - spare :], f"**{note}**"])


def _footer(round: View, style: Style) -> str:
    footer = style.words("stock", count=round.stock)
    if len(round.counts) > 2:
        footer += " · " + style.words("direction-down" if round.direction == 1 else "direction-up")
    if round.rules.five_seconds:
        footer += " · " + style.words("seconds-a-turn", seconds=round.rules.clock.seconds)
    return footer


def _can_catch(round: View, style: Style) -> bool:
    calls = round.rules.calls
    return (calls.when != "none" and calls.check == "players") or (
        round.rules.talk == "no_questions" and not style.reads_chat
    )


def _call_buttons(table: TableView, round: View, armed: Armed, style: Style) -> list[Button]:
    calls, buttons = round.rules.calls, []
    labels = call_words(style, calls, markdown=False)
    both = calls.when != "second_last" and calls.has_two_words
    for word in () if calls.when == "none" else ("mau", "maumau")[: 1 + both]:
        # An armed call has an id of its own, so that the second half of a doubled tap does not take it back.
        id = component_id(table.id, word, table.counter, *(["off"] if armed.call == word else []))
        buttons.append(_armed(Button(labels[word], id), armed.call == word))
    if _can_catch(round, style):
        buttons.append(button(table, style, "catch", colour=ButtonColour.RED, disabled=round.barred))
    if round.rules.runde:
        possible = armed.runde or any(isinstance(move, Play) and move.runde for move in round.offers)
        runde = button(table, style, "runde", table.counter, int(not armed.runde), disabled=not possible)
        buttons.append(_armed(runde, armed.runde))
    if round.rules.card_table.several:
        possible = any(isinstance(move, Play) and move.under for move in round.offers)
        buttons.append(button(table, style, "several", table.counter, disabled=not possible))
    return buttons


def _armed(call: Button, armed: bool) -> Button:
    return call._replace(label=f"{call.label} ✓", colour=ButtonColour.GREEN) if armed else call


def _turn_button(table: TableView, style: Style, action: str, offered: bool) -> Button:
    colour = ButtonColour.BLUE if offered else ButtonColour.GREY
    return button(table, style, action, table.counter, colour=colour, disabled=table.paused or not offered)


def _card(table: TableView, style: Style, card: Card, place: int, playable: set[Card]) -> Button:
    id = component_id(table.id, "card", table.counter, card, place)
    return style.card_button(
        card, id, ButtonColour.GREEN if card in playable else ButtonColour.GREY, card not in playable
    )
