"""What a round is waiting for, and for how long."""

from engine.base.events import Wait
from engine.maumau.round.moves import Timeout
from engine.maumau.round.state import MauMauRound

CATCH_SECONDS = 5  # The time to catch a last card without its call, after the grace.
BAR_SECONDS = 10  # A false catch bars its player from catching for this long.
SLOW_LIMIT = 2  # After this many five-second penalties the stand-in moves.


def awaited(round: MauMauRound) -> int | None:
    """The seat that play is waiting on."""
    return None if round.over or round.last_card_waits else round.turn


def waits(round: MauMauRound) -> tuple[Wait[Timeout], ...]:
    if round.over:
        return ()
    rules = round.rules
    found = [Wait(BAR_SECONDS, Timeout(seat, "bar")) for seat in round.barred]
    for missed in round.missed_calls:
        if missed.in_grace:
            found.append(Wait(rules.calls.grace, Timeout(missed.seat, "grace"), missed.move, (missed.seat,)))
        elif round.last_card_waits and missed == round.missed_call(round.turn):
            others = tuple(seat for seat in range(len(round.hands)) if seat != missed.seat)
            found.append(Wait(CATCH_SECONDS, Timeout(missed.seat, "catch"), missed.move, others))
    if rules.five_seconds and not round.last_card_waits and round.slow < SLOW_LIMIT:
        found.append(Wait(rules.clock.seconds, Timeout(round.turn, "turn"), round.moves * SLOW_LIMIT + round.slow))
    return tuple(found)
