"""What each special card does, and Runde."""

import pytest

from tests.engine.maumau.example import Example

WITH_EIGHT = 'seven.with_eight = true, eight.effect = "draw"'


@pytest.mark.parametrize("owed", [2, 1])
def test_a_seven_makes_the_next_player_draw_and_ends_their_turn(owed):
    game = Example("7H KD", "KH", rules=f"seven.draw = {owed}").then("0 play 7H", "1 draw")
    assert (game.counts, game.round.turn) == ([1, 1 + owed], 0)


def test_a_seven_that_draws_nothing_is_plain():
    assert Example("7H KD", "KH", rules="seven.draw = 0").then("0 play 7H").offer == "1: KH draw"


def test_paying_a_debt_is_the_players_own_move():
    game = Example("7H KD", "KS").then("0 play 7H")
    assert (game.counts, game.offer) == ([1, 1], "1: draw")


def test_nothing_but_its_answer_fits_a_debt_not_even_a_jack_or_a_joker():
    assert Example("7H KD", "JH KH 7S X").then("0 play 7H").offer == "1: 7S draw"


def test_sevens_stack():
    assert Example("7H KD", "7S KD", "KD").then("0 play 7H", "1 play 7S", "2 draw").counts == [1, 1, 5]


def test_without_stacking_a_seven_is_no_answer():
    assert Example("7H KD", "7S KD", rules="seven.stack = false").then("0 play 7H").offer == "1: draw"


def test_a_paid_debt_is_gone():
    game = Example("7H KD", "KD", "KH 7S JD").then("0 play 7H", "1 draw")
    assert game.offer == "2: KH 7S JD draw"
    assert game.then("2 play 7S").round.debt == 2


def test_with_eight_an_eight_answers_a_seven_of_its_suit():
    game = Example("7H KD", "8H 8S", rules=WITH_EIGHT).then("0 play 7H")
    assert game.offer == "1: 8H draw"
    assert game.then("1 play 8H").round.debt == 3


def test_with_eight_a_seven_answers_an_eight_of_its_suit():
    game = Example("8H KD", "7H 7S 8S", rules=WITH_EIGHT).then("0 play 8H")
    assert game.offer == "1: 7H draw"
    assert game.then("1 play 7H").round.debt == 3


def test_without_with_eight_the_two_debts_do_not_mix():
    assert Example("7H KD", "8H KD", rules='eight.effect = "draw"').then("0 play 7H").offer == "1: draw"


def test_after_paying_for_a_seven_any_fitting_card_may_be_played():
    game = Example("7H KD", "KH KS", stock="QH QS", rules='seven.after_draw = "any"').then("0 play 7H", "1 draw")
    assert game.offer == "1: QH KH pass"


def test_after_paying_for_a_seven_only_the_drawn_card_may_be_played():
    rules = 'seven = {draw = 1, stack = false, after_draw = "drawn"}'
    assert Example("7H KD", "KH", stock="QH", rules=rules).then("0 play 7H", "1 draw").offer == "1: QH pass"


def test_after_draw_is_that_of_the_top_card():
    game = Example("7H KH KD", "8H KD", rules=WITH_EIGHT + ', seven.after_draw = "any"')
    assert game.then("0 play 7H", "1 play 8H", "0 draw").round.turn == 1


def test_an_eight_skips_the_next_player_whatever_they_hold():
    assert Example("8H KD", "8S KD", "KH").then("0 play 8H").offer == "2: KH draw"


def test_a_stacked_eight_passes_on_one_skip():
    game = Example("8H KD", "KH 8S", "KS", "QS", rules="eight.stack = true").then("0 play 8H")
    assert game.offer == "1: 8S pass"
    assert game.then("1 play 8S").offer == "3: QS draw"


def test_whoever_keeps_their_eight_is_skipped():
    game = Example("8H KD", "8S KD", "KH", rules="eight.stack = true").then("0 play 8H", "1 pass")
    assert game.offer == "2: KH draw"


def test_an_eight_is_no_answer_to_an_aces_skip():
    game = Example("AH KD", "8H AS", "KH", rules='eight.stack = true, ace.effect = "skip"')
    assert game.then("0 play AH").offer == "2: KH draw"


@pytest.mark.parametrize(("stack", "offer"), [("true", "1: 8S draw"), ("false", "1: draw")])
def test_a_drawing_eight_is_a_debt_of_one(stack, offer):
    game = Example("8H KD", "KH 8S", rules=f'eight = {{effect = "draw", stack = {stack}}}').then("0 play 8H")
    assert (game.round.debt, game.offer) == (1, offer)


def test_drawing_eights_stack_one_each():
    game = Example("8H KD", "8S KD", rules='eight = {effect = "draw", stack = true}')
    assert game.then("0 play 8H", "1 play 8S").round.debt == 2


def test_an_eight_without_an_effect_is_plain_even_if_it_would_stack():
    game = Example("8H KD", "KH 8S", rules='eight = {effect = "none", stack = true}')
    assert game.then("0 play 8H").offer == "1: KH 8S draw"


