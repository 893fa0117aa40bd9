"""The course of play: what a card does, what a draw does, and whose turn comes next."""

from functools import cache

from engine.cards import QUEEN, Card, Suit
from engine.maumau import calls, scoring
from engine.maumau.house_rules import Power
from engine.maumau.legality import fitting_cards, misfit
from engine.maumau.moves import Play
from engine.maumau.state import MauMauRound, Offer, Runde
from engine.protocol import Event


# Nearly every move makes one of these two, and finding an event is far quicker than building it.
@cache
def _played(seat: int, card: Card, wish: Suit | None) -> Event:
    return Event("play", seat, card, suit=wish)


@cache
def _drew(seat: int, count: int) -> Event:
    return Event("draw", seat, number=count)


def play(round: MauMauRound, events: list[Event], move: Play) -> None:
    seat, card = move.seat, move.card
    round.lay(seat, card)
    round.wish, round.king_only, round.empty_draws = move.wish, False, 0
    events.append(_played(seat, card, move.wish))
    if move.runde:
        round.runde = Runde(seat, card.rank)
        events.append(Event("runde", seat, card))
    elif round.runde and round.runde.caller == seat:
        round.runde = None
    if move.call:
        events.append(Event("call", seat, detail=move.call))
    due = calls.due_call(round.rules, card, len(round.hands[seat]))
    if due and due != move.call:
        calls.miss(round, events, seat, due)
        if not round.hands[seat]:
            round.last_card_waits = True
            return
    take_effect(round, events)


def take_effect(round: MauMauRound, events: list[Event]) -> None:
    """Carry out the top card for the seat on turn, who played it."""
    seat, card = round.turn, round.pile[-1]
    power = None if round.plain_turns else round.rules.powers.get(card)
    if power == "draw":
        round.debt += round.rules.debt_of(card)
    elif power == "stop" and round.debt:
        events.append(Event("debt-stopped", seat, number=round.debt))
        round.debt = 0
    if power == "again":
        _begin_turn(round, seat)
        return
    if not round.hands[seat]:
        _go_out(round, events)
    if not round.over and not (power == "may_again" and _offer(round, "any_card")):
        pass_on(round, events, power)


def pass_on(round: MauMauRound, events: list[Event], power: Power | None) -> None:
    """End the turn with what the top card does to the next player."""
    seat, rules = round.turn, round.rules
    if power == "king_only":
        round.king_only = True
    elif power == "reverse":
        round.direction = -round.direction
        if rules.reverse_skips_with_two and len(still_in := round.still_in()) == 2 and seat in still_in:
            power = "skip"
        else:
            events.append(Event("reverse", seat))
    end_turn(round)
    if power == "skip":
        may_answer = round.top.rank == 8 and rules.eight.stack
        if not (may_answer and _offer(round, "answer_skip")):
            events.append(Event("skip", round.turn))
            end_turn(round)


def draw(round: MauMauRound, events: list[Event]) -> None:
    seat, debt = round.turn, round.debt
    drawn = round.give(seat, debt or 1)
    round.debt = 0
    events.append(_drew(seat, len(drawn)))
    round.empty_draws = 0 if drawn else round.empty_draws + 1
    if round.empty_draws and round.empty_draws >= len(round.still_in()):
        block(round, events)
        return
    offer = _offer_after_draw(round, debt) if drawn else None
    if not (offer and _offer(round, offer, drawn[0])):
        end_turn(round)


def _offer_after_draw(round: MauMauRound, debt: int) -> Offer | None:
    rules = round.rules
    if not debt:
        return "drawn_card" if rules.play_drawn else None
    after = {7: rules.seven.after_draw, QUEEN: rules.queen.after_draw}.get(round.top.rank)
    return "any_card" if after == "any" else "drawn_card" if after == "drawn" else None


def decline(round: MauMauRound, events: list[Event]) -> None:
    events.append(Event("skip" if round.offer == "answer_skip" else "pass", round.turn))
    end_turn(round)


def _offer(round: MauMauRound, offer: Offer, drawn: Card | None = None) -> bool:
    """Offer an optional play. False if there is no card for it, and the caller must end the turn."""
    round.offer, round.drawn = offer, drawn if offer == "drawn_card" else None
    return not misfit(round, round.drawn) if round.drawn else bool(fitting_cards(round))


def end_turn(round: MauMauRound) -> None:
    if round.plain_turns:
        round.plain_turns -= 1
    _begin_turn(round, round.after(round.turn))


def _begin_turn(round: MauMauRound, seat: int) -> None:
    round.turn, round.offer, round.drawn, round.fined = seat, "turn", None, ()


def _go_out(round: MauMauRound, events: list[Event]) -> None:
    seat = round.turn
    round.places += (seat,)
    events.append(Event("out", seat, number=len(round.places)))
    if not round.rules.scoring.play_on or len(round.still_in()) == 1:
        if round.rules.final_draw and round.debt:
            debtor = round.after(seat)
            events.append(_drew(debtor, len(round.give(debtor, round.debt))))
        _end(round)
    scoring.credit_finisher(round)


def block(round: MauMauRound, events: list[Event]) -> None:
    scoring.rank_blocked(round)
    round.blocked = True
    events.append(Event("blocked"))
    _end(round)


def _end(round: MauMauRound) -> None:
    round.over, round.debt, round.missed_calls = True, 0, ()
