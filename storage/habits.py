"""What a channel last played, and what a person prefers."""

from typing import NamedTuple

from engine.mao.options import Options
from engine.maumau.house_rules import HouseRules
from engine.table.state import Suits, Table
from storage.database import Database, Statement


class LastGame(NamedTuple):
    rules: HouseRules | Options
    suits: Suits


def remember_rules(table: Table) -> Statement:
    return Statement(
        "INSERT INTO channels (id, game, guild, rules, suits) VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (id, game) DO UPDATE SET rules = excluded.rules, suits = excluded.suits",
        (table.channel, table.game.kind, table.guild, table.game.rules.model_dump_json(), table.suits),
    )


async def last_game(db: Database, channel: int, game: str) -> LastGame | None:
    rows = await db.read("SELECT rules, suits FROM channels WHERE id = ? AND game = ?", channel, game)
    model = HouseRules if game == "maumau" else Options
    return LastGame(model.model_validate_json(rows[0][0]), rows[0][1]) if rows else None


async def wants_pings(db: Database, person: int) -> bool:
    return not await db.read("SELECT 1 FROM people WHERE id = ? AND pings = 0", person)


async def set_pings(db: Database, person: int, on: bool) -> None:
    sql = "INSERT INTO people (id, pings) VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET pings = excluded.pings"
    await db.write(Statement(sql, (person, int(on))))
