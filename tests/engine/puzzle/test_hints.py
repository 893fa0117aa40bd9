from dataclasses import replace

import pytest

from engine.base.cards import card, cards
from engine.base.events import Refused
from engine.mao.rules import parse
from engine.mao.rules.telling.sentences import rule_told
from engine.puzzle.evidence import supports
from engine.puzzle.findings import Findings
from engine.puzzle.hints import looks_at, reads, take_hint
from engine.puzzle.state import Board, deal, from_json, to_json, try_card

LAST_TWO = "If the top two cards match in colour, play an odd card; if they differ, play an even card"


def told(sentence):
    return rule_told(sentence, fitting=True)[0]


def with_hints(puzzle, count):
    for _ in range(count):
        puzzle = take_hint(puzzle)
    return puzzle


@pytest.mark.parametrize(
    ("sentence", "where", "what"),
    [
        ("Only odd cards and hearts fit", "", "suit parity"),
        ("Play 1 to 3 higher or lower", "top", "value"),
        ("Play a face card, or play the same colour", "top", "colour face"),
        ("First play red, then play ace to 7, and so on by turns", "place", "colour value"),
        ("First play black, then switch between odd and even, and so on by turns", "top place", "colour parity"),
        (LAST_TWO, "last-two", "colour parity"),
    ],
)
def test_the_first_two_hints_name_what_matters(sentence, where, what):
    assert (" ".join(looks_at(told(sentence))), " ".join(reads(told(sentence)))) == (where, what)


def test_a_hint_does_not_name_what_only_the_wording_mentions():
    condition = "(the top card is odd and the card is red) or (the top card is even and the card is red)"
    rule = parse(f"when {condition}, it may be played; otherwise it may not be played")
    assert (looks_at(rule), reads(rule)) == ((), ("colour",))


def test_the_last_hint_waits_until_the_rule_has_cards_to_look_back_on():
    puzzle = with_hints(deal(told(LAST_TWO), 1), 2)
    with pytest.raises(Refused, match="puzzle-hint-too-early"):
        take_hint(puzzle)
    after = take_hint(try_card(puzzle, 0))
    assert len(after.board.hints[-1].fitting) in (24, 28) and from_json(to_json(after)) == after


def test_the_cards_of_the_last_hint_contradict_a_guess_for_free():
    puzzle, guess = deal(told("Only odd cards and hearts fit"), 1), told("Only odd cards fit")
    assert Findings(with_hints(puzzle, 2)).objection(guess) is None
    assert Findings(with_hints(puzzle, 3)).objection(guess).kind == "would-fit"


def test_hints_count_as_evidence():
    rule = told("First play red, then play ace to 7, and so on by turns")
    puzzle = replace(deal(rule, 1), board=Board(first=card("5H"), hand=cards("2C 9H 4S 9D")))
    for place in range(4):
        puzzle = try_card(puzzle, place)
    assert [supports(with_hints(puzzle, count).board, rule) for count in (0, 2)] == [False, True]
