"""Rules 1 to 11. Most tests have the referee penalise every fault, which makes its hidden record visible."""

import pytest

from engine.base.cards import card
from engine.base.events import Event, Refused
from engine.base.round import MOVE_LIMIT
from engine.mao.options import Options
from engine.mao.round.clocks import awaited, stand_in_wait
from engine.mao.round.events import dealt
from engine.mao.round.moves import Accuse, Appeal, Draw, Play, SetAbsent, StandIn
from engine.mao.round.reducer import apply, deal
from tests.engine.mao.table import BASE, table


@pytest.mark.parametrize(("players", "packs"), [(2, 1), (3, 1), (4, 2), (12, 4)])
def test_there_is_a_pack_for_every_three_players(players, packs):
    round = deal(Options(jokers=2, hand=5), BASE, players, 0, seed=1)
    assert {len(hand) for hand in round.hands} == {5}
    assert len(round.stock) + 1 + 5 * players == 54 * packs


def test_the_seat_after_the_dealer_starts():
    round = deal(Options(), BASE, 4, 3, seed=1)
    assert awaited(round) == 0
    assert dealt(round) == Event("deal", 3, round.top, number=4)


@pytest.mark.parametrize("top", ["7H", "8H", "AH", "JH"])
def test_the_turned_up_card_has_no_effect(top):
    t = table(top=top, referee="always")
    t.play(0, "2H")
    assert (t.round.turn, t.verdict()) == (1, [])


def test_a_draw_ends_the_turn_even_by_choice_or_with_no_card_left():
    t = table(stock="2C")
    t.draw(0)
    t.draw(1)
    assert (t.counts, t.round.turn) == ([6, 5, 5], 2)


def test_a_wrong_card_is_shown_goes_back_and_is_not_the_turns_play():
    t = table()
    hand = t.round.hands[0]
    t.play(0, "9C", "hello")
    assert t.events == [Event("returned", 0, card("9C"), text="hello", act=1)]
    assert (t.round.hands[0], t.round.turn, t.round.top) == (hand, 0, "5H")
    assert t.verdict() == [(0, "card", "")]


def test_playing_or_drawing_out_of_turn_is_a_fault_and_changes_nothing():
    t = table()
    t.play(1, "6H")
    t.draw(2)
    assert ([each.kind for each in t.events], t.counts, t.round.turn) == (["returned", "no-draw"], [5, 5, 5], 0)
    assert t.verdict() == [(1, "turn", ""), (2, "turn", "")]


def test_a_card_that_is_not_in_the_hand_is_refused():
    with pytest.raises(Refused, match="not-in-hand"):
        apply(table().round, Play(0, card("AS")))


def test_a_joker_fits_anything_and_anything_fits_on_it():
    t = table("X 2H 3H | 6C 2D 3D", referee="always")
    t.play(0, "X")
    t.play(1, "6C")
    assert (t.round.top, t.verdict()) == ("6C", [])


@pytest.mark.parametrize(("name", "players", "turn"), [("8H", 3, 2), ("8H", 2, 1), ("AH", 3, 2), ("AH", 2, 0)])
def test_an_8_reverses_and_an_ace_skips_in_silence(name, players, turn):
    t = table("|".join([f"{name} 2C 3C"] * players))
    t.play(0, name)
    assert (t.round.turn, [each.kind for each in t.events]) == (turn, ["play"])


def jack_table():
    return table("JS 2H 3H | 2S 2D 3C 4C | 4D 4S 5S 6D", referee="always")


def test_a_jack_fits_any_card_and_its_player_names_a_suit():
    t = jack_table()
    t.play(0, "JS", "jack of spades, diamonds")
    t.play(1, "2S")
    t.play(1, "2D")
    assert t.verdict() == [(1, "card", "")]


def test_a_jacks_own_suit_stands_until_one_is_named():
    t = jack_table()
    t.play(0, "JS", "jack of spades")
    assert t.verdict() == [(0, "name-suit", "")]
    t.play(1, "2D")
    assert t.round.top == "JS"
    t.say(0, "diamonds")
    t.play(1, "2D")
    assert t.round.top == "2D"


