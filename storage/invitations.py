"""Who may be called to a table: by an invitation, or because they asked to be told when one opens.

A ping is booked before it is sent, by a write that fails if the ping would pass a limit. So neither two taps at once
nor a restart can send one too many.
"""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from storage.db.database import Conflict, Database, Statement
from storage.secret import keyed_hash

_HOUR, _DAY = 3600, 86_400
_SUBSCRIBERS_AT_ONCE = 20
_NEWS_A_DAY = 4  # So many of one host's tables are announced.
_TO_SUBSCRIBERS = ""


class _Limit(NamedTuple):
    columns: tuple[str, ...]  # It counts the earlier invitations that agree with the new one in these.
    most: int
    seconds: int


# An invitation that has been accepted no longer counts.
_LIMITS = (
    _Limit(("sender", "recipient"), 1, _HOUR),
    _Limit(("sender", "recipient"), 2, _DAY),
    _Limit(("recipient",), 3, _HOUR),
    _Limit(("recipient",), 6, _DAY),
    _Limit(("sender",), 15, _HOUR),
    _Limit(("sender",), 40, _DAY),
)


class Wishes(NamedTuple):
    invitations: bool
    games: frozenset[str]  # Those whose tables the person wants to hear of, in one server.


async def wishes_of(db: Database, venue: int, person: int) -> Wishes:
    games = await db.read("SELECT game FROM subscriptions WHERE venue = ? AND person = ?", venue, person)
    return Wishes(await _is_open_to_them(db, person), frozenset(game for (game,) in games))


async def allow(db: Database, person: int, on: bool) -> None:
    """Turning invitations off also ends all of the person's subscriptions."""
    sql = (
        "INSERT INTO people (id, pings, invitations) VALUES (?, 1, ?)"
        " ON CONFLICT (id) DO UPDATE SET invitations = excluded.invitations"
    )
    ending = () if on else (Statement("DELETE FROM subscriptions WHERE person = ?", (person,)),)
    await db.write(Statement(sql, (person, int(on))), *ending)


async def subscribe(db: Database, venue: int, game: str, person: int, on: bool) -> None:
    add = "INSERT INTO subscriptions (venue, game, person) VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
    remove = "DELETE FROM subscriptions WHERE venue = ? AND game = ? AND person = ?"
    await db.write(Statement(add if on else remove, (venue, game, person)))


async def book(db: Database, sender: int, person: int, now: int) -> bool:
    """Whether this invitation may be sent."""
    if not await _is_open_to_them(db, person):
        return False
    return await _book(db, await _hash(db, sender), await _hash(db, person), _LIMITS, now)


async def cancel(db: Database, sender: int, people: Iterable[int], booked_at: int) -> None:
    """For invitations that could not be sent."""
    sql, by = "DELETE FROM invitations WHERE sender = ? AND recipient = ? AND sent_at = ?", await _hash(db, sender)
    await db.write(*[Statement(sql, (by, await _hash(db, person), booked_at)) for person in people])


async def accept(db: Database, senders: Iterable[int], person: int) -> None:
    sql, to = "DELETE FROM invitations WHERE sender = ? AND recipient = ?", await _hash(db, person)
    await db.write(*[Statement(sql, (await _hash(db, sender), to)) for sender in senders])


async def book_subscribers(
    db: Database, venue: int, game: str, host: int, except_for: Collection[int], now: int
) -> list[int]:
    """Those to tell of this host's table. Whoever has not been told for longest comes first."""
    is_due = "NOT EXISTS (SELECT 1 FROM subscriptions AS own WHERE person = subscriptions.person AND pinged_at > ?)"
    rows = await db.read(
        f"SELECT person FROM subscriptions WHERE venue = ? AND game = ? AND {is_due} ORDER BY pinged_at LIMIT ?",
        *(venue, game, now - _HOUR, _SUBSCRIBERS_AT_ONCE + len(except_for)),
    )
    due = [person for (person,) in rows if person not in except_for][:_SUBSCRIBERS_AT_ONCE]
    limit = _Limit(("sender", "recipient"), _NEWS_A_DAY, _DAY)
    if not (due and await _book(db, await _hash(db, host), _TO_SUBSCRIBERS, [limit], now)):
        return []
    sql = f"UPDATE subscriptions SET pinged_at = ? WHERE person = ? AND {is_due}"
    return [person for person in due if await _changes(db, sql, now, person, now - _HOUR)]


def pruning(now: int) -> Statement:
    return Statement("DELETE FROM invitations WHERE sent_at <= ?", (now - _DAY,))


async def _is_open_to_them(db: Database, person: int) -> bool:
    return not await db.read("SELECT 1 FROM people WHERE id = ? AND invitations = 0", person)


async def _book(db: Database, sender: str, recipient: str, limits: Iterable[_Limit], now: int) -> bool:
    new, conditions = {"sender": sender, "recipient": recipient}, []
    values: list[str | int] = [sender, recipient, now]
    for columns, most, seconds in limits:
        same = " AND ".join(f"{column} = ?" for column in columns)
        conditions.append(f"(SELECT count(*) FROM invitations WHERE {same} AND sent_at > ?) < {most}")
        values += (*(new[column] for column in columns), now - seconds)
    sql = "INSERT INTO invitations (sender, recipient, sent_at) SELECT ?, ?, CAST(? AS BIGINT)"
    return await _changes(db, f"{sql} WHERE {' AND '.join(conditions)}", *values)


async def _changes(db: Database, sql: str, *values: str | int) -> bool:
    try:
        await db.write(Statement(sql, values, must_change=True))
    except Conflict:
        return False
    return True


async def _hash(db: Database, person: int) -> str:
    return await keyed_hash(db, person, "invitations")
