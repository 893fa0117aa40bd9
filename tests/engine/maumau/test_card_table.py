"""Rules for single cards, in the combinations that no published game in `test_families` has."""

import pytest

from engine.base.cards import cards
from engine.maumau.round.reducer import cards_for, deal
from engine.settings.presets import read_settings
from tests.engine.maumau.example import Example

SEVENS_ANSWERED = 'cards.7.answered_by = ["9", "10"], cards.9.answered_by = ["7"], '


def test_the_more_specific_name_wins_whatever_the_order_and_the_rank_keys_lie_beneath():
    rules = read_settings({"cards": {"7H": {"draw": 5}, "red_7": {"draw": 4}, "7": {"draw": 3}}, "seven.draw": 1})
    found = [rules.card_table.of[card] for card in cards("7H 7D 7S")]
    assert [(rule.draw, rule.stack) for rule in found] == [(5, True), (4, True), (3, True)]


def test_a_stopping_nine_answers_any_cards_debt():
    game = Example("KH 9S", "9H 9D", rules='nine.effect = "stop", cards.K.draw = 4').then("0 play KH")
    assert (game.offer, game.then("1 play 9H").round.debt) == ("1: 9H draw", 0)


def test_an_answer_that_draws_nothing_hands_the_debt_on_and_one_that_reverses_sends_it_back():
    def owed(answer):
        rules = SEVENS_ANSWERED + 'cards.10.turn = "reverse"'
        round = Example("7H KS", "9D 10D", "KD", top="QH", rules=rules).then("0 play 7H", answer).round
        return round.turn, round.debt

    assert (owed("1 play 9D"), owed("1 play 10D")) == ((2, 2), (0, 2))


def test_an_answer_may_pass_a_debt_on_without_adding_its_own():
    game = Example("7H KS", "7D KD", rules='cards.7.as_answer = "pass"').then("0 play 7H", "1 play 7D")
    assert game.round.debt == 2


def test_a_card_that_cancels_keeps_its_other_effects():
    rules = SEVENS_ANSWERED + 'cards.9.as_answer = "cancel", cards.9.draw = 1'
    assert Example("7H KS", "9D KD", rules=rules).then("0 play 7H", "1 play 9D").round.debt == 1


def test_a_debt_displaces_a_skip():
    game = Example("8H KS", "7D KD", "QS", rules='cards.8.answered_by = ["7"]').then("0 play 8H", "1 play 7D", "2 draw")
    assert (game.counts, game.round.turn) == ([1, 1, 3], 0)


def test_a_card_that_draws_and_skips_costs_its_victim_one_turn():
    game = Example("8H KS", "KD", "QS", rules="cards.8.draw = 4").then("0 play 8H", "1 draw")
    assert (game.counts, game.round.turn) == ([1, 5, 1], 2)


def test_a_card_that_keeps_the_turn_is_paid_at_once():
    game = Example("7H KH", "7D", rules='cards.7.turn = "again"').then("0 play 7H")
    assert (game.counts, game.offer) == ([1, 3], "0: KH draw")


def test_a_card_that_needs_a_cover_from_the_hand_may_still_be_allowed_to_win():
    rules = 'cards.K = {turn = "cover_held", last = "wins"}'
    assert Example("KH 9S", "KD", rules=rules).refusal("0 play KH") == "no-cover"
    assert Example("KH", "KD", rules=rules).then("0 play KH").round.places == (0,)


def test_a_payer_may_get_a_whole_turn():
    game = Example("7H KS", "KH", rules='cards.7.after_draw = "turn"').then("0 play 7H", "1 draw")
    assert game.offer == "1: KH draw"


def test_between_two_the_previous_player_is_the_next():
    game = Example("7H KS", "KD", rules='cards.7.target = "previous"').then("0 play 7H", "1 draw")
    assert (game.counts, game.round.turn) == ([1, 3], 0)


def test_a_wish_for_a_rank_stands_until_it_is_met():
    game = Example("JH 9S KS", "KH", rules='cards.J.wish = "rank"').then(
        "0 play JH wish 9", "1 draw", "0 draw", "1 draw"
    )
    assert (game.offer, game.then("0 play 9S", "1 draw").offer) == ("0: 9S draw", "0: KS draw")


def test_of_several_cards_the_first_must_fit_and_the_last_lies_on_top():
    game = Example("9H 9S 9D KS", "KD KH", rules='several = "all"')
    assert (game.refusal("0 play 9S+9H"), game.refusal("0 play 9H+KS")) == ("no-match", "not-together")
    assert game.refusal("0 play 9H+9H") == "not-in-hand"
    assert game.then("0 play 9H+9S+9D").offer == "1: KD KD+ draw"


def test_several_eights_skip_once():
    assert Example("8H 8S KS", "KD", "QS", rules='several = "all"').then("0 play 8H+8S").round.turn == 2


def test_the_call_goes_with_the_last_of_several_cards():
    rules = 'several = "all", calls = {when = "both", check = "referee", grace = 0}'
    assert Example("9H 9S KS", "KD", rules=rules).then("0 play 9H+9S").penalties == [(0, "no-mau")]


@pytest.mark.parametrize(("answer", "places", "counts"), [("1 play 7D", (), [4, 1]), ("1 draw", (0,), [0, 4])])
def test_a_finisher_stays_in_while_their_debt_is_handed_on(answer, places, counts):
    game = Example("7H", "7D KD", rules='revive = "chain"').then("0 play 7H", answer)
    if not places:
        game.then("0 draw")
    assert (game.round.places, game.counts) == (places, counts)


def test_of_two_leaving_players_the_earlier_wins():
    assert Example("9H", "KH", "KS QS", rules='revive = "lap"').then(
        "0 play 9H", "1 play KH", "2 draw"
    ).round.places == (0,)


@pytest.mark.parametrize(("hand", "points"), [("10S", 0), ("QS", 10), ("AS 10S", 20)])
def test_a_hands_points_are_rounded_with_halves_going_up(hand, points):
    game = Example("9H", hand, rules='scoring = {mode = "penalty", round_to = 10}').then("0 play 9H")
    assert game.round.points == (0, points)


def test_a_card_that_ends_the_round_needs_no_wish():
    assert Example("JS", "KD").then("0 play JS").round.places == (0,)
    assert Example("JS", "KD", "QD", rules="scoring.play_on = true").refusal("0 play JS") == "wish-needed"


def test_packs_are_added_until_the_deal_leaves_a_stock():
    rules = read_settings({"hand": 10, "packs": 1})
    assert [len(cards_for(rules, players)) for players in (2, 3, 12)] == [32, 64, 128]
    assert len(deal(rules, 12, 0, 1).stock) == 7


def test_a_drawn_card_stays_at_the_end_of_the_hand_until_the_turn_is_over():
    game = Example("KS QD", "KD", stock="10C").then("0 draw")
    assert game.round.hands[0] == cards("KS QD 10C")
    assert game.then("0 pass").round.hands[0] == cards("10C KS QD")
