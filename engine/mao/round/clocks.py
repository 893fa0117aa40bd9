"""What a round is waiting for, and for how long. The waits are the same whether or not a rule was broken."""

from engine.base.events import Wait
from engine.mao.round.moves import Timeout
from engine.mao.round.referee.acts import is_verdict_awaited, speakers
from engine.mao.round.state import MaoRound

APPEAL_SECONDS = 30
ORDER_SECONDS = 120
SLOW_SECONDS = 10  # On turn, after which a player's penalty for delay is just.
THINKING_SECONDS = 1.5  # After an act, before a computer decides how to answer it.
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
        Wait(act.until - act.elapsed, Timeout("grace", act.number), act.until, tuple(speakers(round, act)))
        for act in round.acts
        if act.until is not None
    ]
    found += (Wait(APPEAL_SECONDS, Timeout("appeal", each.act), viewers=(each.seat,)) for each in round.appealable)
    found += (Wait(each.seconds, Timeout("speaking", each.seat), each.signs, (each.seat,)) for each in round.speaking)
    found += (Wait(each.seconds, Timeout("muted", each.seat), each.serial, (each.seat,)) for each in round.muted)
    found += (
        Wait(max(0, each.seconds - THINKING_SECONDS), Timeout("later", each.seat), each.about) for each in round.later
    )
    if awaited(round) is None or (round.turn in round.computers and is_verdict_awaited(round)):
        return tuple(found)
    if round.slow_at != round.moves and not round.options.is_slow:
        found.append(Wait(SLOW_SECONDS, Timeout("slow"), round.moves))
    if round.options.turn_seconds != "off" and stand_in_wait(round) is None:
        found.append(Wait(round.options.turn_seconds, Timeout("delay"), round.moves * DELAY_LIMIT + round.delays))
    return tuple(found)


def is_running(round: MaoRound, timeout: Timeout) -> bool:
    if timeout.clock == "grace":  # Most are, and listing the waits is slow.
        act = round.act(timeout.act)
        return act is not None and act.until is not None and not (round.over or round.paused)
    return any(wait.move == timeout for wait in waits(round))


def stand_in_wait(round: MaoRound) -> int | None:
    """The seconds after which the table should submit `StandIn` for the awaited seat."""
    seat = awaited(round)
    if seat is None:
        return None
    if seat in round.absent or round.delays >= DELAY_LIMIT:
        return 0
    return round.options.stand_in if round.options.turn_seconds == "off" else None
