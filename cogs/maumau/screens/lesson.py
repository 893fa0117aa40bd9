"""Mau-Mau's part in the screens of its lessons."""

from collections.abc import Sequence

from cogs.maumau.screens import round
from cogs.maumau.screens.choices import Picking
from cogs.table.screens.lesson import LessonScreens
from cogs.ui.hand_state import HandState
from engine.base.cards import card
from engine.base.events import Event
from engine.lessons.script import LearnerChoice
from engine.table.view import TableView


class MauMauLessonScreens(LessonScreens):
    def choice_of(self, action: str, args: Sequence[str]) -> LearnerChoice | None:
        match action, args:
            case ("card", (_, value, *_)) | ("wish", (*_, value)):
                return LearnerChoice(action, value)
            case "unpick", (_, value, *_):
                return LearnerChoice("card", value)
            case "mau" | "maumau", _:
                return LearnerChoice("call", action)
        return LearnerChoice(action) if action in ("draw", "pass", "catch") else None

    def label_of(self, choice: LearnerChoice) -> str:
        action, value = choice
        return self.words(f"suit-french-{value}" if action == "wish" else f"button-{value or action}")

    def hand_state(self, table: TableView, last: LearnerChoice) -> HandState:
        is_wishing = self.place.wanted.action == "wish"
        return HandState(detail=Picking(table.counter, card=card(last.value))) if is_wishing else HandState()

    def event_line(self, table: TableView, event: Event) -> str | None:
        return round.event_line(table, self.style, event)
