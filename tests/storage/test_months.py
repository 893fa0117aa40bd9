"""Months, from results that are written straight into the records."""

import asyncio
from collections import Counter
from dataclasses import replace
from datetime import UTC, date, datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from engine.base.dates import month_of
from storage import connection, forgetting, puzzles, retention, schedules
from storage.connection import connect
from storage.db import schema
from storage.db.database import Statement
from storage.db.schema import migrations
from storage.rankings import booking, daily, daily_points, months, ratings
from storage.rankings.daily_points import ALL_TIME, DAILY
from tests.storage.contents import contents
from tests.storage.playing import ANN, BO, TABLE, VENUE
from tests.storage.test_database import opened
from tests.storage.test_ratings import CY, played

MAY, JUNE = month_of(date(2026, 5, 1)), month_of(date(2026, 6, 1))
JUNE_IN_UTC = int(datetime(2026, 6, 1, tzinfo=UTC).timestamp())
HOUR, DAY = 3600, 86_400


@pytest.fixture
def go_to(monkeypatch):
    def go_to(moment):
        monkeypatch.setattr("time.time", lambda: moment)
        monkeypatch.setattr("time.time_ns", lambda: moment * 10**9)

    go_to(JUNE_IN_UTC - 9 * DAY)
    return go_to


async def scores(db, month, game="maumau"):
    async with booking.caught_up(db, VENUE):
        places = await months.leaders(db, VENUE, game, month)
    return {each.player: (each.points, each.wins) for place in places for each in place.named}


async def set_zone(db, zone):
    await schedules.change(db, old := schedules.Schedule(VENUE), replace(old, zone=zone), 1)


async def attempt(db, person, day, **outcome):
    await daily.enter(db, VENUE, person, "P", day, 1)
    begun = await puzzles.begin(db, puzzles.Attempt(person, puzzles.number_of(day), "easy", 9, "{}"))
    return await puzzles.save(db, replace(begun, **outcome))


