"""/healthz and /metrics. The bot loads this cog only if `monitor.enabled` is set."""

import asyncio
import logging
from importlib.util import find_spec

from aiohttp import web
from discord.ext import commands

from cogs.core.base import Cog
from cogs.core.services import Services
from config import ConfigError
from storage.db.database import StorageError

_log = logging.getLogger("maumau")

_DATABASE_SECONDS = 2
_NO_EXTRA = "/metrics needs the extra `metrics`; in maumau's folder, run: pip install '.[metrics]'"


class Monitor(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._connected: set[int] = set()  # The shards that are connected.
        self._metrics = None
        if find_spec("prometheus_client"):
            from cogs.ops.metrics import Metrics

            self._metrics = Metrics(services, self._connected)
        app = web.Application()
        app.add_routes([web.get("/healthz", self._serve_health), web.get("/metrics", self._serve_metrics)])
        self._server = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)

    async def cog_load(self) -> None:
        settings = self.services.settings.monitor
        await self._server.setup()
        try:
            await web.TCPSite(self._server, settings.host, settings.port).start()
        except (OSError, UnicodeError):
            await self._server.cleanup()
            raise ConfigError(
                f"cannot listen on {settings.host}, port {settings.port}; "
                "monitor.host must be an address of this machine, and each process needs a free monitor.port"
            ) from None
        _log.info("Monitoring on %s, port %d.", *self._server.addresses[0][:2])
        if self._metrics is None:
            _log.warning(_NO_EXTRA)

    async def cog_unload(self) -> None:
        await self._server.cleanup()

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_up(self, shard: int) -> None:
        self._connected.add(shard)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._connected.discard(shard)

    async def _serve_health(self, request: web.Request) -> web.Response:
        health = {"database": await self._database_answers(), "discord": self._connected >= self.services.shards.own}
        return web.json_response(health, status=200 if all(health.values()) else 503)

    async def _serve_metrics(self, request: web.Request) -> web.Response:
        if self._metrics is None:
            return web.Response(status=501, text=_NO_EXTRA)
        return web.Response(body=self._metrics.page(), headers={"Content-Type": self._metrics.CONTENT_TYPE})

    async def _database_answers(self) -> bool:
        try:
            async with asyncio.timeout(_DATABASE_SECONDS):
                await self.services.db.read("SELECT version FROM schema_version")
        except (StorageError, TimeoutError):
            return False
        return True
