"""Calls, catches, talk and the clocks."""

import pytest

from engine.maumau.round.calls import call_in
from engine.maumau.round.clocks import waits
from engine.maumau.round.record import Record, replay
from engine.maumau.settings.house_rules import Calls
from tests.engine.maumau.example import Example

REFEREE = 'calls.when = "both", calls.check = "referee"'
PLAYERS = 'calls.when = "both"'


@pytest.mark.parametrize(
    ("when", "hand", "move", "penalty"),
    [
        ("both", "KH KS", "KH", "no-mau"),
        ("both", "KH KS", "KH say mau", None),
        ("both", "KH KS", "KH say maumau", "no-mau"),
        ("both", "KH", "KH say mau", "no-maumau"),
        ("both", "KH", "KH say maumau", None),
        ("both", "KH KS KD", "KH say mau", None),
        ("second_last", "KH KS", "KH", "no-mau"),
        ("second_last", "KH", "KH", None),
        ("last", "KH KS", "KH", None),
        ("last", "KH", "KH say mau", None),
        ("last", "KH", "KH say maumau", "no-mau"),
        ("last", "JH", "JH wish S say mau", "no-maumau"),
        ("last", "JH", "JH wish S say maumau", None),
        ("none", "KH KS", "KH", None),
        ("none", "KH", "KH", None),
    ],
)
def test_only_the_exact_call_counts_and_a_needless_one_costs_nothing(when, hand, move, penalty):
    game = Example(hand, "AS", rules=f'calls = {{when = "{when}", check = "referee", grace = 0}}')
    assert game.then(f"0 play {move}").penalties == ([(0, penalty)] if penalty else [])


@pytest.mark.parametrize("cards", [1, 2])
def test_a_last_card_without_its_call_keeps_its_effect_and_its_player_in(cards):
    game = Example("7H", "AS", rules=REFEREE + f", calls.penalty = {cards}").then("0 play 7H", "0 timeout grace")
    assert (game.round.over, game.counts, game.round.debt, game.round.turn) == (False, [cards, 1], 2, 1)


def test_without_a_grace_the_referees_penalty_comes_before_the_effect():
    rules = 'calls = {when = "both", check = "referee", grace = 0}, nine.effect = "may_again"'
    assert Example("9H", "AS", stock="KH", rules=rules).then("0 play 9H").offer == "0: KH pass"


def test_a_last_again_card_needs_no_call():
    game = Example("AH", "AS", rules=REFEREE + ', ace.effect = "again"').then("0 play AH")
    assert (game.clocks, game.offer) == ({}, "0: draw")


def test_the_referee_rules_when_the_grace_ends_while_play_goes_on():
    game = Example("KH KS", "AS", rules=REFEREE).then("0 play KH")
    assert (game.clocks, game.offer, game.penalties) == ({"0 timeout grace": 5}, "1: draw", [])
    assert game.then("0 timeout grace").penalties == [(0, "no-mau")]


def test_the_right_call_within_the_grace_cures_a_wrong_one():
    game = Example("KH KS", "AS", rules=REFEREE).then("0 play KH say maumau", "0 say maumau")
    assert game.clocks == {"0 timeout grace": 5}
    assert (game.then("0 say mau").clocks, game.penalties) == ({}, [])


def test_a_call_after_the_grace_is_too_late():
    game = Example("KH KS", "AS", rules=PLAYERS).then("0 play KH", "0 timeout grace")
    assert game.refusal("0 say mau") == "call-too-late"


def test_among_players_a_missed_call_costs_only_when_caught_and_only_once():
    game = Example("KH KS", "AS", "QS", rules=PLAYERS).then("0 play KH", "0 timeout grace")
    assert game.penalties == []
    assert game.then("2 catch", "1 catch").penalties == [(0, "no-mau")]


def test_nobody_catches_themselves():
    assert Example("KH KS", "AS", rules=PLAYERS).then("0 play KH", "0 timeout grace", "0 catch").penalties == []


