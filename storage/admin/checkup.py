"""A look at a database that changes nothing, and is safe beside a running bot."""

import os

from storage.connection import is_postgres
from storage.db import sqlite
from storage.db.database import Unusable
from storage.db.schema import migrations, pending_migrations


async def examine(url: str) -> str:
    """A line for the operator. Raises a StorageError for what would stop the bot."""
    return await _examine_postgres(url) if is_postgres(url) else _examine_sqlite(url)


def _examine_sqlite(location: str) -> str:
    path = sqlite.real_path(location)
    for needed in (path.parent, path, path.with_name(f"{path.name}-lock")):
        if needed.exists() and not os.access(needed, os.R_OK | os.W_OK):
            raise Unusable(f"this user may not write to {needed}; check its owner")
    if not path.exists():
        return f"SQLite, {path}: not there yet; the first start creates it"
    with sqlite.blamed_on(path), sqlite.read_only(path) as db:
        schema = _describe(sqlite.schema_version(db))
        sqlite.check_integrity(db)
    return f"SQLite, {path}: {schema}"


async def _examine_postgres(url: str) -> str:
    from storage.db import postgres

    async with postgres.session(url) as db:
        version = await postgres.schema_version(db)
        name, may_create, read_only = await db.fetchrow(
            "SELECT current_database(), has_schema_privilege(current_schema(), 'CREATE'),"
            " current_setting('transaction_read_only') = 'on'"
        )
        if read_only:
            raise Unusable(f"the database {name} is read-only; connect to the primary server")
        if pending_migrations(version) and not may_create:
            raise Unusable(f"this user may not create tables in {name}; make it the owner of the database")
        return f"PostgreSQL {db.get_server_version().major}, {name}: {_describe(version)}"


def _describe(version: int) -> str:
    if not pending_migrations(version):
        return f"schema {version}, up to date"
    return f"schema {version}; the next start upgrades it to {len(migrations())}" if version else "empty"
