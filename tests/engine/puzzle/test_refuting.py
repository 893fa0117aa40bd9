import pytest

from engine.base.cards import cards
from engine.mao.rules import parse
from engine.puzzle.lines import position
from engine.puzzle.refuting import refutation

OR_NOT = ", it may be played; otherwise it may not be played"
ALTERNATING = parse("when the card does not have the same colour as the top card" + OR_NOT)
LINE = cards("5H 2S KD")


@pytest.mark.parametrize(
    "guess",
    [
        "red cards may be played on black cards and black cards may be played on red cards",
        "when the card has the same colour as the top card, it may not be played",
    ],
)
def test_a_guess_may_leave_out_the_obvious_half(guess):
    assert refutation(parse(guess), ALTERNATING, LINE) is None


@pytest.mark.parametrize(
    ("guess", "fits"),
    [
        ("red cards may be played on black cards", True),
        ("red cards may not be played on red cards", False),
        ("when the card does not have the same suit as the top card" + OR_NOT, False),
    ],
)
def test_a_wrong_guess_is_refuted_on_the_players_own_line(guess, fits):
    found = refutation(parse(guess), ALTERNATING, LINE)
    assert found.line == LINE[: len(found.line)]
    assert found.fits == fits == position(found.line, ALTERNATING).fits(found.card)


def test_a_guess_that_holds_on_the_players_line_is_refuted_on_another():
    guess = parse("when the card does not have the same colour as the top card or the top card is a 9" + OR_NOT)
    found = refutation(guess, ALTERNATING, LINE)
    assert (found.line[-1].rank, found.fits) == (9, False)


def test_lines_that_cannot_arise_do_not_count():
    rule = parse("when the card is red" + OR_NOT)
    guess = "when the card is red or (the top card is black and the card beneath the top card is black)" + OR_NOT
    assert refutation(parse(guess), rule, cards("5S")) is None
    assert refutation(parse(guess.replace("is black)", "is red)").replace("black", "red")), rule, cards("5S"))
