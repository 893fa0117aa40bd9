"""A computer player has no way to the secrets, in what it does or in when it does it."""

from random import Random

import pytest

from engine.mao.players import brief, cues, decide, learn
from engine.mao.round.state import book_of
from engine.mao.stored import dump_minds, load_minds
from tests.engine.mao.players.party import dealt_party
from tests.engine.mao.table import in_force

OWN = (0, 'when the card is odd, say "mine"')
SECRETS = ('when the card is red, say "lovely"', (2, "when the card is a 4, skip the next player"))
OTHERS = ('when the card is black, everyone says "gloomy"', (2, "an odd card may not be played on an even card"))


def otherwise(round, dice):
    """The same round as seat 0 sees it, with every hidden thing changed."""
    other = round.copy()
    hidden = [*sum(round.hands[1:], ()), *round.stock]
    dice.shuffle(hidden)
    other.hands = (round.hands[0], *(tuple(hidden.pop() for _ in hand) for hand in round.hands[1:]))
    other.stock, other.seed = tuple(hidden), round.seed + 1
    other.rules = in_force(OWN, *OTHERS)
    other.memory = book_of(other.rules).begin(round.top, len(round.hands))
    other.turn, other.direction = (round.turn + 1) % len(round.hands), -round.direction
    other.owed, other.tally = (), ()
    other.faults = tuple(each for each in round.faults if each.rule == 10)
    other.appealable = tuple(each._replace(just=not each.just) for each in round.appealable)
    return other


def consult(notes, events, briefing, level, cue, seed):
    learn(mind := load_minds({-1: notes})[0], events, briefing, level)
    return dump_minds({-1: mind})[-1][0], decide(mind, briefing, level, cue, seed)


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_choice_is_the_same_with_other_hidden_cards_and_other_secret_rules(level):
    party, dice = dealt_party(f"{level} normal expert expert", OWN, *SECRETS, seed=5), Random(1)
    notes, seen, chosen = "", 0, set()
    while not party.round.over and party.now < 130:
        party.wait(2)
        real, other = party.round, otherwise(party.round, dice)
        assert other.hands != real.hands and other.book.rules != real.book.rules
        standing = list(cues.waits(real, (0, 1)))
        assert list(cues.waits(other, (0, 1))) == standing
        for wait in (each for each in standing if each.seconds < 7):
            one, two = (
                consult(notes, party.events[seen:], brief(round, 0, (0, 1), wait.move), level, wait.move, seen)
                for round in (real, other)
            )
            assert one == two
            notes, seen = one[0], len(party.events)
            chosen.update(type(move).__name__.lower() for move in one[1])
    assert {"play", "accuse"} <= chosen
