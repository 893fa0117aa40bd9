"""Who wrote the texts that a server shares: the sentences in a game's settings, and the names of presets.

A single text has one author, who can have it deleted. A whole list of sentences is also noted for each person who
knows it, under the list's digest followed by the person's id.
"""

import hashlib
import json
from collections.abc import Iterable, Iterator

from engine.table.game import game_of
from engine.table.state import Table
from storage.db.database import Database, Statement

_NOTE = "INSERT INTO authors (venue, digest, person) VALUES (?, ?, ?) ON CONFLICT (venue, digest) DO NOTHING"


def noting(venue: int, person: int | None, texts: Iterable[str]) -> Iterator[Statement]:
    """A text stays with whoever wrote it first."""
    if person is not None:
        yield from (Statement(_NOTE, (venue, digest(text), person)) for text in texts)


def noting_reader(venue: int, person: int | None, sentences: tuple[str, ...]) -> Iterator[Statement]:
    if sentences and person is not None:
        yield Statement(_NOTE, (venue, f"{_list_prefix(sentences)}{person}", person))


def noting_reveal(table: Table) -> Iterator[Statement]:
    """The players of a table that has ended know its sentences, if the reveal shows them."""
    for person in game_of(table).shown_the_sentences(table):
        yield from noting_reader(table.venue, person, table.game.rules.sentences)


async def readers_of(db: Database, venue: int, sentences: tuple[str, ...]) -> frozenset[int]:
    """Those who know this list of sentences.

    A list has no noted reader once it has lost a forgotten person's sentences. Then it is whoever wrote most of it.
    """
    sql = "SELECT person FROM authors WHERE venue = ? AND digest LIKE ?"
    if rows := await db.read(sql, venue, f"{_list_prefix(sentences)}%"):
        return frozenset(person for (person,) in rows)
    sql = f"SELECT person FROM authors WHERE venue = ? AND digest IN ({', '.join('?' * len(sentences))})"
    most = f"{sql} GROUP BY person ORDER BY count(*) DESC, person LIMIT 1"
    return frozenset(person for (person,) in await db.read(most, venue, *map(digest, sentences)))


def _list_prefix(sentences: tuple[str, ...]) -> str:
    return digest(json.dumps(sentences, ensure_ascii=False, separators=(",", ":"))) + "/"


async def digests_of(db: Database, person: int) -> dict[int, set[str]]:
    """By server."""
    found: dict[int, set[str]] = {}
    for venue, each in await db.read("SELECT venue, digest FROM authors WHERE person = ?", person):
        found.setdefault(venue, set()).add(each)
    return found


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
