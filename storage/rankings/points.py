"""A month's points in a game: one for each person beaten in a round or a match, up to a limit for each opponent.

The sums do not depend on the order in which results are booked.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.base.dates import date_at, month_of
from engine.table.moves import Counts
from storage.db.database import Database, Statement
from storage.schedules import zone_of
from storage.secret import hash_with, secret

LIMIT = 10  # `bench/seasons.py` compares it with others.

_ADD = (
    "INSERT INTO months (venue, game, month, player, points, wins, match_wins) VALUES (?, ?, ?, ?, ?, ?, ?)"
    " ON CONFLICT (venue, game, month, player) DO UPDATE SET points = months.points + excluded.points,"
    " wins = months.wins + excluded.wins, match_wins = months.match_wins + excluded.match_wins"
)
_BEAT = (
    "INSERT INTO month_opponents (venue, game, month, player, opponent, points) VALUES (?, ?, ?, ?, ?, ?)"
    " ON CONFLICT (player, venue, game, month, opponent) DO UPDATE SET points = CASE"
    f" WHEN month_opponents.points + excluded.points > {LIMIT} THEN {LIMIT}"
    " ELSE month_opponents.points + excluded.points END"
)
_SUM = (
    "UPDATE months SET points = (SELECT sum(points) FROM month_opponents AS own WHERE own.player = months.player"
    " AND own.venue = months.venue AND own.game = months.game AND own.month = months.month)"
    " WHERE venue = ? AND game = ? AND month = ? AND player = ?"
)


class Finisher(NamedTuple):
    player: int  # Positive only for a person who is known.
    place: int
    counts: int
    won: bool


class Result(NamedTuple):
    game: str
    ended_at: int
    finishers: Sequence[Finisher]
    is_match: bool = False


class Scorer(NamedTuple):
    game: str
    month: int
    player: int


def adding(venue: int, scorer: Scorer, points: int, wins: int, match_wins: int = 0) -> Statement:
    return Statement(_ADD, (venue, *scorer, points, wins, match_wins))


async def booking(db: Database, venue: int, results: Iterable[Result]) -> list[Statement]:
    """To be written together with whatever keeps these results from being booked again."""
    zone, key = await zone_of(db, venue), await secret(db)
    beaten: dict[Scorer, Counter[int]] = {}
    wins, match_wins = Counter[Scorer](), Counter[Scorer]()
    for result in results:
        month = month_of(date_at(result.ended_at, zone))
        people = [each for each in result.finishers if each.player > 0 and each.counts == Counts.FULLY]
        for each in people:
            if behind := [other.player for other in people if other.place > each.place]:
                scorer = Scorer(result.game, month, each.player)
                beaten.setdefault(scorer, Counter()).update(behind)
                (match_wins if result.is_match else wins)[scorer] += each.won
    statements = []
    for scorer, opponents in sorted(beaten.items()):
        # This comes first, since on PostgreSQL its lock makes another process wait until the sum is written.
        statements.append(adding(venue, scorer, 0, wins[scorer], match_wins[scorer]))
        purpose = f"month {venue} {scorer.game} {scorer.month} {scorer.player}"
        for opponent, times in opponents.items():
            statements.append(Statement(_BEAT, (venue, *scorer, hash_with(key, opponent, purpose), min(times, LIMIT))))
        statements.append(Statement(_SUM, (venue, *scorer)))
    return statements
