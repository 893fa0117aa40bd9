"""A loopback server that speaks Discord's REST and gateway protocols."""

import asyncio
import json
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from typing import Any

from aiohttp import BodyPartReader, web

from tests.fake_discord.faults import Fault
from tests.fake_discord.gateway import Gateway
from tests.fake_discord.interactions import Interactions
from tests.fake_discord.messages import Messages
from tests.fake_discord.model import BOT_TOKEN, GLOBAL_LIMIT, ApiError, Body, Request
from tests.fake_discord.ratelimit import Limiter, Limits
from tests.fake_discord.rest import Handler, Params, Rest
from tests.fake_discord.state import State

API = "/api/v10"
Delay = float | Callable[[], float]
log = logging.getLogger(__name__)


class FakeDiscord:
    """These may change at any time:

    - `rate_limit`: whether the global limit and those in `limits` are enforced, with 429s;
    - `rest_delay`: the seconds before a request takes effect, or a function that draws them for each request.
    """

    def __init__(self, *, rate_limit: bool = True, rest_delay: Delay = 0.0, shards: int = 1) -> None:
        self.rate_limit, self.rest_delay = rate_limit, rest_delay
        self._faults: list[Fault] = []
        self._last_second: deque[float] = deque(maxlen=GLOBAL_LIMIT)
        self.url = ""
        self.state = State()
        self.gateway = Gateway(self.state)
        self.messages = Messages(self.state, self.gateway)
        self.interactions = Interactions(self.state, self.gateway, self.messages)
        self.rest = Rest(self.state, self.gateway, self.messages, self.interactions, shards)
        self.limits = Limits()
        app = web.Application(client_max_size=25 * 2**20)
        app.router.add_get("/gateway", self.gateway.handle)
        for method, path, handler in self.rest.routes():
            app.router.add_route(method, API + path, self._serve(handler))
        app.router.add_route("*", "/{anything:.*}", self._serve(_unknown_route))
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)

    async def start(self) -> None:
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048).start()
        address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.url, self.gateway.url = f"http://{address}", f"ws://{address}/gateway"

    async def close(self) -> None:
        for fault in self._faults:
            fault.end()
        self.gateway.up.set()
        await self.gateway.drop()
        await self._runner.cleanup()

    def inject(self, pattern: str, **how: Any) -> Fault:
        """See `Fault` for the ways."""
        self._faults.append(Fault(pattern, **how))
        return self._faults[-1]

    def _serve(self, handler: Handler) -> Callable[[web.Request], Awaitable[web.Response]]:
        async def serve(request: web.Request) -> web.Response:
            path = request.path.removeprefix(API)
            record = Request(time.monotonic(), request.method, path, known=handler is not _unknown_route)
            self.state.requests.append(record)
            try:
                record.body = await _read_body(request)
                if delay := self.rest_delay() if callable(self.rest_delay) else self.rest_delay:
                    await asyncio.sleep(delay)
                if record.is_global and request.headers.get("Authorization") != f"Bot {BOT_TOKEN}":
                    response = _json({"code": 0, "message": "401: Unauthorized"}, 401)
                else:
                    response = await self._answer_or_fail(handler, {**request.query, **request.match_info}, record)
            except ConnectionError:  # the bot died mid-request
                response = web.Response(status=499)
            except Exception as error:
                log.exception("cannot handle %s %s", request.method, path)
                self.state.violate("unhandled_request", f"{request.method} {path}: {error!r}")
                response = _json({"code": 50035, "message": repr(error)}, 400)
            record.status = response.status
            return response

        return serve

    async def _answer_or_fail(self, handler: Handler, params: Params, record: Request) -> web.Response:
        fault = next((fault for fault in self._faults if fault.strikes(record)), None)
        if fault is None:
            return self._answer(handler, params, record)
        landed = self._answer(handler, params, record) if fault.lands else None
        if fault.hang:
            await fault.ended.wait()
        if fault.ban:
            headers = {"Retry-After": f"{fault.retry_after:.0f}"}
            return web.Response(status=429, text="<html>Error 1015</html>", content_type="text/html", headers=headers)
        if fault.status == 429:
            return _too_many(fault.retry_after, everywhere=fault.everywhere)
        if fault.status:
            return _json({"code": fault.code, "message": "An injected fault"}, fault.status)
        return self._answer(handler, params, record) if landed is None else landed

    def _answer(self, handler: Handler, params: Params, record: Request) -> web.Response:
        headers: dict[str, str] = {}
        if self.rate_limit and record.is_global:
            now = time.monotonic()
            if len(self._last_second) == GLOBAL_LIMIT and (wait := self._last_second[0] + 1 - now) > 0:
                return _too_many(wait, everywhere=True)
            self._last_second.append(now)
        for limiter, key in self._limits_on(record, params) if self.rate_limit else ():
            wait, announced = limiter.take(key)
            headers = headers or announced
            if wait is not None:
                return _too_many(wait, headers)
        try:
            result = handler(params, record.body)
        except ApiError as error:
            return _json({"code": error.code, "message": str(error)}, error.status, headers)
        return web.Response(status=204, headers=headers) if result is None else _json(result, 200, headers)

    def _limits_on(self, record: Request, params: Params) -> Iterator[tuple[Limiter, object]]:
        """Each limit that the request counts against, with its key. Only the first shows in the headers."""
        if record.method == "GET":
            return
        if "channel" in params:
            yield self.limits.channel, params["channel"]
        elif record.path.endswith("/emojis"):
            yield self.limits.uploads, None
        elif record.path.startswith("/webhooks/"):
            yield self.limits.token, params["token"]
            if record.method == "POST" and (interaction := self.state.interactions.get(params["token"])):
                yield self.limits.follow_ups, interaction.channel.id


def _unknown_route(params: Params, body: Body) -> None:
    raise ApiError(404, 0, "404: Not Found")


def _too_many(wait: float, headers: dict[str, str] | None = None, *, everywhere: bool = False) -> web.Response:
    refusal = {"message": "You are being rate limited.", "retry_after": wait, "global": everywhere}
    # Without Via, discord.py takes a 429 for a Cloudflare ban and does not retry.
    return _json(refusal, 429, (headers or {}) | {"Retry-After": str(int(wait) + 1), "Via": "1.1 fake"})


def _json(data: Any, status: int, headers: dict[str, str] | None = None) -> web.Response:
    # A bytes body, because discord.py does not parse "application/json; charset=utf-8".
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers, content_type="application/json")


async def _read_body(request: web.Request) -> Body:
    if not request.content_type.startswith("multipart/"):
        raw = await request.read()
        return Body(json.loads(raw) if raw and request.content_type == "application/json" else {})
    body = Body({})
    async for part in await request.multipart():
        if isinstance(part, BodyPartReader):
            content = bytes(await part.read())
            if part.name == "payload_json":
                body.json = json.loads(content)
            elif part.filename:
                body.files[part.filename] = content
    return body
