"""The wait for new rules between two rounds: reminding their authors, and leaving the editor."""

import time
from contextlib import suppress

from cogs.core.base import Cog, action, job
from cogs.core.services import Services
from cogs.delivery.tap import Tap
from cogs.mao.drafts import Drafts
from cogs.mao.purposes import RULE
from cogs.mao.screens import waiting
from cogs.table.pings import remind
from cogs.ui.hand_state import HandState
from engine.base.events import Refused, Wait
from engine.mao.evening.state import evening_of
from engine.mao.evening.view import EveningView
from engine.mao.evening.waiting import CloseForm, DateDraft, DraftDated, RemindDrafter
from engine.table.view import view
from storage.tables import LiveTable


class MaoWaiting(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._drafts = Drafts(services, self._evening)

    @job(RemindDrafter)
    async def remind(self, live: LiveTable, wait: Wait[RemindDrafter]) -> None:
        """One ping serves all who are due for it."""
        table, style = view(live.table, None), self.services.publisher.style(live.table, live.table.language)
        assert isinstance(table.game, EveningView)
        due = {each.move.author for each in live.waits if isinstance(each.move, RemindDrafter)}
        if seats := [seat for seat, player in enumerate(table.players) if player.id in due]:
            users = [table.players[seat].id for seat in seats]
            await remind(self.services, live, seats, *waiting.reminder(table, table.game, style, users))

    @job(DateDraft)
    async def date_draft(self, live: LiveTable, wait: Wait[DateDraft]) -> None:
        with suppress(Refused):
            await self.services.tables.apply(live, DraftDated(wait.move.author, int(time.time())))

    @action("add-rule-now")
    async def add_rule(self, tap: Tap) -> None:
        """The button is on a ping, which must not be updated as if it were the table."""
        await self._drafts.open(tap, RULE, tap.send_private)

    @action("editor-close")
    async def close_editor(self, tap: Tap) -> None:
        live = await self._evening(tap)
        await self.notice(tap, live)
        with suppress(Refused):
            await self.services.tables.apply(live, CloseForm(tap.user))
        await self.services.responder.hand(tap, live, HandState())

    async def _evening(self, tap: Tap) -> LiveTable:
        live = await self.table(tap)
        if live.table.phase == "closed":
            raise Refused("table-closed")
        evening_of(live.table)
        return live
