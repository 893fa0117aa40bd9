"""Notices when someone else deletes, replaces or overwrites the SQLite files under a running bot.

SQLite does not: it goes on with its open files and its cache, and reports commits that a restart would not find.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

from storage.db.database import Damaged


class _Status(NamedTuple):
    inode: int
    size: int
    changed_at: int


class FileWatch:
    """`is_sound` reads the whole database afresh, so it is called only after a change that the bot did not make."""

    def __init__(self, path: Path, is_sound: Callable[[], bool]) -> None:
        self._files, self._is_sound = (path, Path(f"{path}-wal")), is_sound
        self._known = [_status(file) for file in self._files]
        self._inodes = [status and status.inode for status in self._known]
        self._sound = True

    @asynccontextmanager
    async def guarding(self) -> AsyncIterator[None]:
        """Wrap each use of the database. Raises Damaged if the files cannot be trusted."""
        found = [_status(file) for file in self._files]
        for file, status, inode in zip(self._files, found, self._inodes, strict=True):
            if inode != (status and status.inode):
                raise Damaged(f"{file} has been deleted or replaced; stop the bot, and put it back or restore a backup")
        if found != self._known:
            self._sound, self._known = await asyncio.to_thread(self._is_sound), found
        if not self._sound:
            raise self.distrust()
        try:
            yield
        finally:
            self._known = [_status(file) for file in self._files]

    def distrust(self) -> Damaged:
        """Refuse every use until the files change again. Returns the error to raise."""
        self._sound = False
        return Damaged(f"{self._files[0]} is damaged; stop the bot, and restore a backup")


def _status(file: Path) -> _Status | None:
    try:
        found = file.stat()
    except OSError:
        return None
    return _Status(found.st_ino, found.st_size, found.st_mtime_ns)
