"""`/maumau stats`, posting its leaderboard, and the chart at the end of a match."""

import asyncio
from collections.abc import Sequence

import discord

from cogs.core.base import Cog, action, command
from cogs.core.services import Services
from cogs.core.workers import PICTURE
from cogs.delivery.discord_api import tame_if_rejected
from cogs.delivery.tap import Tap
from cogs.delivery.venue import may_write
from cogs.info.screens.chart import draw_chart
from cogs.info.screens.leaderboard import posted
from cogs.info.screens.stats import match_chart, stats_page
from cogs.ui.components import Screen
from cogs.ui.style import Style
from engine.base.events import Refused
from engine.games import GAMES
from engine.table.results import Placing, standings
from engine.table.state import Player, Table
from storage.rankings import booking
from storage.rankings.daily_points import ALL_TIME, DAILY
from storage.rankings.leaderboard import leaderboard, stats
from storage.tables import LiveTable

_LINES_ON_A_CHART = 12
_CATCH_UP_SECONDS = 600
_REPOST_SECONDS = 60
_MONTHS = range(12 * 1970, 12 * 10_000)


class Stats(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.tables.match_watchers.append(self._chart_match)
        services.tables.watchers.append(self._catch_up_later)
        self._behind: set[int] = set()  # The servers whose ratings are about to catch up.
        self._just_posted: set[tuple[int, str, int]] = set()  # Each leaderboard's channel, game and month.

    @action("stats-open")
    @command("stats")
    async def stats(self, tap: Tap, player: discord.Member | discord.User | None = None) -> None:
        # Someone who has left the server is no member, and keeps their last nickname.
        names = {player.id: player.display_name} if isinstance(player, discord.Member) else {}
        await tap.send_private(await self._screen(tap, player.id if player else tap.user, names))

    @action("stats")
    async def other_page(self, tap: Tap) -> None:
        await tap.update(await self._screen(tap, tap.number(2), {}, *_board_of(tap, tap.number(1))))

    @action("stats-month")
    async def past_month(self, tap: Tap) -> None:
        await tap.update(await self._screen(tap, tap.number(1), {}, *_board_of(tap, tap.chosen_number())))

    @action("stats-mine")
    async def from_a_post(self, tap: Tap) -> None:
        await tap.send_private(await self._screen(tap, tap.user, {}, *_board_of(tap, tap.number(1))))

    @action("stats-post")
    async def post(self, tap: Tap) -> None:
        game, month = _board_of(tap, tap.number(1))
        if not _may_post(tap):
            raise Refused("stats-may-not-post")
        if (key := (tap.channel, game, month)) in self._just_posted:
            raise Refused("stats-just-posted")
        self._just_posted.add(key)
        try:
            await self._post(tap, game, month)
        except Exception:
            self._just_posted.remove(key)
            raise
        asyncio.get_running_loop().call_later(_REPOST_SECONDS, self._just_posted.remove, key)

    async def _post(self, tap: Tap, game: str, month: int) -> None:
        board, poster = await leaderboard(self.services.db, tap.venue, game, month), Player(id=tap.user, name=tap.name)
        await tame_if_rejected(lambda style: tap.announce(posted(board, poster, style)), Style(tap.words))

    async def _screen(
        self, tap: Tap, person: int, names: dict[int, str], game: str | None = None, month: int | None = None
    ) -> Screen:
        found = await stats(self.services.db, tap.venue, person, tap.user, names | {tap.user: tap.name}, game, month)
        return stats_page(found, Style(tap.words), may_post=_may_post(tap))

    def _catch_up_later(self, live: LiveTable) -> None:
        """So that nobody who asks for the leaderboard has to wait for more than a few minutes' rounds."""
        table = live.table
        if table.dealt and table.phase != "playing" and table.venue not in self._behind:
            self._behind.add(table.venue)
            asyncio.get_running_loop().call_later(_CATCH_UP_SECONDS, self._catch_up, table.venue)

    def _catch_up(self, venue: int) -> None:
        self._behind.remove(venue)
        self.services.background.start(booking.catch_up(self.services.db, venue))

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


def _board_of(tap: Tap, month: int) -> tuple[str, int]:
    if tap.arg(0) not in (*GAMES, DAILY) or not (month == ALL_TIME or month in _MONTHS):
        raise Refused("unknown-button")
    return tap.arg(0), month


def _may_post(tap: Tap) -> bool:
    return not tap.where.is_solo and may_write(tap.interaction)
