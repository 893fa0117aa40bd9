"""Play both games and tournaments against the real process, with careless taps and a slow Discord, and keep killing it.

After every kill, what the players were shown is held against the database. Exits with 1 at the first breach.
"""

import argparse
import asyncio
import math
import random
import shutil
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing, nullcontext, suppress
from pathlib import Path

import asyncpg

from tests.fake_discord.driver import World, until
from tests.fake_discord.screen import DriverError
from tests.postgres import Server
from tests.process import planted
from tests.process.audit import Breach, Ledger, move_of
from tests.process.hosting import BOT, OPEN_MAO, check_conduct, maumau
from tests.process.players import Table
from tests.process.tournament import Tournament
from tests.wording import english, shows

_MEAN_DELAY_SECONDS = 0.03  # The mean delay of a request to the fake Discord.
_THINKING_SECONDS = 0.02  # The longest pause before a tap is this times the number of tables.
_ENDING_SECONDS = 600  # The rounds that are under way after the last kill have this long to end.
_SETTINGS = {
    "MAUMAU_LIMITS__TABLES_PER_SERVER": "100000",  # Tables that have ended count until they rest.
    "MAUMAU_PRESETS__UNHURRIED__CLOCK__STAND_IN": "3600",
    "MAUMAU_PRESETS__SECRETS__GAME": "mao",
    "MAUMAU_PRESETS__SECRETS__HAND": "3",
    "MAUMAU_PRESETS__SECRETS__SHOW_TURN": "true",
    "MAUMAU_PRESETS__SECRETS__SECRET_RULES": "2",
    "MAUMAU_PRESETS__SECRETS__GRACE": "2",
}
_KINDS = ("maumau", "mao", "maumau", "secrets")  # The last is Mao with its base rules, secret rules and computers.
_DRAW_CHANCE = 0.4  # Under those rules. The people never learn them, and would try one wrong card for ever.
_LAST_MOVES = 5  # Such a round may last for long, so after the last kill it need only show that it goes on.
_TOURNAMENTS = 3  # At the same time.
_AIMED_KILLS = 0.5  # This share of the kills comes early if a tournament is making a thread or a post.
_AUDITED = ("tables", "table_rules", "table_changes", "moves", "rounds", "seats", "minds")


