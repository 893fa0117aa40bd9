"""Opening a table, taking a seat and dealing."""

from typing import cast, get_args

import discord
from discord import app_commands

from cogs.core.base import Cog, action, command
from cogs.core.catalog import Shelf
from cogs.core.defaults import opening_rules, suggest_presets
from cogs.core.permissions import missing_permissions
from cogs.core.tap import Tap
from cogs.delivery.discord_api import Undelivered, deliver
from cogs.ui.kit.components import screen
from cogs.ui.kit.hand_state import Pose
from cogs.ui.settings.presets import no_such_preset
from engine.players.maumau import Level
from engine.protocol import Refused
from engine.round import MAX_PLAYERS
from engine.settings.presets import Game, Rules
from engine.table.hosting import Clear, Deal, open_table
from engine.table.reducer import apply
from engine.table.seating import AddComputer, Join, Leave, SetLevel
from engine.table.state import Player, Suits, Table
from storage import preferences as habits
from storage.db.database import Unusable
from storage.tables import Live

_FOR_A_THREAD = ("create_public_threads", "send_messages_in_threads")
GAMES = [app_commands.Choice(name="Mau-Mau", value="maumau"), app_commands.Choice(name="Mao", value="mao")]


class Lobby(Cog):
    async def _suggest(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await suggest_presets(self.house, interaction, typed)

    @app_commands.autocomplete(preset=_suggest)
    @app_commands.choices(game=GAMES)
    @command("start")
    async def start(
        self,
        tap: Tap,
        game: str | None = None,
        preset: str | None = None,
        computers: app_commands.Range[int, 0, MAX_PLAYERS - 1] = 0,
        thread: bool = False,
    ) -> None:
        thread = thread and isinstance(tap.interaction.channel, discord.TextChannel)
        if missing := missing_permissions(tap, *_FOR_A_THREAD * thread):
            await tap.whisper(missing)
            return
        shelf, wanted = await Shelf.of(self.house, tap.guild), cast(Game | None, game)
        named = shelf.named(preset, wanted) if preset else None
        if preset and not named:
            await tap.whisper(no_such_preset(tap.words, preset, shelf.offered(wanted)))
            return
        rules, suits = await opening_rules(self.house.db, shelf, tap.channel, wanted, named)
        await (self._open_in_thread if thread else self.open)(tap, rules, suits, computers)

    async def open(self, tap: Tap, rules: Rules, suits: Suits, computers: int, level: Level = "normal") -> Live:
        """Open a lobby in the tap's channel, with the person as its host."""
        table = await self._lay_table(tap, rules, suits, computers, level)
        await self.clear_channel(tap)
        live = await self.house.tables.open(table)
        await self.house.answers.new_board(tap, live)
        await self.house.answers.new_hand(tap, live, Pose())
        return live

    async def _open_in_thread(self, tap: Tap, rules: Rules, suits: Suits, computers: int) -> None:
        house, channel = self.house, cast(discord.TextChannel, tap.interaction.channel)
        table = await self._lay_table(tap, rules, suits, computers, "normal")
        game = tap.words(f"game-{table.game.kind}")
        try:
            await house.publisher.channels.wait_for_turn()
            thread = await deliver(channel.create_thread(name=game, type=discord.ChannelType.public_thread))
        except Undelivered:
            raise Refused("no-thread") from None
        table.channel = thread.id
        await house.tables.open(table)  # The publisher posts its lobby there.
        await tap.announce(screen(tap.words("opened-in-thread", game=game, thread=thread.mention)))

    async def _lay_table(self, tap: Tap, rules: Rules, suits: Suits, computers: int, level: Level) -> Table:
        house = self.house
        if await house.tables.count_awake(tap.guild) >= house.settings.limits.tables_per_server:
            raise Refused("too-many-tables")
        host = Player(id=tap.user, name=tap.name, pings=await habits.wants_pings(house.db, tap.user))
        table = open_table(tap.interaction.id, tap.guild, tap.channel, host, rules, tap.words.language, suits)
        for _ in range(computers):
            table = apply(table, AddComputer(tap.user, level), seed=0).table
        return table

    async def clear_channel(self, tap: Tap) -> None:
        """A table that rests gives way; any other is refused with `channel-taken`."""
        try:
            if old := await self.house.tables.in_channel(tap.channel):
                await self.house.tables.apply(old, Clear())
        except Unusable:
            await self.house.tables.discard(tap.channel)

    @action("join")
    async def join(self, tap: Tap) -> None:
        live = await self.table(tap)
        seated = live.table.seat_of(tap.user) is not None
        move = Join(tap.user, tap.name, await habits.wants_pings(self.house.db, tap.user))
        if not seated and (note := await self.attempt(tap, live, move)) and live.table.seat_of(tap.user) is None:
            await self.house.answers.in_place(tap, live, note)
        else:
            await self.notice(tap, live)
            await self.house.answers.hand(tap, live, Pose())

    @action("leave")
    @command("leave")
    async def leave(self, tap: Tap) -> None:
        live = await self.table(tap)
        note = await self.attempt(tap, live, Leave(tap.user))
        if tap.on_private and live.table.phase != "closed":
            await self.house.answers.hand(tap, live, Pose(note=note or tap.words("you-left")))
        else:
            await self.house.answers.in_place(tap, live, note or tap.words("you-left"))

    @action("computer")
    async def add_computer(self, tap: Tap) -> None:
        await self.move(tap, AddComputer(tap.user, _level_at((await self.table(tap)).table)))

    @action("level")
    async def set_level(self, tap: Tap) -> None:
        await self.move(tap, SetLevel(tap.user, tap.one_of(get_args(Level))))

    @action("deal")
    async def deal(self, tap: Tap) -> None:
        await self.move(tap, Deal(tap.user, tap.number(0)))
        live = await self.table(tap)
        stage = self.house.publisher.stage_in(live.table.channel)
        if stage and live.table.seat_of(tap.user) is not None and tap.user not in stage.hands:
            await self.house.answers.new_hand(tap, live, Pose())


def _level_at(table: Table) -> Level:
    return next((player.level for player in reversed(table.players) if player.level), "normal")
