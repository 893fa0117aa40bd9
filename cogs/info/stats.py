"""`/maumau stats`, and the chart at the end of a match."""

from collections.abc import Sequence

import discord

from cogs.core.base import Cog, action, command
from cogs.core.services import Services
from cogs.core.tap import Tap
from cogs.core.workers import PICTURE
from cogs.ui.chart import draw_chart
from cogs.ui.kit.style import Style
from cogs.ui.stats import GAMES, match_chart, stats
from engine.mao.puzzle import days
from engine.table.results import Placing, standings
from engine.table.state import Table
from storage import puzzles, ratings
from storage.tables import LiveTable

_LINES_ON_A_CHART = 12


class Stats(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.tables.match_watchers.append(self._chart_match)

    @command("stats")
    async def stats(self, tap: Tap, player: discord.User | None = None) -> None:
        person, tallies = player.id if player else tap.user, await ratings.tallies(self.services.db, tap.guild)
        own = [tally for tally in tallies if tally.player == person]
        most_played = max(GAMES, key=lambda game: sum(tally.rounds for tally in own if tally.game == game))
        await tap.send_private(stats(tallies, person, most_played, await self._streaks(tap, person), Style(tap.words)))

    @action("stats")
    async def other_game(self, tap: Tap) -> None:
        tallies = await ratings.tallies(self.services.db, tap.guild)
        person, streaks = tap.number(0), await self._streaks(tap, tap.number(0))
        await tap.update(stats(tallies, person, "mao" if tap.arg(1) == "mao" else "maumau", streaks, Style(tap.words)))

    async def _streaks(self, tap: Tap, person: int) -> days.Streaks:
        return days.streaks(await puzzles.solved_days(self.services.db, tap.guild, person), puzzles.today())

    def _chart_match(self, live: LiveTable) -> None:
        charted = standings(live.table)[:_LINES_ON_A_CHART]
        if any(len(each.player.totals) > 1 for each in charted):
            self.services.background.start(self._post_chart(live, live.table, charted))

    async def _post_chart(self, live: LiveTable, table: Table, charted: Sequence[Placing]) -> None:
        services = self.services
        scores, places = [each.player.totals for each in charted], [each.place for each in charted]
        png = await services.workers.run(draw_chart, scores, places, budget=PICTURE, owner=table.guild)
        messages = services.publisher.messages_in(table.channel)
        if messages and messages.live is live:
            style = services.publisher.style(table, table.language, tame=messages.tame)
            await services.publisher.post(messages, match_chart(charted, png, style))
