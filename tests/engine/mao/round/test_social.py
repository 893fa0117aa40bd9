"""Rules about people: gestures, races, picks, forbidden talk, new answers and honour tasks."""

import pytest

from engine.base.cards import card
from engine.mao.round.clocks import awaited
from engine.mao.round.moves import Accuse, Appeal, CloseDrawer, Mute, PointOfOrder, Say, SayLater, SetAbsent, Speaking
from engine.mao.round.view import broken
from tests.engine.mao.table import SAVED, table

HANDS = "6H 2H 9H 9C QH | 5H 6C 10H QH 7H | KH 2H 3H 4H 7H | 3H 4H 9H 10H KH"
KNOCK = 'when the card is a 6, make the gesture "knock"'
SLAP = 'when the card is a 6, the last to make the gesture "slap" draws 2'
DOG = 'when the card is a heart, name a new "dog"'
QUEEN = 'when the card is a queen, the player has the honour task "talk like the queen"'


def seated(*rules, hands=HANDS, **options):
    t = table(hands, rules=rules, **{"referee": "always", "talking": "free", **options})
    t.round.names = ("Ann", "Bo", "Cleo Lee", "Dan")[: len(t.round.hands)]
    return t


def answer(t, act, words, **seconds):
    for name, took in seconds.items():
        t.do(Say(["ann", "bo", "cleo", "dan"].index(name), words, about=act, reactions=((act, took),)))


def results(t):
    t.wait(30)
    return [(each.seat, each.detail) for each in t.events if each.kind == "race"]


@pytest.mark.parametrize("words", ["*knocks*", "knock", "Knocks on the table!", "*klopft*", "knacka"])
def test_a_gesture_counts_however_it_is_typed(words):
    t = seated(KNOCK, talking="banned")
    t.play(0, "6H")
    t.say(0, words, chat=True)
    assert t.verdict() == []


@pytest.mark.parametrize(("language", "shown"), [("en", "*knocks*"), ("de", "*klopft*"), ("sv", "*knackar*")])
def test_a_penalty_teaches_a_gesture_and_gives_it_one_button(language, shown):
    t = seated(KNOCK, language=language)
    t.play(0, "6H")
    assert t.verdict() == [(0, "speak", shown)]
    t.play(1, "6C", "knock")
    assert t.verdict()[1:] == [] and t.view(2).buttons == (shown,)


def test_a_gesture_out_of_place_is_a_fault_where_chat_is_free():
    t = seated(KNOCK)
    t.play(0, "9H", "*knocks*")
    assert t.verdict() == [(0, "talk", "")]


@pytest.mark.parametrize(
    ("seconds", "last"),
    [
        ({"bo": 1, "cleo": 2, "dan": 3.1}, [3]),
        ({"dan": 4, "cleo": 2, "bo": 1}, [3]),  # The order of arrival does not matter.
        ({"bo": 1, "cleo": 3, "dan": 4}, []),
        ({"bo": 1, "cleo": 4.9}, [3]),
        ({"bo": 1}, [2, 3]),
        ({"ann": 4.9, "bo": 1, "cleo": 1, "dan": 1}, []),
    ],
)
def test_the_last_in_a_race_draws_and_a_tie_costs_nothing(seconds, last):
    t = seated(SLAP)
    answer(t, t.play(0, "6H"), "slap", **seconds)
    assert results(t) == [(seat, "last") for seat in last] and t.penalties == []
    assert t.counts == [4, *(5 + 2 * (seat in last) for seat in (1, 2, 3))]
    assert broken(t.round) == ({10: tuple(int(seat in last) for seat in range(4))} if last else {})


def test_a_race_halts_nothing_opens_no_drawer_and_teaches_its_words():
    t = seated(SLAP)
    t.play(0, "6H")
    assert awaited(t.round) == 1 and [t.view(seat).drawer for seat in (1, 2, 3)] == [None] * 3
    assert t.view(1).buttons == ()
    t.play(1, "5H")
    assert len(results(t)) == 3 and awaited(t.round) == 2 and t.view(1).buttons == ("*slaps*",)


def test_an_answer_that_is_late_or_repeated_is_no_fault_but_one_without_a_race_is():
    t = seated(SLAP)
    answer(t, t.play(0, "6H"), "slap", bo=1)
    t.say(1, "slap")
    t.wait(6)
    t.say(2, "slap")
    assert t.verdict() == []
    t.play(1, "5H")
    t.say(2, "slap")
    assert t.verdict() == [(2, "talk", "")]


