"""Speaking in Mao: the drawer's phrases, the form behind Type, and the signs of speech in the channel."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from weakref import WeakKeyDictionary

import discord
from discord.ext import commands

from cogs.core.base import Cog, action
from cogs.core.services import Services
from cogs.delivery.messages import TableMessages
from cogs.delivery.tap import Tap
from cogs.delivery.visibility import seconds_since
from cogs.mao.screens import drawer
from cogs.ui.components import Option
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.base.events import Refused
from engine.mao.evening.play import seen_by
from engine.mao.evening.speech import Chat, OpenForm, Posted, Speak, Typing, reactions
from engine.mao.evening.state import Evening
from engine.mao.evening.view import EveningView
from engine.mao.round.moves import Reactions
from engine.mao.rules import matching
from engine.table.moves import Move
from engine.table.view import view
from storage.db.database import StorageError
from storage.tables import LiveTable


@dataclass
class _Posts:
    """When each player of a table last wrote in its channel. A deal or a new slowmode may come after that."""

    heeded: tuple[int, int]  # The round and the slowmode that the table has been told of them for.
    times: dict[int, float] = field(default_factory=dict)


class MaoSpeech(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._posts: WeakKeyDictionary[LiveTable, _Posts] = WeakKeyDictionary()
        services.tables.watchers.append(self._follow_slowmode)

    @action("phrase")
    async def phrase(self, tap: Tap) -> None:
        await self._speak_offered(tap, tap.arg(2), tap.number(3))

    @action("pick-player")
    async def ask_which_player(self, tap: Tap) -> None:
        live = await self.table(tap)
        await self._note(live, OpenForm(tap.user, tap.number(0), "drawer"))
        state = self.services.responder.hand_state(tap, live)
        await self.services.responder.hand(tap, live, state._replace(detail=drawer.Picking(tap.number(1))))

    @action("picked")
    async def picked(self, tap: Tap) -> None:
        await self._speak_offered(tap, "".join(tap.values), 0)

    @action("type")
    async def open_form(self, tap: Tap) -> None:
        # A form must be the first answer, so it uses the table only if that is in memory.
        messages = self.services.publisher.messages_at(tap.table_id)
        options: tuple[Option, ...] = ()
        if messages:
            seen, style = view(messages.live.table, tap.user, brief=True), Style(tap.words)
            if isinstance(seen.game, EveningView) and seen.game.round:
                options = drawer.menu_options(seen, seen.game.round, style, tap.number(2))
        id = component_id(tap.table_id, "said", tap.number(0), tap.number(1))
        await tap.ask(drawer.words_form(id, tap.words, options))
        with suppress(Refused, StorageError):  # The form is open; at worst it buys no time.
            await self.services.tables.apply(await self.table(tap), OpenForm(tap.user, tap.number(0)))

    @action("said")
    async def said(self, tap: Tap) -> None:
        keys = tap.fields.get("heard", ())
        offered = _offered(tap, await self.table(tap)) if keys else {}
        # A menu has no order of its own, so the one word that must come last does.
        picked = sorted((offered[key] for key in keys if key in offered), key=lambda it: matching.is_phrase(it, "Mao"))
        await self._speak(tap, ", ".join(filter(None, (str(tap.fields.get("words", "")), *picked))))

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        messages, author = self.services.publisher.messages_in(message.channel.id), message.author.id
        if messages is None or not self.services.reads_chat(messages.live.table):
            return
        live, table = messages.live, messages.live.table
        if isinstance(table.game, Evening) and table.seat_of(author) is not None:
            posts = self._posts.setdefault(live, _Posts((table.dealt, table.slowmode)))
            posts.times[author] = asyncio.get_running_loop().time()
            if table.slowmode:
                await self._note(live, Posted(author))

    def _follow_slowmode(self, live: LiveTable) -> None:
        posts, table = self._posts.get(live), live.table
        if posts and posts.heeded != (table.dealt, table.slowmode):
            posts.heeded, now = (table.dealt, table.slowmode), asyncio.get_running_loop().time()
            for author, time in posts.times.items():
                if now - time < table.slowmode:
                    self.services.background.start(self._note(live, Posted(author, int(now - time))))

    async def _note(self, live: LiveTable, move: Move) -> None:
        # At worst it buys no time, and while nothing can be saved no grace runs out.
        with suppress(Refused, StorageError):
            await self.services.tables.apply(live, move)

    @commands.Cog.listener()
    async def on_raw_typing(self, typing: discord.RawTypingEvent) -> None:
        await self._overhear(typing.channel_id, typing.user_id, Typing(typing.user_id))

    @commands.Cog.listener()
    async def on_raw_message_edit(self, edit: discord.RawMessageUpdateEvent) -> None:
        message = edit.message
        if message.edited_at and message.content:  # Discord also sends an update when it adds a link's preview.
            author = message.author.id
            messages, now = self.services.publisher.messages_in(edit.channel_id), asyncio.get_running_loop().time()
            await self._overhear(
                edit.channel_id, author, Chat(author, message.content, True, _timed(messages, author, now))
            )

    async def _overhear(self, channel: int, person: int, move: Move) -> None:
        messages = self.services.publisher.messages_in(channel)
        if messages is None or person in self.services.settings.blocked.users:
            return
        table = messages.live.table
        is_heard = self.services.reads_chat(table) and table.seat_of(person) is not None
        if is_heard and isinstance(table.game, Evening) and self.services.speech.spend(person, 1):
            await self._note(messages.live, move)

    async def _speak_offered(self, tap: Tap, key: str, times: int) -> None:
        words = _offered(tap, await self.table(tap)).get(key)
        if words is None:
            raise Refused("stale")
        await self._speak(tap, words, times)

    async def _speak(self, tap: Tap, words: str, times: int | None = None) -> None:
        if not self.services.speech.spend(tap.user, len(words.split()) or 1):
            raise Refused("too-many-words")
        live, responder = await self.table(tap), self.services.responder
        timed = _timed(self.services.publisher.messages_at(tap.table_id), tap.user, tap.received)
        move = Speak(tap.user, tap.number(0), tap.number(1), words, times, timed)
        if not isinstance(responder.hand_state(tap, live).detail, drawer.Picking):
            await self.move(tap, move)
            return
        note = tap.note_for(await self.attempt(tap, live, move))
        await responder.hand(tap, live, responder.hand_state(tap, live)._replace(detail=None, note=note))


def _timed(messages: TableMessages | None, person: int, now: float) -> Reactions:
    if messages is None or not isinstance(messages.live.table.game, Evening):
        return ()
    return reactions(messages.live.table, partial(seconds_since, messages, person, now))


def _offered(tap: Tap, live: LiveTable) -> dict[str, str]:
    return drawer.phrases_by_key(seen_by(live.table, tap.user), live.table.language)
