"""The last line of a board that the bot can reach only through taps."""

from cogs.ui.kit.components import Button, Screen, Text, screen, small
from cogs.ui.kit.ids import component_id
from cogs.ui.kit.style import Style
from engine.table.view import TableView


def with_renewal(board: Screen, table: TableView, style: Style) -> Screen:
    """The line is there from the start, since it could not be added after a restart or a quiet quarter of an hour."""
    if not style.deaf or table.phase == "closed":
        return board
    renew = Button(style.words("button-refresh"), component_id(table.id, "renew"))
    line = Text(small(style.words("board-may-be-old")), renew)
    return screen(*board.parts, line, colour=board.colour, stamp=board.stamp)