def test_nobody_loses_a_race_that_they_could_not_run():
    t = seated(SLAP)
    t.do(SetAbsent(3, True))
    t.do(Mute(2, 30))
    answer(t, t.play(0, "6H"), "slap", bo=4)
    assert results(t) == []


@pytest.mark.parametrize("options", [{"voice": True}, {"grace": 0}, {"stand_in": 86_400}])
def test_a_race_rests_at_a_table_that_cannot_run_it(options):
    t = seated(SLAP, **options)
    t.play(0, "6H")
    t.wait(70)
    assert results(t) == [] and t.counts == [4, 5, 5, 5]


@pytest.mark.parametrize(
    ("result", "counts", "turns"),
    [
        ("makes everyone else draw 1", [5, 6, 6, 5], [1, 2]),
        ("makes the player draw 2", [6, 5, 5, 5], [1, 2]),
        ("gets an extra turn", [4, 5, 5, 5], [1, 3]),
    ],
)
def test_the_first_in_a_race_gets_its_prize(result, counts, turns):
    t = seated(f'when the card is a 6, the first to say "mine" {result}')
    answer(t, t.play(0, "6H"), "mine", bo=3.5, dan=2)
    assert results(t) == [(3, "first")] and t.counts == counts
    before = awaited(t.round)
    t.draw(before)
    assert [before, awaited(t.round)] == turns


def test_a_card_that_was_won_is_handed_over_once_it_is_covered():
    t = seated('when the card is a 6, the first to say "mine" gets the card')
    answer(t, t.play(0, "6H"), "mine", cleo=2)
    assert results(t) == [(2, "first")] and t.round.top == card("6H")
    t.play(1, "10H")
    assert card("6H") in t.round.hands[2] and card("6H") not in t.round.pile


def test_a_computer_races_at_the_pace_that_it_names():
    t = seated(SLAP, hands="6H 2H | 5H 6C | KH 2H")
    act = t.play(0, "6H")
    t.wait(1.5)
    t.do(SayLater(2, "*slaps*", act, 4))
    answer(t, act, "slap", bo=2.5)
    assert t.wait(2) == [] and [each.kind for each in t.wait(1)] == ["say", "race"]
    assert results(t) == [(2, "last")]


def test_a_race_does_not_stop_a_win():
    t = seated('when the card is a 6, the first to say "mine" makes the player draw 2', hands="6H | 5H 6C")
    answer(t, t.play(0, "6H", "Mao"), "mine", bo=1)
    assert results(t) == [] and t.round.places == (0,)


@pytest.mark.parametrize(("words", "picked"), [("Dan", 3), ("cleo!", 2), ("Cleo Lee", 2), ("@Bo, I choose you", 1)])
def test_a_picked_player_draws(words, picked):
    t = seated("when the card is a 2, a player of your choice draws 2")
    t.play(0, "2H")
    assert t.counts == [4, 5, 5, 5]
    t.say(0, words, chat=True)
    assert t.verdict() == [] and t.counts == [4, *(5 + 2 * (seat == picked) for seat in (1, 2, 3))]


@pytest.mark.parametrize("words", ["", "Ann"])
def test_picking_nobody_or_oneself_is_a_fault_that_teaches_the_button(words):
    t = seated("when the card is a 2, a player of your choice draws 2")
    t.play(0, "2H", words)
    assert t.verdict() == [(0, "name-player", "")] and t.view(1).players_named
    t.say(0, "Dan")
    assert t.verdict()[1:] == [] and t.counts == [5, 5, 5, 7] and t.view(1).buttons == ()


@pytest.mark.parametrize("with_the_card", [True, False])
@pytest.mark.parametrize(("picked", "turns"), [("Bo", [2, 3, 0, 1]), ("Cleo", [1, 3, 0, 1])])
def test_a_picked_player_misses_one_turn(with_the_card, picked, turns):
    t = seated("when the card is a 2, a player of your choice misses their next turn")
    t.play(0, "2H", picked * with_the_card)
    if not with_the_card:
        t.say(0, picked)
    taken = []
    for _ in turns:
        taken.append(awaited(t.round))
        t.draw(taken[-1])
    assert taken == turns


