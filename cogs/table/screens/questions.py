"""The questions before leaving, ending the table, removing someone and handing over. Each says what will be booked."""

from typing import NamedTuple

from cogs.ui import common
from cogs.ui.common import button
from cogs.ui.components import ButtonColour, Screen, lines, small
from cogs.ui.confirm import question
from cogs.ui.style import Style
from engine.table.stakes import Stake
from engine.table.view import TableView

_OWN_LOSSES = {"round", "round-later", "match", "match-later"}


class Asking(NamedTuple):
    action: str
    stakes: tuple[Stake, ...]  # What the move would book or destroy.
    confirming_id: str
    target: int | None = None  # The player whom it is about.


def at_table(table: TableView, style: Style, asking: Asking, *, moderator: bool, may_put_away: bool) -> Screen:
    """Where there is a gentler way to stop, it is offered too."""
    action, stakes, words = asking.action, set(asking.stakes), style.words
    target = common.player_with(table, asking.target)
    may_end = action == "leave" and bool(stakes & _OWN_LOSSES)
    may_keep = may_put_away and (action == "stop" or (action == "leave" and bool(stakes & {"secrets", "table"})))
    head = "confirm-unvote" if "unvote" in stakes else f"confirm-{action}"
    said = (head, *(f"stake-{stake}" for stake in asking.stakes))
    hints = (words("hint-put-away") if may_keep else None, words("hint-end") if may_end else None)
    votes = common.ballot_lines(table, style) if action == "stop" and "void" not in stakes else ()
    return question(
        lines(
            (*(words(key, name=style.name(target) if target else "") for key in said), small(lines((*hints, *votes))))
        ),
        words(_label(action, stakes, moderator)),
        asking.confirming_id,
        button(table, style, "back"),
        button(table, style, "put-away", colour=ButtonColour.BLUE) if may_keep else None,
        button(table, style, "stop") if may_end else None,
    )


def _label(action: str, stakes: set[Stake], moderator: bool) -> str:
    if action == "stop" and "unvote" in stakes:
        return "button-unvote"
    if action == "stop" and stakes & {"secrets", "secrets-later"}:
        return "button-end"
    if action == "vote-out":
        return "menu-remove" if moderator else "menu-vote-out"
    return "menu-hand-over" if action == "hand-over" else f"button-{action}"
