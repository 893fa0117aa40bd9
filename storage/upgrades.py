"""The steps of a database's upgrade that need Python.

They run after the SQL migrations and in the same transaction, so each runs exactly once and sees today's schema.
A table's state is not converted here but when it is loaded.
"""

import json
from contextlib import suppress

from pydantic import ValidationError

from storage import authors, presets
from storage.db.database import Database, Statement, Unusable
from storage.db.schema import Steps
from storage.rankings import ratings
from storage.tables.serialization import COLUMNS, PARTS, form_of, load_row


async def _upgrade_settings(db: Database) -> None:
    for name, key in (("channels", "id, game"), ("presets", "venue, spelling")):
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


async def note_first_hosts(db: Database) -> None:
    """The first release did not note who wrote a sentence. Only a host could, so it is taken to be the first one."""
    for (table_id,) in await db.read("SELECT id FROM tables ORDER BY id"):
        with suppress(Unusable, ValidationError):
            table, _ = load_row((await db.read(f"SELECT {COLUMNS} FROM {PARTS} WHERE id = ?", table_id))[0])
            if not (sentences := table.game.rules.sentences):
                continue
            first = await db.read("SELECT player FROM seats WHERE table_id = ? AND round = 1 AND seat = 0", table_id)
            venue, host = table.venue, first[0][0] if first else table.host
            saved = (rules.sentences for rules in (await presets.of_server(db, venue)).values())
            await db.write(*authors.noting(venue, host, set(sentences).difference(*saved)))
            if first and not await authors.readers_of(db, venue, sentences):
                await db.write(*authors.noting_reader(venue, host, sentences))


# In order. Each runs on a database that has not had the migration with that number.
STEPS: Steps = [
    (14, _upgrade_settings),
    (14, _upgrade_minds),
    (14, note_first_hosts),
    (21, ratings.book_points_of_rated),
]