def test_the_player_after_a_skipped_one_has_their_full_time():
    t = seated("when the card is a 2, a player of your choice misses their next turn", delay=10, grace=8)
    t.play(0, "2H")
    t.wait(7)
    t.say(0, "Bo")
    assert t.wait(9) == [] and [(each.seat, each.detail) for each in t.wait(1)] == [(2, "timer")]


def test_playing_quickly_does_not_dodge_a_pick():
    t = seated("when the card is a 2, swap hands with a player of your choice")
    t.play(0, "2H")
    t.play(1, "5H")
    hands = t.round.hands
    t.say(0, "Bo")
    assert t.round.hands[:2] == (hands[1], hands[0]) and t.verdict() == []


@pytest.mark.parametrize(("words", "counts"), [("Bo, Mao", [0, 2]), ("Bo", [1, 4])])
def test_a_pick_with_the_last_card_counts_only_if_the_win_fails(words, counts):
    t = seated("when the card is a 2, a player of your choice draws 2", hands="2H | 5H 6C")
    t.play(0, "2H", words)
    t.verdict()
    assert t.counts == counts


def test_a_pick_counts_in_a_voice_call_and_at_a_slow_table():
    for options in ({"voice": True}, {"grace": 0, "stand_in": 86_400}):
        t = seated("when the card is a 2, a player of your choice draws 2", **options)
        act = t.play(0, "2H")
        t.do(Say(0, "Dan", about=act))
        t.do(CloseDrawer(0, act))
        assert t.verdict() == [] and t.counts == [4, 5, 5, 7]


@pytest.mark.parametrize(
    ("ban", "said", "fault"),
    [
        ("ask questions", "is that allowed?", ("ban-questions", "")),
        ("ask questions", "whose turn is it", ("ban-questions", "")),
        ("ask questions", "??", ("ban-questions", "")),
        ("ask questions", "what a card", None),
        ("ask questions", "look https://example.org/a?b=1", None),
        ("say names", "come on, cleo", ("ban-names", "")),
        ("say names", "Bo's turn", ("ban-names", "")),
        ("say names", "both dance, Cleon", None),
        ("swear", "oh SHIT", ("ban-swearing", "")),
        ("swear", "shiitake from Scunthorpe, I'm a fan", None),
        ('say "I" or "me"', "I'm winning", ("ban-words", "I")),
        ('say "I" or "me"', "it is mine, I mean", ("ban-words", "I")),
        ('say "I" or "me"', "it is mine", None),
        ('say "good game"', "Good, game over", ("ban-words", "good game")),
        ("speak", "🙂", ("ban-anything", "")),
    ],
)
def test_forbidden_talk_is_judged_where_chat_is_free(ban, said, fault):
    t = seated(f"nobody may {ban}")
    t.say(3, said, chat=True)
    assert t.verdict() == ([(3, *fault)] if fault else [])


@pytest.mark.parametrize(
    ("language", "said"), [("de", "wer ist dran"), ("de", "Scheiße"), ("sv", "vems tur"), ("sv", "fan")]
)
def test_questions_and_swearing_are_heard_in_the_language_of_the_table(language, said):
    for spoken, faults in ((language, 1), ("en", 0)):
        t = seated("nobody may ask questions and nobody may swear", language=spoken)
        t.say(3, said, chat=True)
        assert len(t.verdict()) == faults


def test_words_that_a_rule_demands_are_exempt():
    bans = 'nobody may say "Mao" and nobody may ask questions and nobody may say names'
    asks = 'when the card is a 2, say "who is there?" and a player of your choice draws 1'
    t = seated(bans, asks, hands="2H | 5H 6C")
    t.say(0, "Bo", chat=True)  # Just before the card.
    t.play(0, "2H")
    t.say(0, "who is there? Mao", chat=True)
    assert t.verdict() == [] and t.round.places == (0,)


def test_the_author_is_offered_the_penalty_for_forbidden_talk_and_an_appeal_fails():
    t = seated((0, "nobody may swear"), referee="helps")
    t.play(1, "6C")  # It goes back, which excuses chatter but not this.
    t.say(1, "damn", chat=True)
    t.wait(6)
    (nudge,) = t.view(0).nudges
    assert t.view(2).nudges == () and t.do(nudge.move)[0].detail == "ban-swearing"
    assert t.do(Appeal(1))[0].detail == "upheld"


