"""Computer players at Mao, the stand-in, and the rules that they and the referee make up."""

from cogs.house import Cog, House, job
from engine.mao import moves
from engine.mao.evening import base_rules
from engine.mao.invention import invent_playable
from engine.protocol import Wait
from engine.table.mao import Automatic
from engine.table.moves import Invent, Think
from engine.table.secrets import Invented, evening_of
from storage.tables import Live


class MaoComputers(Cog):
    @job(Invent)
    async def invent(self, live: Live, wait: Wait[Invent]) -> None:
        house, table = self.house, live.table
        evening = evening_of(table)
        in_force = (*base_rules(evening.rules), *(secret.rule for secret in evening.standing if secret.rule))
        rule = await house.workers.run(
            invent_playable, in_force, evening.rules, len(table.staying()), table.language, house.tables.seeds()
        )
        await house.tables.apply(live, Invented(wait.move.author, rule), wait)


async def mao_turn(house: House, live: Live, wait: Wait[Think]) -> None:
    seat = wait.move.seat
    move = moves.Draw(seat) if live.table.players[seat].level else moves.StandIn(seat)
    await house.tables.apply(live, Automatic(move), wait)
