"""Uploads the card faces as the application's emojis, once. Until then, or if that fails, cards are text."""

import asyncio

from discord.ext import commands

from cogs.core.background import log_failure
from cogs.core.base import Cog, House
from cogs.delivery.discord_api import Undelivered, deliver
from cogs.ui.art import draw_faces
from cogs.ui.kit.components import Emoji
from cogs.ui.kit.style import Face, all_faces

# Discord refuses a button whose emoji has been deleted, and another process may be the one that uploads.
_LOOK_AGAIN_SECONDS = 600
_START_SECONDS = 2  # The first taps come first.


class Art(Cog):
    def __init__(self, house: House) -> None:
        super().__init__(house)
        self._names: dict[Face, str] = {}
        self._tries_left = 5  # Uploads that may fail before the cards stay text until the next start.
        self._started = False

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if self.house.settings.play.card_art and not self._started:
            self._started = True
            asyncio.get_running_loop().call_later(_START_SECONDS, self._start)

    def _start(self) -> None:
        self.house.background.start(self._provide())

    async def _provide(self) -> None:
        house = self.house
        try:
            if not self._names:
                pictures = await house.workers.run(draw_faces, all_faces())
                self._names = {face: picture.name for face, picture in pictures.items()}
            await house.publisher.channels.wait_for_turn()
            there = {
                each.name: Emoji(each.name, each.id) for each in await deliver(house.bot.fetch_application_emojis())
            }
            self._offer(there)
            if house.leads and self._tries_left:
                await self._upload(there)
                self._offer(there)
        except Undelivered as error:
            self._tries_left = max(0, self._tries_left - 1)
            log_failure("uploading the card faces", error)
        finally:
            if self._tries_left or house.publisher.faces:
                asyncio.get_running_loop().call_later(_LOOK_AGAIN_SECONDS, self._start)

    async def _upload(self, there: dict[str, Emoji]) -> None:
        house = self.house
        missing = [face for face, name in self._names.items() if name not in there]
        for name, png in (await house.workers.run(draw_faces, missing)).values() if missing else ():
            if name not in there:
                await house.publisher.channels.wait_for_turn()
                there[name] = Emoji(name, (await deliver(house.bot.create_application_emoji(name=name, image=png))).id)

    def _offer(self, there: dict[str, Emoji]) -> None:
        """All or none: in Mao, every card must look like every other."""
        complete = all(name in there for name in self._names.values())
        self.house.publisher.faces = {face: there[name] for face, name in self._names.items()} if complete else {}
