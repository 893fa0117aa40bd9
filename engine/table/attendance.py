"""Who is there: what a move shows about the people at a table, and what a long rest does to their votes."""

from engine.table.clocks import is_slow
from engine.table.game import game_of
from engine.table.moves import Move, PersonsMove, Transition
from engine.table.seating import Join
from engine.table.state import Player, Table

LAPSE_SECONDS = 7 * 86_400


def is_missed(player: Player) -> bool:
    """Whether a tap by the player would tell the table something new."""
    return bool(player.missed or player.played_on or player.lapsed)


def before_move(step: Transition, move: Move, now: int) -> None:
    table = step.table
    if table.rested_at and now - table.rested_at >= LAPSE_SECONDS:
        table.change_all(lapsed=True)
        table.votes, table.ending, table.rested_at = (), False, now  # Or an old vote would carry at the first tap.
    if not isinstance(move, PersonsMove) or (seat := table.find(move.by)) is None:
        return
    if is_missed(player := table.players[seat]):
        if player.away and not player.left:
            step.tell("back", seat)
        table.change(seat, missed=0, played_on=False, lapsed=False)
    if seat in table.unaware:
        table.unaware = tuple(each for each in table.unaware if each != seat)


def after_move(step: Transition, before: Table, move: Move, now: int) -> None:
    table = step.table
    if isinstance(move, PersonsMove) and move.wakes and table.has_say(move.by):
        if before.resting and before.phase != "playing" and not _finds_the_host_waiting(table, move):
            table.host = move.by  # The old host let the table go to rest, so whoever wakes it takes over.
        table.resting, table.touched = False, table.version
        if step.on_turn:
            table.idle = False
            for seat, player in enumerate(table.players):
                if player.missed and not player.played_on:
                    table.change(seat, played_on=True)
    if table.resting and not before.resting:
        table.idle = True
        for seat, player in enumerate(table.players):
            if player.missed and not player.played_on:  # All went quiet together, so all get their full time again.
                table.change(seat, missed=0)
    table.rested_at = (table.rested_at or now) if table.resting or table.put_away else 0
    _count_turn(table, before)


def _finds_the_host_waiting(table: Table, move: Move) -> bool:
    """A lobby that rests for want of players stays its host's when one comes, unless it has rested for a week."""
    return isinstance(move, Join) and table.phase == "lobby" and any(each.id == table.host for each in table.voters())


def note_who_missed_the_end(before: Table, step: Transition, move: Move) -> None:
    """At a slow table, only whoever made the move has seen a round or an unfinished game end."""
    table = step.table
    cut_short = table.phase == "closed" and before.phase == "between" and not game_of(before).is_rematch(before)
    if (step.result or cut_short) and is_slow(before):
        mover = move.by if isinstance(move, PersonsMove) else None
        table.unaware = tuple(seat for seat in range(before.in_round) if table.players[seat].id != mover)
    elif table.phase != before.phase:
        table.unaware = ()


def _count_turn(table: Table, before: Table) -> None:
    """A turn has been had once a card is down or play has passed on. So a draw and a pass make one turn."""
    round, earlier = table.game.round, before.game.round
    if before.phase != "playing" or round is None or earlier is None:
        return
    seat, player = earlier.turn, table.players[earlier.turn]
    has_ended = round.turn != seat or len(round.hands[seat]) < len(earlier.hands[seat])
    if has_ended and player.moves > before.players[seat].moves:
        table.change(seat, turns=player.turns + 1)
