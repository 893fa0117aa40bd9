"""Makes a whole puzzle: a rule, a deal and its par."""

from random import Random

from engine.puzzle.days import Level
from engine.puzzle.generation import Nearby, candidates
from engine.puzzle.solver import solve
from engine.puzzle.state import Puzzle, deal

# A lower par comes from a lucky guess, and could not be beaten. A higher one leaves a person too few plays to spare.
PARS: dict[Level, range] = {"easy": range(5, 17), "medium": range(7, 21), "hard": range(9, 24)}
_DEALS = 3  # For each rule, before the next is tried.


def puzzle_with_par(level: Level, seed: int, nearby: Nearby) -> tuple[Puzzle, int]:
    """A new puzzle, and the plays that the computer needs for it. One that it cannot solve is not set for people."""
    random = Random(seed)
    while True:
        for rule in candidates(level, random, nearby):
            for _ in range(_DEALS):
                puzzle = deal(rule, random.getrandbits(128))
                solution = solve(puzzle)
                if solution.solved and solution.plays in PARS[level]:
                    return puzzle, solution.plays
