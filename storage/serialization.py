"""A table's state as stored text. A change that old text cannot satisfy needs a new FORMAT and an upgrade here."""

from functools import cache

from pydantic import TypeAdapter, ValidationError

from engine.table.clocks import waits
from engine.table.state import Table
from engine.table.view import view
from storage.db.database import Unusable

FORMAT = 1


@cache
def _adapter() -> TypeAdapter[Table]:
    return TypeAdapter(Table)


def dump_state(table: Table) -> str:
    return _adapter().dump_json(table).decode()


def load_state(table_id: int, format: int, text: str) -> Table:
    if format > FORMAT:
        raise Unusable(f"table {table_id} was saved by a newer release of maumau")
    try:
        table = _adapter().validate_json(text)
        waits(table)
        view(table, None)
    except ValidationError as error:
        # Its own message would quote the state, hands and all.
        where = ".".join(map(str, error.errors()[0]["loc"])) or "its start"
        raise Unusable(f"the saved state of table {table_id} is damaged at {where}") from None
    except Exception as error:  # Every field is of its type, but together they make no game.
        raise Unusable(f"the saved state of table {table_id} is damaged ({type(error).__name__})") from None
    return table
