"""Who has played the daily rule in a venue, and how their days went.

An attempt counts where it is opened, and wherever else its player has opened one during the week before it began.
"""

from collections.abc import Iterator
from datetime import date
from itertools import groupby
from typing import NamedTuple

from engine.base.dates import DAY
from storage.db.database import Database, Statement
from storage.puzzles import number_of
from storage.rankings import ratings

WEEK_SECONDS = 7 * 86_400
GRADES = ("under", "par", "over", "lucky", "open", "unsolved")
GRADE = (
    "CASE WHEN lost = 1 OR late = 1 THEN 'unsolved' WHEN solved_in IS NULL THEN 'open' WHEN unsupported = 1"
    " THEN 'lucky' WHEN solved_in < par THEN 'under' WHEN solved_in = par THEN 'par' ELSE 'over' END"
)
# CROSS JOIN has SQLite begin with the venue's entries, and not with everyone's attempts.
ENTERED = (
    "puzzle_entries AS entries CROSS JOIN puzzles WHERE puzzles.person = entries.person"
    " AND puzzles.number = entries.number AND entries.venue = ?"
)
_ENTER = "INSERT INTO puzzle_entries (venue, number, person) {} ON CONFLICT (venue, number, person) DO NOTHING"
_DAYS_AT_ONCE = 16


class Solver(NamedTuple):
    id: int
    name: str
    against_par: int | None


class Group(NamedTuple):
    """Those whose attempts at one day have the same grade."""

    grade: str
    size: int
    named: tuple[Solver, ...]  # The first few, by plays.


def entering_elsewhere(person: int, day: date, now: int) -> Statement:
    """To be written when an attempt begins."""
    recent = "SELECT venue, CAST(? AS BIGINT), person FROM puzzle_players WHERE person = ? AND opened_at > ?"
    return Statement(_ENTER.format(recent), (number_of(day), person, now - WEEK_SECONDS))


async def enter(db: Database, venue: int, person: int, name: str, day: date, now: int) -> None:
    """The person has opened that day's puzzle in the venue."""
    sql = (
        "INSERT INTO puzzle_players (venue, person, name, opened_at) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (venue, person) DO UPDATE SET opened_at = excluded.opened_at"
    )
    entry = Statement(_ENTER.format("VALUES (?, ?, ?)"), (venue, number_of(day), person))
    await db.write(Statement(sql, (venue, person, name, now)), entry, *renaming(venue, person, name))


def renaming(venue: int, person: int, name: str) -> Iterator[Statement]:
    """For all of a venue's rankings."""
    sql = "UPDATE puzzle_players SET name = ? WHERE venue = ? AND person = ? AND name <> ?"
    yield Statement(sql, (name, venue, person, name))
    yield ratings.renaming(venue, person, name)


async def plays_in(db: Database, venue: int, person: int) -> bool:
    """Whether the person has opened the daily rule there. If not, others there are not told their results."""
    return bool(await db.read("SELECT 1 FROM puzzle_players WHERE venue = ? AND person = ?", venue, person))


async def is_played(db: Database, venue: int, now: int) -> bool:
    """Whether anybody has opened the daily rule there during the last week."""
    sql = "SELECT 1 FROM puzzle_players WHERE venue = ? AND opened_at > ? LIMIT 1"
    return bool(await db.read(sql, venue, now - WEEK_SECONDS))


async def groups(db: Database, venue: int, day: date, most_named: int) -> list[Group]:
    """In the order of `GRADES`. Someone who has only looked at the puzzle is in none."""
    graded = (
        f"SELECT {GRADE} AS grade, entries.person, solved_in - par AS against FROM {ENTERED}"
        " AND entries.number = ? AND version > 0"
    )
    numbered = (
        "SELECT grade, person, against, count(*) OVER (PARTITION BY grade) AS size,"
        f" row_number() OVER (PARTITION BY grade ORDER BY against, person) AS place FROM ({graded}) AS graded"
    )
    rows = await db.read(
        f"SELECT grade, size, person, name, against FROM ({numbered}) AS numbered JOIN puzzle_players USING (person)"
        " WHERE venue = ? AND place <= ? ORDER BY grade, place",
        *(venue, number_of(day), venue, most_named),
    )
    found = (
        Group(grade, size, tuple(Solver(*row[2:]) for row in group))
        for (grade, size), group in groupby(rows, lambda row: (row[0], row[1]))
    )
    return sorted(found, key=lambda group: GRADES.index(group.grade))


async def streak(db: Database, venue: int, last: date) -> int:
    """On how many days in a row, up to the `last`, somebody there has solved the puzzle in time."""
    solved = f"EXISTS (SELECT 1 FROM {ENTERED} AND entries.number = ? AND solved_in IS NOT NULL AND late = 0)"
    length = 0
    while True:
        days = (last - DAY * (length + ago) for ago in range(_DAYS_AT_ONCE))
        values = (value for day in days for value in (venue, number_of(day)))
        [found] = await db.read(f"SELECT {', '.join([solved] * _DAYS_AT_ONCE)}", *values)
        if not all(found):
            return length + list(map(bool, found)).index(False)
        length += _DAYS_AT_ONCE
