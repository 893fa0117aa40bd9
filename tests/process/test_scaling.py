"""Several processes on one PostgreSQL."""

import asyncio
import itertools
import json
import re
import signal
import time
from contextlib import AsyncExitStack

import pytest

from engine.maumau.round.record import Record, replay
from storage.tables.serialization import COLUMNS, PARTS, load_row
from tests.fake_discord.driver import until
from tests.fake_discord.faults import COMMAND_SYNC
from tests.postgres import PASSWORD, Server
from tests.process.hosting import check_conduct, maumau
from tests.process.monitoring import MONITORED, health_becomes, metrics_reach
from tests.process.players import Table
from tests.storage.contents import run_sql
from tests.wording import shows

pytestmark = pytest.mark.timeout(600)  # They wait for real clocks, and for shards that take turns to connect.

PATIENCE = 120
PRESETS = {
    "MAUMAU_PRESETS__HASTY__CLOCK__STAND_IN": "15",
    "MAUMAU_PRESETS__PATIENT__CLOCK__STAND_IN": "3600",
    "MAUMAU_PRESETS__PATIENT__HAND": "3",
    "MAUMAU_PRESETS__OPEN_MAO__DELAY": "off",
    "MAUMAU_PRESETS__DAWDLE__PRESET": "mao-first-time",
    "MAUMAU_PRESETS__DAWDLE__DELAY": "5",
}


@pytest.fixture
def database_kind():
    return "postgresql"


@pytest.fixture
async def start(world, tmp_path):
    """`start(url, 3, "0,2", "1")` starts a process for each list of shards, all at once."""

    async def start(url, count, *shards):
        env = MONITORED | PRESETS | {"MAUMAU_STORAGE__URL": url, "MAUMAU_DISCORD__SHARD_COUNT": str(count)}
        bots = [maumau(world, tmp_path, **env, MAUMAU_DISCORD__SHARD_IDS=ids) for ids in shards]
        for bot in bots:
            stack.callback(lambda bot=bot: print(bot.output))
            stack.push_async_callback(bot.kill)
        await asyncio.gather(*(bot.start(PATIENCE) for bot in bots))
        return bots

    async with AsyncExitStack() as stack:
        yield start


def hands(tables):
    return [(player.hand.id, player.cards) for table in tables for player in table.players]


async def play_on(table):
    """Until each player's cards have changed, or the round is over."""
    unchanged = {player: sorted(player.cards) for player in table.players}
    while unchanged and not table.over:
        await table.step()
        unchanged = {player: cards for player, cards in unchanged.items() if sorted(player.cards) == cards}


def pings(world, table, since):
    posts = (each for each in world.requests if each.time > since and each.method == "POST" and each.body.json)
    texts = (json.dumps(post.body.json) for post in posts)
    return sum(any(f"<@{player.user.id}>" in text for player in table.players) for text in texts)


async def check_record(url, table):
    """The saved moves, replayed from the deal, lead to the saved state: none is missing, and none is there twice."""
    (row,) = await run_sql(url, f"SELECT {COLUMNS} FROM {PARTS} WHERE channel = {table.channel.id}")
    id, (saved, _) = row[0], load_row(row)
    ((opening,),) = await run_sql(url, f"SELECT opening FROM rounds WHERE table_id = {id}")
    moves = await run_sql(
        url, f"SELECT move FROM moves WHERE table_id = {id} AND version <= {saved.version} ORDER BY version"
    )
    record = Record.model_validate(json.loads(opening) | {"moves": [move for (move,) in moves if move]})
    replayed = replay(record).round
    assert record.moves and (replayed.hands, replayed.turn) == (saved.game.round.hands, saved.game.round.turn)


async def held(url):
    """The saved hands, by table."""
    rows = await run_sql(url, f"SELECT {COLUMNS} FROM {PARTS}")
    return {row[0]: load_row(row)[0].game.round.hands for row in rows}


async def stand_ins(url, table):
    """How many turns the stand-in has taken."""
    sql = f"SELECT events FROM moves JOIN tables ON table_id = id WHERE channel = {table.channel.id}"
    return sum(event[0] == "stand-in" for (events,) in await run_sql(url, sql) for event in json.loads(events))


