"""A table's state as stored text. A change that old text cannot satisfy needs a new FORMAT and an upgrade."""

import json
from functools import cache, lru_cache
from typing import Any, cast

from pydantic import TypeAdapter, ValidationError

from engine.base.stored import StoredForm
from engine.games import part_of
from engine.mao.evening.state import Evening
from engine.maumau.match import Match
from engine.maumau.settings.house_rules import HouseRules
from engine.table.clocks import waits
from engine.table.game import game_named
from engine.table.state import Table
from engine.table.view import view
from storage import old_tables, rule_packing
from storage.db.database import Unusable

FORMAT = 3  # Format 1 has a Mao evening's rules in place, and no `packed_rules`.


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


@lru_cache(maxsize=256)
def _shared(rules: HouseRules) -> HouseRules:
    """The first of all equal rules, so that tables share one copy and what has been worked out from it."""
    return rules


def dump_state(table: Table) -> str:
    game, packed = rule_packing.take_out(table.game) if isinstance(table.game, Evening) else (table.game, "")
    own, shared = _adapter(cast(Any, type(game))).dump_json(game), _adapter(Table).dump_json(table, exclude={"game"})
    return f'{{"packed_rules":"{packed}","game":{{"kind":"{game.kind}",{own.decode()[1:]},{shared.decode()[1:]}'


def load_state(table_id: int, format: int, text: str, saved_at: int = 0) -> Table:
    if format > FORMAT:
        raise Unusable(f"table {table_id} was saved by a newer release of maumau")
    try:
        data = json.loads(text)
        if format < FORMAT:
            part_of(data["game"]["kind"], StoredForm)().upgrade(data, format)
        data["game"] = _adapter(cast(Any, game_named(data["game"]["kind"]).STATE)).validate_python(data["game"])
        table: Table = _adapter(Table).validate_python(data)
        if isinstance(table.game, Evening) and format == FORMAT:
            table.game = rule_packing.put_back(table.game, data["packed_rules"])
        if isinstance(match := table.game, Match):
            match.rules = _shared(match.rules)
            if match.round:
                match.round.rules = _shared(match.round.rules)
        if format < 3:
            old_tables.to_format_3(table, saved_at)
        waits(table)
        view(table, None)
    except ValidationError as error:
        # Pydantic's own message would quote the state, hands and all.
        where = ".".join(map(str, error.errors()[0]["loc"])) or "its start"
        raise Unusable(f"the saved state of table {table_id} is damaged at {where}") from None
    except Exception as error:  # Every field has the right type, but the state as a whole is invalid.
        raise Unusable(f"the saved state of table {table_id} is damaged ({type(error).__name__})") from None
    return table
