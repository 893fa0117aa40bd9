"""Ratings, and what deletes them and everything else."""

import asyncio
import time

from engine.table.hosting import Abandon
from engine.table.mao_speech import Speak
from storage import forgetting, ratings, retention
from storage.retention import DAY, DAYS_AFTER_REMOVAL
from tests.storage.contents import contents
from tests.storage.playing import ANN, BO, GUILD, TABLE, dealt, play_out


async def finished(tables, number=0, **options):
    """Returns the table as its round ended."""
    await play_out(tables, live := await dealt(tables, number, **options))
    table = live.table
    await tables.apply(live, Abandon())
    return table


async def test_a_round_is_rated_once_however_many_ask_at_once(db, tables):
    table = await finished(tables)
    winner = table.players[table.game.round.places[0]].id
    await asyncio.gather(*(ratings.catch_up(db, GUILD) for _ in range(5)))
    best, other = sorted(await ratings.tallies(db, GUILD), key=lambda tally: -tally.rating)
    assert (best.player, best.rounds, best.wins, other.rounds, other.wins) == (winner, 1, 1, 1, 0)


async def test_a_person_is_forgotten_and_the_others_are_not(db, url, tables):
    await finished(tables, name="Annabel")
    await ratings.catch_up(db, GUILD)
    evening = await dealt(tables, 1, preset="mao", name="Annabel")
    await tables.apply(evening, Speak(ANN, "her own words"))
    traces, before = ("Annabel", str(ANN), "her own words"), str(await contents(url))

    await forgetting.forget(db, lambda _: tables, ANN)

    after = str(await contents(url))
    assert all(trace in before and trace not in after for trace in traces)
    assert {tally.player for tally in await ratings.tallies(db, GUILD)} == {BO}


async def test_old_rounds_go_and_so_does_a_server_that_stays_away(db, tables):
    now, guilds = int(time.time()), [GUILD, GUILD + 1]
    for number, guild in enumerate(guilds):
        await finished(tables, number, guild=guild)
    await retention.note_departures(db, gone=guilds, back=[], now=now)
    await retention.note_departures(db, gone=[GUILD], back=[GUILD + 1], now=now + DAY)
    await retention.prune(db, 90, now + DAYS_AFTER_REMOVAL * DAY)
    assert await retention.stored_guilds(db) == {GUILD + 1}
    assert await db.read("SELECT DISTINCT table_id FROM moves") == [(TABLE + 1,)]

    await retention.prune(db, 90, now + 91 * DAY)
    assert await db.read("SELECT count(*) FROM moves") == [(0,)]
    assert [tally.rounds for tally in await ratings.tallies(db, GUILD + 1)] == [1, 1]
