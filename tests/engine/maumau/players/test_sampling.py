"""The hands that `hard` imagines."""

from collections import Counter
from random import Random

import pytest

from engine.base.cards import JACK
from engine.maumau.players import choose, clues
from engine.maumau.players.sampling import Guesser
from engine.maumau.round.reducer import apply, cards_for, deal
from engine.maumau.round.view import view
from tests.engine.maumau.example import Example
from tests.engine.maumau.strategies import random_rules

STOCK = "10C 9C 7C 7D 8C 8D"


def guessed_hands(example, seat=1):
    guesser, rng = Guesser(view(example.round, example.round.turn), example.events), Random(1)
    return [guesser.deal(rng).hands[seat] for _ in range(100)]


def turns_without_bluffs(seed):
    rng = Random(seed)
    round, seen = deal(random_rules(rng), rng.choice([2, 2, 3, 4, 7]), 0, seed), ()
    while not round.over and round.moves < 90:
        yield round, seen
        round, events = apply(round, choose(view(round, round.turn), "easy", rng.getrandbits(32), careful=True))
        seen += events


@pytest.mark.parametrize("seed", range(20))
def test_a_guess_looks_like_the_real_round_and_holds_every_card_once(seed):
    for round, seen in list(turns_without_bluffs(seed))[::5]:
        seat = view(round, round.turn)
        guess = Guesser(seat, seen).deal(Random(seed))
        assert view(guess, round.turn) == seat
        assert Counter(sum(guess.hands, guess.stock + guess.pile)) == Counter(cards_for(seat.rules, len(seat.counts)))


@pytest.mark.parametrize("seed", range(40))
def test_clues_never_rule_out_a_card_that_an_honest_player_holds(seed):
    for round, seen in list(turns_without_bluffs(seed))[::5]:
        for hand, ruled_out in zip(round.hands, clues.gather(round, seen), strict=True):
            assert len(ruled_out) == len(hand)
            assert all(any(card not in each for each in ruled_out) for card in hand)


def test_a_player_who_drew_is_dealt_nothing_that_would_have_fitted():
    example = Example("QH KS AS", "KC AD", stock=STOCK).then("0 play QH", "1 draw")
    held = {card for hand in guessed_hands(example) for card in hand}
    assert {card.suit for card in held} == {"C", "D", "S"}
    assert not {card.rank for card in held} & {JACK, example.round.top.rank}


def test_a_player_who_paid_a_debt_lacks_only_its_answer():
    example = Example("7H KS AS", "KC AD", stock=STOCK).then("0 play 7H", "1 draw")
    hands = guessed_hands(example)
    assert {card.rank for hand in hands for card in hand[:2]} == {1, *range(8, 14)}
    assert any(card.rank == 7 for hand in hands for card in hand[2:])


def test_a_player_who_drew_without_need_is_believed_no_more():
    example = Example("QH KH AS", "9H KC AD", stock="7C 7D 8C 8D")
    example.then("0 play QH", "1 draw", "0 draw", "1 play 9H", "0 play KH", "1 draw")
    assert any(card.suit == "H" for hand in guessed_hands(example) for card in hand)


def test_whoever_called_runde_is_dealt_a_card_of_its_rank():
    example = Example("9H 9S KS", "9C AD", rules="runde = true").then("0 play 9H runde")
    assert all(any(card.rank == 9 for card in hand) for hand in guessed_hands(example, seat=0))
