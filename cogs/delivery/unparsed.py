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
from typing import Any
from weakref import WeakKeyDictionary

import aiohttp
import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from discord.webhook.async_ import async_context

from cogs.ui.components import Payload, Screen

_LAYOUT_FLAG = discord.MessageFlags(components_v2=True).value

_sessions: WeakKeyDictionary[discord.Client, aiohttp.ClientSession] = WeakKeyDictionary()


def open_session(client: discord.Client, trace: aiohttp.TraceConfig) -> aiohttp.ClientSession:
    """The session for this client's requests below. Unlike the client's own, it has no time-out."""
    _sessions[client] = aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0),
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(),
        trace_configs=[trace],
    )
    return _sessions[client]


async def update(interaction: discord.Interaction, screen: Screen) -> None:
    """`interaction.response.edit_message`, for a screen without files."""
    body = {"type": discord.InteractionResponseType.message_update.value, "data": _body(screen)}
    await _request(interaction, "POST", "/interactions/{webhook_id}/{webhook_token}/callback", interaction.id, body)


async def edit_original(interaction: discord.Interaction, screen: Screen) -> tuple[int, datetime | None]:
    """`interaction.edit_original_response`, for a screen without files. Returns the message's id and time of edit."""
    path = "/webhooks/{webhook_id}/{webhook_token}/messages/@original"
    edited = await _request(interaction, "PATCH", path, interaction.application_id, _body(screen))
    return int(edited["id"]), discord.utils.parse_time(edited.get("edited_timestamp"))


def skip_own_messages(client: discord.Client) -> None:
    """Ignore the edits of bots, and of a message whose button was tapped keep only the frame, which has its stamp."""
    parsers = client._connection.parsers
    parse_tap, parse_edit = parsers["INTERACTION_CREATE"], parsers["MESSAGE_UPDATE"]

    def on_tap(data: Payload) -> None:
        if data.get("data", {}).get("component_type") == discord.ComponentType.button.value:
            for frame in data["message"].get("components", ()):
                frame["components"] = []
        parse_tap(data)

    def on_edit(data: Payload) -> None:
        if not data.get("author", {}).get("bot"):
            parse_edit(data)

    parsers["INTERACTION_CREATE"], parsers["MESSAGE_UPDATE"] = on_tap, on_edit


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


def _body(screen: Screen) -> Payload:
    return {"components": screen.payload(), "flags": _LAYOUT_FLAG, "allowed_mentions": {"parse": []}}


async def _request(interaction: discord.Interaction, method: str, path: str, id: int, body: Payload) -> Any:
    route = Route(method, path, webhook_id=id, webhook_token=interaction.token)
    return await async_context.get().request(route, _sessions[interaction.client], payload=body)
