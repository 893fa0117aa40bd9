"""Whose turn it is. Mao does not show that, so a player keeps a probability for each possible order of play."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from engine.base.cards import JOKER
from engine.mao.options import Options
from engine.mao.round import turns
from engine.mao.round.reducer import set_up
from engine.mao.round.referee import picks
from engine.mao.round.state import MaoRound, Owed
from engine.mao.rules import Effect
from engine.mao.rules.model.social import Result
from engine.mao.rules.model.verdict import EffectKind

# What a move did to the order beyond the known rules: nothing, one of three things, or something else.
Twist = Literal["", "skip", "reverse", "again", "?"]
Does = Result | EffectKind | Literal[""]  # The result of a race, or the effect of a pick.
HINDSIGHT = 2  # A twist is recorded this many moves later, as among three players a skip and a reverse begin alike.
_ON_TURNS = ("skip", "reverse", "again", "miss-turn", "extra-turn")
_LIKELIER: dict[Twist, float] = {"": 1.1, "skip": 1, "reverse": 0.9, "again": 0.8}
_STRANGE = 0.05
_KEPT = 4  # Only so many courses are followed further.
_IDLE = 0.05  # The weight of a race or a pick that changes neither hands nor turns.
_LOST: tuple[Twist, ...] = ("?",)  # Stands for each move whose twist can no longer be told.


class TurnOrder(NamedTuple):
    """The fields of a round that decide the turn."""

    turn: int
    direction: int = 1
    missing: tuple[int, ...] = ()
    promised: tuple[int, ...] = ()
    extras: tuple[int, ...] = ()
    resume: int | None = None
    skips: int = 0


class Course(NamedTuple):
    """One possible order of play, its probability, and the twists that would have led to it."""

    weight: float
    order: TurnOrder
    twists: tuple[Twist, ...] = ()  # One for each of the last few moves.
    aim: tuple[int, Does] = (0, "")  # The act of the latest race or pick, and what that would have done to the order.


Courses = tuple[Course, ...]  # The likeliest first.


def twists_among(players: int) -> tuple[Twist, ...]:
    """The twists that can be told apart at a table of this size."""
    return ("skip", "reverse", "again") if players > 2 else ("again",)


def on_turn(courses: Courses, seat: int) -> Courses:
    """The courses that remain once it is known that this seat is on turn."""
    if found := [each for each in courses if each.order.turn == seat]:
        return _likeliest(found)
    return (Course(1, TurnOrder(seat, courses[0].order.direction), _LOST * len(courses[0].twists)),)


def cut_in(courses: Courses, seat: int) -> Courses:
    """The course after a play that needed no turn. It tells nothing of what the moves before it did to the order."""
    _, was, twists, _ = courses[0]
    now = was if was.turn == seat else TurnOrder(seat, was.direction, was.missing, was.promised)
    return (Course(1, now, _LOST * len(twists)),)


def reweighed(courses: Courses, seat: int, factor: float) -> Courses:
    return _likeliest(
        each._replace(weight=each.weight * factor) if each.order.turn == seat else each for each in courses
    )


def moved_on(courses: Courses, players: int, known: Iterable[Effect], expected: Twist, doubt: float) -> Courses:
    """The courses after a move. Each twist but the expected one has the weight `doubt`."""
    effects = tuple(each for each in known if each.kind in _ON_TURNS)

    def onward(course: Course) -> Iterator[Course]:
        earlier, others = course.twists[1 - HINDSIGHT :], set(range(players))
        for twist in ("", *twists_among(players)):
            more = (Effect(0, twist, 1),) if twist in ("skip", "reverse", "again") else ()
            weight = 1 if twist == expected else doubt * _LIKELIER[twist]
            after = _passed(course.order, players, effects + more)
            others.discard(after.turn)
            yield Course(course.weight * weight, after, (*earlier, twist), course.aim)
        for seat in sorted(others):
            yield Course(course.weight * doubt * _STRANGE, TurnOrder(seat, course.order.direction), (*earlier, "?"))

    return _likeliest(each for course in courses[:_KEPT] for each in onward(course))


def aimed(
    courses: Courses, players: int, weights: Mapping[Does, float], act: int, seat: int, mover: int | None, latest: bool
) -> Courses:
    """The courses after a race or a pick that falls on the seat, for each thing that it may do to the order.

    `mover` made the pick, and `latest` says that nobody has moved since `act`.
    """

    def after(order: TurnOrder, does: Does) -> TurnOrder:
        round = _round_with(order, players)
        if does == "gets-turn":
            turns.give_turn(round, seat)
        elif does == "misses-turn":
            turns.shift(round, seat, Effect(0, "miss-turn", seat=seat))
        elif mover is not None and (does == "miss-turn" or does == "extra-turn"):
            round.stamp = (act, mover) if latest else None
            picks.carry_out(round, Owed(mover, act, None, "player", effects=(Effect(0, does, picked=True),)), seat)
        return _order_of(round)

    return _likeliest(
        Course(course.weight * weight, after(course.order, does), course.twists, (act, does))
        for course in courses[:_KEPT]
        for does, weight in weights.items()
    )


def counted(courses: Courses, act: int, *, changed_hands: bool) -> Courses:
    """The courses once it is known whether the race or pick of this act changed hands. If so, it left turns alone."""
    on_turns, on_hands = (_IDLE**3, 1) if changed_hands else (1, _IDLE)
    return _likeliest(
        each._replace(weight=each.weight * (on_turns if each.aim[1] else on_hands)) if each.aim[0] == act else each
        for each in courses
    )


def chances(courses: Courses, players: int) -> list[float]:
    """For each seat, the probability that it is on turn."""
    return [sum(each.weight for each in courses if each.order.turn == seat) for seat in range(players)]


def _likeliest(courses: Iterable[Course]) -> Courses:
    best: dict[TurnOrder, Course] = {}
    for course in sorted(courses, key=lambda each: -each.weight):
        best.setdefault(course.order, course)
    total = sum(each.weight for each in best.values())
    # The floor keeps any course from being ruled out for good by a misreading.
    return tuple(each._replace(weight=max(each.weight / total, 1e-9)) for each in best.values())


@lru_cache(maxsize=1024)
def _passed(order: TurnOrder, players: int, effects: tuple[Effect, ...]) -> TurnOrder:
    """The order after a move with these effects. It runs the real turn code on a dummy round, so the two agree."""
    round = _round_with(order, players)
    turns.end_turn(round, [], round.book, order.turn, effects, None)
    return _order_of(round)


def _round_with(order: TurnOrder, players: int) -> MaoRound:
    round = set_up(Options(), (), ((JOKER,),) * players, JOKER, (), 0, 0)
    for name, value in order._asdict().items():
        setattr(round, name, value)
    return round


def _order_of(round: MaoRound) -> TurnOrder:
    return TurnOrder(*(getattr(round, name) for name in TurnOrder._fields))
