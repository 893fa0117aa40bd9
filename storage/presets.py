"""A server's own presets, and its default. Names that fold alike are the same name."""

from engine.base.events import Refused
from engine.settings.model import GameSettings
from engine.settings.text import fold
from storage import authors
from storage.db.database import Conflict, Database, Statement
from storage.preferences import stored_settings

MAX_PRESETS = 25  # A menu holds 25 options.


async def of_server(db: Database, venue: int) -> dict[str, GameSettings]:
    rows = await db.read("SELECT name, game, rules FROM presets WHERE venue = ? ORDER BY spelling", venue)
    return {name: stored_settings(game, rules) for name, game, rules in rows}


async def default_of(db: Database, venue: int) -> str | None:
    """The folded name of the server's default preset."""
    rows = await db.read("SELECT spelling FROM default_presets WHERE venue = ?", venue)
    return rows[0][0] if rows else None


async def add(db: Database, venue: int, name: str, rules: GameSettings, author: int | None = None) -> None:
    sql = (
        "INSERT INTO presets (venue, spelling, name, game, rules) SELECT CAST(? AS BIGINT), ?, ?, ?, ?"
        f" WHERE (SELECT count(*) FROM presets WHERE venue = ?) < {MAX_PRESETS}"
    )
    values = (venue, fold(name), name, rules.kind, rules.model_dump_json(), venue)
    sentences = rules.sentences
    written = (*authors.noting(venue, author, (name, *sentences)), *authors.noting_reader(venue, author, sentences))
    await _write(db, Statement(sql, values, must_change=True), *written)


async def replace(db: Database, venue: int, name: str, rules: GameSettings) -> None:
    """Changing the default preset counts as setting the default again."""
    await _write(
        db,
        Statement(
            "UPDATE presets SET game = ?, rules = ? WHERE venue = ? AND spelling = ?",
            (rules.kind, rules.model_dump_json(), venue, fold(name)),
            must_change=True,
        ),
        _outdate_channels(venue, name),
    )


async def rename(db: Database, venue: int, name: str, new: str, author: int | None = None) -> None:
    which = (venue, fold(name))
    await _write(
        db,
        Statement(
            "UPDATE presets SET spelling = ?, name = ? WHERE venue = ? AND spelling = ?",
            (fold(new), new, *which),
            must_change=True,
        ),
        Statement("UPDATE default_presets SET spelling = ? WHERE venue = ? AND spelling = ?", (fold(new), *which)),
        *authors.noting(venue, author, [new]),
    )


async def delete(db: Database, venue: int, name: str) -> None:
    await db.write(
        Statement("DELETE FROM presets WHERE venue = ? AND spelling = ?", (venue, fold(name))),
        Statement("DELETE FROM default_presets WHERE venue = ? AND spelling = ?", (venue, fold(name))),
    )


async def set_default(db: Database, venue: int, name: str) -> None:
    sql = (
        "INSERT INTO default_presets (venue, spelling) VALUES (?, ?)"
        " ON CONFLICT (venue) DO UPDATE SET spelling = excluded.spelling"
    )
    await db.write(Statement(sql, (venue, fold(name))), _outdate_channels(venue, name))


async def clear_default(db: Database, venue: int) -> None:
    await db.write(Statement("DELETE FROM default_presets WHERE venue = ?", (venue,)))


def _outdate_channels(venue: int, name: str) -> Statement:
    return Statement(
        "UPDATE channels SET before_default = 1"
        " WHERE venue IN (SELECT venue FROM default_presets WHERE venue = ? AND spelling = ?)",
        (venue, fold(name)),
    )


async def _write(db: Database, *statements: Statement) -> None:
    try:
        await db.write(*statements)
    except Conflict:
        raise Refused("presets-changed") from None
