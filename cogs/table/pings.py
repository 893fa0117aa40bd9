"""Notifies the player on turn, those whom a deal waits for, and those who have missed a slow round's end.

An edit notifies nobody, so a notice is a message of its own. Each is noted in the database before it is sent, so that
no restart sends it again. A ping, or a match's chart, stands below the board until it is out of date.
"""

from collections.abc import Sequence
from typing import NamedTuple, Self

from cogs.core.base import Cog, job
from cogs.core.services import Services
from cogs.delivery.discord_api import Notice
from cogs.delivery.messages import TableMessages
from cogs.table.screens import notices
from cogs.table.screens.game import screens_of
from cogs.ui.components import Button
from engine.base.events import Refused, Wait
from engine.table.game import game_of
from engine.table.moves import Ping
from engine.table.state import Table
from storage.tables import LiveTable

_REMINDED = "reminded"
_HOST_CALLED = "host called"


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
        told = notices.turn(*publisher.for_everyone(table), user, reminder=turn.reminder)
        delivered = await _post_once(self.services, messages, str(turn), Notice((user,), *told))
        if not delivered and table.due_at:
            raise Refused("unchanged")  # A slow turn is lost without its ping, so the timer tries again.

    def _tell_of_the_end(self, messages: TableMessages) -> None:
        live = messages.live
        table, notice = live.table, _end_of(live.table)
        is_shown = messages.board.seen >= table.version and not messages.refused
        if table.unaware and is_shown and not live.notice.startswith(notice) and table.id not in self._telling:
            self._telling.add(table.id)
            self.services.background.start(self._tell(messages, table, notice))

    async def _tell(self, messages: TableMessages, table: Table, notice: str) -> None:
        """It does not stand in for the ping below the board, since a chart would then replace it."""
        publisher, players = self.services.publisher, (table.players[seat] for seat in table.unaware)
        users = tuple(player.id for player in players if player.has_say and player.pings)
        told = notices.end(*publisher.for_everyone(table), users)
        try:
            await _post_once(self.services, messages, notice, Notice(users, *told), stays=True)
        finally:
            self._telling.discard(table.id)

    def _remove_if_outdated(self, messages: TableMessages) -> None:
        live = messages.live
        if live.aside is None:
            return
        table, publisher = live.table, self.services.publisher
        if reminded := _reminded(live):
            screens = screens_of(*publisher.for_everyone(table))
            is_outdated = not table.running or reminded.isdisjoint(screens.idle_seats())
        else:
            # A chart stays until the next game. What stands there after a restart is taken for the last ping, if any.
            is_ping = live.aside == messages.ping or _REMINDED in live.notice or table.phase in ("lobby", "playing")
            is_outdated = is_ping and _is_answered(live)
        if is_outdated:
            publisher.asides.replace(messages, None)


async def remind(services: Services, live: LiveTable, seats: Sequence[int], text: str, button: Button) -> None:
    """Ping players whom the next deal waits for. Each is notified only once between two rounds."""
    table, before = live.table, _reminded(live)
    if users := tuple(table.players[seat].id for seat in seats if seat not in before):
        noted = " ".join((_end_of(table), _REMINDED, *map(str, sorted({*before, *seats}))))
        if not await _post_once(services, services.publisher.messages(live), noted, Notice(users, text, (button,))):
            raise Refused("unchanged")  # The timer tries again.


async def call_host(services: Services, live: LiveTable, guest: int) -> None:
    """Tell the host that someone has joined. It is done once for a lobby, and stands until the deal."""
    table, publisher = live.table, services.publisher
    if live.notice != _HOST_CALLED:
        told = notices.joined(*publisher.for_everyone(table), guest)
        await _post_once(services, publisher.messages(live), _HOST_CALLED, Notice((table.host,), *told))


async def _post_once(
    services: Services, messages: TableMessages, noted: str, notice: Notice, *, stays: bool = False
) -> bool:
    live, before = messages.live, messages.live.notice
    if live.table.solo:  # Nobody waits for a lone player.
        return True
    await services.tables.save_notice(live, noted)
    delivered = not notice.users or bool(await services.publisher.asides.post(messages, notice, stays=stays))
    if not delivered and live.notice == noted:
        await services.tables.save_notice(live, before)
    return delivered


def _end_of(table: Table) -> str:
    """The note for the notice of an end. A reminder's note begins with it, or the end would be told again."""
    return f"end {table.dealt} {table.phase}"


def _reminded(live: LiveTable) -> set[int]:
    """The seats that have been reminded since the last round."""
    end, _, seats = live.notice.partition(f" {_REMINDED} ")
    return set(map(int, seats.split())) if end == _end_of(live.table) else set()


def _is_answered(live: LiveTable) -> bool:
    table, turn = live.table, _Turn.noted(live)
    if live.notice == _HOST_CALLED:
        return table.phase != "lobby"
    if turn is None or table.phase != "playing" or not table.running or turn.seat >= table.in_round:
        return True
    if table.players[turn.seat].left or table.counter(turn.seat) != turn.counter:
        return True
    return not game_of(table).TURN_IS_SECRET and game_of(table).awaited(table) != turn.seat