def test_a_catch_during_the_grace_is_held_until_it_ends():
    game = Example("KH KS", "AS", rules=PLAYERS).then("0 play KH", "1 catch", "1 catch")
    assert game.penalties == []
    assert game.then("0 timeout grace").penalties == [(0, "no-mau")]


def test_a_held_catch_is_not_false_if_the_call_then_comes():
    game = Example("KH KS", "AS", rules=PLAYERS + ', calls.false_catch = "card"')
    assert (game.then("0 play KH", "1 catch", "0 say mau").penalties, game.clocks) == ([], {})


def test_the_offenders_next_move_ends_the_grace_held_catches_first():
    game = Example("KH KS", "AS", rules=PLAYERS).then("0 play KH", "1 catch", "1 draw", "0 play KS say mau")
    assert (game.penalties, game.counts, game.round.over) == ([(0, "no-mau")], [1, 2], False)


def test_after_their_next_move_the_offender_is_safe():
    game = Example("KH QS", "AS", rules=PLAYERS).then("0 play KH", "0 timeout grace", "1 draw", "0 draw", "1 catch")
    assert game.penalties == []


def test_a_false_catch_bars_its_sender_for_ten_seconds_unseen():
    game = Example("KH KS", "AS", rules=PLAYERS).then("1 catch")
    assert (game.events, game.clocks, game.refusal("1 catch")) == ([], {"1 timeout bar": 10}, "barred")
    assert game.then("1 timeout bar", "0 play KH", "0 timeout grace", "1 catch").penalties == [(0, "no-mau")]


def test_a_false_catch_costs_a_card_once_a_turn():
    game = Example("KH KS KD", "AS", rules=PLAYERS + ', calls.false_catch = "card"').then("1 catch")
    assert game.refusal("1 catch") == "nothing-to-catch"
    assert game.then("0 play KH", "1 catch").penalties == [(1, "false-catch")] * 2


def test_after_a_silent_last_card_play_waits_for_the_grace_and_five_seconds_more():
    game = Example("KH", "AH", rules=PLAYERS + ", calls.grace = 8").then("0 play KH")
    assert (game.clocks, game.refusal("1 play AH")) == ({"0 timeout grace": 8}, "last-card-waits")
    assert game.then("0 timeout grace").clocks == {"0 timeout catch": 5}
    assert game.then("0 timeout catch").round.places == (0,)


def test_a_silent_last_card_that_is_caught_does_not_win():
    game = Example("KH", "AH", rules=PLAYERS).then("0 play KH", "0 timeout grace", "1 catch")
    assert (game.counts, game.offer, game.clocks) == ([1, 1], "1: AH draw", {})


def test_a_last_call_within_the_grace_wins_at_once():
    assert Example("KH", "AH", rules=PLAYERS).then("0 play KH", "1 catch", "0 say maumau").round.places == (0,)


@pytest.mark.parametrize(
    ("message", "call"),
    [("Mau!", "mau"), ("last card", "mau"), ("MAU-MAU", "maumau"), ("mau mau", "maumau"), ("mau, right?", None)],
)
def test_a_message_is_a_call_only_if_it_is_nothing_else(message, call):
    assert call_in(message, Calls()) == call


@pytest.mark.parametrize(
    ("last_word", "message", "call"),
    [("Sepp", "tschau!", "mau"), ("Sepp", "SEPP", "maumau"), (None, "mau mau", "mau"), ("!!!", "?", None)],
)
def test_a_games_own_words_are_heard(last_word, message, call):
    assert call_in(message, Calls(word="Tschau", last_word=last_word)) == call


def test_one_word_of_ones_own_serves_for_both_calls():
    game = Example("8H KH", "AS", rules=REFEREE + ', calls.word = "Uno"').then("0 play 8H say mau", "0 play KH say mau")
    assert game.round.places == (0,)


