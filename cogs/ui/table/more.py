"""Everything that is not playing: leaving, pausing, voting, the table's language."""

from typing import get_args

from cogs.ui.kit.common import button
from cogs.ui.kit.components import Button, Menu, Option, Screen, Style, row, rows, screen
from cogs.ui.kit.hand_state import Pose
from cogs.ui.kit.i18n import Words
from cogs.ui.kit.ids import component_id
from cogs.ui.kit.style import Look
from engine.protocol import LANGUAGES
from engine.table.state import Suits
from engine.table.view import EveningView, TableView


def panel(table: TableView, look: Look, pose: Pose) -> Screen:
    host = table.me is not None and table.me.id == table.host
    buttons = (*_mao_buttons(table, look, pose), *_table_buttons(table, look, pose, host))
    return screen(
        f"**{pose.note}**" if pose.note else look.words("more-title"),
        *rows([each for each in buttons if each], 3),
        _out_menu(table, look, pose) if table.me or pose.moderator else None,
        _host_menu(table, look) if host else None,
        _style_menu(table, look) if host else None,
        row(button(table, look, "back", style=Style.BLUE)),
    )


def stop_question(table: TableView, look: Look) -> Screen:
    """For a Mao evening, which would be a pity to lose."""
    buttons = (button(table, look, "put-away", style=Style.BLUE), button(table, look, "end", style=Style.RED))
    return screen(look.words("stop-question"), row(*buttons, button(table, look, "back")))


def _mao_buttons(table: TableView, look: Look, pose: Pose) -> list[Button | None]:
    game, me = table.game, table.me
    if not isinstance(game, EveningView):
        return []
    may_call_order = game.round is not None and game.round.may_call_order
    return [
        button(table, look, "order", table.dealt) if may_call_order else None,
        button(table, look, "notes") if table.dealt else None,
        button(table, look, "my-rules") if me else None,
        button(table, look, "strike") if game.numbers and (me or pose.moderator) else None,
        _ticked(button(table, look, "new", int(not me.new)), me.new) if me else None,
    ]


def _table_buttons(table: TableView, look: Look, pose: Pose, host: bool) -> list[Button | None]:
    me = table.me
    return [
        button(table, look, "rules"),
        _ticked(button(table, look, "pings", int(not me.pings)), me.pings) if me else None,
        button(table, look, "computer") if me else None,
        button(table, look, "resume") if me and table.paused else None,
        button(table, look, "pause") if host and not table.paused and table.phase != "lobby" else None,
        button(table, look, "leave") if me else button(table, look, "join", style=Style.GREEN),
        button(table, look, "stop", style=Style.RED) if me or pose.moderator else None,
    ]


def _ticked(toggle: Button, on: bool) -> Button:
    return toggle._replace(label=f"{toggle.label} ✓") if on else toggle


def _out_menu(table: TableView, look: Look, pose: Pose) -> Menu | None:
    others = (player for player in table.players if not player.left and player is not table.me)
    options = tuple(
        Option(look.label(player), str(player.id)) for player in others if not player.level or table.phase != "playing"
    )
    placeholder = look.words("menu-remove" if pose.moderator else "menu-vote-out")
    return Menu(placeholder, component_id(table.id, "vote-out"), options) if options else None


def _host_menu(table: TableView, look: Look) -> Menu | None:
    heirs = (player for player in table.players if player.present and player.id != table.host)
    options = tuple(Option(look.label(player), str(player.id)) for player in heirs)
    return Menu(look.words("menu-hand-over"), component_id(table.id, "hand-over"), options) if options else None


def _style_menu(table: TableView, look: Look) -> Menu:
    languages = (Option(Words(each)("language-name"), each) for each in LANGUAGES if each != table.language)
    # Mao's cards are named aloud, and by their French suits.
    packs = () if isinstance(table.game, EveningView) else get_args(Suits)
    suits = (Option(look.words(f"suits-{each}"), each) for each in packs if each != table.suits)
    return Menu(look.words("menu-style"), component_id(table.id, "style"), (*suits, *languages))
