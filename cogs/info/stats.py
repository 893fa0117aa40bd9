"""`/maumau stats`, and the chart at the end of a match."""

import asyncio
from collections.abc import Sequence

import discord

from cogs.core.base import Cog, action, command
from cogs.core.services import Services
from cogs.core.workers import PICTURE
from cogs.delivery.tap import Tap
from cogs.info.screens.chart import draw_chart
from cogs.info.screens.stats import match_chart, stats
from cogs.ui.components import Screen
from cogs.ui.style import Style
from engine.base.events import Refused
from engine.games import GAMES
from engine.puzzle.days import Streaks
from engine.table.results import Placing, standings
from engine.table.state import Table
from storage import puzzles
from storage.rankings import daily, ratings
from storage.rankings.leaderboard import leaderboard
from storage.tables import LiveTable

_LINES_ON_A_CHART = 12
_CATCH_UP_SECONDS = 600


class Stats(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.tables.match_watchers.append(self._chart_match)
        services.tables.watchers.append(self._catch_up_later)
        self._behind: set[int] = set()  # The servers whose ratings are about to catch up.

    @action("stats-open")
    @command("stats")
    async def stats(self, tap: Tap, player: discord.Member | discord.User | None = None) -> None:
        # Someone who has left the server is no member, and keeps their last nickname.
        names = {player.id: player.display_name} if isinstance(player, discord.Member) else {}
        await tap.send_private(await self._screen(tap, player.id if player else tap.user, names))

    @action("stats")
    async def other_game(self, tap: Tap) -> None:
        if tap.arg(1) not in GAMES:
            raise Refused("unknown-button")
        await tap.update(await self._screen(tap, tap.number(0), {}, tap.arg(1)))

    async def _screen(self, tap: Tap, person: int, names: dict[int, str], game: str | None = None) -> Screen:
        db = self.services.db
        board = await leaderboard(db, tap.venue, person, names | {tap.user: tap.name}, game)
        is_told = person == tap.user or await daily.plays_in(db, tap.venue, person)
        streaks = await puzzles.streaks_of(db, person) if is_told else Streaks(0, 0, 0)
        return stats(board, person, streaks, Style(tap.words))

    def _catch_up_later(self, live: LiveTable) -> None:
        """So that nobody who asks for the leaderboard has to wait for more than a few minutes' rounds."""
        table = live.table
        if table.dealt and table.phase != "playing" and table.venue not in self._behind:
            self._behind.add(table.venue)
            asyncio.get_running_loop().call_later(_CATCH_UP_SECONDS, self._catch_up, table.venue)

    def _catch_up(self, venue: int) -> None:
        self._behind.remove(venue)
        self.services.background.start(ratings.catch_up(self.services.db, venue))

    def _chart_match(self, live: LiveTable) -> None:
        charted = standings(live.table)[:_LINES_ON_A_CHART]
        is_seen = live.table.channel > 0  # A public chart cannot be posted for a table that only its player sees.
        if is_seen and any(len(each.player.totals) > 1 for each in charted):
            self.services.background.start(self._post_chart(live, live.table, charted))

    async def _post_chart(self, live: LiveTable, table: Table, charted: Sequence[Placing]) -> None:
        services = self.services
        scores, places = [each.player.totals for each in charted], [each.place for each in charted]
        png = await services.workers.run(draw_chart, scores, places, budget=PICTURE, owner=table.venue)
        messages = services.publisher.messages_in(table.channel)
        if messages and messages.live is live:
            style = services.publisher.style(table, table.language, tame=messages.tame)
            await services.publisher.asides.post(messages, match_chart(charted, png, style))
