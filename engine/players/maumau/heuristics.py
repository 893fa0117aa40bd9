"""Choices that need no search. Of a round they read only what the seat on turn can see."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import inf
from random import Random

from engine.cards import JACK, KING, Card
from engine.maumau.calls import due_call
from engine.maumau.house_rules import HouseRules, Power
from engine.maumau.moves import Play, TurnMove
from engine.maumau.reducer import packs_for
from engine.maumau.state import MauMauRound

_SHORT_HAND = 2  # A player with no more cards than this is about to go out.
_play = cache(Play)  # Finding a move is quicker than building it.


@dataclass(frozen=True, slots=True, kw_only=True)
class Habits:
    """What each side of a play is worth. The unit is one card left in hand that follows the play's suit."""

    wild: float  # Spending a jack or a joker,
    wild_on_last_card: float  # when the next player has one card,
    wild_for_last_card: float  # or to name the suit of one's own last card.
    debt: float  # Spending a card that makes the next player draw,
    debt_on_short_hand: float  # when that player is about to go out.
    again_with_card: float  # Another turn, with a card to follow,
    again_with_wild: float  # with only a wild card to follow,
    again_with_nothing: float  # or with nothing.
    keeps_suit: float = 0  # Keeping any card of the suit,
    keeps_debt: float = 0  # and one that makes the next player draw.
    suit_seen: float = 0  # For each card of the suit in the pile, a pack: the others are less likely to hold one.
    rank_seen: float = 0  # The same for the rank.


PLAIN = Habits(
    wild=-10,
    wild_on_last_card=8,
    wild_for_last_card=8,
    debt=-2,
    debt_on_short_hand=7,
    again_with_card=6,
    again_with_wild=3,
    again_with_nothing=-1,
)
SHARP = Habits(
    wild=-18,
    wild_on_last_card=19,
    wild_for_last_card=12,
    debt=-6,
    debt_on_short_hand=16,
    again_with_card=17,
    again_with_wild=9,
    again_with_nothing=-3,
    keeps_suit=4,
    keeps_debt=-3,
    suit_seen=1,
    rank_seen=2,
)
_HINDERS = 3  # A skip, a Runde or a demand for a king that one holds, whatever the habits.


def any_card(offers: Sequence[TurnMove], rng: Random) -> TurnMove:
    """Any fitting card, each as likely as the next, with any wish. Draw or pass only if nothing fits."""
    plays = [move for move in offers if isinstance(move, Play)]
    if not plays:
        return offers[0]
    card = rng.choice(list(dict.fromkeys(play.card for play in plays)))
    return rng.choice([play for play in plays if play.card == card])


def best(round: MauMauRound, offers: Sequence[TurnMove], habits: Habits) -> TurnMove:
    if len(offers) == 1 or not isinstance(offers[1], Play):
        return offers[0]  # Plays come first, so this is the only one, if any.
    worths = rate(round, offers, habits)
    return offers[worths.index(max(worths))]


def rate(round: MauMauRound, offers: Sequence[TurnMove], habits: Habits) -> list[float]:
    """The worth of each offer. Any play beats drawing or passing."""
    next_holds = len(round.hands[round.after(round.turn)])
    return [_worth(round, move, habits, next_holds) if isinstance(move, Play) else -inf for move in offers]


def _worth(round: MauMauRound, play: Play, habits: Habits, next_holds: int) -> float:
    card, powers = play.card, round.rules.powers
    suit = play.wish or card.suit
    rest = list(round.hands[play.seat])
    rest.remove(card)
    followers = [held for held in rest if held.suit == suit and held.rank != JACK]
    worth: float = len(followers) + _HINDERS * play.runde

    if _is_wild(card):
        worth += _wild_worth(round.rules, card, habits, len(rest))
        worth += habits.wild_on_last_card * (next_holds == 1)
        worth += habits.wild_for_last_card * (len(rest) == len(followers) == 1)
    elif card in powers and not round.plain_turns:
        power = powers[card]
        if _gives_another_turn(round, power):
            if followers or any(held.rank == card.rank for held in rest):
                return worth + habits.again_with_card
            return worth + (habits.again_with_wild if any(map(_is_wild, rest)) else habits.again_with_nothing)
        worth += _power_worth(power, habits, rest, next_holds)

    if habits.keeps_suit and followers:
        worth += habits.keeps_suit + habits.keeps_debt * ("draw" in map(powers.get, followers))
    if habits.suit_seen and suit:
        pile = "".join(round.pile)  # No rank is written with a suit's letter, and counting in a string is quick.
        seen = habits.suit_seen * pile.count(suit) + (0 if play.wish else habits.rank_seen * pile.count(card[:-1]))
        worth += seen / packs_for(len(round.hands))
    return worth


def _is_wild(card: Card) -> bool:
    return card.rank == JACK or card.suit is None


def _wild_worth(rules: HouseRules, card: Card, habits: Habits, left: int) -> float:
    """A wild card is worth keeping, but a jack that cannot finish must go before it is all that is left."""
    stranded = card.rank == JACK and left <= _SHORT_HAND and not rules.jack.finishes
    return -habits.wild if stranded else habits.wild


def _gives_another_turn(round: MauMauRound, power: Power) -> bool:
    if power == "skip" or (power == "reverse" and round.rules.reverse_skips_with_two):
        return len(round.hands) - len(round.places) == 2
    return power in ("again", "may_again")


def _power_worth(power: Power, habits: Habits, rest: Sequence[Card], next_holds: int) -> float:
    threat = habits.debt_on_short_hand * (next_holds <= _SHORT_HAND)
    if power == "draw":
        return habits.debt + threat
    if power == "king_only":
        return _HINDERS if any(held.rank == KING for held in rest) else -_HINDERS
    if power == "stop":
        return -1  # Worth keeping for a debt.
    return _HINDERS * (power == "skip") + threat / 2


def with_call(move: TurnMove, rules: HouseRules, held: int) -> TurnMove:
    """The move with the call that it needs, from a player who holds this many cards before it."""
    if held <= 2 and isinstance(move, Play):
        return _play(move.seat, move.card, move.wish, move.runde, due_call(rules, move.card, held - 1))
    return move
