"""Do many servers' daily posts come once each, within Discord's limits, and without slowing a tap?

The real process runs against the fake Discord. All posts are due at the same moment, while people play. Taps are timed
before the posts and during them. Exits with 1 if a server gets no post, or more than one.
"""

import argparse
import asyncio
import random
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from statistics import median, quantiles

from engine.base.dates import DAY, month_of
from storage.connection import connect
from storage.puzzles import number_of
from tests.fake_discord.driver import World, until
from tests.process.hosting import check_conduct, maumau
from tests.process.players import Table

_PLAYERS = 10  # Of yesterday's puzzle, in each server.
_TABLES = 20
_QUIET_SECONDS = 90  # From the bot's start until the posts are due.
_DELAY_SECONDS = 0.05  # Of each request to the fake Discord.


def fill(path, channels, due_at):
    now = datetime.fromtimestamp(due_at, UTC)
    yesterday, dice = number_of(now.date() - DAY), random.Random(1)
    people = [(each.guild.id, each.id + seat) for each in channels for seat in range(0, _PLAYERS << 40, 1 << 40)]
    with closing(sqlite3.connect(path)) as db, db:
        db.executemany(
            "INSERT INTO schedules VALUES (?, 'UTC', ?, ?, 'en', 0, ?, ?, ?, 0)",
            ((each.guild.id, now.hour, each.id, yesterday, month_of(now) - 1, due_at) for each in channels),
        )
        db.executemany("INSERT INTO puzzle_players VALUES (?, ?, 'Member', ?)", ((*each, due_at) for each in people))
        db.executemany(
            "INSERT INTO puzzle_entries VALUES (?, ?, ?, 1)", ((venue, yesterday, person) for venue, person in people)
        )
        db.executemany(
            "INSERT INTO puzzles (person, number, level, par, version, puzzle, solved_in, shared, saved_at)"
            " VALUES (?, ?, 'easy', 9, 1, '', ?, 0, ?)",
            ((person, yesterday, dice.randint(5, 15), due_at) for _, person in people),
        )


async def keep_playing(world, latencies):
    table = await Table.open(world, preset="school")
    while True:
        await asyncio.sleep(random.uniform(1, 2))
        if table.over:
            await table.deal()
        elif reply := await table.step():
            latencies.append((time.time(), reply.latency))


async def measure(world, folder, servers, kills):
    channels = [world.channel("daily", world.guild(f"Server {number}")) for number in range(servers)]
    await (await connect(str(path := Path(folder, "maumau.db")))).close()
    fill(path, channels, due_at := int(time.time()) + _QUIET_SECONDS)

    def posts():
        return [len(world.state.messages[each.id]) for each in channels]

    async with maumau(world, folder) as bot:
        latencies = []
        players = [asyncio.create_task(keep_playing(world, latencies)) for _ in range(0 if kills else _TABLES)]
        for kill in range(1, kills + 1):
            await until(lambda at=kill: sum(posts()) >= servers * at // (kills + 1), _QUIET_SECONDS + servers)
            await bot.kill()
            await bot.start()
        await asyncio.sleep(due_at - time.time())
        since = time.monotonic()
        while not all(posts()) and time.time() < due_at + servers:  # noqa: ASYNC110 (a closer look would cost taps time)
            await asyncio.sleep(1)
        took = time.time() - due_at
        for each in players:
            each.cancel()
        await asyncio.sleep(5)
    check_conduct(world, bot)
    print(f"Servers by their number of posts: {dict(Counter(posts()))}, after {took:.0f} s and {kills} kills")
    print(f"At most {world.peak_global_rate(since)} global requests a second")
    print(f"Refused with 429: {sum(each.status == 429 and each.is_global for each in world.requests)}")
    if players:
        before, during = ([latency for at, latency in latencies if (at >= due_at) == late] for late in (False, True))
        for name, figure in (("median", median), ("95th percentile", lambda times: quantiles(times, n=20)[-1])):
            usual = figure(before)
            print(f"Taps' {name}: {1000 * usual:.0f} ms before, and {figure(during) / usual:.2f} times that during")
        print(f"Taps: {len(before)} before and {len(during)} during")
    return set(posts()) == {1}


async def run(servers, kills):
    with tempfile.TemporaryDirectory() as folder:
        async with World(rest_delay=_DELAY_SECONDS) as world:
            return await measure(world, folder, servers, kills)


def main():
    parser = argparse.ArgumentParser(prog="python -m bench.daily_posts", description=__doc__)
    parser.add_argument("--servers", type=int, default=2000, help="default: 2000")
    parser.add_argument("--kills", type=int, default=0, help="kill the bot so often while it posts, and time no taps")
    options = parser.parse_args()
    sys.exit(0 if asyncio.run(run(options.servers, options.kills)) else 1)


if __name__ == "__main__":
    main()
