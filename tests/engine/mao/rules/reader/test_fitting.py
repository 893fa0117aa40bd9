from functools import partial
from random import Random

import pytest

from cogs.ui.i18n import Words
from engine.locales import VOCABULARIES
from engine.mao.rules import parse
from engine.mao.rules.reader import read
from engine.puzzle.lines import PACK, position

read_guess = partial(read, fitting=True)

OTHER_COLOUR = "the card does not have the same colour as the top card"
OTHER_PARITY = "the card does not have the same parity as the top card"
RED_ON_ODD = "(the top card is odd and the card is red) or (the top card is even and the card is black)"


def fitting(rule):
    random = Random(1)
    return [position(tuple(random.choices(PACK, k=3)), rule).fitting() for _ in range(12)]


@pytest.mark.parametrize(
    ("text", "condition"),
    [
        ("opposite colour", OTHER_COLOUR),
        ("rot und schwarz abwechselnd", OTHER_COLOUR),
        ("rött på svart och svart på rött", OTHER_COLOUR),
        ("if the last card is odd play red, otherwise black", RED_ON_ODD),
        ("växla mellan rött och svart", OTHER_COLOUR),
        ("the numbers go odd, even, odd, even", OTHER_PARITY),
        ("udda och jämna turas om", OTHER_PARITY),
        ("the two cards add up to a multiple of 3", "the sum of the last 2 cards is a multiple of 3"),
        ("black cards that are even", "the card is an even black card"),
        ("black cards must be odd", "the card is red or the card is odd"),
        ("kings only on black cards", "the card is not a king or the top card is black"),
        ("odd -> red, even -> black", RED_ON_ODD),
        ("hearts on spades", "the top card is not a spade or the card is a heart"),
        ("sum with the last card is divisible by 3", "the sum of the last 2 cards is a multiple of 3"),
        (
            "♠ → ♥ → ♣ → ♦",
            "(the top card is a spade and the card is a heart) or (the top card is a heart and the card is a club) or "
            "(the top card is a club and the card is a diamond) or (the top card is a diamond and the card is a spade)",
        ),
    ],
)
def test_a_guess_may_only_describe_what_fits(text, condition):
    reading = read_guess(text, "en").readings[0]
    assert reading.unread == ()
    assert fitting(reading.rule) == fitting(
        parse(f"when {condition}, it may be played; otherwise it may not be played")
    )


@pytest.mark.parametrize("text", ["die Farbe muss jedes Mal wechseln", "byt färg varje gång", "immer die andere Farbe"])
def test_the_board_settles_an_open_word(text):
    alternating = fitting(parse(f"when {OTHER_COLOUR}, it may be played; otherwise it may not be played"))
    assert [each.taken[0].meaning for each in read_guess(text, "en").readings] == ["suit", "colour"]
    (reading,) = read_guess(text, "en", agrees=lambda rule: fitting(rule) == alternating).readings
    assert fitting(reading.rule) == alternating


def test_it_is_asked_where_high_begins():
    readings = read_guess("high and low alternate", "en").readings
    assert [each.taken[0].rank for each in readings] == [8, 7, 9]


@pytest.mark.parametrize("text", ["", "no idea", "K: skip", "say meow on a queen"])
def test_what_is_not_about_fitting_is_never_sure(text):
    assert not read_guess(text, "en").sure


def test_a_ban_is_not_read_as_its_opposite():
    rules = [each.rule for each in read_guess("no red on red", "en").readings]
    assert rules
    assert not any(position((PACK[13],), rule).fits(PACK[14]) for rule in rules)


@pytest.mark.parametrize("language", VOCABULARIES)
def test_the_forms_examples_are_read_whole(language):
    for example in Words(language)("form-sentence-examples-puzzle").splitlines():
        assert read_guess(example, language).readings[0].unread == (), example
