"""Notifies the player whose turn it is and, at a slow table, those who have missed the end of a round.

An edit notifies nobody, so a notice is a message of its own. Each is noted in the database before it is sent, so that
no restart sends it again. A turn's ping, or a match's chart, stands below the board until it is out of date.
"""

from typing import NamedTuple, Self

from cogs.core.base import Cog, job
from cogs.core.services import Services
from cogs.delivery.discord_api import Notice
from cogs.delivery.messages import TableMessages
from cogs.table.screens import notices
from engine.base.events import Refused, Wait
from engine.table.game import game_of
from engine.table.moves import Ping
from engine.table.state import Table
from engine.table.view import view
from storage.tables import LiveTable


class _Turn(NamedTuple):
    """The turn that a ping was for."""

    seat: int
    counter: str
    turns: int
    reminder: bool

    def __str__(self) -> str:
        return f"turn {self.seat} {self.counter} {self.turns} {int(self.reminder)}"

    @classmethod
    def noted(cls, live: LiveTable) -> Self | None:
        match live.notice.split():
            case ["turn", seat, counter, turns, reminder]:
                return cls(int(seat), counter, int(turns), reminder == "1")
        return None

    def covers(self, other: Self) -> bool:
        """A draw changes the counter, and a point of order the number of turns, but neither begins a new turn."""
        same_turn = self.seat == other.seat and (self.counter == other.counter or self.turns == other.turns)
        return same_turn and self.reminder >= other.reminder


class Pings(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._telling: set[int] = set()  # The tables whose notice of an end is on its way.
        services.publisher.watchers += (self._remove_if_outdated, self._tell_of_the_end)

    @job(Ping)
    async def ping(self, live: LiveTable, wait: Wait[Ping]) -> None:
        publisher, table, seat = self.services.publisher, live.table, wait.move.seat
        turn, sent = _Turn(seat, table.counter(seat), table.turns, wait.move.reminder), _Turn.noted(live)
        if sent and sent.covers(turn):
            return
        messages, user = publisher.messages(live), table.players[seat].id
        told = notices.turn(view(table, None), publisher.style(table, table.language), user, reminder=turn.reminder)
        delivered = await self._post_once(messages, str(turn), Notice((user,), *told))
        if not delivered and table.due_at:
            raise Refused("unchanged")  # A slow turn is lost without its ping, so the timer tries again.

    def _tell_of_the_end(self, messages: TableMessages) -> None:
        live = messages.live
        table, notice = live.table, f"end {live.table.dealt} {live.table.phase}"
        is_shown = messages.board.seen >= table.version and not messages.shut_out
        if table.unaware and is_shown and live.notice != notice and table.id not in self._telling:
            self._telling.add(table.id)
            self.services.background.start(self._tell(messages, table, notice))

    async def _tell(self, messages: TableMessages, table: Table, notice: str) -> None:
        """It does not stand in for the ping below the board, since a chart would then replace it."""
        publisher, players = self.services.publisher, (table.players[seat] for seat in table.unaware)
        users = tuple(player.id for player in players if player.has_say and player.pings)
        told = notices.end(view(table, None), publisher.style(table, table.language), users)
        try:
            await self._post_once(messages, notice, Notice(users, *told), stays=True)
        finally:
            self._telling.discard(table.id)

    async def _post_once(self, messages: TableMessages, noted: str, notice: Notice, *, stays: bool = False) -> bool:
        live, before = messages.live, messages.live.notice
        await self.services.tables.save_notice(live, noted)
        delivered = not notice.users or await self.services.publisher.post(messages, notice, stays=stays)
        if not delivered and live.notice == noted:
            await self.services.tables.save_notice(live, before)
        return delivered

    def _remove_if_outdated(self, messages: TableMessages) -> None:
        live = messages.live
        if live.aside is None:
            return
        # A chart stays until the next game. What stands there after a restart is taken for the last ping, if any.
        is_chart = live.aside != messages.ping and live.table.phase not in ("lobby", "playing")
        if not is_chart and _is_answered(live):
            self.services.publisher.replace_aside(messages, None)


def _is_answered(live: LiveTable) -> bool:
    table, turn = live.table, _Turn.noted(live)
    if turn is None or table.phase != "playing" or not table.running or turn.seat >= table.in_round:
        return True
    if table.players[turn.seat].left or table.counter(turn.seat) != turn.counter:
        return True
    return not game_of(table).TURN_IS_SECRET and game_of(table).awaited(table) != turn.seat
