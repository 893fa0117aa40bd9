"""Takes one tournament from its sign-up to its end. It keeps nothing that it could not read from the database again."""

import math
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from cogs.core.recurring import Recurring
from cogs.core.services import Services
from cogs.delivery.background import log_failure
from cogs.delivery.discord_api import Notice, Undelivered
from cogs.tournament.board import Board
from cogs.tournament.heats import HeatRun
from cogs.tournament.screens import notices
from engine.base.events import Refused
from engine.tournament import stages
from engine.tournament.state import Tournament
from storage import tournaments
from storage.db.database import Unusable

_STUCK_SECONDS = 60  # Between two tries for a thread that Discord has refused.


class Director:
    """The board has its own run, so that a slow edit never holds up a heat."""

    def __init__(
        self, services: Services, id: int, up_since: Callable[[], float | None], on_end: Callable[[], object]
    ) -> None:
        """`up_since` tells since when taps have been able to arrive, or None while they cannot."""
        self._services, self._id, self._up_since, self._on_end = services, id, up_since, on_end
        self.board = Board(services)
        self.look = self._recurring("running", self._advance)
        self._redraw = self._recurring("showing", self._show)

    def check_board(self) -> None:
        """Write it even if it seems current, which finds out whether it or its channel has been deleted."""
        self.board.shown = None
        self._redraw()

    def _recurring(self, what: str, work: Callable[[], Awaitable[float | None]]) -> Callable[[], None]:
        what = f"{what} tournament {self._id}"
        return Recurring(self._services.background, what, partial(self._while_stored, what, work)).run

    async def _while_stored(self, what: str, work: Callable[[], Awaitable[float | None]]) -> float | None:
        try:
            return await work()
        except Unusable as error:  # It would block its channel for good.
            log_failure(what, error)
            await tournaments.delete(self._services.db, self._id)
        except Refused as refused:
            if refused.reason != "tournament-over":
                raise
        self._on_end()
        return None

    async def _advance(self) -> float | None:
        if (up_since := self._up_since()) is None:
            return None
        try:
            while True:
                tournament = await self._change(
                    partial(stages.advance, now=int(time.time()), seed=self._services.tables.seeds())
                )
                if tournament.is_signing_up:
                    return stages.sign_up_ends_at(tournament)
                tournament, due = await self._run_heats(tournament, up_since)
                if not all(heat.done for heat in tournament.heats):
                    return due
                if tournament.end:
                    await self._announce(tournament)
                    return None
        finally:
            self._redraw()

    async def _run_heats(self, tournament: Tournament, up_since: float) -> tuple[Tournament, float]:
        """Also returns when to look again. One heat's outage does not hold up the others."""
        due, outage = math.inf, None
        for place in range(len(tournament.heats)):
            run = HeatRun(self._services, tournament, place, up_since)
            try:
                due = min(due, await run.run() or math.inf)
            except Undelivered as error:
                if error.why == "outage":
                    outage = error
                else:
                    await self._note_no_thread(error)
                    due = min(due, time.time() + _STUCK_SECONDS)
            tournament = run.tournament
        if outage:
            raise outage
        return tournament, due

    async def _note_no_thread(self, error: Undelivered) -> None:
        if error.why == "channel-gone":
            await self._call_off()
        elif not (await tournaments.get(self._services.db, self._id)).stuck_at:
            log_failure(f"making a thread for tournament {self._id}", error)
            await self._change(lambda now: replace(now, stuck_at=int(time.time())))

    async def _announce(self, tournament: Tournament) -> None:
        if not tournament.announced and (users := notices.told_of_the_end(tournament)):
            await self._services.once.post_unless_refused(
                tournament.venue,
                f"tournament {tournament.id} end",
                tournament.channel,
                tournament.language,
                lambda style: Notice(users, *notices.end(tournament, users, style)),
            )
        await self._change(lambda now: replace(now, announced=True))

    async def _show(self) -> None:
        tournament = await tournaments.get(self._services.db, self._id)
        try:
            await self.board.show(tournament)
        except Undelivered as error:
            if error.why != "channel-gone":
                raise
            if not tournament.end:
                await self._call_off()
        if tournament.announced:
            await tournaments.delete(self._services.db, self._id)
            self._on_end()

    async def _call_off(self) -> None:
        await self._change(partial(stages.finish, end="called-off"))
        self.look()

    async def _change(self, step: Callable[[Tournament], Tournament]) -> Tournament:
        return await tournaments.change(self._services.db, self._id, step)
