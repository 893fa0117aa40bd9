"""The ends of matches. One is stored with the move that ends it, and deleted when it is booked."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from engine.table.moves import Counts
from engine.table.results import standings
from engine.table.state import Table
from storage.db.database import Conflict, Database, Statement
from storage.rankings import points, ratings

_COLUMNS = "table_id, round, player, name, game, ended_at, place, won, counts"
_MATCHES_AT_ONCE = 100


class _Place(NamedTuple):
    table_id: int
    round: int
    player: int
    name: str
    game: str
    ended_at: int
    place: int
    won: int
    counts: int


def noting_end(table: Table) -> Iterator[Statement]:
    """A match counts if somebody has won it, and if it was longer than one round, which counts by itself."""
    placings, now = standings(table), int(time.time())
    if not (any(each.won for each in placings) and any(len(each.player.totals) > 1 for each in placings)):
        return
    sql = f"INSERT INTO match_places (venue, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    for player, place, won in placings:
        if player.name:  # Someone who was forgotten has none.
            counts = Counts.AS_OWN_LOSS if player.gave_up and player.early else Counts.FULLY
            row = _Place(
                table.id, table.dealt, player.id, player.name, table.game.kind, now, place, int(won), counts.value
            )
            yield Statement(sql, (table.venue, *row))


async def book_ended(db: Database, venue: int) -> None:
    some = "SELECT DISTINCT table_id, round FROM match_places WHERE venue = ? ORDER BY table_id, round LIMIT ?"
    sql = f"SELECT {_COLUMNS} FROM match_places WHERE venue = ? AND (table_id, round) IN ({some}) ORDER BY 1, 2"
    while rows := await db.read(sql, venue, venue, _MATCHES_AT_ONCE):
        matches = [[_Place(*row) for row in group] for _, group in groupby(rows, lambda row: row[:2])]
        with suppress(Conflict):  # Another process has booked some of them.
            await db.write(
                *(statement for match in matches for statement in _tallying(venue, match)),
                *await points.booking(db, venue, map(_result, matches)),
            )


def _tallying(venue: int, match: Sequence[_Place]) -> Iterator[Statement]:
    computers = int(any(each.player < 0 for each in match))
    for each in match:
        sql = "DELETE FROM match_places WHERE venue = ? AND table_id = ? AND round = ? AND player = ?"
        yield Statement(sql, (venue, each.table_id, each.round, each.player), must_change=True)
        if each.player > 0:
            tally = ratings.Standing(each.game, computers, each.player, each.name, matches=1, match_wins=each.won)
            yield ratings.adding_matches(venue, tally)


def _result(match: Sequence[_Place]) -> points.Result:
    finishers = [points.Finisher(each.player, each.place, each.counts, bool(each.won)) for each in match]
    return points.Result(match[0].game, match[0].ended_at, finishers, is_match=True)
