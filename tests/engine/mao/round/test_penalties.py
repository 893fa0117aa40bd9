import pytest

from engine.base.cards import card
from engine.base.events import Event
from engine.mao.round.moves import Accuse, Appeal, SetAbsent, SetDictator
from engine.mao.round.view import broken
from tests.engine.mao.table import table

LOVELY = 'when the card is a heart, say "lovely"'
FIVE = "2H 3H 4H 9C | 5H 6H 6C | KH 2H 4D | 2D 3D | 4C 5C"


def appeal(t, seat):
    return t.do(Appeal(seat))[0].detail


def test_the_notice_quotes_the_act():
    t = table("9S 2H 3H | 2D 3D", "5S", referee="on_appeal", stock="2C 3C 4C")
    played = t.play(0, "9S", "nine")
    t.wait(10)
    assert t.accuse(1, played, "speak") == (
        Event("penalty", 0, card("9S"), 1, other=1, detail="speak", act=2, about=played, quoted="play", said="nine"),
    )
    assert t.round.hands[0][-1] == "2C"


def test_the_acts_to_pick_from_are_the_others_latest_first():
    t = table()
    t.play(0, "2H")
    t.play(1, "6C")
    t.say(0, "oops")
    assert [(each.kind, each.card, each.words, each.accused) for each in t.view(2).acts] == [
        ("returned", "6C", "", (1,)),
        ("play", "2H", "oops", (0, 1)),
    ]
    assert t.why_not(Accuse(0, 1, "talk")) == "own-act"


def test_a_penalty_tied_to_a_fault_is_upheld_whatever_it_named_and_the_appeal_costs_a_card():
    t = table(referee="on_appeal")
    t.accuse(1, t.play(0, "9C"), "talk")
    assert (appeal(t, 0), t.counts, t.view(0).appeals) == ("upheld-other", [7, 5, 5], ())


def test_a_bad_call_moves_the_card_to_the_accuser():
    t = table()
    t.accuse(1, t.play(0, "2H"), "card")
    assert (appeal(t, 0), t.counts, t.round.hands[1][-1]) == ("bad-call", [4, 6, 5], "2C")
    assert not t.view(1).appeals


def test_if_that_card_has_gone_another_moves():
    t = table("2H 3H 4H 9C | 5H 6H 6C", stock="KH 2C 3C 4C 5C")
    t.accuse(1, t.play(0, "2H"), "card")
    t.play(1, "5H")
    t.play(0, "KH")
    assert (appeal(t, 0), t.counts) == ("bad-call", [2, 3])


def test_an_appeal_is_open_for_30_seconds():
    t = table()
    t.accuse(1, t.play(0, "2H"), "card")
    t.wait(29)
    assert t.view(0).appeals
    t.wait(1)
    assert t.why_not(Appeal(0)) == "nothing-to-appeal"


def test_a_fault_is_punished_once():
    t = table()
    slip = t.play(0, "9C")
    t.accuse(1, slip, "card")
    t.accuse(2, slip, "turn")
    assert (appeal(t, 0), appeal(t, 0)) == ("bad-call", "upheld")
    assert t.wait(60) == []


@pytest.mark.parametrize(("moves", "outcome"), [(1, "upheld-other"), (2, "bad-call")])
def test_a_fault_counts_since_the_players_last_move_but_one(moves, outcome):
    t = table("2H 3H 9C | 5H 6H", referee="on_appeal")
    t.play(0, "9C")
    t.wait(15)
    for _ in range(moves):
        drawn = t.draw(0)
        t.draw(1)
    t.accuse(1, drawn, "card")
    assert appeal(t, 0) == outcome


@pytest.mark.parametrize(("words", "outcome"), [("lovely", "bad-call"), ("", "upheld")])
def test_an_accusation_about_words_is_held_unseen_and_words_said_meanwhile_count(words, outcome):
    t = table(rules=[(2, LOVELY)])
    played = t.play(0, "2H")
    before = t.view(0), t.view(2)
    assert t.accuse(1, played, "speak") == ()
    assert (t.view(0), t.view(2)) == before
    if words:
        t.say(0, words)
    assert [each.other for each in t.wait(10)] == [1]
    assert appeal(t, 0) == outcome


def test_a_second_held_accusation_is_taken_like_the_first_but_only_one_lands():
    t = table()
    played = t.play(0, "2H")
    t.accuse(1, played, "speak")
    assert t.why_not(Accuse(1, played, "talk")) == "already-accused"
    t.accuse(2, played, "speak")
    assert t.verdict() == [(0, "speak", "")]


def test_quick_play_does_not_outrun_a_held_accusation():
    t = table("2H 3H 4H 9H 9C | 5H 6H", rules=[(1, LOVELY)])
    t.accuse(1, t.play(0, "2H"), "speak")
    for _ in range(3):
        t.draw(1)
        t.draw(0)
    t.wait(10)
    assert appeal(t, 0) == "upheld"


