"""Who wrote the texts that a server shares: base rules for Mao, and the names of presets."""

import hashlib
from collections.abc import Iterable, Iterator

from engine.mao.options import Options
from engine.settings.presets import GameSettings
from storage.db.database import Database, Statement


def sentences_of(rules: GameSettings) -> tuple[str, ...]:
    return (rules.base or ()) if isinstance(rules, Options) else ()


def noting(guild: int, person: int | None, texts: Iterable[str]) -> Iterator[Statement]:
    """A text stays with whoever wrote it first."""
    sql = "INSERT INTO authors (guild, digest, person) VALUES (?, ?, ?) ON CONFLICT (guild, digest) DO NOTHING"
    if person is not None:
        yield from (Statement(sql, (guild, digest(text), person)) for text in texts)


async def digests_of(db: Database, person: int) -> dict[int, set[str]]:
    """By server."""
    found: dict[int, set[str]] = {}
    for guild, each in await db.read("SELECT guild, digest FROM authors WHERE person = ?", person):
        found.setdefault(guild, set()).add(each)
    return found


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
