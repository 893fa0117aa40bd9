import pytest

from engine.mao.rules import parse, read_back
from tests.engine.mao.rules.table import verdict


@pytest.mark.parametrize(
    "sentence",
    ["2s must be followed by a heart", "auf eine 2 muss Herz folgen", "tvåor måste följas av hjärter"],
)
def test_must_be_followed_by_lets_in_any_such_card_and_no_other(sentence):
    plays = ("2C 9H", "2C 2H", "2C 9C", "2C 2D", "3C 9H", "3C 9C")
    assert [verdict([parse(sentence)], each).allowed for each in plays] == [True, True, False, False, False, True]


def test_only_still_lets_in_no_card_that_does_not_fit():
    rule = parse("only hearts may follow a 2")
    assert not verdict([rule], "2C 9H").allowed
    assert read_back(rule, "en") == "only hearts may be played on a 2"


def test_cards_named_by_exception_must_still_fit():
    assert parse("2s must be followed by anything but a heart") == parse("a heart may not be played on a 2")


def test_it_counts_as_one_of_a_clauses_four_outcomes():
    sentence = 'say "a" and reverse and play again and a 2 must be followed by a heart'
    assert parse(read_back(parse(sentence), "en")) == parse(sentence)
