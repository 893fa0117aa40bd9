"""What the computer players at a table have learnt. Their game hands it over as two texts: notes and beliefs.

The notes are a whole memory, which is written now and then, and brought up to date from the record of moves. They may
quote people, so they are emptied when the table closes. The beliefs stay for as long as the table does.

Equal notes are stored once. The other rows hold "=" and the id of the player whose row has them.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pydantic import TypeAdapter

from engine.base.events import Event
from engine.table.state import Table
from storage.db.database import Database, Statement, Value

_EVENTS = TypeAdapter(list[Event])
_BELIEFS_STEP = 900  # In bytes. A row of this size still fits on one page.

Minds = Mapping[int, tuple[str, str]]  # By player, the notes and the beliefs.


class Recalled(NamedTuple):
    notes: str
    events: tuple[Event, ...]  # What has happened since the notes were made.


async def beliefs(db: Database, table_id: int) -> dict[int, str]:
    """By computer player's id."""
    rows = await db.read("SELECT player, beliefs FROM minds WHERE table_id = ? ORDER BY player DESC", table_id)
    return {player: text.rstrip() for player, text in rows}


async def recall(db: Database, table: Table, players: list[int]) -> dict[int, Recalled]:
    """Each player's notes and the events since, without rounds that it sat out. With no notes, from this deal on."""
    rows = await db.read("SELECT player, round, version, notes FROM minds WHERE table_id = ? AND notes <> ''", table.id)
    held = {f"={player}": notes for player, _, _, notes in rows}
    stored = {player: (round, version, held.get(notes) or notes) for player, round, version, notes in rows}
    marks = [stored.get(player, (table.dealt, -1, "")) for player in players]
    rounds = {table.dealt, *(round for round, _, _ in marks)}
    record = await _record(db, table, rounds, min(version for _, version, _ in marks))
    return {
        player: Recalled(notes, tuple(each for of, at, each in record if at > version and of in (round, table.dealt)))
        for player, (round, version, notes) in zip(players, marks, strict=True)
    }


async def events_since(db: Database, table: Table, round: int, version: int) -> tuple[Event, ...]:
    """Up to the table's version: the rest of that round, and the current one."""
    return tuple(event for _, _, event in await _record(db, table, {round, table.dealt}, version))


async def _record(db: Database, table: Table, rounds: set[int], after: int) -> list[tuple[int, int, Event]]:
    """The events of these rounds from the version `after` to the table's, each with its round and version."""
    sql = (
        f"SELECT round, version, events FROM moves WHERE table_id = ? AND round IN ({', '.join('?' * len(rounds))})"
        " AND version > ? AND version <= ? ORDER BY version"
    )
    rows = await db.read(sql, table.id, *rounds, after, table.version)
    return [(round, version, event) for round, version, events in rows for event in _EVENTS.validate_json(events)]


async def remember(db: Database, table: Table, minds: Minds) -> None:
    """Nothing is kept if the table has closed meanwhile."""
    sql = (
        "INSERT INTO minds (round, version, notes, beliefs, table_id, player)"
        " SELECT CAST(? AS INTEGER), CAST(? AS BIGINT), CAST(? AS TEXT), CAST(? AS TEXT), id, CAST(? AS BIGINT)"
        " FROM tables WHERE id = ? AND status <> 'closed'"
        " ON CONFLICT (table_id, player) DO UPDATE"
        " SET round = excluded.round, version = excluded.version, notes = excluded.notes, beliefs = excluded.beliefs"
    )
    # A player who has gone may come back, and needs its own copy of notes that are about to be replaced.
    copying = Statement(
        "UPDATE minds SET notes = coalesce((SELECT notes FROM minds AS holder WHERE holder.table_id = minds.table_id"
        " AND '=' || holder.player = minds.notes), '')"
        f" WHERE table_id = ? AND notes LIKE '=%' AND player NOT IN ({', '.join('?' * len(minds))})",
        (table.id, *minds),
    )
    await db.write(copying, *(Statement(sql, row) for row in _rows(table, minds)))


async def revise(db: Database, table: Table, minds: Minds) -> None:
    """Replace the notes of the players who were last remembered.

    Raises Conflict if they have been forgotten, since the new ones quote the same words.
    """
    sql = (
        "UPDATE minds SET round = ?, version = ?, notes = ?, beliefs = ?"
        " WHERE player = ? AND table_id = ? AND notes <> ''"
    )
    await db.write(*(Statement(sql, row, must_change=True) for row in _rows(table, minds)))


async def revise_beliefs(db: Database, table_id: int, beliefs: Mapping[int, str]) -> None:
    """As `revise`, but the notes stay as they are."""
    sql = "UPDATE minds SET beliefs = ? WHERE player = ? AND table_id = ? AND notes <> ''"
    rows = ((_padded(text), player, table_id) for player, text in beliefs.items())
    await db.write(*(Statement(sql, row, must_change=True) for row in rows))


def _padded(beliefs: str) -> str:
    """If a row keeps its size, SQLite writes only the pages that differ. Otherwise it writes the notes again too."""
    return beliefs + " " * (-len(beliefs.encode()) % _BELIEFS_STEP)


def _rows(table: Table, minds: Minds) -> Iterator[tuple[Value, ...]]:
    holders: dict[str, int] = {}
    for player, (notes, beliefs) in minds.items():
        holder = holders.setdefault(notes, player)
        text = f"={holder}" if notes and holder != player else notes
        yield table.dealt, table.version, text, _padded(beliefs), player, table.id


def replace_beliefs(table_id: int, player: int, beliefs: str) -> Statement:
    sql = "UPDATE minds SET beliefs = ? WHERE table_id = ? AND player = ?"
    return Statement(sql, (_padded(beliefs), table_id, player))


def forget_notes(table_id: int) -> Statement:
    return Statement("UPDATE minds SET notes = '' WHERE table_id = ?", (table_id,))
