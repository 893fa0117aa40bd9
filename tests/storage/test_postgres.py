"""What only a database on a server has to cope with."""

import asyncio
import subprocess
import sys
import traceback
from pathlib import Path

import pytest

from engine.base.events import Refused
from storage.connection import connect
from storage.db.database import Conflict, Statement, StorageError, Unavailable, Unusable
from storage.db.schema import migrations
from storage.tables import Tables
from tests.postgres import ON_POSTGRES, PASSWORD, Server
from tests.storage.contents import contents, run_sql
from tests.storage.playing import TABLE, dealt, draw
from tests.storage.relay import Relay

pytestmark = ON_POSTGRES

ADD = Statement("INSERT INTO people (id, pings) VALUES (1, 1)")


@pytest.fixture
async def relay(postgres):
    async with Relay(postgres.port) as relay:
        yield relay


@pytest.fixture
async def distant(relay, url):
    db = await connect(relay.reroute(url))
    yield db
    await db.close()


async def test_processes_that_start_together_migrate_once(url):
    databases = await asyncio.gather(*(connect(url) for _ in range(6)))
    for db in databases:
        assert await db.read("SELECT version FROM schema_version") == [(len(migrations()),)]
        await db.close()


async def test_no_column_is_narrower_than_in_sqlite(db):
    """Every REAL and INTEGER has 64 bits there. Here a REAL would round a rating, and an INTEGER refuse an id."""
    columns = await db.read(
        "SELECT table_name, column_name, data_type FROM information_schema.columns WHERE table_schema = 'public'"
    )
    assert {kind for *_, kind in columns} <= {"bigint", "integer", "double precision", "text", "bytea"}
    ids = ("id", "venue", "channel", "player", "person", "table_id")
    assert not [column for column in columns if column[1] in ids and column[2] == "integer"]


@pytest.mark.parametrize("crash", [False, True])
async def test_it_reconnects_by_itself(database_kind, crash):
    with Server() as server:
        db = await connect(server.new_database())
        await asyncio.gather(db.write(ADD), *(db.read("SELECT 1") for _ in range(20)))
        await asyncio.to_thread(server.stop, crash=crash)
        for _ in range(20):  # More than it has connections: a failure must not use one up.
            with pytest.raises(Unavailable, match="PostgreSQL"):
                await db.read("SELECT 1")
        await asyncio.to_thread(server.start)
        assert await asyncio.gather(*(db.read("SELECT id FROM people") for _ in range(20))) == [[(1,)]] * 20
        await db.close()


async def test_a_server_that_falls_silent_hangs_nothing(distant, relay, monkeypatch):
    await asyncio.gather(*(distant.read("SELECT 1") for _ in range(4)))
    relay.silent = True
    with monkeypatch.context() as impatient:
        impatient.setattr("storage.db.postgres._PATIENCE_SECONDS", 0.1)
        outcomes = await asyncio.gather(*(distant.write(ADD) for _ in range(30)), return_exceptions=True)
        assert {repr(outcome) for outcome in outcomes} == {"Unavailable('PostgreSQL does not answer')"}
    relay.silent = False
    await distant.write(ADD)
    relay.silent = True  # Nor does closing wait for it.


async def test_a_commit_whose_answer_is_lost_makes_the_move_once(distant, relay, url):
    tables = Tables(distant, seeds=lambda: 1)
    live = await dealt(tables)
    move, version = draw(live.table), live.table.version
    relay.last_words = b"COMMIT"
    saving = asyncio.create_task(tables.apply(live, move))
    while await run_sql(url, "SELECT version FROM table_changes") == [(version,)]:
        assert not saving.done()
    relay.cut()
    with pytest.raises(Unavailable):
        await saving
    relay.silent = False
    with pytest.raises(Refused, match="stale"):
        await tables.apply(live, move)
    assert await distant.read("SELECT version FROM table_changes WHERE table_id = ?", TABLE) == [(version + 1,)]
    assert live.table.version == version + 1


async def test_a_deadlock_is_a_conflict_for_one_writer(db):
    await db.write(ADD, Statement("INSERT INTO people (id, pings) VALUES (2, 1)"))

    def crosswise(first, second):
        update = "UPDATE people SET pings = pings + 1 WHERE id = ?"
        # Each holds its first row until the other has taken its own.
        both_hold = (
            "DO $$ BEGIN WHILE (SELECT count(*) FROM pg_locks WHERE locktype = 'advisory') < 2"
            " LOOP PERFORM pg_sleep(0.01); END LOOP; END $$"
        )
        steps = [(update, (first,)), (f"SELECT pg_advisory_xact_lock({first})",), (both_hold,), (update, (second,))]
        return db.write(*(Statement(*step) for step in steps))

    outcomes = await asyncio.gather(crosswise(1, 2), crosswise(2, 1), return_exceptions=True)
    assert {type(outcome) for outcome in outcomes} == {type(None), Conflict}
    assert await db.read("SELECT pings FROM people") == [(2,), (2,)]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (PASSWORD, f"{PASSWORD}-not", "password authentication failed"),
        ("/maumau_", "/nowhere_", "does not exist"),
        (PASSWORD, f"{PASSWORD}/x", "percent-encode"),
        (PASSWORD, f"x@{PASSWORD}", "percent-encode"),
        (PASSWORD, f"x#{PASSWORD}", "percent-encode"),
        (PASSWORD, f"x?{PASSWORD}", "percent-encode"),
        (PASSWORD, f"[{PASSWORD}]", "percent-encode"),
        ("/maumau_", "x/maumau_", "HOST:PORT"),
        ("/maumau_", f"/maumau?sslmode={PASSWORD}", "sslmode in the"),
        ("/maumau_", "/maumau?sslmode=require&application_name=", "SSL"),
    ],
)
async def test_a_wrong_url_is_explained_without_its_password(url, old, new, said):
    with pytest.raises(StorageError, match=said) as raised:
        await connect(url.replace(old, new))
    assert PASSWORD not in "".join(traceback.format_exception(raised.value))


@pytest.mark.parametrize("sql", ["SELECT 1 FROM people WHERE id = ?", "SELECT CAST(CAST(? AS TEXT) AS BIGINT)"])
async def test_an_error_quotes_no_value(db, sql):
    with pytest.raises(StorageError) as raised:
        await db.read(sql, "a secret rule")
    assert "secret" not in str(raised.value)


async def test_a_database_that_cannot_hold_every_name_is_refused(postgres, url):
    latin = postgres.new_database("ENCODING 'LATIN1' TEMPLATE template0")
    with pytest.raises(Unusable, match="ENCODING 'UTF8'"):
        await connect(latin)
    assert await contents(latin) == {}


def test_without_the_extra_the_message_says_how_to_get_it(url):
    code = "import sys, cli; sys.modules['asyncpg'] = None; sys.exit(cli.main())"
    command = [sys.executable, "-c", code, "copy-db", "maumau.db", url]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert (done.returncode, "pip install '.[postgres]'" in done.stderr, "Traceback" in done.stderr) == (1, True, False)
