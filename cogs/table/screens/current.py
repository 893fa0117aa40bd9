"""Which screen a table shows: the public one, and each person's private one."""

from cogs.table.screens import invitations, lobby, more, results
from cogs.table.screens.game import screens_of
from cogs.ui import common
from cogs.ui.common import button
from cogs.ui.components import Button, ButtonColour, Screen, Text, lines, row, screen, small
from cogs.ui.hand_state import HandState
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.table.view import TableView


def board(table: TableView, style: Style) -> Screen:
    if table.phase == "closed":
        return _with_ways_on(screens_of(table, style).farewell() or results.closed(table, style), table, style)
    if table.put_away:
        return results.put_away(table, style)
    if table.phase == "lobby":
        return lobby.board(table, style)
    if table.phase == "between" or table.game.round is None:
        return results.board(table, style)
    return _with_turn_clock(screens_of(table, style).board(), table, style)


def hand(table: TableView, style: Style, hand_state: HandState) -> Screen:
    game = table.game
    if table.phase == "closed":
        return board(table, style) if table.solo else screen(common.closed_line(table, style))
    if hand_state.overlay:
        return hand_state.overlay
    if table.put_away:
        return screen(style.words("hand-put-away"), row(common.resume_button(table, style) if table.me else None))
    if hand_state.panel == "more":
        return more.panel(table, style, hand_state)
    if hand_state.panel == invitations.PANEL:
        return invitations.panel(table, style, hand_state)
    if table.me is None:
        return _watching(table, style, hand_state.note)
    if table.phase == "lobby":
        return (lobby.board if table.solo else lobby.hand)(table, style, hand_state.note)
    if table.phase == "between" or game.round is None:
        return results.hand(table, style, hand_state.note)
    if game.round.seat is None:
        return _watching(table, style, hand_state.note)
    return _with_turn_clock(screens_of(table, style).hand(hand_state), table, style)


def _with_ways_on(closed: Screen, table: TableView, style: Style) -> Screen:
    """Friends who have not installed the app have no commands, and a lone player has no need to type one."""
    if not (table.by_taps or table.solo):
        return closed
    again = Button(style.words("button-new-table"), component_id(0, "start", table.game.rules.kind), ButtonColour.GREEN)
    return screen(*closed.parts, row(again, common.help_button(table, style)), colour=closed.colour)


def _with_turn_clock(shown: Screen, table: TableView, style: Style) -> Screen:
    """At a slow table, add the turn's length and end to the first text. A full hand has no room for another part."""
    if not table.turn_seconds or not isinstance(first := shown.parts[0], Text):
        return shown
    text = first._replace(content=lines((first.content, small(common.turn_clock(table, style)))))
    return screen(text, *shown.parts[1:], colour=shown.colour, stamp=shown.stamp)


def _watching(table: TableView, style: Style, note: str) -> Screen:
    """The private screen of someone who holds no cards. It shows no more than the public table does."""
    round = table.game.round if table.phase == "playing" else None
    head = style.words("watching-until-dealt" if table.me and not table.me.knocked_out else "watching")
    seen = (f"### {style.card(round.top)}", *common.seat_lines(table, style, round.counts, round.turn)) if round else ()
    return screen(
        lines((note and f"**{note}**", head, common.halt_line(table, style), *seen)),
        row(
            common.join_button(table, style, ButtonColour.GREEN),
            button(table, style, "refresh"),
            button(table, style, "more"),
        ),
    )
