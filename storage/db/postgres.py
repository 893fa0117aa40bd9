"""The database that several processes can share."""

import asyncio
import itertools
import os
import re
import socket
import ssl
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import lru_cache
from typing import Self, TypeAlias

from storage.db.database import Conflict, Database, Row, Statement, StorageError, Unavailable, Unusable, Value
from storage.db.postgres_url import BAD_URL, connect_arguments, parameters
from storage.db.schema import Steps, upgrade

try:
    import asyncpg
except ModuleNotFoundError:
    raise Unusable(
        "PostgreSQL needs the extra `postgres`; in maumau's folder, run: pip install '.[postgres]'"
    ) from None

Connection: TypeAlias = asyncpg.Connection

_CONNECTIONS = 8
_PATIENCE_SECONDS = 10.0  # This limits a whole read or write, including the wait for a connection.
_SCHEMA_LOCK = int.from_bytes(b"maumau")
_SESSION = {
    "application_name": "maumau",
    # The server gives up too, so that a process which has vanished leaves no lock and no query behind.
    "statement_timeout": f"{_PATIENCE_SECONDS:.0f}s",
    "idle_in_transaction_session_timeout": f"{_PATIENCE_SECONDS:.0f}s",
}


class Postgres(Database):
    """A connection that has failed is thrown away, and the next read or write makes a new one."""

    def __init__(self, pool: asyncpg.Pool) -> None:
        self._pool = pool

    @classmethod
    async def open(cls, url: str, steps: Steps) -> Self:
        async with session(url) as connection, connection.transaction():
            await migrate(connection, steps)
        pool = await asyncpg.create_pool(
            **connect_arguments(url, _PATIENCE_SECONDS),
            min_size=0,
            max_size=_CONNECTIONS,
            max_inactive_connection_lifetime=0,
            server_settings=_SESSION,
            init=_read_numbers_as_sqlite_does,
            reset=_leave_as_it_is,
        )
        return cls(pool)

    async def read(self, sql: str, *values: Value) -> Sequence[Row]:
        async with self._connection() as connection:
            return await _Transaction(connection).read(sql, *values)

    async def write(self, *statements: Statement) -> None:
        async with self._connection() as connection:
            await connection.execute("BEGIN")
            fits = await _attempt(statements, connection)
            await connection.execute("COMMIT" if fits else "ROLLBACK")
        if not fits:
            raise Conflict("another write came first")

    async def close(self) -> None:
        self._pool.terminate()  # An orderly close would wait for a server that may be dead.

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[Connection]:
        with _translated():
            async with asyncio.timeout(_PATIENCE_SECONDS):
                connection = await self._pool.acquire()
                try:
                    yield connection
                except BaseException:
                    _hang_up(connection)
                    await self._pool.expire_connections()  # The idle ones may lead to the same dead server.
                    raise
                finally:
                    await self._pool.release(connection)


class _Transaction(Database):
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def read(self, sql: str, *values: Value) -> Sequence[Row]:
        return [tuple(row) for row in await self._connection.fetch(_numbered(sql), *map(storable, values))]

    async def write(self, *statements: Statement) -> None:
        if not await _attempt(statements, self._connection):
            raise Conflict("the upgrade does not fit the stored data")


@asynccontextmanager
async def session(url: str) -> AsyncIterator[Connection]:
    """A connection of its own, for work that may take long. It does not migrate."""
    with _translated():
        with _blamed_on(url):
            connection = await asyncpg.connect(**connect_arguments(url, _PATIENCE_SECONDS))
        try:
            yield connection
        except asyncpg.InsufficientPrivilegeError as error:
            raise Unusable(f"PostgreSQL: {error.message}; make this user the owner of the database") from None
        finally:
            connection.terminate()


async def table_names(connection: Connection) -> list[str]:
    rows = await connection.fetch("SELECT tablename FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1")
    return [name for (name,) in rows]


async def schema_version(connection: Connection) -> int:
    if (encoding := connection.get_settings().server_encoding) != "UTF8":
        raise Unusable(f"the database's encoding, {encoding}, cannot hold every name; create it with ENCODING 'UTF8'")
    names = await table_names(connection)
    if names and "schema_version" not in names:
        raise Unusable("this database belongs to another program; give maumau one of its own")
    versions = await connection.fetch("SELECT version FROM schema_version") if names else [(0,)]
    if len(versions) != 1:
        raise Unusable("the table schema_version is damaged; restore a backup")
    return int(versions[0][0])


