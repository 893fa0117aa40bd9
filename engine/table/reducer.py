"""The table's reducer."""

from engine.base.events import Refused
from engine.table import attendance, remarks
from engine.table.clocks import follow_deadline
from engine.table.dealing import settle
from engine.table.forgetting import Forget, drop_needless_hashes
from engine.table.game import game_of
from engine.table.hosting import Pause
from engine.table.log import trimmed
from engine.table.moves import Move, Transition
from engine.table.state import Table


def apply(table: Table, move: Move, seed: int, now: int = 0) -> Transition:
    """Never changes its input; raises Refused.

    `seed` must be secret: it shuffles if the move leads to a deal. `now` is in Unix seconds.
    """
    if table.phase == "closed" and not isinstance(move, Forget):
        raise Refused("table-closed")
    resumes = isinstance(move, Pause) and not move.paused
    if table.put_away and not (resumes or move.works_put_away):
        raise Refused("put-away")
    if table.closed_seats and move.needs_open_seats:
        raise Refused("seats-closed")
    step = Transition.begin(table, seed)
    after = step.table
    attendance.before_move(step, move, now)
    move.carry_out(step)
    attendance.after_move(step, table, move, now)
    if step.events or not step.is_timeout:  # A clock that runs out unseen ends no round, and changes no seat or vote.
        remarks.note_rules(step)
        settle(step, table)
        if step.result and after.phase == "between":
            remarks.note_result(after)
        attendance.note_who_missed_the_end(table, step, move)
        drop_needless_hashes(after)
        game_of(after).after_move(step, move)
        after.log = () if after.phase == "closed" else trimmed((*after.log, *step.events), after.players)
    if (after.dealt, game_of(after).awaited(after)) != (table.dealt, game_of(table).awaited(table)):
        after.turns += 1
    follow_deadline(table, after, now)
    return step
