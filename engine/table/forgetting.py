"""Taking a person out of a table's state, for good."""

from dataclasses import dataclass, replace
from itertools import count

from engine.table.games import game_of
from engine.table.moves import Move, Traces
from engine.table.naming import people_of
from engine.table.seating import Leave
from engine.table.transition import Transition


@dataclass(frozen=True, repr=False)
class Forget(Move):
    """They leave, and a nameless stranger takes their place in whatever must go on. A closed table accepts it too."""

    traces: Traces

    def carry_out(self, step: Transition) -> None:
        table, person = step.table, self.traces.person
        used = {id for id, _ in people_of(table)} | {player.id for player in table.gone}
        stranger = next(id for id in count(1) if id not in used)
        game_of(table).forget(step, self.traces, stranger)
        table.players, table.gone = (
            tuple(replace(each, id=stranger, name="") if each.id == person else each for each in players)
            for players in (table.players, table.gone)
        )
        table.votes = tuple(vote for vote in table.votes if person not in (vote.by, vote.target))
        table.banned = tuple(id for id in table.banned if id != person)
        table.host = stranger if table.host == person else table.host
        table.preset = "" if table.preset in self.traces.texts else table.preset
        table.forgotten += 1
        if table.phase != "closed" and table.seat_of(stranger) is not None:
            Leave(stranger).carry_out(step)
