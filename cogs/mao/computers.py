"""Computer players at Mao, and the rules that they and the referee make up."""

import asyncio
from contextlib import suppress
from weakref import WeakKeyDictionary

from cogs.core.base import Cog, House, job
from engine.mao import moves
from engine.mao.evening import read_base
from engine.mao.trials.invention import invent_playable
from engine.players import mao as players
from engine.protocol import Refused, Wait
from engine.table.clocks import waits
from engine.table.mao import Automatic, computers
from engine.table.mao_rules import BaseRead, Invented, evening_of
from engine.table.moves import Consider, Invent, ReadBase
from engine.table.state import Table
from storage import computer_memory as minds
from storage.tables import Live


class MaoComputers(Cog):
    def __init__(self, house: House) -> None:
        super().__init__(house)
        self._locks: WeakKeyDictionary[Live, asyncio.Lock] = WeakKeyDictionary()

    @job(Consider)
    async def consider(self, live: Live, wait: Wait[Consider]) -> None:
        # Not the table's own lock, which would keep people's taps waiting while the computers think.
        async with self._locks.setdefault(live, asyncio.Lock()):
            if wait in waits(table := live.table):
                for move in players.granted(wait.move.cue, await self._consult(table, wait.move.cue)):
                    with suppress(Refused):  # Someone was quicker.
                        await self.house.tables.apply(live, Automatic(move), wait)

    async def _consult(self, table: Table, cue: players.Cue) -> list[tuple[moves.Move, ...]]:
        """What each computer would do, once it has caught up with the record."""
        house, round, seats = self.house, evening_of(table).round, computers(table)
        assert round is not None
        ids = [table.players[seat].id for seat in seats]
        offers, changed = [], {}
        for seat, (notes, events) in zip(seats, await minds.recall(house.db, table, ids), strict=True):
            player, briefing = table.players[seat], players.brief(round, seat, seats)
            assert player.level
            decision = await house.workers.run(
                players.consult, notes, events, briefing, player.level, cue, house.tables.seeds()
            )
            offers.append(decision.moves)
            if decision.notes != notes:
                changed[player.id] = decision
        if changed:
            await minds.remember(house.db, table, changed)
        return offers

    @job(ReadBase)
    async def read_base(self, live: Live, wait: Wait[ReadBase]) -> None:
        rules = await self.house.workers.run(read_base, wait.move.sentences)
        await self.house.tables.apply(live, BaseRead(rules), wait)

    @job(Invent)
    async def invent(self, live: Live, wait: Wait[Invent]) -> None:
        house, table = self.house, live.table
        evening = evening_of(table)
        in_force = (*evening.base, *(secret.rule for secret in evening.standing if secret.rule))
        rule = await house.workers.run(
            invent_playable, in_force, evening.rules, len(table.staying()), table.language, house.tables.seeds()
        )
        await house.tables.apply(live, Invented(wait.move.author, rule), wait)
