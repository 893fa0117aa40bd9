"""The text and the buttons of each message that notifies players."""

from collections.abc import Sequence

from cogs.settings.screens.names import game_name
from cogs.ui import common
from cogs.ui.components import Button, ButtonColour
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.table.view import TableView

Told = tuple[str, tuple[Button, ...]]


def turn(table: TableView, style: Style, user: int, *, reminder: bool) -> Told:
    key = "ping-again" if reminder else "ping-slow" if table.ends_at else "ping"
    return style.words(key, mention=f"<@{user}>", time=common.moment(table.ends_at)), (_my_hand(table, style),)


def end(table: TableView, style: Style, users: Sequence[int]) -> Told:
    """It names no winner, because a message that stays must not keep a name that is later forgotten."""
    mentions = common.mentions(users)
    if table.phase == "closed":
        return style.words("ping-table-over", mentions=mentions), ()
    key = "ping-match-over" if table.is_rematch else "ping-round-over"
    return style.words(key, mentions=mentions), (_my_hand(table, style),)


def invitation(table: TableView, style: Style, sender: int, users: Sequence[int]) -> Told:
    words = style.words
    text = words(
        "ping-invitation",
        mentions=common.mentions(users),
        sender=f"<@{sender}>",
        game=_game(table, style),
        count=len(users),
    )
    return text, (_join(table, style), Button(words("button-no-invitations"), component_id(0, "notify-invitations", 0)))


def news(table: TableView, style: Style, users: Sequence[int]) -> Told:
    text = style.words("ping-news", mentions=common.mentions(users), host=f"<@{table.host}>", game=_game(table, style))
    enough = Button(style.words("button-no-news"), component_id(0, "notify-game", table.game.rules.kind, 0))
    return text, (_join(table, style), enough)


def joined(table: TableView, style: Style, guest: int) -> Told:
    deal = common.button(table, style, "deal", table.dealt, colour=ButtonColour.BLUE)
    return style.words("ping-joined", mention=f"<@{table.host}>", guest=f"<@{guest}>"), (deal,)


def _game(table: TableView, style: Style) -> str:
    return game_name(table.game.rules, style.words)


def _join(table: TableView, style: Style) -> Button:
    return common.button(table, style, "join", colour=ButtonColour.GREEN)


def _my_hand(table: TableView, style: Style) -> Button:
    return common.button(table, style, "hand", colour=ButtonColour.BLUE)