def test_one_penalty_for_each_act_and_fault_three_for_an_act_and_one_for_an_accuser():
    t = table(FIVE)
    played = t.play(0, "2H")
    t.accuse(1, played, "card")
    assert t.why_not(Accuse(1, played, "turn")) == "already-accused"
    assert t.why_not(Accuse(2, played, "card")) == "already-penalised"
    t.accuse(2, played, "turn")
    t.accuse(3, played, "talk")
    assert t.why_not(Accuse(4, played, "rule")) == "already-penalised"


def test_an_accuser_may_name_the_fault_in_a_few_words_of_their_own():
    t = table()
    slip = t.play(0, "9C")
    assert t.why_not(Accuse(1, slip, "other", "x" * 81)) == "too-long"
    t.accuse(1, slip, "other", text="fumbling")
    assert t.penalties == [(0, "other", "fumbling")]


def test_a_bystander_can_be_accused_of_not_speaking():
    t = table(rules=[(0, 'when the card is a 2, everyone else says "much obliged"')])
    played = t.play(0, "2H")
    t.say(1, "thanks")
    t.accuse(2, played, "speak", accused=1)
    (notice,) = t.wait(10)
    assert (notice.seat, notice.quoted, notice.card, notice.said) == (1, "other", "2H", "thanks")
    assert appeal(t, 1) == "upheld"


def test_with_no_card_to_give_the_fault_is_named_all_the_same():
    t = table(stock="")
    (notice,) = t.accuse(1, t.play(0, "9C"), "card")
    assert (notice.number, t.view(0).appeals) == (0, ())


@pytest.mark.parametrize(
    ("referee", "base", "secret", "authored", "authorless"),
    [
        ("helps", 8, 8, None, 8),
        ("on_appeal", None, 8, None, None),
        ("always", 5, 5, 5, 5),
        ("never", None, 8, None, None),
    ],
)
def test_when_each_referee_steps_in(referee, base, secret, authored, authorless):
    def seconds(name, *rules, absent=False):
        t = table("5S 2H 3H | 2D 3D | 2C 3C", rules=rules, referee=referee)
        t.do(SetAbsent(1, absent))
        t.play(0, name)
        return next((second for second in range(1, 60) if t.wait(1)), None)

    assert seconds("5S") == base
    assert seconds("2H", LOVELY) == secret
    assert seconds("2H", (1, LOVELY)) == authored
    assert seconds("2H", (1, LOVELY), absent=True) == seconds("2H", (None, LOVELY)) == authorless


@pytest.mark.parametrize(
    ("referee", "computers", "seconds"), [("always", (), 0), ("helps", (1, 2), 0), ("helps", (2,), 3)]
)
def test_a_card_that_goes_back_needs_no_grace(referee, computers, seconds):
    t = table(referee=referee)
    t.round.computers = computers
    t.play(0, "9C")
    while not t.penalties:
        t.wait(0.5)
    assert (t.now, t.verdict()) == (seconds, [(0, "card", "")])


def test_with_one_person_at_the_table_the_verdict_comes_as_the_grace_ends():
    t = table("5S 2H 3H | 2D 3D | 2C 3C")
    t.round.computers = (1, 2)
    t.play(0, "5S")
    assert (t.wait(4.9), [each.text for each in t.wait(0.1)]) == ([], ["five of spades"])


@pytest.mark.parametrize("variant", ["classic", "democracy"])
def test_the_referee_that_helps_leaves_talk_to_the_people_and_upholds_it(variant):
    t = table(variant=variant)
    talk = t.say(1, "lol", chat=True)
    assert t.verdict() == []
    t.accuse(2, talk, "talk")
    assert appeal(t, 1) == "upheld"


@pytest.mark.parametrize("variant", ["classic", "democracy"])
@pytest.mark.parametrize(
    ("seconds", "accused", "outcome"), [(10, 1, "upheld"), (9, 1, "bad-call"), (25, 0, "bad-call")]
)
def test_a_penalty_for_delay_stands_after_ten_seconds_on_turn(variant, seconds, accused, outcome):
    t = table(variant=variant)
    t.play(0, "2H")
    t.wait(seconds)
    (notice,) = t.accuse(2, 0, "delay", accused=accused)
    assert (notice.card, t.view(2).strip[-1].marks) == (None, ())
    assert appeal(t, accused) == outcome


def test_delay_is_punished_once_even_before_the_first_card_or_just_after_the_move():
    t = table()
    t.wait(12)
    t.play(0, "2H")
    t.accuse(1, 0, "delay", accused=0)
    assert t.why_not(Accuse(2, 0, "delay", accused=0)) == "already-penalised"
    assert appeal(t, 0) == "upheld"


