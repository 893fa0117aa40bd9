"""A round of Mao: the public table and a hand. Nothing here may give a rule away, so every card looks the same.

A hand keeps its height between its owner's moves: the text has a fixed number of lines, and the rows of cards leave
room for penalties. Where a row is added all the same, the stamp changes, and a tap just then plays no card.
"""

from functools import partial

from cogs.mao.screens import log, penalty, speech
from cogs.mao.screens.strip import seat_names, short_name, strip_lines
from cogs.ui import common, fit
from cogs.ui import components as ui
from cogs.ui.card_rows import card_rows
from cogs.ui.common import BLANK, button, name_of
from cogs.ui.components import Button, Screen, lines, row, screen, small
from cogs.ui.hand_state import HandState
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.base.events import Event
from engine.mao.evening.speech import counts_chat
from engine.mao.evening.view import EveningView
from engine.mao.round.view import View
from engine.table.view import TableView

_STAMP_BASE = 100  # Above the ids that Discord gives the other components.
_STAMP_ROWS = 100_000  # Above any act's number.
_CARDS_ON_A_PAGE = 15
_OTHER_COMPONENTS = 11  # The frame, the text, and two rows of controls with the button for the next page.
_MESSAGE_LINES = 3
_COUNTS_ON_A_LINE = 3


def seen_move(stamp: int) -> int:
    """The latest play or draw on the hand with that stamp."""
    return stamp % _STAMP_ROWS - _STAMP_BASE


def board(table: TableView, evening: EveningView, round: View, style: Style) -> Screen:
    head = (f"## {style.card(round.top)}", _halt(table, round, style))
    news = common.last_lines(table, partial(_news, table, round, style), 2)
    footer = [style.words("stock", count=round.stock), style.words("secret-rules", count=evening.in_force)]
    accuse = button(table, style, "penalty", colour=ui.ButtonColour.RED, disabled=round.paused)
    if round.dictator is not None:
        footer.append(style.words("dictator-is", name=name_of(table, style, round.dictator)))
    notes = table_notes(table, evening, style)
    return screen(
        ui.Text(lines((*head, *common.seat_lines(table, style, round.counts, round.turn))), style.picture(round.top)),
        lines(strip_lines(table, style, round.strip)),
        small(lines((*news, *common.ballot_lines(table, style), " · ".join(footer), *notes))),
        row(
            button(table, style, "hand", colour=ui.ButtonColour.BLUE),
            common.resume_button(table, style) or accuse,
            common.join_button(table, style),
        ),
        colour=ui.Colour.MAO,
    )


def table_notes(table: TableView, evening: EveningView, style: Style) -> list[str]:
    """How this table is run, where that is not the usual way."""
    notes = {
        "note-voice": evening.rules.voice,
        "note-chat-unread": not style.reads_chat and not evening.rules.voice,
        "note-democracy": evening.rules.variant == "democracy",
        "note-slowmode": table.slowmode and style.reads_chat and counts_chat(evening.rules),
    }
    return [style.words(key) for key, applies in notes.items() if applies]


