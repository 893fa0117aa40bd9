"""Moves by Mau-Mau's computer players and the stand-in. They are worked out from the seat's view alone."""

from cogs.core.base import Cog, job
from engine.mao.moves import StandIn
from engine.maumau.match import Match
from engine.maumau.view import view
from engine.players.maumau import choose
from engine.protocol import Wait
from engine.table import mao, maumau
from engine.table.moves import Think
from storage.records import events_of
from storage.tables import Live


class Computers(Cog):
    @job(Think)
    async def think(self, live: Live, wait: Wait[Think]) -> None:
        house, table, seat = self.house, live.table, wait.move.seat
        if not isinstance(table.game, Match):
            await house.tables.apply(live, mao.Automatic(StandIn(seat)), wait)
            return
        assert table.game.round is not None
        seen, level, seed = view(table.game.round, seat), table.players[seat].level, house.tables.seeds()
        if level == "hard" and len(seen.offers) > 1:
            events = tuple(await events_of(house.db, table.id, table.dealt))
            move = await house.workers.run(choose, seen, level, seed, events)
        else:
            move = choose(seen, level or "normal", seed, careful=level is None)
        await house.tables.apply(live, maumau.Automatic(move), wait)
