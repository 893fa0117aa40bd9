"""Each day's puzzle, and each person's attempts."""

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from functools import cache

from pydantic import TypeAdapter, ValidationError

from engine.base.events import Refused
from engine.puzzle.generation import Level
from engine.puzzle.state import Puzzle
from storage.db.database import Conflict, Database, Statement
from storage.secret import keyed_hash

FIRST_PRACTICE = 100_000_000  # Every date, written as one number, is below this.


@dataclass(frozen=True, kw_only=True, repr=False)
class Attempt:
    """One person's play at one puzzle."""

    person: int
    number: int
    level: Level
    par: int
    puzzle: Puzzle
    version: int = 0
    shared: bool = False
    late: bool = False  # It was solved when its day no longer counted.
    unsupported: bool = False  # It was solved on too little evidence.

    @property
    def day(self) -> date | None:
        """None for practice."""
        return day_of(self.number) if self.number < FIRST_PRACTICE else None


def today() -> date:
    """The date in UTC, so that everyone has the same puzzle at the same time."""
    return datetime.now(UTC).date()


def number_of(day: date) -> int:
    return int(day.strftime("%Y%m%d"))


def day_of(number: int) -> date:
    return date.fromisoformat(str(number))


async def daily(db: Database, day: date) -> tuple[Puzzle, int] | None:
    """The day's puzzle as it is dealt, and its par."""
    rows = await db.read("SELECT puzzle, par FROM daily_puzzles WHERE number = ?", number_of(day))
    return (_load(rows[0][0]), rows[0][1]) if rows else None


async def keep_daily(db: Database, day: date, puzzle: Puzzle, par: int) -> None:
    """It changes nothing if another process was first."""
    sql = (
        "INSERT INTO daily_puzzles (number, puzzle, par, saved_at) VALUES (?, ?, ?, ?) ON CONFLICT (number) DO NOTHING"
    )
    await db.write(Statement(sql, (number_of(day), _dump(puzzle), par, int(time.time()))))


async def find(db: Database, person: int, number: int) -> Attempt | None:
    sql = (
        "SELECT level, par, version, puzzle, shared, late, unsupported FROM puzzles"
        " WHERE person = ? AND number = ? AND puzzle <> ''"
    )
    for level, par, version, text, shared, late, unsupported in await db.read(sql, person, number):
        flags = {"shared": bool(shared), "late": bool(late), "unsupported": bool(unsupported)}
        return Attempt(person=person, number=number, level=level, par=par, puzzle=_load(text), version=version, **flags)
    return None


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
            Statement(sql, (person, number, level, attempt.par, _dump(attempt.puzzle), int(time.time()))),
            Statement(earlier, (person, level, FIRST_PRACTICE, number)),
        )
    return await load(db, person, number)


async def save(db: Database, attempt: Attempt) -> Attempt:
    """Returns what is stored afterwards. If another tap was saved since this attempt was loaded, that one stands."""
    sql = (
        "UPDATE puzzles SET version = version + 1, puzzle = ?, solved_in = ?, lost = ?, shared = ?, late = ?,"
        " unsupported = ?, saved_at = ? WHERE person = ? AND number = ? AND version = ?"
    )
    board = attempt.puzzle.board
    flags = board.outcome == "unsolved", attempt.shared, attempt.late, attempt.unsupported
    values = _dump(attempt.puzzle), board.plays if board.outcome == "solved" else None, *map(int, flags)
    key = attempt.person, attempt.number, attempt.version
    try:
        await db.write(Statement(sql, (*values, int(time.time()), *key), must_change=True))
    except Conflict:
        return await load(db, attempt.person, attempt.number)
    return replace(attempt, version=attempt.version + 1)


async def practice(db: Database, person: int, level: Level) -> tuple[Attempt | None, int]:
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


@cache
def _adapter() -> TypeAdapter[Puzzle]:
    return TypeAdapter(Puzzle)


def _dump(puzzle: Puzzle) -> str:
    return _adapter().dump_json(puzzle).decode()


def _load(text: str) -> Puzzle:
    try:
        return _adapter().validate_json(text)
    except ValidationError:  # Its message would quote the rule.
        raise Refused("puzzle-damaged") from None
