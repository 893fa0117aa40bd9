"""How `maumau demo` starts and ends."""

import asyncio
import signal
import socket
import sys

import aiohttp
import pytest

import cli
from tests.cli.demo import running


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
async def test_it_serves_its_page_and_leaves_nothing_behind(tmp_path, stop):
    config = tmp_path / "config.toml"
    config.write_text('[storage]\nurl = "ours.db"\n')
    async with running(tmp_path, "run", "--or-demo") as demo, aiohttp.ClientSession() as session:
        assert "DISCORD_TOKEN" in demo.printed
        async with session.get(demo.url) as response:
            assert response.status == 200
        assert len(list(tmp_path.glob("*/demo.db"))) == 1
        demo.process.send_signal(stop)
        await demo.process.wait()
    assert list(tmp_path.iterdir()) == [config]


@pytest.mark.parametrize(("flags", "opens"), [((), True), (("--no-browser",), False)])
async def test_it_opens_the_browser_unless_told_not_to(tmp_path, flags, opens):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text('#!/bin/sh\nprintf %s "$1" > opening && mv opening opened\n')
    browser.chmod(0o755)
    async with running(tmp_path, "demo", *flags, BROWSER=str(browser)) as demo:
        for _ in range(300 if opens else 10):
            if not opened.exists():
                await asyncio.sleep(0.1)
    assert opened.read_text() == demo.url if opens else not opened.exists()


async def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(AssertionError, match=f"^maumau: cannot listen on port {port}; choose another with --port"):
            async with running(tmp_path, "demo", "--port", str(port)):
                pass


@pytest.mark.parametrize("port", ["65536", "-1", "http"])
def test_a_bad_port_is_refused(port, capsys):
    with pytest.raises(SystemExit):
        cli.main(["demo", "--port", port])
    assert "from 0 to 65535" in capsys.readouterr().err


def test_without_its_extra_it_says_how_to_install_it(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "simcord", None)
    assert cli.main(["demo"]) == 2
    assert "pip install '.[demo]'" in capsys.readouterr().err
