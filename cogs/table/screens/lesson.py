"""The screen of a lesson's step.

It shows a few words of guidance above a real hand, drawn by the game's own code. Nothing stands below the hand, so its
buttons are where they are in a game. Their ids are rewritten, so that their taps go to the lesson and not to a table.
"""

from collections.abc import Sequence

from cogs.table.screens import current
from cogs.table.screens.game import GameScreens
from cogs.ui import components as ui
from cogs.ui.components import Button, Screen, lines, row, screen, small
from cogs.ui.hand_state import HandState
from cogs.ui.ids import address_of, component_id
from cogs.ui.style import Style
from engine.base.cards import card
from engine.base.events import Event
from engine.games import GAMES, part_of
from engine.lessons import Place, course_of
from engine.lessons.script import NEXT, Course, LearnerChoice
from engine.table.view import TableView


class LessonScreens:
    """A game that has lessons lists its subclass of this among its parts."""

    def __init__(self, place: Place, style: Style) -> None:
        self.place, self.style, self.words = place, style, style.words
        self.colour = part_of(place.game, GameScreens).colour

    # What a game may change.

    def choice_of(self, action: str, args: Sequence[str]) -> LearnerChoice | None:
        """The choice that a hand's button stands for. None for a button that lessons leave out."""
        return None

    def label_of(self, choice: LearnerChoice) -> str:
        """The label of the button for a choice that is no card."""
        return self.words(f"button-{choice.action}")

    def values(self) -> dict[str, str]:
        """For the blanks in the step's messages."""
        action, value = self.place.wanted
        return {"card": self.style.card(card(value)) if action == "card" else ""}

    def explanation(self, reason: str) -> str:
        words, values, key = self.words, self.values(), f"learn-why-{reason}"
        if reason == "allowed":
            return words(key, wanted=values["card"] or self.label_of(self.place.wanted))
        return words(key, **values) if words.has(key) else words(f"refused-{reason}")

    def hand_state(self, table: TableView, last: LearnerChoice) -> HandState:
        """What the learner's last choice has left open on their hand."""
        return HandState()

    def event_line(self, table: TableView, event: Event) -> str | None:
        return None

    def extra_button(self) -> Button | None:
        """For a step that shows no hand."""
        return None

    def form(self, choice: LearnerChoice) -> ui.Form | None:
        """A form with one text box, for a choice whose value is still to be typed."""
        return None

    # What all lessons share.

    def step(self, learner: str, why_not: str | None = None) -> Screen:
        """`why_not` is the code of the reason for which the learner's last choice was rejected, if it was."""
        place, words, table, before = self.place, self.words, self.place.table(learner), self.place.moved(-1)
        lesson, steps = words(f"lesson-{place.lesson}"), len(course_of(place.game))
        title = small(words("learn-title", lesson=lesson, step=place.number, steps=steps))
        guidance = words(f"learn-{place.name}", **self.values())
        if place.wanted.action in ("next", "play"):
            # Without a hand, the log's lines tell what followed the learner's last choice.
            events = table.log[len(before.table("").log) :] if before and before.example is place.example else ()
            head, extra = lines((title, *(self.event_line(table, each) for each in events))), row(self.extra_button())
            navigation = self.navigation(before), self._lessons()
            return screen(head, ui.Divider(line=False), guidance, extra, *navigation, colour=self.colour)
        hand = current.hand(table, self.style, self.hand_state(table, before.wanted if before else NEXT))
        return screen(
            ui.Text(title, self._back(before)),
            lines((guidance, why_not and f"💡 **{self.explanation(why_not)}**")),
            ui.Divider(),
            *map(self._redirected, hand.parts),
            colour=hand.colour,
        )

    def navigation(self, back_to: Place | None) -> ui.Row | None:
        place, words, back, onward = self.place, self.words, self._back(back_to), None
        if place.wanted.action == "play":
            onward = words(f"button-play-{place.game}"), component_id(0, "learn-play", place.game)
        elif place.wanted == NEXT and (following := place.moved(1)):
            onward = words("button-next" if back else "button-deal"), component_id(0, "learn-go", following.name)
        return row(back, Button(*onward, ui.ButtonColour.GREEN) if onward else None)

    def _back(self, to: Place | None) -> Button | None:
        return Button(self.words("button-back"), component_id(0, "learn-go", to.name)) if to else None

    def _lessons(self) -> ui.Menu:
        lessons = (each for game in GAMES for each in part_of(game, Course).LESSONS)
        options = tuple(ui.Option(self.words(f"lesson-{name}"), first) for name, first in lessons)
        return ui.Menu(self.words("menu-lessons"), component_id(0, "learn-pick"), options)

    def _redirected(self, part: ui.Part) -> ui.Part | None:
        """Send a part's taps to the lesson. Disabled buttons are enabled, so that a tap can bring an explanation."""
        if isinstance(part, ui.Text):
            return part._replace(beside=self._for_the_lesson(part.beside)) if isinstance(part.beside, Button) else part
        return row(*map(self._for_the_lesson, part.buttons)) if isinstance(part, ui.Row) else None

    def _for_the_lesson(self, button: Button) -> Button | None:
        address = address_of(button.id)
        choice = address and self.choice_of(address.action, address.args)
        return choice and button._replace(id=component_id(0, "learn", self.place.name, *choice), disabled=False)


def lesson_screens(place: Place, style: Style) -> LessonScreens:
    return part_of(place.game, LessonScreens)(place, style)
