import asyncio
import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from engine.base.events import Refused
from engine.mao.rules import parse
from engine.puzzle.state import deal, from_json, give_up, name_rule, to_json, try_card
from storage import forgetting, puzzles
from storage.connection import connect
from storage.db.database import Statement
from storage.db.schema import migrations
from storage.secret import secret
from tests.storage.playing import ANN, BO, VENUE

RULE = parse("when the card is red, it may be played; otherwise it may not be played")
DAY = date(2026, 12, 21)
PUZZLE = deal(RULE, 1)
ATTEMPT = puzzles.Attempt(person=ANN, number=puzzles.number_of(DAY), level="easy", par=9, puzzle=to_json(PUZZLE))


async def test_the_secret_and_a_days_puzzle_are_made_once(db):
    assert len(set(await asyncio.gather(secret(db), secret(db), secret(db)))) == 1
    await puzzles.keep_daily(db, DAY, ATTEMPT.puzzle, 9)
    await puzzles.keep_daily(db, DAY, "another", 5)
    assert await puzzles.daily(db, DAY) == (ATTEMPT.puzzle, 9)


async def test_of_two_moves_from_one_state_the_first_stands(db):
    await puzzles.begin(db, ATTEMPT)
    missed = to_json(name_rule(PUZZLE, parse("only odd cards may be played")))
    first = await puzzles.save(db, replace(ATTEMPT, puzzle=missed))
    assert await puzzles.save(db, replace(ATTEMPT, puzzle=to_json(try_card(PUZZLE, 0)))) == first
    assert await puzzles.begin(db, ATTEMPT) == first


async def test_a_result_counts_where_its_player_has_played_and_outlives_the_board(db):
    await puzzles.begin(db, ATTEMPT)
    await puzzles.save(db, replace(ATTEMPT, solved_in=1))
    await puzzles.note_player(db, VENUE, ANN, "Ann")
    await puzzles.note_player(db, VENUE + 1, BO, "Bo")
    await db.write(*puzzles.pruning(int(time.time()) + 1))
    assert await puzzles.find(db, ANN, ATTEMPT.number) is None
    assert [await puzzles.best(db, venue, DAY) for venue in (VENUE, VENUE + 1)] == [
        (1, 1, ((ANN, "Ann"),)),
        None,
    ]
    assert await puzzles.results(db, ANN) == {DAY: "solved"}
    assert [await puzzles.plays_in(db, venue, ANN) for venue in (VENUE, VENUE + 1)] == [True, False]


async def test_a_damaged_puzzle_is_refused_without_quoting_it(db):
    await puzzles.begin(db, ATTEMPT)
    await db.write(Statement("UPDATE puzzles SET puzzle = '{\"rule\": 1}'"))
    with pytest.raises(Refused, match="puzzle-damaged"):
        from_json((await puzzles.load(db, ANN, ATTEMPT.number)).puzzle)


async def test_only_someone_who_played_today_is_remembered_after_being_forgotten(db, tables, monkeypatch):
    monkeypatch.setattr(puzzles, "today", lambda: DAY)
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
    found = [(await puzzles.results(db, person))[DAY] for person in range(1, 5)]
    best = await puzzles.best(db, VENUE, DAY)
    await db.close()
    assert (found, best) == (["lost", "open", "solved", "solved"], (9, 1, ((4, "P"),)))
