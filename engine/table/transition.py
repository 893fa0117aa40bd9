"""One move's work in progress, and its outcome."""

from copy import copy
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple, Self

from engine.base.events import Event
from engine.table.state import Motion, Table, Vote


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

    def tell(self, kind: str, seat: int | None = None, number: int = 0, other: int | None = None) -> None:
        self.events.append(Event(kind, seat, number=number, other=other))

    def vote(self, by: int, motion: Motion, target: int = 0) -> None:
        """Cast a vote, or withdraw it if it stands. `dealing.settle` acts on a majority after the move."""
        table, vote = self.table, Vote(by, motion, target)
        table.seated_with_say(by)
        table.votes = (
            tuple(each for each in table.votes if each != vote) if vote in table.votes else (*table.votes, vote)
        )


def tally(table: Table, motion: Motion, target: int) -> tuple[int, int]:
    """The votes for a motion, and how many it needs."""
    voters = {player.id for player in table.voters()}
    return sum(Vote(voter, motion, target) in table.votes for voter in voters), len(voters) // 2 + 1
