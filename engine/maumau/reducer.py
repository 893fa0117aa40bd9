"""The reducer: deal a round, and apply one move after another."""

from engine.cards import Card, in_order, pack
from engine.maumau import calls, turns
from engine.maumau.house_rules import HouseRules
from engine.maumau.legality import why_not
from engine.maumau.moves import Call, Catch, Draw, Move, Play, Talk, Timeout, TurnMove
from engine.maumau.state import MauMauRound
from engine.protocol import Event, Refused
from engine.round import MOVE_LIMIT, Hand, deal_out

PLAYERS_PER_PACK = 4


def packs_for(players: int) -> int:
    return -(-players // PLAYERS_PER_PACK)


def cards_for(rules: HouseRules, players: int) -> tuple[Card, ...]:
    return pack(rules.deck, rules.jokers) * packs_for(players)


def deal(rules: HouseRules, players: int, dealer: int, seed: int) -> MauMauRound:
    hands, top, stock = deal_out(cards_for(rules, players), players, rules.hand, seed)
    return set_up(rules, hands, top, stock, dealer, seed)


def set_up(
    rules: HouseRules, hands: tuple[Hand, ...], top: Card, stock: tuple[Card, ...], dealer: int, seed: int
) -> MauMauRound:
    """Start a round from cards that are already dealt."""
    round = MauMauRound(
        rules=rules,
        hands=tuple(map(in_order, hands)),
        stock=stock,
        pile=(top,),
        turn=dealer,
        seed=seed,
        points=(0,) * len(hands),
    )
    power = rules.powers.get(top) if rules.start_card and not rules.grace_lap else None
    round.debt = rules.debt_of(top) if power == "draw" else 0
    turns.pass_on(round, [], power)
    round.plain_turns = len(hands) if rules.grace_lap else 0
    return round


def apply(round: MauMauRound, move: Move) -> tuple[MauMauRound, tuple[Event, ...]]:
    """The round after `move`, and what the table saw. Never changes its input; raises Refused."""
    if reason := why_not(round, move):
        raise Refused(reason)
    after = round.copy()
    events: list[Event] = []
    resolve(after, events, move)
    return after, tuple(events)


def resolve(round: MauMauRound, events: list[Event], move: Move) -> None:
    """Carry out a legal move in place. For `apply`, and for a search that owns its copy of the round."""
    if isinstance(move, TurnMove):
        _take_turn(round, events, move)
    else:
        _interject(round, events, move)
        if round.last_card_waits and round.missed_call(round.turn) is None:
            round.last_card_waits = False
            turns.take_effect(round, events)
    if round.moves >= MOVE_LIMIT and not (round.over or round.last_card_waits):
        turns.block(round, events)


def _take_turn(round: MauMauRound, events: list[Event], move: TurnMove) -> None:
    round.moves += 1
    round.slow = 0
    calls.before_move(round, events, move.seat)
    if isinstance(move, Play):
        turns.play(round, events, move)
    elif isinstance(move, Draw):
        turns.draw(round, events)
    else:
        turns.decline(round, events)
    round.sort_hand(move.seat)


def _interject(round: MauMauRound, events: list[Event], move: Call | Catch | Talk | Timeout) -> None:
    match move:
        case Call(seat, word):
            calls.call(round, events, seat, word)
        case Catch(seat):
            calls.catch(round, events, seat)
        case Talk():
            calls.talk(round, events, move)
        case Timeout(seat, "grace"):
            calls.end_grace(round, events, seat)
        case Timeout(seat, "catch"):
            calls.forget(round, seat)
        case Timeout(seat, "bar"):
            round.barred = tuple(barred for barred in round.barred if barred != seat)
        case Timeout(seat, "turn"):
            round.slow += 1
            calls.penalise(round, events, seat, 1, "slow")
