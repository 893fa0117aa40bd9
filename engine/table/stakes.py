"""What a move would book or destroy for good, so that the person can be asked first. Each such thing is a stake.

The move is tried out on a copy of the table, so the answer follows the real rules for leaving, voting and closing.
"""

from collections.abc import Iterator
from typing import Literal

from engine.base.events import Refused
from engine.table.game import game_of, is_under_way
from engine.table.hosting import HandOver, Stop
from engine.table.moves import Move, Transition
from engine.table.reducer import apply
from engine.table.seating import Leave, VoteOut
from engine.table.state import Table, Vote

_TableStake = Literal[
    "vote-round",  # It is a vote to end, which voids the running round if all come to agree.
    "vote",  # It is a vote to end, between rounds.
    "unvote",  # It takes such a vote back.
    "after-round",  # The table will end after the running round.
    "void",  # The round ends, and nobody wins it.
    "round",  # The round ends, and the person loses it.
    "loss",  # The person loses the round, however it goes on.
    "round-later",  # The person loses the round, unless they are back before it ends.
    "their-round",  # Someone who is removed loses the round.
    "stand-in",  # The stand-in plays for someone who is removed, and its result counts.
    "match",  # The match ends, and the person loses it.
    "match-later",  # The person ranks last in the match, unless they are back before it ends.
    "no-winner",  # The match ends without a winner.
    "no-winner-later",  # It will, if the table is ended before the match is decided.
    "secrets",  # The game ends, and its secrets are revealed.
    "secrets-later",  # They will be, once the table ends.
    "table",  # The table closes on a game that is under way.
    "lobby",  # A lobby closes, and with it the rules that were set there.
    "ban",  # A person is removed and cannot come back.
    "seat",  # A person who had gone quiet is removed.
    "computer",  # A computer player is removed with its score.
    "for-good",  # The seats are closed, so the person cannot come back.
    "host",  # The role is handed over, and only its new holder can give it back.
]
Stake = _TableStake | str  # A game may add its own. The message `stake-NAME` puts each into words.


def why_not(table: Table, move: Move) -> str | None:
    """The code with which the move would be refused, if it would be."""
    try:
        apply(table, move, seed=0)
    except Refused as refused:
        return refused.reason
    return None


def at_stake(table: Table, move: Move, now: int) -> tuple[Stake, ...]:
    """All that the move would lead to. It is empty if the move would be refused, or would cost nothing."""
    try:
        step = apply(table, move, 0, now)
    except Refused:
        return ()
    match move:
        case HandOver():
            return ("host",)
        case Stop() if step.table.phase != "closed":
            return tuple(_of_voting_to_end(step.table, move.by))
        case Leave() if table.closed_seats:
            return ("for-good", *(("loss",) if _holds_cards(table, table.seated(move.by)) else ()))
        case Leave():
            return (*_of_leaving(table, step, move.by), *_of_ending(table, step))
        case VoteOut() if step.table.seat_of(move.target) is None:
            return (*_of_removing(table, step, move.target), *_of_ending(table, step))
    return tuple(_of_ending(table, step))


def _of_ending(table: Table, step: Transition) -> Iterator[Stake]:
    after = step.table
    if step.result and after.void:
        yield "void"
    has_winner = any(player.won for player in (*after.players, *after.gone))
    if _is_long_match(table) and not is_under_way(after) and not has_winner:
        yield "no-winner"
    if after.phase != "closed":
        return
    if is_under_way(table):
        yield "secrets" if game_of(table).has_reveal(table) else "table"
    elif table.phase == "lobby":
        yield "lobby"


def _of_voting_to_end(after: Table, person: int) -> Iterator[Stake]:
    if not is_under_way(after):
        return
    if Vote(person, "stop") not in after.votes:
        yield "unvote"
        return
    yield "after-round" if after.ending else "vote-round" if after.phase == "playing" else "vote"
    if _is_long_match(after):
        yield "no-winner-later"
    if game_of(after).has_reveal(after):
        yield "secrets-later"


def _of_leaving(table: Table, step: Transition, person: int) -> Iterator[Stake]:
    after, seat = step.table, table.seated(person)
    if _holds_cards(table, seat):
        yield "round" if step.result else "round-later"
    if _is_long_match(table) and not (table.players[seat].waiting or table.players[seat].knocked_out):
        yield "match-later" if is_under_way(after) else "match"
    if table.phase != "lobby" and after.phase != "closed":
        yield from game_of(table).lost_by_leaving(table, person)


def _of_removing(table: Table, step: Transition, target: int) -> Iterator[Stake]:
    after, seat = step.table, table.seated(target)
    if table.players[seat].level:
        if is_under_way(table) and seat < table.in_round:
            yield "computer"
        return
    yield "ban" if table.players[seat].present else "seat"
    if _holds_cards(table, seat):
        if not after.players[seat].ousted:
            yield "their-round"
        elif not step.result:
            yield "stand-in"


def _holds_cards(table: Table, seat: int) -> bool:
    return table.phase == "playing" and table.game.round is not None and seat in table.game.round.still_in()


def _is_long_match(table: Table) -> bool:
    """Whether a match of several rounds is under way."""
    game = game_of(table)
    return game.HAS_MATCHES and is_under_way(table) and not game.is_single_round(table)
