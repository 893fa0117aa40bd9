"""What a game does when a person asks to be forgotten."""

from engine.games import part_of
from engine.table.moves import Traces
from storage.db.database import Database
from storage.forgetting import forget_in_state
from storage.tables import LiveTable, Tables


class Forgetting:
    """The default is enough for a game whose record holds nothing that people typed."""

    async def at_table(self, db: Database, tables: Tables, live: LiveTable, traces: Traces) -> None:
        await forget_in_state(db, tables, live, traces)


async def forget_at_table(db: Database, tables: Tables, live: LiveTable, traces: Traces) -> None:
    await part_of(live.table.game.kind, Forgetting)().at_table(db, tables, live, traces)
