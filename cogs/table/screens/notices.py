"""The text and the button of each message that notifies players."""

from collections.abc import Sequence

from cogs.ui import common
from cogs.ui.components import Button, ButtonColour
from cogs.ui.style import Style
from engine.table.view import TableView


def turn(table: TableView, style: Style, user: int, *, reminder: bool) -> tuple[str, Button]:
    key = "ping-again" if reminder else "ping-slow" if table.ends_at else "ping"
    return style.words(key, mention=f"<@{user}>", time=common.moment(table.ends_at)), _my_hand(table, style)


def end(table: TableView, style: Style, users: Sequence[int]) -> tuple[str, Button | None]:
    """It names no winner, because a message that stays must not keep a name that is later forgotten."""
    mentions = " ".join(f"<@{user}>" for user in users)
    if table.phase == "closed":
        return style.words("ping-table-over", mentions=mentions), None
    key = "ping-match-over" if table.is_rematch else "ping-round-over"
    return style.words(key, mentions=mentions), _my_hand(table, style)


def _my_hand(table: TableView, style: Style) -> Button:
    return common.button(table, style, "hand", "ping", colour=ButtonColour.BLUE)