@pytest.mark.parametrize("last_card", [["0 play KH say maumau"], ["0 play KH", "0 say maumau"]])
def test_a_last_card_straight_after_a_missed_call_waits_for_the_catch(last_card):
    def played():
        return Example("8H KH", "AS", rules=PLAYERS).then("0 play 8H", *last_card)

    assert played().clocks == {"0 timeout catch": 5}
    caught = played().then("1 catch")
    assert (caught.penalties, caught.offer) == ([(0, "no-mau")], "1: draw")
    assert played().then("0 timeout catch").round.places == (0,)


def test_two_missed_calls_in_a_row_cost_one_penalty():
    game = Example("8H KH", "AS", rules=PLAYERS).then("0 play 8H", "0 play KH", "0 timeout grace", "1 catch")
    assert (game.counts, game.clocks) == ([1, 1], {})


def test_a_missed_call_that_the_others_have_had_a_turn_to_catch_holds_no_last_card_back():
    game = Example("QH KH", "AS", rules=PLAYERS).then("0 play QH", "0 timeout grace", "1 draw", "0 play KH say maumau")
    assert game.round.places == (0,)


def test_a_record_without_the_catch_clock_still_ends():
    moves = ["0 play 8H", "0 play KH say maumau"]
    assert replay(Record(hands=[["8H", "KH"], ["AS"]], top="9H", stock=[], moves=moves)).round.places == (0,)


def test_talk_is_free_by_default():
    assert Example("KH", "AS").refusal("1 ask") == "talk-is-free"


def test_no_questions_fines_a_question_and_nothing_else():
    game = Example("KH", "AS", rules='talk = "no_questions"')
    assert game.refusal("1 talk") == "talk-is-free"
    assert (game.then("1 ask").penalties, game.counts) == ([(1, "question")], [1, 2])


def test_silence_fines_any_message_at_most_once_a_turn():
    game = Example("KH KS", "AS", rules='talk = "silent"').then("1 talk", "0 write")
    assert game.refusal("1 talk") == "already-fined"
    assert game.then("0 play KH", "1 talk").penalties == [(1, "talk"), (0, "talk"), (1, "talk")]


def test_a_question_that_the_bot_cannot_read_is_for_the_players_to_catch():
    game = Example("KH KS", "AS", rules='talk = "no_questions"').then("1 write")
    assert game.penalties == []
    assert game.then("0 catch").penalties == [(1, "question")]


def test_whoever_has_gone_out_may_talk():
    game = Example("KH", "AS", "QS", rules='talk = "silent", scoring.play_on = true').then("0 play KH")
    assert game.refusal("0 talk") == "talk-is-free"


def test_without_five_seconds_no_clock_runs():
    assert Example("KH", "AS").refusal("0 timeout turn") == "no-such-clock"


def test_a_slow_player_draws_a_card_and_keeps_the_turn_twice_at_most():
    game = Example("KH", "AS", rules="five_seconds = true, clock.seconds = 7")
    assert game.clocks == {"0 timeout turn": 7}
    game.then("0 timeout turn", "0 timeout turn")
    assert (game.counts, game.offer, game.clocks) == ([3, 1], "0: KH draw", {})
    assert game.then("0 draw").clocks == {"1 timeout turn": 7}


def test_the_five_seconds_start_again_after_each_penalty_and_each_move_but_not_after_a_catch():
    game = Example("8H KS", "AS", rules="five_seconds = true")
    seen = [waits(game.then(*moves).round)[-1] for moves in ([], ["0 timeout turn"], ["0 play 8H"], ["1 catch"])]
    assert len(set(seen[:3])) == 3
    assert seen[3] == seen[2]


def test_a_slow_players_penalty_does_not_pay_their_debt():
    game = Example("7H KS", "AS", rules="five_seconds = true").then("0 play 7H", "1 timeout turn", "1 draw")
    assert game.counts == [1, 4]


def test_the_five_seconds_rest_while_a_last_card_waits():
    game = Example("KH", "AS", rules=PLAYERS + ", five_seconds = true").then("0 play KH")
    assert game.clocks == {"0 timeout grace": 5}
