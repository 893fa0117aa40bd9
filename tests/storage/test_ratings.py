"""Ratings from results that are written straight into the records."""

import asyncio
import itertools
from random import Random

import pytest

from storage import forgetting
from storage.connection import connect
from storage.db.database import Statement
from storage.rankings import booking, ratings
from tests.storage.contents import all_tallies
from tests.storage.playing import ANN, BO, TABLE, VENUE

CY = BO + 1


async def deal(db, table, players, *, venue=VENUE, game="maumau", name="P"):
    round = "INSERT INTO rounds (table_id, round, venue, game, opening, dealt_at) VALUES (?, 1, ?, ?, '', ?)"
    seat = "INSERT INTO seats (table_id, round, seat, venue, player, name) VALUES (?, 1, ?, ?, ?, ?)"
    await db.write(
        Statement(round, (TABLE + table, venue, game, table)),
        *(Statement(seat, (TABLE + table, at, venue, player, name)) for at, player in enumerate(players)),
    )


async def end(db, table, places, counts=None):
    sql = "UPDATE seats SET place = ?, counts = ? WHERE table_id = ? AND seat = ?"
    seats = enumerate(zip(places, counts or itertools.repeat(1), strict=False))
    await db.write(
        *(Statement(sql, (*values, TABLE + table, at)) for at, values in seats), ratings.noting_end(TABLE + table, 1)
    )


async def played(db, table, players, places, counts=None, **options):
    await deal(db, table, players, **options)
    await end(db, table, places, counts)


async def set_rating(db, player, mu, sigma, venue=VENUE):
    sql = "INSERT INTO ratings VALUES (?, 'maumau', 0, ?, 'P', 0, 0, ?, ?, 0, 0)"
    await db.write(Statement(sql, (venue, player, float(mu), float(sigma))))


async def records(db, venue=VENUE):
    return {each.player: (each.wins, each.rounds, each.rating) for each in await all_tallies(db, venue)}


async def test_a_seat_that_does_not_count_gains_nothing_and_is_still_an_opponent(db):
    for venue, counts in ((VENUE, (0, 1)), (VENUE + 1, (1, 1))):
        await set_rating(db, ANN, 20, 2, venue)
        await played(db, venue - VENUE, (ANN, BO), (1, 2), counts, venue=venue)
    await played(db, 2, (CY, ANN), (1, 1))
    found = await records(db)
    assert found == {ANN: (0, 0, 1280), BO: (await records(db, VENUE + 1))[BO]}
    assert found[BO][:2] == (0, 1) and found[BO][2] < 1000


async def test_one_who_only_had_rounds_that_do_not_count_has_no_record(db):
    await played(db, 0, (ANN, BO), (1, 2), (0, 1))
    await played(db, 1, (ANN, BO, -1), (1, 3, 1), (0, 1, 0))
    found = await all_tallies(db, VENUE)
    assert sorted((each.player, each.computers, each.rounds) for each in found) == [(BO, 0, 1), (BO, 1, 1)]


@pytest.mark.parametrize("rivals", [1, 2, 11])
async def test_the_last_place_costs_a_point_even_against_far_stronger_players(db, rivals):
    for rival in range(rivals):
        await set_rating(db, BO + rival, 70, 2)
    await played(db, 0, (*range(BO, BO + rivals), ANN), (*[1] * rivals, rivals + 1))
    assert (await records(db))[ANN][2] < 1000


async def test_ratings_depend_neither_on_who_looked_when_nor_on_the_order_of_seats(db):
    random = Random(1)
    tables = [random.sample(range(ANN, ANN + 6), random.randint(2, 5)) for _ in range(20)]
    results = [(table, [random.randint(1, 3) for _ in tables[table]]) for table in random.sample(range(20), 20)]
    for other, way in ((0, 1), (100, -1)):
        for table, players in enumerate(tables):
            await deal(db, other + table, players[::way], venue=VENUE + other)
        for table, scores in results:
            await end(db, other + table, [1 + sum(each < score for each in scores) for score in scores][::way])
            if other:
                await booking.catch_up(db, VENUE + other)
    assert len(await records(db)) == 6
    assert await records(db) == await records(db, VENUE + 100)


async def test_a_forgotten_opponent_counts_with_their_rating_whether_or_not_anyone_looked(db, tables):
    for other in (0, 1):
        await set_rating(db, ANN, 40, 2, VENUE + other)
        await played(db, other, (BO, ANN), (1, 2), venue=VENUE + other)
    looked_at = await records(db)
    await forgetting.forget(db, lambda _: tables, ANN)
    assert await records(db) == await records(db, VENUE + 1) == {BO: looked_at[BO]}


async def test_all_who_look_at_once_see_every_round(db, url, database_kind, monkeypatch):
    monkeypatch.setattr(ratings, "_ROUNDS_AT_ONCE", 2)
    for table in range(12):
        await played(db, table, (ANN, BO), (1, 2))
    other = await connect(url) if database_kind == "postgresql" else db
    seen = await asyncio.gather(*map(records, (db, other, db, other)))
    assert [each[ANN][:2] for each in seen] == [(12, 12)] * 4
    if other is not db:
        await other.close()


async def test_a_person_has_their_latest_name_in_every_game(db):
    await played(db, 0, (ANN, BO), (1, 2), name="Old")
    await booking.catch_up(db, VENUE)
    await played(db, 1, (ANN, -1), (1, 2), game="mao", name="New")
    assert [each.name for each in await all_tallies(db, VENUE) if each.player == ANN] == ["New", "New"]
