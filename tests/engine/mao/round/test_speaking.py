import pytest

from engine.base.events import Event
from engine.mao.options import Options
from engine.mao.round.heard import PHRASES
from engine.mao.round.moves import Accuse, Draw, EndPointOfOrder, PointOfOrder, Say, SetAbsent, Speaking
from engine.mao.round.reducer import deal
from tests.engine.mao.table import BASE, table

LOVELY = 'when the card is a heart, say "lovely"'
SNAP = 'when the card has the same rank as the top card, the next player says "snap"'
OBLIGED = 'when the card is a 2, everyone else says "much obliged"'


def test_words_count_with_the_card_in_the_box_and_in_the_channel():
    t = table(rules=[LOVELY], referee="always")
    t.play(0, "2H", "lovely")
    played = t.play(1, "6H")
    t.play(2, "KH")
    t.wait(4)
    assert t.say(1, "lovely") == played
    t.say(2, "Lovely!", chat=True)
    assert t.verdict() == []


def test_after_the_grace_they_are_too_late():
    t = table(rules=[LOVELY], referee="always")
    t.play(0, "2H")
    assert [each.text for each in t.wait(10)] == ["lovely"]


def test_with_no_grace_a_move_is_judged_after_a_minute():
    t = table(rules=[LOVELY], referee="always", grace=0)
    t.play(0, "2H", "lovely")
    t.play(1, "6H")
    assert (t.wait(59), [each.seat for each in t.wait(1)]) == ([], [1])


def test_words_with_a_card_go_to_that_play_and_others_to_the_oldest_duty():
    def penalised_act(with_card, after):
        t = table("AH 2H 3H 4H | 5H 6H", rules=[LOVELY], referee="always")
        t.play(0, "AH")
        t.play(0, "2H", with_card)
        if after:
            t.say(0, after)
        return [each.about for each in t.wait(10)]

    assert penalised_act("lovely", "") == [1]
    assert penalised_act("", "lovely") == [2]


def test_others_can_owe_words():
    t = table(top="2C", rules=[SNAP, OBLIGED], referee="always")
    played = t.play(0, "2H")
    t.say(1, "much obliged, snap")
    assert t.events[-1].about == played
    assert t.verdict() == [(2, "speak", "much obliged")]


def test_an_absent_seat_owes_nothing():
    t = table(rules=[OBLIGED], referee="always")
    t.do(SetAbsent(1, True))
    t.play(0, "2H")
    t.do(SetAbsent(2, True))
    assert t.verdict() == []


@pytest.mark.parametrize(("sign", "verdict_at"), [("form", 25), ("typing", 15), ("typed", 11), ("tapped", 9)])
def test_a_grace_is_prolonged_while_its_player_is_visibly_speaking(sign, verdict_at):
    t = table(rules=[OBLIGED], referee="always")
    t.play(0, "2H")
    t.wait(4.5)
    t.do(Speaking(1, sign))
    assert [each.seat for each in t.wait(verdict_at - 5)] == [2]
    assert [each.seat for each in t.wait(0.5)] == [1]


def test_someone_who_was_already_typing_when_the_card_came_gets_that_time_too():
    t = table(rules=[OBLIGED], referee="always")
    t.do(Speaking(1, "typing"))
    t.play(0, "2H")
    t.wait(9)
    t.say(1, "much obliged", chat=True)
    assert t.verdict() == [(2, "speak", "much obliged")]


def test_typing_without_end_holds_a_verdict_up_for_25_seconds_at_most():
    t = table(rules=[LOVELY], referee="always")
    t.play(0, "2H")
    while not t.penalties:
        t.do(Speaking(0, "typing"))
        t.wait(1)
    assert t.now == 25


def test_a_new_player_is_told_their_turn_and_judged_when_everyone_is():
    t = table(rules=[OBLIGED], referee="always", new=(1,))
    assert t.view(1).turn is None
    t.play(0, "2H")
    assert [t.view(seat).turn for seat in (0, 1, 2, None)] == [None, 1, None, None]
    assert [each.seat for each in t.wait(5)] == [1, 2]


@pytest.mark.parametrize("talking", ["banned", "free"])
@pytest.mark.parametrize("referee", ["always", "helps"])
def test_words_that_come_late_or_repeat_the_penalty_cost_no_second_card(talking, referee):
    t = table(rules=[LOVELY], referee=referee, talking=talking)
    t.play(0, "2H")
    for pause in (6, 10):
        t.wait(pause)
        t.say(0, "lovely", chat=True)
    assert (t.verdict(), t.round.faults) == ([(0, "speak", "lovely")], ())


def test_other_talk_beside_the_late_words_is_still_talk():
    t = table(rules=[LOVELY], referee="always")
    t.play(0, "2H")
    t.wait(6)
    t.say(0, "lovely, you beasts")
    assert t.verdict() == [(0, "speak", "lovely"), (0, "talk", "")]


def test_the_wrong_words_in_place_of_the_right_ones_are_one_fault():
    t = table(rules=[LOVELY], referee="always")
    t.play(0, "2H", "charming")
    assert t.verdict() == [(0, "speak", "lovely")]


