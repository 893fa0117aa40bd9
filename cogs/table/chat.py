"""Messages in a table's channel. None is stored, except what a seated player says during a round of Mao."""

import asyncio
from functools import partial

import discord
from discord.ext import commands

from cogs.core.base import Cog
from cogs.delivery.background import log_failure
from cogs.delivery.visibility import seconds_since
from engine.base.events import Refused
from engine.table.game import game_of
from storage.db.database import StorageError

_SPOKEN = (discord.MessageType.default, discord.MessageType.reply)
# A message counts as at most this many words against the rate limit, or a long one would never be judged.
_WORDS_THAT_COUNT = 20


class ChannelChat(Cog):
    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        messages = self.services.publisher.messages_in(message.channel.id)
        if messages is None or message.author == self.services.bot.user:
            return
        messages.buried += 1
        table, author = messages.live.table, message.author.id
        if author in self.services.settings.blocked.users:
            return
        if messages.deaf or table.phase != "playing" or table.seat_of(author) is None or message.type not in _SPOKEN:
            return
        text = message.content if self.services.reads_chat(table) else None
        since = partial(seconds_since, messages, author, asyncio.get_running_loop().time())
        move = game_of(table).chat_move(table, author, text, since)
        if move and self.services.speech.spend(author, min(len((text or "").split()) + 1, _WORDS_THAT_COUNT)):
            try:
                await self.services.tables.apply(messages.live, move)
            except Refused:
                pass
            except StorageError as error:
                log_failure(f"chat at table {table.id}", error)
