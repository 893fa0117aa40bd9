"""Mao under load: evenings with secret rules, whose computers have a full memory of earlier rounds.

The people make no faults. They cannot know the secret rules from their messages, so they read the saved table.
"""

import asyncio
import os
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from typing import Literal, NamedTuple

from bench import perfect
from bench.load.players import Players, seat
from bench.load.saved import lobby, opened
from bench.load.world import LoadWorld, open_world
from cogs.ui.ids import address_of
from engine.mao import players as computers
from engine.mao.evening.state import REFEREE, Evening, Secret
from engine.mao.options import Options
from engine.mao.players.memory import ComputerMemory
from engine.mao.round import clocks, reducer
from engine.mao.round.events import dealt
from engine.mao.round.moves import Play, Say, Timeout
from engine.mao.rules import invent, parse
from engine.mao.stored import dump_minds
from engine.table.hosting import Deal, Rest
from engine.table.state import Player, Table
from storage.db.sqlite import read_only
from storage.tables import Tables, computer_memory
from storage.tables.serialization import COLUMNS, PARTS, load_row
from tests.fake_discord.bot_process import BotProcess
from tests.fake_discord.model import MESSAGE_CONTENT_FLAG
from tests.limits import walk

RuleSet = Literal["usual", "ten"]  # The usual are two that the referee makes up, as for a lone player.

_TEN_RULES = (
    'when the card is a heart, say "lovely"',
    'when the card is a king, everyone else says "all hail"',
    'when a 9 is played on a red card, say "fetch"',
    'when a player draws, say "oh well"',
    'when the card has the same rank as the top card, say "snap"',
    "a 2 may be played on anything",
    "when the card is a 5, everyone else draws 1",
    'when the last 3 cards are black, say "night"',
    'when the card is a 10 or a queen, the next player says "steady"',
    "a 3 may not be played on a face card",
)
_OPTIONS = Options(secret_rules=0, delay=30)
_EARLIER_MOVES = 260  # Enough to fill the memory of a `normal` computer.
_PACE_SECONDS, _LOOK_SECONDS = 3, 0.25


class Cost(NamedTuple):
    """For each play and draw, with all the words, penalties, clocks and refreshes that follow from it."""

    moves: int
    seconds: float
    main_ms: float
    workers_ms: float
    written_kb: float  # To the database's files, which are written in whole pages.


class MaoPlayers(Players):
    def __init__(self, world: LoadWorld, people: int) -> None:
        super().__init__(world, people)
        self._moves, self._since, self._spoke_at = -1, 0.0, -1

    async def act_on(self, table: Table) -> None:
        round, now = table.game.round, time.monotonic()
        if round.moves != self._moves:
            self._moves, self._since = round.moves, now
        if table.phase != "playing" or now - self._since < 1:
            return
        if self._spoke_at != round.moves:
            self._spoke_at = round.moves
            for place, user in enumerate(self.users):
                if words := perfect.words_due(round, place):
                    user.say(self.channel, words)
        place = clocks.awaited(round)
        if place is not None and place < len(self.users) and now - self._since >= _PACE_SECONDS:
            self._since, move = now, perfect.perfect_move(round, place)
            hand = self._hands[self.users[place]]
            buttons = [each for each in walk(hand.data["components"]) if each["type"] == 2]
            offered = {(to.action, *to.args[1:2]): each for each in buttons if (to := address_of(each["custom_id"]))}
            button = offered.get(("lay", move.card) if isinstance(move, Play) else None) or offered[("take",)]
            await self.tap(self.users[place], hand, button)


