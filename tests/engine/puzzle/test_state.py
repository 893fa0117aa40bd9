from dataclasses import replace

import pytest

from engine.base.cards import card, cards
from engine.base.events import Refused
from engine.mao.rules import parse
from engine.puzzle.lines import position
from engine.puzzle.state import Try, Turned, deal, give_up, name_rule, try_card

ALTERNATING = parse(
    "when the card has the same colour as the top card, it may not be played; otherwise it may be played"
)
WRONG = parse("only red cards may be played")


def laid_out(first, hand, rule=ALTERNATING):
    puzzle = deal(rule, 1)
    return replace(puzzle, board=replace(puzzle.board, first=card(first), hand=cards(hand), steps=()))


def after_plays(count):
    puzzle = deal(ALTERNATING, 1)
    for _ in range(count):
        puzzle = try_card(puzzle, 0)
    return puzzle


def refusal(move, *args):
    with pytest.raises(Refused) as refused:
        move(*args)
    return refused.value.reason


def test_a_card_that_fits_joins_the_line_and_one_that_does_not_stays_off_it():
    board = try_card(try_card(laid_out("5H", "9H 2S"), 0), 1).board
    assert board.steps == (Try(card("9H"), False), Try(card("2S"), True))
    assert (board.line, board.plays) == (cards("5H 2S"), 2)


def test_a_new_card_takes_the_place_of_the_one_that_was_tried():
    puzzle = deal(ALTERNATING, 1)
    hand = puzzle.board.hand
    assert len(hand) == 12
    assert try_card(puzzle, 4).board.hand == (*hand[:4], puzzle.stock[0], *hand[5:])


def test_a_wrong_guess_costs_two_plays_and_is_not_taken_twice():
    puzzle = name_rule(after_plays(3), WRONG)
    assert (puzzle.board.plays, puzzle.board.outcome) == (5, None)
    assert refusal(name_rule, puzzle, WRONG) == "puzzle-guessed-before"


def test_a_guess_that_is_not_about_cards_is_refused():
    assert refusal(name_rule, after_plays(0), parse('when the card is red, say "red"')) == "puzzle-not-about-cards"


def test_after_thirty_plays_one_guess_is_left():
    puzzle = after_plays(30)
    assert refusal(try_card, puzzle, 0) == "puzzle-no-plays"
    ends = [name_rule(puzzle, guess).board for guess in (ALTERNATING, WRONG)]
    assert [(board.outcome, board.plays) for board in ends] == [("solved", 30), ("unsolved", 30)]


@pytest.mark.parametrize(("plays", "outcome"), [(28, None), (29, "unsolved")])
def test_a_wrong_guess_that_cannot_be_paid_for_ends_the_puzzle(plays, outcome):
    assert name_rule(after_plays(plays), WRONG).board.outcome == outcome


def test_nothing_moves_once_it_is_over():
    over = give_up(after_plays(1))
    assert {refusal(try_card, over, 0), refusal(name_rule, over, ALTERNATING), refusal(give_up, over)} == {
        "puzzle-over"
    }


def test_a_card_is_turned_up_when_none_can_fit():
    rule = parse("when the card is higher than the top card, it may be played; otherwise it may not be played")
    board = try_card(laid_out("5H", "KS", rule), 0).board
    assert isinstance(board.steps[-1], Turned)
    assert board.plays == 1
    assert position(board.line, rule).fitting()


def test_a_rule_that_lets_in_nothing_can_still_be_played_to_the_end():
    puzzle = deal(parse("nothing may be played on anything"), 1)
    for _ in range(30):
        puzzle = try_card(puzzle, 0)
    assert puzzle.board.plays == 30