class Soak:
    def __init__(
        self, world, folder, tables, seed, *, plant=None, most_seats=4, kinds=_KINDS, tournaments=1, postgres=None
    ):
        """`postgres` is the URL of an empty database, to use in place of SQLite."""
        self.most_seats, self.kinds, self.postgres = most_seats, kinds, postgres
        self.at_once, self.tournaments = tournaments, []
        self.world, self.folder, self.tables, self.random = world, Path(folder), tables, random.Random(seed)
        env = _SETTINGS | ({"MAUMAU_STORAGE__URL": postgres} if postgres else {})
        self.bot = maumau(world, folder, launch=(planted.__file__, plant) if plant else (BOT,), **env)
        self.ledgers, self.unaudited, self.counts, self.killing = [], [], Counter(), True
        world.rest_delay = lambda: self.random.expovariate(1 / _MEAN_DELAY_SECONDS)

    async def run(self, kills):
        """Play until the bot has been killed `kills` times. Raises `Breach` if an audit fails."""
        try:
            await self.bot.start()
            async with asyncio.timeout(None) as ending, asyncio.TaskGroup() as group:
                for number in range(self.tables):
                    group.create_task(self._keep_playing(self.kinds[number % len(self.kinds)]))
                for _ in range(self.at_once):
                    group.create_task(self._keep_competing())
                for _ in range(kills):
                    await self._kill()
                self.killing = False
                ending.reschedule(asyncio.get_running_loop().time() + _ENDING_SECONDS)
        except ExceptionGroup as failures:
            raise failures.exceptions[0] from None
        except TimeoutError:
            stuck = [ledger.table.board for ledger in self.ledgers if not _ended(ledger.table)]
            raise Breach(f"these tables, or else a tournament, do not end: {stuck}") from None
        finally:
            await self.bot.kill()
        await self._audit(self.ledgers)
        for tournament in self.tournaments:
            tournament.audit()
        # A kill leaves taps unanswered, and so may a starved machine; a follow-up then finds its token void.
        check_conduct(self.world, self.bot, "missing_response", "late_response", "unacknowledged_token")
        self.counts["rounds"], self.counts["tournaments"] = len(self.ledgers), len(self.tournaments)
        self.counts["moves saved"] = sum(len(list(ledger.saved_moves())) for ledger in self.ledgers)
        self.counts["moves acknowledged"] = sum(ledger.acknowledged.total() for ledger in self.ledgers)
        return self.counts

    async def _kill(self):
        """Kill and restart the bot after a random number of answered moves, not seconds, to suit a slow machine."""
        due = self.counts["move taps answered"] + self.random.randint(1, 3 * self.tables)
        is_aimed, first = self.random.random() < _AIMED_KILLS, len(self.world.requests)

        def is_posting():
            return is_aimed and any(map(_is_for_a_tournament, self.world.requests[first:]))

        await until(
            lambda: self.counts["move taps answered"] >= due or is_posting() or not self.bot.running, _ENDING_SECONDS
        )
        self.counts["kills at a tournament's post"] += is_posting()
        await asyncio.sleep(self.random.uniform(0, 0.05))
        if not self.bot.running:
            raise Breach(f"the bot ended by itself:\n{self.bot.output[-3000:]}")
        await self.bot.kill()
        self.counts["kills"] += 1
        await self._audit(self.unaudited)
        self.unaudited = [ledger for ledger in self.unaudited if not _ended(ledger.table)]
        await self.bot.start(patience=_ENDING_SECONDS)

    async def _audit(self, ledgers):
        """Audit a copy of the database, so that recovering the real file is left to the bot."""
        with tempfile.TemporaryDirectory() as copy:
            for file in (*self.folder.glob("maumau.db"), *self.folder.glob("maumau.db-wal")):
                shutil.copy(file, copy)
            with closing(sqlite3.connect(Path(copy, "maumau.db"))) as db:
                if self.postgres:
                    await _copy_postgres(self.postgres, db)
                for ledger in ledgers:
                    ledger.audit(db)
                (self.counts["computers' notes"],) = db.execute("SELECT count(*) FROM minds").fetchone()

    async def _keep_playing(self, kind):
        """Play one round at a table, then open a new table, until the kills are over."""
        while self.killing:
            seats = self.random.randint(1, 2) if kind == "secrets" else self.random.randint(2, self.most_seats)
            ledger = Ledger(Table(self.world, "maumau" if kind == "maumau" else "mao", seats), kind)
            self.ledgers.append(ledger)
            self.unaudited.append(ledger)
            table, earlier, enough = ledger.table, [], math.inf
            while not _ended(table) and ledger.acknowledged.total() < enough:
                if kind == "secrets" and not self.killing:
                    enough = min(enough, ledger.acknowledged.total() + _LAST_MOVES)
                await until(lambda: self.world.gateway.connected, _ENDING_SECONDS)
                await asyncio.sleep(self.random.uniform(0, _THINKING_SECONDS * self.tables))
                with suppress(DriverError):  # The message was deleted just before the tap.
                    if table.board is None or english("button-deal") in repr(table.board):
                        await self._open(ledger)
                    else:
                        await table.step(lambda tap, at=ledger, old=earlier: self._tap_carelessly(at, tap, old))

    async def _keep_competing(self):
        while self.killing:
            self.tournaments.append(tournament := Tournament(self.world, self.random.randint(4, self.most_seats + 3)))
            await tournament.play()

    async def _open(self, ledger):
        """Take the next step towards the deal. A kill may swallow any step, or only its answer."""
        table = ledger.table
        host = table.players[0]
        if table.board is None:
            options = {
                "maumau": {"preset": "unhurried", "computers": int(self.random.random() < 0.2)},
                "mao": {"preset": OPEN_MAO},
                "secrets": {"preset": "secrets", "computers": 2},
            }[ledger.kind]
            if shows(await host.user.slash(table.channel, "maumau start", **options), "refused-channel-taken"):
                await host.user.slash(table.channel, "maumau table")
        elif outside := [player for player in table.players if player.hand is None]:
            await asyncio.gather(*(self._send(ledger, player.tap("button-join", table.board)) for player in outside))
        else:
            await asyncio.gather(
                *(self._send(ledger, player.tap("button-deal", table.board)) for player in table.players)
            )

    async def _tap_carelessly(self, ledger, tap, earlier):
        if ledger.kind == "secrets" and self.random.random() < _DRAW_CHANCE:
            tap = tap.player.tap("button-take", tap.message)
        other = self.random.choice(ledger.table.players)
        rivals = [button for button in other.hand.buttons if not button.disabled and _races(button)]
        extras = {"doubled": [tap], "stale": earlier, "simultaneous": [other.tap(each.custom_id) for each in rivals]}
        taps = [tap]
        if move_of(tap.button):
            for kind, choices in extras.items():
                if choices and self.random.random() < 0.15:
                    self.counts[f"{kind} taps"] += 1
                    taps.append(self.random.choice(choices))
            earlier.append(tap)
        self.random.shuffle(taps)
        return (await asyncio.gather(*(self._send(ledger, each) for each in taps)))[0]

    async def _send(self, ledger, tap):
        ledger.note_tap(tap)
        reply = await tap.send()
        ledger.note_hands()
        self.counts["taps"] += 1
        self.counts["taps unanswered"] += reply.kind == "none"
        self.counts["move taps answered"] += reply.kind != "none" and move_of(tap.button) is not None
        return reply


