"""Work that is paused after every step comes to the same result, and repeats no step."""

import pickle
from contextlib import suppress
from functools import partial

import pytest

from engine.base.events import Refused
from engine.base.steps import Paused, advance, step
from engine.mao.evening.state import read_base
from engine.mao.importing import imported
from engine.mao.options import Options
from engine.mao.round.state import InForce
from engine.mao.rules import BASE_RULES, parse
from engine.mao.rules.builder.base_rules import reworded
from engine.mao.trials import cost
from engine.mao.trials.guessing import guessed_rule
from engine.mao.trials.playable import invent_playable
from engine.mao.trials.trial import playable


def step_by_step(work):
    done, pauses = [], 0
    while True:
        try:
            return advance(work, done, lambda: True), pauses
        except Paused as paused:
            done, pauses = pickle.loads(pickle.dumps(paused.done)), pauses + 1


def test_no_step_is_taken_twice_even_if_it_raised():
    taken = []

    def invert(number):
        taken.append(number)
        return step(pow, number, -1)

    def work():
        with suppress(ZeroDivisionError):
            step(invert, 0)
        return step(invert, 2) + step(invert, 4)

    assert (step_by_step(work), taken) == ((0.75, 2), [0, 2, 4])


@pytest.mark.parametrize(
    "work",
    [
        partial(reworded, ["K: skip", "kings count as queens", "say meow when you play a queen"], "en"),
        partial(read_base, ("kings skip", "aces skip", "queens skip")),
        partial(imported, b'game = "mao"\nbase = ["kings skip", "say meow when you play a queen"]', "en"),
        partial(invent_playable, BASE_RULES[:2], Options(hand=3), 2, "en", 1),
        lambda: guessed_rule(parse("red aces skip"), [InForce(-1, BASE_RULES[0], None, "base")], (), 1),
    ],
)
def test_long_work_pauses_and_gives_the_same_result(work):
    result, pauses = step_by_step(work)
    assert result and result == work() and pauses >= 2


def test_a_pause_does_not_renew_a_trials_steps(monkeypatch):
    monkeypatch.setattr(cost, "_MOST_STEPS", cost._MOST_STEPS // 200)
    with pytest.raises(Refused, match="too-costly"):
        step_by_step(partial(playable, BASE_RULES, Options(), 4, 1))
