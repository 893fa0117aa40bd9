"""The only place that sends to Discord. Every failure comes out as Undelivered."""

import asyncio
import io
from collections.abc import Awaitable
from typing import Any, Literal, NamedTuple, TypeVar

import aiohttp
import discord
from discord.http import Route
from discord.webhook.async_ import async_context

from cogs.ui.kit.components import Form, Payload, Screen, Upload

T = TypeVar("T")
Why = Literal["too-late", "token-dead", "message-gone", "channel-gone", "no-access", "rejected", "outage"]

_TOKEN_SECONDS = 15 * 60 - 20
_PATIENCE_SECONDS = 30
_LAYOUT_FLAG = discord.MessageFlags(components_v2=True).value
_BY_CODE: dict[int, Why] = {
    10003: "channel-gone",
    10008: "message-gone",
    50083: "message-gone",  # An archived thread takes no edits, but a new message reopens it.
    10015: "token-dead",
    50027: "token-dead",
    10062: "too-late",
    40060: "too-late",
    160005: "no-access",
    200000: "rejected",
}
_BY_STATUS: dict[int, Why] = {400: "rejected", 401: "token-dead", 403: "no-access", 404: "message-gone"}


class Undelivered(Exception):
    """Carries no URL and no body: they hold tokens and hands."""

    def __init__(self, why: Why, detail: str) -> None:
        super().__init__(f"{why} ({detail})")
        self.why = why


class Token(NamedTuple):
    """The right to edit one message for a while, outside the bot's global request limit."""

    interaction: discord.Interaction
    received: float  # By the event loop's clock.
    message: int | None  # Its id, where known.
    follow_up: bool = False

    @property
    def alive(self) -> bool:
        return asyncio.get_running_loop().time() - self.received < _TOKEN_SECONDS


