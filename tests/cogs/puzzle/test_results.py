"""What a day's puzzle counts for: the server's best, and the streak."""

import time
from datetime import timedelta

import pytest

from storage import retention
from storage.db.database import Statement
from tests.cogs.info.test_privacy import count, everything
from tests.cogs.puzzle.playing import EVIDENCE, MONDAY, go_to, set_today, solve, solve_open, tap, type_guess


@pytest.fixture
def day(harness, monkeypatch):
    async def begin(later):
        go_to(monkeypatch, MONDAY + timedelta(later))
        await set_today(harness)

    return begin


async def forget(person):
    await person.slash("forget")
    await tap(person, "Delete my data")


async def stats_of(person):
    await person.slash("stats")
    return person.told


async def test_being_forgotten_buys_no_second_attempt_and_is_remembered_for_that_day_only(harness, day):
    await day(0)
    ann = harness.person("Annabel")
    await ann.slash("puzzle")
    await tap(ann, "Give up", "Give up")
    for _ in range(2):
        await forget(ann)
        await harness.run(retention.prune(harness.services.db, 90, int(time.time())))
        await ann.slash("puzzle")
        assert ann.private[-1].labels == ["Easy", "Medium", "Hard"]
        assert "You have had today's attempt" in ann.told
    stored = await everything(harness)
    assert "Annabel" not in stored and str(ann.id) not in stored
    await day(1)
    await harness.run(retention.prune(harness.services.db, 90, int(time.time())))
    assert await count(harness, "spent_attempts") == 0
    await ann.slash("puzzle")
    assert "0 of 30 plays" in ann.told


@pytest.mark.parametrize(("tries", "may_begin"), [((), True), (("♣ 2",), False)])
async def test_an_attempt_is_spent_with_its_first_play(harness, day, tries, may_begin):
    await day(0)
    ann = harness.person("Ann")
    await ann.slash("puzzle")
    for card in tries:
        await tap(ann, card)
    await forget(ann)
    await ann.slash("puzzle")
    assert ("0 of 30 plays" in ann.told) == may_begin


async def test_the_question_before_forgetting_says_what_goes_and_what_stays(harness):
    ann = harness.person("Ann")
    await ann.slash("forget")
    assert all(words in ann.told for words in ("streak", "posted", "ban", "today's attempt", "keyed hash"))


@pytest.mark.parametrize("tries", [(), ("♣ 2",), ("♥ 9", "♣ 2")])
async def test_a_solve_without_evidence_is_not_ranked(harness, day, tries):
    await day(0)
    ann, bo = harness.person("Ann"), harness.person("Bo")
    await solve(ann, *tries)
    assert "Best" not in ann.told
    await tap(ann, "Post my result")
    assert "Not ranked" in harness.public[-1].text
    await solve(bo, *EVIDENCE)
    assert ": 4, by Bo" in bo.told
    assert "Not ranked" not in bo.told
    assert "streak **1**" in await stats_of(ann)


async def test_equals_share_the_best_and_posting_moves_nobody(harness, day):
    await day(0)
    ann, bo, *others = map(harness.person, ("Ann", "Bo", "Cy", "Di"))
    for person in (bo, ann):
        await solve(person, *EVIDENCE)
    await harness.run(harness.services.db.write(Statement("UPDATE puzzles SET saved_at = saved_at - 60")))
    for person in (ann, bo):
        await tap(person, "Post my result")
        assert ": 4, by Ann, Bo" in harness.public[-1].text
    for person in others:
        await solve(person, *EVIDENCE)
    assert ": 4, by 4 players" in others[-1].told


async def test_a_puzzle_begun_before_midnight_is_found_again_and_keeps_the_streak(harness, day):
    await day(0)
    ann = harness.person("Ann")
    await ann.slash("puzzle")
    await tap(ann, *EVIDENCE)
    await day(1)
    await ann.slash("puzzle")
    await tap(ann, "Finish 21 Dec")
    assert "4 of 30 plays" in ann.told
    await solve_open(ann)
    assert ": 4, by Ann" in ann.told
    assert "Next daily rule" not in ann.told
    await tap(ann, "Play the daily rule")
    assert "Finish 21 Dec" not in ann.private[-1].labels
    await solve_open(ann, *EVIDENCE)
    assert "2 days in a row" in ann.told


async def test_a_day_counts_only_if_it_is_solved_on_that_day_or_the_next(harness, day):
    ann, boards = harness.person("Ann"), []
    for later in range(3):
        await day(later)
        await ann.slash("puzzle")
        boards.append(ann.private[-1])
    for board in boards:
        await ann.tap(EVIDENCE[0], on=board)
        for label in (*EVIDENCE[1:], "Name the rule", "Build it", "Same, higher, lower", "One red, one black"):
            await ann.tap(label, on=next(each for each in ann.private if each.id == board.id))
        await ann.tap("Ask the referee", on=next(each for each in ann.private if each.id == board.id))
    assert ["by Ann" in each.text for each in ann.private] == [False, True, True]
    assert "3 solved · streak **2** · longest 2" in await stats_of(ann)


async def test_an_older_puzzle_waits_behind_todays_result_and_says_that_it_no_longer_counts(harness, day):
    await day(0)
    ann = harness.person("Ann")
    await ann.slash("puzzle")
    await tap(ann, *EVIDENCE)
    await day(2)
    await solve(ann)
    await tap(ann, "Finish 21 Dec")
    assert "no longer counts" in ann.told
    await day(3)
    await solve(ann)
    await tap(ann, "Finish 21 Dec")
    await solve_open(ann)
    assert "Solved in 4 plays" in ann.told
    assert "in a row" not in ann.told


async def test_a_streak_stands_while_it_can_be_kept_and_ends_with_giving_up(harness, day):
    await day(0)
    ann = harness.person("Ann")
    await solve(ann)
    await day(1)
    await ann.slash("puzzle")
    await day(2)
    assert "streak **1**" in await stats_of(ann)
    await solve(ann)
    await day(3)
    await ann.slash("puzzle")
    await tap(ann, "Give up", "Give up")
    assert "2 solved · streak **0** · longest 1" in await stats_of(ann)


async def test_each_puzzle_keeps_its_own_draft_of_a_guess(harness, day):
    await day(0)
    ann = harness.person("Ann")
    await ann.slash("puzzle")
    await type_guess(ann, "red on black, black on red")
    daily = ann.private[-1]
    await ann.slash("puzzle", practice=True)
    await tap(ann, "Easy")
    await type_guess(ann, "only even cards may be played")
    practice = ann.private[-1]
    await day(1)
    await ann.slash("puzzle")
    await tap(ann, "Name the rule")
    assert "Ask the referee" not in ann.private[-1].labels
    await ann.tap("Ask the referee", on=daily)
    assert "Solved" in ann.private[0].text
    await ann.tap("Ask the referee", on=practice)
    assert "2 of 30 plays" in ann.private[1].text
