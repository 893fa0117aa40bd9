import pytest

from engine.mao.rules import parse
from engine.mao.rules.builder import Draft, step_after
from engine.mao.rules.builder.prefill import prefill
from tests.engine.mao.rules.builder.walking import wander


def parts(sentence):
    (clause,) = parse(sentence).clauses
    return clause.on, clause.when, clause.then


@pytest.mark.parametrize(
    "sentence",
    [
        'when a red 9 is played on a king, the next player says "a" or "b" and reverse',
        "when the card is a 2, a 3 or a joker or the suit changes, draw 2",
        "when a player draws and the top card is anything but a 7, play again",
        "when the card is a heart and the player does not have 2 cards left, skip 2 players",
        "when the card is not a heart, swap hands with whoever last played a queen",
        "only red cards may be played on a king",
        "kings count as the queen of hearts",
        "an identical card may be played out of turn",
        'when the suit changes, the next player makes the gesture "touch your nose"',
        'when the card is a 6, the last to make the gesture "moonwalk" draws 2',
        'when a player draws, the first to say "mine" gets an extra turn',
        "when the card is a 2, a player of your choice misses their next turn",
        'when the card is a club, name a new "dog" and everyone has the honour task "bark"',
        'when the top card is a king, nobody may say "I" or "me" and nobody may swear',
        "nobody may ask questions",
    ],
)
def test_the_answers_lead_to_the_rule(sentence):
    assert step_after(prefill(*parts(sentence)).path).rule == parse(sentence)


@pytest.mark.parametrize("seed", range(12))
def test_a_simple_rule_from_the_menus_is_found_again(seed):
    first = next(step for step in wander(seed) if step.rule)
    (clause,) = first.rule.clauses
    path, ahead = prefill(clause.on, clause.when, clause.then)
    found = step_after(path or ("on-play", *ahead)).rule
    assert found.clauses[0].then == clause.then
    assert found == first.rule or "stretch" in first.path or "or-if" in first.path


def test_what_the_menus_lack_is_left_open():
    on, when, then = parts("when the card is a king and the value * 2 is 26, add 1 to the counter")
    assert prefill(on, when, then) == (("card", "rank-13"), ())


def test_an_outcome_alone_waits_for_its_condition():
    path, ahead = prefill(*parts('say "meow"'))
    draft = Draft(path=path, ahead=ahead).along(path).answered("card").answered("rank-12")
    assert draft.rule == parse('when the card is a queen, say "meow"')
    assert step_after(draft.back().path).question == "then"
