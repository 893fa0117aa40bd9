"""What the SQL in this package needs from a database. It is written once, with `?` for values."""

import re
from collections.abc import Sequence
from importlib.resources import files
from typing import Any, NamedTuple, Protocol

Value = int | float | str | None
Row = Sequence[Any]


class StorageError(Exception):
    """Its message is for the operator, and holds no game data and no password."""


class Unavailable(StorageError):
    """The database is full, locked or out of reach. It may well come back."""


class Conflict(StorageError):
    """Someone else wrote first. Nothing was changed."""


class Unusable(StorageError):
    """This release must not touch the database, or one table in it."""


class Statement(NamedTuple):
    sql: str
    values: tuple[Value, ...] = ()
    must_change: bool = False  # If it changes no row, the whole write is a Conflict.


class Database(Protocol):
    async def read(self, sql: str, *values: Value) -> Sequence[Row]: ...

    async def write(self, *statements: Statement) -> None:
        """All or nothing, and on disk when it returns. Breaking a unique index is a Conflict."""

    async def close(self) -> None: ...


def is_postgres(url: str) -> bool:
    return url.startswith("postgresql://")


async def connect(url: str) -> Database:
    """Open the database, and bring its schema up to date."""
    if is_postgres(url):
        from storage.db.postgres import Postgres

        return await Postgres.open(url)
    from storage.db.sqlite import SQLite

    return await SQLite.open(url)


def migrations() -> list[list[str]]:
    """The statements of each numbered file. A schema's version is how many of the files it has had."""
    scripts = sorted((file.name, file) for file in (files("storage.db") / "migrations").iterdir())
    texts = (re.sub(r"--.*", "", file.read_text(encoding="utf-8")) for name, file in scripts if name.endswith(".sql"))
    return [[sql for sql in text.split(";") if sql.strip()] for text in texts]


def pending_migrations(version: int) -> list[str]:
    """What takes a schema from `version` to the newest."""
    known = migrations()
    if version > len(known):
        raise Unusable(
            f"the database is from a newer release of maumau (schema {version}; this one knows {len(known)}). "
            "It has not been touched: upgrade maumau, or restore a backup"
        )
    statements = [sql for script in known[version:] for sql in script]
    return [*statements, f"UPDATE schema_version SET version = {len(known)}"] if statements else []
