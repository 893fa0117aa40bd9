"""What the summary and the editor leave out must really make no difference."""

import random

from hypothesis import given, settings

from engine.maumau.round.clocks import waits
from engine.maumau.round.legality import legal_moves
from engine.maumau.round.moves import Catch
from engine.maumau.round.reducer import apply, deal
from engine.settings.errors import InvalidSetting
from engine.settings.presets import changed
from tests.engine.maumau.strategies import SEEDS, random_move, random_rules


@settings(max_examples=40)
@given(SEEDS)
def test_a_round_goes_the_same_whatever_its_idle_keys_are(seed):
    chance = random.Random(seed)
    rules = other = random_rules(chance)
    idle, values = rules.idle_keys(), random_rules(chance).by_key()
    for key in sorted(idle):
        try:
            other = changed(other, {key: values[key]})
        except InvalidSetting:
            continue
    assert other.idle_keys() == idle

    round, twin = (deal(each, 3, 0, seed) for each in (rules, other))
    while not round.over:
        assert (legal_moves(round), waits(round)) == (legal_moves(twin), waits(twin))
        move = random_move(round, chance)
        if isinstance(move, Catch) and "calls.false_catch" in idle:
            continue  # Such a table has no Catch button.
        (round, events), (twin, twins_events) = apply(round, move), apply(twin, move)
        assert events == twins_events
    assert (round.hands, round.places, round.points) == (twin.hands, twin.places, twin.points)
