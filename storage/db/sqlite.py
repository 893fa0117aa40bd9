"""The default database: one SQLite file, owned by one process."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AbstractContextManager, asynccontextmanager, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Self

import aiosqlite

from storage.db.database import Conflict, Database, Row, Statement, StorageError, Unavailable, Unusable, Value
from storage.db.file_watch import FileWatch
from storage.db.schema import Steps, pending_migrations, upgrade

_BUSY_SECONDS = 2.0
# After writes have overlapped, the next commit waits this long for more. That saves trips to the disk, and answers that
# are drawn one after another cost less CPU. Writes that come one at a time never wait.
_GATHER_SECONDS = 0.02
# A commit writes each page that it touches whole, and a move changes a little in each of three or four.
_PAGE_BYTES = 1024
_CHECKPOINT_PAGES = 4000
_CORRUPT = ("SQLITE_CORRUPT", "SQLITE_NOTADB")


class InUse(Unusable):
    """Another process has claimed the file."""


class SQLite:
    """Writes that arrive during one commit share the next, so a slow disk delays moves but does not limit them."""

    def __init__(
        self, connection: aiosqlite.Connection, plain: sqlite3.Connection, claim: sqlite3.Connection, watch: FileWatch
    ) -> None:
        """`connection` wraps `plain`. Commits use that, to make one trip to a thread and not one per statement."""
        self._connection, self._plain, self._claim, self._watch = connection, plain, claim, watch
        self._in_use = asyncio.Lock()  # A read in the middle of a transaction would see what may be rolled back.
        self._queued: list[tuple[Sequence[Statement], asyncio.Future[None]]] = []
        self._committer: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, location: str, steps: Steps) -> Self:
        path = real_path(location)
        claim = claim_file(path)
        try:
            # On aiosqlite's own thread, a failure would outlive the event loop and print a traceback.
            prepared = await asyncio.to_thread(_prepare, path, steps)
        except (sqlite3.Error, StorageError) as error:
            claim.close()
            raise Unusable(f"{path}: {error}") from None
        connection = await aiosqlite.Connection(lambda: prepared, iter_chunk_size=64)
        return cls(connection, prepared, claim, FileWatch(path, partial(_is_sound, path)))

    async def read(self, sql: str, *values: Value) -> Sequence[Row]:
        async with self._exclusively() as db:
            return list(await db.execute_fetchall(sql, values))

    async def write(self, *statements: Statement) -> None:
        saved: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._queued.append((statements, saved))
        self._committer = self._committer or asyncio.create_task(self._commit_queued())
        await saved

    async def erase_deleted(self) -> None:
        """The write-ahead log holds old pages until it is emptied. A backup that is running prevents that."""
        await self.read("PRAGMA wal_checkpoint(TRUNCATE)")

    async def close(self) -> None:
        if self._committer:
            await self._committer
        await self._connection.close()
        self._claim.close()

    @asynccontextmanager
    async def _exclusively(self) -> AsyncIterator[aiosqlite.Connection]:
        try:
            async with self._in_use, self._watch.guarding():
                yield self._connection
        except (sqlite3.Error, ValueError) as error:  # A ValueError means that the connection has been closed.
            if _means_corrupt(error):
                raise self._watch.distrust() from None
            raise Unavailable(f"SQLite: {error}") from None

    async def _commit_queued(self) -> None:
        while self._queued:
            batch, self._queued = self._queued, []
            outcomes: Sequence[Exception | None]
            try:
                async with self._exclusively():
                    outcomes = await asyncio.to_thread(_commit, [statements for statements, _ in batch], self._plain)
            except Exception as error:
                outcomes = [error] * len(batch)
            for (_, saved), outcome in zip(batch, outcomes, strict=True):
                if saved.cancelled():
                    continue
                if outcome:
                    saved.set_exception(outcome)
                else:
                    saved.set_result(None)
            if len(batch) + len(self._queued) > 1:
                await asyncio.sleep(_GATHER_SECONDS)
        self._committer = None


class _Transaction(Database):
    """It blocks, so it is used only on the thread that opens the database."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    async def read(self, sql: str, *values: Value) -> Sequence[Row]:
        return self._db.execute(sql, values).fetchall()

    async def write(self, *statements: Statement) -> None:
        if failure := _attempt(statements, self._db):
            raise failure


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
    """Open the file for reading, which is safe beside a running bot."""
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


