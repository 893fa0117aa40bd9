"""What the computer players at a Mao table have learnt."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pydantic import TypeAdapter

from engine.base.events import Event
from engine.mao.players import Notes
from engine.mao.rules import Rule
from engine.table.state import Table
from storage.db.database import Database, Statement, Value, padded

_RULES = TypeAdapter(tuple[Rule, ...])
_EVENTS = TypeAdapter(list[Event])


class Recalled(NamedTuple):
    notes: str
    events: tuple[Event, ...]  # What has happened since the notes were made.


async def beliefs(db: Database, table_id: int) -> dict[int, tuple[Rule, ...]]:
    """By computer player's id, the rules that it has inferred. Its own and the base rules are not among them."""
    rows = await db.read("SELECT player, beliefs FROM minds WHERE table_id = ? ORDER BY player DESC", table_id)
    return {player: _RULES.validate_json(rules) for player, rules in rows}


async def recall(db: Database, table: Table, players: list[int]) -> list[Recalled]:
    """Each player's notes and the events since, without rounds that it sat out. With no notes, from this deal on."""
    rows = await db.read("SELECT player, round, version, notes FROM minds WHERE table_id = ? AND notes <> ''", table.id)
    stored = {player: (round, version, notes) for player, round, version, notes in rows}
    marks = [stored.get(player, (table.dealt, -1, "")) for player in players]
    rounds = {table.dealt, *(round for round, _, _ in marks)}
    rows = await db.read(
        f"SELECT round, version, events FROM moves WHERE table_id = ? AND round IN ({', '.join('?' * len(rounds))})"
        " AND version > ? AND version <= ? ORDER BY version",
        table.id,
        *rounds,
        min(version for _, version, _ in marks),
        table.version,
    )
    record = [(round, version, event) for round, version, events in rows for event in _EVENTS.validate_json(events)]
    return [
        Recalled(notes, tuple(event for round, at, event in record if at > version and round in (its, table.dealt)))
        for its, version, notes in marks
    ]


async def events_since(db: Database, table: Table, round: int, version: int) -> tuple[Event, ...]:
    """Up to the table's version: the rest of that round, and the current one."""
    rows = await db.read(
        "SELECT events FROM moves WHERE table_id = ? AND round IN (?, ?) AND version > ? AND version <= ?"
        " ORDER BY version",
        table.id,
        round,
        table.dealt,
        version,
        table.version,
    )
    return tuple(event for (events,) in rows for event in _EVENTS.validate_json(events))


async def remember(db: Database, table: Table, notes: Mapping[int, Notes]) -> None:
    """By player. Nothing is kept if the evening has ended meanwhile."""
    sql = (
        "INSERT INTO minds (round, version, notes, beliefs, table_id, player)"
        " SELECT CAST(? AS INTEGER), CAST(? AS BIGINT), CAST(? AS TEXT), CAST(? AS TEXT), id, CAST(? AS BIGINT)"
        " FROM tables WHERE id = ? AND status <> 'closed'"
        " ON CONFLICT (table_id, player) DO UPDATE"
        " SET round = excluded.round, version = excluded.version, notes = excluded.notes, beliefs = excluded.beliefs"
    )
    await db.write(*(Statement(sql, row) for row in _rows(table, notes)))


async def revise(db: Database, table: Table, notes: Mapping[int, Notes]) -> None:
    """Replace stored notes. Raises Conflict if they have been forgotten, since the new ones quote the same words."""
    sql = (
        "UPDATE minds SET round = ?, version = ?, notes = ?, beliefs = ?"
        " WHERE player = ? AND table_id = ? AND notes <> ''"
    )
    await db.write(*(Statement(sql, row, must_change=True) for row in _rows(table, notes)))


async def revise_beliefs(db: Database, table_id: int, beliefs: Mapping[int, tuple[Rule, ...]]) -> None:
    """As `revise`, but the notes stay as they are."""
    sql = "UPDATE minds SET beliefs = ? WHERE player = ? AND table_id = ? AND notes <> ''"
    rows = ((_dump(rules), player, table_id) for player, rules in beliefs.items())
    await db.write(*(Statement(sql, row, must_change=True) for row in rows))


def _dump(beliefs: tuple[Rule, ...]) -> str:
    return padded(_RULES.dump_json(beliefs).decode(), 2048)


def _rows(table: Table, notes: Mapping[int, Notes]) -> Iterator[tuple[Value, ...]]:
    for player, (text, beliefs) in notes.items():
        yield table.dealt, table.version, text, _dump(beliefs), player, table.id


def replace_beliefs(table_id: int, player: int, beliefs: tuple[Rule, ...]) -> Statement:
    sql = "UPDATE minds SET beliefs = ? WHERE table_id = ? AND player = ?"
    return Statement(sql, (_dump(beliefs), table_id, player))


def forget_notes(table_id: int) -> Statement:
    return Statement("UPDATE minds SET notes = '' WHERE table_id = ?", (table_id,))
