"""What a move would destroy for good, so that the person can be asked first.

The move is tried out on a copy of the table, so the answer follows the real rules for leaving, voting and closing.
"""

from typing import Literal

from engine.mao.evening import Evening
from engine.protocol import Refused
from engine.table.games import game_of
from engine.table.hosting import HandOver
from engine.table.moves import Move
from engine.table.reducer import apply
from engine.table.seating import Leave, VoteOut
from engine.table.state import Table

Stake = Literal[
    "secrets",  # A Mao evening ends, and its rules are revealed.
    "table",  # The table closes in the middle of a round or match.
    "lobby",  # A lobby closes, and with it the rules that were set there.
    "round",  # The round ends early.
    "match",  # The match ends early.
    "ban",  # A person is removed and cannot come back.
    "seat",  # A person who had gone quiet is removed.
    "computer",  # A computer player is removed with its score.
    "host",  # The role is handed over, and only its new holder can give it back.
    "dictator",  # The role passes to someone else, who is shown every rule.
    "new-rule",  # The right to add a rule lapses.
]


def why_not(table: Table, move: Move) -> str | None:
    """The code with which the move would be refused, if it would be."""
    try:
        apply(table, move, seed=0)
    except Refused as refused:
        return refused.reason
    return None


def at_stake(table: Table, move: Move) -> Stake | None:
    """The gravest loss that the move would cause. None if it would be refused, or could be undone."""
    try:
        after = apply(table, move, seed=0).table
    except Refused:
        return None
    if after.phase == "closed":
        if game_of(table).can_put_away(table):
            return "secrets"
        return "table" if _unfinished(table) else "lobby" if table.phase == "lobby" else None
    if isinstance(move, HandOver):
        return "host"
    if isinstance(move, VoteOut) and after.seat_of(move.target) is None:
        seat = table.seated(move.target)
        if table.players[seat].level:
            return "computer" if _unfinished(table) and seat < table.in_round else None
        return "ban" if move.target in after.banned else "seat"
    if _unfinished(table) and not _unfinished(after) and table.phase != "playing":
        return "match"
    if table.phase == "playing" and after.phase != "playing":
        return "round"
    if isinstance(move, Leave) and isinstance(table.game, Evening) and table.phase != "lobby":
        return "dictator" if table.game.dictator == move.by else "new-rule" if table.game.drafter(move.by) else None
    return None


def _unfinished(table: Table) -> bool:
    return table.phase == "playing" or (table.phase == "between" and not game_of(table).is_rematch(table))