def test_silence_lasts_from_one_seven_to_the_next_and_spares_whoever_was_speaking():
    t = seated("after a 9, until the next 9, nobody may speak", hands="9H 2H 3H | 9C 2C 3C | 4H 5H 6H")
    t.do(Speaking(2, "typing"))
    t.play(0, "9H")
    t.say(2, "as I was saying", chat=True)
    t.say(1, "hm", chat=True)
    assert t.verdict() == [(1, "ban-anything", "")]
    t.do(PointOfOrder(0))
    t.say(2, "may we talk now")
    t.wait(130)
    t.play(1, "9C")
    t.say(2, "at last", chat=True)
    assert t.verdict()[1:] == []


@pytest.mark.parametrize(
    ("second", "fault"),
    [
        ("beagle", None),
        ("a Poodle!", "repeat"),
        ("poodles", "repeat"),
        ("poodle, no: pug", None),
        ("", "name-new"),
        ("🐕", "name-new"),
        ("last card", "name-new"),
    ],
)
def test_an_answer_must_be_new(second, fault):
    t = seated(DOG)
    t.play(0, "9H")
    t.say(0, "poodle")
    t.play(1, "10H")
    if second:
        t.say(1, second)
    assert t.verdict() == ([(1, fault, "dog")] if fault else [])
    assert not {"poodle", "poodles", "a Poodle!", "beagle"} & {*t.view(2).buttons}


def test_an_answer_is_found_beside_other_words_and_a_late_one_is_no_second_fault():
    t = seated(DOG, hands="9H 2C | 10H 3C 4C", talking="banned")
    t.play(0, "9H", "last card pug")
    t.play(1, "10H")
    t.wait(6)
    t.say(1, "beagle")
    assert t.verdict() == [(1, "name-new", "dog")]


@pytest.mark.parametrize(("rule", "name", "words"), [(QUEEN, "QH", ""), (DOG, "9H", "goldfish")])
def test_only_the_author_is_offered_an_honour_penalty_and_it_has_no_appeal(rule, name, words):
    t = seated((2, rule))
    act = t.play(0, name, words)
    (nudge,) = t.view(2).nudges
    assert t.view(0).nudges == t.view(1).nudges == t.view(1).queries == ()
    assert t.why_not(Accuse(1, act, "honour", rule=10)) == "not-your-rule"
    t.do(nudge.move)
    assert t.verdict() == [(0, "honour", "")] and t.view(0).appeals == t.view(2).nudges == ()


def test_an_honour_task_is_judged_only_where_it_applied_and_its_button_goes_away():
    t = seated((2, QUEEN))
    queen, other = t.play(0, "QH"), t.play(1, "5H")
    assert t.why_not(Accuse(2, other, "honour", rule=10)) == "too-late"
    for seat in (2, 3, 0):
        t.draw(seat)
    assert t.verdict() == [] and t.view(2).nudges == ()
    assert [each.act for each in t.view(2).queries] == [queen]


def test_computers_are_excused_what_they_cannot_do():
    t = seated((2, QUEEN), (2, DOG))
    t.round.computers = (0,)
    t.play(0, "QH")
    assert t.view(2).nudges == () and t.verdict() == []


def test_in_a_voice_call_the_author_judges_the_whole_of_a_new_answer():
    t = seated((2, DOG), voice=True)
    t.play(0, "9H")
    assert [each.move.fault for each in t.view(2).nudges] == ["honour"] and t.verdict() == []


def test_a_round_is_saved_whole_in_the_middle_of_all_of_them():
    pick = "when the card is a 6, a player of your choice draws 1"
    t = seated(SLAP, KNOCK, pick, (2, DOG), "after a 6, for 3 cards, nobody may speak")
    t.do(Speaking(3, "typing"))
    act = t.play(0, "6H", "pug")
    answer(t, act, "slap", bo=1.25)
    t.do(SayLater(2, "*slaps*", act, 3))
    round = t.round
    assert all((round.races, round.later, round.owed, round.answers, round.queries, round.sentences))
    assert vars(SAVED.validate_json(SAVED.dump_json(round))) == vars(round)


def test_words_that_answer_no_move_are_not_put_on_the_card_that_was_turned_up():
    t = seated(SLAP)
    t.play(0, "6H")
    t.wait(30)
    t.say(1, "slap", chat=True)
    assert [line.answers for line in t.view(2).strip] == [(), ()]
