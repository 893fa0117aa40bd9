"""What a player has found out: as a picture with its alt text, as text instead, and as marks that show no card."""

from collections.abc import Callable

from cogs.ui.components import Part, Text, Upload, lines, small
from cogs.ui.style import Style
from engine.base.cards import Card
from engine.puzzle.state import MISS_COST, Board, Hint, Miss, Try

CARDS_BEFORE = 3  # A refuting card is shown with so many of the cards that it would follow.
# Each has a shape of its own, for those who cannot tell their colours apart.
FITS, REJECTED, WRONG_GUESS, HINT, SOLVED, UNSOLVED = "✅", "❌", "🔶", "💡", "🎯", "❓"
_MARKS_ACROSS = 10
_PICTURE = "line.png"
_LETTERED = (1, 11, 12, 13)  # The ranks whose cards do not show their value.


def findings(board: Board, png: bytes | None, style: Style, *notes: str | None, keyed: bool = True) -> list[Part]:
    """The line, the rejected cards and what wrong guesses brought to light, how to read them, and `notes`."""
    values = " · ".join(f"{style.rank(rank)}\u00a0=\u00a0{rank}" for rank in _LETTERED)
    has_rejected = any(rejected for _, rejected in board.columns)
    key = style.words("puzzle-key-picture" if png else "puzzle-key-text") if has_rejected and keyed else None
    shown = Upload(_PICTURE, png, alt_text(board, style)) if png else Text(_in_words(board, style))
    return [shown, Text(small(lines((key, values, *notes))))]


def alt_text(board: Board, style: Style) -> str:
    """It is terse, so that sixteen wrong guesses fit in the 1024 characters that Discord allows."""
    words, name = style.words, style.spelt
    columns = (
        words("puzzle-alt-rejected", card=name(card), cards=", ".join(map(name, rejected))) if rejected else name(card)
        for card, rejected in board.columns
    )
    sentences = [words("puzzle-alt-line", cards=", ".join(columns))]
    for fits, key in ((True, "puzzle-alt-would-fit"), (False, "puzzle-alt-would-not-fit")):
        cases = [
            words("puzzle-alt-after", card=name(miss.refutation.card), line=_before(miss, name, ", "))
            for miss in misses(board)
            if miss.refutation.fits == fits
        ]
        if cases:
            sentences.append(words(key, cases="; ".join(cases)))
    return " ".join(sentences)


def marks(board: Board) -> str:
    found: list[str] = []
    for step in board.steps:
        if isinstance(step, Try):
            found.append(FITS if step.fits else REJECTED)
        elif isinstance(step, Miss):
            found += [WRONG_GUESS] * MISS_COST
        elif isinstance(step, Hint):
            found += [HINT] * step.cost
    found = [*found[: board.plays], SOLVED if board.outcome == "solved" else UNSOLVED]
    return lines("".join(found[first : first + _MARKS_ACROSS]) for first in range(0, len(found), _MARKS_ACROSS))


def misses(board: Board) -> list[Miss]:
    return [step for step in board.steps if isinstance(step, Miss)]


def refuting_card(key: str, miss: Miss, style: Style) -> str:
    """The message `key`, about the card that proved this guess wrong."""
    _, card, fits = miss.refutation
    values = {"line": _before(miss, style.card, " → "), "card": style.card(card), "fits": "yes" if fits else "no"}
    return f"{WRONG_GUESS} {style.words(key, **values)}"


def _in_words(board: Board, style: Style) -> str:
    columns = (
        f"**{style.card(card)}**" + (f" (✗\u00a0{', '.join(map(style.card, rejected))})" if rejected else "")
        for card, rejected in board.columns
    )
    notes = (small(refuting_card("puzzle-refuted", miss, style)) for miss in misses(board))
    return lines((" → ".join(columns), *notes))


def _before(miss: Miss, name: Callable[[Card], str], separator: str) -> str:
    line = miss.refutation.line
    return ("…\u00a0" if len(line) > CARDS_BEFORE else "") + separator.join(map(name, line[-CARDS_BEFORE:]))
