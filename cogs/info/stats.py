"""`/maumau stats`, and the chart at the end of a match."""

import discord

from cogs.core.base import Cog, House, action, command
from cogs.core.tap import Tap
from cogs.ui.chart import draw_chart
from cogs.ui.kit.style import Look
from cogs.ui.stats import GAMES, match_chart, stats
from engine.maumau.match import Match
from engine.table.state import Table
from storage import ratings
from storage.tables import Live


class Stats(Cog):
    def __init__(self, house: House) -> None:
        super().__init__(house)
        house.tables.result_watchers.append(self._chart_if_match_is_over)

    @command("stats")
    async def stats(self, tap: Tap, player: discord.User | None = None) -> None:
        person, tallies = player.id if player else tap.user, await ratings.tallies(self.house.db, tap.guild)
        own = [tally for tally in tallies if tally.player == person]
        most_played = max(GAMES, key=lambda game: sum(tally.rounds for tally in own if tally.game == game))
        await tap.whisper(stats(tallies, person, most_played, Look(tap.words)))

    @action("stats")
    async def other_game(self, tap: Tap) -> None:
        tallies = await ratings.tallies(self.house.db, tap.guild)
        await tap.update(stats(tallies, tap.number(0), "mao" if tap.arg(1) == "mao" else "maumau", Look(tap.words)))

    def _chart_if_match_is_over(self, live: Live) -> None:
        game = live.table.game
        if isinstance(game, Match) and game.over and game.played > 1:
            self.house.background.start(self._post_chart(live, live.table, game.played))

    async def _post_chart(self, live: Live, table: Table, played: int) -> None:
        house = self.house
        points = await ratings.points_by_round(house.db, table.id, table.dealt - played + 1, table.dealt)
        players = sorted((player for player in table.players if player.id in points), key=lambda player: -player.score)
        png = await house.workers.run(draw_chart, [points[player.id] for player in players])
        stage = house.publisher.stage_in(table.channel)
        if stage and stage.live is live:
            look = house.publisher.look(table, table.language, tame=stage.tame)
            await house.publisher.post(stage, match_chart(players, png, look))