@asynccontextmanager
async def hosting_mao(
    tables: int, people: int, seats: int, rules: RuleSet
) -> AsyncIterator[tuple[BotProcess, list[MaoPlayers]]]:
    async with open_world() as world:
        world.state.application_flags = MESSAGE_CONTENT_FLAG
        parties = [MaoPlayers(world, people) for _ in range(tables)]
        async with opened(world.url_of_database) as db:
            for number, party in enumerate(parties):
                saved = Tables(db, lambda number=number: Random(number).getrandbits(63))
                live = await saved.open(_evening(party, seats, rules))
                await saved.remember_message(live, party.board.id)
                ids = [player.id for player in live.table.players]
                minds = {ids[place]: _memories(people, seats, rules)[place] for place in range(people, seats)}
                if minds:
                    await computer_memory.remember(db, live.table, dump_minds(minds))
                await saved.apply(live, Deal(party.users[0].id, 0))
                await saved.apply(live, Rest())
        async with world.maumau() as bot:
            await seat(parties)
            yield bot, parties
            world.check(bot)


async def measure_mao(bot: BotProcess, parties: list[MaoPlayers], seconds: float) -> Cost:
    tables: dict[int, Table] = {}
    with read_only(Path(parties[0].world.url_of_database)) as db:

        def look() -> int:
            for version, table_id, *row in db.execute(f"SELECT table_changes.version, {COLUMNS} FROM {PARTS}"):
                if table_id not in tables or tables[table_id].version != version:
                    tables[table_id], _ = load_row((table_id, *row))
            return sum(table.game.round.moves for table in tables.values())

        started, moves, before = time.monotonic(), look(), _spent(bot)
        while time.monotonic() < started + seconds:
            await asyncio.gather(*(party.act_on(tables[party.channel.id]) for party in parties))
            await asyncio.sleep(_LOOK_SECONDS)
            look()
        moves = look() - moves
    each = ((now - then) / max(moves, 1) for now, then in zip(_spent(bot), before, strict=True))
    return Cost(moves, time.monotonic() - started, *each)


def _spent(bot: BotProcess) -> tuple[float, float, float]:
    """The CPU of the main process and of its workers in ms, and the KB that it has written to disk."""
    stats = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in bot.children())
    workers = sum(int(ticks) for fields in stats for ticks in fields[11:13]) / os.sysconf("SC_CLK_TCK")
    io = dict(line.split(": ") for line in Path(f"/proc/{bot.pid}/io").read_text().splitlines())
    return 1000 * bot.cpu_seconds(), 1000 * workers, int(io["write_bytes"]) / 1000


def _evening(party: MaoPlayers, seats: int, rules: RuleSet) -> Table:
    table = lobby(party.channel, party.users, _OPTIONS)
    added = range(1, seats - len(party.users) + 1)
    table.players += tuple(Player(id=-number, level="normal") for number in added)
    table.game = replace(table.game, secrets=_secrets(rules))
    return table


@cache
def _secrets(rule_set: RuleSet) -> tuple[Secret, ...]:
    rules = map(parse, _TEN_RULES) if rule_set == "ten" else (invent(seed, "en", "classic") for seed in (1, 2))
    return tuple(Secret(number=at, author=REFEREE, rule=rule) for at, rule in enumerate(rules, 1))


@cache
def _memories(people: int, seats: int, rule_set: RuleSet) -> dict[int, ComputerMemory]:
    """By seat, what a computer remembers after watching rounds without a fault."""
    rules, places = Evening(rules=_OPTIONS, secrets=_secrets(rule_set)).in_force({}), tuple(range(people, seats))
    minds, watched = {place: ComputerMemory() for place in places}, 0
    while minds and watched < _EARLIER_MOVES:
        round = reducer.deal(_OPTIONS, rules, seats, 0, seed=watched)
        events = [dealt(round)]
        while not round.over and not round.win and round.moves < _EARLIER_MOVES:
            round, seen = reducer.apply(round, perfect.perfect_move(round, round.turn))
            events += seen
            for place in round.seats:
                if words := perfect.words_due(round, place):
                    round, seen = reducer.apply(round, Say(place, words))
                    events += seen
            while not round.win and (act := next((each for each in round.acts if each.until is not None), None)):
                round = reducer.apply(round, Timeout("grace", act.number))[0]
        for place, mind in minds.items():
            computers.learn(mind, events, computers.brief(round, place, places), "normal")
        watched += round.moves
    return minds
