"""One move's work in progress, and its outcome."""

from copy import copy
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from engine.protocol import Event
from engine.table.state import Motion, Table, Vote


class Standing(NamedTuple):
    seat: int
    place: int  # From 1. Equals share a place.
    points: int


@dataclass(repr=False)
class Step:
    table: Table
    seed: int  # For a deal, should the move lead to one.
    events: list[Event] = field(default_factory=list)
    written: str = ""  # The move as a recorded round writes it.
    on_turn: bool = False  # The move was a play, a draw or a pass.
    result: tuple[Standing, ...] = ()  # Of the round that the move ended.

    @classmethod
    def begin(cls, table: Table, seed: int) -> Self:
        twin = copy(table)
        twin.game = copy(table.game)
        twin.version += 1
        return cls(twin, seed)

    def tell(self, kind: str, seat: int | None = None, number: int = 0, other: int | None = None) -> None:
        self.events.append(Event(kind, seat, number=number, other=other))

    def carries(self, by: int, motion: Motion, target: int = 0) -> bool:
        """Count a vote. True if more than half of the people at the table are now for it."""
        table = self.table
        table.seated(by)
        if (vote := Vote(by, motion, target)) not in table.votes:
            table.votes += (vote,)
        have, needed = tally(table, motion, target)
        if have >= needed:
            table.votes = tuple(vote for vote in table.votes if vote[1:] != (motion, target))
        return have >= needed


def tally(table: Table, motion: Motion, target: int) -> tuple[int, int]:
    """The votes for a motion, and how many it needs."""
    voters = {player.id for player in table.present()}
    return sum(Vote(voter, motion, target) in table.votes for voter in voters), len(voters) // 2 + 1
