"""How much the SQLite driver writes, counted in its write-ahead log."""

import asyncio
import json
import struct
from itertools import pairwise
from pathlib import Path

import pytest

from storage.db import sqlite
from storage.db.database import Statement, padded
from tests.storage.playing import dealt
from tests.storage.test_database import people, person

LOG_HEADER, FRAME_HEADER, PAGE = 32, 24, 4096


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


async def test_a_padded_text_that_grows_a_little_rewrites_only_its_end(db, tables, url):
    await dealt(tables)
    for tail in ("", "♠", "å♠♥"):
        text = json.dumps("x" * 10 * PAGE + tail, ensure_ascii=False)
        await db.write(Statement("UPDATE tables SET state = ?", (padded(text, 512),)))
        assert json.loads((await db.read("SELECT state FROM tables"))[0][0]) == json.loads(text)
    first, *later = pages_of_commits(url)[-3:]
    assert first > 10 and later == [1, 1]


async def test_a_commit_is_flushed_through_the_drives_cache(db):
    assert (await db.read("PRAGMA synchronous"), await db.read("PRAGMA fullfsync")) == ([(2,)], [(1,)])
