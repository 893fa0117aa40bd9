"""Moves by Mau-Mau's computer players and the stand-in. They are worked out from the seat's view alone."""

from cogs.core.base import Cog, job
from cogs.core.workers import MOVE, NoResult
from engine.base.events import Wait
from engine.maumau.match import round_of
from engine.maumau.play import Automatic, Think
from engine.maumau.players import choose
from engine.maumau.round.view import view
from storage.tables import LiveTable
from storage.tables.records import events_of


class MauMauComputers(Cog):
    @job(Think)
    async def think(self, live: LiveTable, wait: Wait[Think]) -> None:
        services, table, seat = self.services, live.table, wait.move.seat
        seen, level, seed = view(round_of(table), seat), table.players[seat].level, services.tables.seeds()
        temperament = table.players[seat].temperament
        if level == "hard" and len(seen.offers) > 1:
            events = tuple(await events_of(services.db, table.id, table.dealt))
            try:
                move = await services.workers.run(
                    choose, seen, level, seed, events, temperament, budget=MOVE, owner=live
                )
            except NoResult:
                move = choose(seen, "normal", seed, (), temperament, careful=True)
        else:
            move = choose(seen, level or "normal", seed, (), temperament, careful=level is None)
        await services.tables.apply(live, Automatic(move), wait)
