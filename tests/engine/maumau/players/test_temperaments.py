"""Temperaments show in seeded games, and leave the levels in their order."""

from typing import get_args

import pytest

from bench.temperaments import shares, wins
from engine.base.events import Temperament
from engine.maumau.players import choose
from engine.maumau.round.view import view
from tests.engine.maumau.example import Example

TEMPERAMENTS = get_args(Temperament)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_each_temperament_has_its_habit(level):
    bold, careful, mischievous, strict = (shares(level, each, 600, seed=1) for each in TEMPERAMENTS)
    assert bold["attacks"] > 0.1 + max(each["attacks"] for each in (careful, mischievous, strict))
    assert careful["attacks"] < min(each["attacks"] for each in (bold, mischievous, strict))
    assert mischievous["changes the suit"] > 0.1 + max(each["changes the suit"] for each in (bold, careful, strict))
    assert strict["changes the suit"] < min(each["changes the suit"] for each in (bold, careful, mischievous))


def test_a_hard_player_shows_its_temperament_too():
    round = Example("7H 9H QS KS AD QD", "9D 10D 8S KD AS 9S").round
    played = [choose(view(round, round.turn), "hard", 1, (), each).card for each in ("bold", "careful")]
    assert played == ["7H", "9H"]


@pytest.mark.parametrize("temperament", TEMPERAMENTS)
def test_a_normal_player_of_any_temperament_beats_an_easy_one(temperament):
    assert wins("normal", temperament, 200, seed=1) > 105
