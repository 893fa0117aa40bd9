"""A lesson's step: a few words of guidance over the real hand, whose buttons are led to the lesson."""

from cogs.ui import maumau, screens
from cogs.ui.kit.common import BLANK
from cogs.ui.kit.components import (
    Button,
    Colour,
    Divider,
    Form,
    Menu,
    Option,
    Part,
    Row,
    Screen,
    Style,
    Text,
    lines,
    row,
    screen,
    small,
)
from cogs.ui.kit.hand_state import Pose
from cogs.ui.kit.i18n import Words
from cogs.ui.kit.ids import address_of, component_id
from cogs.ui.kit.style import Look
from cogs.ui.mao import log as mao_log
from cogs.ui.mao import penalty as mao_menus
from engine.cards import card
from engine.lessons import LESSONS, Place, course_of
from engine.lessons.mao import OWN_RULE, PHRASE
from engine.lessons.script import NEXT, Choice
from engine.mao.language import read_back
from engine.table.view import EveningView, TableView


def step(place: Place, learner: str, look: Look, why_not: str | None = None) -> Screen:
    """`why_not` is the engine's reason against the learner's last choice."""
    words, table, course = look.words, place.table(learner), course_of(place.game)
    values = _values(place, look)
    title = words(
        "learn-title", lesson=words(f"lesson-{place.lesson}"), step=course.index(place) + 1, steps=len(course)
    )
    guidance = words(f"learn-{place.name}", **values)
    navigation = (row(_step_button(words("button-back"), place.moved(-1)), _onward(place, words)), _lessons(words))
    if place.wanted.action in ("next", "play"):
        head = lines((small(title), _outcome(place, table, look)))
        return screen(head, Divider(line=False), guidance, *navigation, colour=_colour(place))
    hand = screens.hand(table, look, _pose(place, table))
    return screen(
        lines((small(title), guidance)),
        Divider(),
        *(_led_here(part, place) for part in hand.parts),
        why_not and f"💡 **{_explanation(place, words, why_not, values)}**",
        Divider(),
        *navigation,
        colour=hand.colour,
    )


def say_form(place: Place, words: Words) -> Form:
    form = mao_menus.say_form(0, words)
    return form._replace(id=component_id(0, "learn-said", place.name), fields=form.fields[:1])


def lesson_button(label: str, lesson: str, style: Style = Style.GREY) -> Button:
    return Button(label, component_id(0, "learn-open", LESSONS[lesson]), style)


def _values(place: Place, look: Look) -> dict[str, str]:
    action, value = place.wanted
    rule = read_back(OWN_RULE, look.words.language) if place.name == "add-rule" else ""
    return {"card": look.card(card(value)) if action == "card" else "", "phrase": PHRASE, "rule": rule}


def _explanation(place: Place, words: Words, reason: str, values: dict[str, str]) -> str:
    if reason == "allowed":
        return words("learn-why-allowed", wanted=values["card"] or words(_label_of(place.wanted)))
    return words(f"learn-why-{reason}", **values) if words.has(f"learn-why-{reason}") else words(f"refused-{reason}")


def _label_of(choice: Choice) -> str:
    if choice.action in ("call", "wish"):
        return f"button-{choice.value}" if choice.action == "call" else f"suit-french-{choice.value}"
    return "button-penalty" if choice.action == "charge" else f"button-{choice.action}"


def _colour(place: Place) -> Colour:
    return Colour.MAO if place.game == "mao" else Colour.FELT


def _outcome(place: Place, table: TableView, look: Look) -> str:
    """What the learner's last choice led to, on a step that has no hand."""
    before = place.moved(-1)
    if before is None or before.example is not place.example:
        return ""
    event_line = mao_log.event_line if place.game == "mao" else maumau.event_line
    return lines(event_line(table, look, event) for event in table.log[len(before.table("").log) :])


def _pose(place: Place, table: TableView) -> Pose:
    before = place.moved(-1)
    if before and place.wanted.action == "wish":
        return Pose("wish", card=card(before.wanted.value))
    if before and before.wanted.action == "penalty" and isinstance(table.game, EveningView) and table.game.round:
        return Pose("penalty", act=table.game.round.stamp)
    return Pose()


def _led_here(part: Part, place: Place) -> Part | None:
    """Even what a real hand disables can be tapped, to learn why."""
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
    if isinstance(part, Menu) and place.wanted.action == "say":
        phrases = tuple(option for option in part.options if option.value != mao_menus.KEEP)
        return part._replace(id=component_id(0, "learn-heard", place.name), options=phrases)
    return None


def _choice_of(button: Button) -> Choice | None:
    """None for a button that has no part in a lesson."""
    match address_of(button.id):
        case (_, "card" | "lay", (_, name, *_)):
            return Choice("card", name)
        case (_, "wish", (*_, suit)):
            return Choice("wish", suit)
        case (_, "charge", (_, _, _, fault, *_)):
            return Choice("charge", fault)
        case (_, "mau" | "maumau" as word, _):
            return Choice("call", word)
        case (_, "take", _):
            return Choice("draw")
        case (_, "draw" | "pass" | "catch" | "say" | "penalty" | "appeal" as action, _):
            return Choice(action)
    return None


def _step_button(label: str, to: Place | None, style: Style = Style.GREY) -> Button | None:
    return Button(label, component_id(0, "learn-go", to.name), style) if to else None


def _onward(place: Place, words: Words) -> Button | None:
    if place.wanted.action == "play":
        return Button(words(f"button-play-{place.game}"), component_id(0, "learn-play", place.game), Style.GREEN)
    label = words("button-next" if place.moved(-1) else "button-deal")
    return _step_button(label, place.moved(1), Style.GREEN) if place.wanted == NEXT else None


def _lessons(words: Words) -> Menu:
    options = tuple(Option(words(f"lesson-{lesson}"), first) for lesson, first in LESSONS.items())
    return Menu(words("menu-lessons"), component_id(0, "learn-pick"), options)
