"""Reads a month's leaderboard. Points decide, and between equal points the number of wins does."""

from typing import NamedTuple

from engine.games import GAMES
from storage.db.database import Database
from storage.rankings import booking
from storage.rankings.daily_points import ALL_TIME, DAILY
from storage.rankings.places import MOST_NAMED, PLACES, Place, first_places

_RANKED = "FROM months WHERE venue = ? AND game = ? AND month = ?"
_PODIUM = 3


class Score(NamedTuple):
    player: int
    name: str
    points: int
    wins: int  # Of rounds. In the daily rule, the days that gave points.
    match_wins: int


Winners = dict[str, tuple[Place[Score], ...]]  # By game, with the daily rule last.


async def winners(db: Database, venue: int, month: int) -> Winners:
    """The first three places of each game in which anybody has points."""
    async with booking.caught_up(db, venue):
        return {game: top for game in (*GAMES, DAILY) if (top := await leaders(db, venue, game, month, _PODIUM))}


async def leaders(db: Database, venue: int, game: str, month: int, last: int = PLACES) -> tuple[Place[Score], ...]:
    sql = f"SELECT {_columns(game)} {_RANKED} ORDER BY points DESC, wins DESC LIMIT ?"
    best = [Score(*row) for row in await db.read(sql, venue, game, month, MOST_NAMED + 1)]
    best.sort(key=lambda each: (-each.points, -each.wins, each.player))
    return await first_places(
        best, lambda each: (each.points, each.wins), lambda each: _count(db, venue, game, month, ">=", each), last
    )


async def place_of(db: Database, venue: int, game: str, month: int, person: int) -> tuple[int, Score] | None:
    """None for someone without points."""
    for row in await db.read(f"SELECT {_columns(game)} {_RANKED} AND player = ?", venue, game, month, person):
        return 1 + await _count(db, venue, game, month, ">", score := Score(*row)), score
    return None


async def with_points(db: Database, venue: int, game: str) -> list[int]:
    """The months in which anybody has points, the latest first. It jumps from each to the next in the index."""
    latest = "SELECT max(month) FROM months WHERE venue = ? AND game = ?"
    sql = (
        f"WITH RECURSIVE found (one) AS ({latest} UNION ALL SELECT ({latest} AND month < one) FROM found WHERE one > 0)"
        " SELECT one FROM found WHERE one <> ? ORDER BY one DESC"
    )
    return [month for (month,) in await db.read(sql, venue, game, venue, game, ALL_TIME)]


def _columns(game: str) -> str:
    names, person = ("puzzle_players", "person") if game == DAILY else ("ratings", "player")
    name = f"SELECT name FROM {names} AS known WHERE known.{person} = months.player AND known.venue = months.venue"
    return f"player, coalesce(({name} LIMIT 1), ''), points, wins, match_wins"


async def _count(db: Database, venue: int, game: str, month: int, comparison: str, score: Score) -> int:
    sql = f"SELECT count(*) {_RANKED} AND (points, wins) {comparison} (?, ?)"
    return int((await db.read(sql, venue, game, month, score.points, score.wins))[0][0])