def test_words_after_a_card_that_went_back_are_no_second_fault():
    t = table("KS 2H | 2D 3D", referee="always")
    t.play(0, "KS")
    t.wait(3)
    t.say(0, "king of spades", chat=True)
    assert t.verdict() == [(0, "card", "")]


@pytest.mark.parametrize(("pause", "penalties"), [(2, []), (6, [(0, "talk", ""), (0, "speak", "lovely")])])
def test_words_said_just_before_the_card_count_for_it(pause, penalties):
    t = table(rules=[LOVELY], referee="always")
    t.say(0, "lovely", chat=True)
    t.wait(pause)
    t.play(0, "2H")
    assert t.verdict() == penalties


def test_words_that_met_one_duty_do_not_serve_for_the_next_card_too():
    t = table("AH 2H 3H 4H | 5H 6H", rules=[LOVELY], referee="always")
    t.play(0, "AH")
    t.say(0, "lovely")
    t.play(0, "2H")
    assert t.verdict() == [(0, "speak", "lovely")]


def test_a_corrected_message_counts_and_takes_back_the_slip_of_the_thumb():
    t = table(rules=[LOVELY], referee="always")
    t.play(0, "2H")
    t.say(0, "lorry", chat=True)
    t.do(Say(0, "lovely", chat=True, corrected=True))
    assert t.verdict() == []
    assert t.why_not(Say(0, "lovely", chat=True, corrected=True)) == "no-grace"


def test_show_turn_tells_everyone():
    assert table(show_turn=True).view(None).turn == 0


def test_where_talk_is_free_only_a_rules_phrase_out_of_place_is_a_fault():
    t = table(top="5C", rules=[LOVELY], referee="always", talking="free")
    t.play(0, "9C", "here goes")
    t.say(1, "lovely weather for Mao", chat=True)
    t.say(2, "lovely!", chat=True)
    assert t.verdict() == [(2, "talk", "")]


def test_the_menu_offers_what_was_heard_or_named_most_used_first():
    t = table("2H 5S JS 9H | 6H 10H 6S 2C", rules=[LOVELY], referee="always")
    t.play(0, "2H", "Oh dear")
    t.wait(10)
    t.play(1, "6H", "lovly")
    view = t.view(0)
    assert (view.phrases, t.round.heard.cards, view.suits_named) == (("lovely", "Oh dear"), False, False)
    t.play(0, "JS", "jack of spades hearts")
    view = t.view(0)
    assert (view.phrases, t.round.heard.cards, view.suits_named) == (("lovely", "Oh dear"), True, True)
    assert deal(Options(), BASE, 2, 0, 1, heard=t.round.heard).heard == t.round.heard


def test_a_flood_of_words_does_not_push_a_rules_phrase_off_the_menu():
    t = table(rules=[LOVELY], referee="never")
    t.play(0, "2H")
    t.wait(15)
    for move in range(6):
        t.say(2, ", ".join(f"{move} x {each}" for each in range(12)))
        t.draw(t.round.turn)
    assert len(t.view(0).phrases) == PHRASES
    assert "lovely" in t.view(0).phrases


def test_a_point_of_order_begins_when_graces_have_run_out_and_stops_play_and_clocks():
    t = table(delay=30, referee="always")
    played = t.play(0, "2H")
    t.do(PointOfOrder(2))
    assert t.why_not(Draw(1)) == "point-of-order"
    assert (t.wait(4), t.wait(1)) == ([], [Event("pause", 2)])
    t.say(1, "whose turn is it?")
    assert (t.why_not(Say(1, "?!", chat=True)), t.why_not(Accuse(1, played, "card"))) == (
        "talk-is-free",
        "point-of-order",
    )
    assert (t.wait(119), t.wait(1)) == ([], [Event("resume", 2)])
    assert t.wait(29) == []


def test_its_caller_alone_ends_it_and_has_one_a_round():
    t = table()
    t.do(PointOfOrder(2))
    assert t.why_not(EndPointOfOrder(1)) == "not-your-point-of-order"
    t.do(EndPointOfOrder(2))
    assert t.why_not(PointOfOrder(2)) == "point-of-order-used"
    assert [t.view(seat).may_call_order for seat in (1, 2, None)] == [True, False, False]


def test_at_a_voice_table_players_alone_judge_words():
    t = table(rules=[LOVELY], referee="always", voice=True)
    t.accuse(1, t.play(0, "2H", "chatter"), "speak")
    t.wait(10)
    assert (t.penalties, t.view(0).appeals) == ([(0, "speak", "")], ())
    t.accuse(0, t.play(1, "6H"), "turn")
    assert t.view(1).appeals


def test_at_a_voice_table_a_choice_counts_through_the_box_but_not_the_channel():
    t = table("JH 2H 3H | 2C 3C 4C", voice=True)
    t.play(0, "JH")
    assert t.why_not(Say(0, "diamonds", chat=True)) == "talk-is-free"
    t.say(0, "clubs")
    t.play(1, "2C")
    assert t.round.top == "2C"


def test_empty_or_endless_words_are_refused_but_chat_is_cut():
    t = table()
    assert (t.why_not(Say(0, " ")), t.why_not(Say(0, "a" * 1001))) == ("no-words", "too-long")
    assert len(t.do(Say(0, "a " * 2000, chat=True))[0].text) == 1000
