"""A venue's rankings catch up with its results later, so a move never waits for them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from storage.db.database import Database
from storage.rankings import daily_points, matches, ratings

_locks: WeakValueDictionary[tuple[Database, int], asyncio.Lock] = WeakValueDictionary()


async def catch_up(db: Database, venue: int) -> None:
    async with caught_up(db, venue):
        pass


@asynccontextmanager
async def caught_up(db: Database, venue: int) -> AsyncIterator[None]:
    """Inside, every round, match and puzzle that had ended is booked, and this process books no other."""
    async with _locks.setdefault((db, venue), asyncio.Lock()):
        await ratings.book_ended(db, venue)
        await matches.book_ended(db, venue)
        await daily_points.book_ended(db, venue)
        yield
