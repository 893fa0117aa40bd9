"""Each day's puzzle, each person's attempts, and the streak that follows from them."""

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from zoneinfo import ZoneInfo

from engine.base.dates import DAY, date_at
from engine.base.events import Refused
from engine.puzzle import days
from storage.db.database import Conflict, Database, Statement
from storage.secret import keyed_hash

FIRST_PRACTICE = 100_000_000  # Every date, written as one number, is below this.


@dataclass(frozen=True, repr=False)
class Attempt:
    """One person's play at one puzzle."""

    person: int
    number: int
    level: str
    par: int
    puzzle: str
    version: int = 0
    solved_in: int | None = None  # The plays that it took.
    lost: bool = False
    shared: bool = False
    late: bool = False  # It was solved when its day no longer counted.
    unsupported: bool = False  # It was solved on too little evidence.
    zone: str = "UTC"  # Of the venue in which it began.

    @property
    def is_over(self) -> bool:
        return self.lost or self.solved_in is not None

    @property
    def day(self) -> date | None:
        """None for practice."""
        return day_of(self.number) if self.number < FIRST_PRACTICE else None

    @property
    def is_overdue(self) -> bool:
        """Whether solving it now would be too late to count."""
        return self.day is not None and time.time() >= days.deadline(self.day, ZoneInfo(self.zone))


def number_of(day: date) -> int:
    return int(day.strftime("%Y%m%d"))


def day_of(number: int) -> date:
    return date.fromisoformat(str(number))


async def daily(db: Database, day: date) -> tuple[str, int] | None:
    """The day's puzzle as it is dealt, and its par."""
    rows = await db.read("SELECT puzzle, par FROM daily_puzzles WHERE number = ?", number_of(day))
    return (rows[0][0], rows[0][1]) if rows else None


async def dailies_around(db: Database, day: date) -> dict[date, str]:
    """The puzzles that this day's must differ from. Later days count too, as they can begin first in another zone."""
    rows = await db.read("SELECT number, puzzle FROM daily_puzzles WHERE number BETWEEN ? AND ?", *_around(day))
    return {day_of(number): puzzle for number, puzzle in rows}


async def keep_daily(db: Database, day: date, puzzle: str, par: int, known: int) -> None:
    """`known` is how many puzzles `dailies_around` gave. Nothing changes if another process has added one since."""
    # On PostgreSQL, two writes would not see each other's rows. Locking the secret's row makes them take turns.
    lock = Statement("UPDATE puzzle_secret SET secret = secret")
    sql = (
        "INSERT INTO daily_puzzles (number, puzzle, par, saved_at)"
        " SELECT CAST(? AS BIGINT), CAST(? AS TEXT), CAST(? AS INTEGER), CAST(? AS BIGINT)"
        " WHERE (SELECT count(*) FROM daily_puzzles WHERE number BETWEEN ? AND ?) = ? ON CONFLICT (number) DO NOTHING"
    )
    await db.write(lock, Statement(sql, (number_of(day), puzzle, par, int(time.time()), *_around(day), known)))


async def find(db: Database, person: int, number: int) -> Attempt | None:
    sql = (
        "SELECT person, number, level, par, puzzle, version, solved_in, lost = 1, shared = 1, late = 1,"
        " unsupported = 1, zone FROM puzzles WHERE person = ? AND number = ? AND puzzle <> ''"
    )
    return next((Attempt(*row) for row in await db.read(sql, person, number)), None)


async def load(db: Database, person: int, number: int) -> Attempt:
    if attempt := await find(db, person, number):
        return attempt
    raise Refused("puzzle-gone")


async def begin(db: Database, attempt: Attempt, *along: Statement) -> Attempt:
    """Returns what is stored afterwards, which is an earlier attempt if the person has one with this number."""
    sql = (
        "INSERT INTO puzzles (person, number, level, par, version, puzzle, shared, zone, saved_at)"
        " VALUES (?, ?, ?, ?, 0, ?, 0, ?, ?)"
    )
    person, number, level = attempt.person, attempt.number, attempt.level
    # A person keeps one practice puzzle of each level.
    earlier = "DELETE FROM puzzles WHERE person = ? AND level = ? AND number >= ? AND number < ?"
    with suppress(Conflict):
        await db.write(
            Statement(sql, (person, number, level, attempt.par, attempt.puzzle, attempt.zone, int(time.time()))),
            Statement(earlier, (person, level, FIRST_PRACTICE, number)),
            *along,
        )
    return await load(db, person, number)


