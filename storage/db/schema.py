"""The numbered migrations, and which of them a database still needs."""

import re
from collections.abc import Awaitable, Callable, Sequence
from importlib.resources import files

from storage.db.database import Database, Statement, Unusable

Steps = Sequence[tuple[int, Callable[[Database], Awaitable[None]]]]  # Each with the migration that it belongs to.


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
    return [*statements, f"UPDATE schema_version SET version = {len(known)}"] if version < len(known) else []


async def upgrade(db: Database, version: int, steps: Steps) -> None:
    """Bring the database up to date from `version`. `db` is one open transaction, which any error undoes."""
    await db.write(*map(Statement, pending_migrations(version)))
    for migration, step in steps:
        if 0 < version < migration:
            await step(db)
