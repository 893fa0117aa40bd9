"""`maumau copy-db`."""

import asyncio
import shutil
from pathlib import Path

import pytest

import cli
from engine.mao.evening.secrets import Guess
from storage.connection import connect
from storage.db import schema
from storage.db.schema import migrations
from storage.tables import Tables
from tests.postgres import ON_POSTGRES, PASSWORD
from tests.storage.contents import contents, run_sql
from tests.storage.playing import ANN, TABLE, dealt, play_out
from tests.storage.test_rules_found import with_a_secret

pytestmark = ON_POSTGRES


@pytest.fixture
async def source(tmp_path):
    """A round that is over, and one of each game that is not."""
    db = await connect(path := str(tmp_path / "maumau.db"))
    tables = Tables(db, seeds=lambda: 1)
    await dealt(tables, name="Änn 🃏")
    await tables.apply(await with_a_secret(tables, 1), Guess(ANN, 1))
    await play_out(tables, await dealt(tables, 2))
    await db.close()
    return path


@pytest.fixture
def copy_db(capsys):
    async def copy_db(*words):
        status = await asyncio.to_thread(cli.main, ["copy-db", *words])
        said = "".join(capsys.readouterr())
        assert PASSWORD not in said
        return status, said

    return copy_db


@pytest.mark.parametrize("migrated", [False, True])
async def test_every_row_arrives_and_play_goes_on(source, url, copy_db, migrated):
    if migrated:
        await (await connect(url)).close()
    before = await asyncio.to_thread(Path(source).read_bytes)
    status, said = await copy_db(source, url.replace("postgresql://", "postgres://"))
    assert status == 0 and " 3  tables\n" in said
    assert await asyncio.to_thread(Path(source).read_bytes) == before
    assert await contents(url) == await contents(source)
    tables = Tables(db := await connect(url))
    await play_out(tables, await tables.get(TABLE))
    assert await db.read("SELECT count(*) FROM seats WHERE place = 1") == [(2,)]
    await db.close()


async def test_an_older_source_is_upgraded_in_the_target_alone(url, tmp_path, copy_db, monkeypatch):
    with monkeypatch.context() as first_release:
        first_release.setattr(schema, "migrations", lambda: migrations()[:1])
        await (await connect(source := str(tmp_path / "old.db"))).close()
    await run_sql(source, "INSERT INTO people (id, pings) VALUES (1, 0)")
    assert (await copy_db(source, url))[0] == 0
    assert await run_sql(url, "SELECT id, version FROM people, schema_version") == [(1, len(migrations()))]
    assert await run_sql(source, "SELECT version FROM schema_version") == [(1,)]


async def test_a_nul_in_a_name_does_not_stop_the_copy(source, url, copy_db):
    await run_sql(source, "UPDATE seats SET name = 'A' || char(0) || 'nn'")
    assert (await copy_db(source, url))[0] == 0
    assert await run_sql(url, "SELECT DISTINCT name FROM seats") == [("A\N{REPLACEMENT CHARACTER}nn",)]


async def test_a_target_that_is_not_empty_is_refused_untouched(source, url, copy_db):
    await copy_db(source, url)
    await run_sql(source, "DELETE FROM moves")
    before = await contents(url)
    status, said = await copy_db(source, url)
    assert status == 1 and "not empty" in said
    assert await contents(url) == before


async def test_another_programs_empty_tables_are_not_dropped(source, url, copy_db):
    await run_sql(url, "CREATE TABLE invoices (id INTEGER)")
    assert "another program" in (await copy_db(source, url))[1]
    assert await contents(url) == {"invoices": []}


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        ("UPDATE seats SET points = 'a secret'", "row 1 of seats holds a value that does not fit"),
        ("UPDATE seats SET points = 5000000000", "row 1 of seats holds a value that does not fit"),
        ("UPDATE seats SET points = 1.5", "seats"),
        ("UPDATE schema_version SET version = 999", "newer release"),
        ("CREATE TABLE notes (id INTEGER)", "notes"),
    ],
)
async def test_a_copy_that_fails_leaves_nothing(source, url, copy_db, damage, said):
    await run_sql(source, damage)
    status, message = await copy_db(source, url)
    assert status == 1 and said in message and "secret" not in message
    assert await contents(url) == {}


async def test_a_row_that_changes_on_its_way_is_noticed(source, url, copy_db, monkeypatch):
    *earlier, last = migrations()
    narrower = [*earlier, [*last, "ALTER TABLE rounds ALTER dealt_at TYPE REAL"]]
    monkeypatch.setattr("storage.admin.copying.migrations", lambda: narrower)
    assert "the copy of rounds differs from the original" in (await copy_db(source, url))[1]
    assert await contents(url) == {}


async def test_a_file_in_use_is_refused(source, url, copy_db):
    db = await connect(source)
    status, said = await copy_db(source, url)
    await db.close()
    assert status == 1 and "stop it first" in said
    assert await contents(url) == {}


async def test_wrong_arguments_are_explained_and_create_nothing(url, tmp_path, copy_db):
    missing, text = str(tmp_path / "missing.db"), shutil.copy(__file__, tmp_path / "text.db")
    for words in [(url, missing), (missing, missing), (url, url), (missing, url.replace("postgresql", "mysql"))]:
        status, said = await copy_db(*words)
        assert status == 2 and "FROM is a SQLite file" in said
    assert "there is no such file" in (await copy_db(missing, url))[1]
    assert "not a database" in (await copy_db(str(text), url))[1]
    assert [path.name for path in tmp_path.iterdir()] == ["text.db"]
