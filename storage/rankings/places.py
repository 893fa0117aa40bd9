"""The first places of a ranking. Equals share a place, and are named all or not at all."""

from collections.abc import Awaitable, Callable, Iterable
from itertools import groupby
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

PLACES = 10
MOST_NAMED = 15


class Place(NamedTuple, Generic[T]):
    number: int
    first: T  # One of its holders.
    holders: int
    named: tuple[T, ...]  # All of its holders, or none.


async def first_places(
    best: Iterable[T], score: Callable[[T], object], count_down_to: Callable[[T], Awaitable[int]], last: int = PLACES
) -> tuple[Place[T], ...]:
    """`best` holds one more than `MOST_NAMED`, in order. `count_down_to` counts all who are at least as good as one."""
    places, above = [], 0
    for _, group in groupby(best, score):
        if above >= last:
            break
        equals = tuple(group)
        if above + len(equals) > MOST_NAMED:
            places.append(Place(above + 1, equals[0], await count_down_to(equals[0]) - above, ()))
        else:
            places.append(Place(above + 1, equals[0], len(equals), equals))
        above += len(equals)
    return tuple(places)
