"""Three hints, each more specific and dearer than the one before.

The first says where the rule looks, the second which features of a card it reads, and the third which cards fit now.
The first two are found by experiment and not from the rule's wording: something matters if changing it alone can change
whether a card fits.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache
from random import Random

from engine.base.cards import Card
from engine.base.events import Refused
from engine.mao.rules import Rule, Rulebook
from engine.mao.rules.model.terms import COLOURS, Cards
from engine.puzzle.lines import PACK, Line, position, position_under
from engine.puzzle.state import MOST_PLAYS, Aspect, Board, Hint, Puzzle, open_board

COSTS = (1, 3, 5)  # In plays.

_EXPERIMENTS = 240
_SPOTS = 3  # The card that is tried, the top card and the one beneath.
_FACES = Cards.of("face").members

# What stays the same when one card is swapped for another, coarsest first. The first with which the swap never changes
# the outcome is all that the rule reads. None stands for reading nothing.
_Scale = dict[Aspect | None, Callable[[Card], object]]
_OF_THE_SUIT: _Scale = {None: lambda card: card.rank, "colour": lambda card: (card.rank, COLOURS[card.suit])}
_OF_THE_RANK: _Scale = {
    None: lambda card: card.suit,
    "parity": lambda card: (card.suit, card.rank % 2),
    "face": lambda card: (card.suit, card in _FACES),
}
_FEATURES: tuple[Aspect, ...] = ("colour", "suit", "parity", "face", "value")


def next_cost(board: Board) -> int | None:
    """None once all hints are taken."""
    return COSTS[len(board.hints)] if len(board.hints) < len(COSTS) else None


def can_pay(board: Board) -> bool:
    return (cost := next_cost(board)) is not None and board.plays + cost <= MOST_PLAYS


def take_hint(puzzle: Puzzle) -> Puzzle:
    board = open_board(puzzle)
    if not can_pay(board):
        raise Refused("puzzle-no-hint")
    taken = len(board.hints)
    if taken < len(_OUTLINES):
        hint = Hint(COSTS[taken], _OUTLINES[taken](puzzle.rule))
    elif len(fitting := position(board.line, puzzle.rule).fitting()) < len(PACK):
        hint = Hint(COSTS[taken], fitting=tuple(fitting))
    else:  # A rule about the last two cards lets in any card while there is only one.
        raise Refused("puzzle-hint-too-early")
    return replace(puzzle, board=replace(board, steps=(*board.steps, hint)))


def agrees_with_hints(board: Board, rule: Rule) -> bool:
    """Whether the rule would have given the same first two hints. The third is among the board's facts."""
    return all(hint.aspects == outline(rule) for hint, outline in zip(board.hints, _OUTLINES, strict=False))


@lru_cache(maxsize=1024)
def looks_at(rule: Rule) -> tuple[Aspect, ...]:
    """What matters besides the card that is tried."""
    book = Rulebook((rule,))
    found: list[Aspect] = []
    if _swapping_matters(book, 2, lambda card: None):
        found.append("last-two")
    elif _swapping_matters(book, 1, lambda card: None):
        found.append("top")
    if any(_fits(book, cards) != _fits(book, (cards[0], *cards)) for cards in _experiments()):
        found.append("place")
    return tuple(found)


@lru_cache(maxsize=1024)
def reads(rule: Rule) -> tuple[Aspect, ...]:
    """The features that matter, of any card."""
    book = Rulebook((rule,))
    scales: tuple[tuple[_Scale, Aspect], ...] = (_OF_THE_SUIT, "suit"), (_OF_THE_RANK, "value")
    found = {
        next((aspect for aspect, kept in scale.items() if not _swapping_matters(book, spot, kept)), finest)
        for spot in range(_SPOTS)
        for scale, finest in scales
    }
    return tuple(aspect for aspect in _FEATURES if aspect in found)


_OUTLINES = (looks_at, reads)


def _swapping_matters(book: Rulebook, spot: int, kept: Callable[[Card], object]) -> bool:
    """Whether it can matter to swap the card so far back for another with the same `kept` features."""
    random, alike = Random(0), dict[object, list[Card]]()
    for card in PACK:
        alike.setdefault(kept(card), []).append(card)
    for cards in _experiments():
        at = len(cards) - 1 - spot
        swapped = (*cards[:at], random.choice(alike[kept(cards[at])]), *cards[at + 1 :])
        if _fits(book, cards) != _fits(book, swapped):
            return True
    return False


def _fits(book: Rulebook, cards: Line) -> bool:
    """Whether the last of the cards fits on the others."""
    return position_under(book, cards[:-1]).fits(cards[-1])


@cache
def _experiments() -> list[Line]:
    random = Random(0)
    return [tuple(random.choices(PACK, k=_SPOTS + each % 2)) for each in range(_EXPERIMENTS)]
