"""What a rule of a level may look at, and what a player's hints have told of this one."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from cogs.puzzle.screens.board import HINT
from cogs.ui.components import lines, small
from cogs.ui.i18n import Words
from cogs.ui.style import Style
from engine.base.cards import SUITS, Card
from engine.puzzle.state import Board, Hint

_SCOPE = "🔎"
_SHORTEST_SPAN = 3  # So many ranks in a row are written as their two ends.


def intro(level: str, words: Words) -> str:
    return lines((words("puzzle-intro"), f"{_SCOPE} {words(f'puzzle-reminder-{level}')}", small(words("puzzle-costs"))))


def scope(level: str, words: Words) -> str:
    return f"{_SCOPE} {words(f'puzzle-scope-{level}')}"


def reminder(level: str, board: Board, words: Words) -> str | None:
    """It stands under the picture: what the first two hints have told, or else the level's scope in short."""
    if not board.steps or (isinstance(last := board.steps[-1], Hint) and last.fitting is None):
        return None  # The screen says it in larger letters.
    return _outline(board, words) if board.hints else words(f"puzzle-reminder-{level}")


def latest_hint(board: Board, style: Style) -> str:
    if fitting := _fitting(board, style):
        return lines((fitting[0], small(fitting[1])))
    return _outline(board, style.words)


def all_hints(board: Board, style: Style) -> list[str]:
    return [_outline(board, style.words), *_fitting(board, style)] if board.hints else []


def _outline(board: Board, words: Words) -> str:
    """The second hint adds to the sentence of the first."""
    first, *later = board.hints
    # The place comes before the earlier cards, so that "its place" follows "your card".
    spots = ("card", *sorted(first.aspects, key=lambda aspect: aspect != "place"))
    where = ", ".join(words(f"puzzle-aspect-{each}") for each in spots)
    if not later:
        return f"{HINT} {words('puzzle-hint-where', where=where)}"
    what = ", ".join(words(f"puzzle-aspect-{each}") for each in later[0].aspects)
    return f"{HINT} {words('puzzle-hint-what', where=where, what=what)}"


def _fitting(board: Board, style: Style) -> list[str]:
    """The third hint, as a heading and the cards. It is empty if that hint has not been taken."""
    for at, step in enumerate(board.steps):
        if isinstance(step, Hint) and step.fitting is not None:
            top = replace(board, steps=board.steps[:at]).line[-1]
            return [f"{HINT} {style.words('puzzle-hint-fitting', card=style.card(top))}", _listed(step.fitting, style)]
    return []


def _listed(cards: Sequence[Card], style: Style) -> str:
    """Suits with the same ranks are listed together."""
    suits: dict[tuple[int, ...], str] = {}
    for suit in SUITS:
        if ranks := tuple(sorted(card.rank for card in cards if card.suit == suit)):
            suits[ranks] = suits.get(ranks, "") + style.sign(suit)
    return " · ".join(f"{signs} {_spans(ranks, style)}" for ranks, signs in suits.items())


def _spans(ranks: Sequence[int], style: Style) -> str:
    runs = ([style.rank(rank) for _, rank in run] for _, run in groupby(enumerate(ranks), lambda at: at[1] - at[0]))
    return " ".join(f"{run[0]}–{run[-1]}" if len(run) >= _SHORTEST_SPAN else " ".join(run) for run in runs)
