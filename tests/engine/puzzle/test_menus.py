from random import Random

import pytest

from cogs.mao.screens.editor.menus import label
from cogs.ui.i18n import Words
from cogs.ui.style import Style
from engine.base.cards import cards
from engine.mao.rules import parse, read_back
from engine.mao.rules.builder import step_after
from engine.puzzle.menus import MENUS
from engine.puzzle.refuting import refutation


def after(*answers):
    return step_after((*MENUS.start, *answers), MENUS)


@pytest.mark.parametrize(
    ("answers", "condition"),
    [
        ("card odd or-if card suit-H", "the card is odd or a heart"),
        (
            "depends top at-most 8 compare higher any-gap card red",
            "(the top card is 8 or lower and the card is higher than the top card)"
            " or (the top card is 9 or higher and the card is red)",
        ),
        (
            "suit-by-suit red black red black",
            "the card does not have the same colour as the top card",
        ),
    ],
)
def test_the_menus_build_a_puzzles_rule(answers, condition):
    rule = parse(f"when {condition}, it may be played; otherwise it may not be played")
    assert refutation(after(*answers.split()).rule, rule, cards("5H")) is None


def test_the_menus_build_a_rule_about_the_last_two_cards_which_lets_any_card_open():
    differ = "the top card does not have the same colour as the card beneath the top card"
    rule = parse(f"when {differ} and the card is odd, it may not be played; otherwise it may be played")
    built = after("depends", "last-two", "other-colour", "card", "even", "any").rule
    assert refutation(built, rule, cards("5H")) is None


def test_every_way_through_the_menus_has_its_words_and_ends_in_a_rule():
    random, style = Random(1), Style(Words("en"))
    for _ in range(60):
        step = after()
        while step.choices:
            assert step.rule or style.words.has(f"ask-{step.question}")
            assert all(label(style, choice) for choice in step.choices)
            step = step_after((*step.path, random.choice(step.choices)), MENUS)
        assert "otherwise it may not be played" in read_back(step.rule, "en")
