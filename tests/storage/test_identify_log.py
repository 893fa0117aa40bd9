import asyncio
from bisect import bisect_left

import pytest

from storage.connection import connect
from storage.db.database import Statement, StorageError
from storage.identify_log import book_identify

DAY = 86_400


@pytest.fixture
async def db(tmp_path):
    db = await connect(str(tmp_path / "maumau.db"))
    yield db
    await db.close()


async def test_no_day_of_a_crash_loop_reaches_a_thousand_identifies(db):
    now, made = 10 * DAY, []
    while now < 11.05 * DAY:
        wait = await book_identify(db, 1, now)
        made += [] if wait else [now]
        now += wait or 1
    assert made[499] - made[0] == 499, "the first five hundred need not wait"
    assert 900 < max(bisect_left(made, start + DAY + 1) - place for place, start in enumerate(made)) < 1000
    assert await book_identify(db, 2, now) == 0, "another application has a budget of its own"
    assert await book_identify(db, 1, now + DAY + 1) == 0
    assert await db.read("SELECT count(*) FROM identifies") == [(1,)]


async def test_of_processes_that_wait_together_one_goes_and_a_clock_put_back_holds_up_none(db):
    await db.write(*(Statement("INSERT INTO identifies VALUES (1, ?, ?)", (number, DAY)) for number in range(500)))
    assert sorted(await asyncio.gather(*(book_identify(db, 1, DAY + 200) for _ in range(3)))) == [0, 200, 200]
    assert await book_identify(db, 1, DAY - 3600) == 0


async def test_a_value_that_cannot_be_stored_fails_only_its_own_write(db):
    writes = (db.write(Statement("INSERT INTO identifies VALUES (1, ?, 0)", (number,))) for number in (1, 2**64, 3))
    first, second, third = await asyncio.gather(*writes, return_exceptions=True)
    assert (first, type(second), third) == (None, StorageError, None)
    assert await db.read("SELECT number FROM identifies ORDER BY number") == [(1,), (3,)]
