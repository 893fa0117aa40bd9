"""Reading and changing a database behind the drivers' backs."""

import sqlite3
from contextlib import closing

import pytest

from storage.connection import is_postgres
from storage.rankings import booking, ratings


async def run_sql(url, sql):
    if not is_postgres(url):
        with closing(sqlite3.connect(url, isolation_level=None)) as db:
            return db.execute(sql).fetchall()
    db = await pytest.importorskip("asyncpg").connect(url)
    try:
        return [tuple(row) for row in await db.fetch(sql)]
    finally:
        await db.close()


async def contents(url):
    """The rows of every SQL table, sorted."""
    in_postgres = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
    in_sqlite = "SELECT name FROM sqlite_master WHERE type = 'table'"
    names = await run_sql(url, in_postgres if is_postgres(url) else in_sqlite)
    return {name: sorted(await run_sql(url, f"SELECT * FROM {name}"), key=repr) for (name,) in names}


async def all_tallies(db, venue):
    async with booking.caught_up(db, venue):
        rows = await db.read(f"SELECT {ratings.COLUMNS} FROM ratings WHERE venue = ?", venue)
        return [ratings.Standing(*row) for row in rows]
