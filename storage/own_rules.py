"""A person's Mao rules: the drafts that they are working on, and those that they have added before."""

import time
from collections.abc import Iterable

from pydantic import TypeAdapter, ValidationError

from engine.mao.rules import Rule
from engine.mao.rules.builder import Draft, Purpose
from storage.db.database import Database, Statement

MOST_KEPT = 20

_DRAFT = TypeAdapter(Draft)
_RULE: TypeAdapter[Rule | str] = TypeAdapter(Rule | str)


async def load_draft(db: Database, person: int, guild: int, purpose: Purpose, about: int = 0) -> Draft:
    """The person's draft. It is empty if none is stored that this release can read.

    `about` is the table's id or the puzzle's number. A guess of an earlier release has none, and goes to the first
    that saves it.
    """
    sql = "SELECT draft FROM drafts WHERE person = ? AND guild = ? AND purpose IN (?, ?) ORDER BY purpose DESC"
    rows = await db.read(sql, person, guild, _key(purpose, about), purpose)
    try:
        return _DRAFT.validate_json(rows[0][0]) if rows else Draft()
    except ValidationError:
        return Draft()


async def save_draft(db: Database, person: int, guild: int, purpose: Purpose, draft: Draft, about: int = 0) -> None:
    sql = (
        "INSERT INTO drafts (person, guild, purpose, draft, saved_at) VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (person, guild, purpose) DO UPDATE SET draft = excluded.draft, saved_at = excluded.saved_at"
    )
    key, text = _key(purpose, about), _DRAFT.dump_json(draft).decode()
    earlier = Statement("DELETE FROM drafts WHERE person = ? AND guild = ? AND purpose = ?", (person, guild, purpose))
    await db.write(Statement(sql, (person, guild, key, text, int(time.time()))), *[earlier] * (key != purpose))


async def drop_draft(db: Database, person: int, purpose: Purpose, about: int) -> None:
    """On every server."""
    await db.write(Statement("DELETE FROM drafts WHERE person = ? AND purpose = ?", (person, _key(purpose, about))))


def _key(purpose: Purpose, about: int) -> str:
    """A guess is about one table or puzzle, whereas a rule waits for its author's next win at any table."""
    return f"{purpose} {about}" if purpose in ("guess", "puzzle") else purpose


async def earlier_rules(db: Database, person: int) -> dict[int, Rule | str]:
    """The person's rules by number, the latest first. A string is an honour rule."""
    rows = await db.read("SELECT number, rule FROM own_rules WHERE person = ? ORDER BY number DESC", person)
    return {number: _RULE.validate_json(rule) for number, rule in rows}


async def remember_rule(db: Database, person: int, rule: Rule | str) -> None:
    """Save the rule as the person's latest, and delete their oldest if there are too many."""
    known = await earlier_rules(db, person)
    staying = [number for number, each in known.items() if each != rule][: MOST_KEPT - 1]
    values = (person, max(known, default=0) + 1, _RULE.dump_json(rule).decode())
    insert = Statement("INSERT INTO own_rules (person, number, rule) VALUES (?, ?, ?)", values)
    await db.write(*_deletions(person, known.keys() - staying), insert)


async def forget_rules(db: Database, person: int, numbers: Iterable[int]) -> None:
    await db.write(*_deletions(person, numbers))


def _deletions(person: int, numbers: Iterable[int]) -> list[Statement]:
    return [Statement("DELETE FROM own_rules WHERE person = ? AND number = ?", (person, each)) for each in numbers]
