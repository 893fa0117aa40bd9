"""The More panel: leaving, pausing, voting and the table's language."""

from cogs.table.screens.game import screens_of
from cogs.ui import common
from cogs.ui.common import button, ticked
from cogs.ui.components import Button, ButtonColour, Menu, Option, Screen, lines, row, rows, screen, small
from cogs.ui.hand_state import HandState
from cogs.ui.i18n import Words
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.base.round import MAX_PLAYERS
from engine.locales import LANGUAGES
from engine.table.state import Motion
from engine.table.view import TableView


def panel(table: TableView, style: Style, hand_state: HandState) -> Screen:
    host = table.me is not None and table.me.id == table.host
    buttons = (*screens_of(table, style).more_buttons(hand_state), *_table_buttons(table, style, hand_state, host))
    title = f"**{hand_state.note}**" if hand_state.note else style.words("more-title")
    return screen(
        lines((title, small(common.halt_line(table, style) or ""), _votes(table, style))),
        *rows([each for each in buttons if each], 3),
        screens_of(table, style).host_menu() if host else None,
        _out_menu(table, style, hand_state) if _may_end(table, hand_state) else None,
        _host_menu(table, style) if host and not table.closed_seats else None,
        _style_menu(table, style) if host else None,
        row(button(table, style, "back", colour=ButtonColour.BLUE)),
    )


def vote_note(table: TableView, words: Words, motion: Motion, target: int = 0) -> str:
    """What to tell someone whose tap has cast or withdrawn a vote that is not carried."""
    own = next((each for each in table.ballots if each.mine and (each.motion, each.target) == (motion, target)), None)
    if motion == "stop" and table.ending:
        return words("table-ending")
    return words("vote-counted", votes=own.votes, needed=own.needed) if own else words("vote-withdrawn")


def _has_say(table: TableView) -> bool:
    return table.me is not None and table.me.has_say


def _may_end(table: TableView, hand_state: HandState) -> bool:
    """Whether the person has a voice in ending the table, or somebody's part in it."""
    return (_has_say(table) or hand_state.moderator) and not table.closed_seats


def _votes(table: TableView, style: Style) -> str:
    has_voted = any(ballot.mine for ballot in table.ballots)
    return small(lines((*common.ballot_lines(table, style), style.words("vote-again") if has_voted else None)))


def _table_buttons(table: TableView, style: Style, hand_state: HandState, host: bool) -> list[Button | None]:
    me, has_room = table.me, sum(not player.left for player in table.players) < MAX_PLAYERS and not table.closed_seats
    may_pause = host and not (table.paused or table.closed_seats) and table.phase != "lobby"
    return [
        button(table, style, "rules"),
        ticked(button(table, style, "pings", int(not me.pings)), me.pings) if me and not table.solo else None,
        button(table, style, "invite") if _has_say(table) and has_room and not table.solo else None,
        button(table, style, "computer") if _has_say(table) and has_room else None,
        button(table, style, "resume") if _has_say(table) and table.paused else None,
        button(table, style, "pause") if may_pause else None,
        button(table, style, "notify") if table.in_server and not table.solo else None,
        button(table, style, "table") if table.by_taps and not table.solo else None,
        common.help_button(table, style),
        button(table, style, "leave") if me else common.join_button(table, style, ButtonColour.GREEN),
        button(table, style, "stop", colour=ButtonColour.RED) if _may_end(table, hand_state) else None,
    ]


def _out_menu(table: TableView, style: Style, hand_state: HandState) -> Menu | None:
    others = (player for player in table.players if not player.left and player is not table.me)
    options = tuple(
        Option(style.label(player), str(player.id)) for player in others if not player.level or table.phase != "playing"
    )
    placeholder = style.words("menu-remove" if hand_state.moderator else "menu-vote-out")
    return Menu(placeholder, component_id(table.id, "vote-out"), options) if options else None


def _host_menu(table: TableView, style: Style) -> Menu | None:
    heirs = (player for player in table.players if player.present and player.has_say and player.id != table.host)
    options = tuple(Option(style.label(player), str(player.id)) for player in heirs)
    return Menu(style.words("menu-hand-over"), component_id(table.id, "hand-over"), options) if options else None


def _style_menu(table: TableView, style: Style) -> Menu:
    languages = (Option(Words(each)("language-name"), each) for each in LANGUAGES if each != table.language)
    packs = screens_of(table, style).packs
    suits = (Option(style.words(f"suits-{each}"), each) for each in packs if each != table.suits)
    return Menu(style.words("menu-style"), component_id(table.id, "style"), (*suits, *languages))
