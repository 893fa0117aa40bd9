import pytest

from engine.mao.rules import ParseError, parse
from engine.mao.rules.builder import step_after
from engine.mao.trials.guessing import behaves_like
from tests.engine.mao.players.party import laid_party
from tests.engine.mao.table import table

BEATLES = 'when the card is a 2, say "John", "Paul", "George Harrison" or "Ringo"'


@pytest.mark.parametrize("language", ["en", "sv"])
@pytest.mark.parametrize(
    ("words", "penalties"),
    [
        ("john", []),
        ("Ringo!", []),
        ("george harison", []),
        ("", [(0, "speak", "John")]),
        ("Yoko", [(0, "speak", "John")]),
        ("Paul, Ringo", [(0, "talk", "")]),
    ],
)
def test_any_one_phrase_meets_the_duty(words, penalties, language):
    game = table(rules=[BEATLES], referee="always", language=language)
    game.play(0, "2H", words)
    assert sorted(game.verdict()) == sorted(penalties)


def test_a_computer_that_knows_the_list_accepts_any_of_it_and_meets_it():
    party = laid_party("- hard hard", "2H 3H 4H 9H 9C | 2C 6D 10D QD 6C | KH 3S 3D 4S 4D", rules=[(1, BEATLES)])
    party.play(0, "2H", "Ringo")
    party.wait(40)
    assert party.made[0][1].words == "John" and party.fines(0) == party.fines(1) == []


@pytest.mark.parametrize(
    ("listed", "alike"),
    [
        ('"ringo", "george harrison", "paul" or "john"', True),
        ('"John", "Paul" or "Ringo"', False),
        ('"John", "Paul", "George Harrison", "Ringo" or "Pete"', False),
        ('"John"', False),
    ],
)
def test_a_guess_needs_the_whole_list_in_any_order(listed, alike):
    assert behaves_like(parse(f"when the card is a 2, say {listed}"), parse(BEATLES), seed=1) == alike


def test_the_menus_build_a_list():
    more = ("or-say", "say:Paul", "or-say", "say:George Harrison", "or-say", "say:Ringo")
    assert step_after(("card", "rank-2", "say:John", *more)).rule == parse(BEATLES)


@pytest.mark.parametrize("listed", ['"a" or "{card}"', '"{card}" or "a"', '"a" or "?"'])
def test_a_list_holds_plain_phrases_only(listed):
    with pytest.raises(ParseError, match="phrase"):
        parse(f"say {listed}")
