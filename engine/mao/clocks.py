"""What a round is waiting for, and for how long. The waits are the same whether or not a rule was broken."""

from engine.mao.moves import Timeout
from engine.mao.state import MaoRound
from engine.protocol import Wait

APPEAL_SECONDS = 30
ORDER_SECONDS = 120
STAND_IN_SECONDS = 90  # With `delay` off.
DELAY_LIMIT = 2  # After this many of the timer's cards the stand-in moves.


def awaited(round: MaoRound) -> int | None:
    """The seat that play is waiting on. Not for showing: whose turn it is gives rules away."""
    return None if round.over or round.win or round.order else round.turn


def waits(round: MaoRound) -> tuple[Wait[Timeout], ...]:
    if round.over:
        return ()
    if round.paused:
        return (Wait(ORDER_SECONDS, Timeout("point-of-order")),)
    found = [
        Wait(act.until - act.elapsed, Timeout("grace", act.number), act.until)
        for act in round.acts
        if act.until is not None
    ]
    found += (Wait(APPEAL_SECONDS, Timeout("appeal", each.act)) for each in round.appealable)
    if round.options.delay != "off" and awaited(round) is not None and stand_in_wait(round) is None:
        found.append(Wait(round.options.delay, Timeout("delay"), round.moves * DELAY_LIMIT + round.delays))
    return tuple(found)


def stand_in_wait(round: MaoRound) -> int | None:
    """The seconds after which the table should submit `StandIn` for the awaited seat."""
    seat = awaited(round)
    if seat is None:
        return None
    if seat in round.absent or round.delays >= DELAY_LIMIT:
        return 0
    return STAND_IN_SECONDS if round.options.delay == "off" else None