class _Layout(discord.ui.LayoutView):
    """Carries a Screen through discord.py. Being finished, it stays out of the library's view store."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(timeout=None)
        self._screen = screen

    def to_components(self) -> list[dict[str, Any]]:
        return self._screen.payload()

    def has_components_v2(self) -> bool:
        return True

    def is_finished(self) -> bool:
        return True

    def is_dispatchable(self) -> bool:
        return False


class _Modal(discord.ui.Modal):
    def __init__(self, form: Form) -> None:
        super().__init__(title=form.title, custom_id=form.id)
        self._form = form

    def to_dict(self) -> Payload:
        return self._form.payload()

    def is_finished(self) -> bool:
        return True


def _content(screen: Screen, files_as: Literal["files", "attachments"]) -> dict[str, Any]:
    files = [discord.File(io.BytesIO(part.data), part.name) for part in screen.parts if isinstance(part, Upload)]
    return {"view": _Layout(screen), files_as: files} if files else {"view": _Layout(screen)}


def _mentioning(user: int | None) -> discord.AllowedMentions:
    users = [discord.Object(user)] if user else False
    return discord.AllowedMentions(everyone=False, users=users, roles=False, replied_user=False)


def _has_files(screen: Screen) -> bool:
    return any(isinstance(part, Upload) for part in screen.parts)


def _body(screen: Screen) -> Payload:
    return {"components": screen.payload(), "flags": _LAYOUT_FLAG, "allowed_mentions": {"parse": []}}


def _request(
    interaction: discord.Interaction, method: str, path: str, id: int, body: Payload, query: Payload | None = None
) -> Awaitable[Any]:
    """For the requests of every move. discord.py's public calls would build a view, and parse the message sent back.

    This is the layer below them, which still keeps to the rate limits and retries.
    """
    route, http = Route(method, path, webhook_id=id, webhook_token=interaction.token), interaction.client.http
    return async_context.get().request(
        route, interaction._session, payload=body, params=query, proxy=http.proxy, proxy_auth=http.proxy_auth
    )


def skip_what_is_never_read(client: discord.Client) -> None:
    """Discord sends every edit back, and with each tap the whole message. Of that, only the stamp is read."""
    parsers = client._connection.parsers
    parse_interaction = parsers["INTERACTION_CREATE"]

    def parse_hollowed(data: Payload) -> None:
        for box in data["message"].get("components", ()) if "message" in data else ():
            box["components"] = []
        parse_interaction(data)

    parsers["INTERACTION_CREATE"] = parse_hollowed
    parsers["MESSAGE_UPDATE"] = lambda data: None


async def deliver(request: Awaitable[T]) -> T:
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            return await request
    except discord.HTTPException as error:
        why = _BY_CODE.get(error.code) or _BY_STATUS.get(error.status, "outage")
        raise Undelivered(why, f"HTTP {error.status}, code {error.code}") from None
    except (aiohttp.ClientError, OSError, discord.RateLimited) as error:
        raise Undelivered("outage", type(error).__name__) from None


async def defer(interaction: discord.Interaction, *, thinking: bool) -> None:
    await deliver(interaction.response.defer(ephemeral=thinking, thinking=thinking))


async def update(interaction: discord.Interaction, screen: Screen) -> None:
    if _has_files(screen):
        await deliver(interaction.response.edit_message(**_content(screen, "attachments")))
        return
    body = {"type": discord.InteractionResponseType.message_update.value, "data": _body(screen)}
    await deliver(
        _request(interaction, "POST", "/interactions/{webhook_id}/{webhook_token}/callback", interaction.id, body)
    )


async def reply(interaction: discord.Interaction, screen: Screen, *, private: bool) -> int | None:
    sent = await deliver(interaction.response.send_message(**_content(screen, "files"), ephemeral=private))
    return sent.message_id


async def ask(interaction: discord.Interaction, form: Form) -> None:
    await deliver(interaction.response.send_modal(_Modal(form)))


async def follow_up(token: Token, screen: Screen, *, private: bool, ping: int | None = None) -> Token:
    request = token.interaction.followup.send(
        **_content(screen, "files"), ephemeral=private, allowed_mentions=_mentioning(ping), wait=True
    )
    return token._replace(message=(await deliver(request)).id, follow_up=True)


async def edit(token: Token, screen: Screen) -> Token:
    interaction, follow_up = token.interaction, token.message if token.follow_up else None
    if not _has_files(screen):
        path = "/webhooks/{webhook_id}/{webhook_token}/messages/" + str(follow_up or "@original")
        query = {"with_components": 1} if follow_up else None
        edited = await deliver(_request(interaction, "PATCH", path, interaction.application_id, _body(screen), query))
        return token._replace(message=int(edited["id"]))
    content = _content(screen, "attachments")
    if follow_up:
        await deliver(interaction.followup.edit_message(follow_up, **content))
        return token
    return token._replace(message=(await deliver(interaction.edit_original_response(**content))).id)


async def delete(token: Token) -> None:
    if token.follow_up and token.message:
        await deliver(token.interaction.followup.delete_message(token.message))
    else:
        await deliver(token.interaction.delete_original_response())


class Channels:
    """The channel routes. They count against the global limit, so all tables share one pace."""

    def __init__(self, client: discord.Client, per_second: float) -> None:
        self._client, self.per_second = client, per_second
        self._next_free = 0.0

    async def wait_for_turn(self) -> None:
        """Call it before each request, and draw the message after it: the table may have moved on meanwhile."""
        now = asyncio.get_running_loop().time()
        start = max(self._next_free, now - 0.1)  # A tenth of a second's worth may go at once.
        self._next_free = start + 1 / self.per_second
        if start > now:
            await asyncio.sleep(start - now)

    async def post(self, channel: int, screen: Screen, ping: int | None = None) -> int:
        target = self._client.get_partial_messageable(channel)
        message: discord.Message = await self._deliver(
            target.send(**_content(screen, "files"), allowed_mentions=_mentioning(ping))
        )
        return message.id

    async def edit(self, channel: int, message: int, screen: Screen) -> None:
        await self._deliver(self._message(channel, message).edit(**_content(screen, "attachments")))

    async def delete(self, channel: int, message: int) -> None:
        await self._deliver(self._message(channel, message).delete())

    async def _deliver(self, request: Awaitable[T]) -> T:
        try:
            return await deliver(request)
        except Undelivered as error:
            if isinstance(error.__context__, TimeoutError):
                # discord.py halts all requests during a global 429, and if its sleep is cut short, for ever.
                self._client.http._global_over.set()
            raise

    def _message(self, channel: int, message: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel).get_partial_message(message)
