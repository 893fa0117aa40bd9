"""Each day's puzzle, each person's attempts, and what follows from them: a server's best, and a person's days."""

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from typing import NamedTuple

from engine.base.events import Refused
from storage import ratings
from storage.db.database import Conflict, Database, Statement
from storage.secret import keyed_hash

FIRST_PRACTICE = 100_000_000  # Every date, written as one number, is below this.
_NAMED = 3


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

    @property
    def is_over(self) -> bool:
        return self.lost or self.solved_in is not None

    @property
    def day(self) -> date | None:
        """None for practice."""
        return day_of(self.number) if self.number < FIRST_PRACTICE else None


class Best(NamedTuple):
    plays: int
    holders: int  # How many needed so few.
    people: tuple[tuple[int, str], ...]  # The id and name of each, or of none if there are too many.


def today() -> date:
    """The date in UTC, so that everyone has the same puzzle at the same time."""
    return datetime.now(UTC).date()


def number_of(day: date) -> int:
    return int(day.strftime("%Y%m%d"))


def day_of(number: int) -> date:
    return date.fromisoformat(str(number))


async def daily(db: Database, day: date) -> tuple[str, int] | None:
    """The day's puzzle as it is dealt, and its par."""
    rows = await db.read("SELECT puzzle, par FROM daily_puzzles WHERE number = ?", number_of(day))
    return (rows[0][0], rows[0][1]) if rows else None


async def keep_daily(db: Database, day: date, puzzle: str, par: int) -> None:
    """It changes nothing if another process was first."""
    sql = (
        "INSERT INTO daily_puzzles (number, puzzle, par, saved_at) VALUES (?, ?, ?, ?) ON CONFLICT (number) DO NOTHING"
    )
    await db.write(Statement(sql, (number_of(day), puzzle, par, int(time.time()))))


async def find(db: Database, person: int, number: int) -> Attempt | None:
    sql = (
        "SELECT person, number, level, par, puzzle, version, solved_in, lost = 1, shared = 1, late = 1, unsupported = 1"
        " FROM puzzles WHERE person = ? AND number = ? AND puzzle <> ''"
    )
    return next((Attempt(*row) for row in await db.read(sql, person, number)), None)


async def load(db: Database, person: int, number: int) -> Attempt:
    if attempt := await find(db, person, number):
        return attempt
    raise Refused("puzzle-gone")


async def begin(db: Database, attempt: Attempt) -> Attempt:
    """Returns what is stored afterwards, which is an earlier attempt if the person has one with this number."""
    sql = (
        "INSERT INTO puzzles (person, number, level, par, version, puzzle, shared, saved_at)"
        " VALUES (?, ?, ?, ?, 0, ?, 0, ?)"
    )
    person, number, level = attempt.person, attempt.number, attempt.level
    # A person keeps one practice puzzle of each level.
    earlier = "DELETE FROM puzzles WHERE person = ? AND level = ? AND number >= ? AND number < ?"
    with suppress(Conflict):
        await db.write(
            Statement(sql, (person, number, level, attempt.par, attempt.puzzle, int(time.time()))),
            Statement(earlier, (person, level, FIRST_PRACTICE, number)),
        )
    return await load(db, person, number)


async def save(db: Database, attempt: Attempt) -> Attempt:
    """Returns what is stored afterwards. If another tap was saved since this attempt was loaded, that one stands."""
    sql = (
        "UPDATE puzzles SET version = version + 1, puzzle = ?, solved_in = ?, lost = ?, shared = ?, late = ?,"
        " unsupported = ?, saved_at = ? WHERE person = ? AND number = ? AND version = ?"
    )
    flags = attempt.lost, attempt.shared, attempt.late, attempt.unsupported
    values = attempt.puzzle, attempt.solved_in, *map(int, flags)
    key = attempt.person, attempt.number, attempt.version
    try:
        await db.write(Statement(sql, (*values, int(time.time()), *key), must_change=True))
    except Conflict:
        return await load(db, attempt.person, attempt.number)
    return replace(attempt, version=attempt.version + 1)


async def practice(db: Database, person: int, level: str) -> tuple[Attempt | None, int]:
    """The person's latest practice puzzle of this level, and the number for their next one."""
    rows = await db.read("SELECT number, level FROM puzzles WHERE person = ? AND number >= ?", person, FIRST_PRACTICE)
    latest = max((number for number, each in rows if each == level), default=None)
    following = max((number + 1 for number, _ in rows), default=FIRST_PRACTICE)
    return await find(db, person, latest) if latest else None, following


