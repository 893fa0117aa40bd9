from random import Random

import pytest

from engine.base.cards import cards
from engine.mao.players.theories import forms
from engine.mao.players.theories.space import Theories, Theory
from engine.mao.rules import parse, read_back
from engine.mao.rules.model.rule import exactly_when
from engine.puzzle.generation import generate
from engine.puzzle.lines import position
from engine.puzzle.solver import solve
from engine.puzzle.state import deal

OR_NOT = ", it may be played; otherwise it may not be played"


def test_it_solves_a_generated_puzzle_the_same_way_each_time():
    first, second = (solve(deal(generate("hard", 1), 1)) for _ in range(2))
    assert first.solved
    assert first == second


@pytest.mark.parametrize(
    "sentence",
    [
        "an odd card may not be played on an even card",
        "when the card has the same colour as the card beneath the top card" + OR_NOT,
    ],
)
def test_it_solves_a_rule_on_top_of_matching_and_one_that_blocks_the_first_play(sentence):
    assert solve(deal(parse(sentence), 2)).solved


def test_it_does_not_claim_a_rule_that_it_has_no_theory_for():
    rule = parse("when the card is 2H, 5S, 9D, JC, KH, 3C, 8S, QD, 4D, 6C, 7H or AS" + OR_NOT)
    assert not solve(deal(rule, 1)).solved


def test_every_theory_can_be_stated_in_the_language():
    literals = range(2, 2 * len(forms.space().conditions) + 2)
    deepest = [Theory((((2,), forms.Test(each, each)), ((3,), forms.Test(4, 4))), 1) for each in literals]
    for theory in (*deepest, *Theories().sample(200, Random(1))):
        if not isinstance(condition := theory.condition(), bool):
            assert read_back(exactly_when(condition), "sv")


def test_its_guess_is_right_on_the_first_play_too():
    rule = parse(
        "when the top card has the same colour as the card beneath the top card and the card is even, "
        "it may not be played; otherwise, when the top card has the same colour as the card beneath the top card "
        "or the card is even, it may be played; otherwise it may not be played"
    )
    guess, first = solve(deal(rule, 1)).guess, cards("5H")
    assert position(first, guess).fitting() == position(first, rule).fitting() != []
