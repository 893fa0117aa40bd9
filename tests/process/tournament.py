"""People who play a tournament over the wire, while the bot may be killed at any moment."""

import asyncio
import itertools
import re
from contextlib import suppress

from tests.fake_discord.screen import DriverError
from tests.process.audit import Breach
from tests.process.hosting import SHORT_ROUND
from tests.process.players import Player, Table
from tests.wording import english, shows

_PAUSE_SECONDS = 0.2
_numbers = itertools.count(1)


class Tournament:
    """With up to seven people, it has two heats and a final."""

    def __init__(self, world, size):
        number = next(_numbers)
        self.world, self.channel = world, world.channel(f"tournament-{number}")
        self.people = {user.id: user for user in (world.user(f"{name}T{number}") for name in "ABCDEFG"[:size])}
        self.organiser = world.user(f"Organiser{number}")

    async def play(self):
        async with asyncio.TaskGroup() as group:
            played = set()
            while not self._posts(self.channel, "tournament-won", pings=True):
                for thread in self.world.threads(self.channel):
                    if thread.id not in played:
                        played.add(thread.id)
                        group.create_task(self._play_heat(thread))
                if not played:
                    await self._sign_up()
                await asyncio.sleep(_PAUSE_SECONDS)

    async def _sign_up(self):
        """Take the next step towards the start. A kill may swallow any step, or only its answer."""
        if not (boards := self._boards()):
            await self.organiser.slash(self.channel, "maumau tournament", preset=SHORT_ROUND)
        elif shows(board := boards[-1], "tournament-entrants"):
            outside = [user for user in self.people.values() if user.name not in board.text]
            with suppress(DriverError):
                await asyncio.gather(*(user.click(board, english("button-join")) for user in outside))
                if not outside:
                    await self.organiser.click(board, english("button-start"))

    async def _play_heat(self, thread):
        while not (calls := self._posts(thread, "tournament-call-roll")):
            await self.world.change_in(thread, _PAUSE_SECONDS)
        table = Table(self.world, seats=0, channel=thread)
        table.players = [Player(user, thread) for user in self._named(calls[0])]
        while not self._results(thread):
            with suppress(DriverError):  # The message was deleted just before the tap.
                if absent := [each for each in table.players if each.hand is None]:
                    await asyncio.gather(*(each.tap("button-here", calls[0]).send() for each in absent))
                    await asyncio.sleep(_PAUSE_SECONDS)
                else:
                    await table.step()

    def audit(self):
        """Raises `Breach` unless each thread and post came once, and each table's winner went on."""
        threads = self.world.threads(self.channel)
        calls = [self._posts(thread, "tournament-call-roll") for thread in threads]
        results = list(map(self._results, threads))
        ends = self._posts(self.channel, "tournament-won", pings=True)
        counts = [len(each) for each in (*calls, *results, self._boards(), ends)]
        if counts != [1] * 8:
            raise Breach(f"{self.channel.name} has the threads {[each.name for each in threads]} and posts {counts}")
        *heats, final = ({user.name for user in self._named(call)} for (call,) in calls)
        *through, champion = (re.search(r"\*\*(.*)\*\*", result.text)[1] for (result,) in results)
        for thread, name in zip(threads, (*through, champion), strict=True):
            if not self._posts(thread, "last-round-won", name=name):
                raise Breach(f"{name} went on from {self.organiser.visible(thread)}")
        is_whole = sorted((*heats[0], *heats[1])) == sorted(user.name for user in self.people.values())
        if not (is_whole and final == set(through) and self._named(ends[0])[0].name == champion):
            raise Breach(f"in {self.channel.name}, {heats} sent {through} on to {final}, which {champion} won")

    def _boards(self):
        return [each for each in self._posts(self.channel, "tournament-title") if each.text.startswith("## ")]

    def _results(self, thread):
        return [*self._posts(thread, "tournament-through"), *self._posts(thread, "tournament-won")]

    def _posts(self, channel, key, *, pings=False, **values):
        public = (message for message in self.organiser.visible(channel) if not message.ephemeral)
        return [each for each in public if shows(each, key, **values) and (not pings or "<@" in each.text)]

    def _named(self, message):
        return [self.people[int(id)] for id in re.findall(r"<@(\d+)>", message.text)]
