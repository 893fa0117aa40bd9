"""Reads as much of a venue's rankings as one screen shows."""

import time
from collections.abc import Mapping
from typing import NamedTuple

from engine.base.dates import date_at, month_of
from engine.games import DEFAULT_GAME, GAMES
from engine.puzzle.days import Streaks
from storage import puzzles
from storage.db.database import Database
from storage.rankings import booking, daily, months, ratings, rules_found
from storage.rankings.daily_points import ALL_TIME, DAILY
from storage.rankings.months import Score
from storage.rankings.places import MOST_NAMED, Place, first_places
from storage.rankings.ratings import COLUMNS, RATING, Standing
from storage.schedules import zone_of

_RANKED = "FROM ratings WHERE venue = ? AND game = ? AND computers = 0"


class Leaderboard(NamedTuple):
    game: str  # Or `DAILY`.
    month: int  # Or `ALL_TIME`.
    this_month: int
    places: tuple[Place[Standing], ...] | tuple[Place[Score], ...]  # A game's all time goes by ratings.


class Record(NamedTuple):
    """One person's, in the game of a leaderboard."""

    person: int
    name: str
    tallies: tuple[Standing, ...] = ()  # Without computers, then with them.
    place: int = 0  # By rating. It is 0 for someone without one.
    rules_found: int = 0
    streaks: Streaks = Streaks(0, 0, 0)
    score: tuple[int, Score] | None = None  # Their place by points, and what they have it for.


class Stats(NamedTuple):
    board: Leaderboard
    record: Record
    past_months: list[int]  # Those with points, the latest first.


async def leaderboard(db: Database, venue: int, game: str, month: int) -> Leaderboard:
    async with booking.caught_up(db, venue):
        return await _board(db, venue, game, month)


async def stats(
    db: Database,
    venue: int,
    person: int,
    reader: int,
    names: Mapping[int, str],
    game: str | None = None,
    month: int | None = None,
) -> Stats:
    """By default, this month in what the person has played most. `names` are current, and replace stored ones."""
    async with booking.caught_up(db, venue):
        for player, name in names.items():
            await db.write(*daily.renaming(venue, player, name))
        tallies = sorted(await ratings.stored(db, venue, [person]), key=lambda each: each.computers)
        found = await rules_found.by_game(db, venue, person)
        is_told = person == reader or await daily.plays_in(db, venue, person)
        streaks = await puzzles.streaks_of(db, person) if is_told and game in (None, DAILY) else Streaks(0, 0, 0)
        played = {kind: sum(each.rounds for each in tallies if each.game == kind) for kind in (DEFAULT_GAME, *GAMES)}
        most = max(played, key=lambda kind: (played[kind], kind in found))
        board = await _board(db, venue, game or (DAILY if streaks.solved > played[most] else most), month)
        own = tuple(each for each in tallies if each.game == board.game)
        place = 1 + await _count_from(db, venue, board.game, own[0].rating + 1) if own and not own[0].computers else 0
        score = await months.place_of(db, venue, board.game, board.month, person)
        past = [each for each in await months.with_points(db, venue, board.game) if each < board.this_month]
        name = names.get(person) or await _stored_name(db, venue, person)
        record = Record(person, name, own, place, found.get(board.game, 0), streaks, score)
        return Stats(board, record, past)


async def _stored_name(db: Database, venue: int, person: int) -> str:
    rows = await db.read(
        "SELECT name FROM ratings WHERE player = ? AND venue = ?"
        " UNION ALL SELECT name FROM puzzle_players WHERE person = ? AND venue = ? LIMIT 1",
        *(person, venue) * 2,
    )
    return str(rows[0][0]) if rows else ""


async def _board(db: Database, venue: int, game: str, month: int | None) -> Leaderboard:
    this_month = month_of(date_at(time.time(), await zone_of(db, venue)))
    month = this_month if month is None else month
    if game != DAILY and month == ALL_TIME:
        return Leaderboard(game, month, this_month, await _best_rated(db, venue, game))
    return Leaderboard(game, month, this_month, await months.leaders(db, venue, game, month))


async def _best_rated(db: Database, venue: int, game: str) -> tuple[Place[Standing], ...]:
    rows = await db.read(f"SELECT {COLUMNS} {_RANKED} ORDER BY {RATING} DESC LIMIT ?", venue, game, MOST_NAMED + 1)
    best = sorted((Standing(*row) for row in rows), key=lambda each: (-each.rating, -each.wins, each.player))
    return await first_places(best, lambda each: each.rating, lambda each: _count_from(db, venue, game, each.rating))


async def _count_from(db: Database, venue: int, game: str, rating: int) -> int:
    """How many have this rating or a higher one."""
    return int((await db.read(f"SELECT count(*) {_RANKED} AND {RATING} >= ?", venue, game, float(rating)))[0][0])
