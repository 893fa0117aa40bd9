"""Lets each person have one slow tap handled at a time, so that nobody can fill the workers or open two tables."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from cogs.delivery.tap import Tap
from engine.base.events import Refused


class OneTapAtATime:
    def __init__(self) -> None:
        self._busy: dict[int, int | None] = {}  # For each person, the message whose tap is being handled.

    @asynccontextmanager
    async def __call__(self, tap: Tap) -> AsyncIterator[bool]:
        """Yields False for a doubled tap, because the answer to the first one serves for both."""
        if tap.user in self._busy:
            if self._busy[tap.user] != tap.message or tap.fields:
                raise Refused("editor-busy")
            yield False
            return
        self._busy[tap.user] = tap.message
        try:
            yield True
        finally:
            del self._busy[tap.user]
