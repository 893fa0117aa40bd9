"""Calling a player whose turn it is. An edit notifies nobody, so a ping is a message of its own."""

from cogs.core.base import Cog, House, job
from cogs.delivery.messages import Stage
from cogs.ui.screens import ping
from engine.protocol import Wait
from engine.table.moves import Ping
from engine.table.view import view
from storage.tables import Live


class Pings(Cog):
    def __init__(self, house: House) -> None:
        super().__init__(house)
        house.publisher.watchers.append(self._remove_if_answered)

    @job(Ping)
    async def ping(self, live: Live, wait: Wait[Ping]) -> None:
        publisher, table, seat = self.house.publisher, live.table, wait.move.seat
        stage, user = publisher.stage(live), table.players[seat].id
        if stage.pinged == (user, table.counter(seat)):
            return
        self._remove(stage)
        stage.pinged = (user, table.counter(seat))
        stage.ping = await publisher.post(
            stage, ping(view(table, None), publisher.look(table, table.language), user), user
        )
        self._remove_if_answered(stage)

    def _remove_if_answered(self, stage: Stage) -> None:
        if stage.ping is not None and _is_answered(stage):
            self._remove(stage)

    def _remove(self, stage: Stage) -> None:
        self.house.publisher.remove(stage, stage.ping)
        stage.ping = None


def _is_answered(stage: Stage) -> bool:
    table = stage.live.table
    if stage.pinged is None or table.phase != "playing" or table.put_away:
        return True
    user, counter = stage.pinged
    seat = table.seat_of(user)
    return seat is None or table.counter(seat) != counter
