"""Reads as much of a server's ratings as one screen shows. Equal ratings share a place."""

from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple

from engine.games import DEFAULT_GAME, GAMES
from storage.db.database import Database
from storage.rankings import daily, ratings, rules_found
from storage.rankings.ratings import COLUMNS, RATING, Standing

_PLACES = 10
_MOST_NAMED = 15  # Equals are named all or not at all.
_RANKED = "FROM ratings WHERE venue = ? AND game = ? AND computers = 0"


class Place(NamedTuple):
    number: int
    rating: int
    holders: int
    named: tuple[Standing, ...]  # All of its holders, or none.


class Leaderboard(NamedTuple):
    game: str
    places: tuple[Place, ...]
    own: tuple[Standing, ...]  # One person's tallies: without computers, then with them.
    own_place: int  # 0 for someone without a rating.
    own_rules_found: int = 0


async def leaderboard(
    db: Database, venue: int, person: int, names: Mapping[int, str], game: str | None = None
) -> Leaderboard:
    """Without a game, that of which the person has played most rounds. `names` are current, and replace stored ones."""
    async with ratings.caught_up(db, venue):
        for player, name in names.items():
            await db.write(*daily.renaming(venue, player, name))
        tallies = sorted(await ratings.stored(db, venue, [person]), key=lambda each: each.computers)
        rounds = {kind: sum(each.rounds for each in tallies if each.game == kind) for kind in (DEFAULT_GAME, *GAMES)}
        found = await rules_found.by_game(db, venue, person)
        game = game or max(rounds, key=lambda kind: (rounds[kind], kind in found))
        own = tuple(each for each in tallies if each.game == game)
        place = 1 + await _count_from(db, venue, game, own[0].rating + 1) if own and not own[0].computers else 0
        return Leaderboard(game, await _places(db, venue, game), own, place, found.get(game, 0))


async def _places(db: Database, venue: int, game: str) -> tuple[Place, ...]:
    rows = await db.read(f"SELECT {COLUMNS} {_RANKED} ORDER BY {RATING} DESC LIMIT ?", venue, game, _MOST_NAMED + 1)
    places, above = [], 0
    for rating, group in groupby((Standing(*row) for row in rows), lambda each: each.rating):
        if above >= _PLACES:
            break
        equals = tuple(sorted(group, key=lambda each: (-each.wins, each.player)))
        if above + len(equals) > _MOST_NAMED:
            places.append(Place(above + 1, rating, await _count_from(db, venue, game, rating) - above, ()))
        else:
            places.append(Place(above + 1, rating, len(equals), equals))
        above += len(equals)
    return tuple(places)


async def _count_from(db: Database, venue: int, game: str, rating: int) -> int:
    """How many have this rating or a higher one."""
    return int((await db.read(f"SELECT count(*) {_RANKED} AND {RATING} >= ?", venue, game, float(rating)))[0][0])
