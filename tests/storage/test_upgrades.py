"""The steps in Python that run with a migration."""

import asyncio
import json

import pytest

from storage import connection
from storage.connection import connect, is_postgres
from storage.db import schema
from storage.db.database import Statement, StorageError
from storage.db.schema import migrations
from tests.storage.contents import contents, run_sql
from tests.storage.test_database import LATER, opened, person


@pytest.fixture
async def next_release(url, monkeypatch):
    """Its list of steps. The database is of this release, with one person in it."""
    async with opened(url) as db:
        await db.write(person(1))
    monkeypatch.setattr(schema, "migrations", lambda: [*migrations(), LATER])
    monkeypatch.setattr(connection, "STEPS", [])
    return lambda *steps: connection.STEPS.extend((len(migrations()) + 1, step) for step in steps)


async def add_later(db):
    [(amount,)] = await db.read("SELECT sum(id) FROM later WHERE id > ?", 0)
    await db.write(Statement("UPDATE people SET pings = pings + ?", (amount,)))


async def test_a_step_sees_the_new_schema_and_runs_once_however_many_processes_start(url, next_release):
    next_release(add_later)
    for _ in range(2):
        for db in await asyncio.gather(*(connect(url) for _ in range(3 if is_postgres(url) else 1))):
            await db.close()
    assert await run_sql(url, "SELECT pings FROM people") == [(8,)]


async def test_a_step_that_fails_undoes_the_whole_upgrade(url, next_release):
    before = await contents(url)
    next_release(add_later, lambda db: db.write(person(1)))
    with pytest.raises(StorageError):
        await connect(url)
    assert await contents(url) == before


async def test_each_stored_set_of_rules_is_converted_and_a_damaged_one_is_left(url, monkeypatch):
    with monkeypatch.context() as released:
        released.setattr(schema, "migrations", lambda: migrations()[:10])
        released.setattr(connection, "STEPS", [])
        async with opened(url) as db:
            channel = "INSERT INTO channels (id, game, guild, rules, suits) VALUES (?, ?, 1, ?, 'french')"
            rows = (1, "maumau", '{"hand":5}'), (1, "mao", '{"hand":5}'), (2, "maumau", "{")
            await db.write(*(Statement(channel, row) for row in rows))
            await db.write(Statement("INSERT INTO presets VALUES (1, 'a', 'A', 'maumau', ?)", ('{"hand":6}',)))
    monkeypatch.setattr(
        "engine.maumau.stored.StoredMatch.upgrade_settings", lambda _, rules: {"hand": rules["hand"] + 1}
    )
    async with opened(url) as db:
        *sound, damaged = await db.read("SELECT rules FROM channels ORDER BY id, game")
        sound += await db.read("SELECT rules FROM presets")
    assert ([json.loads(rules)["hand"] for (rules,) in sound], damaged) == ([5, 6, 7], ("{",))