def hand(table: TableView, evening: EveningView, round: View, style: Style, hand_state: HandState) -> Screen:
    own_rules = row(penalty.nudge_button(table, round, style) or button(table, style, "my-rules"))
    above = [own_rules] if own_rules and round.keeps_rules else []
    phrases = speech.phrase_rows(table, round, evening.kept, style)
    used = _OTHER_COMPONENTS + sum(1 + len(each.buttons) for each in (*above, *phrases))
    size = min((ui.MAX_COMPONENTS - used) * 4 // 5, _CARDS_ON_A_PAGE)
    page, places = common.page_of(round.hand, hand_state.page, size)
    ids = {place: component_id(table.id, "lay", table.counter, round.hand[place], place) for place in places}
    cards = [style.card_button(round.hand[place], id, disabled=_play_waits(round)) for place, id in ids.items()]
    playing = [*above, *card_rows(cards, round.held - places.start), *phrases]
    playing.append(ui.Row(_moves(table, round, style)))
    if table.paused:
        playing = [ui.Row(tuple(button._replace(disabled=True) for button in each.buttons)) for each in playing]
    return screen(
        lines(_text(table, evening, round, style, hand_state.note)),
        *playing,
        row(
            common.resume_button(table, style) or button(table, style, "notes"),
            button(table, style, "refresh"),
            button(table, style, "more"),
            common.page_button(table, style, len(round.hand), page, size),
        ),
        colour=ui.Colour.YOUR_TURN if round.turn == round.seat and not table.paused else ui.Colour.MAO,
        stamp=_STAMP_ROWS * len(playing) + _STAMP_BASE + (round.stamp[0] if round.stamp else 0),
    )


def _text(table: TableView, evening: EveningView, round: View, style: Style, note: str) -> list[str]:
    title = style.card(round.top)
    if round.turn is not None and not table.paused:
        turn = "hand-turn" if round.turn == round.seat else "hand-waiting"
        title += " · " + style.words(turn, name=short_name(table, style, round.turn))
    return [
        f"### {title}",
        *(small(line) for line in _counts(table, round, style)),
        *strip_lines(table, style, round.strip),
        *_messages(table, evening, round, style, note),
    ]


def _counts(table: TableView, round: View, style: Style) -> list[str]:
    held = [f"{name} ({count})" for name, count in zip(seat_names(table, style), round.counts, strict=False)]
    if round.turn is not None:
        held[round.turn] = f"**{held[round.turn]}**"
    return [" · ".join(held[first : first + _COUNTS_ON_A_LINE]) for first in range(0, len(held), _COUNTS_ON_A_LINE)]


def _messages(table: TableView, evening: EveningView, round: View, style: Style, note: str) -> list[str]:
    """Always three lines. A note comes first, then what is armed, one's own penalties, and other news."""
    urgent = note or _halt(table, round, style)
    armed = speech.armed_line(round, evening.kept, style)
    room = _MESSAGE_LINES - bool(armed) - bool(round.fines and not note)
    bold = [f"**{line}**" for line in fit.wrapped(urgent, room, fit.LINE - 2)] if urgent else []
    room = _MESSAGE_LINES - len(bold)
    bold += fit.wrapped(armed, 1 if round.fines else room) if armed else ()
    room = _MESSAGE_LINES - len(bold)
    told = [log.own_penalty(table, style, each) for each in round.fines[-room:]] if room else []
    if room and not told:
        told = _latest_news(table, round, style)
    if room and not told and round.muted:
        told = [style.words("hint-slowmode")]
    if room and not told and round.seat in round.new and round.buttons and not bold:
        told = [style.words("hint-phrases")]
    shown = [line for text in told for line in fit.wrapped(text, room // len(told))]
    return [*shown, *[BLANK] * (room - len(shown)), *bold]


def _latest_news(table: TableView, round: View, style: Style) -> list[str]:
    """The last thing of note since the move before last, unless it is a penalty that the hand shows anyway."""
    marked, moves = {mark.act for line in round.strip for mark in line.marks}, 0
    for event in reversed(table.log):
        if event.kind == "deal" or (moves := moves + (event.kind in ("play", "draw"))) > 1:
            break
        if event.kind != "penalty":
            if line := _news(table, round, style, event):
                return [line]
        elif event.seat != round.seat and (event.act not in marked or event.other is not None):
            return [log.brief_penalty(table, style, event)]
    return []


def _news(table: TableView, round: View, style: Style, event: Event) -> str | None:
    """The line for an event that neither the strip nor the channel shows in full."""
    on_strip = {line.act for line in round.strip if line.act}
    if event.kind in ("deal", "play", "draw", "returned", "no-draw") or event.detail == "chat":
        return None
    if event.kind == "say" and on_strip.intersection((event.act, event.about)):
        return None
    return log.event_line(table, style, event)


def _halt(table: TableView, round: View, style: Style) -> str | None:
    if halt := common.halt_line(table, style):
        return halt
    if round.point_of_order is not None:
        key = "order-begun" if round.paused else "order-called"
        return style.words(key, name=name_of(table, style, round.point_of_order))
    if round.going_out is not None:
        return style.words("going-out", name=name_of(table, style, round.going_out))
    return None


def _play_waits(round: View) -> bool:
    return round.point_of_order is not None or round.going_out is not None


def _moves(table: TableView, round: View, style: Style) -> tuple[Button, ...]:
    draw = button(table, style, "take", table.counter, colour=ui.ButtonColour.BLUE, disabled=_play_waits(round))
    if round.point_of_order == round.seat:
        return button(table, style, "end-order", table.dealt, colour=ui.ButtonColour.BLUE), draw
    barred = round.dictator not in (None, round.seat) or round.paused
    accuse = button(table, style, "penalty", colour=ui.ButtonColour.RED, disabled=barred)
    if round.options.referee == "never" or (round.options.is_slow and not round.appeals):
        return draw, accuse
    appealed = round.appeals[0] if round.appeals else 0
    return draw, accuse, button(table, style, "appeal", table.dealt, appealed, disabled=not round.may_appeal)
