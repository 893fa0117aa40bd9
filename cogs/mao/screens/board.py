"""The public table during a round of Mao."""

from functools import partial

from cogs.mao.screens import log
from cogs.mao.screens.strip import strip_lines
from cogs.ui import common
from cogs.ui import components as ui
from cogs.ui.common import button, name_of
from cogs.ui.components import Screen, lines, row, screen, small
from cogs.ui.style import Style
from engine.base.events import Event
from engine.mao.evening.view import EveningView
from engine.mao.round.view import View
from engine.table.view import TableView

_STAMP_BASE = 100  # Above the ids that Discord gives the other components.


def stamp_of(round: View) -> int:
    """It tells which play or draw a board or a hand shows as the latest."""
    return _STAMP_BASE + (round.stamp[0] if round.stamp else 0)


def seen_move(stamp: int) -> int:
    return stamp - _STAMP_BASE


def board(table: TableView, evening: EveningView, round: View, style: Style) -> Screen:
    head = (f"## {style.card(round.top)}", halt_line(table, round, style))
    news = common.last_lines(table, partial(news_line, table, round, style), 2)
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
        stamp=stamp_of(round),
    )


def table_notes(table: TableView, evening: EveningView, style: Style) -> list[str]:
    """How this table is run, where that is not the usual way."""
    notes = {
        "note-voice": evening.rules.voice,
        "note-chat-unread": not style.reads_chat and not evening.rules.voice,
        "note-democracy": evening.rules.variant == "democracy",
        "note-slowmode": table.slowmode and style.reads_chat and not evening.rules.voice,
    }
    return [style.words(key) for key, applies in notes.items() if applies]


def news_line(table: TableView, round: View, style: Style, event: Event) -> str | None:
    """The line for an event that neither the strip nor the channel shows in full."""
    on_strip = {line.act for line in round.strip if line.act}
    if event.kind in ("deal", "play", "draw", "returned", "no-draw") or event.detail == "chat":
        return None
    if event.kind in ("say", "race") and on_strip.intersection((event.act, event.about)):
        return None
    return log.event_line(table, style, event)


def halt_line(table: TableView, round: View, style: Style) -> str | None:
    if halt := common.halt_line(table, style):
        return halt
    if round.point_of_order is not None:
        key = "order-begun" if round.paused else "order-called"
        return style.words(key, name=name_of(table, style, round.point_of_order))
    if round.going_out is not None:
        return style.words("going-out", name=name_of(table, style, round.going_out))
    return None
