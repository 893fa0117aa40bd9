"""`maumau demo`: the real bot in a browser, behind a simulated Discord on loopback."""

import argparse
import asyncio
import os
import signal
import sys
import threading
import webbrowser
from contextlib import AbstractAsyncContextManager, suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from cli.failure import Failure
from cli.run import set_up_logging
from cli.settings import add_config_argument, settings_from
from config import Settings, Storage


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=_port, default=0, metavar="N", help="the port on 127.0.0.1 (default: a free one)"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    add_config_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    if not find_spec("simcord"):
        raise Failure("the demo needs the extra `demo`. In a clone of maumau, run: pip install '.[demo]'")
    from cli.demo.server import open_server

    given = settings_from(arguments)
    set_up_logging("warning")
    with TemporaryDirectory(prefix="maumau-demo-") as folder, suppress(KeyboardInterrupt):
        # The demo takes the operator's settings for play, and never their token, database or ports.
        storage = Storage(url=str(Path(folder, "demo.db")))
        settings = Settings(storage=storage, limits=given.limits, play=given.play, presets=given.presets)
        asyncio.run(_serve(open_server(settings, arguments.port), browser=not arguments.no_browser and _has_screen()))
    return 0


async def _serve(server: AbstractAsyncContextManager[str], *, browser: bool) -> None:
    stop = asyncio.Event()
    for each in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # On Windows, Ctrl-C cancels this task instead.
            asyncio.get_running_loop().add_signal_handler(each, stop.set)
    async with server as url:
        print(f"The demo is at {url}\nCtrl-C ends it. Nothing is kept.", flush=True)
        if browser:
            # Some browsers return only when they are closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        await stop.wait()


def _has_screen() -> bool:
    """Without a screen, `webbrowser` would start a text browser in this terminal."""
    return sys.platform in ("darwin", "win32") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) <= 65_535):
        raise argparse.ArgumentTypeError("give a number from 0 to 65535")
    return int(text)
