"""Tournaments. One is stored until its end has been posted, and is then deleted."""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pydantic import TypeAdapter, ValidationError

from engine.base.events import Refused
from engine.games import part_of
from engine.settings.model import GameSettings
from engine.tournament import entering
from engine.tournament.state import Tournament
from storage.db.database import Conflict, Database, Statement, Unusable, Value

_FORM = TypeAdapter(Tournament)


async def add(db: Database, tournament: Tournament) -> None:
    sql = (
        "INSERT INTO tournaments (status, state, saved_at, id, venue, channel, game, rules, version)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0)"
    )
    rules = tournament.rules
    fixed = tournament.venue, tournament.channel, rules.kind, rules.model_dump_json()
    try:
        await db.write(Statement(sql, (*_columns(tournament), *fixed)))
    except Conflict:
        raise Refused("tournament-here") from None


async def get(db: Database, id: int) -> Tournament:
    return (await _load(db, id))[0]


async def change(db: Database, id: int, step: Callable[[Tournament], Tournament]) -> Tournament:
    """Save what `step` makes of the stored state. It is called again if another writer came first."""
    sql = (
        "UPDATE tournaments SET version = version + 1, status = ?, state = ?, saved_at = ? WHERE id = ? AND version = ?"
    )
    while True:
        before, version = await _load(db, id)
        after = step(before)
        with suppress(Conflict):
            if after != before:
                await db.write(Statement(sql, (*_columns(after), version), must_change=True))
            return after


async def delete(db: Database, id: int) -> None:
    await db.write(Statement("DELETE FROM tournaments WHERE id = ?", (id,)))


async def open_in(db: Database, venue: int) -> dict[int, int]:
    """By channel, the id of each tournament in the server that has not ended."""
    rows = await db.read("SELECT channel, id FROM tournaments WHERE venue = ? AND status = 'open'", venue)
    return {row[0]: row[1] for row in rows}


async def stored(db: Database) -> list[tuple[int, int]]:
    """The id and the venue of each."""
    return [(id, venue) for id, venue in await db.read("SELECT id, venue FROM tournaments")]


async def forget(db: Database, person: int) -> None:
    for (id,) in await db.read("SELECT id FROM tournaments WHERE state LIKE ?", f"%{person}%"):
        try:
            await change(db, id, partial(entering.forget, person=person))
        except (Unusable, Refused):  # It cannot be read, or has just ended.
            await delete(db, id)


async def _load(db: Database, id: int) -> tuple[Tournament, int]:
    rows = await db.read("SELECT game, rules, state, version FROM tournaments WHERE id = ?", id)
    if not rows:
        raise Refused("tournament-over")
    [(game, rules, state, version)] = rows
    try:
        fields = json.loads(state) | {"rules": part_of(game, GameSettings).model_validate_json(rules)}
        return _FORM.validate_python(fields), version
    except (ValidationError, json.JSONDecodeError):
        raise Unusable(f"the saved state of tournament {id} is damaged") from None


def _columns(tournament: Tournament) -> tuple[Value, ...]:
    state = _FORM.dump_json(tournament, exclude={"rules"}).decode()
    return "over" if tournament.end else "open", state, int(time.time()), tournament.id
