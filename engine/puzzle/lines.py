"""Asks the rulebook about a line of cards, as if one player had laid them all."""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from engine.base.cards import Card, pack
from engine.mao.players.observation import Observation
from engine.mao.rules import Deed, Memory, Rule, Rulebook, rulebook
from engine.mao.rules.model.outcomes import CountAs, Forbid, Permit, SwapSuits
from engine.mao.rules.model.rule import walk

Line = tuple[Card, ...]  # Oldest first, from the turned-up card.

PACK = pack()
HAND = 12
PLAYERS = 4  # A rule may ask about the number of players. This is what `maumau rule judge` assumes.


class Position(NamedTuple):
    """A line, with what one rulebook remembers of it."""

    book: Rulebook
    line: Line
    memory: Memory

    def fits(self, card: Card) -> bool:
        return self.book.judge(self.memory, laying(card)).allowed

    def fitting(self) -> list[Card]:
        return [card for card in PACK if self.fits(card)]

    def after(self, card: Card) -> "Position":
        return Position(self.book, (*self.line, card), self.book.accepted(self.memory, laying(card)))


def position(line: Line, *rules: Rule) -> Position:
    return position_under(rulebook(rules), line)


def position_under(book: Rulebook, line: Line) -> Position:
    found = Position(book, line[:1], book.begin(line[0], PLAYERS))
    for card in line[1:]:
        found = found.after(card)
    return found


@cache
def laying(card: Card) -> Deed:
    return Deed("play", 0, HAND, True, card)


def sight_of(line: Line, card: Card) -> Observation:
    """The try as the computer players see a play."""
    return Observation(laying(card), PLAYERS, line[0], line[1:], line[-1].rank, line[-1].suit, 0, 0, 0, False)


def continuations(start: Position, steps: int, random: Random) -> Iterator[tuple[Position, list[Card]]]:
    """The positions of one random game from `start`, each with the cards that fit there."""
    for _ in range(steps):
        fitting = start.fitting()
        yield start, fitting
        start = start.after(random.choice(fitting or PACK))


def is_about_fitting(rule: Rule) -> bool:
    """Whether the rule has any bearing on which cards may be played."""
    return any(isinstance(node, Permit | Forbid | CountAs | SwapSuits) for node in walk(rule))
