"""The base class of every cog, and the decorators that register its handlers."""

import inspect
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import wraps
from types import MethodType
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from cogs.core.services import Services
from cogs.delivery.tap import Tap
from cogs.ui.hand_state import HandState
from cogs.ui.i18n import Words
from engine.base.events import Refused
from engine.games import GAMES
from engine.table.attendance import is_missed
from engine.table.moves import Move
from engine.table.seating import Rename, Return
from engine.table.settings import SetChannel
from storage.tables import LiveTable

F = TypeVar("F", bound=Callable[..., Awaitable[None]])

_ENGLISH = Words("en")


def action(name: str) -> Callable[[F], F]:
    """Mark a cog's method `(self, tap)` as the handler of the component ids with this action."""
    return _marker("_action", name)


def job(due: type) -> Callable[[F], F]:
    """Mark a cog's method `(self, live, wait)` as the job to run when a wait with a move of this type expires."""
    return _marker("_job", due)


def command(name: str) -> Callable[[F], F]:
    """Mark a cog's method `(self, tap, option, ...)` as `/maumau NAME`.

    Its description is the message `command-NAME`, and an option's is `command-NAME-OPTION`. An option
    called `game` offers the games.
    """

    return _marker("_command", name)


def _marker(attribute: str, value: object) -> Callable[[F], F]:
    def mark(method: F) -> F:
        setattr(method, attribute, value)
        return method

    return mark


class Cog(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.services = services
        for name, function in vars(type(self)).items():
            if action_name := getattr(function, "_action", None):
                services.router.register(action_name, getattr(self, name))
            if due := getattr(function, "_job", None):
                services.jobs[due] = getattr(self, name)
            if command_name := getattr(function, "_command", None):
                services.commands.add_command(_as_command(self, command_name, function))

    async def table(self, tap: Tap) -> LiveTable:
        """The table that the tapped component belongs to. For a command, it is the channel's table."""
        tables = self.services.tables
        live = await (tables.get(tap.table_id) if tap.table_id else self.services.table_here(tap))
        if live is None or live.table.venue != tap.venue:
            raise Refused("table-closed" if tap.table_id else await self._why_no_table(tap))
        seat = live.table.seat_of(tap.user)
        if seat is not None and live.table.players[seat].name != tap.name:
            with suppress(Refused):
                await tables.apply(live, Rename(tap.user, tap.name))
        channel = tap.slowmode, tap.where.by_taps
        if live.table.channel == tap.channel and channel != (live.table.slowmode, live.table.by_taps):
            with suppress(Refused):
                await tables.apply(live, SetChannel(*channel))
        return live

    async def _why_no_table(self, tap: Tap) -> str:
        return "put-away" if await self.services.tables.put_away_for(tap.venue, tap.channel, tap.user) else "no-table"

    async def attempt(self, tap: Tap, live: LiveTable, move: Move) -> str | None:
        """Make the move. Returns None if it was made, else the code of its refusal."""
        try:
            transition = await self.services.tables.apply(live, move)
        except Refused as refused:
            await self.notice(tap, live)
            return refused.reason
        if transition.on_turn:
            self.services.taps.restore(tap.user)
        return None

    async def move(self, tap: Tap, move: Move) -> None:
        """Make the move, and answer with the message that was tapped."""
        live = await self.table(tap)
        await self.services.responder.in_place(tap, live, tap.note_for(await self.attempt(tap, live, move)))
        await self.services.responder.warn_if_shut_out(tap, live)

    async def take_turn(self, tap: Tap, move: Move) -> None:
        """Make a move from a hand, and answer with the cards."""
        live = await self.table(tap)
        await self.answer_turn(tap, live, await self.attempt(tap, live, move))

    async def answer_turn(self, tap: Tap, live: LiveTable, refusal: str | None) -> None:
        page = 0 if refusal is None else self.services.responder.hand_state(tap, live).page
        await self.services.responder.hand(tap, live, HandState(page=page, note=tap.note_for(refusal)))
        await self.services.responder.warn_if_shut_out(tap, live)

    async def notice(self, tap: Tap, live: LiveTable) -> None:
        """Even a tap that changes nothing wakes the table, and takes the seat back from the stand-in."""
        table = live.table
        seat = table.seat_of(tap.user)
        if seat is not None and table.players[seat].has_say and (table.resting or is_missed(table.players[seat])):
            with suppress(Refused):
                await self.services.tables.apply(live, Return(tap.user))


def _as_command(cog: Cog, name: str, method: Callable[..., Awaitable[None]]) -> app_commands.Command[Any, ..., None]:
    @wraps(method)  # discord.py reads the options from the method's signature.
    async def callback(self: Cog, interaction: discord.Interaction, **options: object) -> None:
        await self.services.router.serve(Tap(interaction), lambda tap: method(self, tap, **options))

    options = list(inspect.signature(method).parameters)[2:]
    app_commands.describe(**{option: _ENGLISH(f"command-{name}-{option}") for option in options})(callback)
    if "game" in options:
        games = [app_commands.Choice(name=_ENGLISH(f"game-{game}"), value=game) for game in GAMES]
        app_commands.choices(game=games)(callback)
    return app_commands.Command(name=name, description=_ENGLISH(f"command-{name}"), callback=MethodType(callback, cog))
