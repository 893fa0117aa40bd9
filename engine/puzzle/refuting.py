"""Compares a guess with a puzzle's rule, and finds a card that tells them apart.

The cards that a guess does not mention are read in the three ways of `builder/fitting.py`. The guess is right if one of
these agrees with the rule, for all 52 cards, at every point of the player's line and at about 300 points of other
lines.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from engine.base.cards import Card
from engine.mao.rules import Rule
from engine.mao.rules.builder.cases import reach
from engine.mao.rules.builder.fitting import NOTHING_FITS
from engine.mao.rules.model.outcomes import Forbid, Permit
from engine.mao.rules.model.rule import walk
from engine.puzzle.lines import PACK, Line, Position, continuations, laying, position

_SHORT_GAME, _LONG_GAME, _LONG_GAMES = 4, 30, 3
_LONGEST_OPENING = 3


class Refutation(NamedTuple):
    """On this line the rule says `fits` of the card, and the guess says the opposite."""

    line: Line
    card: Card
    fits: bool


def refutation(guess: Rule, rule: Rule, line: Line) -> Refutation | None:
    """None if the guess is right. The player's own `line` is searched first, from its end backwards."""
    if guess == rule:
        return None
    random = Random(len(line))
    opening = opening_of(rule)
    against: list[Refutation | None] = [None, None, None]
    for at, fitting in _positions(rule, line, random):
        if len(at.line) < opening and len(fitting) in (0, len(PACK)):
            continue  # The rule has nothing to look back on yet, and a player need not say what holds until it has.
        alone, overruling = position(at.line, guess), position(at.line, NOTHING_FITS, guess)
        for card in random.sample(PACK, len(PACK)):
            fits = card in fitting
            verdict = overruling.book.judge(overruling.memory, laying(card))
            if verdict.broke == 0:  # The guess does not mention this card.
                for reading, answer in enumerate((False, True, alone.fits(card))):
                    if answer != fits and against[reading] is None:
                        against[reading] = Refutation(at.line, card, fits)
            elif verdict.allowed != fits:
                return Refutation(at.line, card, fits)
        if all(against):
            only_permits = not any(isinstance(node, Forbid) for node in walk(guess))
            return against[0 if only_permits and any(isinstance(node, Permit) for node in walk(guess)) else 1]
    return None


def opening_of(rule: Rule) -> int:
    """On a shorter line than this, the rule may have nothing to look back on."""
    return min(reach(rule), _LONGEST_OPENING)


def _positions(rule: Rule, line: Line, random: Random) -> Iterator[tuple[Position, list[Card]]]:
    """Every position of the player's line, then short games from every first card, then a few long games."""
    for length in range(len(line), 0, -1):
        at = position(line[:length], rule)
        yield at, at.fitting()
    for first in random.sample(PACK, len(PACK)):
        yield from continuations(position((first,), rule), _SHORT_GAME, random)
    for first in random.sample(PACK, _LONG_GAMES):
        yield from continuations(position((first,), rule), _LONG_GAME, random)
