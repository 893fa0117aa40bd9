"""Taking a person out of a table's state, for good."""

from itertools import count

from engine.table.game import game_of, is_under_way, people_of
from engine.table.moves import Move, Traces, Transition
from engine.table.seating import Leave, replace_player
from engine.table.state import Stranger, Table


class Forget(Move):
    """They leave, and a nameless stranger takes their place in whatever must go on. A closed table accepts it too."""

    works_put_away = True
    traces: Traces

    def carry_out(self, step: Transition) -> None:
        table, person = step.table, self.traces.person
        used = {id for id, _ in people_of(table)} | set(table.banned)
        stranger = next(id for id in count(1) if id not in used)
        game_of(table).forget(step, self.traces, stranger)
        replace_player(table, person, id=stranger, name="")
        table.strangers += (Stranger(self.traces.keyed_hash, stranger),) if self.traces.keyed_hash else ()
        step.forgot = (person, stranger)
        table.votes = tuple(vote for vote in table.votes if person not in (vote.by, vote.target))
        table.banned = tuple(stranger if id == person else id for id in table.banned)
        table.invited = tuple(id for id in table.invited if id != person)
        table.host = stranger if table.host == person else table.host
        table.preset = "" if table.preset in self.traces.texts else table.preset
        table.forgotten += 1
        if table.phase != "closed" and table.seat_of(stranger) is not None:
            Leave(stranger).carry_out(step)


def drop_needless_hashes(table: Table) -> None:
    """A forgotten person is recognised only while they are banned, or have a score in a match that goes on."""
    if table.strangers:
        in_match = (*table.players, *table.gone) if game_of(table).HAS_MATCHES and is_under_way(table) else ()
        needed = {*table.banned, *(player.id for player in in_match)}
        table.strangers = tuple(each for each in table.strangers if each.id in needed)