def test_delay_does_not_make_any_other_charge_just():
    t = table()
    t.wait(12)
    t.accuse(1, t.play(0, "2H"), "card")
    assert appeal(t, 0) == "bad-call"


def test_an_appeal_tells_when_the_penalty_stands_for_another_fault():
    t = table(referee="on_appeal")
    t.play(0, "9C")
    t.accuse(1, t.draw(0), "turn")
    assert appeal(t, 0) == "upheld-other"


def test_a_penalty_pays_for_the_fault_that_it_names_before_an_older_one():
    t = table("5S 2H 9C | 2D 3D", "5H", referee="on_appeal")
    slip, played = t.play(0, "9C"), t.play(0, "5S")
    t.wait(5)
    t.accuse(1, played, "speak")
    t.accuse(1, slip, "card")
    assert (appeal(t, 0), appeal(t, 0)) == ("upheld", "upheld")


def test_the_referee_hears_no_appeal_against_itself_or_under_never():
    t = table(referee="never", rules=[LOVELY])
    t.accuse(1, t.play(0, "2H"), "card")
    assert not t.view(0).appeals
    t = table(referee="always")
    t.play(0, "9C")
    assert (t.penalties, t.view(0).appeals) == ([(0, "card", "")], ())


def test_the_author_alone_is_nudged_and_names_the_missing_words():
    t = table(rules=[(2, LOVELY)])
    t.play(0, "2H")
    assert t.view(2).nudges == ()
    t.wait(10)
    (nudge,) = t.view(2).nudges
    assert (nudge.seat, t.round.act(nudge.move.act).card, t.view(0).nudges, t.view(1).nudges) == (0, "2H", (), ())
    t.do(nudge.move)
    assert (t.penalties, t.events[-1].rule, t.view(2).nudges) == ([(0, "speak", "lovely")], 0, ())
    assert t.view(0).phrases == ("lovely",)


def test_the_author_is_nudged_at_once_about_a_forbidden_card():
    t = table(rules=[(2, "an even card may not be played on an odd card")])
    t.play(0, "2H")
    t.do(t.view(2).nudges[0].move)
    assert (t.penalties, broken(t.round)) == ([(0, "card", "")], {10: (1, 0, 0)})


@pytest.mark.parametrize("number", [1, 10, 99])
def test_nobody_penalises_in_the_name_of_a_rule_that_is_not_theirs(number):
    t = table(rules=[(2, LOVELY)])
    assert t.why_not(Accuse(1, t.play(0, "2H"), "rule", rule=number)) == "not-your-rule"


def test_an_honour_rules_notice_gives_its_number_and_there_is_no_appeal():
    t = table(rules=[(2, None)])
    assert (t.view(2).honour_rules, t.view(1).honour_rules) == ((10,), ())
    (notice,) = t.accuse(2, t.play(0, "9C"), "rule", rule=10)
    assert (notice.detail, notice.rule, t.view(0).appeals) == ("honour", 10, ())
    assert (t.verdict()[-1], broken(t.round)) == ((0, "card", ""), {10: (1, 0, 0)})


def test_a_rule_about_penalties_asks_once_and_does_not_go_on_for_ever():
    t = table(rules=['when a player gets a penalty, say "thank you"'], referee="always")
    t.play(0, "9C")
    t.wait(6)
    t.say(0, "thank you")
    assert t.verdict() == [(0, "card", ""), (0, "speak", "thank you")]


def test_the_dictator_alone_gives_penalties_under_every_rule():
    t = table(rules=[(1, LOVELY), (1, None)], variant="dictator", dictator=2)
    played = t.play(0, "2H")
    t.wait(10)
    assert t.why_not(Accuse(1, played, "speak")) == "dictator-only"
    assert (t.view(1).acts, t.view(1).nudges, len(t.view(2).nudges), t.view(2).honour_rules) == ((), (), 1, (11,))
    t.do(SetDictator(1))
    assert (t.why_not(Accuse(1, played, "speak")), t.why_not(Accuse(2, played, "speak"))) == (None, "dictator-only")


@pytest.mark.parametrize(("accuser", "outcome"), [(1, "upheld"), (2, "bad-call")])
def test_in_a_democracy_each_guards_their_own_rule(accuser, outcome):
    t = table(rules=[(1, LOVELY)], variant="democracy", referee="on_appeal")
    t.accuse(accuser, t.play(0, "2H"), "speak")
    t.wait(10)
    assert appeal(t, 0) == outcome


def test_in_a_democracy_the_referee_keeps_the_base_rules():
    t = table(variant="democracy", referee="never")
    t.play(0, "9C")
    assert [each.other for each in t.wait(15)] == [None]
