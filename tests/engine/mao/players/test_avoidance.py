"""What a computer makes of the cards that others never play."""

from copy import deepcopy
from itertools import islice

import pytest

from bench.mao_learning import TABLES, Evening, Score, examine
from engine.base.cards import card
from engine.mao.players import brief, learn
from engine.mao.players.inference import study
from engine.mao.players.memory import ComputerMemory, SeenDeed
from engine.mao.rules import parse
from engine.mao.rules.model.outcomes import Forbid
from engine.mao.stored import dump_minds, load_minds

BAN = "an even card may not be played on a red card"
NO_BAN = 'when the card is a joker, say "ha"'


def watch(sentence, moves, habit=None, mind=None, unknown=(1,)):
    """Yields after each move at a table where everyone knows the rule."""
    evening, mind = Evening(parse(sentence), TABLES["experts"], 3, habit), mind or ComputerMemory()
    for events in islice(evening.moves(), moves):
        learn(mind, events, brief(evening.round, 0, ())._replace(unknown=unknown), "hard")
        yield mind, evening


def bans(mind):
    return [each for each in mind.beliefs if each.then == Forbid()]


@pytest.fixture(scope="module")
def suspicious():
    *_, last = watch(BAN, 200)
    return last


def even_on_red(mind, stood):
    sight = next(case.sight for case in mind.cases if case.sight.pile[-1:] == (card("3H"),))
    return SeenDeed(
        sight._replace(deed=sight.deed._replace(kind="play", card=card("4H"))), mind.era, stood=stood, fresh=True
    )


def test_it_suspects_a_ban_that_nobody_breaks_and_is_not_sure_of_it(suspicious):
    mind, evening = suspicious
    assert all(case.stood for case in mind.cases)
    assert [each.sure for each in bans(mind)] == [False]
    assert bans(mind)[0].applies(even_on_red(mind, stood=False).sight)
    examine(mind, evening, False, score := Score())
    assert (score.right, score.needless) == (score.applied, 0)
    assert load_minds({-1: dump_minds({-1: mind})[-1][0]}) == [mind]


@pytest.mark.parametrize("stood", [True, False])
def test_one_card_that_stands_ends_the_suspicion_and_one_that_goes_back_does_not_narrow_it(suspicious, stood):
    mind = deepcopy(suspicious[0])
    mind.cases.append(even_on_red(mind, stood))
    study(mind)
    assert bans(mind) == ([] if stood else bans(suspicious[0]))


@pytest.mark.parametrize(("unknown", "kept"), [((1, 2), True), ((2,), False)])
def test_a_suspicion_outlasts_a_new_rule_but_not_a_struck_one(suspicious, unknown, kept):
    *_, (mind, _) = watch(BAN, 3, mind=deepcopy(suspicious[0]), unknown=unknown)
    assert bool(bans(mind)) == kept


def test_plays_from_before_a_ban_was_added_do_not_speak_against_it(suspicious):
    *_, (mind, _) = watch(NO_BAN, 60)
    assert any(bans(mind) for _ in watch(BAN, 300, mind=mind, unknown=(1, 2)))
    assert bans(mind)[0].applies(even_on_red(suspicious[0], stood=False).sight)


@pytest.mark.parametrize("habit", ["keeps-jacks", "follows-suit", "hearts-first"])
def test_a_habit_is_not_taken_for_a_ban(habit):
    assert not any(bans(mind) for mind, _ in watch(NO_BAN, 150, habit))
