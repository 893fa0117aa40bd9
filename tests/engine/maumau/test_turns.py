"""The deal, a plain turn, the start card, the grace lap and the empty stock."""

from collections import Counter

import pytest

from engine.base.cards import cards
from engine.maumau.round.reducer import cards_for, deal
from engine.maumau.settings.house_rules import HouseRules
from tests.engine.maumau.example import Example


@pytest.mark.parametrize(("deck", "lowest"), [(32, 7), (36, 6), (52, 2)])
def test_a_deck_runs_from_its_lowest_card_to_the_ace(deck, lowest):
    ranks = Counter(card.rank for card in cards_for(HouseRules(deck=deck), players=2))
    assert ranks == dict.fromkeys([*range(lowest, 14), 1], 4)


@pytest.mark.parametrize(("players", "packs"), [(2, 1), (4, 1), (5, 2), (8, 2), (9, 3), (12, 3)])
def test_every_four_players_get_a_pack_with_its_jokers(players, packs):
    copies = Counter(cards_for(HouseRules(deck=52, jokers=2), players))
    assert (copies["7H"], copies["X"], copies.total()) == (packs, 2 * packs, 54 * packs)


def test_each_is_dealt_a_hand_one_card_is_turned_up_and_the_rest_is_the_stock():
    round = deal(HouseRules(hand=7), players=4, dealer=0, seed=1)
    assert ([len(hand) for hand in round.hands], len(round.pile), len(round.stock)) == ([7] * 4, 1, 3)


def test_the_seat_after_the_dealer_starts():
    assert [deal(HouseRules(start_card=False), 3, dealer, seed=1).turn for dealer in range(3)] == [1, 2, 0]


def test_a_card_fits_by_suit_or_rank():
    game = Example("KH 10S KS", "AS", top="10H")
    assert game.offer == "0: KH 10S draw"
    assert game.refusal("0 play KS") == "no-match"


def test_only_the_player_on_turn_plays_and_only_a_card_they_hold():
    game = Example("KH KS", "AH")
    assert game.refusal("1 play AH") == "not-your-turn"
    assert game.refusal("0 play AH") == "not-in-hand"
    assert game.refusal("2 draw") == "not-seated"


def test_nobody_passes_without_drawing():
    assert Example("KS", "AS").refusal("0 pass") == "cannot-pass"


def test_must_play_allows_a_draw_only_if_nothing_fits():
    game = Example("KH QS", "AS", rules="must_play = true")
    assert game.offer == "0: KH"
    assert game.then("0 play KH").offer == "1: draw"


def test_must_play_still_lets_a_debt_be_paid():
    assert Example("7H QS", "7S AS", rules="must_play = true").then("0 play 7H").offer == "1: 7S draw"


def test_a_drawn_card_that_fits_may_be_played_or_kept_even_under_must_play():
    assert Example("KS", "AS", stock="QH", rules="must_play = true").then("0 draw").offer == "0: QH pass"


def test_after_a_draw_only_the_drawn_card_may_be_played():
    game = Example("KH KS", "AS", stock="QH 2C").then("0 draw")
    assert (game.refusal("0 play KH"), game.refusal("0 draw")) == ("only-drawn-card", "cannot-draw")
    assert game.then("0 pass").offer == "1: draw"


def test_a_drawn_card_that_does_not_fit_ends_the_turn():
    assert Example("KH KS", "AS", stock="QD").then("0 draw").offer == "1: draw"


def test_without_play_drawn_a_draw_ends_the_turn():
    assert Example("KS", "AS", stock="QH", rules="play_drawn = false").then("0 draw").offer == "1: draw"


def test_a_turned_up_seven_is_a_debt():
    assert Example("KH", "AS", top="7H").then("0 draw").counts == [3, 1]


def test_a_turned_up_eight_skips_the_first_player():
    assert Example("KH", "AS", "QS", top="8H").round.turn == 1


def test_a_turned_up_reverse_starts_on_the_dealers_other_side():
    game = Example("KS", "AS", "QS", "KD", top="9H", rules='nine.effect = "reverse"')
    assert [game.round.turn, game.then("2 draw").round.turn] == [2, 1]


