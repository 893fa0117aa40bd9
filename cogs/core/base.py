"""What the cogs share, and the base of each."""

import inspect
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import wraps
from types import MethodType
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from cogs.core.background import Background
from cogs.core.rate_limit import Allowance
from cogs.core.router import Router, refusal
from cogs.core.shards import Shards
from cogs.core.tap import Tap
from cogs.core.workers import Workers
from cogs.delivery.discord_api import Channels
from cogs.delivery.publisher import Publisher
from cogs.delivery.responder import Answers
from cogs.ui.kit.hand_state import Pose
from cogs.ui.kit.i18n import Words
from config import Settings
from engine.protocol import Refused, Wait
from engine.table.moves import Move
from engine.table.seating import Return
from storage.db.database import Database
from storage.tables import Live, Tables

F = TypeVar("F", bound=Callable[..., Awaitable[None]])
Job = Callable[[Live, Wait[Any]], Awaitable[None]]

_REQUESTS_PER_SECOND = 40  # Of Discord's 50, leaving room for commands, emojis and threads.
_ENGLISH = Words("en")


class House:
    def __init__(self, bot: commands.Bot, settings: Settings, db: Database, tables: Tables, reads_chat: bool) -> None:
        self.bot, self.settings, self.db, self.tables, self.reads_chat = bot, settings, db, tables, reads_chat
        self.shards = Shards(settings.discord)
        self.background = Background()
        self.workers = Workers(settings.play.workers)
        self.taps = Allowance(settings.limits.taps_per_second)
        self.speech = Allowance(settings.limits.words_per_second)
        self.router = Router(self.background, self.taps)
        channels = Channels(bot, _REQUESTS_PER_SECOND * self.shards.share)
        self.publisher = Publisher(tables, channels, self.background, reads_chat=reads_chat)
        self.answers = Answers(self.publisher)
        self.jobs: dict[type, Job] = {}  # For what a table waits for that is no move.
        self.commands = app_commands.Group(name="maumau", description=_ENGLISH("command-maumau"), guild_only=True)

    @property
    def leads(self) -> bool:
        """Whether this is the one process that does what concerns all: syncing commands, uploading emojis, pruning."""
        return 0 in self.shards.own

    def owns(self, guild: int) -> bool:
        """Whether this process hosts that server's tables. It must leave all others alone."""
        return self.shards.of(guild) in self.shards.own


def action(name: str) -> Callable[[F], F]:
    """Mark a cog's method `(self, tap)` as the handler of the component ids with this action."""
    return _marker("_action", name)


def job(due: type) -> Callable[[F], F]:
    """Mark a cog's method `(self, live, wait)` as what to do when a wait for this has run out."""
    return _marker("_job", due)


def command(name: str) -> Callable[[F], F]:
    """Mark a cog's method `(self, tap, option, ...)` as `/maumau NAME`.

    Its description is the message `command-NAME`, and an option's is `command-NAME-OPTION`.
    """

    return _marker("_command", name)


def _marker(attribute: str, value: object) -> Callable[[F], F]:
    def mark(method: F) -> F:
        setattr(method, attribute, value)
        return method

    return mark


class Cog(commands.Cog):
    def __init__(self, house: House) -> None:
        self.house = house
        for name, function in vars(type(self)).items():
            if action_name := getattr(function, "_action", None):
                house.router.register(action_name, getattr(self, name))
            if due := getattr(function, "_job", None):
                house.jobs[due] = getattr(self, name)
            if command_name := getattr(function, "_command", None):
                house.commands.add_command(_as_command(self, command_name, function))

    async def table(self, tap: Tap) -> Live:
        """The one that the tapped component belongs to; for a command, the channel's."""
        tables = self.house.tables
        live = await (tables.get(tap.table_id) if tap.table_id else tables.in_channel(tap.channel))
        if live is None or live.table.guild != tap.guild:
            raise Refused("table-closed" if tap.table_id else "no-table")
        return live

    async def attempt(self, tap: Tap, live: Live, move: Move) -> str | None:
        """Make the move. Returns None if it was made, else what to tell the person, which may be nothing."""
        try:
            step = await self.house.tables.apply(live, move)
        except Refused as refused:
            await self.notice(tap, live)
            return "" if refused.reason == "unchanged" else refusal(tap.words, refused)
        if step.on_turn:
            self.house.taps.restore(tap.user)
        return None

    async def move(self, tap: Tap, move: Move) -> None:
        """Make the move, and answer with the message that was tapped."""
        live = await self.table(tap)
        await self.house.answers.in_place(tap, live, await self.attempt(tap, live, move) or "")
        await self.house.answers.warn_if_shut_out(tap, live)

    async def take_turn(self, tap: Tap, move: Move) -> None:
        """Make a move from a hand, and answer with the cards."""
        live = await self.table(tap)
        await self.answer_turn(tap, live, await self.attempt(tap, live, move))

    async def answer_turn(self, tap: Tap, live: Live, note: str | None) -> None:
        page = 0 if note is None else self.house.answers.pose(tap, live).page
        await self.house.answers.hand(tap, live, Pose(page=page, note=note or ""))
        await self.house.answers.warn_if_shut_out(tap, live)

    async def notice(self, tap: Tap, live: Live) -> None:
        """Even a tap that changes nothing wakes the table, and takes the seat back from the stand-in."""
        table = live.table
        seat = table.seat_of(tap.user)
        if seat is not None and (table.resting or table.players[seat].missed):
            with suppress(Refused):
                await self.house.tables.apply(live, Return(tap.user))


def _as_command(cog: Cog, name: str, method: Callable[..., Awaitable[None]]) -> app_commands.Command[Any, ..., None]:
    @wraps(method)  # discord.py reads the options from the method's signature.
    async def callback(self: Cog, interaction: discord.Interaction, **options: object) -> None:
        await self.house.router.serve(Tap(interaction), lambda tap: method(self, tap, **options))

    options = list(inspect.signature(method).parameters)[2:]
    app_commands.describe(**{option: _ENGLISH(f"command-{name}-{option}") for option in options})(callback)
    return app_commands.Command(name=name, description=_ENGLISH(f"command-{name}"), callback=MethodType(callback, cog))
