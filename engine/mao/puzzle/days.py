"""Which puzzle belongs to which date, and how many days in a row someone has solved theirs."""

from collections.abc import Collection
from datetime import date, timedelta
from hashlib import blake2b
from typing import NamedTuple

from engine.mao.puzzle.generation import Level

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


def streaks(solved: Collection[date], today: date) -> Streaks:
    """A streak that reaches yesterday is still current, as today's puzzle may yet be solved."""
    lengths: dict[date, int] = {}
    for day in sorted(solved):
        lengths[day] = lengths.get(day - _DAY, 0) + 1
    return Streaks(lengths.get(today) or lengths.get(today - _DAY, 0), max(lengths.values(), default=0), len(lengths))
