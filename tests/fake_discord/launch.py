"""Run a bot against the fake Discord: RIG_DISCORD_URL=... python launch.py (SCRIPT | -m MODULE) [ARGS]

Runs in the bot's interpreter, so it imports nothing from the fake Discord. bot_process.py starts it.
"""

import ctypes
import os
import re
import runpy
import signal
import sys
from pathlib import Path
from typing import Any

URL_VARIABLE = "RIG_DISCORD_URL"
LOCAL_HOSTS = (None, "", "127.0.0.1", "::1", "localhost")
PR_SET_PDEATHSIG = 1


def refuse_other_hosts(event: str, args: tuple[Any, ...]) -> None:
    """Audit hook against accidents, not a sandbox: uvloop and child processes go around it."""
    if event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = args[0]
    elif event in ("socket.connect", "socket.sendto") and isinstance(args[1], tuple):
        host = args[1][0]
    else:
        return
    host = host.decode() if isinstance(host, bytes) else host
    may_be_listening = event == "socket.getaddrinfo" and host in ("0.0.0.0", "::")
    if host not in LOCAL_HOSTS and not may_be_listening:
        raise PermissionError(f"the fake Discord lets the bot reach only 127.0.0.1, not {host}")


def die_with_parent() -> None:
    """So that a killed test leaves no bot behind, reconnecting for ever."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)


def point_at(url: str) -> None:
    import discord
    import yarl

    discord.http.Route.BASE = f"{url}/api/v10"
    discord.Asset.BASE = f"{url}/cdn"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"{url}/gateway").with_scheme("ws")


def main(argv: list[str]) -> None:
    url = os.environ.get(URL_VARIABLE, "")
    if not re.fullmatch(r"http://127\.0\.0\.1:\d+", url):
        sys.exit(f"{URL_VARIABLE} must be http://127.0.0.1:PORT")
    if not argv or argv == ["-m"]:
        sys.exit(__doc__)
    as_module = argv[0] == "-m"
    sys.argv = argv[1:] if as_module else argv
    sys.path[0] = str(Path.cwd() if as_module else Path(argv[0]).resolve().parent)
    die_with_parent()
    sys.addaudithook(refuse_other_hosts)
    point_at(url)
    if as_module:
        runpy.run_module(argv[1], run_name="__main__", alter_sys=True)
    else:
        runpy.run_path(argv[0], run_name="__main__")


if __name__ == "__main__":
    main(sys.argv[1:])
