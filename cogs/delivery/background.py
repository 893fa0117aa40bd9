"""Work that nobody awaits, and what is logged when it fails."""

import asyncio
import logging
import traceback
from collections.abc import Coroutine
from typing import Any

from cogs.delivery.discord_api import Undelivered
from storage.db.database import StorageError

_log = logging.getLogger("maumau")

failures = {"database": 0, "discord": 0, "bug": 0}  # These count for the whole process.


def log_failure(what: str, error: BaseException) -> None:
    """An unexpected exception is logged without its message, which might quote a hand, a rule or a token."""
    cause = "database" if isinstance(error, StorageError) else "discord" if isinstance(error, Undelivered) else "bug"
    failures[cause] += 1
    if isinstance(error, Undelivered | StorageError):
        _log.warning("%s: %s", what, error)
    else:
        _log.error("%s: %s\n%s", what, type(error).__name__, "".join(traceback.format_tb(error.__traceback__)).rstrip())


class Background:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()
        self.closed = False

    def start(self, work: Coroutine[Any, Any, object]) -> None:
        if self.closed:
            work.close()
            return
        self.adopt(asyncio.create_task(work))

    def adopt(self, task: asyncio.Task[Any]) -> None:
        """Have a shutdown wait for a task that was started elsewhere."""
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    async def close(self, patience: float) -> None:
        """Start nothing new, let what is under way finish for a moment, and cancel the rest."""
        self.closed = True
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=patience)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log_failure("background work", error)
