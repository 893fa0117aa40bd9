"""The cases that tell readings apart, and the examples of a rule."""

import pytest

from engine.mao.rules import parse
from engine.mao.rules.builder.cases import Demand
from engine.mao.rules.builder.choosing import question_for
from engine.mao.rules.builder.examples import examples_of, fitting_examples_of
from engine.mao.rules.reader import Reading


def question(*sentences, fitting=False):
    return question_for([Reading(parse(each)) for each in sentences], fitting=fitting)


def test_one_plain_play_tells_three_readings_apart_where_it_can():
    case, details, answers = question(
        "when the card is a 4, the next player draws 2",
        "when the card is a 4, the player draws 2",
        "when the card is a red 4, the player draws 2",
    )
    assert (case.before, details, case.deed.card.rank) == ((), set(), 4)
    assert answers[Demand()] == {2} and len(answers) == 3


def test_a_case_holds_the_cards_left_where_they_matter():
    case, details, _ = question(*(f"when the player has {count} cards left, reverse" for count in (2, 3)))
    assert details == {"hand"} and case.deed.hand in (3, 4) and not case.before


def test_a_case_holds_as_many_earlier_cards_as_matter_and_no_more():
    case, _, _ = question(*(f"when the last {count} cards are red, reverse" for count in (3, 4)))
    assert len(case.before) == 2


def test_readings_that_no_case_tells_apart_get_no_case():
    assert question("when the card is a king, reverse", "when the value is 13, reverse") is None


def test_in_the_puzzle_a_case_asks_only_whether_a_card_fits():
    _, _, answers = question("red cards may be played", "hearts may be played", fitting=True)
    assert answers == {Demand(allowed=True): {0}, Demand(allowed=False): {1}}


@pytest.mark.parametrize(
    ("sentence", "allowed"),
    [
        ("when the card is a king, reverse", [True, True]),
        ("red cards may not be played on 7s", [False, True]),
        ("2s may be played", [True, False]),
    ],
)
def test_the_near_miss_differs_from_the_example_in_one_card(sentence, allowed):
    hit, miss = examples_of(parse(sentence))
    assert [hit.demand.allowed, miss.demand.allowed] == allowed and miss.demand == Demand(allowed[1])
    assert (hit.case.top == miss.case.top) != (hit.case.deed == miss.case.deed)


def test_a_puzzles_rule_gets_a_card_that_fits_and_one_that_does_not():
    hit, miss = fitting_examples_of(parse("odd cards may be played"))
    assert (hit.case.deed.card.rank % 2, miss.case.deed.card.rank % 2, hit.case.top) == (1, 0, miss.case.top)
