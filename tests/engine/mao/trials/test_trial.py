import pytest

from engine.mao.options import Options
from engine.mao.rules import BASE_RULES, parse
from engine.mao.trials.trial import playable, preview


@pytest.mark.parametrize("players", [2, 12])
def test_the_base_rules_are_playable(players):
    assert playable(BASE_RULES, Options(), players, seed=1)


@pytest.mark.parametrize("sentence", ["when the card is red, the player draws 3", "odd cards may not be played"])
def test_a_rule_that_keeps_rounds_from_ending_is_not(sentence):
    assert not playable((*BASE_RULES, parse(sentence)), Options(), 4, seed=1)


def test_a_preview_gives_an_example_a_near_miss_and_how_often_the_rule_comes_up():
    shown = preview(parse('when the card is a heart, say "lovely"'), 4, seed=1)
    assert [(each.case.deed.card.suit == "H", len(each.demand.duties)) for each in shown.examples] == [(1, 1), (0, 0)]
    assert 0.12 < shown.frequency < 0.25


def test_a_preview_shows_nothing_of_the_base_rules():
    demand = preview(parse('when the card is a 7, say "lucky"'), 4, seed=1).examples[0].demand
    assert (len(demand.duties), demand.effects, demand.owed) == (1, (), 0)


@pytest.mark.parametrize(
    "sentence",
    [
        'when the card is the 9 of spades and the top card is the king of spades, say "fetch"',
        'when the last 5 cards are queens, say "harem"',
        'when the card is a joker, say "ha"',
        'when a player gets a penalty, say "thank you"',
        "kings count as queens",
    ],
)
def test_a_rare_rule_is_found_to_apply(sentence):
    shown = preview(parse(sentence), 4, seed=1)
    assert shown.applies
    assert shown.examples


@pytest.mark.parametrize(
    "sentence",
    [
        'when the card is a heart and the card is black, say "never"',
        'when the card is the 9 of clubs and the top card is the king of hearts, say "cannot be played"',
        "when the card is higher than the top card and the card is lower than the top card, reverse",
    ],
)
def test_a_rule_that_never_applies_is_told(sentence):
    assert preview(parse(sentence), 4, seed=1) == (False, (), 0)
