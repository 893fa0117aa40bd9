"""A copy of a SQLite database that may be in use."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from storage.db.database import Unusable
from storage.db.sqlite import blamed_on, check_integrity, read_only, real_path, schema_version, write_through


def back_up(location: str, target: Path) -> None:
    """The target appears only once it is whole, checked and on disk. Only its owner can read it."""
    path = real_path(location)
    with blamed_on(path), read_only(path) as source:
        schema_version(source)
    with blamed_on(target):
        if target.is_dir():
            raise Unusable("this is a folder; name a new file in it")
        if os.path.lexists(target):
            raise Unusable("the file exists, and a backup never overwrites one; choose another name")
        if target.resolve() in (Path(f"{path}-{ending}") for ending in ("wal", "shm", "journal", "lock")):
            raise Unusable("the database itself uses this name; choose another")
        target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        handle, draft = tempfile.mkstemp(dir=target.parent, prefix=f".{target.name}.", suffix=".part")
        os.close(handle)
        try:
            _copy(path, Path(draft))
            target.touch(mode=0o600, exist_ok=False)  # Fails if someone took the name meanwhile.
            Path(draft).replace(target)
        finally:
            Path(draft).unlink(missing_ok=True)


def _copy(path: Path, draft: Path) -> None:
    with read_only(path) as source, closing(sqlite3.connect(draft)) as copy:
        write_through(copy)
        source.backup(copy)  # A copy made in one step is consistent, although the bot goes on writing.
        copy.execute("PRAGMA journal_mode = DELETE")  # The copy is then one file, readable on a read-only disk.
        try:
            check_integrity(copy)
        except (Unusable, sqlite3.DatabaseError):
            raise Unusable(f"not written, because {path} is damaged; keep your older backups") from None
