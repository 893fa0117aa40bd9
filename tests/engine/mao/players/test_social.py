"""Computer players under rules about people."""

from dataclasses import replace

import pytest

from bench.mao_social_learning import watched
from engine.base.cards import card
from engine.base.events import Event
from engine.mao.players import follow
from engine.mao.players.policy import TEMPERS
from engine.mao.round.moves import Accuse, Play, Say, SayLater
from engine.mao.rules import parse
from engine.mao.stored import dump_minds, load_minds
from tests.engine.mao.players.party import dealt_party, laid_party
from tests.engine.mao.players.test_learning import believed, play_for

HANDS = "6H 6C 6D 9C 9D | 2H 3H 4H 2C 3C | KH QH 10H KC QC"
SLAP = 'when the card is a 6, the last to make the gesture "slap" draws 2'


def made(party, kind):
    return [move for _, move in party.made if isinstance(move, kind)]


@pytest.mark.parametrize(
    "outcome",
    [
        'make the gesture "moonwalk"',
        'the first to say "mine" gets the card',
        'the last to say "snap" misses their next turn',
        "swap hands with a player of your choice",
        "a player of your choice gets an extra turn",
    ],
)
def test_it_learns_the_whole_rule_by_watching(outcome):
    rule = parse(f"when the card is a heart, {outcome}")
    assert watched(rule, (0, 2), "hard", 70, 1).beliefs == [rule]


def test_answers_that_must_be_new_teach_it_nothing():
    assert watched(parse('when the card is a heart, name a new "dog"'), (0, 2), "hard", 60, 1) == ([], 0)


def test_a_common_gesture_is_one_belief_however_it_is_typed():
    rule = 'when a card is played, make the gesture "knock"'
    party = laid_party("- - hard", HANDS, rules=[rule], referee="always")
    party.play(0, "6H")
    party.wait(1)
    party.play(1, "2H", "klopft")
    party.wait(40)
    assert believed(party, 2) == [rule] and party.fines(1)[:1] != ["speak"]
    assert next(each.text for each in party.events if each.kind == "play" and each.seat == 2) == "*knocks*"


@pytest.mark.parametrize("level", TEMPERS)
def test_it_races_at_a_person_s_pace_and_accuses_nobody_of_silence(level, monkeypatch):
    monkeypatch.setitem(TEMPERS, level, TEMPERS[level]._replace(forgets=0))
    party = laid_party(f"- - {level}", HANDS, rules=[(2, SLAP)], referee="on_appeal")
    party.play(0, "6H")
    party.wait(2)
    assert not any(each.kind == "say" for each in party.events)
    party.wait(10)
    ((least, most), (answer,)) = TEMPERS[level].reacts, made(party, SayLater)
    assert least <= answer.seconds <= most and answer.words == "*slaps*"
    assert [(each.seat, each.detail) for each in party.events if each.kind == "race"] == [(1, "last")]
    assert not made(party, Accuse)


def test_it_lets_others_win_a_card_unless_it_has_to_show_its_own_rule():
    party = dealt_party("hard hard hard", (0, 'when the card is red, the first to say "mine" gets the card'))
    play_for(party, 50)
    earlier = len(made(party, SayLater))
    since = play_for(party, 50)
    red = sum(each.kind == "play" and each.seat and each.card.suit in "HD" for each in party.events[since:])
    later = made(party, SayLater)[earlier:]
    assert {each.seat for each in later} == {0} and len(later) < red / 2


@pytest.mark.parametrize(("effect", "picked"), [("draws 2", 0), ("gets an extra turn", 2)])
def test_it_picks_whoever_suits_the_effect_and_enforces_its_rule(effect, picked):
    rule = f"when the card is a heart, a player of your choice {effect}"
    party = laid_party("- hard -", "6C 6H 6D 9C 9D | 6H 3D 4D 2D 5D | KH QH 10H KC QC", "5C", rules=[(1, rule)])
    party.play(0, "6C")
    party.wait(15)
    assert next(each.text for each in party.events if each.kind == "play" and each.seat == 1) == f"Player {picked + 1}"
    party.play(2, "KH")
    party.wait(15)
    assert party.fines(2)[:1] == ["name-player"] and not party.fines(1)


def test_it_keeps_the_turn_under_picks_that_change_it():
    rule = "when the card is a heart, a player of your choice gets an extra turn"
    party = dealt_party("hard expert hard expert", rule, referee="always")
    play_for(party, 40)
    assert party.fines(0, play_for(party, 40)) == [] and believed(party) == [rule]


@pytest.mark.parametrize("rule", ["nobody may speak", 'when a card is played, name a new "dog"'])
def test_penalties_for_talk_and_for_answers_teach_it_nothing(rule):
    party = laid_party("- - hard", HANDS, rules=[rule], referee="always")
    party.play(0, "6H", "poodle")
    party.play(1, "2H", "poodle")
    party.wait(20)
    party.do(Say(0, "poodle"))
    party.wait(20)
    assert {"ban-anything", "repeat"} & set(party.fines(1))
    assert believed(party, 2) == [] and not made(party, Accuse) and "talk" not in party.fines(2)


def test_a_card_for_a_hint_is_no_rule_s_doing_and_names_are_not_stored():
    party = laid_party("- - hard", HANDS, rules=[SLAP])
    party.catch_up()
    events, mind = party.do(Play(0, card("6H"))), party.minds[2]
    party.round.give(1, 1)
    briefing = party.briefing(2)
    briefing = briefing._replace(view=replace(briefing.view, names=("Ann", "Bo", "Cy")))
    follow(mind, [*events, Event("hint", 1), Event("rule-found", 1, number=1)], briefing, "hard")
    assert next(case.dealt for case in mind.cases if case.sight.deed.card == "6H") == (0, 0, 0)
    (stored,) = load_minds({-1: dump_minds({-1: mind})[-1][0]})
    assert mind.round.names[0] == "Ann" and stored.round.names == ()
