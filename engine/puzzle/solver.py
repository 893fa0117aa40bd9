"""Plays the puzzle, and so sets its par. It is given the board alone, never the rule or the stock.

Before each move it draws theories from those that agree with the board. If enough of them behave alike, it names that
rule. Otherwise it tries the card on which they are most evenly divided, as either answer then rules out half of them.
"""

from collections.abc import Iterator
from functools import cache
from itertools import permutations
from random import Random
from typing import NamedTuple

from engine.mao.players.theories.forms import ALWAYS, Test
from engine.mao.players.theories.space import Plays, Theories, Theory
from engine.mao.rules import Rule
from engine.mao.rules.model.outcomes import Forbid, Permit
from engine.mao.rules.model.rule import Clause, exactly_when, except_when
from engine.puzzle import state
from engine.puzzle.findings import Fact, facts
from engine.puzzle.lines import PACK, position, sight_of
from engine.puzzle.state import MISS_COST, MOST_PLAYS, Board, Miss, Puzzle

_DRAWN = 100
_PROBES = 160
_CONFIDENT = 0.4  # It guesses once this share of the theories behave alike.
# It also guesses if no card splits off this share of the theories. The refuting card then tells more than two plays.
_TELLING = 0.17


class Solution(NamedTuple):
    solved: bool
    plays: int
    guess: Rule | None  # The last one. None if it never had a theory.


def solve(puzzle: Puzzle) -> Solution:
    solver, guess = Solver(), None
    while not puzzle.board.outcome:
        move = solver.move(puzzle.board)
        if isinstance(move, Rule):
            puzzle, guess = state.name_rule(puzzle, move), move
        else:
            puzzle = state.give_up(puzzle) if move is None else state.try_card(puzzle, move)
    return Solution(puzzle.board.outcome == "solved", puzzle.board.plays, guess)


class Solver:
    """It follows one board from move to move."""

    def __init__(self) -> None:
        self._theories, self._random = Theories(), Random(0)
        self._known: list[Fact] = []

    def move(self, board: Board) -> int | Rule | None:
        """The place of the card to try, or a guess. None if no theory is left."""
        for line, card, fits in list(facts(board))[len(self._known) :]:
            self._known.append((line, card, fits))
            self._theories.add(sight_of(line, card), fits)
        theories = self._theories.sample(_DRAWN, self._random)
        if not theories:
            return None
        alike: dict[int, list[Theory]] = {}
        for theory in theories:
            alike.setdefault(_probes().fitting(theory), []).append(theory)
        favourites = max(alike.values(), key=lambda group: (len(group), max(each.weight for each in group)))
        place, division = self._most_telling(board, theories)
        is_worth_it = len(favourites) >= _CONFIDENT * len(theories) or division < _TELLING
        can_pay = board.plays + MISS_COST <= MOST_PLAYS
        plainest = max(favourites, key=lambda each: each.weight)
        if ((is_worth_it and can_pay) or board.plays == MOST_PLAYS) and (guess := self._as_rule(plainest, board)):
            return guess
        return place if board.plays < MOST_PLAYS else None

    def _most_telling(self, board: Board, theories: list[Theory]) -> tuple[int, float]:
        """The card's place, and the share of the theories that are in the minority about it."""
        hand = Plays([sight_of(board.line, card) for card in board.hand])
        verdicts = [hand.fitting(theory) for theory in theories]
        shares = [sum(each >> place & 1 for each in verdicts) / len(theories) for place in range(len(board.hand))]
        # If no card tells anything here, one that fits leads to a position where some card may.
        place = min(range(len(shares)), key=lambda place: abs(shares[place] - 0.52))
        return place, min(shares[place], 1 - shares[place])

    def _as_rule(self, theory: Theory, board: Board) -> Rule | None:
        """The first wording of the theory that agrees with the board."""
        missed = [step.guess for step in board.steps if isinstance(step, Miss)]
        for rule in _wordings(theory):
            if rule not in missed and all(position(line, rule).fits(card) == fits for line, card, fits in self._known):
                return rule
        return None


def _wordings(theory: Theory) -> Iterator[Rule]:
    """They differ on a line too short for the theory: no card fits, all do, one branch holds, or matching does."""
    fitting, failing = theory.condition(), theory.condition(fits=False)
    if isinstance(fitting, bool) or isinstance(failing, bool):
        yield Rule.of(Permit() if fitting is True or failing is False else Forbid())
        return
    yield from (exactly_when(fitting), except_when(failing))
    for (cell, test), (_, other) in permutations(theory.branches, 2) if len(theory.branches) == 2 else ():
        banned = Theory(((cell, test),), 0).condition(fits=False)
        let_in = Theory(((cell, Test(ALWAYS, ALWAYS)), ((), other)), 0).condition()
        if not (isinstance(banned, bool) or isinstance(let_in, bool)):
            rest = (clause.model_copy(update={"otherwise": True}) for clause in exactly_when(let_in).clauses)
            yield Rule(clauses=(Clause(when=banned, then=(Forbid(),)), *rest))
    yield Rule(clauses=(Clause(when=fitting, then=(Permit(),)), Clause(when=failing, then=(Forbid(),))))


@cache
def _probes() -> Plays:
    """Random plays. Theories that let in the same ones are taken to be one rule."""
    random = Random(0)
    lines = (tuple(random.choices(PACK, k=random.randint(3, 14))) for _ in range(_PROBES))
    return Plays([sight_of(line, random.choice(PACK)) for line in lines])
