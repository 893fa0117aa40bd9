"""Deleting all that is stored of a person.

Their tables come first, because a running table would otherwise write its rules back to its channel. Whatever marks
something as theirs goes last, so a forgetting that fails halfway can simply be asked for again.
"""

import json
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from pydantic import ValidationError

from engine.base.events import Event, Refused
from engine.games import part_of
from engine.settings.model import GameSettings
from engine.settings.text import fold
from engine.table.forgetting import Forget
from engine.table.game import game_of
from engine.table.moves import Traces
from engine.table.state import Table
from storage import authors, presets, puzzles, tournaments
from storage.db.database import Database, Row, Statement, Unusable
from storage.rankings import booking, ratings
from storage.retention import BY_PERSON, BY_VENUE, dropping, dropping_venue
from storage.secret import hash_at_table
from storage.tables import LiveTable, Tables

_TABLES_AT_ONCE = 200  # One read searches no more, so that moves are not kept waiting.


class RecordedMove(NamedTuple):
    round: int
    version: int
    seat: int | None  # The person's in that round.
    events: list[Event]


AtTable = Callable[[Database, Tables, LiveTable, Traces], Awaitable[None]]


async def forget_in_state(db: Database, tables: Tables, live: LiveTable, traces: Traces) -> None:
    await tables.apply(live, Forget(traces))


async def forget(
    db: Database,
    tables_of: Callable[[int], Tables],
    person: int,
    public: Collection[str] = (),
    at_table: AtTable = forget_in_state,
) -> None:
    """`tables_of` gives a venue's tables. `public` holds the sentences of the operator's presets, which stay."""
    await tournaments.forget(db, person)  # Before the tables, or a tournament could seat them at a new one.
    naming = await _tables_naming(db, person)
    found = await _load(tables_of, naming)
    shared = set(map(authors.digest, public))
    digests = {venue: own - shared for venue, own in (await authors.digests_of(db, person)).items()}
    for venue in digests:
        found |= await _load(tables_of, await db.read("SELECT id, venue FROM tables WHERE venue = ?", venue))
    named = {table_id for table_id, _ in naming}
    for table_id, live in found.items():
        texts = frozenset(
            text for text in _texts(live.table) if authors.digest(text) in digests.get(live.table.venue, ())
        )
        if texts or table_id in named:
            with suppress(Refused):  # It has just been pruned.
                traces = Traces(person, texts, keyed_hash=await hash_at_table(db, person, table_id))
                await at_table(db, tables_of(live.table.venue), live, traces)
    for venue, own in digests.items():
        await _forget_on_server(db, venue, own)
    await _rate_rounds_of(db, person)
    chats = await _chats_of_nobody_else(db, person, {venue for _, venue in naming})
    await db.write(
        *(statement for chat in chats for statement in dropping_venue(chat)),
        *dropping([table_id for table_id in named - found.keys() if await _is_closed(db, table_id)]),  # Unreadable.
        *await puzzles.noting_spent(db, person),
        Statement("UPDATE seats SET player = ?, name = '' WHERE player = ?", (ratings.FORGOTTEN, person)),
        *(Statement(f"DELETE FROM {name} WHERE {column} = ?", (person,)) for name, column in BY_PERSON.items()),
    )
    await db.erase_deleted()


async def _tables_naming(db: Database, person: int) -> list[Row]:
    """The id and venue of each."""
    sql = "SELECT id, venue, state LIKE ? FROM tables WHERE id > ? ORDER BY id LIMIT ?"
    found: list[Row] = []
    last = -1
    while rows := await db.read(sql, f"%{person}%", last, _TABLES_AT_ONCE):
        found += ((table_id, venue) for table_id, venue, names_them in rows if names_them)
        last = rows[-1][0]
    return found