def test_a_suit_named_after_the_next_card_meets_the_duty_and_changes_nothing():
    t = jack_table()
    t.play(0, "JS", "jack of spades")
    t.play(1, "2S", "two of spades")
    t.say(0, "diamonds")
    t.play(2, "4S", "four of spades")
    assert (t.round.top, t.verdict()) == ("4S", [])


def test_sevens_stack_with_one_more_very_and_one_draw_pays_all():
    t = table("7H 2H 3H | 7D 2D 3D | JC 2D 3D")
    t.play(0, "7H", "ha en trevlig dag")
    t.play(1, "7D", "have a very nice day")
    t.play(2, "JC")
    t.draw(2)
    assert (t.counts, t.round.turn) == ([2, 2, 5], 0)
    assert t.verdict() == [(2, "card", "")]


def test_a_missing_very_is_a_fault():
    t = table("7H 2H 3H | 7D 2D 3D", referee="always", talking="free")
    t.play(0, "7H", "have a nice day")
    t.play(1, "7D", "have a nice day")
    assert (1, "speak", "have a very nice day") in t.verdict()


def test_a_spade_is_named_and_the_referee_names_it_in_the_tables_language():
    t = table("KS 2H 3H | 2S 2D 3D", "5S", referee="always", language="de")
    t.play(0, "KS", "spader kung")
    t.play(1, "2S")
    assert t.verdict() == [(1, "speak", "Pik Zwei")]


def test_a_play_that_leaves_one_card_needs_last_card():
    t = table("2H 3H | 4H 6H", referee="always")
    t.play(0, "2H", "last card")
    t.play(1, "4H")
    assert t.verdict() == [(1, "speak", "last card")]


def test_words_that_no_rule_asked_for_are_talking():
    t = table(referee="always")
    t.play(0, "2H", "your go")
    t.say(2, "hm", chat=True)
    t.say(1, "...")
    assert t.verdict() == [(0, "talk", ""), (2, "talk", "")]


def test_the_timer_gives_two_cards_and_then_the_stand_in_draws():
    t = table(delay=30, referee="always", rules=['when a player draws, say "oh well"'])
    t.wait(59)
    assert (t.penalties, stand_in_wait(t.round)) == ([(0, "timer", "")], None)
    t.wait(1000)
    assert (t.counts, stand_in_wait(t.round)) == ([7, 5, 5], 0)
    assert t.why_not(Appeal(0)) == "nothing-to-appeal"
    (drawn,) = t.do(StandIn(0))
    assert (drawn.detail, t.round.turn, t.wait(29)) == ("stand-in", 1, [])
    assert t.why_not(Accuse(1, drawn.act, "speak")) == "stand-in"


def test_nothing_but_a_move_restarts_the_delay():
    t = table(delay=30, referee="never")
    t.wait(29)
    t.play(0, "9C")
    t.say(0, "wait")
    assert [each.detail for each in t.wait(1)] == ["timer"]


def test_with_delay_off_the_stand_in_moves_after_90_seconds_and_for_an_absent_seat_at_once():
    t = table()
    assert (stand_in_wait(t.round), t.why_not(StandIn(1))) == (90, "not-due")
    t.do(SetAbsent(0, True))
    assert stand_in_wait(t.round) == 0
    t.draw(0)
    assert t.round.absent == ()


def test_three_laps_without_a_card_block_the_round_and_the_fewest_cards_win():
    t = table("2C 3C 4C | 2D 3D | 4D 6D", stock="")
    for move in range(9):
        assert not t.round.over
        t.draw(move % 3)
    assert (t.events[-1], t.round.places, t.why_not(Draw(0))) == (Event("blocked", 1), (1, 2, 0), "round-over")


def test_a_round_is_blocked_at_a_thousand_moves():
    t = table()
    t.round.moves = MOVE_LIMIT - 1
    t.play(0, "2H")
    assert (t.round.blocked, t.round.places[0], t.due) == (True, 0, {})
