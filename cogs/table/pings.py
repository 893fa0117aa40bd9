"""Notifies the player whose turn it is. An edit notifies nobody, so a ping is a message of its own.

A ping, or a match's chart, stands below the board. This cog also removes it once it is out of date.
"""

from cogs.core.base import Cog, job
from cogs.core.services import Services
from cogs.delivery.discord_api import Notice
from cogs.delivery.messages import TableMessages
from cogs.ui.kit.components import Button, ButtonColour
from cogs.ui.kit.i18n import Words
from cogs.ui.kit.ids import component_id
from engine.protocol import Wait
from engine.table.games import game_of
from engine.table.moves import Ping
from storage.tables import LiveTable


class Pings(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.publisher.watchers.append(self._remove_if_outdated)

    @job(Ping)
    async def ping(self, live: LiveTable, wait: Wait[Ping]) -> None:
        publisher, table, seat = self.services.publisher, live.table, wait.move.seat
        messages, user, words = publisher.messages(live), table.players[seat].id, Words(table.language)
        left = wait.move.seconds_left
        if messages.pinged == (user, table.counter(seat)) and not left:
            return
        messages.pinged = (user, table.counter(seat))
        my_hand = Button(words("button-hand"), component_id(table.id, "hand", "ping"), ButtonColour.BLUE)
        key, hours = "slow-reminder" if left else "ping", round(left / 3600)
        text = words(key, mention=f"<@{user}>", hours=hours, minutes=left // 60)
        await publisher.post(messages, Notice((user,), text, my_hand))

    def _remove_if_outdated(self, messages: TableMessages) -> None:
        live = messages.live
        if live.aside is None:
            return
        _keep_slow_ping(messages)
        # Anything but the latest ping is a chart, or a ping from before a restart.
        if _is_answered(messages) if live.aside == messages.ping else live.table.phase in ("lobby", "playing"):
            self.services.publisher.replace_aside(messages, None)


def _keep_slow_ping(messages: TableMessages) -> None:
    """A ping from before a restart stays in a slow turn, because its player may not have seen it yet."""
    table = messages.live.table
    if messages.pinged is None and table.waited and (seat := game_of(table).awaited(table)) is not None:
        messages.ping, messages.pinged = messages.live.aside, (table.players[seat].id, table.counter(seat))


def _is_answered(messages: TableMessages) -> bool:
    table = messages.live.table
    if messages.pinged is None or table.phase != "playing" or not table.running:
        return True
    user, counter = messages.pinged
    seat, game = table.seat_of(user), game_of(table)
    if seat is None or table.counter(seat) != counter:
        return True
    return not game.TURN_IS_SECRET and game.awaited(table) != seat