@pytest.mark.parametrize(("name", "card"), [("eight", "8H"), ("ace", "AH")])
def test_again_gives_another_whole_turn(name, card):
    game = Example(f"{card} KH KS", "QS", rules=f'{name}.effect = "again"')
    assert game.then(f"0 play {card}").offer == "0: KH draw"


def test_an_again_card_cannot_end_the_round():
    game = Example("AH", "QS", rules='ace.effect = "again"').then("0 play AH")
    assert (game.round.over, game.offer) == (False, "0: draw")


@pytest.mark.parametrize(("name", "card"), [("nine", "9H"), ("ace", "AH")])
def test_may_again_offers_one_more_card_but_no_draw(name, card):
    game = Example(f"{card} KH KS", "QS", rules=f'{name}.effect = "may_again"')
    assert game.then(f"0 play {card}").offer == "0: KH pass"


def test_the_card_added_by_may_again_has_its_own_effect():
    assert Example("9H 7H KS", "QS", rules='nine.effect = "may_again"').then("0 play 9H", "0 play 7H").round.debt == 2


def test_may_again_without_a_card_for_it_ends_the_turn():
    assert Example("9H KS", "QS", rules='nine.effect = "may_again"').then("0 play 9H").offer == "1: draw"


def test_a_may_again_card_can_end_the_round():
    assert Example("9H", "QS", rules='nine.effect = "may_again"').then("0 play 9H").round.over


@pytest.mark.parametrize(("name", "card"), [("nine", "9H"), ("ace", "AH")])
def test_reverse_turns_the_direction(name, card):
    game = Example(f"{card} KS", "QS", "KS", rules=f'{name}.effect = "reverse"').then(f"0 play {card}")
    assert [game.round.turn, game.then("2 draw").round.turn] == [2, 1]


@pytest.mark.parametrize(("skips", "turn"), [("true", 0), ("false", 1)])
def test_with_two_players_reverse_skips_if_the_rules_say_so(skips, turn):
    game = Example("9H KS", "QS", rules=f'nine.effect = "reverse", reverse_skips_with_two = {skips}')
    assert game.then("0 play 9H").round.turn == turn


def test_a_finishers_reverse_skips_neither_of_the_last_two():
    game = Example("9H", "QS", "KS", rules='nine.effect = "reverse", scoring.play_on = true')
    assert game.then("0 play 9H").round.turn == 2


def test_a_drawing_nine_is_a_debt_of_one_that_no_nine_answers():
    game = Example("9H KS", "9S", rules='nine.effect = "draw"').then("0 play 9H")
    assert (game.round.debt, game.offer) == (1, "1: draw")


@pytest.mark.parametrize("debt", ["7H", "QH", "KH"])
def test_a_stop_nine_of_the_top_cards_suit_cancels_any_debt(debt):
    rules = 'nine.effect = "stop", queen.effect = "draw", king.heart_draws = true'
    game = Example(f"{debt} AH", "9H 9S", rules=rules).then(f"0 play {debt}")
    assert game.offer == "1: 9H draw"
    assert game.then("1 play 9H").offer == "0: AH draw"


def test_after_a_jacks_wish_only_that_suit_fits_until_it_is_played():
    game = Example("JH KH QS", "KH KS", stock="2H").then("0 play JH wish S")
    assert game.offer == "1: KS draw"
    assert game.then("1 draw").offer == "0: QS draw"
    assert game.then("0 play QS").round.wish is None


def test_jack_and_suit_are_one_move():
    assert Example("JH KD", "KS").refusal("0 play JH") == "wish-needed"


def test_a_jack_without_a_wish_is_matched_by_its_own_suit():
    assert Example("JD KD", "KS QD", rules="jack.wish = false").then("0 play JD").offer == "1: QD draw"


@pytest.mark.parametrize(
    ("wild", "top", "offer"),
    [
        ("always", "10H", "0: JH JS draw"),
        ("always", "8H", "0: JH JS draw"),
        ("plain", "10H", "0: JH JS draw"),
        ("plain", "8H", "0: JH draw"),
        ("never", "10H", "0: JH draw"),
    ],
)
def test_what_a_jack_fits_besides_its_suit(wild, top, offer):
    assert Example("JH JS", "KS", top=top, rules=f'jack.wild = "{wild}", start_card = false').offer == offer


@pytest.mark.parametrize(("top", "offer"), [("KH", "0: draw"), ("KD", "0: JS draw")])
def test_among_kings_only_the_drawing_king_of_hearts_is_special(top, offer):
    rules = 'jack.wild = "plain", king.heart_draws = true, queen.effect = "king_only", start_card = false'
    assert Example("JS AC", "KS", top=top, rules=rules).offer == offer


def test_no_jack_fits_a_jack_even_in_the_wished_suit():
    assert Example("JH KD", "JS KD").then("0 play JH wish S").refusal("1 play JS wish D") == "jack-on-jack"


