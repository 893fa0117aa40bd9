"""A table's state as stored text. A change that old text cannot satisfy needs a new FORMAT and an upgrade."""

import json
from copy import copy
from functools import cache, lru_cache

from pydantic import TypeAdapter, ValidationError

from engine.mao.evening.state import Evening
from engine.maumau.match import Match
from engine.maumau.settings.house_rules import HouseRules
from engine.table.clocks import waits
from engine.table.state import Table
from engine.table.view import view
from storage import rule_packing, upgrades
from storage.db.database import Unusable

FORMAT = 3  # Format 1 has a Mao evening's rules in place, and no `packed_rules`.


@cache
def _adapter() -> TypeAdapter[Table]:
    return TypeAdapter(Table)


@lru_cache(maxsize=256)
def _shared(rules: HouseRules) -> HouseRules:
    """The first of all equal rules, so that tables share one copy and what has been worked out from it."""
    return rules


def dump_state(table: Table) -> str:
    if isinstance(table.game, Match):
        return _dump_match(table, table.game)
    bare = copy(table)
    bare.game, packed = rule_packing.take_out(table.game)
    return f'{{"packed_rules":"{packed}",{_adapter().dump_json(bare).decode()[1:]}'


def _dump_match(table: Table, match: Match) -> str:
    """The house rules are put in as ready text, since writing them anew would take longer than all the rest."""
    text = _adapter().dump_json(table, exclude={"game": {"rules": True, "round": {"rules"}}}).decode()
    if match.round:
        text = text.replace('"round":{', f'"round":{{"rules":{match.round.rules.as_json},', 1)
    return text.replace('"game":{', f'"game":{{"rules":{match.rules.as_json},', 1)


def load_state(table_id: int, format: int, text: str, saved_at: int = 0) -> Table:
    if format > FORMAT:
        raise Unusable(f"table {table_id} was saved by a newer release of maumau")
    try:
        table = _adapter().validate_json(text)
        if isinstance(table.game, Evening) and format >= 2:
            table.game = rule_packing.put_back(table.game, json.loads(text)["packed_rules"])
        if isinstance(match := table.game, Match):
            match.rules = _shared(match.rules)
            if match.round:
                match.round.rules = _shared(match.round.rules)
        if format < 3:
            upgrades.to_format_3(table, saved_at)
        waits(table)
        view(table, None)
    except ValidationError as error:
        # Pydantic's own message would quote the state, hands and all.
        where = ".".join(map(str, error.errors()[0]["loc"])) or "its start"
        raise Unusable(f"the saved state of table {table_id} is damaged at {where}") from None
    except Exception as error:  # Every field has the right type, but the state as a whole is invalid.
        raise Unusable(f"the saved state of table {table_id} is damaged ({type(error).__name__})") from None
    return table
