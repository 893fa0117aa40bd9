"""Setting up the daily post, and asking to be pinged by it."""

import asyncio
import time
from dataclasses import replace
from typing import Any

import discord
from discord.ext import commands

from cogs.core.base import Cog, action
from cogs.core.services import Services
from cogs.daily import zones
from cogs.daily.posting import Poster, is_quiet
from cogs.daily.screens import settings
from cogs.delivery.permissions import lacking
from cogs.delivery.tap import Tap
from cogs.table.invitations import show_wishes
from cogs.ui.escape import plain
from engine.base.events import Refused
from storage import invitations, schedules
from storage.rankings import daily
from storage.schedules import Schedule


class DailyPost(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._poster = Poster(services)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self._poster.look()

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await schedules.switch_off(self.services.db, channel.guild.id, channel.id)

    @action("daily-settings")
    async def show(self, tap: Tap, note: str = "") -> None:
        schedule, now = await self._schedule(tap), int(time.time())
        quiet, may_post = await is_quiet(self.services, schedule, now), tap.where.is_server and not tap.where.by_taps
        await tap.update(settings.page(schedule, now, tap.words, may_post=may_post, is_quiet=quiet, note=note))

    @action("daily-channel")
    async def choose_channel(self, tap: Tap) -> None:
        guild = self.services.bot.get_guild(tap.venue)
        channel = guild.get_channel(tap.chosen_number()) if guild else None
        if not isinstance(channel, discord.TextChannel):
            raise Refused("unknown-button")
        if missing := lacking(channel.permissions_for(channel.guild.me), ("view_channel", "send_messages"), tap.words):
            await self.show(tap, f"{channel.mention}: {missing}")
        else:
            await self._change(tap, channel=channel.id, language=tap.words.language)

    @action("daily-hour")
    async def choose_hour(self, tap: Tap) -> None:
        await self._change(tap, hour=tap.one_of(settings.HOURS))

    @action("daily-zone")
    async def choose_zone(self, tap: Tap) -> None:
        await self._change(tap, zone=tap.one_of((*zones.COMMON, (await self._schedule(tap)).zone)))

    @action("daily-ask-zone")
    async def ask_zone(self, tap: Tap) -> None:
        await tap.ask(settings.zone_form(tap.words))

    @action("daily-typed-zone")
    async def read_zone(self, tap: Tap) -> None:
        typed, words = tap.fields.get("zone", ""), tap.words
        if zone := await asyncio.to_thread(zones.zone_named, typed):  # The first call reads hundreds of files.
            await self._change(tap, zone=zone)
            return
        near = ", ".join(zones.near(typed))
        advice = words("daily-zone-near", zones=near) if near else words("daily-zone-advice")
        await self.show(tap, f"{words('daily-zone-unknown', typed=plain(typed, 60))} {advice}")

    @action("daily-off")
    async def switch_off(self, tap: Tap) -> None:
        await self._change(tap, channel=0)

    @action("daily-remind")
    async def remind(self, tap: Tap) -> None:
        """The post's own button has no argument, and always turns the ping on. The answer can turn it off."""
        db, now, on = self.services.db, int(time.time()), not tap.args or bool(tap.number(0))
        if on:  # This counts as playing here, or a post that has gone quiet would never remind them.
            await daily.enter(
                db, tap.venue, tap.user, tap.name, (await schedules.of_venue(db, tap.venue)).today(now), now
            )
        await invitations.subscribe(db, tap.venue, schedules.REMINDER, tap.user, on)
        await show_wishes(self.services, tap, tap.update)

    async def _schedule(self, tap: Tap) -> Schedule:
        if not tap.manages:
            raise Refused("managers-only")
        return await schedules.of_venue(self.services.db, tap.venue)

    async def _change(self, tap: Tap, **changes: Any) -> None:
        old = await self._schedule(tap)
        await schedules.change(self.services.db, old, replace(old, **changes), int(time.time()))
        self._poster.look()
        await self.show(tap)
