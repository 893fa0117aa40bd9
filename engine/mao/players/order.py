"""Whose turn it is. Mao does not show that, so a player keeps a probability for each possible order of play."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from engine.base.cards import JOKER
from engine.mao.options import Options
from engine.mao.round import turns
from engine.mao.round.reducer import set_up
from engine.mao.rules import Effect

# What a move did to the order beyond the known rules: nothing, one of three things, or something else.
Twist = Literal["", "skip", "reverse", "again", "?"]
HINDSIGHT = 2  # A twist is recorded this many moves later, as among three players a skip and a reverse begin alike.
_ON_TURNS = ("skip", "reverse", "again", "miss-turn", "extra-turn")
_LIKELIER: dict[Twist, float] = {"": 1.1, "skip": 1, "reverse": 0.9, "again": 0.8}
_STRANGE = 0.05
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
    _, was, twists = courses[0]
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
            yield Course(course.weight * weight, after, (*earlier, twist))
        for seat in sorted(others):
            yield Course(course.weight * doubt * _STRANGE, TurnOrder(seat, course.order.direction), (*earlier, "?"))

    return _likeliest(each for course in courses[:4] for each in onward(course))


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
    round = set_up(Options(), (), ((JOKER,),) * players, JOKER, (), 0, 0)
    for name, value in order._asdict().items():
        setattr(round, name, value)
    turns.end_turn(round, [], round.book, order.turn, effects, None)
    return TurnOrder(*(getattr(round, name) for name in TurnOrder._fields))
