"""The screens of a table before its first deal."""

from typing import get_args

from cogs.settings.screens.editor import editing_line
from cogs.settings.screens.names import heading
from cogs.table.screens.game import screens_of
from cogs.ui import common
from cogs.ui.common import button
from cogs.ui.components import Button, ButtonColour, Row, Screen, lines, row, screen, small
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.base.cast import persona_of
from engine.base.events import Level
from engine.base.round import MAX_PLAYERS, MIN_PLAYERS
from engine.table.state import Player
from engine.table.view import TableView


def board(table: TableView, style: Style, note: str = "") -> Screen:
    """At a solo table this is the hand, and can have a note."""
    if table.closed_seats:
        return _roll_call(table, style)
    words, game = style.words, screens_of(table, style)
    full, enough = len(table.players) >= MAX_PLAYERS, len(table.players) >= MIN_PLAYERS
    seats = words(
        "lobby-seats-closed" if table.invite_only else "lobby-seats", count=len(table.players), most=MAX_PLAYERS
    )
    notes = (
        words("lobby-alone-here") if table.solo and table.by_taps else None if table.solo else seats,
        *game.lobby_notes(),
        common.turn_clock(table, style),
        *common.ballot_lines(table, style),
        _awaited(table, style),
    )
    for_others = (
        button(table, style, "join", colour=ButtonColour.GREEN, disabled=full),
        button(table, style, "invite", disabled=full),
    )
    return screen(
        f"## {heading(table.game.rules, style)}",
        lines(_seat(table, player, style) for player in table.players),
        lines((small(lines(notes)), note and f"**{note}**")),
        *game.lobby_question(),
        row(*(() if table.solo else for_others), button(table, style, "computer", disabled=full)),
        _level_buttons(table, style),
        row(Button(menu.placeholder, component_id(table.id, "host-menu"))) if (menu := game.host_menu()) else None,
        row(
            button(table, style, "deal", table.dealt, colour=ButtonColour.BLUE, disabled=not enough),
            button(table, style, "rules"),
            game.lobby_button(),
            button(table, style, "more"),
        ),
        colour=game.colour,
    )


def _roll_call(table: TableView, style: Style) -> Screen:
    game = screens_of(table, style)
    return screen(
        f"## {heading(table.game.rules, style)}",
        lines(f"{'✅' if player.ready else '⏳'} **{style.name(player)}**" for player in table.players),
        small(lines((*game.lobby_notes(), common.rounds_line(table, style), _awaited(table, style)))),
        row(here_button(table, style), button(table, style, "rules"), button(table, style, "more")),
        colour=game.colour,
    )


def here_button(table: TableView, style: Style) -> Button:
    return button(table, style, "here", colour=ButtonColour.GREEN)


def hand(table: TableView, style: Style, note: str) -> Screen:
    """The private answer to Join, which the deal turns into the hand."""
    is_awaited = table.closed_seats and not (table.me and table.me.ready)
    return screen(
        lines((style.words("lobby-seated"), small(_awaited(table, style)), note and f"**{note}**")),
        row(
            here_button(table, style) if is_awaited else button(table, style, "leave"),
            button(table, style, "refresh"),
            button(table, style, "more"),
        ),
    )


def _awaited(table: TableView, style: Style) -> str:
    wanted = "deal" if len(table.players) >= MIN_PLAYERS else "computer" if table.solo else "player"
    wanted = "everyone" if table.closed_seats else wanted
    return common.halt_line(table, style) or editing_line(table, style) or style.words(f"lobby-awaits-{wanted}")


def _seat(table: TableView, player: Player, style: Style) -> str:
    marks = {
        "status-host": player.id == table.host,
        f"temperament-{player.temperament}": player.level,
        f"level-{player.level}": player.level,
    }
    said = (style.words(key) for key, applies in marks.items() if applies)
    face = f"{persona_of(player.id).face} " if player.level else ""
    return " · ".join((f"{face}**{style.name(player)}**", *said, *screens_of(table, style).lobby_marks(player)))


def _level_buttons(table: TableView, style: Style) -> Row | None:
    """They are buttons because a menu would close whenever somebody joined. The computers' own level is green."""
    levels = {player.level for player in table.players if player.level}
    buttons = (
        Button(
            "🤖 " * (level == "easy") + style.words(f"level-{level}"),  # One sign heads the row, or it would wrap.
            component_id(table.id, "level", level),
            ButtonColour.GREEN if levels == {level} else ButtonColour.GREY,
        )
        for level in get_args(Level)
    )
    return row(*buttons) if levels else None
