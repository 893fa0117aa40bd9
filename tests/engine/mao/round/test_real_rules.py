"""Each sentence of bench/mao-rules.tsv, in play. What each kind of effect does exactly is in test_effects."""

from pathlib import Path
from random import Random

import pytest

from bench import perfect
from engine.base.cards import JOKER, pack
from engine.mao.options import Options
from engine.mao.round.clocks import awaited
from engine.mao.round.moves import Play
from engine.mao.round.reducer import deal, set_up
from tests.engine.mao.simulation import CheckedTable, play_perfectly
from tests.engine.mao.table import Table, in_force

LINES = (Path(__file__).parents[4] / "bench" / "mao-rules.tsv").read_text(encoding="utf-8").splitlines()
SENTENCES = dict(line.split("\t") for line in LINES if "\t" in line and not line.startswith("#"))
OPTIONS = Options(referee="always", grace=1, delay="off", jokers=1, hand=5)
COMPANY = 'when a player draws, say "oh well"'

each_sentence = pytest.mark.parametrize("sentence", SENTENCES.values(), ids=SENTENCES)


@each_sentence
def test_rounds_end_and_who_knows_the_rule_is_never_at_fault(sentence):
    players = 2 + len(sentence) % 3
    table = play_perfectly(CheckedTable(deal(OPTIONS, in_force(sentence), players, 0, seed=1)))
    assert (table.events[-1].kind in ("win", "blocked"), table.penalties) == (True, [])


def stacked_pack(random):
    """Often of few ranks or suits, so that rare rules come up."""
    ranks = random.sample(range(1, 14), random.choice((1, 2, 3, 6, 13)))
    suits = random.sample("CDHS", random.choice((1, 2, 4)))
    kinds = [card for card in pack() if card.rank in ranks and card.suit in suits]
    return tuple(random.choices(kinds + [JOKER] * (random.random() < 0.2), k=120))


def goes_differently(rules, seed):
    """Whether the same moves, by players who do not know the last rule, lead elsewhere with it than without."""
    rules = rules if seed % 2 else rules[-1:]  # Some rules repeat a base rule, and some need other rules.
    random = Random(seed)
    cards, players = stacked_pack(random), random.choice((2, 3, 4, 4))
    hands = tuple(cards[seat * 6 : seat * 6 + 6] for seat in range(players))
    ruled, plain = (Table(set_up(OPTIONS, each, hands, cards[24], cards[25:], 0, seed)) for each in (rules, rules[:-1]))
    while (seat := awaited(plain.round)) is not None and plain.round.moves < 30:
        guess = Play(seat, random.choice(plain.round.hands[seat]))
        move = guess if random.random() < 0.2 else perfect.perfect_move(plain.round, seat)
        outcomes = [(t.do(move), t.wait(1), t.round.turn, t.round.hands, t.round.pile) for t in (ruled, plain)]
        if outcomes[0] != outcomes[1]:
            return True
    return False


@each_sentence
def test_the_rule_changes_what_happens_at_the_table(sentence):
    rules = in_force(COMPANY, sentence)
    assert any(goes_differently(rules, seed) for seed in range(2000))


def test_a_rule_that_never_applies_does_not():
    rules = in_force('when the card is red and the card is black, say "never"')
    assert not any(goes_differently(rules, seed) for seed in range(20))
