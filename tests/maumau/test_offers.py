from random import Random

import pytest

from engine.cards import SUITS
from engine.maumau.legality import legal_moves, why_not
from engine.maumau.moves import Draw, Pass, Play
from engine.maumau.play import apply
from engine.players.maumau.thumb import with_call
from tests.players.maumau.mixed import any_round


@pytest.mark.parametrize("seed", range(40))
def test_the_offers_are_exactly_the_moves_that_would_be_accepted(seed):
    round, rng = any_round(seed), Random(seed)
    while not round.over and round.moves < 80:
        seat, offers = round.turn, legal_moves(round)
        hand = round.hands[seat]
        plays = {Play(seat, card, wish, runde) for card in hand for wish in (None, *SUITS) for runde in (False, True)}
        assert set(offers) == {move for move in {*plays, Draw(seat), Pass(seat)} if why_not(round, move) is None}
        assert len(offers) == len(set(offers))
        round, _ = apply(round, with_call(rng.choice(offers), round.rules, len(hand)))