async def save(db: Database, attempt: Attempt) -> Attempt:
    """Returns what is stored afterwards. If another tap was saved since this attempt was loaded, that one stands."""
    sql = (
        "UPDATE puzzles SET version = version + 1, puzzle = ?, solved_in = ?, lost = ?, shared = ?, late = ?,"
        " unsupported = ?, solved_at = CASE WHEN solved_at > 0 THEN solved_at ELSE CAST(? AS BIGINT) END,"
        " saved_at = ? WHERE person = ? AND number = ? AND version = ?"
    )
    flags = attempt.lost, attempt.shared, attempt.late, attempt.unsupported
    now = int(time.time())
    values = attempt.puzzle, attempt.solved_in, *map(int, flags), 0 if attempt.solved_in is None else now, now
    key = attempt.person, attempt.number, attempt.version
    try:
        await db.write(Statement(sql, (*values, *key), must_change=True))
    except Conflict:
        return await load(db, attempt.person, attempt.number)
    return replace(attempt, version=attempt.version + 1)


async def practice(db: Database, person: int, level: str) -> tuple[Attempt | None, int]:
    """The person's latest practice puzzle of this level, and the number for their next one."""
    rows = await db.read("SELECT number, level FROM puzzles WHERE person = ? AND number >= ?", person, FIRST_PRACTICE)
    latest = max((number for number, each in rows if each == level), default=None)
    following = max((number + 1 for number, _ in rows), default=FIRST_PRACTICE)
    return await find(db, person, latest) if latest else None, following


async def unfinished_day(db: Database, person: int, today: date, other_than: int) -> date | None:
    """The latest day before today whose puzzle the person has begun and not ended."""
    rows = await db.read(
        "SELECT number FROM puzzles WHERE person = ? AND number < ? AND number <> ? AND solved_in IS NULL AND lost = 0"
        " ORDER BY number DESC LIMIT 1",
        person,
        number_of(today),
        other_than,
    )
    return day_of(rows[0][0]) if rows else None


async def streaks_of(db: Database, person: int) -> days.Streaks:
    """They are the same everywhere: the person's today is that of the zone in which they last began a puzzle."""
    rows = await db.read(
        "SELECT number, zone, CASE WHEN lost = 1 THEN 'lost' WHEN solved_in IS NULL THEN 'open'"
        " WHEN late = 1 THEN 'late' ELSE 'solved' END FROM puzzles WHERE person = ? AND number < ? ORDER BY number",
        person,
        FIRST_PRACTICE,
    )
    now, results = time.time(), {}
    for number, zone, result in rows:
        is_overdue = result == "open" and now >= days.deadline(day_of(number), ZoneInfo(zone))
        results[day_of(number)] = "lost" if is_overdue else result
    return days.streaks(results, date_at(now, ZoneInfo(rows[-1][1] if rows else "UTC")))


async def noting_spent(db: Database, person: int) -> list[Statement]:
    """To be written before a person's attempts are deleted. Only those matter that can still be begun somewhere."""
    sql = (
        "INSERT INTO spent_attempts (number, keyed_hash) SELECT number, CAST(? AS TEXT) FROM puzzles"
        " WHERE person = ? AND number = ? AND version > 0 ON CONFLICT (number, keyed_hash) DO NOTHING"
    )
    numbers = map(number_of, days.days_in_use(time.time()))
    return [Statement(sql, (await _hash(db, person, number), person, number)) for number in numbers]


async def is_spent(db: Database, person: int, number: int) -> bool:
    """Whether the person played this puzzle before they were forgotten."""
    sql = "SELECT 1 FROM spent_attempts WHERE number = ? AND keyed_hash = ?"
    return bool(await db.read(sql, number, await _hash(db, person, number)))


def pruning(before: int) -> Iterator[Statement]:
    """Of an old puzzle, only the number of plays in which a day's was solved stays.

    A day's puzzle as it was dealt stays for as long as a new one must differ from it.
    """
    old = "puzzle <> '' AND saved_at < ?"
    gone = f"FROM puzzles WHERE {old} AND (solved_in IS NULL OR number >= ?)"
    for sql in (
        f"DELETE FROM puzzle_entries WHERE (person, number) IN (SELECT person, number {gone})",
        f"DELETE {gone}",
    ):
        yield Statement(sql, (before, FIRST_PRACTICE))
    yield Statement(f"UPDATE puzzles SET puzzle = '' WHERE {old}", (before,))
    earliest = days.days_in_use(time.time())[0]
    yield Statement("DELETE FROM daily_puzzles WHERE saved_at < ? AND number < ?", (before, _around(earliest)[0]))
    yield Statement("DELETE FROM spent_attempts WHERE number < ?", (number_of(earliest),))


def _around(day: date) -> tuple[int, int]:
    return number_of(day - days.FRESH_DAYS * DAY), number_of(day + days.FRESH_DAYS * DAY)


async def _hash(db: Database, person: int, number: int) -> str:
    return await keyed_hash(db, person, f"puzzle {number}")
