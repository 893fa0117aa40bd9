import asyncio
import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from datetime import UTC, date, timedelta

import pytest

from engine.base.dates import moment_of
from engine.base.events import Refused
from engine.mao.rules import parse
from engine.puzzle.state import deal, from_json, give_up, name_rule, to_json, try_card
from storage import forgetting, puzzles
from storage.connection import connect
from storage.db.database import Statement
from storage.db.schema import migrations
from storage.rankings import daily
from storage.secret import secret
from tests.storage.playing import ANN, BO, VENUE

RULE = parse("when the card is red, it may be played; otherwise it may not be played")
DAY = date(2026, 12, 21)
PUZZLE = deal(RULE, 1)
ATTEMPT = puzzles.Attempt(person=ANN, number=puzzles.number_of(DAY), level="easy", par=9, puzzle=to_json(PUZZLE))


async def test_the_secret_and_a_days_puzzle_are_made_once(db):
    assert len(set(await asyncio.gather(secret(db), secret(db), secret(db)))) == 1
    await puzzles.keep_daily(db, DAY, ATTEMPT.puzzle, 9, 0)
    await puzzles.keep_daily(db, DAY, "another", 5, 1)
    assert await puzzles.daily(db, DAY) == (ATTEMPT.puzzle, 9)


async def test_of_two_days_that_are_made_without_knowing_of_each_other_only_one_is_kept(db):
    await secret(db)
    for known in range(6):  # The first rounds open the connections, so that later writes really overlap.
        days = [DAY + timedelta(6 * known + later) for later in range(6)]
        await asyncio.gather(*(puzzles.keep_daily(db, day, "puzzle", 9, known) for day in days))
        assert len(await puzzles.dailies_around(db, DAY)) == known + 1


async def test_a_day_knows_the_sixty_days_on_either_side_however_little_else_is_kept(db, monkeypatch):
    for later in (-62, -61, -60, 60, 61):
        day = DAY + timedelta(later)
        await puzzles.keep_daily(db, day, "puzzle", 9, len(await puzzles.dailies_around(db, day)))
    tomorrow = time.time() + 86_400
    monkeypatch.setattr(time, "time", lambda: moment_of(DAY, UTC) + 35 * 3600)  # The day's last hour on earth.
    await db.write(*puzzles.pruning(int(tomorrow)))
    assert sorted((day - DAY).days for day in await puzzles.dailies_around(db, DAY)) == [-60, 60]
    assert await puzzles.daily(db, DAY - timedelta(61)) is None


async def test_of_two_moves_from_one_state_the_first_stands(db):
    await puzzles.begin(db, ATTEMPT)
    missed = to_json(name_rule(PUZZLE, parse("only odd cards may be played")))
    first = await puzzles.save(db, replace(ATTEMPT, puzzle=missed))
    assert await puzzles.save(db, replace(ATTEMPT, puzzle=to_json(try_card(PUZZLE, 0)))) == first
    assert await puzzles.begin(db, ATTEMPT) == first


async def test_a_result_counts_where_its_player_has_lately_played_and_outlives_the_board(db):
    now, venues = int(time.time()), range(VENUE, VENUE + 4)
    for venue, days_ago in ((VENUE + 1, 6), (VENUE + 2, 8)):
        await daily.enter(db, venue, ANN, "Ann", DAY - timedelta(days_ago), now - days_ago * 86_400)
    await puzzles.begin(db, ATTEMPT, daily.entering_elsewhere(ANN, DAY, now))
    await daily.enter(db, VENUE, ANN, "Ann", DAY, now)
    await puzzles.save(db, replace(ATTEMPT, solved_in=1))
    await db.write(*puzzles.pruning(now + 60))
    assert await puzzles.find(db, ANN, ATTEMPT.number) is None
    counted = [("under", 1, ((ANN, "Ann", -8),))]
    assert [await daily.groups(db, venue, DAY, 3) for venue in venues] == [counted, counted, [], []]
    assert (await puzzles.streaks_of(db, ANN)).solved == 1
    assert [await daily.plays_in(db, venue, ANN) for venue in venues] == [True, True, True, False]


async def test_a_groups_streak_goes_back_to_the_first_day_that_nobody_solved_in_time(db):
    for ago in range(40):
        day, person = DAY - timedelta(ago), (ANN, BO)[ago % 2]
        attempt = await puzzles.begin(db, replace(ATTEMPT, person=person, number=puzzles.number_of(day)))
        await puzzles.save(db, replace(attempt, solved_in=5, late=ago == 35))
        await daily.enter(db, VENUE, person, "Someone", day, 0)
    lasts = (DAY, DAY + timedelta(1), DAY - timedelta(19), DAY - timedelta(36))
    assert [await daily.streak(db, VENUE, last) for last in lasts] == [35, 0, 16, 4]


async def test_a_damaged_puzzle_is_refused_without_quoting_it(db):
    await puzzles.begin(db, ATTEMPT)
    await db.write(Statement("UPDATE puzzles SET puzzle = '{\"rule\": 1}'"))
    with pytest.raises(Refused, match="puzzle-damaged"):
        from_json((await puzzles.load(db, ANN, ATTEMPT.number)).puzzle)


@pytest.mark.parametrize("hours", [-14, 12, 35])  # For all this time, it is that day somewhere.
async def test_only_someone_who_played_today_is_remembered_after_being_forgotten(db, tables, monkeypatch, hours):
    monkeypatch.setattr(time, "time", lambda: moment_of(DAY, UTC) + hours * 3600)
    await puzzles.save(db, await puzzles.begin(db, ATTEMPT))
    for person in (ANN, BO):
        await forgetting.forget(db, lambda _: tables, person)
    assert [await puzzles.is_spent(db, person, ATTEMPT.number) for person in (ANN, BO)] == [True, False]


async def test_results_from_an_earlier_release_keep_their_days_and_a_solve_in_no_plays_loses_its_rank(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old, old:
        for sql in (*(sql for script in migrations()[:10] for sql in script), "UPDATE schema_version SET version = 10"):
            old.execute(sql)
        for person, puzzle, plays in (
            (1, give_up(PUZZLE), None),
            (2, PUZZLE, None),
            (3, name_rule(PUZZLE, RULE), 0),
            (4, name_rule(PUZZLE, RULE), 9),
        ):
            values = person, ATTEMPT.number, to_json(puzzle), plays
            old.execute("INSERT INTO puzzles VALUES (?, ?, 'easy', 9, 1, ?, ?, 0, 0)", values)
            old.execute("INSERT INTO puzzle_players VALUES (?, ?, 'P')", (VENUE, person))
    db = await connect(str(tmp_path / "old.db"))
    solved = [(await puzzles.streaks_of(db, person)).solved for person in range(1, 5)]
    groups = {group.grade: group.named[0].id for group in await daily.groups(db, VENUE, DAY, 3)}
    await db.close()
    assert (solved, groups) == ([0, 0, 1, 1], {"unsolved": 1, "open": 2, "lucky": 3, "par": 4})
