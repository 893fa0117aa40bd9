"""Work that looks at stored state, does what is due, and says when to look again."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from cogs.delivery.background import Background, log_failure
from cogs.delivery.discord_api import Undelivered

_LONGEST_SECONDS = 600  # The date can jump, as when the machine sleeps, and another process can change the state.
_RETRY_SECONDS = (1, 5, 15, 60)  # The last is repeated.


class Recurring:
    """`work` returns the Unix time of its next run, or None for no more. It never runs twice at once."""

    def __init__(self, background: Background, what: str, work: Callable[[], Awaitable[float | None]]) -> None:
        self._background, self._what, self._work = background, what, work
        self._timer: asyncio.TimerHandle | None = None
        self._running = self._again = False
        self._failures = 0

    def run(self) -> None:
        """Run it now, or once more if it is running."""
        if self._timer:
            self._timer.cancel()
        self._again = True
        if not self._running:
            self._running = True
            self._background.start(self._repeat())

    async def _repeat(self) -> None:
        seconds = None
        while self._again and not self._background.closed:
            self._again = False
            seconds = await self._try()
        self._running = False
        if seconds is not None:
            self._timer = asyncio.get_running_loop().call_later(min(seconds, _LONGEST_SECONDS), self.run)

    async def _try(self) -> float | None:
        try:
            moment = await self._work()
        except Exception as error:
            log_failure(self._what, error)
            pause, self._failures = _RETRY_SECONDS[min(self._failures, len(_RETRY_SECONDS) - 1)], self._failures + 1
            return max(pause, error.wait if isinstance(error, Undelivered) else 0)
        self._failures = 0
        return None if moment is None else max(moment - time.time(), 0) + 0.01  # A timer can ring a little early.
