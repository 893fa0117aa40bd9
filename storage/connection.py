"""Opening the database that a URL names."""

from storage.db.database import Database
from storage.db.sqlite import SQLite
from storage.upgrades import STEPS


def is_postgres(url: str) -> bool:
    return url.startswith("postgresql://")


async def connect(url: str) -> Database:
    """Open the database, and bring its schema up to date."""
    if is_postgres(url):
        from storage.db.postgres import Postgres  # Its driver is optional.

        return await Postgres.open(url, STEPS)
    return await SQLite.open(url, STEPS)
