import pytest

from engine.mao.rules import parse
from engine.puzzle.behaviour import Behaviour, kind_of, passes_for
from engine.puzzle.kinds import kinds
from engine.puzzle.lines import position

RED_FOR_EVER = "(the top card is red and the card is red) or (the top card is black and the card is odd)"


def fitting(condition):
    return parse(f"when {condition}, it may be played; otherwise it may not be played")


def test_the_quick_verdicts_are_those_of_the_rulebook():
    behaviour = Behaviour(fitting("the card is odd or a heart"), games=2)
    for rule in (kind.rules[-1] for kind in kinds()):
        verdicts = (position(line, rule).fits(card) for line, card in behaviour.tries)
        assert behaviour.fitting(rule) == sum(fits << at for at, fits in enumerate(verdicts))


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        ("the colour changes", "a red card is played on a black card or a black card is played on a red card", True),
        ("the card is 1 to 3 away from the top card", "the card is 1 to 4 away from the top card", True),
        (RED_FOR_EVER, "the card is red", True),
        ("the card is odd or a heart", "the card is even or a heart", False),
    ],
)
def test_rules_are_alike_by_what_they_let_in(one, other, alike):
    assert passes_for(fitting(other), fitting(one)) == alike


@pytest.mark.parametrize(
    ("condition", "kind"),
    [
        (RED_FOR_EVER, "one-class"),
        ("the colour changes and the suit changes", "alternating"),
        ("the card is red and the card does not have the same suit as the top card", "class-and-change"),
    ],
)
def test_a_rule_has_the_kind_of_its_simplest_form(condition, kind):
    assert kind_of(fitting(condition)).name == kind
