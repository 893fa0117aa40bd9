"""A fake Discord on loopback that uses little CPU, and the bot processes that run against it."""

import gc
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path

from cogs.ui.art import draw_faces
from cogs.ui.style import all_faces
from tests.fake_discord import floor_bot
from tests.fake_discord.bot_process import BotProcess
from tests.fake_discord.driver import World, until
from tests.fake_discord.model import Channel, Request
from tests.process.hosting import BOT

_TABLES_PER_SERVER = 25
_LATENESS = ("missing_response", "late_response", "unacknowledged_token")


class _GlobalRequests(list[Request]):
    """A history of only those requests that count against Discord's global limit."""

    def append(self, request: Request) -> None:
        if request.is_global:
            super().append(request)


class LoadWorld(World):
    def __init__(self, folder: Path, *, art: bool) -> None:
        super().__init__()
        self.limits.token.calls = 1000  # Its tables move faster than people do, and the CPU is what is measured.
        self.folder, self.art = folder, art
        self.url_of_database = str(folder / "maumau.db")
        self.state.requests = _GlobalRequests()
        self.state.checks_messages = False
        if art:
            self.state.emojis = [{"id": str(self.state.new_id()), "name": name} for name in _face_names()]
        self._server = self.home

    def new_channel(self) -> Channel:
        number = len(self.state.channels)
        if number % _TABLES_PER_SERVER == 0:
            self._server = self.guild(f"Server {number}")
        return self.channel(f"table-{number}", self._server)

    def maumau(self, **env: str) -> BotProcess:
        env |= {"MAUMAU_STORAGE__URL": self.url_of_database, "MAUMAU_PLAY__CARD_ART": str(self.art)}
        return BotProcess(self, BOT, cwd=self.folder, env=env)

    def floor(self) -> BotProcess:
        return BotProcess(self, floor_bot.__file__, "--storage", "click", cwd=self.folder)

    async def faces_fetched(self) -> None:
        if self.art:
            await until(lambda: any(request.path.endswith("/emojis") for request in self.requests), 120)

    def check(self, bot: BotProcess) -> None:
        """Raise if anything went wrong that makes the figures worthless. Late answers are counted elsewhere."""
        faults = [each for each in self.violations if each.kind not in _LATENESS]
        if faults or self.unknown_routes or " ERROR " in bot.output or not bot.running:
            raise RuntimeError(f"an unclean run: {faults[:3]} {self.unknown_routes[:3]}\n{bot.output[-3000:]}")


@asynccontextmanager
async def open_world(*, art: bool = False) -> AsyncIterator[LoadWorld]:
    gc.disable()  # A garbage collection in the fake Discord would be measured as the bot's latency.
    try:
        with tempfile.TemporaryDirectory() as folder:
            async with LoadWorld(Path(folder), art=art) as world:
                yield world
    finally:
        gc.enable()
        gc.collect()


@cache
def _face_names() -> set[str]:
    return {picture.name for picture in draw_faces(all_faces()).values()}