def _is_for_a_tournament(request):
    """A table's own messages have the library's nonce, which is a number."""
    has_own_nonce = isinstance(body := request.body.json, dict) and not str(body.get("nonce", 0)).isdigit()
    return has_own_nonce or request.path.endswith("/threads")


def _races(button):
    return move_of(button) or button.label in (english("button-catch"), english("button-refresh"))


def _ended(table):
    return table.board is not None and table.over


async def _copy_postgres(url, db):
    source = await asyncpg.connect(url)
    try:
        async with source.transaction(isolation="repeatable_read"):  # A commit of the killed bot may still arrive.
            for name in _AUDITED:
                query = await source.prepare(f"SELECT * FROM {name}")
                columns = [each.name for each in query.get_attributes()]
                db.execute(f"CREATE TABLE {name} ({', '.join(columns)})")
                rows = map(tuple, await query.fetch())
                db.executemany(f"INSERT INTO {name} VALUES ({', '.join('?' * len(columns))})", rows)
    finally:
        await source.close()


async def soak(tables, kills, seed, plant=None, postgres=False):
    with tempfile.TemporaryDirectory() as folder, Server() if postgres else nullcontext() as server:
        async with World() as world:
            url = server and server.new_database()
            return await Soak(world, folder, tables, seed, plant=plant, tournaments=_TOURNAMENTS, postgres=url).run(
                kills
            )


def main():
    parser = argparse.ArgumentParser(prog="python -m bench.soak", description=__doc__)
    parser.add_argument("--tables", type=int, default=50, help="played at the same time (default: 50)")
    parser.add_argument("--kills", type=int, default=100, help="default: 100")
    parser.add_argument("--seed", type=int, default=1, help="for taps, delays and kills; the bot shuffles by itself")
    parser.add_argument("--plant", choices=planted.FOR_THE_SOAK, help="give the bot this fault, to see the soak fail")
    parser.add_argument("--postgres", action="store_true", help="run on a throwaway PostgreSQL server")
    options = parser.parse_args()
    if min(options.tables, options.kills) < 1:
        parser.error("it takes at least one table and one kill")
    started = time.monotonic()
    try:
        counts = asyncio.run(soak(options.tables, options.kills, options.seed, options.plant, options.postgres))
    except Breach as breach:
        sys.exit(f"Breach: {breach}")
    for name, count in sorted(counts.items()):
        print(f"{name:30} {count:7}")
    print(f"No breach in {time.monotonic() - started:.0f} s.")


if __name__ == "__main__":
    main()