async def lock_schema(connection: Connection) -> None:
    """Lock until the transaction ends, so that of processes that start together only one migrates."""
    await connection.execute("SELECT pg_advisory_xact_lock($1)", _SCHEMA_LOCK)


async def migrate(connection: Connection, steps: Steps) -> None:
    await lock_schema(connection)
    await _read_numbers_as_sqlite_does(connection)
    await upgrade(_Transaction(connection), await schema_version(connection), steps)


def storable(value: Value) -> Value:
    """PostgreSQL's text has no NUL. States and events are JSON, which escapes it, so they are kept exactly."""
    return value.replace("\0", "\N{REPLACEMENT CHARACTER}") if isinstance(value, str) else value


async def _attempt(statements: Sequence[Statement], connection: Connection) -> bool:
    try:
        for each in statements:
            status = await connection.execute(_numbered(each.sql), *map(storable, each.values))
            if each.must_change and status.endswith(" 0"):
                return False
    except (asyncpg.IntegrityConstraintViolationError, asyncpg.TransactionRollbackError):  # The second is a deadlock.
        return False
    return True


@lru_cache(maxsize=512)
def _numbered(sql: str) -> str:
    numbers = itertools.count(1)
    return re.sub(r"'[^']*'|\?", lambda found: f"${next(numbers)}" if found[0] == "?" else found[0], sql)


def _hang_up(connection: Connection) -> None:
    with suppress(asyncpg.InterfaceError):  # The server hung up first, and the pool has taken the connection back.
        connection.terminate()


async def _read_numbers_as_sqlite_does(connection: Connection) -> None:
    """A sum or an average would otherwise be a Decimal."""
    await connection.set_type_codec(
        "numeric", schema="pg_catalog", encoder=str, decoder=lambda text: float(text) if "." in text else int(text)
    )


async def _leave_as_it_is(connection: Connection) -> None:
    """Nothing here changes a session, so the pool can spare its round trip to reset one."""


@contextmanager
def _blamed_on(url: str) -> Iterator[None]:
    """Say what to change in the URL, if a failure to connect is its fault."""
    try:
        yield
    except OSError as error:  # This comes first, since a failed certificate check is a ValueError too.
        no_proof = isinstance(error, ssl.SSLError) or "rejected SSL upgrade" in str(error)
        if no_proof and parameters(url).get("channel_binding") == "require":
            raise Unusable(
                "channel_binding=require in the PostgreSQL URL needs a server whose certificate can be checked; "
                "name its authority's file in sslrootcert, or remove channel_binding"
            ) from None
        raise
    except (ValueError, IndexError, OverflowError):
        raise Unusable(BAD_URL) from None
    except (asyncpg.InvalidAuthorizationSpecificationError, asyncpg.InvalidCatalogNameError) as error:
        raise Unusable(f"PostgreSQL: {error.message}; check the URL") from None
    except asyncpg.PostgresError as error:
        if refused := [name for name in parameters(url) if f'"{name}"' in str(error)]:
            raise Unusable(f"PostgreSQL does not take the parameter {refused[0]}; remove it from the URL") from None
        raise


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError) as error:
        raise _failure(error) from None


def _failure(error: Exception) -> StorageError:
    """The library's own messages, and the server's details, may quote a value or the URL."""
    if isinstance(error, TimeoutError):
        return Unavailable("PostgreSQL does not answer")
    if isinstance(error, socket.gaierror):
        return Unavailable("cannot reach PostgreSQL: its host name is unknown")
    if isinstance(error, OSError):
        # asyncio replaces the system's words for a failed connection with its own.
        reason = os.strerror(error.errno) if isinstance(error, ConnectionError) and error.errno else error.strerror
        return Unavailable(f"cannot reach PostgreSQL: {reason or error}")
    if isinstance(error, asyncpg.DataError):
        return StorageError(f"PostgreSQL cannot take a value ({type(error).__name__})")
    if isinstance(error, asyncpg.PostgresError):
        return Unavailable(f"PostgreSQL: {error.args[0]}")
    return Unavailable(f"PostgreSQL: {type(error).__name__}")
