"""A table as it is stored: in three parts, so that a move writes little.

- The rules are JSON in `table_rules`, and are written when they change.
- A snapshot of all else is JSON in `tables`. It names everyone whom the table knows, so it can be searched for an id.
- What has changed since is in `table_changes`: the latest JSON, compressed with the snapshot as zlib's dictionary.

A change that stored data cannot satisfy needs a new FORMAT and an upgrade.
"""

import json
import time
import zlib
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from pydantic import ValidationError

from engine.base.stored import StoredForm
from engine.games import part_of
from engine.table import results
from engine.table.clocks import waits
from engine.table.game import game_named, game_of
from engine.table.state import Player, Table
from engine.table.view import view
from storage.db.database import Row, Statement, Unusable, Value

FORMAT = 3
# The columns that `load_row` takes, and the SQL tables that hold them.
COLUMNS = "id, format, state, rules, changes, tables.saved_at"
PARTS = (
    "tables LEFT JOIN table_rules ON table_rules.table_id = id LEFT JOIN table_changes ON table_changes.table_id = id"
)
# The changes are filled to this size. Their row then has one SQLite page to itself, and is overwritten in place.
_ROOM = 960


class Parts(NamedTuple):
    snapshot: str
    rules: str
    changes: bytes | None = None
    saved_at: int = 0


class Snapshot(NamedTuple):
    """What the next save must know of the stored parts."""

    text: bytes
    rules: object  # As the game's `rules_of` gives them.
    outline: object


@cache
def form_of(kind: str) -> StoredForm:
    return part_of(kind, StoredForm)(Table, game_named(kind).STATE)


def status_of(table: Table) -> str:
    if table.phase == "closed":
        return "closed"
    return "put-away" if table.put_away else "resting" if table.resting else "awake"


def dump_state(table: Table) -> Parts:
    form = form_of(table.game.kind)
    return Parts(form.dump(table).decode(), form.dump_rules(table.game).decode())


def inserting(table: Table) -> tuple[Snapshot, list[Statement]]:
    parts = dump_state(table)
    row = Statement(
        "INSERT INTO tables (status, version, format, state, saved_at, channel, id, venue)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (*_columns(table, parts.snapshot), table.venue),
    )
    return _snapshot(table, parts.snapshot.encode()), [row, _writing_rules(table, parts.rules)]


def updating(table: Table, last: Snapshot | None, replaced: int) -> tuple[Snapshot, list[Statement]]:
    """The snapshot that will stand, and the statements. They conflict unless the version `replaced` is stored."""
    form = form_of(table.game.kind)
    new = _snapshot(table, form.dump(table))
    if last and new.outline and (last.rules, last.outline) == (new.rules, new.outline):
        packer = zlib.compressobj(memLevel=5, zdict=last.text)  # The default is slower to set up, and packs no better.
        if len(changes := packer.compress(new.text) + packer.flush()) <= _ROOM:
            return last, [_writing_changes(table, changes, replaced)]
    sql = (
        "UPDATE tables SET status = ?, version = ?, format = ?, state = ?, saved_at = ?, channel = ?"
        " WHERE id = ? AND version <= ?"
    )
    row = Statement(sql, (*_columns(table, new.text.decode()), replaced), must_change=True)
    statements = [_writing_changes(table, b"", replaced), row]
    if not last or last.rules != new.rules:
        statements.append(_writing_rules(table, form.dump_rules(table.game).decode()))
    return new, statements


def _columns(table: Table, snapshot: str) -> tuple[Value, ...]:
    return status_of(table), table.version, FORMAT, snapshot, int(time.time()), table.channel, table.id


def _writing_rules(table: Table, rules: str) -> Statement:
    return Statement(
        "INSERT INTO table_rules (table_id, rules) VALUES (?, ?)"
        " ON CONFLICT (table_id) DO UPDATE SET rules = excluded.rules",
        (table.id, rules),
    )


