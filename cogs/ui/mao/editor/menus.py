"""A step of the menus that build a rule."""

from collections.abc import Iterator
from itertools import groupby

from cogs.ui.kit.components import Button, Colour, Menu, Option, Row, Screen, Style, lines, row, rows, screen, small
from cogs.ui.kit.style import Look
from cogs.ui.mao.editor.context import Desk, written
from engine.mao.builder import JOINTS, RANK_CHOICES, SAY, SUIT_CHOICES, Step

_ROW_WIDTH = 35  # In characters, on a phone.
_PADDING = 4
_MOST_IN_A_ROW = 4
_MOST_PENDING = 12
_LEADING = (SAY, "enough", "any")


def question(desk: Desk, step: Step) -> Screen:
    look = desk.look
    so_far = step.sketch.sentence(look.words.language)
    pending = " › ".join(label(look, choice).rstrip(" …") for choice in step.pending[-_MOST_PENDING:])
    return screen(
        so_far and f"> {written(look, so_far)}",
        lines((small(pending), f"**{look.words(f'ask-{step.question}')}**")),
        *_rows(desk, step),
        menu(desk, step),
        way_back(desk),
        colour=Colour.MAO,
    )


def menu(desk: Desk, step: Step) -> Menu | None:
    choices = enumerate(step.menu, len(step.buttons))
    options = tuple(Option(label(desk.look, choice), str(place)) for place, choice in choices)
    offers = "add-more" if step.rule else "other-cards" if "face" in step.menu else "other"
    return Menu(desk.look.words(f"editor-{offers}"), desk.id("pick"), options) if options else None


def way_back(desk: Desk) -> Row | None:
    return row(desk.button("back"), desk.button("start") if desk.draft.path else None)


def label(look: Look, choice: str) -> str:
    if choice in RANK_CHOICES:
        return look.rank(RANK_CHOICES[choice])
    if choice in SUIT_CHOICES:
        return look.suit(SUIT_CHOICES[choice])
    return choice if choice.isdigit() else look.words(f"choice-{choice}")


def _button(desk: Desk, place: int, choice: str) -> Button:
    id = desk.id("ask-phrase") if choice == SAY else desk.id("pick", place)
    return Button(label(desk.look, choice), id, Style.BLUE if choice in _LEADING else Style.GREY)


def _rows(desk: Desk, step: Step) -> Iterator[Row]:
    """Suits stand in pairs, and the buttons that add a condition stand apart."""
    for (suits, _), group in groupby(step.buttons, lambda choice: (choice in SUIT_CHOICES, choice in JOINTS)):
        buttons = [_button(desk, step.buttons.index(choice), choice) for choice in group]
        yield from rows(buttons, 2) if suits else _packed(buttons)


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
