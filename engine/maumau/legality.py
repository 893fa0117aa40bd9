"""What may be done. `why_not` and `legal_moves` rest on the same few checks, so they cannot disagree."""

from collections.abc import Mapping
from functools import cache

from engine.cards import ALL_CARDS, JACK, KING, QUEEN, SUITS, Card, Suit
from engine.maumau import calls, clocks
from engine.maumau.moves import Call, Catch, Draw, Move, Pass, Play, Talk, Timeout, TurnMove
from engine.maumau.state import MauMauRound
from engine.round import MAX_PLAYERS

# For every card: why it does not fit, or None. There are few such tables, so each is worked out once.
_Misfits = Mapping[Card, str | None]

# Moves are slow to build, so the offers are made once.
_SEATS = range(MAX_PLAYERS)
_PLAYS = [{card: Play(seat, card) for card in ALL_CARDS} for seat in _SEATS]
_DRAWS, _PASSES = [Draw(seat) for seat in _SEATS], [Pass(seat) for seat in _SEATS]


@cache
def _wishes(seat: int, card: Card) -> tuple[Play, ...]:
    return tuple(Play(seat, card, suit) for suit in SUITS)


def why_not(round: MauMauRound, move: Move) -> str | None:
    if round.over:
        return "round-over"
    if not 0 <= move.seat < len(round.hands):
        return "not-seated"
    if isinstance(move, TurnMove):
        if round.last_card_waits:
            return "last-card-waits"
        if move.seat != round.turn:
            return "not-your-turn"
        if isinstance(move, Play):
            return _why_not_play(round, move)
        if isinstance(move, Draw):
            return _why_not_draw(round)
        return "cannot-pass" if round.offer == "turn" else None
    return _why_not_interject(round, move)


def _why_not_interject(round: MauMauRound, move: Call | Catch | Talk | Timeout) -> str | None:
    match move:
        case Call():
            return calls.why_not_call(round, move.seat)
        case Catch():
            return calls.why_not_catch(round, move.seat)
        case Talk():
            return calls.why_not_talk(round, move)
        case Timeout():
            return None if any(wait.move == move for wait in clocks.waits(round)) else "no-such-clock"


def legal_moves(round: MauMauRound) -> tuple[TurnMove, ...]:
    """Every play that is open to the seat on turn, without a call, and then the draw or the pass."""
    if round.over or round.last_card_waits:
        return ()
    seat = round.turn
    moves: list[TurnMove] = []
    for card in fitting_cards(round):
        if takes_wish(round, card):
            moves += _wishes(seat, card)
        else:
            moves.append(_PLAYS[seat][card])
            if round.rules.runde and _may_call_runde(round, card):
                moves.append(Play(seat, card, runde=True))
    if round.offer != "turn":
        moves.append(_PASSES[seat])
    elif not _why_not_draw(round):
        moves.append(_DRAWS[seat])
    return tuple(moves)


def _why_not_draw(round: MauMauRound) -> str | None:
    if round.offer != "turn":
        return "cannot-draw"
    if round.runde and round.runde.caller == round.turn:
        return "runde-must-play"
    return "must-play" if round.rules.must_play and not round.debt and fitting_cards(round) else None


def _why_not_play(round: MauMauRound, play: Play) -> str | None:
    card = play.card
    if card not in round.hands[play.seat]:
        return "not-in-hand"
    if reason := _misfits(round)[card]:
        return reason
    if takes_wish(round, card):
        if play.wish not in SUITS:
            return "wish-needed"
    elif play.wish is not None:
        return "no-wish"
    return "no-runde" if play.runde and not _may_call_runde(round, card) else None


def takes_wish(round: MauMauRound, card: Card) -> bool:
    return card.suit is None or (card.rank == JACK and round.rules.jack.wish and not round.plain_turns)


def _may_call_runde(round: MauMauRound, card: Card) -> bool:
    return (
        card.rank in round.rules.runde_ranks
        and not (round.plain_turns or round.debt or round.offer == "answer_skip")
        and (round.runde is None or round.runde.caller == round.turn)
        and sum(held.rank == card.rank for held in round.hands[round.turn]) > 1
    )


def fitting_cards(round: MauMauRound) -> list[Card]:
    """The distinct cards that the seat on turn may put on the pile, in the order of its hand."""
    misfits = _misfits(round)
    fitting = []
    for card in round.hands[round.turn]:
        if not misfits[card] and card not in fitting:
            fitting.append(card)
    return fitting


def misfit(round: MauMauRound, card: Card) -> str | None:
    """Why the seat on turn cannot put this card on the pile, or None if it fits."""
    return _misfits(round)[card]


def _misfits(round: MauMauRound) -> _Misfits:
    top = round.pile[-1]
    if round.offer == "answer_skip":
        misfits = _only_rank(8, "only-an-eight")
    elif round.debt:
        misfits = _against_debt(round)
    elif round.runde:
        misfits = _only_rank(round.runde.rank, "runde-stands")
    elif round.king_only:
        misfits = _only_rank(KING, "only-a-king")
    elif round.plain_turns:
        misfits = _matching(top, round.wish)
    else:
        jack = round.rules.jack
        if not jack.finishes and len(round.hands[round.turn]) == 1:
            misfits = _with_jacks(top, round.wish, "jack-cannot-finish")
        elif top.rank == JACK:
            misfits = _with_jacks(top, round.wish, None if jack.on_jack else "jack-on-jack")
        elif jack.wild == "always" or (jack.wild == "plain" and not round.rules.is_special(top)):
            misfits = _with_jacks(top, round.wish, None)
        else:
            misfits = _matching(top, round.wish)
    return misfits if round.drawn is None else _only_drawn(round.drawn, misfits[round.drawn])


@cache
def _only_rank(rank: int, reason: str) -> _Misfits:
    return {card: None if card.rank == rank else reason for card in ALL_CARDS}


@cache
def _only_drawn(drawn: Card, reason: str | None) -> _Misfits:
    return {card: reason if card == drawn else "only-drawn-card" for card in ALL_CARDS}


@cache
def _matching(top: Card, wish: Suit | None) -> _Misfits:
    def mismatch(card: Card) -> str | None:
        if card.suit is None:
            return None
        if wish:
            return None if card.suit == wish else "wish-stands"
        return None if card.suit == top.suit or card.rank == top.rank or top.suit is None else "no-match"

    return {card: mismatch(card) for card in ALL_CARDS}


@cache
def _with_jacks(top: Card, wish: Suit | None, for_jacks: str | None) -> _Misfits:
    return {card: for_jacks if card.rank == JACK else reason for card, reason in _matching(top, wish).items()}


def _against_debt(round: MauMauRound) -> _Misfits:
    rules, top = round.rules, round.pile[-1]
    stacks = {7: rules.seven.stack, 8: rules.eight.stack, QUEEN: rules.queen.stack}.get(top.rank, False)
    return _answering(top, stacks, rules.nine.effect == "stop", rules.seven.with_eight)


@cache
def _answering(top: Card, stacks: bool, nine_stops: bool, with_eight: bool) -> _Misfits:
    def answers(card: Card) -> bool:
        if card.rank == top.rank:
            return stacks
        if card.suit != top.suit:
            return False
        return (nine_stops and card.rank == 9) or (with_eight and {card.rank, top.rank} == {7, 8})

    return {card: None if answers(card) else "debt-stands" for card in ALL_CARDS}