def _writing_changes(table: Table, changes: bytes, replaced: int) -> Statement:
    room = _ROOM if _is_in_play(table) else 0
    return Statement(
        "INSERT INTO table_changes (table_id, version, saved_at, changes) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (table_id) DO UPDATE SET version = excluded.version, saved_at = excluded.saved_at,"
        " changes = excluded.changes WHERE table_changes.version = ?",
        (table.id, table.version, int(time.time()), changes.ljust(room, b"\0"), replaced),
        must_change=True,
    )


def _snapshot(table: Table, text: bytes) -> Snapshot:
    return Snapshot(text, form_of(table.game.kind).rules_of(table.game), _outline(table))


def _outline(table: Table) -> object:
    """What must stay the same for a snapshot to stand. It is None, and every save is a snapshot, outside of play.

    So whoever sits down or is invited is in the snapshot at once, and what is forgotten leaves it at once.
    """
    people = [player.id for player in table.players], table.invited
    return (table.dealt, table.forgotten, people) if _is_in_play(table) else None


def _is_in_play(table: Table) -> bool:
    return table.phase == "playing" and status_of(table) == "awake"


def load_row(row: Row) -> tuple[Table, Snapshot | None]:
    """There is no snapshot if an earlier release saved the table."""
    table_id, format, *parts = row
    table = load_state(table_id, format, Parts(*parts))
    return table, _snapshot(table, parts[0].encode()) if format == FORMAT else None


def load_state(table_id: int, format: int, parts: Parts) -> Table:
    if format > FORMAT:
        raise Unusable(f"table {table_id} was saved by a newer release of maumau")
    try:
        table = _loaded(parts) if format == FORMAT else _upgraded(parts.snapshot, format, parts.saved_at)
        waits(table)
        view(table, None)
    except ValidationError as error:
        # Pydantic's own message would quote the state, hands and all.
        where = ".".join(map(str, error.errors()[0]["loc"])) or "its start"
        raise Unusable(f"the saved state of table {table_id} is damaged at {where}") from None
    except Exception as error:  # The parts do not fit, or every field has the right type but the whole is invalid.
        raise Unusable(f"the saved state of table {table_id} is damaged ({type(error).__name__})") from None
    return table


def _loaded(parts: Parts) -> Table:
    text, changes = parts.snapshot.encode(), parts.changes or b""
    state = json.loads(zlib.decompressobj(zdict=text).decompress(changes) if any(changes) else text)
    table: Table = form_of(state["kind"]).load(state, json.loads(parts.rules))
    return table


def _upgraded(text: str, format: int, saved_at: int) -> Table:
    """Formats 1 and 2 are one text. They lack who was dealt in, how many turns each had, and when the rest began."""
    old = json.loads(text)
    old["venue"] = old.pop("guild")
    form = form_of(old["game"]["kind"])
    form.upgrade(old, format)
    table: Table = form.load({"table": old, "game": old["game"]}, {})
    table.rested_at = saved_at if table.resting or table.put_away else 0
    table.players = tuple(_player(table, player, seat < table.in_round) for seat, player in enumerate(table.players))
    table.gone = tuple(_player(table, player, False) for player in table.gone)
    if game_of(table).is_rematch(table) and not any(player.rank for player in (*table.players, *table.gone)):
        results.fix_ranks(table, has_winner=True)  # Format 1 worked a finished match's ranks out each time.
    return table


def _player(table: Table, player: Player, holds_cards: bool) -> Player:
    in_earlier_round = len(player.totals) > 0 if game_of(table).HAS_MATCHES else table.dealt > 1
    return replace(
        player,
        waiting=table.in_round > 0 and not (holds_cards or player.has_played or player.id == table.host),
        turns=player.moves + results.FAIR_TURNS * in_earlier_round,
        played_on=player.missed > 0,
        gave_up=player.rank > 0 and player.walked_out and not player.won,
    )
