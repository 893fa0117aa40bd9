"""Keeps discord.py from building objects for messages that the bot wrote itself and never reads.

Discord sends each edit back, in its response and over the gateway, and the whole message again with every tap. The
public calls parse all of it. So this module uses private parts of the library. Its requests still go through the
library's rate limits and retries.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial

import discord
from discord.gateway import DiscordWebSocket

from cogs.ui.components import Payload


def watch_events(client: discord.Client, listener: Callable[[int, datetime], None]) -> None:
    """Tell the listener the server and Discord's time of each tap, message and edit, the bot's own included."""

    def parse(parser: Callable[[Payload], None], data: Payload) -> None:
        made = discord.utils.parse_time(data.get("edited_timestamp")) or discord.utils.snowflake_time(int(data["id"]))
        listener(int(data.get("guild_id") or 0), made)
        parser(data)

    parsers = client._connection.parsers
    for event in ("INTERACTION_CREATE", "MESSAGE_CREATE", "MESSAGE_UPDATE"):
        parsers[event] = partial(parse, parsers[event])


async def send_heartbeat(client: discord.Client, shard: int) -> Callable[[], bool]:
    """Send one ahead of its time. Returns a function that says whether it has been answered."""
    socket, sent = client._get_websocket(shard_id=shard), time.perf_counter()
    if not isinstance(socket, DiscordWebSocket):
        return lambda: True  # The demo has no connection that could fail.
    if (heart := socket._keep_alive) is None:
        return lambda: False
    with suppress(discord.ConnectionClosed, ConnectionError):
        await socket.send_as_json(heart.beat())
    return lambda: heart._last_ack >= sent
