"""Every tap, form and command comes through here, and every one gets an answer in time."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from cogs.core.rate_limit import RateLimiter
from cogs.delivery.background import Background, log_failure
from cogs.delivery.discord_api import Undelivered
from cogs.delivery.tap import Tap
from cogs.ui.components import lines
from cogs.ui.escape import one_line
from config import Settings
from engine.base.events import Refused
from storage.db.database import Damaged, StorageError, Unusable

Handler = Callable[[Tap], Awaitable[None]]

_DEFER_SECONDS = 1.5
_OPEN_TO_THE_BLOCKED = ("forget", "dismiss")  # Everyone may have their data deleted.
_ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Router:
    def __init__(self, background: Background, taps: RateLimiter, settings: Settings) -> None:
        self._background, self._taps, self._settings = background, taps, settings
        self._handlers: dict[str, Handler] = {}
        self.watchers: list[Callable[[Tap], None]] = []  # Each is called when a tap has been served.

    def register(self, action: str, handler: Handler) -> None:
        if self._handlers.setdefault(action, handler) != handler:
            raise ValueError(f"two cogs claim the action {action}")

    async def route(self, interaction: discord.Interaction) -> None:
        if interaction.type in _ROUTED:
            tap = Tap(interaction)
            await self.serve(tap, self._handlers.get(tap.action, _unknown))

    async def serve(self, tap: Tap, handler: Handler) -> None:
        deferral = asyncio.get_running_loop().call_later(_DEFER_SECONDS, self._defer, tap)
        try:
            if complaint := await self._attempt(tap, handler):
                await tap.send_private(complaint)
            elif not tap.answered:
                await tap.acknowledge()
        except Undelivered as error:
            log_failure("answering a tap", error)
        finally:
            deferral.cancel()
            tap.finish()
            for watcher in self.watchers:
                watcher(tap)

    async def _attempt(self, tap: Tap, handler: Handler) -> str | None:
        """Run the handler. Returns what to tell the person if it failed, else None."""
        if self._background.closed:
            return tap.words("refused-restarting")
        if task := asyncio.current_task():
            self._background.adopt(task)
        if not self._taps.spend(tap.user):
            return tap.words("refused-too-fast")
        if refusal := self._if_blocked(tap):
            return refusal
        try:
            await self._handle(tap, handler)
        except Refused as refused:
            return tap.words.refusal(refused.reason)
        except Exception as error:
            if isinstance(error, Undelivered) and error.why == "kept-private":
                return tap.words("kept-private")
            if isinstance(error, Undelivered) and error.why != "rejected":
                raise  # An error message would not be delivered either.
            log_failure(f"{tap.action or 'a command'} in channel {tap.channel}", error)
            if isinstance(error, Damaged):
                return tap.words("storage-damaged")
            if isinstance(error, StorageError):
                return tap.words("table-damaged" if isinstance(error, Unusable) else "not-saved")
            return tap.words("went-wrong")
        return None

    def _if_blocked(self, tap: Tap) -> str | None:
        blocked, contact = self._settings.blocked, self._settings.operator.contact
        key = "blocked-user" if tap.user in blocked.users else "blocked-server" if tap.venue in blocked.servers else ""
        if not key or (tap.action or getattr(tap.interaction.command, "name", "")) in _OPEN_TO_THE_BLOCKED:
            return None
        forget = tap.words("blocked-may-forget")
        return lines((tap.words(key), forget, contact and tap.words("help-contact", contact=one_line(contact))))

    async def _handle(self, tap: Tap, handler: Handler) -> None:
        """A table's button that no handler understands was drawn by an earlier release. It brings today's screen."""
        try:
            await handler(tap)
        except Refused as refused:
            if refused.reason != "unknown-button" or not tap.table_id or tap.message is None:
                raise
            await self._handlers["renew"](tap)

    def _defer(self, tap: Tap) -> None:
        if not tap.answered:
            self._background.start(_acknowledge(tap))


async def _acknowledge(tap: Tap) -> None:
    with suppress(Undelivered):
        await tap.acknowledge()


async def _unknown(tap: Tap) -> None:
    raise Refused("unknown-button")
