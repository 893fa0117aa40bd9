import asyncio
import json
import re
import socket

import aiohttp
import pytest

from tests.wire.hosting import check_conduct
from tests.wire.players import Table

MONITORED = {"MAUMAU_MONITOR__ENABLED": "true", "MAUMAU_MONITOR__PORT": "0"}


async def get(bot, path):
    host, port = re.findall(r"Monitoring on (\S+), port (\d+)", bot.output)[-1]
    assert host == "127.0.0.1"
    async with aiohttp.request("GET", f"http://{host}:{port}{path}") as response:
        return response.status, await response.text()


async def health_becomes(bot, status, **parts):
    expected = status, json.dumps(parts)
    async with asyncio.timeout(60):
        while await get(bot, "/healthz") != expected:  # noqa: ASYNC110 (the bot is another process)
            await asyncio.sleep(0.05)


async def metrics_reach(bot, expected):
    parser = pytest.importorskip("prometheus_client.parser")
    async with asyncio.timeout(60):
        while True:
            _, page = await get(bot, "/metrics")
            samples = [each for family in parser.text_string_to_metric_families(page) for each in family.samples]
            found = {" ".join([each.name, *each.labels.values()]): each.value for each in samples}
            if expected(found):
                return found
            await asyncio.sleep(0.05)


async def test_health_follows_the_gateway_and_metrics_follow_play(world, unstarted):
    bot = unstarted
    bot.env |= MONITORED
    await bot.start()
    await health_becomes(bot, 200, database=True, discord=True)
    unplayed = await metrics_reach(bot, bool)

    table = await Table.open(world, "maumau", 2)  # A command, Join and Deal.
    found = await metrics_reach(bot, lambda now: now["maumau_taps_total"] == 3 and not now["maumau_refresh_queue"])
    assert found["maumau_tap_seconds_count"] == 3 and found["maumau_tap_seconds_sum"] > 0
    assert (found["maumau_moves_total maumau"], found["maumau_moves_total mao"]) == (3, 0)
    assert (found["maumau_tables maumau"], found["maumau_tables mao"], found["maumau_shards_connected"]) == (1, 0, 1)
    assert found.keys() == unplayed.keys(), "play must add no label"

    outage = world.inject("PATCH ", status=400, code=50035, hang=True)
    await table.play(taps=2)
    await metrics_reach(bot, lambda now: now["maumau_refresh_queue"] > 0)
    outage.end()
    await metrics_reach(bot, lambda now: now["maumau_failures_total discord"] > 0)

    world.gateway.up.clear()
    await world.gateway.drop()
    await health_becomes(bot, 503, database=True, discord=False)
    world.gateway.up.set()
    await health_becomes(bot, 200, database=True, discord=True)
    assert await bot.stop(patience=60) == 0


async def test_a_port_that_is_taken_stops_the_start_with_its_key(world, unstarted):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        unstarted.env |= MONITORED | {"MAUMAU_MONITOR__PORT": str(taken.getsockname()[1])}
        unstarted.spawn()
        assert await unstarted.exited() == 2
    assert "each process needs a free monitor.port" in unstarted.output
    assert world.gateway.identifies == 0
    check_conduct(world, unstarted)
