from random import Random

import pytest

from cogs.mao.screens.editor.menus import label
from cogs.ui.i18n import Words
from cogs.ui.style import Style
from engine.base.cards import SUITS, cards
from engine.locales import LANGUAGES
from engine.mao.rules import parse, read_back
from engine.mao.rules.builder import step_after
from engine.mao.rules.builder.cards import answers_for
from engine.mao.rules.model.conditions import And, Compare, Gap, Is, Not, Or, Same
from engine.mao.rules.model.outcomes import Forbid
from engine.mao.rules.model.terms import Calculation, Cards, Total, Value
from engine.mao.rules.telling.sentences import told_plainly
from engine.puzzle.kinds import kinds
from engine.puzzle.lines import PACK, position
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


def taps(condition):
    """The taps that state the condition."""
    match condition:
        case Or(of=(And(), _, _, _) as steps):
            following = {step.of[0].cards: step.of[1].cards for step in steps}
            return ["suit-by-suit", *(answers_for(following[Cards.of(suit=suit)])[0] for suit in SUITS)]
        case Or(of=(And(of=(Compare(left=Calculation()), odd)), And(of=(_, even)))):
            return ["depends", "place", "every-second", *taps(even), *taps(odd)]
        case Or(of=(And(of=(case, then)), And(of=(_, otherwise)))):
            return ["depends", *taps(case), *taps(then), *taps(otherwise)]
        case And(of=(one, other)) | Or(of=(one, other)):
            return [*taps(one), "and-if" if isinstance(condition, And) else "or-if", *taps(other)]
        case Is(card=spot, cards=these):
            return [("card", "top")[spot], "other-cards", *answers_for(these)]
        case Not(of=Is(cards=these)):
            return ["card", "other-cards", *answers_for(Cards(but=these.kinds))]
        case Same(card=spot, feature=feature):
            return [("compare", "last-two")[spot], f"same-{feature}"]
        case Not(of=Same(feature=feature)):
            return ["compare", f"other-{feature}"]
        case Gap(way=way, least=least, most=most):
            size = ["at-least", least] if least > 1 else ["up-to", most] if most < 12 else ["any-gap"]
            return ["compare", way, *size]
        case Compare(left=Value(card=spot), relation=relation, right=limit):
            return [("card", "top")[spot], "at-most" if relation == "<=" else "at-least", limit]
        case Compare(left=Total(), right=divisor):
            return ["sum", "multiple", divisor]


def built_like(rule):
    condition = rule.clauses[0].when
    if isinstance(rule.clauses[0].then[0], Forbid):  # Each branch says what does not fit, and the other the opposite.
        (case, then), (other_case, otherwise) = (branch.of for branch in condition.of)
        condition = Or(of=(And(of=(case, otherwise)), And(of=(other_case, then))))
    return after(*map(str, taps(condition))).rule


@pytest.mark.parametrize("kind", kinds(), ids=lambda kind: kind.name)
def test_every_kind_can_be_built_from_the_menus_and_is_told_plainly(kind):
    random = Random(1)
    for rule in random.sample(kind.rules, 2):
        built = built_like(rule)
        for line in (tuple(random.sample(PACK, 2 + each % 2)) for each in range(12)):
            assert position(line, built).fitting() == position(line, rule).fitting()
        assert all(told_plainly(rule, language, fitting=True) for language in LANGUAGES)


def test_every_way_through_the_menus_has_its_words_and_ends_in_a_rule():
    random, style = Random(1), Style(Words("en"))
    for _ in range(60):
        step = after()
        while step.choices:
            assert step.rule or style.words.has(f"ask-{step.question}")
            assert all(label(style, choice) for choice in step.choices)
            step = step_after((*step.path, random.choice(step.choices)), MENUS)
        assert "otherwise it may not be played" in read_back(step.rule, "en")
