"""What both drivers promise."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from storage.connection import connect
from storage.db import schema
from storage.db.database import Conflict, Statement, StorageError, Unusable
from storage.db.schema import migrations
from tests.storage.contents import contents, run_sql

LATER = ["CREATE TABLE later (id BIGINT)", "INSERT INTO later VALUES (7)"]


def person(id, pings=1):
    return Statement("INSERT INTO people (id, pings) VALUES (?, ?)", (id, pings))


async def people(db):
    return [id for (id,) in await db.read("SELECT id FROM people ORDER BY id")]


@asynccontextmanager
async def opened(url):
    db = await connect(url)
    try:
        yield db
    finally:
        await db.close()


async def test_what_was_written_is_there_after_opening_again(url):
    async with opened(url) as db:
        await db.write(person(2**63 - 1), person(-1))
    async with opened(url) as db:
        assert await people(db) == [-1, 2**63 - 1]
        assert await db.read("SELECT version FROM schema_version") == [(len(migrations()),)]


@pytest.mark.parametrize(
    ("last", "error"),
    [
        (person(1), Conflict),
        (Statement("UPDATE people SET pings = 0 WHERE id = ?", (9,), must_change=True), Conflict),
        (Statement("DELETE FROM people WHERE id = ?", (9,), must_change=True), Conflict),
        (Statement("INSERT INTO people (id, pings) VALUES (1, 1) ON CONFLICT DO NOTHING", must_change=True), Conflict),
        (Statement("DELETE FROM nowhere"), StorageError),
    ],
)
async def test_a_write_is_all_or_nothing(db, last, error):
    with pytest.raises(error):
        await db.write(person(1), last)
    await db.write(person(2))
    assert await people(db) == [2]


async def test_ten_changed_rows_are_not_taken_for_none(db):
    await db.write(*map(person, range(10)), Statement("UPDATE people SET pings = 0", must_change=True))
    assert await db.read("SELECT sum(pings) FROM people") == [(0,)]


async def test_of_writes_that_race_one_wins_and_the_losers_harm_nobody(db):
    writes = [db.write(person(100 + number), person(number % 3)) for number in range(30)]
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    winners = [number for number, outcome in enumerate(outcomes) if outcome is None]
    assert sorted(number % 3 for number in winners) == [0, 1, 2]
    assert sum(isinstance(outcome, Conflict) for outcome in outcomes) == 27
    assert await people(db) == [0, 1, 2, *(100 + number for number in winners)]


async def test_a_cancelled_write_is_whole_or_absent_and_holds_up_no_other(db):
    for number in range(20):
        write = asyncio.create_task(db.write(person(2 * number), person(2 * number + 1)))
        for _ in range(number):
            await asyncio.sleep(0)
        write.cancel()
        await asyncio.gather(write, return_exceptions=True)
        await db.write(person(1000 + number))
    found = await people(db)
    assert found[-20:] == list(range(1000, 1020))
    assert all(id ^ 1 in found for id in found)


async def test_values_come_back_as_the_same_types(db):
    await db.write(person(1), person(2))
    (row,) = await db.read("SELECT count(*), sum(id), avg(id), '?', CAST(? AS TEXT), NULL FROM people", "🃏 $1 '")
    assert repr(row) == repr((2, 3, 1.5, "?", "🃏 $1 '", None))


async def test_a_closed_database_says_so(url):
    async with opened(url) as db:
        pass
    with pytest.raises(StorageError):
        await db.write(person(1))
    with pytest.raises(StorageError):
        await people(db)


async def test_an_older_schema_is_upgraded_and_a_newer_one_is_refused_untouched(url, monkeypatch):
    async with opened(url) as db:
        await db.write(person(1))
    with monkeypatch.context() as next_release:
        next_release.setattr(schema, "migrations", lambda: [*migrations(), LATER])
        async with opened(url) as db:
            assert (await people(db), await db.read("SELECT id FROM later")) == ([1], [(7,)])
    before = await contents(url)
    with pytest.raises(Unusable, match="from a newer release"):
        await connect(url)
    assert await contents(url) == before


async def test_a_migration_that_fails_leaves_the_old_schema(url, monkeypatch):
    async with opened(url):
        before = await contents(url)
    monkeypatch.setattr(schema, "migrations", lambda: [*migrations(), [*LATER, "DROP TABLE nowhere"]])
    with pytest.raises(StorageError):
        await connect(url)
    assert await contents(url) == before


async def test_another_programs_database_is_refused_untouched(url):
    await run_sql(url, "CREATE TABLE invoices (id INTEGER)")
    with pytest.raises(Unusable, match="another program"):
        await connect(url)
    assert await contents(url) == {"invoices": []}


async def test_a_damaged_schema_version_is_named(url):
    async with opened(url) as db:
        await db.write(Statement("DELETE FROM schema_version"))
    with pytest.raises(Unusable, match="schema_version is damaged"):
        await connect(url)
