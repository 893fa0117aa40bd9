"""What is written in a table's channel. Nothing of it is kept, except what a seated player says in a round of Mao."""

from contextlib import suppress

import discord
from discord.ext import commands

from cogs.core.background import log_failure
from cogs.core.base import Cog
from engine.maumau.calls import call_in
from engine.protocol import Refused
from engine.table.hosting import Abandon
from engine.table.mao import Speak
from engine.table.maumau import Announce, Chat
from engine.table.moves import Move
from engine.table.state import Table
from storage.db.database import StorageError

_SPOKEN = (discord.MessageType.default, discord.MessageType.reply)
_WORDS_THAT_COUNT = 20  # Of one message, towards the limit: a long one must not be a way to talk unheard.


class ChannelChat(Cog):
    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        stage = self.house.publisher.stage_in(message.channel.id)
        if stage is None or message.author == self.house.bot.user:
            return
        stage.buried += 1
        table, author = stage.live.table, message.author.id
        if table.phase != "playing" or table.seat_of(author) is None or message.type not in _SPOKEN:
            return
        text = message.content if self.house.reads_chat else None
        move = _as_move(table, author, text)
        if move and self.house.speech.spend(author, min(len((text or "").split()) + 1, _WORDS_THAT_COUNT)):
            try:
                await self.house.tables.apply(stage.live, move)
            except Refused:
                pass
            except StorageError as error:
                log_failure(f"chat at table {table.id}", error)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, deleted: discord.RawMessageDeleteEvent) -> None:
        stage = self.house.publisher.stage_in(deleted.channel_id)
        if stage and stage.live.message == deleted.message_id and stage.live.table.running:
            stage.live.message = None
            stage.bury()
            self.house.publisher.queue(stage, stage.board)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._abandon(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        await self._abandon(deleted.thread_id)

    async def _abandon(self, channel: int) -> None:
        with suppress(Refused, StorageError):  # Then the table rests, and is pruned in time.
            if live := await self.house.tables.in_channel(channel):
                self.house.publisher.stage(live).shut_out = True
                await self.house.tables.apply(live, Abandon())


def _as_move(table: Table, author: int, text: str | None) -> Move | None:
    """`text` is None where the bot may not read it."""
    if table.game.kind == "mao":
        return Speak(author, text, chat=True) if text else None
    if text and (word := call_in(text)):
        return Announce(author, word)
    if table.game.rules.talk == "free":
        return None
    return Chat(author, None if text is None else _is_question(text))


def _is_question(text: str) -> bool:
    return any(mark in word for word in text.split() if "://" not in word for mark in "?？¿❓❔⁉")
