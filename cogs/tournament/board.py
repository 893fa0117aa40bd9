"""Keeps a tournament's one message in its channel up to date."""

from dataclasses import replace
from typing import Any

import discord

from cogs.core.services import Services
from cogs.core.workers import PICTURE
from cogs.delivery.background import log_failure
from cogs.delivery.discord_api import Undelivered, tame_if_rejected
from cogs.settings.catalog import PresetCatalog
from cogs.tournament.screens import board, bracket
from cogs.ui.components import Screen
from cogs.ui.i18n import Words
from cogs.ui.style import Style
from engine.tournament.state import Tournament
from storage import tournaments


class Board:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.message = 0
        self.shown: int | None = None  # The hash of the screen that it is known to show.
        self._picture: tuple[bracket.Bracket, bytes] | None = None

    async def show(self, tournament: Tournament) -> None:
        """Raises Undelivered for an outage, or if the channel is gone. Otherwise the next change tries again."""
        try:
            await self._write(tournament)
        except Undelivered as error:
            if error.why in ("outage", "channel-gone"):
                raise
            if error.why != "message-gone" or not tournament.board:
                log_failure(f"showing tournament {tournament.id}", error)
            elif not tournament.end:
                await self.show(await self._save(tournament, board=0, boards=tournament.boards + 1))

    async def _write(self, tournament: Tournament) -> None:
        services, picture = self._services, await self._drawn(tournament)
        presets = (await PresetCatalog.of(services, tournament.venue)).saved()

        def draw(style: Style) -> Screen:
            return board.public(tournament, picture, style._replace(presets=presets))

        if not tournament.board:
            name = f"tournament {tournament.id} board {tournament.boards}"
            made = await services.once.post(tournament.venue, name, tournament.channel, tournament.language, draw)
            tournament, self.shown = await self._save(tournament, board=made), None  # It may be an earlier try's.
        self.message, style = tournament.board, Style(Words(tournament.language))
        if (shown := hash(draw(style))) != self.shown:
            self.shown = None
            await tame_if_rejected(lambda style: self._edit(tournament, draw(style)), style)
            self.shown = shown

    async def _edit(self, tournament: Tournament, screen: Screen) -> None:
        channels = self._services.publisher.channels
        await channels.wait_for_turn()
        await channels.edit(tournament.channel, tournament.board, screen)

    async def _drawn(self, tournament: Tournament) -> bytes | None:
        channel = self._services.bot.get_channel(tournament.channel)
        may_attach = isinstance(channel, discord.TextChannel) and channel.permissions_for(channel.guild.me).attach_files
        if not (tournament.stages and may_attach):
            return None
        wanted = bracket.of(tournament, Style(Words(tournament.language)))
        if self._picture is None or self._picture[0] != wanted:
            png = await self._services.workers.run(bracket.draw, wanted, budget=PICTURE, owner=tournament.venue)
            self._picture = wanted, png
        return self._picture[1]

    async def _save(self, tournament: Tournament, **changes: Any) -> Tournament:
        return await tournaments.change(self._services.db, tournament.id, lambda now: replace(now, **changes))
