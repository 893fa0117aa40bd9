"""Ratings, and what deletes them and everything else."""

import asyncio
import time

from cogs.table.forgetting import forget_at_table
from engine.mao.evening.speech import Chat
from engine.table.hosting import Abandon, Rest
from engine.table.seating import Return
from storage import forgetting, retention
from storage.db.database import Statement
from storage.rankings import booking
from storage.retention import DAY, DAYS_AFTER_REMOVAL
from tests.storage.contents import all_tallies, contents
from tests.storage.playing import ANN, BO, TABLE, VENUE, dealt, play_out


async def finished(tables, number=0, **options):
    """Returns the table as its round ended."""
    await play_out(tables, live := await dealt(tables, number, **options))
    table = live.table
    await tables.apply(live, Abandon())
    return table


async def test_a_round_is_rated_once_however_many_ask_at_once(db, tables):
    table = await finished(tables)
    winner = table.players[table.game.round.places[0]].id
    await asyncio.gather(*(booking.catch_up(db, VENUE) for _ in range(5)))
    best, other = sorted(await all_tallies(db, VENUE), key=lambda tally: -tally.rating)
    assert (best.player, best.rounds, best.wins, other.rounds, other.wins) == (winner, 1, 1, 1, 0)


async def test_a_person_is_forgotten_and_the_others_are_not(db, url, tables):
    await finished(tables, name="Annabel")
    await booking.catch_up(db, VENUE)
    evening = await dealt(tables, 1, preset="mao", name="Annabel")
    await tables.apply(evening, Chat(ANN, "her own words"))
    traces, before = ("Annabel", str(ANN), "her own words"), str(await contents(url))

    await forgetting.forget(db, lambda _: tables, ANN, at_table=forget_at_table)

    after = str(await contents(url))
    assert all(trace in before and trace not in after for trace in traces)
    assert {tally.player for tally in await all_tallies(db, VENUE)} == {BO}


async def test_old_rounds_go_and_so_does_a_server_that_stays_away(db, tables):
    now, venues = int(time.time()), [VENUE, VENUE + 1]
    for number, venue in enumerate(venues):
        await finished(tables, number, venue=venue)
    await retention.note_departures(db, gone=venues, back=[], now=now)
    await retention.note_departures(db, gone=[VENUE], back=[VENUE + 1], now=now + DAY)
    await retention.prune(db, 90, now + DAYS_AFTER_REMOVAL * DAY)
    assert await retention.stored_venues(db) == {VENUE + 1}
    assert await db.read("SELECT DISTINCT table_id FROM moves") == [(TABLE + 1,)]

    await retention.prune(db, 90, now + 91 * DAY)
    assert await db.read("SELECT count(*) FROM moves") == [(0,)]
    assert [tally.rounds for tally in await all_tallies(db, VENUE + 1)] == [1, 1]


async def test_a_match_that_was_put_away_is_kept_for_a_year_with_its_rounds(db, tables):
    await play_out(tables, await dealt(tables))
    later = "INSERT INTO rounds (table_id, round, venue, game, opening, dealt_at) VALUES (?, 2, ?, 'maumau', '', 0)"
    await db.write(Statement("UPDATE tables SET status = 'put-away'"), Statement(later, (TABLE, VENUE)))
    for days, kept in ((364, [(1, 2)]), (366, [(0, 0)])):
        await retention.prune(db, 90, int(time.time()) + days * DAY)
        assert await db.read("SELECT (SELECT count(*) FROM tables), (SELECT count(*) FROM rounds)") == kept


async def test_the_record_of_a_long_round_stays_while_the_buttons_of_its_table_work(db, tables):
    await finished(tables)
    await db.write(Statement("UPDATE rounds SET dealt_at = dealt_at - ?", (100 * DAY,)))
    for days, kept in ((6, 1), (8, 0)):
        await retention.prune(db, 90, int(time.time()) + days * DAY)
        assert await db.read("SELECT count(*) FROM rounds") == [(kept,)]


def used_before_the_next_write(db, use):
    async def write(*statements):
        del db.write
        await use()
        await db.write(*statements)

    db.write = write


async def test_a_table_that_is_woken_while_it_is_being_pruned_stays(db, tables):
    await tables.apply(live := await dealt(tables), Rest())
    used_before_the_next_write(db, lambda: tables.apply(live, Return(ANN)))
    await retention.prune(db, 90, int(time.time()) + 91 * DAY)
    assert await db.read("SELECT status FROM tables") == [("awake",)]


async def test_a_server_that_is_used_while_it_is_being_pruned_stays(db, tables):
    await dealt(tables)
    await retention.note_departures(db, gone=[VENUE], back=[], now=0)
    used_before_the_next_write(db, lambda: retention.note_departures(db, gone=[], back=[VENUE], now=0))
    await retention.prune(db, 90, int(time.time()))
    assert await retention.stored_venues(db) == {VENUE}
