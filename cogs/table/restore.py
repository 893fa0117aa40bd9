"""After a start, brings back the tables that were being played: their messages catch up and their clocks run."""

import asyncio
from collections.abc import Iterator

from discord.ext import commands

from cogs.core.background import log_failure
from cogs.core.base import Cog, House
from storage.db.database import Unavailable

_AT_ONCE = 4  # Few, so that taps and live tables are not kept waiting. A tap loads its own table in any case.
_RETRY_SECONDS = 10


class Waking(Cog):
    def __init__(self, house: House) -> None:
        super().__init__(house)
        self._woken: set[int] = set()  # Shards.

    @commands.Cog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        if shard not in self._woken:
            self._woken.add(shard)
            self._start(shard)

    def _start(self, shard: int) -> None:
        self.house.background.start(self._wake_all(shard))

    async def _wake_all(self, shard: int) -> None:
        try:
            awake = await self.house.tables.awake()
            tables = (table_id for table_id, guild in awake if self.house.shards.of(guild) == shard)
            await asyncio.gather(*(self._wake(tables) for _ in range(_AT_ONCE)))
        except Unavailable as error:
            log_failure("waking the tables", error)
            asyncio.get_running_loop().call_later(_RETRY_SECONDS, self._start, shard)

    async def _wake(self, tables: Iterator[int]) -> None:
        for table_id in tables:
            try:
                if live := await self.house.tables.get(table_id):
                    await self.house.publisher.catch_up(live)
            except Unavailable:
                raise
            except Exception as error:  # One broken table must not keep the others asleep.
                log_failure(f"waking table {table_id}", error)
