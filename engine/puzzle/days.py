"""Which puzzle belongs to which date, and how many days in a row someone has solved theirs."""

from collections.abc import Mapping
from datetime import date, timedelta, timezone, tzinfo
from hashlib import blake2b
from typing import Literal, NamedTuple

from engine.base.dates import DAY, date_at, moment_of

Level = Literal["easy", "medium", "hard"]

FRESH_DAYS = 60  # No rule comes back within so many days.

_LEVELS: tuple[Level, ...] = ("easy", "easy", "medium", "medium", "hard", "hard", "medium")  # From Monday.
_OFFSETS = (-12, 14)  # From UTC, in hours, of the last and the first time zone.


class Streaks(NamedTuple):
    current: int
    longest: int
    solved: int  # Days in all.


def level_of(day: date) -> Level:
    return _LEVELS[day.weekday()]


def seed_of(day: date, secret: str) -> int:
    """Without the installation's secret, no seed follows from the date or from the seeds of other days."""
    return int.from_bytes(blake2b(day.isoformat().encode(), key=secret.encode(), digest_size=16).digest())


def deadline(day: date, zone: tzinfo) -> int:
    """Until this moment, solving the day's puzzle counts for a streak and is ranked."""
    return moment_of(day + 2 * DAY, zone)


def days_in_use(now: float) -> list[date]:
    """Each date that it is somewhere on earth."""
    first, last = (date_at(now, timezone(timedelta(hours=hours))) for hours in _OFFSETS)
    return [first + DAY * later for later in range((last - first).days + 1)]


def streaks(results: Mapping[date, str], today: date) -> Streaks:
    """A streak is current for as long as the days that have passed since can all still be solved.

    A day's result is `open` while it can be solved in time, `solved` if it was, `late` if it was solved after that, or
    else `lost`.
    """
    lengths: dict[date, int] = {}
    for day in sorted(day for day, result in results.items() if result == "solved"):
        lengths[day] = lengths.get(day - DAY, 0) + 1
    last, known = today, {today: "open", **results}
    while known.get(last) == "open":
        last -= DAY
    solved = sum(result in ("solved", "late") for result in results.values())
    return Streaks(lengths.get(last, 0), max(lengths.values(), default=0), solved)
