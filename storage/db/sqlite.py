"""The default database: one SQLite file, owned by one process."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Self, TypeVar

import aiosqlite

from storage.db.database import Conflict, Row, Statement, StorageError, Unavailable, Unusable, Value, pending_migrations

T = TypeVar("T")

_BUSY_SECONDS = 2.0


class InUse(Unusable):
    """Another process has claimed the file."""


class _Connection(aiosqlite.Connection):
    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """One trip to the connection's thread: a trip per statement would cost more than the statements do."""
        try:
            result: T = await self._execute(work, self._conn)  # type: ignore[no-untyped-call]
        except (sqlite3.Error, ValueError) as error:  # ValueError: the connection has been closed.
            raise Unavailable(f"SQLite: {error}") from None
        return result


class SQLite:
    """Writes that arrive during one commit share the next, so a slow disk delays moves but does not limit them."""

    def __init__(self, connection: _Connection, claim: sqlite3.Connection) -> None:
        self._connection, self._claim = connection, claim
        self._queued: list[tuple[Sequence[Statement], asyncio.Future[None]]] = []
        self._committer: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, location: str) -> Self:
        path = real_path(location)
        claim = claim_file(path)
        try:
            # Not on aiosqlite's thread: after a failure that one outlives the event loop, and prints a traceback.
            prepared = await asyncio.to_thread(_prepare, path)
        except (sqlite3.Error, StorageError) as error:
            claim.close()
            raise Unusable(f"{path}: {error}") from None
        connection = _Connection(lambda: prepared, iter_chunk_size=64)
        await connection
        return cls(connection, claim)

    async def read(self, sql: str, *values: Value) -> Sequence[Row]:
        return await self._connection.run(lambda db: db.execute(sql, values).fetchall())

    async def write(self, *statements: Statement) -> None:
        saved: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._queued.append((statements, saved))
        self._committer = self._committer or asyncio.create_task(self._commit_queued())
        await saved

    async def close(self) -> None:
        if self._committer:
            await self._committer
        await self._connection.close()
        self._claim.close()

    async def _commit_queued(self) -> None:
        while self._queued:
            batch, self._queued = self._queued, []
            outcomes: Sequence[Exception | None]
            try:
                outcomes = await self._connection.run(partial(_commit, [statements for statements, _ in batch]))
            except Exception as error:
                outcomes = [error] * len(batch)
            for (_, saved), outcome in zip(batch, outcomes, strict=True):
                if saved.cancelled():
                    continue
                if outcome:
                    saved.set_exception(outcome)
                else:
                    saved.set_result(None)
        self._committer = None


def real_path(location: str) -> Path:
    path = Path(location).expanduser().resolve()
    if not path.parent.is_dir():
        raise Unusable(f"the folder {path.parent} does not exist; create it, or change storage.url")
    if path.is_dir():
        raise Unusable(f"{path} is a folder; storage.url must name a file in it, such as {path / 'maumau.db'}")
    return path


def claim_file(path: Path) -> sqlite3.Connection:
    """Hold a lock on a file beside the database. SQLite's locks work on every system, and die with the process."""
    try:
        claim = sqlite3.connect(f"{path}-lock", timeout=0, isolation_level=None)
    except sqlite3.Error:
        raise Unusable(f"cannot write to the folder {path.parent}; check its owner, or change storage.url") from None
    try:
        claim.execute("PRAGMA journal_mode = OFF")
        claim.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        claim.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise Unusable(f"{path}-lock: {error}") from None
        raise InUse(f"another maumau is using {path}; stop it, or give this one its own storage.url") from None
    return claim


def read_only(path: Path) -> AbstractContextManager[sqlite3.Connection]:
    """Safe beside a running bot."""
    if not path.exists():
        raise Unusable("there is no such file")
    return closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True))


@contextmanager
def blamed_on(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, Unusable) as error:
        raise Unusable(f"{path}: {error}") from None
    except OSError as error:
        raise Unusable(f"{path}: {error.strerror}") from None


def check_integrity(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise Unusable("the database is damaged; restore a backup")


def schema_version(db: sqlite3.Connection) -> int:
    names = {name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    if names and "schema_version" not in names:
        raise Unusable("this database belongs to another program; change storage.url")
    match db.execute("SELECT version FROM schema_version").fetchall() if names else [(0,)]:
        case [(int(version),)]:
            return version
    raise Unusable("the table schema_version is damaged; restore a backup")


def _prepare(path: Path) -> sqlite3.Connection:
    pending = pending_migrations(0)
    if path.exists():
        with read_only(path) as untouched:
            pending = pending_migrations(schema_version(untouched))
    else:
        with suppress(OSError):  # Then SQLite says what is wrong.
            path.touch(mode=0o600)  # It will hold hands and secret rules. SQLite gives its journals the same mode.
    db = sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    db.text_factory = partial(bytes.decode, errors="replace")  # The error for a damaged text would quote it whole.
    try:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA secure_delete = ON")  # What a person has had forgotten must not linger in free pages.
        if pending and (failure := _commit([[Statement(sql) for sql in pending]], db)[0]):
            raise failure
    except BaseException:
        db.close()
        raise
    return db


def _commit(writes: list[Sequence[Statement]], db: sqlite3.Connection) -> list[StorageError | None]:
    """A write that is at fault fails alone, and the others in its commit go through.

    After each statement this thread waits for the interpreter, so savepoints are spared until something has failed.
    """
    outcomes: list[StorageError | None] = [None] * len(writes)
    db.execute("BEGIN IMMEDIATE")
    try:
        if any(_attempt(statements, db) for statements in writes):
            db.rollback()
            db.execute("BEGIN IMMEDIATE")
            outcomes = [_attempt_alone(statements, db) for statements in writes]
        db.execute("COMMIT")
    except BaseException:
        db.rollback()
        raise
    return outcomes


def _attempt_alone(statements: Sequence[Statement], db: sqlite3.Connection) -> StorageError | None:
    db.execute("SAVEPOINT write")
    if failure := _attempt(statements, db):
        db.execute("ROLLBACK TO write")
    db.execute("RELEASE write")
    return failure


def _attempt(statements: Sequence[Statement], db: sqlite3.Connection) -> StorageError | None:
    try:
        fits = all(db.execute(each.sql, each.values).rowcount or not each.must_change for each in statements)
    except sqlite3.IntegrityError:
        fits = False
    except (OverflowError, UnicodeError, sqlite3.DataError, sqlite3.ProgrammingError) as error:
        return StorageError(f"SQLite cannot store a value ({type(error).__name__})")
    return None if fits else Conflict("another write came first")
