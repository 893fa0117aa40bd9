"""Live tables: load, lock, apply, save. A move has happened only once it is on disk.

The exception is a clock that runs out with nothing to tell, as many do. That is saved with the next move.
After a crash the clock simply runs again.
"""

import asyncio
import secrets
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from engine.base.events import Event, Refused, Wait
from engine.table.clocks import waits
from engine.table.moves import Due, Move, Transition
from engine.table.reducer import apply
from engine.table.state import Table
from storage.db.database import Conflict, Database, Row, Statement, Unavailable, Unusable
from storage.tables import records
from storage.tables.serialization import COLUMNS, PARTS, Snapshot, inserting, load_row, updating

_IN_CHANNEL = "status IN ('awake', 'resting')"
_RECENT_MOVES = 8
_unused_seeds: list[int] = []


@dataclass(eq=False, repr=False)
class LiveTable:
    """A table in memory. There is one for each table, for as long as anything refers to it."""

    table: Table
    snapshot: Snapshot | None = None
    message: int | None = None
    aside: int | None = None  # The id of a second message below that one: a ping or a chart.
    notice: str = ""  # What its players were last notified of.
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    in_doubt: bool = False  # A save failed, and may have reached the disk all the same.
    failed_saves: int = 0
    recent: tuple[tuple[int, list[Event]], ...] = ()  # The last few moves' versions and events, which saves queries.
    # Held while its computers think. It is not `lock`, because people need not wait for them.
    thinking: asyncio.Lock = field(default_factory=asyncio.Lock)
    saved_version: int = field(init=False)  # No event has happened since.
    waits: list[Wait[Due]] = field(init=False)

    def __post_init__(self) -> None:
        self.saved_version, self.waits = self.table.version, waits(self.table)


def secret_seed() -> int:
    if not _unused_seeds:  # Every move needs one, and asking the system costs the same for many.
        _unused_seeds.extend(memoryview(secrets.token_bytes(1024)).cast("Q"))
    return _unused_seeds.pop() >> 1


