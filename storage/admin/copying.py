"""Moving everything from SQLite to PostgreSQL, in one transaction that ends with a check."""

import hashlib
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass

from storage.db import postgres, sqlite
from storage.db.database import Row, Unusable
from storage.db.schema import migrations, pending_migrations
from storage.upgrades import STEPS


@dataclass
class _Tally:
    """A checksum of the rows that does not depend on their order."""

    rows: int = 0
    digest: int = 0

    def add(self, row: Row) -> None:
        self.rows += 1
        self.digest += int.from_bytes(hashlib.sha256(repr(tuple(row)).encode()).digest())


async def copy_database(location: str, url: str) -> dict[str, int]:
    """Returns the number of rows in each SQL table. The source is only read."""
    path = sqlite.real_path(location)
    with sqlite.blamed_on(path), sqlite.read_only(path) as source:
        pending_migrations(sqlite.schema_version(source))  # Refuses what a newer release wrote.
    try:
        claim = sqlite.claim_file(path)
    except sqlite.InUse:
        raise Unusable(f"a bot is using {path}; stop it first, or its next moves would be left behind") from None
    with closing(claim), sqlite.read_only(path) as source:
        with sqlite.blamed_on(path):
            sqlite.check_integrity(source)
        async with postgres.session(url) as target, target.transaction():
            await postgres.lock_schema(target)
            await _clear(target)
            return await _copy(source, target)


async def _clear(target: postgres.Connection) -> None:
    """A schema without a row counts as empty."""
    pending_migrations(await postgres.schema_version(target))
    for name in await postgres.table_names(target):
        await target.execute(f"LOCK TABLE {_quoted(name)}")
        if name != "schema_version" and await target.fetchval(f"SELECT EXISTS (SELECT FROM {_quoted(name)})"):
            raise Unusable(f"the target is not empty ({name} has rows); create a new database, and copy into that")
        await target.execute(f"DROP TABLE {_quoted(name)} CASCADE")


async def _copy(source: sqlite3.Connection, target: postgres.Connection) -> dict[str, int]:
    """The target starts with the source's schema, and is brought up to date once the rows are in."""
    for script in migrations()[: sqlite.schema_version(source)]:
        for sql in script:
            await target.execute(sql)
    names = source.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'")
    counts = {name: await _copy_table(source, target, name) for (name,) in names.fetchall()}
    await postgres.migrate(target, STEPS)
    await target.execute(f"ANALYZE {', '.join(map(_quoted, await postgres.table_names(target)))}")
    return counts


async def _copy_table(source: sqlite3.Connection, target: postgres.Connection, name: str) -> int:
    rows = source.execute(f"SELECT * FROM {_quoted(name)}")
    columns = [column[0] for column in rows.description]
    sent, found = _Tally(), _Tally()
    await target.execute(f"DELETE FROM {_quoted(name)}")  # A migration may have inserted rows.
    try:
        await target.copy_records_to_table(name, columns=columns, records=_counted(rows, sent))
    except (TypeError, ValueError, OverflowError, sqlite3.Error):  # Their messages would quote the value.
        raise Unusable(f"row {sent.rows} of {name} holds a value that does not fit its column") from None
    async for row in target.cursor(f"SELECT {', '.join(map(_quoted, columns))} FROM {_quoted(name)}", prefetch=1000):
        found.add(row)
    if found != sent:
        raise Unusable(f"the copy of {name} differs from the original")
    return found.rows


def _counted(rows: Iterable[Row], tally: _Tally) -> Iterator[Row]:
    for row in rows:
        stored = tuple(map(postgres.storable, row))
        tally.add(stored)
        yield stored


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
