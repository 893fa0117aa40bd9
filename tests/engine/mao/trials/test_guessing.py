import pytest

from engine.mao.rules import BASE_RULES, parse
from engine.mao.trials.guessing import behaves_like, is_part_of
from engine.mao.trials.trial import preview

JACKS, SEVENS = BASE_RULES[1:3]


@pytest.mark.parametrize(
    ("guess", "alike"),
    [
        ('when the card is a heart or a diamond, say "Lovely!"', True),
        ('when the card is red, say "lovly"', True),
        ('when the card is a heart, say "lovely"', False),
        ('when the card is red, say "pretty"', False),
        ('when the card is red, the next player says "lovely"', False),
        ('when the card is red and the top card is not the 9 of hearts, say "lovely"', False),
    ],
)
def test_a_guess_goes_by_what_it_does(guess, alike):
    assert behaves_like(parse(guess), parse('when the card is red, say "lovely"'), seed=1) == alike


def test_rules_that_differ_only_in_legality_or_in_an_effect_are_told_apart():
    assert not behaves_like(parse("a 2 may be played on anything"), parse("a 3 may be played on anything"), seed=1)
    assert not behaves_like(parse("when the card is a 5, reverse"), parse("when the card is a 5, play again"), seed=1)


def test_suspending_the_other_rules_applies_and_can_be_guessed():
    rule = parse("when the card is the ace of spades, all other rules are suspended")
    assert preview(rule, 4, seed=1).applies
    assert behaves_like(
        parse("when the card is an ace and the card is a spade, all other rules are suspended"), rule, 1
    )
    assert not behaves_like(parse("when the card is a 2, all other rules are suspended"), rule, 1)


@pytest.mark.parametrize(
    ("guess", "rule", "is_part"),
    [
        ('when the card is a 7, say "have a nice day"', SEVENS, True),
        ('when the card is a 7, say "have a nice day" and the next player draws 2', SEVENS, True),
        ('when the card is a 7, say "good luck"', SEVENS, False),
        ('when a card is played, say "have a nice day"', SEVENS, False),
        ("a jack may be played on a red card", JACKS, True),
        ("a 5 may be played on anything", JACKS, False),
    ],
)
def test_part_of_a_rule_is_told_apart_from_a_miss(guess, rule, is_part):
    assert is_part_of(parse(guess), rule, seed=1) == is_part
