"""What a guided round is made of: a set deal, and the steps that lead through it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from engine.base.events import Event
from engine.mao.evening.state import Evening
from engine.maumau.match import Match

YOU = 0  # The learner's seat.

M = TypeVar("M")


class LearnerChoice(NamedTuple):
    """What the learner did, such as `card` with `9H`."""

    action: str
    value: str = ""


NEXT = LearnerChoice("next")


class LessonStep(NamedTuple, Generic[M]):
    name: str  # Buttons carry it, so it must not change.
    wanted: LearnerChoice
    then: tuple[M, ...] = ()  # The moves that follow: the learner's own, if any, and then the others'.


class LessonScene(NamedTuple):
    game: Match | Evening
    log: tuple[Event, ...]


@dataclass(frozen=True)
class Lesson(ABC, Generic[M]):
    hands: tuple[str, ...]
    top: str
    stock: str
    steps: tuple[LessonStep[M], ...]
    opening: tuple[M, ...] = ()
    first: int = YOU  # The seat that starts.

    @property
    def dealer(self) -> int:
        return (self.first - 1) % len(self.hands)

    def moves_before(self, place: int) -> list[M]:
        return [*self.opening, *(move for step in self.steps[:place] for move in step.then)]

    @abstractmethod
    def scene(self, place: int) -> LessonScene:
        """The game as it stands at that step, replayed from the deal."""

    @abstractmethod
    def why_not(self, place: int, choice: LearnerChoice) -> str | None:
        """The reason why the choice does not complete that step, or None if it does.

        The reason is `allowed` for a legal move that is not the one that the lesson asks for.
        """
