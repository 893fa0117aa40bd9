"""Which puzzle belongs to which date, and how many days in a row someone has solved theirs."""

from collections.abc import Mapping
from datetime import date, timedelta
from hashlib import blake2b
from typing import Literal, NamedTuple

Level = Literal["easy", "medium", "hard"]

_LEVELS: tuple[Level, ...] = ("easy", "easy", "medium", "medium", "hard", "hard", "medium")  # From Monday.
_DAY = timedelta(days=1)


class Streaks(NamedTuple):
    current: int
    longest: int
    solved: int  # Days in all.


def level_of(day: date) -> Level:
    return _LEVELS[day.weekday()]


def seed_of(day: date, secret: str) -> int:
    """Without the installation's secret, no seed follows from the date or from the seeds of other days."""
    return int.from_bytes(blake2b(day.isoformat().encode(), key=secret.encode(), digest_size=16).digest())


def counts(day: date, today: date) -> bool:
    """Whether solving the day's puzzle today counts for a streak and for the best of the day."""
    return today <= day + _DAY


def streaks(results: Mapping[date, str], today: date) -> Streaks:
    """A streak is current for as long as the days that have passed since can all still be solved.

    A day's result is `open`, `lost`, `solved`, or `late` if it was solved when the day no longer counted.
    """
    lengths: dict[date, int] = {}
    for day in sorted(day for day, result in results.items() if result == "solved"):
        lengths[day] = lengths.get(day - _DAY, 0) + 1
    last, known = today, {today: "open", **results}
    while known.get(last) == "open" and counts(last, today):
        last -= _DAY
    solved = sum(result in ("solved", "late") for result in results.values())
    return Streaks(lengths.get(last, 0), max(lengths.values(), default=0), solved)
