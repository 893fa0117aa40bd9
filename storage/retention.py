"""Deleting what is stored: a venue's data, and whatever has grown old."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC

from engine.base.dates import date_at, month_of
from engine.games import GAMES
from storage import invitations, posts, puzzles
from storage.db.database import Conflict, Database, Statement
from storage.rankings import booking
from storage.tables.serialization import form_of

DAY = 86_400
DAYS_AFTER_REMOVAL = 30
DAYS_OF_A_PRIVATE_CHAT = 90  # After the bot was last used there.
_DAYS_OF_A_CLOSED_TABLE = 7  # For this long, the buttons on its last message keep working.
_DAYS_OF_A_LONG_GAME = 365  # For one that was put away, or whose rounds are private and so live only in it.
_DAYS_OF_A_PUZZLE = 4  # At least, since a date lasts two days on earth, and its puzzle can be finished on the next.
_AT_ONCE = 100  # One write deletes no more, so that moves are not kept waiting.

# Every SQL table is in one of these, unless it holds nothing of any venue. A test checks that.
BY_VENUE = (
    "tables",
    "rounds",
    "seats",
    "channels",
    "ratings",
    "months",
    "month_opponents",
    "match_places",
    "rules_found",
    "presets",
    "default_presets",
    "drafts",
    "departures",
    "authors",
    "puzzle_players",
    "puzzle_entries",
    "subscriptions",
    "schedules",
    "posts",
    "tournaments",
)
BY_TABLE = ("moves", "minds", "table_rules", "table_changes")
BY_PERSON = {
    "people": "id",
    "ratings": "player",
    "months": "player",
    "month_opponents": "player",
    "match_places": "player",
    "rules_found": "player",
    "drafts": "person",
    "own_rules": "person",
    "authors": "person",
    "puzzles": "person",
    "puzzle_players": "person",
    "puzzle_entries": "person",
    "subscriptions": "person",
}


async def stored_venues(db: Database) -> set[int]:
    return {venue for (venue,) in await db.read(" UNION ".join(f"SELECT venue FROM {name}" for name in BY_VENUE))}


async def note_departures(db: Database, gone: Iterable[int], back: Iterable[int], now: int) -> None:
    note = "INSERT INTO departures (venue, noticed_at) VALUES (?, ?) ON CONFLICT (venue) DO NOTHING"
    returned = set(back) & {venue for (venue,) in await db.read("SELECT venue FROM departures")}
    await db.write(
        *(Statement(note, (venue, now)) for venue in gone),
        *(Statement("DELETE FROM departures WHERE venue = ?", (venue,)) for venue in returned),
    )


async def prune(db: Database, keep_days: int, now: int) -> None:
    await _prune_venues(db, now)
    await _prune_tables(db, keep_days, now)
    await _prune_rounds(db, now - keep_days * DAY)
    await _book_leftovers(db)
    await _prune_opponents(db, now)
    await db.write(Statement("DELETE FROM drafts WHERE saved_at < ?", (now - keep_days * DAY,)))
    await db.write(invitations.pruning(now), posts.pruning(now))
    await db.write(*puzzles.pruning(now - max(keep_days, _DAYS_OF_A_PUZZLE) * DAY))


async def _prune_venues(db: Database, now: int) -> None:
    is_old = "noticed_at <= CASE WHEN venue < 0 THEN CAST(? AS BIGINT) ELSE CAST(? AS BIGINT) END"
    before = now - DAYS_OF_A_PRIVATE_CHAT * DAY, now - DAYS_AFTER_REMOVAL * DAY
    for (venue,) in await db.read(f"SELECT venue FROM departures WHERE {is_old}", *before):
        unused = Statement(f"DELETE FROM departures WHERE venue = ? AND {is_old}", (venue, *before), True)
        with suppress(Conflict):  # It has been used since it was read.
            await db.write(unused, *dropping_venue(venue))


def dropping_venue(venue: int) -> Iterator[Statement]:
    own = "SELECT id FROM tables WHERE venue = ? UNION SELECT table_id FROM rounds WHERE venue = ?"
    yield from (Statement(f"DELETE FROM {name} WHERE table_id IN ({own})", (venue, venue)) for name in BY_TABLE)
    yield from (Statement(f"DELETE FROM {name} WHERE venue = ?", (venue,)) for name in BY_VENUE)


async def _prune_tables(db: Database, keep_days: int, now: int) -> None:
    sql = (
        "SELECT id, version FROM tables WHERE saved_at < CASE WHEN status = 'closed' THEN CAST(? AS BIGINT)"
        f" WHEN status = 'put-away' OR EXISTS (SELECT 1 FROM rounds WHERE table_id = tables.id AND {_private()})"
        " THEN CAST(? AS BIGINT) ELSE CAST(? AS BIGINT) END AND status <> 'awake' LIMIT ?"
    )
    ages = (min(keep_days, _DAYS_OF_A_CLOSED_TABLE), max(keep_days, _DAYS_OF_A_LONG_GAME), keep_days)
    while old := await db.read(sql, *(now - days * DAY for days in ages), _AT_ONCE):
        unchanged = (Statement("DELETE FROM tables WHERE id = ? AND version = ?", tuple(row), True) for row in old)
        with suppress(Conflict):  # One has been woken since it was read, so the others are read again.
            await db.write(*unchanged, *dropping(table_id for table_id, _ in old))


async def _prune_rounds(db: Database, before: int) -> None:
    """A stored table keeps its last round, and all of them if they are private or it has been put away."""
    sql = (
        "SELECT table_id, round, venue FROM rounds WHERE dealt_at < ? AND NOT EXISTS ("
        f"  SELECT 1 FROM tables WHERE id = rounds.table_id AND ({_private()} OR status = 'put-away'"
        "  OR rounds.round = (SELECT max(round) FROM rounds AS same WHERE same.table_id = tables.id))"
        ") LIMIT ?"
    )
    while old := await db.read(sql, before, _AT_ONCE):
        for venue in {venue for _, _, venue in old}:
            await booking.catch_up(db, venue)
        deletions = (f"DELETE FROM {name} WHERE table_id = ? AND round = ?" for name in ("moves", "seats", "rounds"))
        await db.write(*(Statement(delete, (table_id, round)) for delete in deletions for table_id, round, _ in old))


async def _book_leftovers(db: Database) -> None:
    """Puzzles wait until somebody looks at the leaderboard, and so does a match that ended just before a restart."""
    sql = "SELECT venue FROM puzzle_entries WHERE booked = 0 UNION SELECT venue FROM match_places"
    for (venue,) in await db.read(sql):
        await booking.catch_up(db, venue)


async def _prune_opponents(db: Database, now: int) -> None:
    """They are needed until their month has ended in every time zone, and all of its results are booked."""
    month = month_of(date_at(now - DAY, UTC))
    key, old = "player, venue, game, month, opponent", "FROM month_opponents WHERE venue = ? AND month < ?"
    for (venue,) in await db.read("SELECT DISTINCT venue FROM month_opponents WHERE month < ?", month):
        await booking.catch_up(db, venue)
        sql = f"DELETE FROM month_opponents WHERE ({key}) IN (SELECT {key} {old} LIMIT ?)"
        with suppress(Conflict):  # None is left.
            while True:
                await db.write(Statement(sql, (venue, month, _AT_ONCE), must_change=True))


def dropping(table_ids: Iterable[int]) -> Iterator[Statement]:
    """Results outlive their table, and so do the moves of a round that is not private."""
    private = f"SELECT round FROM rounds WHERE table_id = ? AND {_private()}"
    for table_id in table_ids:
        yield Statement(f"DELETE FROM moves WHERE table_id = ? AND round IN ({private})", (table_id, table_id))
        yield Statement("DELETE FROM minds WHERE table_id = ?", (table_id,))
        yield Statement("DELETE FROM tables WHERE id = ?", (table_id,))


def _private() -> str:
    """The SQL condition for a round whose moves are kept only for its own table."""
    kinds = ", ".join(f"'{game}'" for game in GAMES if not form_of(game).KEEPS_MOVES)
    return f"rounds.game IN ({kinds})"
