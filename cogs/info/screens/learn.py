"""The screen of a lesson's step.

It shows a few words of guidance above a real hand, drawn by the game's own code. The ids of the hand's components are
rewritten, so that their taps go to the lesson and not to a table.
"""

from cogs.mao.screens import log, penalty, speech
from cogs.mao.screens.editor.context import written
from cogs.maumau.screens import round
from cogs.maumau.screens.choices import Picking
from cogs.table.screens import current
from cogs.ui.common import BLANK
from cogs.ui.components import (
    Button,
    ButtonColour,
    Colour,
    Divider,
    Form,
    Menu,
    Option,
    Part,
    Row,
    Screen,
    Text,
    lines,
    row,
    screen,
    small,
)
from cogs.ui.hand_state import HandState
from cogs.ui.i18n import Words
from cogs.ui.ids import address_of, component_id
from cogs.ui.style import Style
from engine.base.cards import card
from engine.lessons import LESSONS, PLACES, Place, course_of
from engine.lessons.script import NEXT, LearnerChoice
from engine.mao.evening.view import EveningView
from engine.mao.lesson import OWN_RULE, PHRASE
from engine.mao.rules import Rule, read_back
from engine.table.view import TableView

_EDITOR_STEP = "add-rule"


def step(place: Place, learner: str, style: Style, why_not: str | None = None) -> Screen:
    """Draw a step. `why_not` is the code of the reason for which the learner's last choice was rejected, if it was."""
    words, table, course = style.words, place.table(learner), course_of(place.game)
    values = _values(place, style)
    title = words(
        "learn-title", lesson=words(f"lesson-{place.lesson}"), step=course.index(place) + 1, steps=len(course)
    )
    guidance = words(f"learn-{place.name}", **values)
    navigation = (row(_step_button(words("button-back"), place.moved(-1)), _onward(place, words)), _lessons(words))
    if place.wanted.action in ("next", "play"):
        head = lines((small(title), _outcome(place, table, style)))
        return screen(head, Divider(line=False), guidance, _editor(place, words), *navigation, colour=_colour(place))
    hand = current.hand(table, style, _hand_state(place, table))
    return screen(
        lines((small(title), guidance)),
        Divider(),
        *(_redirected(part, place) for part in hand.parts),
        why_not and f"💡 **{_explanation(place, words, why_not, values)}**",
        Divider(),
        *navigation,
        colour=hand.colour,
    )


def rule_kept(rule: Rule, style: Style) -> Screen:
    """The step about adding a rule, once the learner has kept one of their own in the editor."""
    words, place = style.words, PLACES[_EDITOR_STEP]
    return screen(
        f"> **{written(style, rule)}**",
        words("learn-rule-kept", **_values(place, style)),
        row(_step_button(words("button-back"), place), _onward(place, words)),
        colour=_colour(place),
    )


def say_form(place: Place, words: Words) -> Form:
    form = speech.say_form(0, words)
    return form._replace(id=component_id(0, "learn-said", place.name), fields=form.fields[:1])


def lesson_button(label: str, lesson: str, colour: ButtonColour = ButtonColour.GREY) -> Button:
    return Button(label, component_id(0, "learn-open", LESSONS[lesson]), colour)


def _values(place: Place, style: Style) -> dict[str, str]:
    action, value = place.wanted
    rule = read_back(OWN_RULE, style.words.language) if place.name == _EDITOR_STEP else ""
    return {"card": style.card(card(value)) if action == "card" else "", "phrase": PHRASE, "rule": rule}


def _explanation(place: Place, words: Words, reason: str, values: dict[str, str]) -> str:
    if reason == "allowed" and place.wanted == ("charge", "rule"):
        return words("learn-why-own-button")
    if reason == "allowed":
        return words("learn-why-allowed", wanted=values["card"] or words(_label_of(place.wanted)))
    return words(f"learn-why-{reason}", **values) if words.has(f"learn-why-{reason}") else words(f"refused-{reason}")


