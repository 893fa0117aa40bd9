"""What the computer players at a Mao table have learnt."""

from collections.abc import Mapping
from typing import NamedTuple

from pydantic import TypeAdapter

from engine.mao.language import Rule
from engine.players.mao import Decision
from engine.protocol import Event
from engine.table.state import Table
from storage.db.database import Database, Statement

_RULES = TypeAdapter(tuple[Rule, ...])
_EVENTS = TypeAdapter(list[Event])


class Recalled(NamedTuple):
    notes: str
    events: tuple[Event, ...]  # Since the notes were made.


async def beliefs(db: Database, table_id: int) -> dict[int, tuple[Rule, ...]]:
    """By computer player's id, the rules that it has inferred. Its own and the base rules are not among them."""
    rows = await db.read("SELECT player, beliefs FROM minds WHERE table_id = ? ORDER BY player DESC", table_id)
    return {player: _RULES.validate_json(rules) for player, rules in rows}


async def recall(db: Database, table: Table, players: list[int]) -> list[Recalled]:
    """For each of them. A round that one of them sat out is left out, and one with no notes starts at this deal."""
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


async def remember(db: Database, table: Table, decisions: Mapping[int, Decision]) -> None:
    """By player. Nothing is kept if the evening has ended meanwhile."""
    sql = (
        "INSERT INTO minds (table_id, player, round, version, notes, beliefs)"
        " SELECT id, CAST(? AS BIGINT), CAST(? AS INTEGER), CAST(? AS BIGINT), CAST(? AS TEXT), CAST(? AS TEXT)"
        " FROM tables WHERE id = ? AND status <> 'closed'"
        " ON CONFLICT (table_id, player) DO UPDATE"
        " SET round = excluded.round, version = excluded.version, notes = excluded.notes, beliefs = excluded.beliefs"
    )
    rows = (
        (player, table.dealt, table.version, decision.notes, _RULES.dump_json(decision.beliefs).decode(), table.id)
        for player, decision in decisions.items()
    )
    await db.write(*(Statement(sql, row) for row in rows))


def forget_notes(table_id: int) -> Statement:
    return Statement("UPDATE minds SET notes = '' WHERE table_id = ?", (table_id,))
