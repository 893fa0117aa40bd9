"""Which screen a table shows: the public one, and each person's private one."""

from cogs.ui import maumau
from cogs.ui.kit import common
from cogs.ui.kit.common import button
from cogs.ui.kit.components import Screen, Style, Text, lines, row, screen
from cogs.ui.kit.hand_state import Pose
from cogs.ui.kit.style import Look
from cogs.ui.mao import penalty as mao_menus
from cogs.ui.mao import reveal
from cogs.ui.mao import round as mao
from cogs.ui.table import lobby, more, results
from engine.table.view import EveningView, MatchView, TableView


def board(table: TableView, look: Look) -> Screen:
    game = table.game
    if isinstance(game, EveningView) and game.reveal and table.dealt:
        return reveal.page(table, game.reveal, look)
    if table.phase == "closed":
        return results.closed(table, look)
    if table.put_away:
        return results.put_away(table, look)
    if table.phase == "lobby":
        return lobby.board(table, look)
    if table.phase == "between" or game.round is None:
        return results.board(table, look)
    if isinstance(game, MatchView):
        return maumau.board(table, game.round, look)
    return mao.board(table, game, game.round, look)


def hand(table: TableView, look: Look, pose: Pose) -> Screen:
    game = table.game
    if table.phase == "closed" or table.put_away:
        return screen(look.words("table-put-away" if table.put_away else "table-closed"))
    if pose.panel == "more":
        return more.panel(table, look, pose)
    if pose.panel == "stop":
        return more.stop_question(table, look)
    if table.me is None:
        return _watching(table, look, pose.note)
    if table.phase == "lobby":
        return lobby.hand(table, look, pose.note)
    if table.phase == "between" or game.round is None:
        return results.hand(table, look, pose.note)
    if game.round.seat is None:
        return _watching(table, look, pose.note)
    if isinstance(game, MatchView):
        return maumau.hand(table, game.round, game.armed, look, pose)
    if pose.panel == "penalty":
        return mao_menus.penalty_panel(table, game.round, look, pose)
    return mao.hand(table, game, game.round, look, pose)


def ping(table: TableView, look: Look, user: int) -> Screen:
    my_hand = button(table, look, "hand", "ping", style=Style.BLUE)
    return screen(Text(look.words("ping", mention=f"<@{user}>"), my_hand))


def _watching(table: TableView, look: Look, note: str) -> Screen:
    """What the public table shows, and no more."""
    round = table.game.round if table.phase == "playing" else None
    head = look.words("watching-until-dealt" if table.me else "watching")
    seen = (f"### {look.card(round.top)}", *common.seat_lines(table, look, round.counts, round.turn)) if round else ()
    return screen(
        lines((note and f"**{note}**", head, *seen)),
        row(
            None if table.me else button(table, look, "join", style=Style.GREEN),
            button(table, look, "refresh"),
            button(table, look, "more"),
        ),
    )