def _label_of(choice: LearnerChoice) -> str:
    if choice.action in ("call", "wish"):
        return f"button-{choice.value}" if choice.action == "call" else f"suit-french-{choice.value}"
    return f"charge-{choice.value}" if choice.action == "charge" else f"button-{choice.action}"


def _colour(place: Place) -> Colour:
    return Colour.MAO if place.game == "mao" else Colour.FELT


def _outcome(place: Place, table: TableView, style: Style) -> str:
    """The log lines that followed the learner's last choice, for a step that shows no hand."""
    before = place.moved(-1)
    if before is None or before.example is not place.example:
        return ""
    event_line = log.event_line if place.game == "mao" else round.event_line
    return lines(event_line(table, style, event) for event in table.log[len(before.table("").log) :])


def _hand_state(place: Place, table: TableView) -> HandState:
    before = place.moved(-1)
    if before and place.wanted.action == "wish":
        return HandState(detail=Picking(table.counter, card=card(before.wanted.value)))
    if before and before.wanted.action == "penalty" and isinstance(table.game, EveningView) and table.game.round:
        return penalty.opened(table.game.round).shown
    return HandState()


def _redirected(part: Part, place: Place) -> Part | None:
    """Send a part's taps to the lesson. Disabled buttons are enabled, so that a tap can bring an explanation."""
    if isinstance(part, Text):
        content = lines(line for line in part.content.splitlines() if BLANK not in line)
        return part._replace(content=content) if content else None
    if isinstance(part, Row):
        choices = ((button, _choice_of(button)) for button in part.buttons)
        return row(
            *(
                button._replace(id=component_id(0, "learn", place.name, *choice), disabled=False)
                for button, choice in choices
                if choice
            )
        )
    return None


def _choice_of(button: Button) -> LearnerChoice | None:
    """The lesson's choice that a hand's button stands for. None for a button that lessons leave out."""
    match address_of(button.id):
        case (_, "card" | "lay", (_, name, *_)):
            return LearnerChoice("card", name)
        case (_, "wish", (*_, suit)):
            return LearnerChoice("wish", suit)
        case (_, "accuse", (_, _, _, fault, *_)):
            return LearnerChoice("charge", fault)
        case (_, "penalty-ask", (_, "delay")):
            return LearnerChoice("charge", "delay")
        case (_, "act", (number, *_)):
            return LearnerChoice("act", number)
        case (_, "mau" | "maumau" as word, _):
            return LearnerChoice("call", word)
        case (_, "phrase", (_, key, *_)) if key == speech.key_of(PHRASE):
            return LearnerChoice("say", PHRASE)
        case (_, "take", _):
            return LearnerChoice("draw")
        case (_, "draw" | "pass" | "catch" | "say" | "penalty" | "appeal" as action, _):
            return LearnerChoice(action)
    return None


def _step_button(label: str, to: Place | None, colour: ButtonColour = ButtonColour.GREY) -> Button | None:
    return Button(label, component_id(0, "learn-go", to.name), colour) if to else None


def _onward(place: Place, words: Words) -> Button | None:
    if place.wanted.action == "play":
        return Button(words(f"button-play-{place.game}"), component_id(0, "learn-play", place.game), ButtonColour.GREEN)
    label = words("button-next" if place.moved(-1) else "button-deal")
    return _step_button(label, place.moved(1), ButtonColour.GREEN) if place.wanted == NEXT else None


def _editor(place: Place, words: Words) -> Row | None:
    opens = Button(words("button-add-rule"), component_id(0, "editor-open", "lesson"), ButtonColour.BLUE)
    return row(opens) if place.name == _EDITOR_STEP else None


def _lessons(words: Words) -> Menu:
    options = tuple(Option(words(f"lesson-{lesson}"), first) for lesson, first in LESSONS.items())
    return Menu(words("menu-lessons"), component_id(0, "learn-pick"), options)
