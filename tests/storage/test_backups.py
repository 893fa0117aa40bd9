"""`maumau backup`."""

import asyncio
import itertools
import os
import stat

import pytest

import cli
from storage.connection import connect
from storage.tables import Tables
from tests.storage.playing import TABLE, dealt, play_out


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture
def safe(tmp_path_factory):
    return tmp_path_factory.mktemp("backups")


@pytest.fixture
def backup(url, safe, capsys, monkeypatch):
    monkeypatch.chdir(safe)
    monkeypatch.setenv("MAUMAU_STORAGE__URL", url)

    async def backup(file):
        return await asyncio.to_thread(cli.main, ["backup", str(file)]), "".join(capsys.readouterr())

    return backup


async def test_a_backup_made_during_play_is_of_one_moment_and_can_be_played_on(tables, url, backup, safe):
    await dealt(tables)
    copying = asyncio.create_task(backup("copy.db"))
    for number in itertools.takewhile(lambda _: not copying.done(), itertools.count(1)):
        await play_out(tables, await dealt(tables, number))
    assert copying.result()[0] == 0
    assert [path.name for path in safe.iterdir()] == ["copy.db"]
    for file in (safe / "copy.db", url, f"{url}-wal"):
        assert os.name != "posix" or stat.S_IMODE((safe / file).stat().st_mode) == 0o600

    restored = Tables(db := await connect(str(safe / "copy.db")))
    for table, recorded in await db.read("SELECT table_id, sum(move <> '') FROM moves GROUP BY table_id"):
        assert (await restored.get(table)).table.game.round.moves == recorded
    await play_out(restored, await restored.get(TABLE))
    await db.close()


async def test_nothing_is_overwritten(db, url, backup, safe):
    (safe / "old.db").write_text("precious")
    for file, said in [
        ("old.db", "never overwrites"),
        (url, "never overwrites"),
        (f"{url}-journal", "the database itself uses this name"),
        (safe, "this is a folder"),
    ]:
        status, message = await backup(file)
        assert status == 1 and said in message
    assert {path.name: path.read_text() for path in safe.iterdir()} == {"old.db": "precious"}


async def test_a_missing_database_is_not_backed_up_as_an_empty_one(url, backup, safe, tmp_path):
    assert await backup("copy.db") == (1, f"maumau: {url}: there is no such file\n")
    assert not [*safe.iterdir(), *tmp_path.iterdir()]


async def test_a_damaged_database_gives_no_backup(url, backup, safe, tmp_path):
    await dealt(Tables(db := await connect(url)))
    ((page, size),) = await db.read(
        "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'seats'"
    )
    await db.close()
    with (tmp_path / url).open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * 100)
    status, said = await backup("copy.db")
    assert status == 1 and "is damaged" in said
    assert not list(safe.iterdir())


async def test_for_postgresql_it_points_to_pg_dump(backup, monkeypatch):
    monkeypatch.setenv("MAUMAU_STORAGE__URL", "postgresql://maumau:hush@127.0.0.1/maumau")
    status, said = await backup("copy.db")
    assert status == 2 and "pg_dump" in said and "hush" not in said


async def test_a_missing_folder_is_made_for_its_owner_alone(tables, backup, safe):
    assert (await backup("backups/daily/copy.db"))[0] == 0
    assert (safe / "backups/daily/copy.db").is_file()
    assert os.name != "posix" or stat.S_IMODE((safe / "backups/daily").stat().st_mode) == 0o700
