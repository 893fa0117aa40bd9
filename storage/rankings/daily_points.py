"""A venue's points in the daily rule. A day counts for its month only if it is solved before that month ends there."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, tzinfo

from engine.base.dates import DAY, date_at, month_of
from storage.db.database import Conflict, Database, Row, Statement
from storage.puzzles import day_of, number_of
from storage.rankings import points
from storage.rankings.daily import ENTERED, GRADE
from storage.schedules import zone_of

DAILY = "daily"  # It stands for a game's name.
ALL_TIME = 0  # It stands for a month.
POINTS = {"under": 3, "par": 2, "over": 1}

_OPEN_FOR = 3 * DAY  # So long after its date in UTC, an attempt is past its deadline in every time zone.
_AT_ONCE = 300


async def book_ended(db: Database, venue: int) -> None:
    sql = (
        f"SELECT entries.number, entries.person, {GRADE}, solved_at FROM {ENTERED} AND booked = 0"
        " AND (entries.number, entries.person) > (?, ?) AND (solved_in IS NOT NULL OR lost = 1 OR entries.number < ?)"
        " ORDER BY entries.number, entries.person LIMIT ?"
    )
    oldest_open = number_of(date_at(time.time(), UTC) - _OPEN_FOR)
    last: Row = (0, 0)  # Reading on from here passes each open attempt only once.
    while ended := await db.read(sql, venue, *last, oldest_open, _AT_ONCE):
        with suppress(Conflict):  # Another process has booked some of them.
            await db.write(*_booking(venue, ended, await zone_of(db, venue)))
            last = ended[-1][:2]


def _booking(venue: int, ended: Sequence[Row], zone: tzinfo) -> Iterator[Statement]:
    earned, days = Counter[points.Scorer](), Counter[points.Scorer]()
    for number, person, grade, solved_at in ended:
        sql = "UPDATE puzzle_entries SET booked = 1 WHERE venue = ? AND number = ? AND person = ? AND booked = 0"
        yield Statement(sql, (venue, number, person), must_change=True)
        if grade in POINTS:
            month = month_of(day_of(number))
            for each in (ALL_TIME, month) if month_of(date_at(solved_at, zone)) <= month else (ALL_TIME,):
                earned[scorer := points.Scorer(DAILY, each, person)] += POINTS[grade]
                days[scorer] += 1
    yield from (points.adding(venue, scorer, earned[scorer], days[scorer]) for scorer in sorted(earned))
