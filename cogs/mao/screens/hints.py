"""A lone player's hints: their wording, their buttons in Notes, and the list of those that were paid for."""

from collections.abc import Sequence

from cogs.ui.common import button
from cogs.ui.components import Button, ButtonColour, Colour, Screen, lines, row, screen
from cogs.ui.style import Style
from engine.mao.evening.hints import HintsView, PaidHint
from engine.table.view import TableView

ON_A_PAGE = 8


def line(style: Style, paid: PaidHint) -> str:
    words, (clues, rank, suit) = style.words, paid.hint
    cards = style.rank(rank) if rank else style.inline_suit(suit) if suit else ""
    told = " ".join(words(f"clue-{clue}", cards=cards) for clue in clues)
    return words("hint-for-rule", number=paid.rule, clues=told) if paid.rule > 0 else words("hint-for-base", clues=told)


def ask_button(table: TableView, style: Style, hints: HintsView) -> Button | None:
    """It may turn up under the second tap of a double tap, on Notes or on the hint before."""
    return button(table, style, "hint", len(hints.paid))._replace(unasked=True) if hints.may_ask else None


def list_button(table: TableView, style: Style, hints: HintsView) -> Button | None:
    return button(table, style, "my-hints", 0) if hints.paid else None


def page(table: TableView, style: Style, paid: Sequence[PaidHint], skipped: int) -> Screen:
    """The latest hints but `skipped`, oldest first as in Notes."""
    shown = paid[::-1][skipped:][:ON_A_PAGE][::-1]

    def turn_to(label: str, skip: int) -> Button | None:
        turn = button(table, style, "my-hints", skip)._replace(label=style.words(label))
        return turn if 0 <= skip < len(paid) else None

    return screen(
        lines((f"### {style.words('button-my-hints')}", *(line(style, each) for each in shown))),
        row(turn_to("button-older", skipped + ON_A_PAGE), turn_to("button-newer", skipped - ON_A_PAGE)),
        row(button(table, style, "back", colour=ButtonColour.BLUE), button(table, style, "notes")),
        colour=Colour.MAO,
    )
