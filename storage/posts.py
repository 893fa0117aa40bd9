"""Notes on the messages and threads that must be made only once. Each has a name that follows from what it is for."""

from typing import NamedTuple

from storage.db.database import Database, Statement

_KEPT_SECONDS = 7 * 86_400


class Post(NamedTuple):
    begun_at: int  # Of the last try.
    made: int | None  # Its id. Without one, the last try may or may not have reached Discord.


async def find(db: Database, venue: int, name: str) -> Post | None:
    rows = await db.read("SELECT begun_at, made FROM posts WHERE venue = ? AND name = ?", venue, name)
    return Post(*rows[0]) if rows else None


async def begin(db: Database, venue: int, name: str, last: Post | None, now: int) -> None:
    """Raises Conflict if another process has begun a try since `last` was read."""
    if last is None:
        await db.write(Statement("INSERT INTO posts (venue, name, begun_at) VALUES (?, ?, ?)", (venue, name, now)))
    else:
        sql = "UPDATE posts SET begun_at = ? WHERE venue = ? AND name = ? AND begun_at = ? AND made IS NULL"
        await db.write(Statement(sql, (now, venue, name, last.begun_at), must_change=True))


async def finish(db: Database, venue: int, name: str, made: int) -> None:
    await db.write(Statement("UPDATE posts SET made = ? WHERE venue = ? AND name = ?", (made, venue, name)))


def pruning(now: int) -> Statement:
    """By then, whatever a post was for has noted that it is done."""
    return Statement("DELETE FROM posts WHERE begun_at < ?", (now - _KEPT_SECONDS,))