def test_a_turned_up_queen_demands_a_king():
    assert Example("AH KS", "AS", top="QH", rules='queen.effect = "king_only"').offer == "0: KS draw"


@pytest.mark.parametrize("effect", ["again", "may_again"])
def test_a_turned_up_card_gives_the_dealer_no_extra_turn(effect):
    assert Example("KH", "QH", top="AH", rules=f'ace.effect = "{effect}"').offer == "0: KH draw"


def test_a_turned_up_jack_is_matched_by_its_own_suit_however_many_draw():
    game = Example("KH KS", "AS", "QH QS JS", top="JH")
    assert game.offer == "0: KH draw"
    assert game.then("0 draw", "1 draw").offer == "2: QH draw"


def test_everything_fits_a_turned_up_joker():
    assert Example("2C KH JS X", "AS", top="X", rules='jack.wild = "never"').offer == "0: 2C KH JS X draw"


@pytest.mark.parametrize("top", ["7H", "8H"])
def test_without_start_card_the_turned_up_card_does_nothing(top):
    assert Example("KH", "AS", top=top, rules="start_card = false").offer == "0: KH draw"


def test_in_the_grace_lap_the_start_card_and_each_first_card_are_plain():
    game = Example("8H 7S KD", "7H KD", top="7D", rules="grace_lap = true").then("0 play 7S", "1 play 7H")
    assert game.offer == "0: 8H draw"


def test_after_the_grace_lap_cards_have_their_effects():
    game = Example("7H KD", "AS KD", rules="grace_lap = true").then("0 draw", "1 draw", "0 play 7H")
    assert game.round.debt == 2


def test_in_the_grace_lap_a_jack_is_not_wild_names_no_suit_and_fits_a_jack():
    game = Example("JH JS", "JD KS", rules="grace_lap = true")
    assert game.offer == "0: JH draw"
    assert game.refusal("0 play JH wish S") == "no-wish"
    assert game.then("0 play JH").offer == "1: JD draw"


def test_in_the_grace_lap_a_joker_works_as_always():
    assert Example("X KD", "KH KS", rules="grace_lap = true").then("0 play X wish S").offer == "1: KS draw"


def test_in_the_grace_lap_nobody_calls_runde():
    assert Example("KH KS", "AS", rules="grace_lap = true, runde = true").offer == "0: KH draw"


def test_a_draw_and_its_play_are_one_turn_of_the_grace_lap():
    game = Example("KD KH", "7H AS", stock="QH", rules="grace_lap = true").then("0 draw", "0 play QH", "1 play 7H")
    assert game.offer == "0: KH draw"


def test_turn_over_makes_the_pile_the_stock_oldest_card_first():
    game = Example("KH 2S", "KS 2S", stock="", rules='refill = "turn_over"').then("0 play KH", "1 play KS", "0 draw")
    assert (game.round.hands[0], game.round.stock, game.round.pile) == (cards("10H 2S"), cards("KH"), cards("KS"))


def test_shuffle_makes_the_pile_but_its_top_card_the_stock_in_the_order_of_the_seed():
    def next_card(seed):
        game = Example("KH 2S", "KS 2S", stock="", seed=seed).then("0 play KH", "1 play KS", "0 draw")
        assert game.round.pile == cards("KS")
        return game.round.stock

    assert {next_card(seed) for seed in range(10)} == {cards("10H"), cards("KH")}


def test_a_debt_that_cannot_be_paid_in_full_lapses():
    game = Example("7H 7D KD", "7S KS", top="10H", stock="").then("0 play 7H", "1 play 7S", "0 play 7D", "1 draw")
    assert (game.counts, game.round.debt, game.offer) == ([1, 4], 0, "0: KD draw")


def test_a_draw_that_yields_no_card_ends_the_turn():
    game = Example("KH", "AS", stock="").then("0 draw")
    assert (game.counts, game.offer) == ([1, 1], "1: draw")
