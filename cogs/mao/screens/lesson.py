"""Mao's part in the screens of its lesson."""

from collections.abc import Sequence

from cogs.mao.purposes import LESSON
from cogs.mao.screens import drawer, log, penalty
from cogs.mao.screens.editor.context import written
from cogs.table.screens.lesson import LessonScreens
from cogs.ui.components import Button, ButtonColour, Form, Screen, screen
from cogs.ui.hand_state import HandState
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.base.events import Event
from engine.lessons import places
from engine.lessons.script import LearnerChoice
from engine.mao.evening.view import EveningView
from engine.mao.lesson import EDITOR_STEP, OWN_RULE, PHRASE
from engine.mao.rules import Rule
from engine.table.view import TableView


class MaoLessonScreens(LessonScreens):
    def choice_of(self, action: str, args: Sequence[str]) -> LearnerChoice | None:
        match action, args:
            case "lay", (_, name, *_):
                return LearnerChoice("card", name)
            case ("accuse", (_, _, _, fault, *_)) | ("penalty-ask", (_, "delay" as fault)):
                return LearnerChoice("charge", fault)
            case "act", (number, *_):
                return LearnerChoice("act", number)
            case "phrase", (_, _, key, *_) if key == drawer.key_of(PHRASE):
                return LearnerChoice("say", PHRASE)
            case "take", _:
                return LearnerChoice("draw")
            case "say" | "type", _:
                return LearnerChoice("say")
        return LearnerChoice(action) if action in ("penalty", "appeal") else None

    def label_of(self, choice: LearnerChoice) -> str:
        return self.words(f"charge-{choice.value}") if choice.action == "charge" else super().label_of(choice)

    def values(self) -> dict[str, str]:
        return super().values() | {"phrase": PHRASE, "rule": written(self.style, OWN_RULE)}

    def explanation(self, reason: str) -> str:
        is_guarding = reason == "allowed" and self.place.wanted == ("charge", "rule")
        return super().explanation("own-button" if is_guarding else reason)

    def hand_state(self, table: TableView, last: LearnerChoice) -> HandState:
        assert isinstance(table.game, EveningView) and table.game.round
        return penalty.opened(table.game.round).shown if last.action == "penalty" else HandState()

    def event_line(self, table: TableView, event: Event) -> str | None:
        return log.event_line(table, self.style, event)

    def extra_button(self) -> Button | None:
        opens = Button(self.words("button-add-rule"), component_id(0, "editor-open", LESSON.name), ButtonColour.BLUE)
        return opens if self.place.name == EDITOR_STEP else None

    def form(self, choice: LearnerChoice) -> Form | None:
        return drawer.words_form("", self.words) if choice == ("say", "") else None


def rule_kept(rule: Rule, style: Style) -> Screen:
    """The step about adding a rule, once the learner has kept one of their own in the editor."""
    step = MaoLessonScreens(places()[EDITOR_STEP], style)
    told = style.words("learn-rule-kept", **step.values())
    return screen(f"> **{written(style, rule)}**", told, step.navigation(step.place), colour=step.colour)
