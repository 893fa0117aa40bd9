"""How many secret rules each person has worked out, in each venue."""

from storage.db.database import Database, Statement


def counting(venue: int, game: str, person: int) -> Statement:
    """One more. To be written together with the move that found it."""
    return Statement(
        "INSERT INTO rules_found (venue, game, player, rules) VALUES (?, ?, ?, 1)"
        " ON CONFLICT (venue, player, game) DO UPDATE SET rules = rules_found.rules + 1",
        (venue, game, person),
    )


async def by_game(db: Database, venue: int, person: int) -> dict[str, int]:
    rows = await db.read("SELECT game, rules FROM rules_found WHERE venue = ? AND player = ?", venue, person)
    return {row[0]: row[1] for row in rows}
