"""A SQLite file that someone changes under the running bot."""

import os
import sqlite3
from contextlib import closing

import pytest

from storage.db.database import Damaged
from tests.storage.test_database import opened, people, person

PAGE = 4096


@pytest.fixture
async def path(tmp_path):
    """Opened once and closed, so that every page is in the main file."""
    async with opened(str(path := tmp_path / "maumau.db")) as db:
        await db.write(person(1))
    return path


def overwrite_a_page(path):
    with path.open("r+b") as file:
        file.seek(3 * PAGE)
        file.write(b"?" * PAGE)


def replace_with_a_copy(path):
    path.with_name("copy").write_bytes(path.read_bytes())
    path.with_name("copy").replace(path)


@pytest.mark.parametrize(
    "harm",
    [
        os.unlink,
        lambda path: path.with_name("maumau.db-wal").unlink(),
        replace_with_a_copy,
        overwrite_a_page,
        lambda path: os.truncate(path, 2 * PAGE),
    ],
)
async def test_nothing_is_acknowledged_or_read_after_harm(path, harm):
    async with opened(str(path)) as db:
        await db.write(person(2))
        harm(path)
        for use in (db.write(person(3)), people(db), db.write(person(4))):
            with pytest.raises(Damaged, match="restore a backup"):
                await use


async def test_a_file_that_is_moved_back_is_used_again(path):
    async with opened(str(path)) as db:
        away = path.rename(path.with_name("away"))
        with pytest.raises(Damaged):
            await db.write(person(2))
        away.rename(path)
        await db.write(person(3))
        assert await people(db) == [1, 3]


async def test_a_proper_change_by_another_program_is_no_harm(path):
    async with opened(str(path)) as db:
        with closing(sqlite3.connect(path, isolation_level=None)) as other:
            other.execute("DELETE FROM people")
            other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        await db.write(person(2))
        assert await people(db) == [2]
