"""Each server's tallies and ratings. They catch up with the results when they are read, so a move never waits."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby

from openskill.models import PlackettLuce

from storage.db.database import Conflict, Database, Row, Statement

FORGOTTEN = 0  # This replaces the id of a person who asked to be forgotten.

_MODEL = PlackettLuce()
_ROUNDS_AT_ONCE = 100
_COLUMNS = "game, computers, player, name, rounds, wins, mu, sigma"


@dataclass
class Standing:
    game: str
    computers: int
    player: int
    name: str
    rounds: int = 0
    wins: int = 0
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """A cautious estimate of skill, scaled to start at 1000."""
        return round(1000 + 20 * (self.mu - 3 * self.sigma))


async def tallies(db: Database, guild: int) -> list[Standing]:
    await catch_up(db, guild)
    return await _stored(db, guild)


async def catch_up(db: Database, guild: int) -> None:
    with suppress(Conflict):  # Another task or process is rating the same rounds.
        while seats := await _unrated(db, guild):
            await db.write(*_rate(guild, seats, await _stored(db, guild)))


async def _stored(db: Database, guild: int) -> list[Standing]:
    return [Standing(*row) for row in await db.read(f"SELECT {_COLUMNS} FROM ratings WHERE guild = ?", guild)]


async def _unrated(db: Database, guild: int) -> Sequence[Row]:
    return await db.read(
        "SELECT table_id, round, game, player, name, place FROM seats JOIN ("
        "  SELECT table_id, round, game, dealt_at FROM rounds WHERE guild = ? AND rated = 0 AND EXISTS ("
        "    SELECT 1 FROM seats WHERE table_id = rounds.table_id AND round = rounds.round AND place IS NOT NULL"
        "  ) ORDER BY dealt_at, table_id, round LIMIT ?"
        ") AS ended USING (table_id, round) ORDER BY dealt_at, table_id, round, seat",
        guild,
        _ROUNDS_AT_ONCE,
    )


def _rate(guild: int, seats: Sequence[Row], stored: list[Standing]) -> list[Statement]:
    known = {(tally.game, tally.computers, tally.player): tally for tally in stored}
    changed: dict[tuple[str, int, int], Standing] = {}
    marks = []
    for (table_id, round, game), rows in groupby(seats, lambda row: tuple(row[:3])):
        result = [tuple(row[3:]) for row in rows]
        sql = "UPDATE rounds SET rated = 1 WHERE table_id = ? AND round = ? AND rated = 0"
        marks.append(Statement(sql, (table_id, round), must_change=True))
        computers = int(any(player < 0 for player, _, _ in result))
        places = [place for _, _, place in result]
        if max(places) == 1:
            continue  # The round is void.
        players = []
        for player, name, place in result:
            key = (game, computers, player)
            tally = Standing(*key, name)
            if player > FORGOTTEN:
                tally = changed[key] = known.setdefault(key, tally)
            tally.name, tally.rounds = name, tally.rounds + 1
            tally.wins += place == 1 and places.count(1) == 1
            players.append(tally)
        if not computers:
            rated = _MODEL.rate([[_MODEL.rating(each.mu, each.sigma)] for each in players], ranks=places)
            for tally, place, (rating,) in zip(players, places, rated, strict=True):
                # A surer estimate raises a rating, but giving up a round must never do that.
                if place < max(places) or rating.ordinal() < tally.mu - 3 * tally.sigma:
                    tally.mu, tally.sigma = rating.mu, rating.sigma
    save = (
        f"INSERT INTO ratings (guild, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
        " ON CONFLICT (guild, game, computers, player) DO UPDATE SET name = excluded.name, rounds = excluded.rounds,"
        " wins = excluded.wins, mu = excluded.mu, sigma = excluded.sigma"
    )
    return marks + [Statement(save, (guild, *vars(tally).values())) for tally in changed.values()]