def test_on_jack_lets_any_jack_fit_a_jack():
    game = Example("JH KD", "JC KD", rules='jack = {on_jack = true, wild = "never"}')
    assert game.then("0 play JH wish S").offer == "1: JC draw"


def test_a_jack_that_cannot_finish_never_fits_as_the_only_card():
    assert Example("JH", "KS", rules="jack.finishes = false, must_play = true").offer == "0: draw"


def test_a_joker_fits_any_card_and_names_a_suit():
    game = Example("JH KS KD", "X KD").then("0 play JH wish C", "1 play X wish S")
    assert game.offer == "0: KS draw"


def test_a_joker_is_special_so_a_plain_jack_must_follow_its_wish():
    game = Example("X KD", "JH JS", rules='jack.wild = "plain"')
    assert game.then("0 play X wish S").offer == "1: JS draw"


@pytest.mark.parametrize(
    ("rules", "move"),
    [("eight.stack = true", "8H"), ('queen.effect = "king_only"', "QH"), ("runde = true", "AH runde")],
)
def test_a_joker_does_not_fit_while_a_skip_king_only_or_runde_stands(rules, move):
    assert "X" not in Example("8H QH AH AS", "8S X", rules=rules).then(f"0 play {move}").offer


def test_after_a_queen_only_a_king_fits_until_one_is_played():
    game = Example("QH AH KD", "JH QS", "KS AS", rules='queen.effect = "king_only"').then("0 play QH")
    assert game.offer == "1: draw"
    assert game.then("1 draw").offer == "2: KS draw"
    assert game.then("2 play KS", "0 draw").offer == "1: JH QS draw"


def test_a_drawing_queen_is_a_debt_of_three():
    game = Example("QH KD", "QS KH", rules='queen.effect = "draw"').then("0 play QH")
    assert game.offer == "1: draw"
    assert (game.then("1 draw").counts, game.round.turn) == ([1, 5], 0)


def test_drawing_queens_stack_three_each():
    game = Example("QH KD", "QS KD", rules='queen = {effect = "draw", stack = true}')
    assert game.then("0 play QH", "1 play QS").round.debt == 6


def test_after_paying_for_a_queen_any_fitting_card_may_be_played():
    game = Example("QH KD", "KH KS", rules='queen = {effect = "draw", after_draw = "any"}')
    assert game.then("0 play QH", "1 draw").offer == "1: KH pass"


@pytest.mark.parametrize(("king", "debt"), [("KH", 3), ("KD", 0)])
def test_the_king_of_hearts_alone_is_a_debt_of_three(king, debt):
    game = Example("KH KD", "QS", top="KS", rules="king.heart_draws = true")
    assert game.then(f"0 play {king}").round.debt == debt


def test_runde_needs_a_second_card_of_a_rank_without_a_special_rule():
    assert Example("7H JH QH KH 7S JS KS", "AS", rules="runde = true").offer == "0: 7H JH QH KH KH! JS draw"


@pytest.mark.parametrize("rule", ["king.heart_draws = true", 'queen.effect = "king_only"'])
def test_kings_make_no_runde_where_a_rule_concerns_any_of_them(rule):
    assert Example("KS KD", "AS", top="10S", rules=f"runde = true, {rule}").offer == "0: KS draw"


def test_in_a_runde_the_others_play_that_rank_or_draw_and_call_none_of_their_own():
    game = Example("KH KS AD", "KC JH QH KD", rules="runde = true").then("0 play KH runde")
    assert game.offer == "1: KC KD draw"


def test_in_a_runde_a_drawn_card_of_that_rank_may_be_played():
    game = Example("KH KS AD", "QH", stock="KC", rules="runde = true")
    assert game.then("0 play KH runde", "1 draw").offer == "1: KC pass"


def test_the_caller_must_end_the_runde_with_that_rank():
    game = Example("KH AH KS", "QS", rules="runde = true").then("0 play KH runde", "1 draw")
    assert game.offer == "0: KS"
    assert game.then("0 play KS").offer == "1: QS draw"


def test_the_caller_may_call_again_with_yet_another_card():
    game = Example("KH KS KD", "QS", rules="runde = true").then("0 play KH runde", "1 draw")
    assert game.offer == "0: KS KS! KD KD!"
    assert game.then("0 play KS runde").offer == "1: draw"


def test_runde_may_be_called_with_a_drawn_card():
    assert Example("KS AD", "QS", stock="KH", rules="runde = true").then("0 draw").offer == "0: KH KH! pass"


def test_going_out_during_a_runde_ends_the_round():
    game = Example("KH KS", "KD", rules="runde = true").then("0 play KH runde", "1 play KD")
    assert (game.round.over, game.round.places, game.round.points) == (True, (1,), (0, 6))


def test_with_play_on_a_runde_outlasts_a_finisher():
    game = Example("KH KS", "KD", "QD", rules="runde = true, scoring.play_on = true")
    assert game.then("0 play KH runde", "1 play KD").offer == "2: draw"
    assert game.then("2 draw").offer == "0: KS"
