"""The panel for inviting people, and the screen on which a person chooses who may call them."""

from cogs.ui.common import button, ticked
from cogs.ui.components import Button, ButtonColour, PeopleMenu, Screen, lines, row, rows, screen, small
from cogs.ui.hand_state import HandState
from cogs.ui.i18n import Words
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.games import GAMES
from engine.table.view import TableView
from storage.invitations import Wishes
from storage.schedules import REMINDER

PANEL = "invite"
_AT_ONCE = 5


def panel(table: TableView, style: Style, hand_state: HandState) -> Screen:
    """The state's `detail` says what became of the last invitations."""
    words, is_host = style.words, table.me is not None and table.me.id == table.host
    hint = words("invite-hint-closed" if table.invite_only else "invite-hint")
    menu = PeopleMenu(words("menu-invite"), component_id(table.id, "invite-people"), _AT_ONCE)
    closing = ticked(button(table, style, "invite-only", int(not table.invite_only)), table.invite_only)
    note = hand_state.note and f"**{hand_state.note}**"
    return screen(
        lines((words("invite-title"), small(hint), str(hand_state.detail or ""), note)),
        menu if is_host or not table.invite_only else None,
        row(button(table, style, "back", colour=ButtonColour.BLUE), closing if is_host else None),
    )


def wishes(words: Words, wished: Wishes, *, in_server: bool, has_daily_post: bool) -> Screen:
    reminded = REMINDER in wished.games
    daily = (
        words("notify-daily-on" if reminded else "notify-daily-off"),
        row(_toggle(words("button-daily-ping"), reminded, "daily-remind")),
    )
    games = [_toggle(words(f"game-{game}"), game in wished.games, "notify-game", game) for game in GAMES]
    return screen(
        *(daily if has_daily_post or reminded else ()),
        lines((words("notify-tables"), small(words("notify-tables-hint")))) if in_server else None,
        *rows(games if in_server else ()),
        words("notify-invitations-on" if wished.invitations else "notify-invitations-off"),
        row(_toggle(words("button-invitations"), wished.invitations, "notify-invitations")),
    )


def _toggle(label: str, on: bool, action: str, *args: str) -> Button:
    colour = ButtonColour.GREEN if on else ButtonColour.GREY
    return ticked(Button(label, component_id(0, action, *args, int(not on)), colour), on)
