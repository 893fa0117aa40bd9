"""Opening a table, taking a seat and dealing."""

from typing import cast, get_args

import discord
from discord import app_commands

from cogs.core.base import Cog, action, command
from cogs.delivery.tap import Tap
from cogs.settings.catalog import PresetCatalog
from cogs.settings.defaults import opening_settings, starts_gently, suggest_presets
from cogs.settings.screens.presets import no_such_preset
from cogs.table.confirm import confirmed
from cogs.table.new_table import may_post, new_table, next_level, open_in_thread, open_lobby, table_here, with_computers
from cogs.ui.components import screen
from cogs.ui.hand_state import HandState
from engine.base.events import Level, Refused
from engine.base.round import MAX_PLAYERS
from engine.table.hosting import Deal, GiveWay
from engine.table.seating import AddComputer, Join, Leave, SetLevel
from storage import preferences
from storage.secret import hash_at_table


class Lobby(Cog):
    async def _suggest(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await suggest_presets(self.services, interaction, typed)

    @app_commands.autocomplete(preset=_suggest)
    @command("start")
    async def start(
        self,
        tap: Tap,
        game: str | None = None,
        preset: str | None = None,
        computers: app_commands.Range[int, 0, MAX_PLAYERS - 1] = 0,
        thread: bool = False,
    ) -> None:
        services, db = self.services, self.services.db
        catalog = await PresetCatalog.of(services, tap.venue)
        named = catalog.named(preset, game) if preset else None
        if preset and not named:
            await tap.send_private(no_such_preset(tap.words, preset, catalog.offered(game)))
            return
        in_thread = thread and isinstance(tap.interaction.channel, discord.TextChannel)
        if not await may_post(tap, in_thread=in_thread):
            return
        rules, suits = await opening_settings(db, catalog, tap.channel, game, named)
        table = await new_table(services, tap, rules, suits)
        table.preset = catalog.name_for(rules, lead.name if (lead := named or catalog.default) else "")
        table.newcomer = not named and await starts_gently(db, catalog, tap.channel, tap.user, rules.kind)
        table = with_computers(table, computers)
        if in_thread:
            await tap.announce(screen(await open_in_thread(services, tap, table)))
            return
        if old := await table_here(services, tap):
            if not old.table.resting:  # The person may be starting because its message has gone.
                services.publisher.check_board(old)
            await services.tables.apply(old, GiveWay())
        await open_lobby(services, tap, table)

    @action("join")
    async def join(self, tap: Tap) -> None:
        live = await self.table(tap)
        seated = live.table.seat_of(tap.user) is not None
        db = self.services.db
        hashed = await hash_at_table(db, tap.user, live.table.id) if live.table.strangers else ""
        move = Join(tap.user, tap.name, await preferences.wants_pings(db, tap.user), hashed)
        note = "" if seated else tap.note_for(await self.attempt(tap, live, move))
        if note and live.table.seat_of(tap.user) is None:
            await self.services.responder.in_place(tap, live, note)
        else:
            await self.notice(tap, live)
            await self.services.responder.hand(tap, live, HandState())

    @action("leave")
    @command("leave")
    async def leave(self, tap: Tap) -> None:
        live = await self.table(tap)
        if not await confirmed(self.services, tap, live, Leave(tap.user), "leave"):
            return
        note = tap.note_for(await self.attempt(tap, live, Leave(tap.user)))
        if tap.on_private and live.table.phase != "closed":
            await self.services.responder.hand(tap, live, HandState(note=note or tap.words("you-left")))
        else:
            await self.services.responder.in_place(tap, live, note or tap.words("you-left"))

    @action("computer")
    async def add_computer(self, tap: Tap) -> None:
        await self.move(tap, AddComputer(tap.user, next_level((await self.table(tap)).table)))

    @action("level")
    async def set_level(self, tap: Tap) -> None:
        if tap.arg(0) not in get_args(Level):
            raise Refused("unknown-button")
        await self.move(tap, SetLevel(tap.user, cast(Level, tap.arg(0))))

    @action("deal")
    async def deal(self, tap: Tap) -> None:
        await self.move(tap, Deal(tap.user, tap.number(0), tap.number(1) if tap.args[1:] else 0))
        live = await self.table(tap)
        messages = self.services.publisher.messages_in(live.table.channel)
        if messages and live.table.seat_of(tap.user) is not None and tap.user not in messages.hands:
            await self.services.responder.new_hand(tap, live, HandState())
