"""Getting at the table and at one's hand."""

from cogs.core.base import Cog, action, command
from cogs.core.permissions import missing_permissions
from cogs.core.tap import Tap
from cogs.ui.kit.hand_state import Pose


class Hands(Cog):
    @action("hand")
    @command("hand")
    async def hand(self, tap: Tap) -> None:
        live = await self.table(tap)
        await self.notice(tap, live)
        if tap.args:  # On a ping, which is no copy of the table.
            await self.house.answers.new_hand(tap, live, Pose())
        else:
            await self.house.answers.hand(tap, live, Pose())
        await self.house.answers.warn_if_shut_out(tap, live)

    @command("table")
    async def post_table(self, tap: Tap) -> None:
        live = await self.table(tap)
        if missing := missing_permissions(tap):
            await tap.whisper(missing)
            return
        await self.house.answers.new_board(tap, live)

    @action("refresh")
    async def refresh(self, tap: Tap) -> None:
        await self._show(tap, self.house.answers.pose(tap, await self.table(tap)))

    @action("back")
    async def back(self, tap: Tap) -> None:
        await self._show(tap, Pose())

    @action("page")
    async def page(self, tap: Tap) -> None:
        await self._show(tap, Pose(page=tap.number(0)))

    @action("more")
    async def more(self, tap: Tap) -> None:
        await self._show(tap, Pose("more"))

    async def _show(self, tap: Tap, pose: Pose) -> None:
        live = await self.table(tap)
        await self.notice(tap, live)
        await self.house.answers.hand(tap, live, pose)
