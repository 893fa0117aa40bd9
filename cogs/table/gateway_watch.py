"""Whether every tap that has been made has arrived. A gateway can fall silent or lag, and still look connected.

A shard's events come in order, so one that Discord has only just made shows that nothing is held up. A busy shard
always has one. Otherwise the board is written unchanged, and that edit comes back as an event. Where it would not, a
heartbeat is sent, which tells only whether the connection is alive.
"""

import asyncio
import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

import discord

from cogs.core.services import Services
from cogs.delivery import unparsed
from cogs.delivery.messages import TableMessages
from storage.tables import LiveTable

_RECENT_SECONDS = 0.25  # An event or an edit this recent is as good as a new one, so that clocks can share it.
_HEARTBEAT_SECONDS = 1  # Discord allows a shard two messages a second.
_BUSY_PAUSES = (0.05, 0.15, 0.3, 0.5)
_ANSWER_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.5, 2)


@dataclass
class _Shard:
    made: float = -math.inf  # When Discord made the latest event, by its own clock.
    arrived: float = -math.inf  # This and the times below are by the event loop's clock.
    silent: bool = False
    back_at: float = -math.inf
    beat_at: float = -math.inf
    beat_answered: Callable[[], bool] = lambda: True


class GatewayWatch:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._shards: defaultdict[int, _Shard] = defaultdict(_Shard)
        unparsed.watch_events(services.bot, self._note_event)

    def back_at(self, live: LiveTable) -> float:
        """When the table's shard was last heard again after a silence."""
        return self._shard(live.table.guild).back_at

    async def has_caught_up(self, live: LiveTable) -> bool:
        """Whether all that people did until now has arrived. It takes five seconds to find that it has not."""
        shard, since = self._shard(live.table.guild), _now() - _RECENT_SECONDS
        if shard.arrived >= since and shard.made >= discord.utils.utcnow().timestamp() - _RECENT_SECONDS:
            return True
        if edited := await self._edit_board(self._services.publisher.messages(live), since):
            caught_up = await _soon(lambda: shard.made >= edited.timestamp(), _ANSWER_PAUSES)
        else:
            caught_up = await self._answers_heartbeat(live.table.guild)
        if caught_up:
            _note_sound(shard)
        else:
            shard.silent = True
        return caught_up

    async def _edit_board(self, messages: TableMessages, since: float) -> datetime | None:
        """When Discord took an edit that was sent after `since`. None if there can be none that comes back."""
        if messages.deaf or messages.shut_out or messages.board.has_menu:  # An edit would close an open menu.
            return None
        await _soon(lambda: messages.sent_at >= since or not messages.board.busy, _BUSY_PAUSES)
        if messages.sent_at < since:
            await self._services.publisher.can_show(messages.live)
        return messages.taken_at if messages.sent_at >= since else None

    async def _answers_heartbeat(self, guild: int) -> bool:
        shard = self._shard(guild)
        if shard.beat_at <= _now() - _HEARTBEAT_SECONDS:
            shard.beat_at = _now()
            shard.beat_answered = await unparsed.send_heartbeat(self._services.bot, self._services.shards.of(guild))
        return await _soon(lambda: shard.beat_answered(), _ANSWER_PAUSES)

    def _note_event(self, guild: int, made: datetime) -> None:
        shard = self._shard(guild)
        shard.made, shard.arrived = max(shard.made, made.timestamp()), _now()
        _note_sound(shard)

    def _shard(self, guild: int) -> _Shard:
        return self._shards[self._services.shards.of(guild)]


def _note_sound(shard: _Shard) -> None:
    if shard.silent:
        shard.silent, shard.back_at = False, _now()


async def _soon(condition: Callable[[], bool], pauses: tuple[float, ...]) -> bool:
    for pause in pauses:
        if condition():
            return True
        await asyncio.sleep(pause)
    return condition()


def _now() -> float:
    return asyncio.get_running_loop().time()
