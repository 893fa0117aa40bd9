"""A gentle start at Mao for someone who has never won a round and plays alone against computers."""

from engine.mao.options import PRESETS
from engine.table.game import game_of
from engine.table.state import Table


def suit_newcomer(table: Table) -> None:
    """Pick the rules of a newcomer's lobby: `mao-first-time` with computers only, the usual once a friend joins."""
    if not table.newcomer or table.phase != "lobby" or table.dealt or game_of(table).holds_secrets(table):
        return
    table.newcomer = sum(not player.level for player in table.players) == 1
    against_computers = table.newcomer and len(table.players) > 1
    game_of(table).set_rules(table, PRESETS["mao-first-time" if against_computers else "mao"])
