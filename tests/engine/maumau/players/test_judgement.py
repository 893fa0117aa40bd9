"""Positions in which one move is plainly right."""

from collections import Counter

import pytest

from engine.maumau.players import choose
from engine.maumau.round.notation import write_move
from engine.maumau.round.view import view
from tests.engine.maumau.example import Example

FOUR = "9D 10D QD KD"


def choice(example, level, seed=1):
    round = example.round
    return write_move(choose(view(round, round.turn), level, seed, tuple(example.events))).split(" ", 1)[1]


def test_easy_plays_each_fitting_card_equally_often_and_wishes_any_suit():
    moves = Counter(choice(Example("9H JC KS", FOUR), "easy", seed) for seed in range(400))
    assert set(moves) == {"play 9H", *(f"play JC wish {suit}" for suit in "CDHS")}
    assert 160 < moves["play 9H"] < 240


@pytest.mark.parametrize(
    ("hand", "others", "rules", "move"),
    [
        pytest.param("JC 9H KS", [FOUR], "", "play 9H", id="keeps the jack"),
        pytest.param("JC 9S KS AD", [FOUR], "", "play JC wish S", id="wishes its longest suit"),
        pytest.param("9H 10S QS KS", [FOUR], "", "play 10S", id="changes to its longest suit"),
        pytest.param("9H 8H KS", [FOUR], "", "play 8H", id="takes the extra turn"),
        pytest.param("7H 9H KS", [FOUR], "", "play 9H", id="saves a seven"),
        pytest.param("7H 9H KS", ["AD", FOUR], "", "play 7H", id="stops the next player going out"),
        pytest.param("7H 9H KS", [FOUR, "AD"], "", "play 9H", id="cannot stop a later player"),
        pytest.param("JC 9H", [FOUR], "jack.finishes = false", "play JC wish H", id="is not left with a jack"),
        pytest.param("9H AH", [FOUR], 'ace.effect = "again"', "play AH", id="is not left with an again card"),
        pytest.param("9H 9S KS", [FOUR], "runde = true", "play 9H runde", id="calls Runde"),
        pytest.param("QH 9H KS", [FOUR], 'queen.effect = "king_only"', "play QH", id="asks for a king that it has"),
        pytest.param("QH 9H AS", [FOUR], 'queen.effect = "king_only"', "play 9H", id="but not for one that it lacks"),
    ],
)
def test_normal(hand, others, rules, move):
    assert choice(Example(hand, *others, rules=rules), "normal") == move


@pytest.mark.parametrize("seed", range(3))
def test_hard_finds_the_order_that_goes_out(seed):
    assert choice(Example("8D 8H 8S AH", "AD", top="10D").then("0 play 8D"), "hard", seed) == "play 8S"


@pytest.mark.parametrize("suit", "HS")
def test_hard_wishes_the_suit_on_which_the_other_player_drew(suit):
    example = Example(f"9{suit} 9D JC AH AS", "10D", top="9C", stock="KC " + "QC " * 20)
    example.then(f"0 play 9{suit}", "1 draw", "0 play 9D", "1 play 10D")
    assert choice(example, "hard") == f"play JC wish {suit}"


def test_hard_goes_out_when_it_can():
    assert choice(Example("JC", FOUR), "hard").startswith("play JC")