async def test_every_table_goes_on_under_another_shard_count_and_each_timer_fires_once(world, start, new_database):
    # On shards 0, 1, 0 of two, and 2, 0, 1 of three.
    guilds = [world.home, world.guild("Second"), world.guild("Third")]
    old = await start(url := new_database(), 2, "0", "1")

    def on_each_server(game, **options):
        return asyncio.gather(*(Table.open(world, game, guild=guild, **options) for guild in guilds))

    rounds, evenings = await asyncio.gather(on_each_server("maumau", preset="patient"), on_each_server("mao"))
    played = [*rounds, *evenings]
    await asyncio.gather(*(table.play(taps=2) for table in played))
    waiting, hasty = await on_each_server("maumau", preset="patient"), await on_each_server("maumau", preset="hasty")
    await asyncio.gather(*(table.show_cards() for table in played))
    before = hands(played)

    await asyncio.gather(old[0].stop(signal.SIGTERM), old[1].kill())
    restarted, moved_for = time.monotonic(), [await stand_ins(url, table) for table in hasty]
    new = await start(url, 3, "0,2", "1")

    for bot, servers in zip(new, (2, 1), strict=True):  # Nobody has tapped yet.
        expected = (3 * servers, servers)
        await metrics_reach(bot, lambda now, to=expected: (now["maumau_tables maumau"], now["maumau_tables mao"]) == to)
    await asyncio.gather(*(table.refresh() for table in played))
    assert hands(played) == before
    await asyncio.gather(*(table.play_out() for table in rounds), *map(play_on, evenings))
    for table in rounds:
        await check_record(url, table)

    await until(lambda: all(pings(world, table, restarted) for table in waiting), PATIENCE)
    for table, earlier in zip(hasty, moved_for, strict=True):
        async with asyncio.timeout(PATIENCE):
            while await stand_ins(url, table) == earlier:
                await world.change_in(table.channel, 1)
    await asyncio.gather(*(bot.stop() for bot in new))
    assert [pings(world, table, restarted) for table in waiting] == [1, 1, 1]
    for table, earlier in zip(hasty, moved_for, strict=True):
        assert await stand_ins(url, table) - earlier <= (time.monotonic() - restarted) // 15
    booked = [at for (at,) in await run_sql(url, "SELECT made_at FROM identifies ORDER BY number")]
    assert len(booked) == world.gateway.identifies and all(b - a > 5 for a, b in itertools.pairwise(booked))
    assert sum(bool(re.match(COMMAND_SYNC, request.line)) for request in world.requests) == 1
    for bot in (*old, *new):
        check_conduct(world, bot)


async def test_two_processes_that_claim_one_shard_leave_the_table_whole(world, start, new_database):
    bots = await start(url := new_database(), 1, "0")
    table = await Table.open(world, seats=3, preset="school")
    first = world.gateway.sessions[0]
    bots += await start(url, 1, "0")
    second = world.gateway.sessions[0]
    to_second = second.send
    second.send = lambda *event: (first.send(*event), to_second(*event))  # Both hear every tap, and race for it.

    await table.play(taps=15)

    await check_record(url, table)
    assert world.violations, "both should have answered"
    assert all(bot.running for bot in bots)


async def test_play_waits_while_postgresql_is_down_and_goes_on_by_itself(world, start):
    with Server() as server:
        bots = await start(url := server.new_database(), 2, "0", "1")
        tables = [await Table.open(world, preset="patient"), await Table.open(world, "mao", guild=world.guild("Other"))]
        before = await held(url)

        await asyncio.to_thread(server.stop)
        for table in tables:
            while not any(shows(player.told, "not-saved") for player in table.players):
                await table.step()
        for bot in bots:
            await health_becomes(bot, 503, database=False, discord=True)
        await asyncio.to_thread(server.start)

        for bot in bots:
            await health_becomes(bot, 200, database=True, discord=True)
        assert await held(url) == before
        await asyncio.gather(*map(play_on, tables))
        await check_record(url, tables[0])
        for bot in bots:
            assert PASSWORD not in bot.output
            check_conduct(world, bot)


async def test_a_timer_that_rings_while_postgresql_is_down_has_its_effect_afterwards_without_a_tap(world, start):
    with Server() as server:
        (bot,) = await start(server.new_database(), 1, "0")
        table = await Table.open(world, "mao", preset="dawdle")
        await asyncio.to_thread(server.stop, crash=True)
        await metrics_reach(bot, lambda now: now["maumau_failures_total database"] and "the timer of" in bot.output)
        before = hands([table])
        await asyncio.to_thread(server.start)
        await table.until(lambda: hands([table]) != before, PATIENCE)
        check_conduct(world, bot)
