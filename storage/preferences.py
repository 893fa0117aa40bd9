"""What a channel last played, and what a person prefers."""

from typing import NamedTuple

from engine.mao.options import Options
from engine.maumau.house_rules import HouseRules
from engine.table.state import Suits, Table
from storage.db.database import Database, Statement


class LastGame(NamedTuple):
    rules: HouseRules | Options
    suits: Suits
    before_default: bool  # The server has set its default since.


def remember_rules(table: Table) -> Statement:
    return Statement(
        "INSERT INTO channels (id, game, guild, rules, suits) VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (id, game) DO UPDATE SET rules = excluded.rules, suits = excluded.suits, before_default = 0",
        (table.channel, table.game.kind, table.guild, table.game.rules.model_dump_json(), table.suits),
    )


def stored_rules(game: str, text: str) -> HouseRules | Options:
    return (HouseRules if game == "maumau" else Options).model_validate_json(text)


async def last_game(db: Database, channel: int, game: str) -> LastGame | None:
    rows = await db.read("SELECT rules, suits, before_default FROM channels WHERE id = ? AND game = ?", channel, game)
    return LastGame(stored_rules(game, rows[0][0]), rows[0][1], bool(rows[0][2])) if rows else None


async def wants_pings(db: Database, person: int) -> bool:
    return not await db.read("SELECT 1 FROM people WHERE id = ? AND pings = 0", person)


async def set_pings(db: Database, person: int, on: bool) -> None:
    sql = "INSERT INTO people (id, pings) VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET pings = excluded.pings"
    await db.write(Statement(sql, (person, int(on))))
