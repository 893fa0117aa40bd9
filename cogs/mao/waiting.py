"""The wait for new rules between two rounds: reminding their authors, and dating a slow one."""

import time
from contextlib import suppress

from cogs.core.base import Cog, job
from cogs.mao.screens import waiting
from cogs.table.pings import remind
from engine.base.events import Refused, Wait
from engine.mao.evening.view import EveningView
from engine.mao.evening.waiting import DateDraft, DraftDated, RemindDrafter
from storage.tables import LiveTable


class MaoWaiting(Cog):
    @job(RemindDrafter)
    async def remind(self, live: LiveTable, wait: Wait[RemindDrafter]) -> None:
        """One ping serves all who are due for it."""
        table, style = self.services.publisher.for_everyone(live.table)
        assert isinstance(table.game, EveningView)
        due = {each.move.author for each in live.waits if isinstance(each.move, RemindDrafter)}
        if seats := [seat for seat, player in enumerate(table.players) if player.id in due]:
            users = [table.players[seat].id for seat in seats]
            await remind(self.services, live, seats, *waiting.reminder(table, table.game, style, users))

    @job(DateDraft)
    async def date_draft(self, live: LiveTable, wait: Wait[DateDraft]) -> None:
        with suppress(Refused):
            await self.services.tables.apply(live, DraftDated(wait.move.author, int(time.time())))
