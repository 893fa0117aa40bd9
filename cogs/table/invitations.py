"""Inviting from a table, and each person's choice of who may call them to one."""

import asyncio
from collections.abc import Awaitable, Callable

from cogs.core.base import Cog, action, command
from cogs.core.services import Services
from cogs.delivery.tap import Tap
from cogs.table.inviting import invite
from cogs.table.screens.invitations import PANEL, wishes
from cogs.ui.components import Screen
from cogs.ui.hand_state import HandState
from engine.base.events import Refused
from engine.games import GAMES
from engine.table.hosting import SetInviteOnly
from storage import invitations, schedules
from storage.tables import LiveTable


class Invitations(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.router.watchers.append(self._note_host)

    @action("invite")
    async def open_panel(self, tap: Tap) -> None:
        live = await self.table(tap)
        live.table.seated_with_say(tap.user)
        await self.notice(tap, live)
        await self.services.responder.hand(tap, live, HandState(PANEL))

    @action("invite-people")
    async def invite_people(self, tap: Tap) -> None:
        await invite_on_panel(self.services, tap, await self.table(tap))

    @action("invite-only")
    async def invite_only(self, tap: Tap) -> None:
        live = await self.table(tap)
        refusal = await self.attempt(tap, live, SetInviteOnly(tap.user, bool(tap.number(0))))
        await self.services.responder.hand(tap, live, HandState(PANEL, note=tap.note_for(refusal)))

    @action("notify")
    @command("notify")
    async def open_wishes(self, tap: Tap) -> None:
        await show_wishes(self.services, tap, tap.send_private)

    @action("notify-game")
    async def subscribe(self, tap: Tap) -> None:
        if tap.arg(0) not in GAMES or not tap.where.is_server:
            raise Refused("unknown-button")
        await invitations.subscribe(self.services.db, tap.venue, tap.arg(0), tap.user, bool(tap.number(1)))
        await show_wishes(self.services, tap, tap.update)

    @action("notify-invitations")
    async def allow(self, tap: Tap) -> None:
        await invitations.allow(self.services.db, tap.user, bool(tap.number(0)))
        await show_wishes(self.services, tap, tap.update)

    def _note_host(self, tap: Tap) -> None:
        messages = self.services.publisher.messages_in(tap.channel)
        if messages and messages.live.table.host == tap.user:
            messages.host_seen_at = asyncio.get_running_loop().time()


async def show_wishes(services: Services, tap: Tap, send: Callable[[Screen], Awaitable[object]]) -> None:
    wished = await invitations.wishes_of(services.db, tap.venue, tap.user)
    has_post = bool((await schedules.of_venue(services.db, tap.venue)).channel)
    await send(wishes(tap.words, wished, in_server=tap.where.is_server, has_daily_post=has_post))


async def invite_on_panel(services: Services, tap: Tap, live: LiveTable) -> None:
    async def answer(outcome: str, all_pinged: bool) -> None:
        await services.responder.hand(tap, live, HandState(PANEL, detail=outcome))

    await invite(services, tap, live, answer)
