"""What a guided round is made of: a set deal, and the steps that lead through it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from engine.mao.evening import Evening
from engine.maumau.match import Match
from engine.protocol import Event

YOU = 0  # The learner's seat.

M = TypeVar("M")


class Choice(NamedTuple):
    """What the learner did, such as `card` with `9H`."""

    action: str
    value: str = ""


NEXT = Choice("next")


class Step(NamedTuple, Generic[M]):
    name: str  # Buttons carry it, so it must not change.
    wanted: Choice
    then: tuple[M, ...] = ()  # The learner's move, if the choice is one, and what the others do after it.


class Scene(NamedTuple):
    game: Match | Evening
    log: tuple[Event, ...]


@dataclass(frozen=True)
class Example(ABC, Generic[M]):
    hands: tuple[str, ...]
    top: str
    stock: str
    steps: tuple[Step[M], ...]
    opening: tuple[M, ...] = ()
    first: int = YOU  # The seat that starts.

    @property
    def dealer(self) -> int:
        return (self.first - 1) % len(self.hands)

    def moves_before(self, place: int) -> list[M]:
        return [*self.opening, *(move for step in self.steps[:place] for move in step.then)]

    @abstractmethod
    def scene(self, place: int) -> Scene:
        """The game as the learner finds it at that step, played afresh from the deal."""

    @abstractmethod
    def why_not(self, place: int, choice: Choice) -> str | None:
        """None if the choice completes that step. `allowed` if the game has nothing against it, but the lesson has."""
