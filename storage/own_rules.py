"""The rules that a person writes: the drafts that they are working on, and those that they have added before."""

import time
from collections.abc import Iterable

from storage.db.database import Database, Statement


async def load_draft(db: Database, person: int, venue: int, key: str) -> str | None:
    """A person has one draft for each key on each server."""
    rows = await db.read("SELECT draft FROM drafts WHERE person = ? AND venue = ? AND purpose = ?", person, venue, key)
    return rows[0][0] if rows else None


async def save_draft(db: Database, person: int, venue: int, key: str, draft: str) -> None:
    sql = (
        "INSERT INTO drafts (person, venue, purpose, draft, saved_at) VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (person, venue, purpose) DO UPDATE SET draft = excluded.draft, saved_at = excluded.saved_at"
    )
    await db.write(Statement(sql, (person, venue, key, draft, int(time.time()))))


async def drop_draft(db: Database, person: int, key: str) -> None:
    """On every server."""
    await db.write(Statement("DELETE FROM drafts WHERE person = ? AND purpose = ?", (person, key)))


async def rules_of(db: Database, person: int) -> dict[int, str]:
    """By number, the latest first."""
    rows = await db.read("SELECT number, rule FROM own_rules WHERE person = ? ORDER BY number DESC", person)
    return {row[0]: row[1] for row in rows}


def adding(person: int, number: int, rule: str) -> Statement:
    return Statement("INSERT INTO own_rules (person, number, rule) VALUES (?, ?, ?)", (person, number, rule))


def deleting(person: int, numbers: Iterable[int]) -> list[Statement]:
    return [Statement("DELETE FROM own_rules WHERE person = ? AND number = ?", (person, each)) for each in numbers]
