from typing import get_args

import pytest

from engine.mao.rules import Rule, parse
from engine.puzzle.days import Level
from engine.puzzle.evidence import judge_guess
from engine.puzzle.generation import generate
from engine.puzzle.solver import Solver
from engine.puzzle.state import deal, try_card

RARE = "when the card is a red 4 or a black 9 or a face card, it may be played; otherwise it may not be played"


@pytest.mark.parametrize("level", get_args(Level))
@pytest.mark.parametrize("seed", [1, 2])
def test_the_computers_honest_solve_is_supported_and_a_known_rule_is_not(level, seed):
    puzzle, solver = deal(generate(level, seed), seed), Solver()
    assert judge_guess(puzzle, puzzle.rule)[1]
    while not puzzle.board.outcome:
        move = solver.move(puzzle.board)
        puzzle, unsupported = judge_guess(puzzle, move) if isinstance(move, Rule) else (try_card(puzzle, move), None)
    assert (puzzle.board.outcome, unsupported) == ("solved", False)


def test_a_few_cards_for_show_do_not_support_a_rare_rule():
    puzzle, verdicts = deal(parse(RARE), 1), []
    for place in range(24):
        puzzle = try_card(puzzle, place % 12)
        if puzzle.board.plays in (4, 24):
            verdicts.append(judge_guess(puzzle, puzzle.rule)[1])
    assert verdicts == [True, False]
