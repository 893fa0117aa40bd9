from dataclasses import replace

import pytest

from engine.maumau.house_rules import PRESETS
from engine.maumau.moves import Play
from engine.maumau.play import apply, deal
from engine.maumau.view import view
from engine.players.maumau import choose, search


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_careful_player_plays_a_round_out_without_a_fault(preset, level, monkeypatch):
    monkeypatch.setattr(search, "_MOVES", 20)
    round = deal(PRESETS[preset], 3, 0, 1)
    while not round.over:
        seat = view(round, round.turn)
        move = choose(seat, level, round.moves, careful=True)
        assert (replace(move, call=None) if isinstance(move, Play) else move) in seat.offers
        round, _ = apply(round, move)
        assert not round.missed_calls
