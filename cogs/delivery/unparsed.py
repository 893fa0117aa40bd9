"""Keeps discord.py from building objects for messages that the bot wrote itself and never reads.

Discord sends each edit back, in its response and over the gateway, and the whole message again with every tap. The
public calls parse all of it and trace each request, which makes a move of Mau-Mau cost a sixth more. So this module
uses private parts of the library. Its requests still go through the library's rate limits and retries.
"""

from collections.abc import Awaitable, Callable
from typing import Any
from weakref import WeakKeyDictionary

import aiohttp
import discord
from discord.http import Route
from discord.webhook.async_ import async_context

from cogs.ui.kit.components import Payload, Screen

_LAYOUT_FLAG = discord.MessageFlags(components_v2=True).value

_sessions: WeakKeyDictionary[discord.Client, aiohttp.ClientSession] = WeakKeyDictionary()


def open_session(
    client: discord.Client, on_response: Callable[[aiohttp.ClientResponse], Awaitable[None]]
) -> aiohttp.ClientSession:
    """The session for this client's requests below. Unlike the client's own, it has no trace and no time-out."""
    _sessions[client] = aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0),
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(),
        raise_for_status=on_response,  # aiohttp calls this with every response, whatever its status.
    )
    return _sessions[client]


async def update(interaction: discord.Interaction, screen: Screen) -> None:
    """`interaction.response.edit_message`, for a screen without files."""
    body = {"type": discord.InteractionResponseType.message_update.value, "data": _body(screen)}
    await _request(interaction, "POST", "/interactions/{webhook_id}/{webhook_token}/callback", interaction.id, body)


async def edit_original(interaction: discord.Interaction, screen: Screen) -> int:
    """`interaction.edit_original_response`, for a screen without files. Returns the message's id."""
    path = "/webhooks/{webhook_id}/{webhook_token}/messages/@original"
    return int((await _request(interaction, "PATCH", path, interaction.application_id, _body(screen)))["id"])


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


def _body(screen: Screen) -> Payload:
    return {"components": screen.payload(), "flags": _LAYOUT_FLAG, "allowed_mentions": {"parse": []}}


async def _request(interaction: discord.Interaction, method: str, path: str, id: int, body: Payload) -> Any:
    route = Route(method, path, webhook_id=id, webhook_token=interaction.token)
    return await async_context.get().request(route, _sessions[interaction.client], payload=body)
