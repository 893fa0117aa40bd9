"""When computer players get to act. It goes by public facts alone: not even by whose turn it is."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from engine.base.events import Wait
from engine.mao.round.clocks import THINKING_SECONDS
from engine.mao.round.moves import Accuse, Move
from engine.mao.round.referee import acts
from engine.mao.round.state import MOVES, SLIPS, Act, MaoRound

_PACE = (2.8, 3.4, 2.6, 3.1, 3.6)  # Uneven, like a person, and slow enough to read each move.
_AFTER_A_PERSON = 1  # More, for the words that they add to their card.
_BEFORE_THE_TIMER = 2
_LULLS = (6, 9, 12, 16, 20, 25, 60)
_REVIEW_SECONDS = 0.3
_REVIEW_AFTER_PEOPLE = 1.5  # They can accuse during the grace too, so they still get the first chance.


@dataclass(frozen=True)
class Lull:
    """Nobody has moved, or tried to, for so long."""

    seconds: float


@dataclass(frozen=True)
class Answer:
    """A move or a penalty may call for words, or for an appeal."""

    act: int


@dataclass(frozen=True)
class Review:
    """These seats have had their time to speak."""

    act: int
    seats: tuple[int, ...]


Cue = Lull | Answer | Review


def waits(round: MaoRound, computers: tuple[int, ...]) -> Iterator[Wait[Cue]]:
    if round.over or round.paused or not computers:
        return
    if not (round.win or round.order or acts.is_verdict_awaited(round)):
        serial = 1000 * round.moves + sum(each.slips for each in round.conduct)
        yield from _lulls(_pace(round, computers), serial)
    appealable = {each.act for each in round.appealable if each.seat in computers}
    for act in round.acts:
        in_grace = act.kind in (*MOVES, "penalty") and acts.in_grace(round, act, computers[0])
        if in_grace or act.number in appealable:
            yield Wait(min(THINKING_SECONDS, round.options.grace / 2), Answer(act.number))
        if act.until is None or act.kind == "say":  # Words are reviewed with the move that they were for.
            continue
        if act.kind not in SLIPS and not acts.has_reached(act, acts.least_grace(round, act)):
            continue
        if seats := tuple(seat for seat in acts.speakers(round, act) if _is_catchable(round, act, seat)):
            people_first = acts.patience(round) and act.kind not in SLIPS
            yield Wait(_REVIEW_AFTER_PEOPLE if people_first else _REVIEW_SECONDS, Review(act.number, seats))


@lru_cache(maxsize=1024)
def _lulls(pace: float, serial: int) -> tuple[Wait[Cue], ...]:
    return tuple(Wait(seconds, Lull(seconds), serial) for seconds in (pace, *_LULLS))


def _pace(round: MaoRound, computers: tuple[int, ...]) -> float:
    """The seconds before a computer moves. After a person's card they run from its verdict."""
    pace = _PACE[round.moves % len(_PACE)]
    if round.stamp is None or round.stamp[1] not in computers:
        latest = round.stamp and round.act(round.stamp[0])
        judged = latest and latest.kind == "play" and round.options.grace >= pace
        pace = pace / 2 if judged and not any(each.slips for each in round.conduct) else pace + _AFTER_A_PERSON
    limit = round.options.turn_seconds
    return pace if limit == "off" else min(pace, limit - _BEFORE_THE_TIMER)


def _is_catchable(round: MaoRound, act: Act, seat: int) -> bool:
    start = acts.catchable_from(round, act, seat)
    begun = acts.has_reached(act, start) or (act.kind in SLIPS and not start)
    return begun and not acts.has_reached(act, acts.closes_at(round, act, seat))


def granted(cue: Cue, offers: Iterable[tuple[Move, ...]]) -> list[Move]:
    """Of what each computer would do. All may answer and keep their own rules; else only one moves or accuses."""
    moves = [move for offer in offers for move in offer]
    if isinstance(cue, Answer):
        return moves
    return [move for move in moves if isinstance(move, Accuse) and move.rule is not None] or moves[:1]
