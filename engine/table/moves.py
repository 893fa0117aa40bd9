"""What a move at the table is, and what comes of it. The moves themselves live with their rules."""

from abc import ABC, abstractmethod
from copy import copy
from dataclasses import dataclass, field
from enum import IntEnum
from typing import ClassVar, NamedTuple, Self

from engine.base.events import Event, Frozen, Refused
from engine.table.state import Motion, Table, Vote

PING_SECONDS = 15


class Counts(IntEnum):
    """What a round does to a seat's tally and rating. The numbers are stored."""

    NOT = 0
    FULLY = 1
    AS_OWN_LOSS = 2  # The seat loses against the others, who are rated as if it had not been there.


class Standing(NamedTuple):
    seat: int
    place: int  # From 1. Equals share a place.
    points: int
    counts: Counts


@dataclass(repr=False)
class Transition:
    table: Table
    seed: int  # It shuffles the cards if the move leads to a deal.
    events: list[Event] = field(default_factory=list)
    written: str = ""  # The move as a recorded round writes it.
    on_turn: bool = False  # The move was a play, a draw or a pass.
    is_timeout: bool = False  # The move was a clock that would run out again if the move were lost.
    result: tuple[Standing, ...] = ()  # Empty unless the move ended a round.
    ended_match: bool = False
    author: int | None = None  # Who wrote the table's new rules, unless they are a preset's.
    forgot: tuple[int, int] | None = None  # The id of a person who was forgotten, and the one that replaced it.

    @classmethod
    def begin(cls, table: Table, seed: int) -> Self:
        twin = object.__new__(Table)  # `copy` takes several times as long.
        twin.__dict__ = vars(table) | {"game": copy(table.game)}
        twin.version += 1
        return cls(twin, seed)

    def tell(self, kind: str, seat: int | None = None, number: int = 0) -> None:
        self.events.append(Event(kind, seat, number=number))

    def vote(self, by: int, motion: Motion, target: int = 0) -> None:
        """Cast a vote, or withdraw it if it stands. `dealing.settle` acts on a majority after the move."""
        table, vote = self.table, Vote(by, motion, target)
        table.seated_with_say(by)
        table.votes = (
            tuple(each for each in table.votes if each != vote) if vote in table.votes else (*table.votes, vote)
        )


class Move(Frozen, ABC):
    needs_open_seats: ClassVar[bool] = False
    works_put_away: ClassVar[bool] = False

    @abstractmethod
    def carry_out(self, step: Transition) -> None:
        """Change `step.table`, or raise Refused."""


class PersonsMove(Move):
    """A move by a person. It also takes their seat back from the stand-in."""

    wakes: ClassVar[bool] = True  # Whether it wakes a resting table, if the person has a say there.
    by: int


class Traces(Frozen):
    """A person who is to be forgotten, and those of their words that a table's state does not mark as theirs."""

    person: int
    texts: frozenset[str] = frozenset()  # The base rules and the preset's name that they wrote.
    said: frozenset[str] = frozenset()  # What they typed in the table's rounds.
    keyed_hash: str = ""  # Of their id, for this table.


class Job(Frozen):
    """Work that a cog does when a wait ends, because it is slow or needs I/O."""

    def acts_for_a_person(self, table: Table) -> bool:
        """If so, the person first gets back any time in which they could not move."""
        return False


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


def tally(table: Table, motion: Motion, target: int) -> tuple[int, int]:
    """The votes for a motion, and how many it needs."""
    voters = {player.id for player in table.voters()}
    return sum(Vote(voter, motion, target) in table.votes for voter in voters), len(voters) // 2 + 1
