"""Watching a bot process through its /healthz and /metrics."""

import asyncio
import json
import re

import aiohttp
import pytest

MONITORED = {"MAUMAU_MONITOR__ENABLED": "true", "MAUMAU_MONITOR__PORT": "0"}


async def fetch(bot, path):
    host, port = re.findall(r"Monitoring on (\S+), port (\d+)", bot.output)[-1]
    assert host == "127.0.0.1"
    async with aiohttp.request("GET", f"http://{host}:{port}{path}") as response:
        return response.status, await response.text()


async def health_becomes(bot, status, **parts):
    expected = status, json.dumps(parts)
    async with asyncio.timeout(60):
        while await fetch(bot, "/healthz") != expected:  # noqa: ASYNC110 (the bot is another process)
            await asyncio.sleep(0.05)


async def metrics_reach(bot, expected):
    parser = pytest.importorskip("prometheus_client.parser")
    async with asyncio.timeout(60):
        while True:
            _, page = await fetch(bot, "/metrics")
            samples = [each for family in parser.text_string_to_metric_families(page) for each in family.samples]
            found = {" ".join([each.name, *each.labels.values()]): each.value for each in samples}
            if expected(found):
                return found
            await asyncio.sleep(0.05)
