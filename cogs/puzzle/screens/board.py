"""A puzzle's board in words, for those who cannot see the picture, and as squares that show no card."""

from cogs.ui.components import lines, small
from cogs.ui.style import Style
from engine.base.cards import Card
from engine.puzzle.state import MISS_COST, Board, Miss, Try

_CARDS_BEFORE = 3  # A refuting card is shown with so many of the cards that it would follow.
_MISSES_SHOWN = 6
_SQUARES_ACROSS = 10


def in_words(board: Board, style: Style) -> str:
    """The line with the cards that went back, and what the latest wrong guesses brought to light."""
    columns = (
        f"**{_name(card, style)}**" + (f" (✗\u00a0{', '.join(_name(each, style) for each in back)})" if back else "")
        for card, back in board.columns
    )
    misses = [step for step in board.steps if isinstance(step, Miss)][-_MISSES_SHOWN:]
    return small(lines((" → ".join(columns), *(refuting_card(miss, style) for miss in misses))))


def squares(board: Board) -> str:
    marks: list[str] = []
    for step in board.steps:
        if isinstance(step, Try):
            marks.append("🟩" if step.fits else "🟥")
        elif isinstance(step, Miss):
            marks += ["🟨"] * MISS_COST
    marks = [*marks[: board.plays], "🎯" if board.outcome == "solved" else "❌"]
    return lines("".join(marks[first : first + _SQUARES_ACROSS]) for first in range(0, len(marks), _SQUARES_ACROSS))


def refuting_card(miss: Miss, style: Style) -> str:
    line, card, fits = miss.refutation
    before = " → ".join(_name(each, style) for each in line[-_CARDS_BEFORE:])
    before = f"…\u00a0{before}" if len(line) > _CARDS_BEFORE else before
    return "🟨 " + style.words(
        "puzzle-would-fit" if fits else "puzzle-would-go-back", line=before, card=_name(card, style)
    )


def _name(card: Card, style: Style) -> str:
    return style.card(card)
