"""A tournament as its people go through it."""

import asyncio
import re
from contextlib import contextmanager

from engine.mao.options import Options
from engine.settings.presets import changed
from storage import tournaments
from tests.cogs.table.playing import QUICK, go_out

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida")
PRESETS = {
    "quick": QUICK,
    "long": changed(QUICK, {"match.rounds": 2}),
    "open": Options(show_turn=True),
    "boss": Options(variant="dictator"),
}


class Event:
    """`harness.channel` is the tournament's channel, except within `at`."""

    def __init__(self, harness, organiser="Org"):
        self.harness, self.channel, self.organiser = harness, harness.channel, harness.person(organiser)
        self.people = {}
        harness.set_date(harness.env.now())

    async def open(self, names=NAMES[:4], preset="quick", **options):
        await self.organiser.slash("tournament", preset=preset, **options)
        await self.settle()
        for name in names:
            await self.join(self.harness.person(name))
        return self

    async def join(self, person):
        self.people[person.id] = person
        await person.tap("button-join", self.board)

    async def start(self):
        await self.organiser.tap("button-start", self.board)
        await self.settle()
        return self

    async def settle(self):
        await self.harness.wait(0.01)

    @property
    def posts(self):
        return [seen for seen in self.posts_in(self.channel) if seen.components]  # Discord adds a line for each thread.

    @property
    def board(self):
        return next(seen for seen in reversed(self.posts) if seen.text.startswith("## "))

    @property
    def threads(self):
        return sorted(self.channel.threads, key=lambda thread: thread.id)

    @contextmanager
    def at(self, channel):
        before, self.harness.channel = self.harness.channel, channel
        try:
            yield
        finally:
            self.harness.channel = before

    def posts_in(self, thread):
        with self.at(thread):
            return self.harness.public

    def called_to(self, thread):
        call = next(seen for seen in self.posts_in(thread) if seen.text.startswith("<@"))
        return [self.people[int(id)] for id in re.findall(r"<@(\d+)>", call.text)]

    async def turn_up(self, thread, people=None):
        with self.at(thread):
            call = next(seen for seen in reversed(self.harness.public) if seen.text.startswith("<@"))
            for person in self.called_to(thread) if people is None else people:
                await person.tap("button-here", call)

    async def win(self, thread, winner):
        with self.at(thread):
            await go_out(self.harness, winner)
        await self.settle()

    async def play(self, thread):
        """All turn up, and the first who was called wins."""
        await self.turn_up(thread)
        await self.win(thread, winner := self.called_to(thread)[0])
        return winner

    async def panel(self, person):
        await person.tap("button-more", self.board)
        return person.private[-1]

    async def remove(self, person, by=None):
        by = by or self.organiser
        await by.actor.select((await self.panel(by)).handle, [person.actor])
        await by.confirm()
        await self.settle()

    async def delete(self, channel):
        async def delete():
            self.harness.env.backend.delete_channel(channel.id)
            await asyncio.sleep(0)

        await self.harness.run(delete())
        await self.settle()

    async def until(self, is_done):
        for _ in range(40):
            if is_done():
                return
            await self.harness.wait(20)
        raise AssertionError("the tournament does not go on")

    async def is_stored(self):
        return bool(await self.harness.run(tournaments.stored(self.harness.services.db)))


def pinged(harness):
    """The people whom each message has notified, in order."""
    bodies = (each.json for each in harness.env.http_requests if each.method == "POST" and isinstance(each.json, dict))
    return [set(map(int, users)) for body in bodies if (users := (body.get("allowed_mentions") or {}).get("users"))]
