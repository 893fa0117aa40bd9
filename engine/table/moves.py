"""What a move at the table is. The moves themselves live with their rules: here, and in each game."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from engine.base.events import Refused
from engine.table.state import Table
from engine.table.transition import Transition

PING_SECONDS = 15


@dataclass(frozen=True, repr=False)
class Move(ABC):
    @abstractmethod
    def carry_out(self, step: Transition) -> None:
        """Change `step.table`, or raise Refused."""


@dataclass(frozen=True, repr=False)
class PersonsMove(Move):
    """A move by a person. It also takes their seat back from the stand-in."""

    wakes: ClassVar[bool] = True  # Whether it wakes a resting table, if the person has a say there.
    by: int


@dataclass(frozen=True, repr=False)
class Traces:
    """A person who is to be forgotten, and those of their words that a table's state does not mark as theirs."""

    person: int
    texts: frozenset[str] = frozenset()  # The base rules and the preset's name that they wrote.
    said: frozenset[str] = frozenset()  # What they typed in the table's rounds.
    keyed_hash: str = ""  # Of their id, for this table.


@dataclass(frozen=True, repr=False)
class Job:
    """Work that a cog does when a wait ends, because it is slow or needs I/O."""

    def acts_for_a_person(self, table: Table) -> bool:
        """If so, the person first gets back any time in which they could not move."""
        return False


@dataclass(frozen=True, repr=False)
class Ping(Job):
    seat: int
    reminder: bool = False  # It is the second ping of a slow turn.


Due = Move | Job  # What is to be done when a wait ends.


def dealt_seat(table: Table, player_id: int, counter: str | None = None) -> int:
    """The person's seat in the round being played. With a `counter`, they must not have moved since it was read."""
    seat = table.seated(player_id)
    if table.phase != "playing":
        raise Refused("no-round")
    if seat >= table.in_round:
        raise Refused("knocked-out" if table.players[seat].knocked_out else "not-dealt-in")
    if table.paused:
        raise Refused("paused")
    if counter is not None and counter != table.counter(seat):
        raise Refused("stale")
    return seat


def count_move(step: Transition, seat: int, *, stand_in: bool = False) -> None:
    """Note a play, draw or pass, which outdates the buttons of the seat's hand."""
    player = step.table.players[seat]
    step.table.change(seat, moves=player.moves + 1, missed=player.missed + stand_in)
