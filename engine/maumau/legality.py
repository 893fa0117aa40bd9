"""What may be done. `why_not` is the one check behind `apply`, the buttons and the computer players."""

from collections.abc import Iterator

from engine.cards import JACK, KING, QUEEN, SUITS, Card
from engine.maumau import calls, clocks
from engine.maumau.moves import Call, Catch, Draw, Move, Pass, Play, Talk, Timeout, TurnMove
from engine.maumau.state import MauMauRound


def why_not(round: MauMauRound, move: Move) -> str | None:
    if round.over:
        return "round-over"
    if not 0 <= move.seat < len(round.hands):
        return "not-seated"
    if isinstance(move, Play | Draw | Pass):
        return _why_not_turn_move(round, move)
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
    """Every play, draw and pass that is open to the seat on turn. Plays come without a call."""
    return tuple(move for move in _candidates(round) if why_not(round, move) is None)


def _candidates(round: MauMauRound) -> Iterator[TurnMove]:
    seat = round.turn
    for card in dict.fromkeys(fitting_cards(round)):
        if takes_wish(round, card):
            yield from (Play(seat, card, suit) for suit in SUITS)
        else:
            yield Play(seat, card)
            if card.rank in round.rules.runde_ranks:
                yield Play(seat, card, runde=True)
    yield Draw(seat)
    yield Pass(seat)


def _why_not_turn_move(round: MauMauRound, move: TurnMove) -> str | None:
    if round.last_card_waits:
        return "last-card-waits"
    if move.seat != round.turn:
        return "not-your-turn"
    if isinstance(move, Play):
        return _why_not_play(round, move)
    if isinstance(move, Pass):
        return "cannot-pass" if round.offer == "turn" else None
    if round.offer != "turn":
        return "cannot-draw"
    if round.runde and round.runde.caller == move.seat:
        return "runde-must-play"
    return "must-play" if round.rules.must_play and not round.debt and fitting_cards(round) else None


def _why_not_play(round: MauMauRound, play: Play) -> str | None:
    if play.card not in round.hands[play.seat]:
        return "not-in-hand"
    if reason := misfit(round, play.card):
        return reason
    if takes_wish(round, play.card):
        if play.wish not in SUITS:
            return "wish-needed"
    elif play.wish is not None:
        return "no-wish"
    return "no-runde" if play.runde and not _may_call_runde(round, play) else None


def takes_wish(round: MauMauRound, card: Card) -> bool:
    return card.suit is None or (card.rank == JACK and round.rules.jack.wish and not round.plain_turns)


def _may_call_runde(round: MauMauRound, play: Play) -> bool:
    rank = play.card.rank
    return (
        rank in round.rules.runde_ranks
        and not (round.plain_turns or round.debt or round.offer == "answer_skip")
        and (round.runde is None or round.runde.caller == play.seat)
        and sum(card.rank == rank for card in round.hands[play.seat]) > 1
    )


def fitting_cards(round: MauMauRound) -> list[Card]:
    return [card for card in round.hands[round.turn] if misfit(round, card) is None]


def misfit(round: MauMauRound, card: Card) -> str | None:
    """Why the seat on turn cannot put this card on the pile, or None if it fits."""
    if round.offer == "drawn_card" and card != round.drawn:
        return "only-drawn-card"
    if round.offer == "answer_skip":
        return None if card.rank == 8 else "only-an-eight"
    if round.debt:
        return None if _answers_debt(round, card) else "debt-stands"
    if round.runde:
        return None if card.rank == round.runde.rank else "runde-stands"
    if round.king_only:
        return None if card.rank == KING else "only-a-king"
    if card.rank == JACK and not round.plain_turns:
        return _jack_misfit(round, card)
    return _mismatch(round, card)


def _mismatch(round: MauMauRound, card: Card) -> str | None:
    top = round.pile[-1]
    if card.suit is None:
        return None
    if round.wish:
        return None if card.suit == round.wish else "wish-stands"
    return None if card.suit == top.suit or card.rank == top.rank or top.suit is None else "no-match"


def _jack_misfit(round: MauMauRound, jack: Card) -> str | None:
    rules, top = round.rules, round.pile[-1]
    if not rules.jack.finishes and len(round.hands[round.turn]) == 1:
        return "jack-cannot-finish"
    if top.rank == JACK:
        return None if rules.jack.on_jack else "jack-on-jack"
    if rules.jack.wild == "always" or (rules.jack.wild == "plain" and not rules.is_special(top)):
        return None
    return _mismatch(round, jack)


def _answers_debt(round: MauMauRound, card: Card) -> bool:
    rules, top = round.rules, round.pile[-1]
    if card.rank == top.rank:
        return {7: rules.seven.stack, 8: rules.eight.stack, QUEEN: rules.queen.stack}.get(card.rank, False)
    if card.suit != top.suit:
        return False
    return rules.powers.get(card) == "stop" or (rules.seven.with_eight and {card.rank, top.rank} == {7, 8})
