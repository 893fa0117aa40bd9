"""Runs one heat: its thread, its table, the calls to its players, and its result.

Each step does what the stored heat and its table still lack, so the run can be cut off anywhere and begun again.
"""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from cogs.core.services import Services
from cogs.delivery.background import log_failure
from cogs.delivery.discord_api import Notice
from cogs.delivery.once import Draw
from cogs.settings.catalog import PresetCatalog
from cogs.tournament.screens import names, notices
from cogs.ui.i18n import Words
from cogs.ui.style import Style
from engine.base.events import Refused
from engine.table.moves import Move
from engine.table.state import Table
from engine.table.view import view
from engine.tournament import stages, tables
from engine.tournament.state import Heat, Tournament
from storage import preferences, tournaments
from storage.db.database import Conflict, Unusable
from storage.tables import LiveTable

_MOST_LOST = 3  # If more of a heat's threads are deleted, somebody wants it gone.


class HeatRun:
    def __init__(self, services: Services, tournament: Tournament, place: int, up_since: float) -> None:
        """`up_since` is when taps could last begin to arrive. Everyone gets some time to answer after that."""
        self._services, self.tournament, self._place, self._up_since = services, tournament, place, up_since

    @property
    def _heat(self) -> Heat:
        return self.tournament.heats[self._place]

    async def run(self) -> float | None:
        """Returns the deadline that the heat is waiting for, if any."""
        while not self._heat.done:
            live = await self._table()
            if self._heat.through is not None or self.tournament.end:
                await self._finish(live)
            elif live and live.table.phase == "closed":
                await self._change(partial(tables.decide, place=self._place, table=live.table))
            elif not (live or self._can_open()) or self._heat.lost > _MOST_LOST:
                await self._save(through=())
            elif not self._heat.thread:
                await self._make_thread()
            elif live is None:
                await self._open_table()
            elif not await self._mend(live) and not await self._call(live.table):
                if (deadline := self._deadline(live.table)) is None or deadline > time.time():
                    return deadline
                await self._give_up_waiting(live)
        return None

    async def _table(self) -> LiveTable | None:
        try:
            return await self._services.tables.get(self._heat.table) if self._heat.table else None
        except Unusable as error:
            log_failure(f"running tournament {self.tournament.id}", error)
            await self._save(through=self._heat.through or ())
            return None

    def _can_open(self) -> bool:
        """If its players have been called, it has had a table, and that has been pruned."""
        return bool(self.tournament.players_of(self._heat)) and not self._heat.call

    async def _make_thread(self) -> None:
        tournament, heat = self.tournament, self._heat
        title = names.thread_title(tournament, self._place, Words(tournament.language))
        thread = await self._services.once.thread(
            tournament.venue,
            self._name(f"thread {heat.lost}"),
            tournament.channel,
            title,
            10080 if tournament.rules.is_slow else 1440,
        )
        await self._change(
            lambda now: replace(now, stuck_at=0).with_heat(self._place, thread=thread, table=heat.table or thread)
        )

    async def _open_table(self) -> None:
        db, tournament = self._services.db, self.tournament
        unpinged = [
            each.id for each in tournament.players_of(self._heat) if not await preferences.wants_pings(db, each.id)
        ]
        table = tables.table_for(tournament, self._heat, unpinged)
        table.preset = (await PresetCatalog.of(self._services, tournament.venue)).name_for(tournament.rules)
        try:
            await self._services.tables.open(table)
        except Refused:  # Somebody has opened their own table in the thread, unless another process has opened this.
            if not await self._table():
                await self._lose_thread()

    async def _mend(self, live: LiveTable) -> bool:
        """Bring the table into line with the heat. Returns whether it has changed anything."""
        table, wanted = live.table, {each.id for each in self.tournament.players_of(self._heat)}
        unwanted = tuple(player.id for player in table.staying() if player.id not in wanted)
        if table.channel != self._heat.thread:
            await self._move(live)
        elif table.put_away:
            await self._lose_thread()
        elif unwanted or (table.phase == "lobby" and all(player.ready for player in table.players)):
            removed = {each.id for each in self.tournament.entrants if each.gone == "removed"}
            await self._apply(live, tables.Dismiss(unwanted, removed))
        else:
            return False
        return True

    async def _move(self, live: LiveTable) -> None:
        """The table's messages went with the old thread."""
        services = self._services
        live.aside = None
        await services.tables.save_aside(live)
        await services.tables.remember_message(live, None)
        async with live.lock:  # A move that is being saved would bring the old messages back.
            services.publisher.release(services.publisher.messages(live))
        await self._apply(live, tables.MoveTo(self._heat.thread))

    async def _call(self, table: Table) -> bool:
        """Ping the players if the heat has begun, moved or gone to rest. Returns whether it had."""
        heat = self._heat
        call = f"{heat.lost} {table.rested_at}"
        is_new_thread = not heat.call.startswith(f"{heat.lost} ")
        if not is_new_thread and (heat.call == call or not table.resting):
            return False
        deadline = int(time.time()) + stages.answer_seconds(self.tournament)
        users = tuple(player.id for player in table.staying())

        def draw(style: Style) -> Notice:
            seen = view(table, None)
            return Notice(
                users, *notices.call(self.tournament, self._place, seen, users, deadline, style, is_new_thread)
            )

        if await self._post(f"call {call}", draw):
            await self._save(call=call, deadline=deadline)
        else:
            await self._lose_thread()
        return True

    def _deadline(self, table: Table) -> float | None:
        if table.phase != "lobby" and not table.resting:
            return None
        return max(self._heat.deadline, self._up_since + stages.ANSWER_SECONDS)

    async def _give_up_waiting(self, live: LiveTable) -> None:
        if live.table.phase == "lobby":
            await self._apply(live, tables.EndRollCall())
        else:
            await self._save(through=())

    async def _finish(self, live: LiveTable | None) -> None:
        if live:
            await self._apply(live, tables.Close())
            await self._services.publisher.catch_up(live)  # Nothing else shows a table that closed before a restart.
        if live and self._heat.thread:
            await self._post("result", lambda style: notices.result(self.tournament, self._place, style))
        await self._save(done=True)

    async def _post(self, what: str, draw: Draw) -> bool:
        """Returns whether the thread can still be written in."""
        tournament = self.tournament
        return await self._services.once.post_unless_refused(
            tournament.venue, self._name(what), self._heat.thread, tournament.language, draw
        )

    async def _apply(self, live: LiveTable, move: Move) -> None:
        try:
            await self._services.tables.apply(live, move)
        except Refused:
            if live.table.phase != "closed":
                raise

    async def _lose_thread(self) -> None:
        await self._save(thread=0, lost=self._heat.lost + 1)

    async def _save(self, **changes: Any) -> None:
        await self._change(lambda now: now.with_heat(self._place, **changes))

    async def _change(self, step: Callable[[Tournament], Tournament]) -> None:
        def if_unchanged(now: Tournament) -> Tournament:
            if len(now.stages) != len(self.tournament.stages) or now.heats[self._place] != self._heat:
                raise Conflict("another process is running the same heat")
            return step(now)

        self.tournament = await tournaments.change(self._services.db, self.tournament.id, if_unchanged)

    def _name(self, what: str) -> str:
        return f"tournament {self.tournament.id} heat {len(self.tournament.stages)}.{self._place} {what}"
