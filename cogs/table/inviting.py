"""The pings that bring people to a table: an invitation, the news of a new lobby, and the word to its waiting host."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from cogs.core.services import Services
from cogs.delivery.discord_api import Notice, Token
from cogs.delivery.tap import Invitee, Tap
from cogs.delivery.venue import may_write
from cogs.table.pings import call_host
from cogs.table.screens import notices
from cogs.ui.components import lines
from engine.base.events import Refused
from engine.table.seating import Invite
from engine.table.settings import is_fresh
from engine.table.state import Table
from storage import invitations
from storage.tables import LiveTable

_NEWS_SECONDS = 15  # A host who deals at once, or closes the lobby to others, is not looking for anyone.
_HOST_WAITS_SECONDS = 60


async def invite(services: Services, tap: Tap, live: LiveTable, answer: Callable[[str, bool], Awaitable[None]]) -> None:
    """Invite the people that the tap names. `answer` is given what became of each, and whether all are pinged.

    It is called before the ping is posted, since without the bot's user that needs the answer's token.
    """
    if live.table.solo or tap.where.keeps_private:
        raise Refused("alone-here")
    if not _may_invite(tap):
        raise Refused("may-not-invite")
    outcomes = {person.id: _why_not(live.table, person) for person in tap.people}
    guests, now = tuple(person for person, reason in outcomes.items() if not reason), int(time.time())
    await services.tables.apply(live, Invite(tap.user, guests))
    for guest in guests:
        is_due = guest not in services.settings.blocked.users and await invitations.book(
            services.db, tap.user, guest, now
        )
        outcomes[guest] = "sent" if is_due else "unpinged"
    pinged = tuple(guest for guest in guests if outcomes[guest] == "sent")
    said = (tap.words(f"invite-{outcome}", mention=f"<@{person}>") for person, outcome in outcomes.items())
    await answer(lines(said), len(pinged) == len(outcomes))
    if not pinged:
        return
    told = notices.invitation(*services.publisher.for_everyone(live.table), tap.user, pinged)
    if sent := await _post(services, live, Notice(pinged, *told)):
        services.publisher.messages(live).invitations[pinged] = sent
    else:
        await invitations.cancel(services.db, tap.user, pinged, now)
        await tap.send_private(tap.words("invite-failed"))


def _may_invite(tap: Tap) -> bool:
    """The bot's ping must not do what the person may not: write in the channel, or add people to a closed thread."""
    is_closed = tap.in_private_thread and not getattr(tap.interaction.channel, "invitable", True)
    return may_write(tap.interaction) and (tap.moderator or not is_closed)


def _why_not(table: Table, person: Invitee) -> str:
    reasons = {
        "bot": person.is_bot,
        "seated": table.seat_of(person.id) is not None,
        "banned": person.id in table.banned,
        "not-here": not person.is_here,
    }
    return next((reason for reason, applies in reasons.items() if applies), "")


def announce_soon(services: Services, table_id: int) -> None:
    """Tell the server's subscribers of a new lobby. A restart in between only loses the news."""
    loop = asyncio.get_running_loop()
    loop.call_later(_NEWS_SECONDS, lambda: services.background.start(_announce(services, table_id)))


async def _announce(services: Services, table_id: int) -> None:
    messages = services.publisher.messages_at(table_id)
    if messages is None or not is_fresh(table := messages.live.table) or table.invite_only or table.solo:
        return
    seen, style = services.publisher.for_everyone(table)
    if not seen.may_join:
        return
    except_for = {*(player.id for player in table.players), *table.invited, *table.banned}
    except_for.update(services.settings.blocked.users)
    db, now = services.db, int(time.time())
    if users := await invitations.book_subscribers(db, table.venue, table.game.kind, table.host, except_for, now):
        await _post(services, messages.live, Notice(tuple(users), *notices.news(seen, style, users)))


async def after_join(services: Services, live: LiveTable, person: int) -> None:
    """Clear away an invitation that has been followed, and ping a host who has been waiting."""
    table, messages = live.table, services.publisher.messages(live)
    for invited in [each for each in messages.invitations if None not in map(table.seat_of, each)]:
        services.publisher.asides.remove(messages, messages.invitations.pop(invited))
    has_waited = asyncio.get_running_loop().time() - messages.host_seen_at >= _HOST_WAITS_SECONDS
    wants_it = any(player.id == table.host != person and player.pings for player in table.players)
    if table.phase == "lobby" and has_waited and wants_it:
        await call_host(services, live, person)
    if person in table.invited:
        await invitations.accept(services.db, (player.id for player in table.players if not player.level), person)


async def _post(services: Services, live: LiveTable, notice: Notice) -> Token | int | None:
    return await services.publisher.asides.post(services.publisher.messages(live), notice, stays=True)
