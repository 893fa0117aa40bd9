"""Guided rounds for beginners.

A game may have a course, made of scripted deals with a few steps each. A step's name is the only state: the position at
that step is rebuilt by replaying the script through the real engine.
"""

from dataclasses import dataclass
from typing import Any

from engine.games import GAMES, part_of
from engine.lessons.script import YOU, Course, LearnerChoice, Lesson
from engine.table.state import Player, Table
from engine.table.view import TableView, view

_LEARNER = 1  # The learner's player id.


@dataclass(frozen=True)
class Place:
    """One step of the course for a game."""

    game: str
    example: Lesson[Any]
    index: int

    @property
    def name(self) -> str:
        return self.example.steps[self.index].name

    @property
    def wanted(self) -> LearnerChoice:
        return self.example.steps[self.index].wanted

    @property
    def number(self) -> int:
        return course_of(self.game).index(self) + 1

    @property
    def lesson(self) -> str:
        so_far = [place.name for place in course_of(self.game)[: self.number]]
        return [lesson for lesson, first in part_of(self.game, Course).LESSONS if first in so_far][-1]

    def moved(self, steps: int) -> "Place | None":
        """The place that is `steps` further on, or back if negative. None beyond either end of the course."""
        course, at = course_of(self.game), self.number - 1 + steps
        return course[at] if 0 <= at < len(course) else None

    def why_not(self, choice: LearnerChoice) -> str | None:
        return self.example.why_not(self.index, choice)

    def table(self, learner: str) -> TableView:
        """The learner's view of the table at this step. `learner` is the name to show for them."""
        game, log = self.example.scene(self.index)
        computers = (Player(id=-seat, level="easy") for seat in range(YOU + 1, len(self.example.hands)))
        players = (Player(id=_LEARNER, name=learner), *computers)
        table = Table(id=0, venue=0, channel=0, game=game, language="en", players=players, host=_LEARNER)
        table.phase, table.log = "playing", log
        return view(table, _LEARNER)


def course_of(game: str) -> list[Place]:
    """It is empty for a game that has no lessons."""
    examples = part_of(game, Course).EXAMPLES if game in GAMES else ()
    return [Place(game, each, index) for each in examples for index in range(len(each.steps))]


def places() -> dict[str, Place]:
    return {place.name: place for game in GAMES for place in course_of(game)}
