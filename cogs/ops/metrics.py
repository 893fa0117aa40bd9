"""What Prometheus is told. Every label comes from a fixed list, so none can hold an id or a name."""

import asyncio
from collections.abc import Iterator, Sized

from cachetools import TTLCache
from prometheus_client import CollectorRegistry, Counter, Histogram, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from cogs.core.services import Services
from cogs.delivery.background import failures
from cogs.delivery.tap import Tap
from engine.games import GAMES

_BUCKETS = (0.025, 0.05, 0.1, 0.25, 0.5, 1, 1.5, 2, 3)  # A slow tap is deferred at 1.5 s, and is too late at 3.
_WINDOWS = {"hour": 3600, "day": 86_400}
_MOST_PLAYERS = 1_000_000


class Metrics(Collector):
    CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"

    def __init__(self, services: Services, connected: Sized) -> None:
        self._services, self._connected = services, connected
        self._registry = registry = CollectorRegistry()
        self._taps = Counter("maumau_taps", "Taps, forms and commands.", registry=registry)
        self._latency = Histogram(
            "maumau_tap_seconds", "From a tap's arrival to its first answer.", buckets=_BUCKETS, registry=registry
        )
        moves = Counter("maumau_moves", "Saved changes to tables.", ["game"], registry=registry)
        by_game = {game: moves.labels(game) for game in GAMES}
        now = asyncio.get_running_loop().time
        self._players: dict[str, TTLCache[int, bool]] = {
            window: TTLCache(_MOST_PLAYERS, seconds, now) for window, seconds in _WINDOWS.items()
        }
        ProcessCollector(registry=registry)
        registry.register(self)
        services.router.watchers.append(self._count_tap)
        services.tables.watchers.append(lambda live: by_game[live.table.game.kind].inc())

    def page(self) -> bytes:
        return generate_latest(self._registry)

    def collect(self) -> Iterator[Metric]:
        """These values are read at each scrape, so they cost nothing in between."""
        publisher = self._services.publisher
        games = [messages.live.table.game.kind for messages in publisher.all_messages()]
        tables = GaugeMetricFamily("maumau_tables", "Tables that are awake in this process.", labels=["game"])
        for game in GAMES:
            tables.add_metric([game], games.count(game))
        yield tables
        players = GaugeMetricFamily("maumau_active_players", "People who have used the bot lately.", labels=["window"])
        for window, seen in self._players.items():
            players.add_metric([window], len(seen))
        yield players
        servers = self._services.bot.guilds
        yield GaugeMetricFamily(
            "maumau_servers", "Servers that have the bot's user, on this process's shards.", len(servers)
        )
        yield GaugeMetricFamily(
            "maumau_server_members", "Their members.", sum(each.member_count or 0 for each in servers)
        )
        failed = CounterMetricFamily("maumau_failures", "What went wrong, by where.", labels=["cause"])
        for cause, count in failures.items():
            failed.add_metric([cause], count)
        yield failed
        yield GaugeMetricFamily("maumau_refresh_queue", "Messages that are behind their table.", publisher.backlog())
        yield GaugeMetricFamily("maumau_shards_connected", "Of this process's shards.", len(self._connected))

    def _count_tap(self, tap: Tap) -> None:
        self._taps.inc()
        for seen in self._players.values():
            seen[tap.user] = True
        if tap.latency is not None:
            self._latency.observe(tap.latency)
