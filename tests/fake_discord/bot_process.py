"""Starts, watches and kills one bot process through launch.py."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from tests.fake_discord import launch
from tests.fake_discord.driver import until
from tests.fake_discord.fake_discord import FakeDiscord
from tests.fake_discord.model import BOT_TOKEN

INHERITED = ("PATH", "HOME", "LANG", "TMPDIR")  # nothing else, so no real token or proxy slips in


class BotProcess:
    """Use as `async with BotProcess(world, "bot.py", "--flag", cwd=...) as bot`.

    It is ready once every shard is connected and, unless `needs_commands` is off, commands are registered.
    """

    def __init__(
        self,
        discord: FakeDiscord,
        *argv: str | Path,
        cwd: str | Path | None = None,
        env: Mapping[str, str] | None = None,
        needs_commands: bool = True,
    ) -> None:
        self._discord, self._cwd, self.env = discord, cwd, dict(env or {})
        self._command = [sys.executable, launch.__file__, *map(str, argv)]
        self._needs_commands = needs_commands
        self._log = tempfile.TemporaryFile("a+b")  # noqa: SIM115 (readable after the bot has gone)
        self._process: subprocess.Popen[bytes] | None = None

    async def __aenter__(self) -> BotProcess:
        await self.start()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.stop()

    @property
    def pid(self) -> int:
        assert self._process, "not started"
        return self._process.pid

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    @property
    def output(self) -> str:
        """stdout and stderr of every run so far."""
        descriptor = self._log.fileno()
        return os.pread(descriptor, os.fstat(descriptor).st_size, 0).decode(errors="replace")

    def cpu_seconds(self) -> float:
        """User and system time of all threads."""
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def rss_mib(self) -> float:
        pages = int(Path(f"/proc/{self.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20

    def children(self) -> list[int]:
        files = Path(f"/proc/{self.pid}/task").glob("*/children")
        return [int(pid) for file in files for pid in file.read_text().split()]

    def spawn(self) -> None:
        """Start the process, and do not wait for it."""
        if self.running:
            raise RuntimeError("the bot is already running")
        env = {name: os.environ[name] for name in INHERITED if name in os.environ}
        env |= {"DISCORD_TOKEN": BOT_TOKEN, "PYTHONUNBUFFERED": "1"} | self.env
        env[launch.URL_VARIABLE] = self._discord.url
        self._process = subprocess.Popen(
            self._command, cwd=self._cwd, env=env, stdin=subprocess.DEVNULL, stdout=self._log, stderr=self._log
        )

    async def start(self, patience: float = 60.0) -> None:
        identifies = self._discord.gateway.identifies
        self.spawn()
        try:
            await until(lambda: not self.running or self._is_ready(identifies), patience)
            if not self.running:
                raise RuntimeError("the bot exited while starting")
        except BaseException as error:
            error.add_note(self.output[-4000:])
            await self.kill()
            raise

    async def exited(self, patience: float = 60.0) -> int:
        """Wait for the process to end by itself, and return its exit code."""
        assert self._process, "not started"
        await until(lambda: not self.running, patience)
        return self._process.returncode

    async def stop(self, sig: int = signal.SIGTERM, patience: float = 10.0) -> int | None:
        """Signal the process, kill it if that does not end it in time, and return its exit code."""
        if self._process is None:
            return None
        self._process.send_signal(sig)
        try:
            return await self.exited(patience)
        except TimeoutError:
            self._process.kill()
            return await self.exited()

    async def kill(self) -> int | None:
        return await self.stop(signal.SIGKILL)

    async def restart(self, sig: int = signal.SIGKILL) -> None:
        await self.stop(sig)
        await self.start()

    def _is_ready(self, identifies_before: int) -> bool:
        gateway = self._discord.gateway
        has_commands = not self._needs_commands or any(self._discord.state.commands.values())
        return gateway.identifies > identifies_before and gateway.connected and has_commands