async def unfinished_day(db: Database, person: int, other_than: int) -> date | None:
    """The latest day before today whose puzzle the person has begun and not ended."""
    rows = await db.read(
        "SELECT number FROM puzzles WHERE person = ? AND number < ? AND number <> ? AND solved_in IS NULL AND lost = 0"
        " ORDER BY number DESC LIMIT 1",
        person,
        number_of(today()),
        other_than,
    )
    return day_of(rows[0][0]) if rows else None


async def note_player(db: Database, venue: int, person: int, name: str) -> None:
    """From now on the person's results count on this server."""
    sql = "INSERT INTO puzzle_players (venue, person, name) VALUES (?, ?, ?) ON CONFLICT (venue, person) DO NOTHING"
    await db.write(Statement(sql, (venue, person, name)), *renaming(venue, person, name))


def renaming(venue: int, person: int, name: str) -> tuple[Statement, ...]:
    """For all of a server's rankings."""
    sql = "UPDATE puzzle_players SET name = ? WHERE venue = ? AND person = ? AND name <> ?"
    return Statement(sql, (name, venue, person, name)), ratings.renaming(venue, person, name)


async def best(db: Database, venue: int, day: date) -> Best | None:
    # CROSS JOIN has SQLite begin with the day's solvers, the best first, and not with all who ever played here.
    ranked = (
        "FROM puzzles CROSS JOIN puzzle_players WHERE puzzle_players.person = puzzles.person AND venue = ?"
        " AND number = ? AND solved_in IS NOT NULL AND late = 0 AND unsupported = 0"
    )
    rows = await db.read(
        f"SELECT solved_in, count(*) OVER (), puzzles.person, name {ranked}"
        f" AND solved_in = (SELECT solved_in {ranked} ORDER BY solved_in LIMIT 1) ORDER BY puzzles.person LIMIT ?",
        *(venue, number_of(day)) * 2,
        _NAMED,
    )
    if not rows:
        return None
    plays, holders, *_ = rows[0]
    return Best(plays, holders, tuple((person, name) for *_, person, name in rows if holders <= _NAMED))


async def plays_in(db: Database, venue: int, person: int) -> bool:
    """Whether the person has opened the daily rule there. If not, others there are not told their results."""
    return bool(await db.read("SELECT 1 FROM puzzle_players WHERE venue = ? AND person = ?", venue, person))


async def results(db: Database, person: int) -> dict[date, str]:
    """Of each day whose puzzle the person has begun."""
    rows = await db.read(
        "SELECT number, CASE WHEN lost = 1 THEN 'lost' WHEN solved_in IS NULL THEN 'open' WHEN late = 1 THEN 'late'"
        " ELSE 'solved' END FROM puzzles WHERE person = ? AND number < ?",
        person,
        FIRST_PRACTICE,
    )
    return {day_of(number): result for number, result in rows}


async def noting_spent(db: Database, person: int) -> Statement:
    """To be written before a person's attempts are deleted. Only today's matters, as no other can be begun."""
    sql = (
        "INSERT INTO spent_attempts (number, keyed_hash) SELECT number, CAST(? AS TEXT) FROM puzzles"
        " WHERE person = ? AND number = ? AND version > 0 ON CONFLICT (number, keyed_hash) DO NOTHING"
    )
    number = number_of(today())
    return Statement(sql, (await _hash(db, person, number), person, number))


async def is_spent(db: Database, person: int, number: int) -> bool:
    """Whether the person played this puzzle before they were forgotten."""
    sql = "SELECT 1 FROM spent_attempts WHERE number = ? AND keyed_hash = ?"
    return bool(await db.read(sql, number, await _hash(db, person, number)))


def pruning(before: int) -> Iterator[Statement]:
    """Of an old puzzle, only the number of plays in which a day's was solved stays."""
    old = "puzzle <> '' AND saved_at < ?"
    yield Statement(f"DELETE FROM puzzles WHERE {old} AND (solved_in IS NULL OR number >= ?)", (before, FIRST_PRACTICE))
    yield Statement(f"UPDATE puzzles SET puzzle = '' WHERE {old}", (before,))
    yield Statement("DELETE FROM daily_puzzles WHERE saved_at < ?", (before,))
    yield Statement("DELETE FROM spent_attempts WHERE number < ?", (number_of(today()),))


async def _hash(db: Database, person: int, number: int) -> str:
    return await keyed_hash(db, person, f"puzzle {number}")
