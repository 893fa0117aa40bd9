"""Live tables: load, lock, apply, save. A move has happened only once it is on disk."""

import asyncio
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from engine.protocol import Refused, Wait
from engine.table.clocks import waits
from engine.table.moves import Due, Move
from engine.table.reducer import apply
from engine.table.state import Table
from engine.table.transition import Step
from storage import records
from storage.db.database import Conflict, Database, Statement, Unavailable, Unusable
from storage.serialization import FORMAT, dump_state, load_state

_IN_CHANNEL = "status IN ('awake', 'resting')"


@dataclass(eq=False, repr=False)
class Live:
    """A table in memory. There is one for each table, for as long as anything refers to it."""

    table: Table
    message: int | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    in_doubt: bool = False  # A save failed, and may have reached the disk all the same.
    failed_saves: int = 0


def secret_seed() -> int:
    return secrets.randbits(63)


class Tables:
    def __init__(self, db: Database, seeds: Callable[[], int] = secret_seed) -> None:
        self._db, self.seeds = db, seeds
        self._loaded: WeakValueDictionary[int, Live] = WeakValueDictionary()
        self.watchers: list[Callable[[Live], None]] = []  # Told of every change. They must not block or raise.
        self.result_watchers: list[Callable[[Live], None]] = []  # Likewise, of each round that ends.

    async def get(self, table_id: int) -> Live | None:
        if live := self._loaded.get(table_id):
            return live
        loaded = await self._load(table_id)
        return loaded and self._loaded.setdefault(table_id, loaded)

    async def in_channel(self, channel: int) -> Live | None:
        rows = await self._db.read(f"SELECT id FROM tables WHERE channel = ? AND {_IN_CHANNEL}", channel)
        return await self.get(rows[0][0]) if rows else None

    async def put_away_in(self, guild: int, channel: int) -> list[Live]:
        """The newest first."""
        rows = await self._db.read(
            "SELECT id FROM tables WHERE guild = ? AND channel = ? AND status = 'put-away' ORDER BY saved_at DESC",
            guild,
            channel,
        )
        found = []
        for (table_id,) in rows:
            with suppress(Unusable):  # A damaged evening must not hide the others.
                found.append(await self.get(table_id))
        return [live for live in found if live]

    async def count_awake(self, guild: int) -> int:
        return int(
            (await self._db.read("SELECT count(*) FROM tables WHERE guild = ? AND status = 'awake'", guild))[0][0]
        )

    async def awake(self) -> list[tuple[int, int]]:
        """The id and guild of each table whose clocks should be running, the latest played first."""
        rows = await self._db.read("SELECT id, guild FROM tables WHERE status = 'awake' ORDER BY saved_at DESC")
        return [(table_id, guild) for table_id, guild in rows]

    async def open(self, table: Table) -> Live:
        sql = (
            "INSERT INTO tables (status, version, format, state, saved_at, id, guild, channel)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        )
        try:
            await self._db.write(Statement(sql, (*_columns(table), table.id, table.guild, table.channel)))
        except Conflict:
            raise Refused("channel-taken") from None
        live = self._loaded.setdefault(table.id, Live(table))
        self._announce(live)
        return live

    async def apply(self, live: Live, move: Move, standing: Wait[Due] | None = None) -> Step:
        """Raises Refused, also if the wait `standing` has gone, or a StorageError. Then nothing has changed."""
        async with live.lock:
            try:
                return await self._apply(live, move, standing)
            except Conflict:
                return await self._apply(live, move, standing)  # On what the other writer left.
            except Unavailable:
                live.failed_saves += 1
                raise

    async def remember_message(self, live: Live, message: int | None) -> None:
        live.message = message
        await self._db.write(Statement("UPDATE tables SET message = ? WHERE id = ?", (message, live.table.id)))

    async def discard(self, channel: int) -> None:
        """Free a channel from a table that cannot be loaded. Its state is kept for the operator to look at."""
        try:
            await self.in_channel(channel)  # An old button of the damaged table must not end its successor.
        except Unusable:
            sql = f"UPDATE tables SET status = 'closed' WHERE channel = ? AND {_IN_CHANNEL}"
            await self._db.write(Statement(sql, (channel,)))

    async def _apply(self, live: Live, move: Move, standing: Wait[Due] | None) -> Step:
        if live.in_doubt:
            await self._reload(live)
        before = live.table
        if standing is not None and standing not in waits(before):
            raise Refused("stale")
        step = apply(before, move, self.seeds())
        save = Statement(
            "UPDATE tables SET status = ?, version = ?, format = ?, state = ?, saved_at = ?"
            " WHERE id = ? AND version = ?",
            (*_columns(step.table), before.id, before.version),
            must_change=True,
        )
        live.in_doubt = True
        await self._db.write(save, *records.statements(before, step))
        live.table, live.in_doubt = step.table, False
        self._announce(live)
        for watcher in self.result_watchers if step.result else ():
            watcher(live)
        return step

    async def _load(self, table_id: int) -> Live | None:
        rows = await self._db.read("SELECT format, state, message FROM tables WHERE id = ?", table_id)
        return Live(load_state(table_id, rows[0][0], rows[0][1]), rows[0][2]) if rows else None

    async def _reload(self, live: Live) -> None:
        stored = await self._load(live.table.id)
        if stored is None:
            raise Refused("table-closed")
        live.in_doubt = False
        if stored.table.version != live.table.version:
            live.table = stored.table
            self._announce(live)

    def _announce(self, live: Live) -> None:
        for watcher in self.watchers:
            watcher(live)


def status_of(table: Table) -> str:
    if table.phase == "closed":
        return "closed"
    return "put-away" if table.put_away else "resting" if table.resting else "awake"


def _columns(table: Table) -> tuple[str, int, int, str, int]:
    return status_of(table), table.version, FORMAT, dump_state(table), int(time.time())
