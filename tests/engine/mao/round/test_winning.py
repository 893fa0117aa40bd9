"""Rule 9: the last card, and how it is challenged."""

import pytest

from engine.base.cards import card
from engine.base.events import Event
from engine.mao.round.moves import Accuse, Appeal, Draw, Play, PointOfOrder, SetAbsent, Speaking
from tests.engine.mao.table import table

REFEREES = ["helps", "on_appeal", "always", "never"]


def last(name="2H", **options):
    return table(f"{name} | 6H 10H QH 6C | KH 3H 4H 4D", **options)


@pytest.mark.parametrize("referee", REFEREES)
def test_play_waits_for_the_grace_and_five_seconds_and_then_the_player_wins(referee):
    t = last(referee=referee)
    t.play(0, "2H", "Mao!")
    assert {t.why_not(move) for move in (Play(1, card("6H")), Draw(0), PointOfOrder(1))} == {"last-card-waits"}
    assert t.wait(9) == []
    assert (t.wait(1), t.round.places) == ([Event("win", 0)], (0,))


@pytest.mark.parametrize("referee", REFEREES)
def test_without_mao_the_referee_gives_one_card_and_the_last_card_takes_effect(referee):
    t = last("AH", referee=referee)
    t.play(0, "AH")
    assert (t.verdict(), t.counts[0], t.round.turn, t.round.over) == ([(0, "speak", "Mao")], 1, 2, False)


def test_a_last_card_that_wins_has_no_effect():
    t = last(rules=["when the card is a 2, everyone else draws 1"])
    t.play(0, "2H", "Mao")
    t.wait(15)
    assert (t.round.over, t.counts) == (True, [0, 4, 4])


@pytest.mark.parametrize(
    ("breaths", "wins"),
    [
        (["five of spades, Mao"], True),
        (["", "five of spades", "Mao"], True),
        (["Mao, five of spades"], False),
        (["Mao", "five of spades"], False),
        (["Mao", "five of spades, Mao"], True),
        (["five of spades, Mao", "good game"], True),
    ],
)
def test_mao_is_said_last_of_all(breaths, wins):
    t = last("5S", referee="on_appeal")
    t.play(0, "5S", breaths[0])
    for words in breaths[1:]:
        t.say(0, words)
    t.wait(15)
    assert t.round.over == wins


@pytest.mark.parametrize("pause", [0, 60])
@pytest.mark.parametrize(("late_words", "wins"), [("", False), ("last card", True)])
def test_whoever_never_said_last_card_does_not_win(pause, late_words, wins):
    t = table("2H 3H | 4H 6H 9H", referee="never")
    t.play(0, "2H")
    t.wait(pause)
    if late_words:
        t.say(0, late_words)
    t.play(1, "4H")
    t.play(0, "3H", "Mao")
    assert (t.verdict(), t.round.over) == ([] if wins else [(0, "speak", "last card")], wins)


@pytest.mark.parametrize("referee", REFEREES)
@pytest.mark.parametrize("speaks_at", [None, 0, 2, 4])
@pytest.mark.parametrize("wins_at", [1, 3, 6, 12])
def test_no_overlap_of_graces_wins_without_last_card_and_the_penalty_names_the_card_that_owed_it(
    referee, speaks_at, wins_at
):
    t = table("AH 9H | QH KD", "10H", referee=referee)
    ace = t.play(0, "AH")
    for second in range(wins_at):
        if second == speaks_at:
            t.do(Speaking(0))
        t.wait(1)
    t.play(0, "9H", "Mao" if t.counts[0] == 1 else "last card")
    assert (t.verdict(), t.round.over) == ([(0, "speak", "last card")], False)
    assert [(each.about, each.card) for each in t.events if each.kind == "penalty"] == [(ace, "AH")]


def test_onlookers_who_are_typing_do_not_hold_a_win_up():
    t = last()
    t.play(0, "2H", "Mao")
    t.do(Speaking(1))
    assert t.wait(10) == [Event("win", 0)]


def test_leaving_is_no_way_round_mao():
    t = last()
    t.play(0, "2H")
    t.do(SetAbsent(0, True))
    assert t.verdict() == [(0, "speak", "Mao")]


def test_at_a_voice_table_the_referee_does_not_ask_for_mao():
    t = last(voice=True, referee="always")
    t.play(0, "2H")
    assert (t.verdict(), t.round.over) == ([], True)


def test_a_bad_call_does_not_stop_a_win():
    t = last()
    t.accuse(1, t.play(0, "2H", "Mao"), "card")
    t.wait(29)
    t.do(Appeal(0))
    assert (t.events[-1], t.counts) == (Event("win", 0), [0, 5, 4])


def test_a_penalty_that_is_not_appealed_does():
    t = last()
    act = t.play(0, "2H", "Mao")
    t.accuse(1, act, "card")
    t.wait(29)
    assert (t.view(1).going_out, t.why_not(Accuse(2, act, "turn"))) == (0, "too-late")
    t.wait(1)
    assert (t.view(1).going_out, t.round.over, t.round.turn) == (None, False, 1)


def test_a_fault_of_an_earlier_turn_is_named_but_does_not_stop_a_win():
    t = table("5S 2S | 3S 4S 6S")
    earlier = t.play(0, "5S", "last card")
    t.play(1, "3S", "three of spades")
    t.play(0, "2S", "two of spades, Mao")
    assert t.why_not(Accuse(1, earlier, "speak")) == "too-late"
    assert (t.verdict(), t.counts[0], t.round.over) == ([(0, "speak", "five of spades")], 0, True)


def test_penalties_without_appeal_stop_a_players_win_once_a_round():
    t = table("2H | 3H 4H 6H", stock="9H 2C 3C 4C", referee="never")
    t.accuse(1, t.play(0, "2H", "Mao"), "card")
    t.wait(15)
    t.play(1, "3H")
    assert t.why_not(Accuse(1, t.play(0, "9H", "Mao"), "card")) == "win-stopped-once"
    assert t.wait(15) == [Event("win", 0)]


def test_an_appeal_never_empties_a_hand_that_has_no_last_card_out():
    t = table("2H 3H | 4H 6H 9H", stock="2C 3C 4C")
    t.accuse(1, t.play(0, "2H", "last card"), "card")
    t.play(1, "4H")
    t.play(0, "3H", "last card")
    t.do(Appeal(0))
    assert t.counts == [1, 3]