async def _chats_of_nobody_else(db: Database, person: int, with_tables: set[int]) -> list[int]:
    """The person's DM with the bot, and each of their private chats in which nothing is stored of another person."""
    columns = {name: BY_PERSON[name] for name in BY_VENUE if name in BY_PERSON} | {"seats": "player"}
    own = " UNION ".join(f"SELECT venue FROM {name} WHERE {column} = ?" for name, column in columns.items())
    venues = with_tables.union(venue for (venue,) in await db.read(own, *[person] * len(columns)))
    others = " UNION ALL ".join(
        f"SELECT 1 FROM {name} WHERE venue = ? AND {column} > 0 AND {column} <> ?" for name, column in columns.items()
    )
    sql = f"{others} UNION ALL SELECT 1 FROM tables WHERE venue = ? AND status <> 'closed' LIMIT 1"
    chats = (venue for venue in venues - {-person} if venue < 0)
    return [-person, *[chat for chat in chats if not await db.read(sql, *(chat, person) * len(columns), chat)]]


async def _is_closed(db: Database, table_id: int) -> bool:
    return bool(await db.read("SELECT 1 FROM tables WHERE id = ? AND status = 'closed'", table_id))


async def _rate_rounds_of(db: Database, person: int) -> None:
    """While the person's rating is still known, as their opponents' ratings and points depend on it."""
    sql = "SELECT DISTINCT seats.venue FROM seats JOIN rounds USING (table_id, round) WHERE player = ? AND rated = 0"
    for (venue,) in await db.read(f"{sql} UNION SELECT venue FROM match_places WHERE player = ?", person, person):
        await booking.catch_up(db, venue)


async def _load(tables_of: Callable[[int], Tables], rows: Sequence[Row]) -> dict[int, LiveTable]:
    found = {}
    for table_id, venue in rows:
        with suppress(Unusable):
            if live := await tables_of(venue).get(table_id):
                found[table_id] = live
    return found


def _texts(table: Table) -> set[str]:
    rules = (table.game.rules, game_of(table).dealt_rules(table))
    return {table.preset, *(text for each in rules for text in each.sentences)} - {""}


async def recorded_moves(db: Database, table_id: int, person: int) -> list[RecordedMove]:
    own = await db.read("SELECT round, seat FROM seats WHERE table_id = ? AND player = ?", table_id, person)
    seats = {row[0]: row[1] for row in own}
    rows = await db.read("SELECT round, version, events FROM moves WHERE table_id = ?", table_id)
    return [
        RecordedMove(round, version, seats.get(round), [Event(*event) for event in json.loads(events)])
        for round, version, events in rows
    ]


def rewriting(table_id: int, move: RecordedMove, events: list[Event]) -> Statement:
    sql = "UPDATE moves SET events = ? WHERE table_id = ? AND round = ? AND version = ?"
    return Statement(sql, (json.dumps(events), table_id, move.round, move.version))


async def _forget_on_server(db: Database, venue: int, digests: Collection[str]) -> None:
    """Its presets and its channels' last rules stay, without the person's sentences and under a number for a name."""
    for name in ("channels", "presets"):
        for game, text in await db.read(f"SELECT game, rules FROM {name} WHERE venue = ?", venue):
            if (rules := _cleared(game, text, digests)) is not None:
                sql = f"UPDATE {name} SET rules = ? WHERE venue = ? AND rules = ?"
                await db.write(Statement(sql, (rules.model_dump_json(), venue, text)))
    names = list(await presets.of_server(db, venue))
    free = (name for name in map("Preset {}".format, count(1)) if fold(name) not in map(fold, names))
    for name in names:
        if authors.digest(name) in digests:
            await presets.rename(db, venue, name, next(free))


def _cleared(game: str, text: str, digests: Collection[str]) -> GameSettings | None:
    """None if the rules may stay. Damaged ones cannot be played or searched, so the game's defaults replace them."""
    model = part_of(game, GameSettings)
    try:
        rules = model.model_validate_json(text)
    except ValidationError:
        return model()
    own = {sentence for sentence in rules.sentences if authors.digest(sentence) in digests}
    return rules.without_sentences(own) if own else None