class Tables:
    def __init__(self, db: Database, seeds: Callable[[], int] = secret_seed) -> None:
        self._db, self.seeds = db, seeds
        self._loaded: WeakValueDictionary[int, LiveTable] = WeakValueDictionary()
        self.watchers: list[Callable[[LiveTable], None]] = []  # Called after every change; must not block or raise.
        self.match_watchers: list[Callable[[LiveTable], None]] = []  # These are told when a match has ended.

    async def get(self, table_id: int) -> LiveTable | None:
        if live := self._loaded.get(table_id):
            return live
        loaded = await self._load(table_id)
        return loaded and self._loaded.setdefault(table_id, loaded)

    async def in_channel(self, channel: int) -> LiveTable | None:
        rows = await self._db.read(f"SELECT id FROM tables WHERE channel = ? AND {_IN_CHANNEL}", channel)
        return await self.get(rows[0][0]) if rows else None

    async def private_for(self, venue: int, person: int) -> LiveTable | None:
        """The table in that server that only this person can see."""
        return await self._newest_of(person, f"venue = ? AND channel < 0 AND {_IN_CHANNEL}", venue)

    async def put_away_for(self, venue: int, channel: int, person: int) -> LiveTable | None:
        """The newest game that is put away in the channel and that the person may resume."""
        where = "venue = ? AND (channel = ? OR channel < 0) AND status = 'put-away'"
        return await self._newest_of(person, where, venue, channel)

    async def _newest_of(self, person: int, where: str, *values: int) -> LiveTable | None:
        sql = f"SELECT id FROM tables WHERE {where} AND state LIKE ? ORDER BY saved_at DESC, id DESC"
        rows = await self._db.read(sql, *values, f"%{person}%")
        async for live in self._readable(rows):
            if live.table.has_say(person):
                return live
        return None

    async def hosts_in(self, venue: int) -> Counter[int]:
        """How many of the server's awake tables each person hosts. Nobody has chosen one with closed seats."""
        rows = await self._db.read("SELECT id FROM tables WHERE venue = ? AND status = 'awake'", venue)
        return Counter([live.table.host async for live in self._readable(rows) if not live.table.closed_seats])

    async def _readable(self, rows: Sequence[Row]) -> AsyncIterator[LiveTable]:
        for (table_id,) in rows:
            try:
                live = await self.get(table_id)
            except Unusable:  # A damaged table must not hide the others.
                continue
            if live:
                yield live

    async def awake(self) -> list[tuple[int, int]]:
        """The id and venue of each table whose clocks should be running, the latest played first."""
        rows = await self._db.read(
            "SELECT id, venue FROM tables LEFT JOIN table_changes ON table_id = id WHERE status = 'awake'"
            " ORDER BY coalesce(table_changes.saved_at, tables.saved_at) DESC"
        )
        return [(table_id, venue) for table_id, venue in rows]

    async def open(self, table: Table) -> LiveTable:
        snapshot, statements = inserting(table)
        try:
            await self._db.write(*statements)
        except Conflict:
            raise Refused("channel-taken") from None
        live = self._loaded.setdefault(table.id, LiveTable(table, snapshot))
        self._announce(live)
        return live

    async def apply(self, live: LiveTable, move: Move, standing: Wait[Due] | None = None) -> Transition:
        """Apply and save a move. It is refused if the wait `standing` has gone. After any error nothing has changed."""
        async with live.lock:
            try:
                return await self._apply(live, move, standing)
            except Conflict:
                return await self._apply(live, move, standing)  # This reloads the state that the other writer saved.
            except Unavailable:
                live.failed_saves += 1
                raise

    async def remember_message(self, live: LiveTable, message: int | None) -> None:
        live.message = message
        await self._db.write(Statement("UPDATE tables SET message = ? WHERE id = ?", (message, live.table.id)))

    async def save_aside(self, live: LiveTable) -> None:
        await self._db.write(Statement("UPDATE tables SET aside = ? WHERE id = ?", (live.aside, live.table.id)))

    async def save_notice(self, live: LiveTable, notice: str) -> None:
        before, live.notice = live.notice, notice  # This comes first, so that another task sees it at once.
        try:
            await self._db.write(Statement("UPDATE tables SET notice = ? WHERE id = ?", (notice, live.table.id)))
        except Unavailable:
            live.notice = before
            raise

    async def discard(self, channel: int) -> None:
        """Free a channel from a table that cannot be loaded. Its state is kept for the operator to look at."""
        try:
            await self.in_channel(channel)  # An old button of the damaged table must not end its successor.
        except Unusable:
            sql = f"UPDATE tables SET status = 'closed' WHERE channel = ? AND {_IN_CHANNEL}"
            await self._db.write(Statement(sql, (channel,)))

    async def _apply(self, live: LiveTable, move: Move, standing: Wait[Due] | None) -> Transition:
        if live.in_doubt:
            await self._reload(live)
        before = live.table
        if standing is not None and standing not in live.waits:
            raise Refused("stale")
        step = apply(before, move, self.seeds(), int(time.time()))
        if step.events or step.table.phase != before.phase or not step.is_timeout:
            await self._save(live, step)
        live.recent = (*live.recent[1 - _RECENT_MOVES :], (step.table.version, step.events))
        self._advance(live, step.table)
        for watcher in self.match_watchers if step.ended_match else ():
            watcher(live)
        return step

    async def _save(self, live: LiveTable, step: Transition) -> None:
        snapshot, statements = updating(step.table, live.snapshot, live.saved_version)
        live.in_doubt = True
        await self._db.write(*statements, *records.statements(live.table, step))
        live.snapshot, live.saved_version, live.in_doubt = snapshot, step.table.version, False

    async def _load(self, table_id: int) -> LiveTable | None:
        rows = await self._db.read(f"SELECT {COLUMNS}, message, aside, notice FROM {PARTS} WHERE id = ?", table_id)
        return LiveTable(*load_row(rows[0][:-3]), *rows[0][-3:]) if rows else None

    async def _reload(self, live: LiveTable) -> None:
        stored = await self._load(live.table.id)
        if stored is None:
            raise Refused("table-closed")
        live.snapshot, live.in_doubt = stored.snapshot, False
        if stored.saved_version != live.saved_version:
            live.saved_version = stored.saved_version
            stored.table.version = max(stored.saved_version, live.table.version + 1)  # Or it would count as shown.
            self._advance(live, stored.table)

    def _advance(self, live: LiveTable, table: Table) -> None:
        live.table, live.waits = table, waits(table)
        self._announce(live)

    def _announce(self, live: LiveTable) -> None:
        for watcher in self.watchers:
            watcher(live)
