"""What processes agree on through the database."""

import asyncio

from storage.identify_log import book_identify, note_sync, synced_digest


async def test_shards_take_turns_to_identify(db):
    waits = await asyncio.gather(*(book_identify(db, 1, now=10**9, gap=6) for _ in range(4)))
    assert sorted(waits) == [0, 6, 6, 6]
    assert [await book_identify(db, 1, 10**9 + later, gap=6) for later in (5, 6)] == [1, 0]


async def test_the_latest_sync_is_remembered(db):
    for digest in ("old", "new"):
        await note_sync(db, 1, digest)
    assert [await synced_digest(db, application) for application in (1, 2)] == ["new", None]
