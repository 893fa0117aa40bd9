"""The state of a tournament. All that is left to do or to post follows from it, and from its heats' tables."""

from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from engine.base.events import Language
from engine.settings.model import GameSettings
from engine.table.state import Suits

FEWEST, MOST = 4, 64
FORGOTTEN = 0  # It stands for the id of a forgotten person.

End = Literal["won", "no-winner", "too-few", "lapsed", "called-off", "no-threads"]


@dataclass(frozen=True, slots=True)
class Entrant:
    id: int
    name: str
    gone: Literal["", "left", "removed"] = ""  # Only after the draw. Before it, they are simply taken off the list.


@dataclass(frozen=True, slots=True)
class Heat:
    """People are named by their place in the list of entrants, so that forgetting one changes only that list."""

    seats: tuple[int, ...]
    table: int = 0  # Its id is that of the heat's first thread.
    thread: int = 0  # It is 0 while a thread is still to be made.
    lost: int = 0  # How many of its threads were deleted or locked.
    call: str = ""  # What its players were last pinged for.
    deadline: int = 0  # For answering that call.
    through: tuple[int, ...] | None = None  # Who goes on, once that is decided.
    by_cards: bool = False  # The cards left in hand have settled a tie.
    done: bool = False  # Its table has closed, and its result is posted.


@dataclass(frozen=True, kw_only=True, repr=False)
class Tournament:
    """Times are in Unix seconds."""

    id: int
    venue: int
    channel: int
    rules: GameSettings
    language: Language
    suits: Suits = "french"
    organiser: Entrant
    opened_at: int
    starts_at: int = 0  # If it is 0, somebody starts it with a tap.
    entrants: tuple[Entrant, ...] = ()
    banned: tuple[str, ...] = ()  # Keyed hashes of the removed people's ids.
    stages: tuple[tuple[Heat, ...], ...] = ()
    stuck_at: int = 0  # Since when Discord has refused to make a thread.
    end: End | None = None
    announced: bool = False  # The end has been posted.
    board: int = 0  # The id of its message in the channel.
    boards: int = 0  # How many of those were deleted.

    @property
    def is_signing_up(self) -> bool:
        return not (self.stages or self.end)

    @property
    def heats(self) -> tuple[Heat, ...]:
        """Those of the latest stage."""
        return self.stages[-1] if self.stages else ()

    @property
    def sizes(self) -> list[int]:
        """Of the latest stage's heats, as they were drawn."""
        return [len(heat.seats) for heat in self.heats]

    @property
    def winner(self) -> Entrant | None:
        return self.entrants[self.still_in()[0]] if self.end == "won" and self.still_in() else None

    def number_of(self, person: int) -> int | None:
        return next((number for number, entrant in enumerate(self.entrants) if entrant.id == person), None)

    def still_in(self) -> list[int]:
        """The numbers of those who have neither gone nor been beaten."""
        drawn = (number for heat in self.heats for number in (heat.seats if heat.through is None else heat.through))
        return [each for each in (drawn if self.stages else range(len(self.entrants))) if not self.entrants[each].gone]

    def players_of(self, heat: Heat) -> list[Entrant]:
        """Without those who have gone."""
        return [self.entrants[number] for number in heat.seats if not self.entrants[number].gone]

    def with_heat(self, place: int, **changes: Any) -> Self:
        heats = tuple(replace(heat, **changes) if at == place else heat for at, heat in enumerate(self.heats))
        return replace(self, stages=(*self.stages[:-1], heats))
