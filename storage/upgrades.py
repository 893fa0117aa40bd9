"""The steps of a database's upgrade that need Python.

They run after the SQL migrations and in the same transaction, so each runs exactly once and sees today's schema.
A table's state is not converted here but when it is loaded.
"""

import json
from collections.abc import Awaitable, Callable
from contextlib import suppress

from engine.base.stored import StoredForm
from engine.games import part_of
from storage.db.database import Database, Statement


async def _upgrade_settings(db: Database) -> None:
    for name, key in (("channels", "id, game"), ("presets", "guild, spelling")):
        for game, rules, *which in await db.read(f"SELECT game, rules, {key} FROM {name}"):
            with suppress(Exception):  # A damaged row stays as it is, and must not keep the bot from starting.
                upgraded = part_of(game, StoredForm)().upgrade_settings(json.loads(rules))
                rules = json.dumps(upgraded, ensure_ascii=False, separators=(",", ":"))
            await db.write(Statement(f"UPDATE {name} SET rules = ? WHERE ({key}) = (?, ?)", (rules, *which)))


async def _upgrade_notes(db: Database) -> None:
    key = "table_id = ? AND player = ?"
    sql = "SELECT game, table_id, player FROM minds JOIN rounds USING (table_id, round) WHERE notes <> ''"
    for game, *which in await db.read(sql):
        [(notes,)] = await db.read(f"SELECT notes FROM minds WHERE {key}", *which)  # All at once would fill the memory.
        with suppress(Exception):  # With damaged notes, a computer starts afresh.
            notes = part_of(game, StoredForm)().upgrade_notes(notes)
        await db.write(Statement(f"UPDATE minds SET notes = ? WHERE {key}", (notes, *which)))


# In order. Each runs on a database that has not had the migration with that number.
STEPS: list[tuple[int, Callable[[Database], Awaitable[None]]]] = [
    (14, _upgrade_settings),
    (14, _upgrade_notes),
]
