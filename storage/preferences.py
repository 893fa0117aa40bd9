"""What a channel last played, and what a person prefers."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.base.events import Language
from engine.games import part_of
from engine.locales import LANGUAGES
from engine.settings.model import GameSettings
from engine.table.state import Suits, Table
from storage.db.database import Database, Statement


class LastGame(NamedTuple):
    rules: GameSettings
    suits: Suits
    before_default: bool  # The server has set its default since.


def remember_settings(table: Table) -> Iterator[Statement]:
    """Make the table's rules, suits and language those that its channel starts with, unless nobody chose them."""
    if table.practice or table.newcomer or table.channel < 0:
        return
    yield Statement(
        "INSERT INTO channels (id, game, venue, rules, suits) VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (id, game) DO UPDATE SET rules = excluded.rules, suits = excluded.suits, before_default = 0",
        (table.channel, table.game.kind, table.venue, table.game.rules.model_dump_json(), table.suits),
    )
    yield Statement(
        "UPDATE channels SET language = ?, latest = CASE WHEN game = ? THEN 1 ELSE 0 END WHERE id = ?",
        (table.language, table.game.kind, table.channel),
    )


def stored_settings(game: str, text: str) -> GameSettings:
    return part_of(game, GameSettings).model_validate_json(text)


async def last_game(db: Database, channel: int, game: str) -> LastGame | None:
    rows = await db.read("SELECT rules, suits, before_default FROM channels WHERE id = ? AND game = ?", channel, game)
    return LastGame(stored_settings(game, rows[0][0]), rows[0][1], bool(rows[0][2])) if rows else None


async def latest_game(db: Database, channel: int) -> str | None:
    """The game that was dealt in the channel last, unless the server has set its default since."""
    sql = "SELECT game FROM channels WHERE id = ? AND before_default = 0 ORDER BY latest DESC, game DESC"
    rows = await db.read(sql, channel)
    return rows[0][0] if rows else None


async def language_of(db: Database, channel: int) -> Language | None:
    rows = await db.read("SELECT language FROM channels WHERE id = ?", channel)
    return next((language for (language,) in rows if language in LANGUAGES), None)


async def has_won(db: Database, person: int, game: str) -> bool:
    """Anywhere. A round is found in `seats` until it is pruned, and by then it is counted in `ratings`."""
    sql = (
        "SELECT 1 FROM seats JOIN rounds USING (table_id, round) WHERE player = ? AND game = ? AND points > 0"
        " UNION SELECT 1 FROM ratings WHERE player = ? AND game = ? AND wins > 0"
    )
    return bool(await db.read(sql, person, game, person, game))


async def has_played(db: Database, person: int, game: str) -> bool:
    """Whether they have been dealt into a round of it anywhere."""
    sql = (
        "SELECT 1 FROM seats JOIN rounds USING (table_id, round) WHERE player = ? AND game = ?"
        " UNION ALL SELECT 1 FROM ratings WHERE player = ? AND game = ? LIMIT 1"
    )
    return bool(await db.read(sql, person, game, person, game))


async def wants_pings(db: Database, person: int) -> bool:
    return not await db.read("SELECT 1 FROM people WHERE id = ? AND pings = 0", person)


async def set_pings(db: Database, person: int, on: bool) -> None:
    sql = "INSERT INTO people (id, pings) VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET pings = excluded.pings"
    await db.write(Statement(sql, (person, int(on))))
