"""What follows from people's daily puzzles: each server's best of a day, and each person's days."""

from datetime import date
from typing import NamedTuple

from engine.puzzle.days import Result
from storage import ratings
from storage.db.database import Database, Statement
from storage.puzzles import FIRST_PRACTICE, day_of, number_of

_NAMED = 3


class Best(NamedTuple):
    plays: int
    holders: int  # How many needed so few.
    people: tuple[tuple[int, str], ...]  # The id and name of each, or of none if there are too many.


async def note_player(db: Database, guild: int, person: int, name: str) -> None:
    """From now on the person's results count on this server."""
    sql = "INSERT INTO puzzle_players (guild, person, name) VALUES (?, ?, ?) ON CONFLICT (guild, person) DO NOTHING"
    await db.write(Statement(sql, (guild, person, name)), *renaming(guild, person, name))


def renaming(guild: int, person: int, name: str) -> tuple[Statement, ...]:
    """For all of a server's rankings."""
    sql = "UPDATE puzzle_players SET name = ? WHERE guild = ? AND person = ? AND name <> ?"
    return Statement(sql, (name, guild, person, name)), ratings.renaming(guild, person, name)


async def best(db: Database, guild: int, day: date) -> Best | None:
    # CROSS JOIN has SQLite begin with the day's solvers, the best first, and not with all who ever played here.
    ranked = (
        "FROM puzzles CROSS JOIN puzzle_players WHERE puzzle_players.person = puzzles.person AND guild = ?"
        " AND number = ? AND solved_in IS NOT NULL AND late = 0 AND unsupported = 0"
    )
    rows = await db.read(
        f"SELECT solved_in, count(*) OVER (), puzzles.person, name {ranked}"
        f" AND solved_in = (SELECT solved_in {ranked} ORDER BY solved_in LIMIT 1) ORDER BY puzzles.person LIMIT ?",
        *(guild, number_of(day)) * 2,
        _NAMED,
    )
    if not rows:
        return None
    plays, holders, *_ = rows[0]
    return Best(plays, holders, tuple((person, name) for *_, person, name in rows if holders <= _NAMED))


async def results(db: Database, guild: int, person: int) -> dict[date, Result]:
    """Of each day whose puzzle the person has begun. None are told on a server where they have never opened one."""
    rows = await db.read(
        "SELECT number, CASE WHEN lost = 1 THEN 'lost' WHEN solved_in IS NULL THEN 'open' WHEN late = 1 THEN 'late'"
        " ELSE 'solved' END FROM puzzle_players JOIN puzzles USING (person)"
        " WHERE guild = ? AND person = ? AND number < ?",
        guild,
        person,
        FIRST_PRACTICE,
    )
    return {day_of(number): result for number, result in rows}
