"""When computer players get to act. It goes by public facts alone: not even by whose turn it is."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from engine.mao.moves import Accuse, Move
from engine.mao.referee import acts
from engine.mao.state import MOVES, Act, MaoRound
from engine.protocol import Wait

_PACE = (2.8, 3.4, 2.6, 3.1, 3.6)  # Uneven, like a person, and slow enough to read each move.
_AFTER_A_PERSON = 1  # More, for the words that they add to their card.
_BEFORE_THE_TIMER = 2
_LULLS = (6, 9, 12, 16, 20, 25, 60)
_ANSWER_SECONDS = 1.5
_REVIEW_SECONDS = 3.5  # Of those in which a fault can be caught, so people get the first chance.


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
    if not (round.win or round.order):
        after_a_person = round.stamp is None or round.stamp[1] not in computers
        pace = _PACE[round.moves % len(_PACE)] + _AFTER_A_PERSON * after_a_person
        if round.options.delay != "off":
            pace = min(pace, round.options.delay - _BEFORE_THE_TIMER)
        serial = 1000 * round.moves + sum(each.slips for each in round.conduct)
        yield from (Wait(seconds, Lull(seconds), serial) for seconds in (pace, *_LULLS))
    appealable = {each.act for each in round.appealable if each.seat in computers}
    for act in round.acts:
        in_grace = act.kind in (*MOVES, "penalty") and acts.in_grace(round, act, computers[0])
        if in_grace or act.number in appealable:
            yield Wait(min(_ANSWER_SECONDS, round.options.grace / 2), Answer(act.number))
        if act.until is not None and (seats := tuple(seat for seat in round.seats if _is_catchable(round, act, seat))):
            yield Wait(_REVIEW_SECONDS, Review(act.number, seats))


def _is_catchable(round: MaoRound, act: Act, seat: int) -> bool:
    since_grace = act.elapsed - acts.grace(round, act, seat)
    spoken = seat in acts.speakers(round, act) and not acts.in_grace(round, act, seat)
    return spoken and 0 <= since_grace < acts.CATCH_SECONDS


def granted(cue: Cue, offers: Iterable[tuple[Move, ...]]) -> list[Move]:
    """Of what each computer would do. All may answer and keep their own rules; else only one moves or accuses."""
    moves = [move for offer in offers for move in offer]
    if isinstance(cue, Answer):
        return moves
    return [move for move in moves if isinstance(move, Accuse) and move.rule is not None] or moves[:1]
