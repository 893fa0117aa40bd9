"""Guided rounds for beginners.

Each game has a course, made of scripted deals with a few steps each. A step's name is the only state: the position at
that step is rebuilt by replaying the script through the real engine.
"""

from dataclasses import dataclass
from typing import Any

from engine.lessons.script import YOU, LearnerChoice, Lesson
from engine.mao import lesson as mao
from engine.maumau import lesson as maumau
from engine.settings.presets import Game
from engine.table.state import Player, Table
from engine.table.view import TableView, view

# Each lesson, and the step that it begins with.
LESSONS = {"goal": "goal", "matching": "suit", "specials": "seven", "calls": "mau", "mao": "mao"}

_LEARNER = 1  # The learner's player id.
_EXAMPLES: dict[Game, tuple[Lesson[Any], ...]] = {
    "maumau": (maumau.MATCHING, maumau.SPECIALS, maumau.CALLS),
    "mao": (mao.SPEAKING, mao.RULING),
}


@dataclass(frozen=True)
class Place:
    """One step of the course for a game."""

    game: Game
    example: Lesson[Any]
    index: int

    @property
    def name(self) -> str:
        return self.example.steps[self.index].name

    @property
    def wanted(self) -> LearnerChoice:
        return self.example.steps[self.index].wanted

    @property
    def lesson(self) -> str:
        names = list(PLACES)
        return [lesson for lesson, first in LESSONS.items() if names.index(first) <= names.index(self.name)][-1]

    def moved(self, steps: int) -> "Place | None":
        """The place that is `steps` further on, or back if negative. None beyond either end of the course."""
        course = course_of(self.game)
        at = course.index(self) + steps
        return course[at] if 0 <= at < len(course) else None

    def why_not(self, choice: LearnerChoice) -> str | None:
        return self.example.why_not(self.index, choice)

    def table(self, learner: str) -> TableView:
        """The learner's view of the table at this step. `learner` is the name to show for them."""
        game, log = self.example.scene(self.index)
        computers = (Player(id=-seat, level="easy") for seat in range(YOU + 1, len(self.example.hands)))
        players = (Player(id=_LEARNER, name=learner), *computers)
        table = Table(id=0, guild=0, channel=0, game=game, language="en", players=players, host=_LEARNER)
        table.phase, table.log = "playing", log
        return view(table, _LEARNER)


def course_of(game: Game) -> list[Place]:
    return [Place(game, example, index) for example in _EXAMPLES[game] for index in range(len(example.steps))]


PLACES = {place.name: place for game in _EXAMPLES for place in course_of(game)}
