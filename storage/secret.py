"""The installation's random secret, and the hashes that are keyed with it."""

import hmac
import secrets

from storage.db.database import Database, Statement


async def secret(db: Database) -> str:
    """If two processes make one at once, both get the one that was written first."""
    while not (rows := await db.read("SELECT secret FROM puzzle_secret")):
        sql = "INSERT INTO puzzle_secret (id, secret) VALUES (1, ?) ON CONFLICT (id) DO NOTHING"
        await db.write(Statement(sql, (secrets.token_hex(32),)))
    return str(rows[0][0])


async def keyed_hash(db: Database, person: int, purpose: str) -> str:
    """Recognises a forgotten person who comes back. Hashes for different purposes cannot be linked to each other."""
    return hash_with(await secret(db), person, purpose)


def hash_with(key: str, person: int, purpose: str) -> str:
    return hmac.new(key.encode(), f"{purpose}:{person}".encode(), "sha256").hexdigest()[:32]


async def hash_at_table(db: Database, person: int, table_id: int) -> str:
    return await keyed_hash(db, person, f"table {table_id}")
