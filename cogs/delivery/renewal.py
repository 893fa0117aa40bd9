"""What to tap on a message that the bot can edit only for a while after a tap."""

from cogs.ui.components import Button, Screen, Text, lines, screen, small
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.table.view import TableView


def with_renewal(board: Screen, table: TableView, style: Style) -> Screen:
    """The line is there from the start, since it could not be added after a restart or a quiet quarter of an hour."""
    if not style.deaf or table.phase == "closed":
        return board
    renew = Button(style.words("button-refresh"), component_id(table.id, "renew"))
    line = Text(small(style.words("board-may-be-old")), renew)
    return screen(*board.parts, line, colour=board.colour, stamp=board.stamp)


def as_stopped(hand: Screen, style: Style) -> Screen:
    """A hand's last edit. The line joins its text, since a full hand has no component to spare."""
    first, *rest = hand.parts
    if not isinstance(first, Text) or all(button.label != style.words("button-refresh") for button in hand.buttons()):
        return hand
    text = first._replace(content=lines((first.content, f"**{style.words('hand-has-stopped')}**")))
    return screen(text, *rest, colour=hand.colour, stamp=hand.stamp)
