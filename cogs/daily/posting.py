"""Posts each server's daily message when its hour has come. What is due follows from the stored schedules alone."""

import asyncio
import time
from datetime import date
from functools import partial

from cogs.core.recurring import Recurring
from cogs.core.services import Services
from cogs.daily.screens import post
from cogs.delivery.background import log_failure
from cogs.delivery.discord_api import Notice, Undelivered
from cogs.delivery.once import Draw
from cogs.info.screens.months import month_winners
from cogs.ui.style import Style
from engine.base.dates import DAY, month_of
from storage import schedules
from storage.puzzles import number_of
from storage.rankings import daily, months
from storage.schedules import Schedule

_SERVERS_PER_SECOND = 8  # For the whole bot. It leaves most of Discord's global limit to the tables.
_AT_ONCE = 8
_RETRY_SECONDS = 60


class Poster:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.look = Recurring(services.background, "the daily posts", self._post_all_due).run

    async def _post_all_due(self) -> float | None:
        services, now = self._services, time.time()
        own = [(due_at, venue) for due_at, venue in await schedules.upcoming(services.db) if services.posts_in(venue)]
        due = [venue for due_at, venue in own if due_at <= now]
        if not due:
            return own[0][0] if own else None
        slots, tries = asyncio.Semaphore(_AT_ONCE), list[asyncio.Task[bool]]()
        async with asyncio.TaskGroup() as group:
            for venue in due:
                await asyncio.sleep(bool(tries) / (_SERVERS_PER_SECOND * services.shards.share))
                await slots.acquire()
                tries.append(group.create_task(self._try(venue)))
                tries[-1].add_done_callback(lambda _: slots.release())
        return time.time() + (0 if all(each.result() for each in tries) else _RETRY_SECONDS)

    async def _try(self, venue: int) -> bool:
        """Whether the day is dealt with. One server's failure must not hold up the others."""
        try:
            await self._finish_day(venue)
        except Exception as error:
            log_failure(f"the daily post of server {venue}", error)
            return False
        return True

    async def _finish_day(self, venue: int) -> None:
        """After a long outage, only the latest day is posted."""
        db, now = self._services.db, int(time.time())
        schedule = await schedules.of_venue(db, venue)
        if not schedule.channel or schedule.due_at > now:
            return
        day, refused = schedule.last_due(now), False
        try:
            if schedule.month < (month := month_of(day) - 1):
                await self._post_winners(schedule, month)
            if number_of(day) > schedule.day and not await is_quiet(self._services, schedule, now):
                await self._post_day(schedule, day, now)
        except Undelivered as error:
            if error.why == "outage":
                raise
            log_failure(f"the daily post of server {venue}", error)
            refused = True
            if error.why == "channel-gone":
                await schedules.switch_off(db, venue, schedule.channel)
        await schedules.finish_day(db, schedule, day, refused=refused)

    async def _post_winners(self, schedule: Schedule, month: int) -> None:
        if winners := await months.winners(self._services.db, schedule.venue, month):
            await self._post(schedule, f"month {month}", partial(month_winners, month, winners))

    async def _post_day(self, schedule: Schedule, day: date, now: int) -> None:
        db, venue, today = self._services.db, schedule.venue, schedule.today(now)
        groups = await daily.groups(db, venue, day - DAY, post.MOST_NAMED)
        results = post.Results(day - DAY, groups, await daily.streak(db, venue, day - DAY))
        asked, blocked = await schedules.to_remind(db, venue, today, now), self._services.settings.blocked.users
        first, *others = post.in_batches([user for user in asked if user not in blocked])
        await self._post(schedule, f"day {day}", lambda style: Notice(first, *post.daily(today, results, first, style)))
        for number, users in enumerate(others):

            def draw(style: Style, users: tuple[int, ...] = users) -> Notice:
                return Notice(users, *post.reminder(users, style.words))

            await self._post(schedule, f"day {day} pings {number}", draw)

    async def _post(self, schedule: Schedule, name: str, draw: Draw) -> None:
        await self._services.once.post(schedule.venue, name, schedule.channel, schedule.language, draw)


async def is_quiet(services: Services, schedule: Schedule, now: int) -> bool:
    """Whether a week has passed in which nobody has played there, and no manager has touched the schedule."""
    is_new = now - schedule.changed_at < daily.WEEK_SECONDS
    return not (is_new or await daily.is_played(services.db, schedule.venue, now))
