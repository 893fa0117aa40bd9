"""What a start must know of earlier starts: how often the bot connected, and which commands it synced."""

from storage.db.database import Conflict, Database, Statement

_DAY = 24 * 60 * 60
# Discord resets a bot's token at 1000 identifies in a day. These two allow at most 500 + 433.
_FREE_IDENTIFIES = 500
_PACE_SECONDS = 200


async def book_identify(db: Database, application: int, now: int, gap: int = 0) -> int:
    """Record an identify and return 0, or record nothing and return the seconds to wait before asking again.

    `gap` is the least time that must have passed since any process last identified.
    """
    while True:
        rows = await db.read("SELECT number, made_at FROM identifies WHERE application = ?", application)
        times = [made_at for _, made_at in rows if made_at >= now - _DAY]
        # A time far in the future was recorded before the system clock was put back, and is ignored.
        latest = max((made_at for made_at in times if made_at <= now + _PACE_SECONDS), default=0)
        pace = _PACE_SECONDS if len(times) >= _FREE_IDENTIFIES else gap
        if pace and (wait := latest + pace - now) > 0:
            return int(wait)
        number = max((number for number, _ in rows), default=0) + 1
        try:
            await db.write(
                Statement("DELETE FROM identifies WHERE made_at < ?", (now - _DAY,)),
                Statement(
                    "INSERT INTO identifies (application, number, made_at) VALUES (?, ?, ?)", (application, number, now)
                ),
            )
        except Conflict:
            continue
        return 0


async def synced_digest(db: Database, application: int) -> str | None:
    rows = await db.read("SELECT digest FROM synced_commands WHERE application = ?", application)
    return rows[0][0] if rows else None


async def note_sync(db: Database, application: int, digest: str) -> None:
    sql = (
        "INSERT INTO synced_commands (application, digest) VALUES (?, ?)"
        " ON CONFLICT (application) DO UPDATE SET digest = excluded.digest"
    )
    await db.write(Statement(sql, (application, digest)))
