"""The lobby."""

from typing import get_args

from cogs.ui.kit import common
from cogs.ui.kit.common import button
from cogs.ui.kit.components import Colour, Menu, Option, Screen, Style, lines, row, screen, small
from cogs.ui.kit.ids import component_id
from cogs.ui.kit.style import Look
from cogs.ui.mao.round import table_notes
from engine.players.maumau import Level
from engine.round import MAX_PLAYERS, MIN_PLAYERS
from engine.settings.presets import BUILT_IN, Rules, differences, game_of
from engine.table.state import Player
from engine.table.view import EveningView, MatchView, TableView


def board(table: TableView, look: Look) -> Screen:
    words, game = look.words, table.game
    full, enough = len(table.players) >= MAX_PLAYERS, len(table.players) >= MIN_PLAYERS
    notes = (*_notes(game, look), *common.ballot_lines(table, look), common.halt_line(table, look))
    return screen(
        lines((f"## {words('game-' + game_of(game.rules))}", rules_name(game.rules, look))),
        lines(_seat(table, player, look) for player in table.players),
        small(lines((words("lobby-seats", count=len(table.players), most=MAX_PLAYERS), *notes))),
        row(
            button(table, look, "join", style=Style.GREEN),
            button(table, look, "leave"),
            button(table, look, "computer")._replace(disabled=full),
        ),
        _level_menu(table, look),
        _dictator_menu(table, look),
        row(
            button(table, look, "deal", table.dealt, style=Style.BLUE)._replace(disabled=not enough),
            button(table, look, "rules"),
            button(table, look, "new") if isinstance(game, EveningView) else None,
            button(table, look, "more"),
        ),
        colour=Colour.FELT if isinstance(game, MatchView) else Colour.MAO,
    )


def hand(table: TableView, look: Look, note: str) -> Screen:
    """The private answer to Join, which the deal turns into the hand."""
    return screen(
        lines((look.words("lobby-seated"), note and f"**{note}**")),
        row(button(table, look, "refresh"), button(table, look, "more")),
    )


def rules_name(rules: Rules, look: Look) -> str:
    name = next((name for name, preset in BUILT_IN.items() if preset == rules), None)
    if name:
        return look.words("rules-preset", name=look.words(f"preset-{name}"))
    return look.words("rules-own", count=len(differences(rules)))


def _seat(table: TableView, player: Player, look: Look) -> str:
    marks = {
        "status-host": player.id == table.host,
        f"level-{player.level}": player.level,
        "status-new": player.new and isinstance(table.game, EveningView),
        "status-dictator": isinstance(table.game, EveningView) and table.game.dictator == player.id,
    }
    return " · ".join((f"**{look.name(player)}**", *(look.words(key) for key, applies in marks.items() if applies)))


def _notes(game: MatchView | EveningView, look: Look) -> list[str]:
    if isinstance(game, EveningView):
        return [look.words("note-mao"), *table_notes(game, look)]
    if look.reads_chat or game.rules.talk == "free":
        return []
    return [look.words("note-questions-by-catch" if game.rules.talk == "no_questions" else "note-calls-by-button")]


def _level_menu(table: TableView, look: Look) -> Menu | None:
    levels = {player.level for player in table.players if player.level}
    options = tuple(
        Option(look.words("option-level", level=look.words(f"level-{level}")), level, chosen=levels == {level})
        for level in get_args(Level)
    )
    return Menu(look.words("menu-level"), component_id(table.id, "level"), options) if levels else None


def _dictator_menu(table: TableView, look: Look) -> Menu | None:
    if not isinstance(table.game, EveningView) or table.game.dictator is None:
        return None
    options = tuple(Option(look.label(player), str(player.id)) for player in table.players if not player.level)
    return Menu(look.words("menu-dictator"), component_id(table.id, "dictator"), options)
