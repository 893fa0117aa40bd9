"""The hard player: deal the unseen cards at random, play each offer out, and take the one that wins most."""

from dataclasses import replace
from random import Random

from engine.maumau.calls import due_call
from engine.maumau.legality import legal_moves
from engine.maumau.moves import Play, TurnMove
from engine.maumau.play import cards_for, resolve
from engine.maumau.state import MauMauRound
from engine.maumau.view import View
from engine.players.maumau import thumb
from engine.protocol import Event

_MOVES = 5000


def best(view: View, seen: tuple[Event, ...], rng: Random) -> TurnMove:
    wins = dict.fromkeys(view.offers, 0)
    spent = 0
    while spent < _MOVES and len(wins) > 1:
        guess = _guess(view, rng)
        for first in wins:
            round, move = guess.copy(), first
            while True:
                if isinstance(move, Play):
                    move = replace(move, call=due_call(round.rules, move.card, len(round.hands[move.seat]) - 1))
                resolve(round, [], move)
                spent += 1
                if len(round.places) > len(view.places):
                    break
                move = thumb.best(legal_moves(round), round.hands[round.turn], round.rules)
            wins[first] += round.places[len(view.places)] == view.seat
    return max(wins, key=wins.__getitem__)


def _guess(view: View, rng: Random) -> MauMauRound:
    unseen = list(cards_for(view.rules, len(view.counts)))
    for card in view.hand + view.pile:
        if card in unseen:
            unseen.remove(card)
    rng.shuffle(unseen)
    if view.runde and view.runde.caller != view.seat:
        promised = next(card for card in unseen if card.rank == view.runde.rank)
        unseen.remove(promised)
        earlier = sum(count for seat, count in enumerate(view.counts[: view.runde.caller]) if seat != view.seat)
        unseen.insert(len(unseen) - earlier, promised)
    hands = tuple(
        view.hand if seat == view.seat else tuple(unseen.pop() for _ in range(count))
        for seat, count in enumerate(view.counts)
    )
    return MauMauRound(
        rules=view.rules,
        hands=hands,
        stock=tuple(unseen[: view.stock]),
        pile=view.pile,
        turn=view.turn,
        seed=rng.getrandbits(32),
        direction=view.direction,
        moves=view.moves,
        places=view.places,
        points=(0,) * len(hands),
        offer=view.offer,
        drawn=view.drawn,
        wish=view.wish,
        debt=view.debt,
        king_only=view.king_only,
        runde=view.runde,
        plain_turns=view.plain_turns,
    )
