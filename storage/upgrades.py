"""The steps of a database's upgrade that need Python.

They run after the SQL migrations and in the same transaction, so each runs exactly once and sees today's schema.
A table's state is not converted here but when it is loaded.
"""

import json
from collections.abc import Awaitable, Callable
from contextlib import suppress

from storage.db.database import Database, Statement
from storage.serialization import form_of


async def _upgrade_settings(db: Database) -> None:
    for name, key in (("channels", "id, game"), ("presets", "guild, spelling")):
        for game, rules, *which in await db.read(f"SELECT game, rules, {key} FROM {name}"):
            with suppress(Exception):  # A damaged row stays as it is, and must not keep the bot from starting.
                upgraded = form_of(game).upgrade_settings(json.loads(rules))
                rules = json.dumps(upgraded, ensure_ascii=False, separators=(",", ":"))
            await db.write(Statement(f"UPDATE {name} SET rules = ? WHERE ({key}) = (?, ?)", (rules, *which)))


async def _upgrade_minds(db: Database) -> None:
    key = "table_id = ? AND player = ?"
    keys = await db.read("SELECT game, table_id, player FROM minds JOIN rounds USING (table_id, round)")
    for game, table_id, player in keys:  # One at a time, since all notes at once could fill the memory.
        [old] = await db.read(f"SELECT notes, beliefs FROM minds WHERE {key}", table_id, player)
        new = form_of(game).upgrade_mind(player, *old)
        await db.write(Statement(f"UPDATE minds SET notes = ?, beliefs = ? WHERE {key}", (*new, table_id, player)))


# In order. Each runs on a database that has not had the migration with that number.
STEPS: list[tuple[int, Callable[[Database], Awaitable[None]]]] = [
    (14, _upgrade_settings),
    (14, _upgrade_minds),
]
