"""A step of the menus that build a rule."""

from collections.abc import Iterator

from cogs.ui.desk import Desk, written
from cogs.ui.look import Look
from cogs.ui.parts import Button, Colour, Menu, Option, Row, Screen, Style, lines, row, screen, small
from engine.cards import SUITS
from engine.mao.builder import SAY, Step

_ROW_WIDTH = 44  # In characters, on a phone.
_PADDING = 6
_MOST_IN_A_ROW = 4
_MOST_PENDING = 12
_LEADING = (SAY, "enough", "any")


def question(desk: Desk, step: Step) -> Screen:
    look = desk.look
    so_far = step.sketch.sentence(look.words.language)
    pending = " › ".join(label(look, choice).rstrip(" …") for choice in step.pending[-_MOST_PENDING:])
    buttons = [_button(desk, place, choice) for place, choice in enumerate(step.buttons)]
    return screen(
        lines((so_far and f"> {written(look, so_far)}", small(pending), f"**{look.words(f'ask-{step.question}')}**")),
        *_packed(buttons),
        menu(desk, step),
        way_back(desk),
        colour=Colour.MAO,
    )


def menu(desk: Desk, step: Step) -> Menu | None:
    choices = enumerate(step.menu, len(step.buttons))
    options = tuple(Option(label(desk.look, choice), str(place)) for place, choice in choices)
    placeholder = desk.look.words("editor-add-more" if step.rule else "editor-other")
    return Menu(placeholder, desk.id("pick"), options) if options else None


def way_back(desk: Desk) -> Row | None:
    return row(desk.button("back"), desk.button("start") if desk.draft.path else None)


def label(look: Look, choice: str) -> str:
    kind, _, which = choice.partition("-")
    if kind == "rank" and which.isdigit():
        return look.rank(int(which))
    if suit := next((suit for suit in SUITS if (kind, which) == ("suit", suit)), None):
        return look.suit(suit)
    return choice if choice.isdigit() else look.words(f"choice-{choice}")


def _button(desk: Desk, place: int, choice: str) -> Button:
    id = desk.id("ask-phrase") if choice == SAY else desk.id("pick", place)
    return Button(label(desk.look, choice), id, Style.BLUE if choice in _LEADING else Style.GREY)


def _packed(buttons: list[Button]) -> Iterator[Row]:
    """As many in a row as a phone has room for."""
    filling: list[Button] = []
    for button in buttons:
        width = sum(len(each.label) + _PADDING for each in (*filling, button))
        if filling and (len(filling) == _MOST_IN_A_ROW or width > _ROW_WIDTH):
            yield Row(tuple(filling))
            filling = []
        filling.append(button)
    if filling:
        yield Row(tuple(filling))
