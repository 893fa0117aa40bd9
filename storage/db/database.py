"""What the SQL in this package needs from a database. It is written once, with `?` for values."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

Value = int | float | str | bytes | None
Row = Sequence[Any]


class StorageError(Exception):
    """Its message is for the operator, and holds no game data and no password."""


class Unavailable(StorageError):
    """The database is full, locked or out of reach. It may well come back."""


class Damaged(Unavailable):
    """The database's file is gone or corrupt. Only the operator can mend that."""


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

    async def erase_deleted(self) -> None:
        """Remove from the files what has been deleted, if this database allows it. PostgreSQL does not."""
        return

    async def close(self) -> None:
        return
