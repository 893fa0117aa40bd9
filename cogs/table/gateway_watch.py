"""Whether every tap that has been made has arrived. A gateway can fall silent or lag, and still look connected.

A shard's events come in order, so one that Discord has only just made shows that nothing is held up. A busy shard
always has one. Otherwise the bot looks itself up among a server's members, which Discord answers with an event. A shard
that has no server with the bot's user can ask for nothing, so it waits for a tap or for its next heartbeat.
"""

import asyncio
import math
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

import discord

from cogs.core.services import Services

_RECENT_SECONDS = 0.25  # An event this recent is as good as a new one, so that clocks can share it.
_ASKING_SECONDS = 0.6  # Discord allows a shard 120 messages a minute, and discord.py 110.
_SILENT_SECONDS = 5
_HEARTBEAT_SECONDS = 50  # Discord asks for one about every 41 seconds.
_FIRST_PAUSE, _LONGEST_PAUSE = 0.02, 0.25


@dataclass
class _Shard:
    """Its times are by the event loop's clock."""

    heard_until: float = -math.inf  # All that people did before this has arrived.
    back_at: float = -math.inf
    may_ask_at: float = -math.inf
    silent: bool = False

    def hear(self, until: float) -> None:
        self.heard_until = max(self.heard_until, until)
        if self.silent:
            self.silent, self.back_at = False, _now()


class GatewayWatch:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._shards: defaultdict[int, _Shard] = defaultdict(_Shard)

    def note_event(self, venue: int | None, made: datetime) -> None:
        """`made` is by Discord's clock. If that is ahead of ours, the event still proves nothing of the future."""
        self._shard(venue or 0).hear(_now() - max(0, (discord.utils.utcnow() - made).total_seconds()))

    def back_at(self, venue: int) -> float:
        """When the server's shard was last heard again after a silence."""
        return self._shard(venue).back_at

    async def has_caught_up(self, venue: int) -> bool:
        """Whether all that people did until now has arrived. It takes five seconds to find that it has not."""
        shard, since, pause = self._shard(venue), _now() - _RECENT_SECONDS, _FIRST_PAUSE
        if shard.heard_until >= since:
            return True
        if (server := self._server_to_ask(venue)) is None:
            return await self._await_heartbeat(venue, since)
        while shard.heard_until < since:
            if _now() > since + _SILENT_SECONDS:
                shard.silent = True
                return False
            if _now() >= shard.may_ask_at:
                shard.may_ask_at = _now() + _SILENT_SECONDS  # By then, the question counts as lost.
                self._services.background.start(self._ask(shard, server))
            await asyncio.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE)
        return True

    async def _ask(self, shard: _Shard, server: discord.Guild) -> None:
        asked_at = _now()
        with suppress(TimeoutError, ConnectionError, discord.ConnectionClosed):  # The shard is then found silent.
            await server.query_members(user_ids=[server.me.id], cache=False)
            shard.hear(asked_at)
            shard.may_ask_at = asked_at + _ASKING_SECONDS

    async def _await_heartbeat(self, venue: int, since: float) -> bool:
        """discord.py tells of an answered heartbeat only by changing the shard's latency."""
        shard, before = self._shard(venue), self._latency(venue)
        while shard.heard_until < since:
            if _now() > since + _HEARTBEAT_SECONDS:
                shard.silent = True
                return False
            await asyncio.sleep(_LONGEST_PAUSE)
            if before != (latency := self._latency(venue)) and math.isfinite(latency):
                shard.silent |= latency > _SILENT_SECONDS
                shard.hear(_now() - _LONGEST_PAUSE - latency)
                before = latency
        return True

    def _server_to_ask(self, venue: int) -> discord.Guild | None:
        bot, shards = self._services.bot, self._services.shards
        if (own := bot.get_guild(venue)) and not own.unavailable:
            return own
        return next((it for it in bot.guilds if not it.unavailable and shards.of(it.id) == shards.of(venue)), None)

    def _latency(self, venue: int) -> float:
        bot = self._services.bot
        shard = bot.get_shard(self._services.shards.of(venue)) if isinstance(bot, discord.AutoShardedClient) else None
        return (shard or bot).latency

    def _shard(self, venue: int) -> _Shard:
        return self._shards[self._services.shards.of(venue)]


def _now() -> float:
    return asyncio.get_running_loop().time()
