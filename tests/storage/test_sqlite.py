"""How much the SQLite driver writes, counted in its write-ahead log."""

import asyncio
import sqlite3
import struct
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from statistics import median

import pytest

from storage.db import sqlite
from tests.storage.playing import any_turn, dealt
from tests.storage.test_database import opened, people, person

LOG_HEADER, FRAME_HEADER, PAGE = 32, 24, 1024


@pytest.fixture
def database_kind():
    return "sqlite"


def pages_of_commits(url):
    log, ends = Path(f"{url}-wal").read_bytes(), [0]
    for count, start in enumerate(range(LOG_HEADER, len(log), FRAME_HEADER + PAGE), 1):
        if struct.unpack_from(">I", log, start + 4)[0]:  # Only a commit's last frame has the database's size.
            ends.append(count)
    return [end - before for before, end in pairwise(ends)]


async def test_writes_that_come_alone_never_wait_for_others(db, url, monkeypatch):
    monkeypatch.setattr(sqlite, "_GATHER_SECONDS", None)  # A wait would fail.
    await db.erase_deleted()
    for id in range(3):
        await db.write(person(id))
    assert len(pages_of_commits(url)) == 3


async def test_writes_that_follow_overlapping_ones_share_one_commit(db, url, monkeypatch):
    monkeypatch.setattr(sqlite, "_GATHER_SECONDS", 1)
    await db.erase_deleted()
    await asyncio.gather(db.write(person(0)), db.write(person(1)))
    later = []
    for id in range(2, 5):
        later.append(asyncio.create_task(db.write(person(id))))
        await people(db)
    await asyncio.gather(*later)
    assert len(pages_of_commits(url)) == 2
    assert await people(db) == [0, 1, 2, 3, 4]


@pytest.mark.parametrize("preset", ["standard", "mao"])
async def test_a_move_writes_a_few_pages_and_neither_the_rules_nor_the_snapshot(db, tables, url, preset):
    live = await dealt(tables, preset=preset)
    await db.erase_deleted()
    for _ in range(5):
        await tables.apply(live, any_turn(live.table))
    assert median(pages_of_commits(url)) == 3  # The changes, the record of moves, and its index.


async def test_a_file_with_larger_pages_is_rewritten_whole_unless_a_backup_is_reading_it(url):
    with closing(sqlite3.connect(url)) as old:
        old.execute("PRAGMA journal_mode = WAL")
        old.execute("CREATE TABLE for_now (id INTEGER)")
        old.execute("DROP TABLE for_now")
        async with opened(url) as db:
            await db.write(person(1))
            assert await db.read("PRAGMA page_size") == [(4096,)]
    async with opened(url) as db:
        assert (await db.read("PRAGMA page_size"), await db.read("PRAGMA journal_mode")) == ([(PAGE,)], [("wal",)])
        assert await people(db) == [1]


async def test_a_commit_is_flushed_through_the_drives_cache(db):
    assert (await db.read("PRAGMA synchronous"), await db.read("PRAGMA fullfsync")) == ([(2,)], [(1,)])
