from dataclasses import replace
from typing import get_args

import pytest

from engine.base.cards import card, cards
from engine.mao.rules import parse
from engine.puzzle.days import Level
from engine.puzzle.findings import Findings
from engine.puzzle.generation import generate
from engine.puzzle.state import Board, deal, name_rule, try_card

ALTERNATING = "when the card has the same colour as the top card, it may not be played; otherwise it may be played"


def after(sentence, tried):
    puzzle = replace(deal(parse(sentence), 1), board=Board(first=card("5H"), hand=cards(tried)))
    for place in range(len(puzzle.board.hand)):
        puzzle = try_card(puzzle, place)
    return puzzle


@pytest.mark.parametrize(
    ("guess", "found"),
    [
        ("odd cards may be played", ("did-not-fit", cards("5H"), "9H", "")),
        ("2s may not be played", ("fitted", cards("5H"), "2C", "")),
        ("when the card has the same colour as the top card, it may not be played", None),
        ("black cards may be played on red cards", None),
        ("when the card is a king, reverse", None),
    ],
)
def test_a_guess_is_contradicted_only_if_no_way_to_complete_it_agrees(guess, found):
    assert Findings(after(ALTERNATING, "9H 2C")).objection(parse(guess)) == found


def test_the_card_that_a_wrong_guess_showed_counts_too():
    guess = parse("even cards may be played; odd cards may not be played")
    puzzle = name_rule(after(ALTERNATING, "9H 2C"), guess)
    assert Findings(puzzle).objection(guess).kind in ("would-fit", "would-not-fit")


def test_a_guess_need_not_say_what_holds_before_there_are_cards_to_look_back_on():
    sums = "when the sum of the last 3 cards is {}, it may {}be played; otherwise it may {}be played"
    puzzle = after(sums.format("odd", "not ", ""), "2C 3C 4C")
    guess = parse(sums.format("even", "", "not "))
    assert name_rule(puzzle, guess).board.outcome == "solved" and Findings(puzzle).objection(guess) is None


@pytest.mark.parametrize("level", get_args(Level))
def test_the_rule_itself_is_never_contradicted(level):
    puzzle = deal(generate(level, 1), 1)
    for place in range(12):
        puzzle = try_card(puzzle, place)
        assert Findings(puzzle).objection(puzzle.rule) is None
