"""What a game's course is made of: set deals, and the steps that lead through them."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from engine.base.events import Event
from engine.table.state import GameState

YOU = 0  # The learner's seat.

M = TypeVar("M")


class LearnerChoice(NamedTuple):
    """What the learner did, such as `card` with `9H`."""

    action: str
    value: str = ""


NEXT = LearnerChoice("next")


class LessonStep(NamedTuple, Generic[M]):
    name: str  # No other step of any game has it. The step's guidance is the message `learn-NAME`.
    wanted: LearnerChoice
    then: tuple[M, ...] = ()  # The moves that follow: the learner's own, if any, and then the others'.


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
    def scene(self, place: int) -> tuple[GameState, tuple[Event, ...]]:
        """The game and its log as they stand at that step, replayed from the deal."""

    @abstractmethod
    def why_not(self, place: int, choice: LearnerChoice) -> str | None:
        """The reason why the choice does not complete that step, or None if it does.

        The reason is `allowed` for a legal move that is not the one that the lesson asks for.
        """


class Course:
    """A game that has lessons lists its subclass of this among its parts."""

    EXAMPLES: ClassVar[tuple[Lesson[Any], ...]] = ()
    LESSONS: ClassVar[tuple[tuple[str, str], ...]] = ()  # Each lesson, and the step that it begins with.
    # The table that the last step offers.
    PRESET: ClassVar[str]
    COMPUTERS = 1
    SEATS_AS_NEW = False  # Whether the learner sits there with `Player.new` set.
