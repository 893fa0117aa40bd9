import asyncio
import time
from dataclasses import replace
from datetime import date

import pytest

from engine.mao.language import parse
from engine.mao.puzzle.state import deal, name_rule, try_card
from engine.protocol import Refused
from storage import puzzles
from storage.db.database import Statement
from storage.secret import secret
from tests.storage.playing import ANN, BO, GUILD

RULE = parse("when the card is red, it may be played; otherwise it may not be played")
DAY = date(2026, 12, 21)
ATTEMPT = puzzles.Attempt(person=ANN, number=puzzles.number_of(DAY), level="easy", par=9, puzzle=deal(RULE, 1))


async def test_the_secret_and_a_days_puzzle_are_made_once(db):
    assert len(set(await asyncio.gather(secret(db), secret(db), secret(db)))) == 1
    await puzzles.keep_daily(db, DAY, ATTEMPT.puzzle, 9)
    await puzzles.keep_daily(db, DAY, deal(RULE, 2), 5)
    assert await puzzles.daily(db, DAY) == (ATTEMPT.puzzle, 9)


async def test_of_two_moves_from_one_state_the_first_stands(db):
    await puzzles.begin(db, ATTEMPT)
    missed = name_rule(ATTEMPT.puzzle, parse("only odd cards may be played"))
    first = await puzzles.save(db, replace(ATTEMPT, puzzle=missed))
    assert await puzzles.save(db, replace(ATTEMPT, puzzle=try_card(ATTEMPT.puzzle, 0))) == first
    assert await puzzles.begin(db, ATTEMPT) == first


async def test_a_result_counts_where_its_player_has_played_and_outlives_the_board(db):
    await puzzles.begin(db, ATTEMPT)
    await puzzles.save(db, replace(ATTEMPT, puzzle=name_rule(try_card(ATTEMPT.puzzle, 0), RULE)))
    await puzzles.note_player(db, GUILD, ANN, "Ann")
    await puzzles.note_player(db, GUILD + 1, BO, "Bo")
    await db.write(*puzzles.pruning(int(time.time()) + 1))
    assert await puzzles.find(db, ANN, ATTEMPT.number) is None
    assert [await puzzles.best(db, guild, DAY) for guild in (GUILD, GUILD + 1)] == [(ANN, "Ann", 1), None]
    assert [await puzzles.solved_days(db, guild, ANN) for guild in (GUILD, GUILD + 1)] == [[DAY], []]


async def test_a_damaged_puzzle_is_refused_without_quoting_it(db):
    await puzzles.begin(db, ATTEMPT)
    await db.write(Statement("UPDATE puzzles SET puzzle = '{\"rule\": 1}'"))
    with pytest.raises(Refused, match="puzzle-damaged"):
        await puzzles.load(db, ANN, ATTEMPT.number)
