"""After a start, brings back the tables that were being played: their messages catch up and their clocks run."""

import asyncio
from collections.abc import Iterator

from discord.ext import commands

from cogs.core.base import Cog
from cogs.core.services import Services
from cogs.delivery.background import log_failure
from storage.db.database import Unavailable

_AT_ONCE = 4  # Few tables load at once, so that taps are not kept waiting. A tap loads its own table.
_RETRY_SECONDS = 10


class Restore(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._restored: set[int] = set()  # The shards whose tables have been restored.

    @commands.Cog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        if shard not in self._restored:
            self._restored.add(shard)
            self._start(shard)

    def _start(self, shard: int) -> None:
        self.services.background.start(self._restore_all(shard))

    async def _restore_all(self, shard: int) -> None:
        try:
            awake = await self.services.tables.awake()
            blocked, shard_of = self.services.settings.blocked.servers, self.services.shards.of
            tables = (table_id for table_id, venue in awake if shard_of(venue) == shard and venue not in blocked)
            await asyncio.gather(*(self._restore(tables) for _ in range(_AT_ONCE)))
        except Unavailable as error:
            log_failure("waking the tables", error)
            asyncio.get_running_loop().call_later(_RETRY_SECONDS, self._start, shard)

    async def _restore(self, tables: Iterator[int]) -> None:
        for table_id in tables:
            try:
                if live := await self.services.tables.get(table_id):
                    await self.services.publisher.catch_up(live)
            except Unavailable:
                raise
            except Exception as error:  # One broken table must not keep the others from being restored.
                log_failure(f"waking table {table_id}", error)