def write_through(db: sqlite3.Connection) -> None:
    """Have each commit survive a power cut."""
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA fullfsync = ON")  # On macOS, a plain fsync leaves the data in the drive's cache.


def check_integrity(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise Unusable("the database is damaged; restore a backup")


def _is_sound(path: Path) -> bool:
    try:
        with read_only(path) as db:
            schema_version(db)
            check_integrity(db)
    except Unusable:
        return False
    except sqlite3.Error as error:
        if _means_corrupt(error):
            return False
        raise
    return True


def _means_corrupt(error: Exception) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(_CORRUPT)


def schema_version(db: sqlite3.Connection) -> int:
    names = {name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    if names and "schema_version" not in names:
        raise Unusable("this database belongs to another program; change storage.url")
    match db.execute("SELECT version FROM schema_version").fetchall() if names else [(0,)]:
        case [(int(version),)]:
            return version
    raise Unusable("the table schema_version is damaged; restore a backup")


def _prepare(path: Path, steps: Steps) -> sqlite3.Connection:
    if path.exists():
        with read_only(path) as untouched:
            pending_migrations(schema_version(untouched))  # Refuses what a newer release or another program wrote.
    else:
        with suppress(OSError):  # Then SQLite says what is wrong.
            path.touch(mode=0o600)  # It will hold hands and secret rules. SQLite gives its journals the same mode.
    db = sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    db.text_factory = partial(bytes.decode, errors="replace")  # The error for a damaged text would quote it whole.
    try:
        db.execute(f"PRAGMA page_size = {_PAGE_BYTES}")  # A file that exists needs `_resize_pages`.
        db.execute("PRAGMA journal_mode = WAL")
        db.execute(f"PRAGMA wal_autocheckpoint = {_CHECKPOINT_PAGES}")
        db.execute("PRAGMA foreign_keys = ON")
        write_through(db)
        db.execute("PRAGMA secure_delete = ON")  # What a person has had forgotten must not linger in free pages.
        if pending_migrations(version := schema_version(db)):
            db.execute("BEGIN IMMEDIATE")
            asyncio.run(upgrade(_Transaction(db), version, steps))
            db.execute("COMMIT")
        if db.execute("PRAGMA page_size").fetchone() != (_PAGE_BYTES,):
            _resize_pages(db)
        schema_version(db)  # This read creates the write-ahead log, whose file is watched from the start.
    except BaseException:
        db.close()
        raise
    return db


def _resize_pages(db: sqlite3.Connection) -> None:
    """Rewrite a file that an earlier release made. If the disk is too full or a backup runs, the next start does it."""
    with suppress(sqlite3.DatabaseError):
        db.execute("PRAGMA journal_mode = DELETE")
        db.execute(f"PRAGMA page_size = {_PAGE_BYTES}")
        db.execute("VACUUM")
    db.execute("PRAGMA journal_mode = WAL")


def _commit(writes: list[Sequence[Statement]], db: sqlite3.Connection) -> list[StorageError | None]:
    """A write that is at fault fails alone, and the others in its commit go through."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        if not any(_attempt(statements, db) for statements in writes):
            return [None] * len(writes)
        # Savepoints are kept for this second try, since each statement takes the interpreter from the event loop.
        db.rollback()
        db.execute("BEGIN IMMEDIATE")
        return [_attempt_alone(statements, db) for statements in writes]


def _attempt_alone(statements: Sequence[Statement], db: sqlite3.Connection) -> StorageError | None:
    db.execute("SAVEPOINT write")
    if failure := _attempt(statements, db):
        db.execute("ROLLBACK TO write")
    db.execute("RELEASE write")
    return failure


def _attempt(statements: Sequence[Statement], db: sqlite3.Connection) -> StorageError | None:
    try:
        for each in statements:
            if not db.execute(each.sql, each.values).rowcount and each.must_change:
                return Conflict("another write came first")
    except sqlite3.IntegrityError:
        return Conflict("another write came first")
    except (OverflowError, UnicodeError, sqlite3.DataError, sqlite3.ProgrammingError) as error:
        return StorageError(f"SQLite cannot store a value ({type(error).__name__})")
    return None