async def test_points_are_the_limited_sums_of_people_beaten_whenever_anybody_looks(db, go_to, monkeypatch):
    monkeypatch.setattr(ratings, "_ROUNDS_AT_ONCE", 7)
    await set_zone(db, zone := "Pacific/Auckland")
    random, beaten = Random(1), Counter()
    for table in range(90):
        go_to(now := JUNE_IN_UTC + (table - 75) * HOUR // 2)
        players = [ANN, BO, *random.sample((CY, CY + 1, -1, ratings.FORGOTTEN), random.randint(0, 3))]
        places = random.sample(range(1, len(players) + 1), len(players))
        counts = random.choices((0, 1, 2), (1, 10, 1), k=len(players))
        await played(db, table, players, places, counts)
        seats = [seat[:2] for seat in zip(players, places, counts, strict=True) if seat[0] > 0 and seat[2] == 1]
        month = month_of(datetime.fromtimestamp(now, ZoneInfo(zone)))
        beaten.update((month, one, other) for one, place in seats for other, later in seats if place < later)
        if random.random() < 0.1:
            await booking.catch_up(db, VENUE)
    assert min(beaten.values()) < 10 < max(beaten.values())
    expected = {MAY: Counter(), JUNE: Counter()}
    for (month, person, _), times in beaten.items():
        expected[month][person] += min(times, 10)
    for month, points in expected.items():
        assert {person: score[0] for person, score in (await scores(db, month)).items()} == points
    assert await months.with_points(db, VENUE, "maumau") == [JUNE, MAY]


async def test_a_pair_stops_at_the_limit_which_being_forgotten_does_not_lift(db, url, tables, go_to):
    for table in range(12):
        await played(db, table, (ANN, BO), (1, 2))
    await played(db, 12, (ANN, BO), (2, 1))
    await forgetting.forget(db, lambda _: tables, BO)
    assert str(BO) not in str(await contents(url))
    await played(db, 13, (ANN, BO), (1, 2))
    for table in range(14, 20):
        await played(db, table, (CY, CY + 1, CY + 2), (1, 2, 2))
    assert await scores(db, MAY) == {CY: (12, 6), ANN: (10, 13)}


async def test_wins_decide_between_equal_points_and_the_winners_are_three_places(db, go_to):
    assert not await months.winners(db, VENUE, MAY)
    await played(db, 0, (ANN, -1), (1, 2), game="mao")
    await played(db, 1, (ANN, BO, CY), (1, 2, 2))
    for table, winner in enumerate((BO, BO, CY, CY + 1), 2):
        await played(db, table, (winner, ANN), (1, 2))
    await played(db, 9, (CY + 2, ANN, -1), (2, 3, 1))
    [(game, places)] = (await months.winners(db, VENUE, MAY)).items()
    podium = [(place.number, [each.player for each in place.named]) for place in places]
    assert (game, podium) == ("maumau", [(1, [BO]), (2, [ANN]), (3, [CY, CY + 1])])
    assert (await months.place_of(db, VENUE, "maumau", MAY, CY + 2))[0] == 5


async def test_the_daily_rules_month_is_final_at_its_end_in_the_venues_zone(db, go_to):
    await set_zone(db, "America/New_York")
    go_to(JUNE_IN_UTC + 4 * HOUR - 1)
    outcomes = ({"solved_in": plays} for plays in (8, 9, 10))
    unranked = {"solved_in": 1, "unsupported": True}, {"solved_in": 8, "late": True}, {"lost": True}
    for day, outcome in enumerate((*outcomes, *unranked), 1):
        await attempt(db, ANN, date(2026, 5, day), **outcome)
    in_time, too_late = [await attempt(db, person, date(2026, 5, 31)) for person in (BO, CY)]
    assert await scores(db, MAY, DAILY) == {ANN: (6, 3)}
    await puzzles.save(db, replace(in_time, solved_in=9))
    go_to(JUNE_IN_UTC + 4 * HOUR)
    await puzzles.save(db, replace(too_late, solved_in=8))
    assert await scores(db, MAY, DAILY) == {ANN: (6, 3), BO: (2, 1)}
    assert await scores(db, JUNE, DAILY) == {}
    assert await scores(db, ALL_TIME, DAILY) == {ANN: (6, 3), BO: (2, 1), CY: (3, 1)}


async def test_months_outlive_pruning_and_opponents_are_kept_only_until_a_day_after(db, go_to):
    for table in range(11):
        await played(db, table, (ANN, BO), (1, 2))
        await booking.catch_up(db, VENUE)
    await attempt(db, BO, date(2026, 5, 23), solved_in=8)
    await attempt(db, CY, date(2026, 5, 23))
    left = "SELECT (SELECT count(*) FROM month_opponents), (SELECT count(*) FROM puzzle_entries WHERE booked = 0)"
    for now, kept in ((JUNE_IN_UTC + DAY - 1, 1), (JUNE_IN_UTC + DAY, 0)):
        await played(db, now, (ANN, BO), (1, 2))  # Nobody looks at it, and it is too new to be pruned.
        await retention.prune(db, 1, now)
        assert (await db.read(left))[0][0] == kept
    go_to(now)
    await attempt(db, BO, date(2026, 6, 2), solved_in=9)
    await retention.prune(db, 1, now + 400 * DAY)
    assert await db.read(left) == [(0, 0)]
    assert await db.read("SELECT * FROM rounds") == []
    assert (await scores(db, MAY), await scores(db, MAY, DAILY)) == ({ANN: (10, 13)}, {BO: (3, 1)})


@pytest.mark.parametrize("database_kind", ["postgresql"])
async def test_processes_that_catch_up_at_once_book_everything_once(db, url, go_to, monkeypatch):
    monkeypatch.setattr(ratings, "_ROUNDS_AT_ONCE", 1)
    monkeypatch.setattr(daily_points, "_AT_ONCE", 1)
    monkeypatch.setattr("storage.rankings.matches._MATCHES_AT_ONCE", 1)
    match = "INSERT INTO match_places VALUES (?, ?, 2, ?, 'P', 'maumau', ?, ?, ?, 1)"
    for table in range(4):
        await played(db, table, (ANN, BO), (1, 2))
        await attempt(db, ANN, date(2026, 5, 1 + table), solved_in=9)
        for person, place in ((ANN, 1), (BO, 2)):
            await db.write(Statement(match, (VENUE, TABLE + table, person, JUNE_IN_UTC - DAY, place, 2 - place)))
    async with opened(url) as other:
        seen = await asyncio.gather(*(months.winners(each, VENUE, MAY) for each in (db, other)))
    firsts = [{game: places[0].first[2:] for game, places in each.items()} for each in seen]
    assert firsts == [{"maumau": (8, 4, 4), DAILY: (8, 4, 0)}] * 2


async def test_an_upgrade_fills_past_months_from_the_stored_rounds(url, monkeypatch):
    monkeypatch.setattr(ratings, "_ROUNDS_AT_ONCE", 2)
    with monkeypatch.context() as released:
        released.setattr(schema, "migrations", lambda: migrations()[:18])
        released.setattr(connection, "STEPS", [])
        async with opened(url) as db:
            sql = "UPDATE rounds SET dealt_at = ?, ended_at = ?, rated = ? WHERE table_id = ?"
            # The first release did not store when a round ended.
            for table, (end, rated) in enumerate(((0, 1), (JUNE_IN_UTC, 1), (0, 1), (0, 1), (JUNE_IN_UTC, 0))):
                await played(db, table, (ANN, BO), (1, 2), venue=VENUE + (table == 2))
                await db.write(Statement(sql, (JUNE_IN_UTC - 1, end * 10**9, rated, TABLE + table)))
    db = await connect(url)
    assert [await scores(db, month) for month in (MAY, JUNE)] == [{ANN: (2, 2)}] * 2
    await db.close()
