"""Whether a board shows enough for its rule to be found, as opposed to being known beforehand or hit by luck.

Rules are drawn from the lists of puzzles' rules, and those that contradict the board or its hints are dropped. The
board supports the true rule if at least one in twenty of the rest behaves like it. A rare rule therefore takes more
plays than a common one.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from typing import get_args

from engine.base.events import Refused
from engine.mao.rules import Rule, Rulebook
from engine.puzzle.days import Level
from engine.puzzle.findings import Fact, Findings, facts
from engine.puzzle.generation import draft
from engine.puzzle.hints import agrees_with_hints
from engine.puzzle.lines import PACK, continuations, position, position_under
from engine.puzzle.state import Board, Puzzle, name_rule

_RIVALS = 600
_ODDS = 20
_FEWEST_FACTS = 3  # Even for the commonest rule.
_PROBED_GAMES, _PROBED_LENGTH = 24, 4


def judge_guess(puzzle: Puzzle, guess: Rule) -> tuple[Puzzle, bool]:
    """The puzzle after the guess, and whether that solved it on too little evidence.

    Raises Refused if the board itself shows that the guess is wrong.
    """
    if not puzzle.board.outcome and Findings(puzzle).objection(guess):
        raise Refused("puzzle-contradicted")
    after = name_rule(puzzle, guess)
    return after, after.board.outcome == "solved" and not supports(after.board, after.rule)


def supports(board: Board, rule: Rule) -> bool:
    shown = list(facts(board))
    if len(shown) < _FEWEST_FACTS:
        return False
    probes = list(_probes(rule))
    left = [(rival, _agrees(book, probes)) for rival, book in _rivals() if _agrees(book, shown)]
    # Holding rivals against the hints is slow, and is needed only where the cards alone are not enough.
    return _are_enough([alike for _, alike in left]) or _are_enough(
        [alike for rival, alike in left if alike or agrees_with_hints(board, rival)]
    )


def _are_enough(alike: Sequence[bool]) -> bool:
    return _ODDS * (1 + sum(alike)) >= 1 + len(alike)  # The rule itself is one of them, even if it was not drawn.


def _agrees(book: Rulebook, known: Sequence[Fact]) -> bool:
    return all(position_under(book, line).fits(card) == fits for line, card, fits in known)


def _probes(rule: Rule) -> Iterator[Fact]:
    """What the rule says of random cards. A rule that says the same is taken to behave like it."""
    random = Random(0)
    for first in random.sample(PACK, _PROBED_GAMES):
        for at, fitting in continuations(position((first,), rule), _PROBED_LENGTH, random):
            card = random.choice(PACK)
            yield at.line, card, card in fitting


@cache
def _rivals() -> tuple[tuple[Rule, Rulebook], ...]:
    """They are always the same, so equal boards are judged equally."""
    random = Random(0)
    drawn = [draft(random.choice(get_args(Level)), random) for _ in range(_RIVALS)]
    return tuple((rule, Rulebook((rule,))) for rule in drawn)
