"""A venue's time zone, and where and when a server's daily post goes."""

from dataclasses import astuple, dataclass, fields, replace
from datetime import date
from zoneinfo import ZoneInfo

from engine.base.dates import DAY, date_at, moment_of, month_of
from engine.base.events import Language
from storage.db.database import Database, Statement
from storage.puzzles import day_of, number_of

REMINDER = "daily rule"  # It stands for a game's name in a subscription.
_REMINDED_SECONDS = 30 * 86_400


@dataclass(frozen=True)
class Schedule:
    venue: int
    zone: str = "UTC"
    hour: int = 9
    channel: int = 0  # It is 0 while the post is off.
    language: Language = "en"
    changed_at: int = 0  # By a manager.
    day: int = 0  # The number of the last day that is dealt with.
    month: int = 0  # The last month whose winners are dealt with.
    due_at: int = 0
    refused: int = 0  # It is 1 if Discord did not take the last post.

    def today(self, now: float) -> date:
        return date_at(now, ZoneInfo(self.zone))

    def moment(self, day: date) -> int:
        """When that day's post is due."""
        return moment_of(day, ZoneInfo(self.zone), self.hour)

    def last_due(self, now: float) -> date:
        """The latest day whose hour has come."""
        today = self.today(now)
        return today if self.moment(today) <= now else today - DAY


_COLUMNS = [each.name for each in fields(Schedule)]
_SELECT = f"SELECT {', '.join(_COLUMNS)} FROM schedules"


async def of_venue(db: Database, venue: int) -> Schedule:
    rows = await db.read(f"{_SELECT} WHERE venue = ?", venue)
    return Schedule(*rows[0]) if rows else Schedule(venue)


async def zone_of(db: Database, venue: int) -> ZoneInfo:
    return ZoneInfo((await of_venue(db, venue)).zone)


async def change(db: Database, old: Schedule, new: Schedule, now: int) -> Schedule:
    """Save what a manager has set. No day is posted twice, and one whose post was still to come is not skipped."""
    first = new.last_due(now) + DAY
    if old.channel and old.day == number_of(new.today(now) - DAY):
        first = new.today(now)
    if old.day:
        first = max(first, day_of(old.day) + DAY)
    month = old.month if old.channel else max(old.month, month_of(new.today(now)) - 1)
    new = replace(new, changed_at=now, month=month, due_at=new.moment(first), refused=0)
    updates = (
        f"{name} = excluded.{name}"
        for name in _COLUMNS
        if name not in ("venue", "day")  # A post may have gone out since the schedule was read.
    )
    sql = (
        f"INSERT INTO schedules ({', '.join(_COLUMNS)}) VALUES ({', '.join('?' * len(_COLUMNS))})"
        f" ON CONFLICT (venue) DO UPDATE SET {', '.join(updates)}"
    )
    await db.write(Statement(sql, astuple(new)))
    return new


async def upcoming(db: Database) -> list[tuple[int, int]]:
    """When each server's next post is due, and its id. The earliest comes first."""
    rows = await db.read("SELECT due_at, venue FROM schedules WHERE channel <> 0 ORDER BY due_at, venue")
    return [(due_at, venue) for due_at, venue in rows]


async def to_remind(db: Database, venue: int, day: date, now: int) -> list[int]:
    """Those who have asked for a ping, unless they have begun that day's puzzle or have long stopped playing."""
    rows = await db.read(
        "SELECT person FROM subscriptions JOIN puzzle_players USING (venue, person) WHERE venue = ? AND game = ?"
        " AND opened_at > ? AND NOT EXISTS ("
        "  SELECT 1 FROM puzzles WHERE puzzles.person = subscriptions.person AND number = ? AND version > 0"
        ") ORDER BY person",
        *(venue, REMINDER, now - _REMINDED_SECONDS, number_of(day)),
    )
    return [person for (person,) in rows]


async def finish_day(db: Database, schedule: Schedule, day: date, *, refused: bool) -> None:
    """If a manager has changed the schedule meanwhile, the time that follows from their change stands."""
    sql = (
        "UPDATE schedules SET day = ?, month = ?, refused = ?,"
        " due_at = CASE WHEN changed_at = ? THEN CAST(? AS BIGINT) ELSE due_at END WHERE venue = ?"
    )
    done = max(schedule.day, number_of(day)), max(schedule.month, month_of(day) - 1), int(refused)
    await db.write(Statement(sql, (*done, schedule.changed_at, schedule.moment(day + DAY), schedule.venue)))


async def switch_off(db: Database, venue: int, channel: int) -> None:
    """The channel has been deleted."""
    await db.write(Statement("UPDATE schedules SET channel = 0 WHERE venue = ? AND channel = ?", (venue, channel)))
