"""The table's reducer."""

from engine.protocol import Refused
from engine.table.clocks import follow_deadline
from engine.table.dealing import settle
from engine.table.forgetting import Forget
from engine.table.games import game_of
from engine.table.hosting import Abandon, Pause, Stop
from engine.table.log import trimmed
from engine.table.moves import Move, PersonsMove
from engine.table.newcomer import suit_newcomer
from engine.table.seating import Leave
from engine.table.state import Table
from engine.table.transition import Transition


def apply(table: Table, move: Move, seed: int) -> Transition:
    """Never changes its input; raises Refused. `seed` must be secret: it shuffles if the move leads to a deal."""
    if table.phase == "closed" and not isinstance(move, Forget):
        raise Refused("table-closed")
    resumes = isinstance(move, Pause) and not move.paused
    if table.put_away and not (resumes or isinstance(move, Stop | Leave | Abandon | Forget)):
        raise Refused("put-away")
    step = Transition.begin(table, seed)
    after = step.table
    if isinstance(move, PersonsMove):
        _welcome_back(step, move.by)
    move.carry_out(step)
    if isinstance(move, PersonsMove) and after.seat_of(move.by) is not None:
        if table.resting and table.phase != "playing":
            after.host = move.by  # The old host let the table go to rest, so whoever wakes it takes over.
        after.resting, after.touched = False, after.version
    settle(step, table)
    suit_newcomer(after)
    if (after.dealt, game_of(after).awaited(after)) != (table.dealt, game_of(table).awaited(table)):
        after.turns += 1
    follow_deadline(table, after)
    after.log = () if after.phase == "closed" else trimmed((*after.log, *step.events), after.players)
    return step


def _welcome_back(step: Transition, person: int) -> None:
    table = step.table
    seat = table.find(person)
    if seat is not None and table.players[seat].missed:
        if table.players[seat].away and not table.players[seat].left:
            step.tell("back", seat)
        table.change(seat, missed=0)
