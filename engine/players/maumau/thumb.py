"""Choices that need no search."""

from collections.abc import Sequence
from random import Random

from engine.cards import JACK
from engine.maumau.calls import due_call
from engine.maumau.house_rules import HouseRules
from engine.maumau.moves import Play, TurnMove
from engine.round import Hand


def any_card(offers: Sequence[TurnMove], rng: Random) -> TurnMove:
    """Any fitting card, each as likely as the next, with any wish. Draw or pass only if nothing fits."""
    plays = [move for move in offers if isinstance(move, Play)]
    if not plays:
        return offers[0]
    card = rng.choice(list(dict.fromkeys(play.card for play in plays)))
    return rng.choice([play for play in plays if play.card == card])


def best(offers: Sequence[TurnMove], hand: Hand, rules: HouseRules) -> TurnMove:
    """Keep wild cards for last, hinder the next player, and leave a suit that the hand can follow."""

    def worth(move: TurnMove) -> float:
        if not isinstance(move, Play):
            return -100
        card = move.card
        suit = move.wish or card.suit
        followers = sum(other.suit == suit and other.rank != JACK for other in hand if other != card)
        return followers + 2 * (card in rules.powers) + move.runde - 10 * (card.rank == JACK or card.suit is None)

    return max(offers, key=worth)


def with_call(move: TurnMove, rules: HouseRules, held: int) -> TurnMove:
    """The move with the call that it needs, from a player who holds this many cards before it."""
    if held <= 2 and isinstance(move, Play):
        return Play(move.seat, move.card, move.wish, move.runde, due_call(rules, move.card, held - 1))
    return move
