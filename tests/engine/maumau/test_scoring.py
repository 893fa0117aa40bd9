"""Points, playing on, blocked rounds and matches."""

import pytest

from engine.maumau.round.scoring import match_is_over
from engine.maumau.round.view import view
from engine.maumau.settings.house_rules import HouseRules, MatchLength
from tests.engine.maumau.example import Example

PLAY_ON = "scoring.play_on = true"
VALUES = {"2S": 1, "6S": 1, "7S": 1, "8S": 2, "9S": 3, "10S": 4, "QS": 5, "KS": 6, "AS": 11, "JS": 20, "X": 20}


@pytest.mark.parametrize(("card", "value"), VALUES.items())
def test_what_a_card_is_worth(card, value):
    assert Example("KH", card).then("0 play KH").round.points == (value, 0)


def test_each_value_can_be_set():
    game = Example("KH", "AS 10S X", rules="scoring.values = {A = 1, 10 = 10, X = 50}")
    assert game.then("0 play KH").round.points == (61, 0)


def test_the_first_out_ends_the_round_and_is_credited_with_all_other_hands():
    game = Example("KH", "AS QS", "9D").then("0 play KH")
    assert (game.round.places, game.round.points, game.refusal("1 draw")) == ((0,), (19, 0, 0), "round-over")


@pytest.mark.parametrize(("doubles", "points"), [("true", 22), ("false", 11)])
def test_going_out_on_a_jack_doubles(doubles, points):
    game = Example("JH", "AS", rules=f"scoring.jack_doubles = {doubles}")
    assert game.then("0 play JH wish S").round.points == (points, 0)


def test_going_out_on_a_joker_does_not_double():
    assert Example("X", "AS").then("0 play X wish S").round.points == (11, 0)


@pytest.mark.parametrize(("final_draw", "points"), [("true", 1 + 4), ("false", 1)])
def test_final_draw_has_the_whole_last_debt_drawn_unanswered_before_scoring(final_draw, points):
    game = Example("7H 7D", "7S", rules=f"final_draw = {final_draw}")
    assert game.then("0 play 7H", "1 play 7S").round.points == (0, points)


def test_play_on_goes_on_until_one_is_left_and_passes_over_those_who_are_out():
    game = Example("KH", "QH AS", "AH KS", rules=PLAY_ON).then("0 play KH", "1 play QH", "2 play AH")
    assert game.offer == "1: AS draw"
    assert (game.then("1 play AS").round.over, game.round.places) == (True, (0, 1))


def test_a_finishers_last_card_acts_on_the_next_player():
    assert Example("8H", "KH", "QH", rules=PLAY_ON).then("0 play 8H").offer == "2: QH draw"


def test_a_debt_that_does_not_end_the_round_may_be_answered_despite_final_draw():
    game = Example("7H", "7S KS", "QH", rules=PLAY_ON + ", final_draw = true")
    assert game.then("0 play 7H").offer == "1: 7S draw"


@pytest.mark.parametrize(
    ("bonus", "points"), [("none", (31, 0, 0)), ("places", (31 + 20, 10, 0)), ("hands", (31, 2 * 11, 0))]
)
def test_the_bonus_systems_where_a_jack_doubles_only_hands(bonus, points):
    game = Example("KH", "JH", "AS", rules=f'{PLAY_ON}, scoring.bonus = "{bonus}"')
    assert game.then("0 play KH", "1 play JH wish S").round.points == points


def test_a_bonus_without_play_on_is_ignored():
    assert Example("KH", "AS", rules='scoring.bonus = "places"').then("0 play KH").round.points == (11, 0)


def test_points_stay_hidden_until_the_round_ends():
    game = Example("KH", "QH", "AS", rules=PLAY_ON).then("0 play KH")
    assert view(game.round, 0).points == ()
    assert view(game.then("1 play QH").round, None).points == (16, 0, 0)


def test_a_lap_of_empty_draws_blocks_the_round_and_the_lowest_hand_wins_ties_by_seat():
    game = Example("AS", "QS", "QD", stock="").then("0 draw", "1 draw")
    assert not game.round.over
    game.then("2 draw")
    assert (game.round.blocked, game.round.places, game.round.points) == (True, (1, 2, 0), (0, 16, 0))


def test_a_play_between_empty_draws_starts_the_count_afresh():
    game = Example("AS", "KH QS", stock="", rules="play_drawn = false")
    assert not game.then("0 draw", "1 play KH", "0 draw", "1 draw").round.over
    assert game.then("0 draw").round.blocked


def test_a_block_after_someone_went_out_ranks_the_rest_without_points_or_bonus():
    game = Example("KH", "AS", "QS", stock="", rules=PLAY_ON + ', scoring.bonus = "places", play_drawn = false')
    game.then("0 play KH", "1 draw", "2 draw", "1 draw")
    assert (game.round.places, game.round.points) == ((0, 2, 1), (16 + 20, 0, 0))


def test_a_round_that_goes_round_for_ever_is_blocked_at_a_thousand_moves():
    game = Example("AH", "KS", top="AS", stock="", rules='ace.effect = "again"')
    game.then(*(["0 play AH", "0 draw", "0 play AS", "0 draw"] * 250)[:-1])
    assert not game.round.over
    assert game.then("0 draw").round.blocked


@pytest.mark.parametrize(
    ("match", "played", "totals", "over"),
    [
        (MatchLength(), 1, [0, 9], True),
        (MatchLength(rounds=3), 2, [900, 0], False),
        (MatchLength(rounds=3), 3, [9, 9], True),
        (MatchLength(target=100), 500, [99, 99], False),
        (MatchLength(target=100), 1, [0, 100], True),
        (MatchLength(rounds=3, target=100), 3, [9, 0], True),
        (MatchLength(rounds=3, target=100), 2, [100, 0], True),
    ],
)
def test_a_match_ends_after_its_rounds_or_at_its_target(match, played, totals, over):
    assert match_is_over(HouseRules(match=match), played, totals) == over
