"""How temperaments show at Mao."""

from collections import Counter
from functools import partial
from typing import get_args

import pytest

from engine.base.events import Temperament
from engine.mao import players
from engine.mao.players.cues import Answer, Lull, Review
from engine.mao.round.moves import Accuse, Appeal, Play
from tests.engine.mao.players.party import dealt_party, laid_party

TEMPERAMENTS = get_args(Temperament)


def habits(temperament, monkeypatch):
    """In seeded rounds under the base rules, the share of cards of each kind among the first that are played."""
    counted, decide = Counter(), partial(players.decide, temperament=temperament)
    with monkeypatch.context() as patched:
        patched.setattr(players, "decide", decide)
        for seed in range(16):
            party = dealt_party("hard hard", seed=seed, hand=7, show_turn=True)
            top = party.round.top
            for card in (each.card for each in party.wait(25) if each.kind == "play"):
                counted.update(plays=1, attacks=card.rank in (1, 7, 8), changes=card.suit != top.suit)
                counted.update(words=card.rank == 7 or card.suit == "S")
                top = card
    return {kind: counted[kind] / counted["plays"] for kind in ("attacks", "changes", "words")}


def test_each_temperament_prefers_its_own_cards(monkeypatch):
    found = {each: habits(each, monkeypatch) for each in TEMPERAMENTS}

    def ranked(kind):
        return sorted(found, key=lambda each: found[each][kind])

    assert (ranked("attacks")[-1], ranked("words")[0]) == ("bold", "careful")
    assert (ranked("changes")[-1], ranked("changes")[0]) == ("mischievous", "strict")


def times(party, level, cue, kind):
    """For each temperament, how often in 200 seeds the computer in seat 1 makes that kind of move."""
    party.catch_up()
    decide = partial(players.decide, party.minds[1], party.briefing(1, cue), level, cue)
    return {
        each: sum(isinstance(move, kind) for seed in range(200) for move in decide(seed, each)) for each in TEMPERAMENTS
    }


@pytest.fixture
def party():
    return laid_party("- normal", "9S 5C 6C 9C 9D | 4H 2C 3C 2D 3D", top="10S", referee="on_appeal")


def test_a_strict_player_accuses_most_and_a_careful_one_least_at_every_level(party):
    party.play(0, "5C")
    easy, normal, hard = (times(party, level, Review(1, (0,)), Accuse) for level in ("easy", "normal", "hard"))
    assert all(each["careful"] + 20 < each["bold"] < each["strict"] - 20 for each in (easy, normal))
    assert all(easy[each] < normal[each] < hard[each] == 200 for each in TEMPERAMENTS)


def test_a_bold_player_appeals_most_and_a_careful_one_least(party):
    party.draw(0)
    party.draw(1)
    party.do(Accuse(0, 2, "turn"))
    appeals = times(party, "normal", Answer(3), Appeal)
    assert appeals["careful"] + 20 < appeals["strict"] < appeals["bold"] - 20


def test_a_bold_player_tries_a_doubtful_card_most_and_a_careful_one_least():
    ban = "a 4 may not be played on a 10"
    party = laid_party("- normal", "4S 5C 6C 9C 9D | 4S 2C 3C 2D 3D", top="10S", rules=[ban], show_turn=True)
    party.play(0, "4S")
    party.draw(0)
    tries = times(party, "normal", Lull(4), Play)
    assert 0 < tries["careful"] < tries["strict"] < tries["mischievous"] < tries["bold"]
