"""Uploads the suits' tiles and the card faces as the application's emojis. Until then, cards are text.

Discord may take only about 50 uploads an hour. So each pass lists what is there, uploads what is missing until Discord
stops it, and leaves the rest to the next pass.
"""

import asyncio

import discord
from discord.ext import commands

from cogs.core.base import Cog
from cogs.core.services import Services
from cogs.core.workers import PICTURE
from cogs.delivery.background import log_failure
from cogs.delivery.discord_api import Channels, Undelivered
from cogs.ui.art import Picture, draw_faces
from cogs.ui.components import Emoji
from cogs.ui.style import TILES, Face, Faces, all_faces

# The list is fetched again and again: an emoji may have been deleted, or uploaded by another process.
_LOOK_AGAIN_SECONDS = 600
_START_SECONDS = 2  # The upload waits this long, so that it does not slow down the first taps.


class EmojiUpload(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._pictures: dict[Face, Picture] = {}
        self._tries_left = 5  # Discord may refuse this many passes before the cards stay text until the next start.
        self._started = False
        self.first_pass_ended = asyncio.Event()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if self.services.settings.play.card_art and not self._started:
            self._started = True
            asyncio.get_running_loop().call_later(_START_SECONDS, self._start)

    def _start(self) -> None:
        self.services.background.start(self._provide())

    async def _provide(self) -> None:
        services, channels = self.services, self.services.publisher.channels
        try:
            if not self._pictures:
                self._pictures = await services.workers.run(draw_faces, all_faces(), budget=PICTURE, owner=0)
            there = await list_emojis(services.bot, channels)
            channels.faces = usable_faces(self._pictures, there)
            if services.leads and self._tries_left:
                await self._upload(there)
        except Undelivered as error:
            if error.why != "outage":  # A rate limit counts as an outage, and passes by itself.
                self._tries_left = max(0, self._tries_left - 1)
            log_failure("uploading the card faces", error)
        finally:
            self.first_pass_ended.set()
            if self._tries_left or channels.faces:
                asyncio.get_running_loop().call_later(_LOOK_AGAIN_SECONDS, self._start)

    async def _upload(self, there: dict[str, Emoji]) -> None:
        services, channels = self.services, self.services.publisher.channels
        for name, png in self._pictures.values():
            if name not in there:
                await channels.wait_for_turn()
                created = await channels.deliver(services.bot.create_application_emoji(name=name, image=png))
                there[name] = Emoji(name, created.id)
                channels.faces = usable_faces(self._pictures, there)


async def list_emojis(client: discord.Client, channels: Channels) -> dict[str, Emoji]:
    await channels.wait_for_turn()
    return {each.name: Emoji(each.name, each.id) for each in await channels.deliver(client.fetch_application_emojis())}


def usable_faces(pictures: dict[Face, Picture], there: dict[str, Emoji]) -> Faces:
    """Tiles are used only once all are there, and so are card faces: in Mao, an odd one would seem special."""
    uploaded = {face: there[name] for face, (name, _) in pictures.items() if name in there}
    if len(uploaded) == len(pictures):
        return uploaded
    return {face: uploaded[face] for face in TILES.values()} if uploaded.keys() >= set(TILES.values()) else {}
