"""The waits that Discord orders, which hold for every request of the process.

discord.py sleeps out a 429 only in the request that met it, and forgets it if that request is given up. It does not
wait for a ban at all. So a trace on the HTTP session reads the waits from the responses, and checks every request
against them, the library's own retries included.

| Discord's answer | What waits |
|---|---|
| A ban, or a global 429 on an interaction's token | Every request |
| Any other global 429 | Every request with the bot's own token. Interactions are outside that limit. |
| Any other 429, or a limit that is used up | That route, in that channel or on that token |

A short wait is slept out in the request. A long one fails it with `discord.RateLimited`, so that nothing outdated is
sent afterwards, and the caller decides whether to come back.
"""

import asyncio
import logging
import math
import re
from contextlib import suppress
from typing import Any

import aiohttp
import discord

_log = logging.getLogger("maumau")

_SHORT_SECONDS = 5
_NOTICEABLE_SECONDS = 2
_BAN_SECONDS = 600  # For a ban that does not say how long it lasts.
_ALL, _GLOBAL = "all", "global"

_Request = aiohttp.TraceRequestStartParams | aiohttp.TraceRequestEndParams


class Holds:
    def __init__(self) -> None:
        self._until: dict[str, float] = {}  # By scope, on the event loop's clock.
        self.outage_ends = -math.inf  # The end of the last wait for all channels that a player could notice.

    @property
    def seconds_left(self) -> float:
        """Until the bot's own token may be used again."""
        return self._left(_ALL, _GLOBAL)

    def watch(self, trace: aiohttp.TraceConfig) -> None:
        trace.on_request_start.append(self._before)
        trace.on_request_end.append(self._after)

    async def _before(self, session: object, context: object, request: aiohttp.TraceRequestStartParams) -> None:
        if self._until and _is_api(request):
            scopes = (_ALL, _widest_scope(request), _route(request))
            while (left := self._left(*scopes)) > 0:
                if left > _SHORT_SECONDS:
                    raise discord.RateLimited(left)
                await asyncio.sleep(left)

    async def _after(self, session: object, context: object, request: aiohttp.TraceRequestEndParams) -> None:
        response = request.response
        if response.status == 429 and _is_api(request):
            await self._note_refusal(request)
        elif response.headers.get("X-RateLimit-Remaining") == "0":
            seconds = _seconds(response.headers.get("X-RateLimit-Reset-After"), 0)
            if seconds > _SHORT_SECONDS:  # The library sleeps out a short one before it returns.
                self._hold(_route(request), seconds)

    async def _note_refusal(self, request: aiohttp.TraceRequestEndParams) -> None:
        headers = request.response.headers
        body: dict[str, Any] = {}
        with suppress(aiohttp.ContentTypeError, ValueError):
            body = await request.response.json() or {}
        banned = "Via" not in headers or "retry_after" not in body  # Then it has not come from Discord's own servers.
        seconds = _seconds(body.get("retry_after"), _seconds(headers.get("Retry-After"), _BAN_SECONDS))
        everywhere = body.get("global") or "X-RateLimit-Global" in headers
        self._hold(_ALL if banned else _widest_scope(request) if everywhere else _route(request), seconds)
        if banned or seconds > _SHORT_SECONDS:
            what = "a ban" if banned else "its global limit" if everywhere else "the limit of one route"
            _log.warning("Discord orders a wait of %.0f s, for %s.", seconds, what)
            raise discord.RateLimited(seconds)

    def _hold(self, scope: str, seconds: float) -> None:
        now = asyncio.get_running_loop().time()
        self._until = {each: until for each, until in self._until.items() if until > now}
        self._until[scope] = max(self._until.get(scope, now), now + seconds)
        if scope in (_ALL, _GLOBAL) and seconds >= _NOTICEABLE_SECONDS:
            self.outage_ends = max(self.outage_ends, now + seconds)

    def _left(self, *scopes: str) -> float:
        now = asyncio.get_running_loop().time()
        return max(0, max(self._until.get(scope, now) for scope in scopes) - now)


def _is_api(request: _Request) -> bool:
    """The gateway and the servers for files have limits of their own."""
    return request.url.path.startswith("/api/")


def _widest_scope(request: _Request) -> str:
    return _GLOBAL if "Authorization" in request.headers else _ALL


def _route(request: _Request) -> str:
    return f"{request.method} {re.sub(r'/messages/[^/]+$', '/messages/ID', request.url.path)}"


def _seconds(given: str | float | None, otherwise: float) -> float:
    try:
        return otherwise if given is None else float(given)
    except ValueError:
        return otherwise
