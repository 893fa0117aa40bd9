"""A hand in a round of Mao. Nothing here may give a rule away, so every card looks the same.

From the bottom up, it has the controls, the cards, the top card, the drawer of words, any button that is there for a
while, and the history. So whatever comes or grows moves no card and no control.
"""

from cogs.mao.screens import log, penalty
from cogs.mao.screens.board import halt_line, news_line, stamp_of
from cogs.mao.screens.drawer import Drawer, Picking, drawer, players
from cogs.mao.screens.strip import strip_lines
from cogs.ui import common
from cogs.ui.card_rows import card_rows
from cogs.ui.common import button
from cogs.ui.components import (
    MAX_COMPONENTS,
    Button,
    ButtonColour,
    Part,
    Row,
    Screen,
    Text,
    lines,
    row,
    screen,
    size,
    small,
)
from cogs.ui.hand_state import HandState
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.mao.round.strip import LENGTH
from engine.mao.round.view import View
from engine.table.view import TableView

_CARDS_ON_A_PAGE = 16
_ROWS = 8  # Of cards and words together, so that the hand fits a phone. Words get `_WORD_ROWS` even beside more cards.
_WORD_ROWS = 5
_HISTORY_BESIDE = {6: 4, 7: 2}  # The moves that there is room for beside so many rows. Beside more, it is one.


def hand(table: TableView, round: View, style: Style, hand_state: HandState) -> Screen:
    opened = None if table.paused else round.drawer
    page, places = common.page_of(round.hand, hand_state.page, _CARDS_ON_A_PAGE)
    waits = _play_waits(table, round)
    ids = {place: component_id(table.id, "lay", table.counter, round.hand[place], place) for place in places}
    buttons = [style.card_button(round.hand[place], id, disabled=waits) for place, id in ids.items()]
    cards = card_rows(buttons, round.held - places.start)
    pages = row(common.page_button(table, style, len(round.hand), page, _CARDS_ON_A_PAGE))
    heading = Text(_heading(table, round, style), None if opened else button(table, style, "refresh"))
    extra = row(common.resume_button(table, style) or _passing_button(table, round, style))
    appealed = round.appeals[0] if round.appeals and not table.paused else None
    words, moves = None, LENGTH
    picking = opened is not None and hand_state.detail == Picking(opened.act)
    if opened:
        # The history, the drawer's heading, the top card and the controls take 8, and an appeal takes 3.
        used = 8 + 3 * bool(appealed) + size(*cards, pages, extra)
        room = max(_WORD_ROWS, _ROWS - len(cards)), MAX_COMPONENTS - used
        words = (players if picking else drawer)(table, round, opened, style, *room)
        rows = len(cards) + len(words.rows)
        moves = LENGTH if rows < min(_HISTORY_BESIDE) else _HISTORY_BESIDE.get(rows, 1)
    speech: list[Part] = [Text(words.heading), *words.rows] if words else []
    below = [extra, *speech, heading, pages, *cards]
    return screen(
        lines(_history(table, round, style, moves, appealed, hand_state.note)),
        _appeal(table, round, style, appealed, sum(map(bool, below))) if appealed else None,
        *below,
        _controls(table, round, style, words, picking=picking),
        colour=None,
        stamp=stamp_of(round),
    )


def _heading(table: TableView, round: View, style: Style) -> str:
    title, turn = style.card(round.top), None if table.paused else round.turn
    if turn is not None:
        key = "hand-turn" if turn == round.seat else "hand-waiting"
        title += " · " + style.words(key, name=common.short_name(table, style, turn))
    return lines((f"### {title}", small(common.counts_line(table, style, round.counts, turn))))


def _history(table: TableView, round: View, style: Style, moves: int, appealed: int | None, note: str) -> list[str]:
    """The last `moves`, and then what is not marked on them. A player's penalty gets a line, which names its giver."""
    strip = round.strip[-moves:]
    by_players = {fine.act for fine in round.fines if fine.kind == "penalty" and fine.other is not None and fine.act}
    marked = {(line.act, mark.act) for line in strip for mark in line.marks if mark.seat == round.seat}
    fines = (each for each in round.fines if each.act in by_players or (each.about, each.act) not in marked)
    halt = halt_line(table, round, style)
    return [
        *strip_lines(table, style, strip, round.seat, by_players),
        *_latest_news(table, round, style),
        *(log.own_penalty(table, style, each) for each in fines if each.act != appealed),
        style.words("hint-slowmode") if round.muted else "",
        *(f"**{line}**" for line in (halt, note) if line),
    ]


def _latest_news(table: TableView, round: View, style: Style) -> list[str]:
    """The last thing of note since the move before last, unless the hand shows it anyway."""
    marked, moves = {mark.act for line in round.strip for mark in line.marks}, 0
    for event in reversed(table.log):
        if event.kind == "deal" or (moves := moves + (event.kind in ("play", "draw"))) > 1:
            break
        if event.kind in ("penalty", "appeal") and event.seat == round.seat:
            continue
        if event.kind == "penalty":
            if event.act not in marked:
                return [log.brief_penalty(table, style, event)]
        elif event.kind != "point-of-order" and (line := news_line(table, round, style, event)):
            return [line]
    return []


def _appeal(table: TableView, round: View, style: Style, act: int, place: int) -> Text:
    """The button has a new id in each `place`, so that it counts as having just turned up when it moves."""
    fine = next((each for each in round.fines if each.act == act), None)
    text = log.own_penalty(table, style, fine) if fine else style.words("own-penalty-earlier")
    return Text(text, button(table, style, "appeal", table.dealt, act, place)._replace(unasked=True))


def _passing_button(table: TableView, round: View, style: Style) -> Button | None:
    if round.point_of_order == round.seat:
        return button(table, style, "end-order", table.dealt, colour=ButtonColour.BLUE)
    return penalty.nudge_button(table, round, style)


def _play_waits(table: TableView, round: View) -> bool:
    return table.paused or round.point_of_order is not None or round.going_out is not None


def _controls(table: TableView, round: View, style: Style, words: Drawer | None, *, picking: bool) -> Row:
    draw = button(table, style, "take", table.counter, colour=ButtonColour.BLUE, disabled=_play_waits(table, round))
    barred = round.dictator not in (None, round.seat) or round.paused or table.paused
    accuse = button(table, style, "penalty", disabled=barred)
    if words is None or (opened := round.drawer) is None:
        say = button(table, style, "say", table.dealt, colour=ButtonColour.GREEN, disabled=table.paused)
        return Row((draw, say, accuse, button(table, style, "more")))
    typed = button(table, style, "type", table.dealt, opened.act, words.shown, colour=ButtonColour.GREEN)
    close = button(table, style, "hide", table.dealt, opened.act)
    if opened.awaits_done:
        draw = draw._replace(colour=ButtonColour.GREY)
        close = close._replace(label=style.words("button-done"), colour=ButtonColour.BLUE)
    return Row((draw, typed, accuse, button(table, style, "back") if picking else close))
