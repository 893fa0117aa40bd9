"""Showing a person their hand, and posting the table again."""

from cogs.core.base import Cog, action, command
from cogs.delivery.tap import Tap
from cogs.table.new_table import may_post
from cogs.ui.hand_state import HandState


class Hands(Cog):
    @action("hand")
    @command("hand")
    async def hand(self, tap: Tap) -> None:
        live = await self.table(tap)
        await self.notice(tap, live)
        await self.services.responder.hand(tap, live, HandState())
        await self.services.responder.warn_if_shut_out(tap, live)

    @command("table")
    async def post_table(self, tap: Tap) -> None:
        live = await self.table(tap)
        if live.table.solo:
            await self.services.responder.new_hand(tap, live, HandState())
        elif await may_post(tap):
            await self.services.responder.new_board(tap, live)

    @action("table")
    async def post_table_and_hand(self, tap: Tap) -> None:
        """For those who have no commands."""
        await self.services.responder.new_messages(tap, await self.table(tap))

    @action("refresh")
    async def refresh(self, tap: Tap) -> None:
        await self._show(tap, self.services.responder.hand_state(tap, await self.table(tap)))

    @action("renew")
    async def renew(self, tap: Tap) -> None:
        await self.services.responder.in_place(tap, await self.table(tap))

    @action("back")
    async def back(self, tap: Tap) -> None:
        await self._show(tap, HandState())

    @action("dismiss")
    async def dismiss(self, tap: Tap) -> None:
        await tap.dismiss()

    @action("page")
    async def page(self, tap: Tap) -> None:
        await self._show(tap, HandState(page=tap.number(0)))

    @action("more")
    async def more(self, tap: Tap) -> None:
        await self._show(tap, HandState("more"))

    async def _show(self, tap: Tap, hand_state: HandState) -> None:
        live = await self.table(tap)
        await self.notice(tap, live)
        await self.services.responder.hand(tap, live, hand_state)
