"""What a day's puzzle counts for: the group's results, and the streak."""

import time
from datetime import timedelta

import pytest

from storage import retention
from tests.cogs.info.test_privacy import count, everything
from tests.cogs.puzzle.playing import EVIDENCE, MONDAY, PAR, go_to, set_today, solve, solve_open, tap, type_guess
from tests.wording import msg, shows

FINISH_MONDAY = msg("button-puzzle-finish", date=msg("puzzle-date", day=21, month=12))


@pytest.fixture
def day(harness):
    async def begin(later):
        go_to(harness, MONDAY + timedelta(later))
        await set_today(harness)

    return begin


async def forget(person):
    await person.slash("forget")
    await tap(person, "button-forget")


async def stats_of(person):
    await person.slash("stats")
    return person.told


async def test_being_forgotten_buys_no_second_attempt_and_is_remembered_for_that_day_only(harness, day):
    await day(0)
    ann = harness.person("Annabel")
    await ann.slash("puzzle")
    await tap(ann, "button-puzzle-give-up", "button-puzzle-give-up")
    for _ in range(2):
        await forget(ann)
        await harness.run(retention.prune(harness.services.db, 90, int(time.time())))
        await ann.slash("puzzle")
        assert ann.private[-1].labels == [msg(f"puzzle-level-{level}") for level in ("easy", "medium", "hard")]
        assert shows(ann.told, "puzzle-spent")
    stored = await everything(harness)
    assert "Annabel" not in stored and str(ann.id) not in stored
    await day(1)  # In the afternoon, the day before has ended everywhere.
    await harness.run(retention.prune(harness.services.db, 90, int(time.time())))
    assert await count(harness, "spent_attempts") == 0
    await ann.slash("puzzle")
    assert shows(ann.told, "puzzle-count", plays=0, most=30)


@pytest.mark.parametrize(("tries", "may_begin"), [((), True), (("♣ 2",), False)])
async def test_an_attempt_is_spent_with_its_first_play(harness, day, tries, may_begin):
    await day(0)
    ann = harness.person("Ann")
    await ann.slash("puzzle")
    for card in tries:
        await tap(ann, card)
    await forget(ann)
    await ann.slash("puzzle")
    assert shows(ann.told, "puzzle-count", plays=0, most=30) == may_begin


async def test_the_question_before_forgetting_says_what_goes_and_what_stays(harness):
    ann = harness.person("Ann")
    await ann.slash("forget")
    assert all(words in ann.told for words in ("streak", "posted", "ban", "today's attempt", "keyed hash"))


@pytest.mark.parametrize("tries", [(), ("♣ 2",), ("♥ 9", "♣ 2")])
async def test_a_solve_without_evidence_is_not_ranked(harness, day, tries):
    await day(0)
    ann, bo = harness.person("Ann"), harness.person("Bo")
    await solve(ann, *tries)
    assert not shows(ann.told, "puzzle-group-under")
    await tap(ann, "button-puzzle-share")
    assert shows(harness.public[-1], "puzzle-unsupported")
    await solve(bo, *EVIDENCE)
    assert shows(bo.told, "puzzle-group-under", names="Bo\u00a0−5") and "Ann" not in bo.told
    assert not any(shows(bo.told, key) for key in ("puzzle-unsupported", "puzzle-late"))
    assert shows(await stats_of(ann), "stats-puzzle", current=1)


async def test_results_are_grouped_against_par_and_a_crowd_is_counted(harness, day):
    await day(0)
    ann, bo, *others = map(harness.person, ("Ann", "Bo", "Cy", "Di", "Ed", "Fe"))
    for person, plays in ((ann, PAR), (bo, PAR + 2)):
        await person.slash("puzzle")
        await tap(person, *EVIDENCE)
        for _ in range(plays - len(EVIDENCE)):
            await tap(person, person.private[-1].labels[0])
        await solve_open(person)
    for person in others:
        await solve(person, *EVIDENCE)
    told, under = others[-1].told, "Cy\u00a0−5, Di\u00a0−5, Ed\u00a0−5"
    assert shows(told, "puzzle-group-under", names=msg("puzzle-group-more", names=under, count=1))
    assert shows(told, "puzzle-group-par", names="Ann") and shows(told, "puzzle-group-over", names="Bo\u00a0+2")


async def test_a_puzzle_begun_before_midnight_is_found_again_and_keeps_the_streak(harness, day):
    await day(0)
    ann = harness.person("Ann")
    await ann.slash("puzzle")
    await tap(ann, *EVIDENCE)
    await day(1)
    await ann.slash("puzzle")
    await tap(ann, "button-puzzle-yesterday")
    assert shows(ann.told, "puzzle-count", plays=4, most=30)
    await solve_open(ann)
    assert shows(ann.told, "puzzle-solved", plays=4) and not shows(ann.told, "puzzle-late")
    assert not shows(ann.told, "puzzle-next")
    await tap(ann, "button-puzzle-today")
    assert not ann.private[-1].has("button-puzzle-yesterday")
    await solve_open(ann, *EVIDENCE)
    assert shows(ann.told, "puzzle-streak", days=2)


async def test_a_day_counts_only_if_it_is_solved_on_that_day_or_the_next(harness, day):
    ann, boards = harness.person("Ann"), []
    for later in range(3):
        await day(later)
        await ann.slash("puzzle")
        boards.append(ann.private[-1])
    for board in boards:
        await ann.tap(EVIDENCE[0], on=board)
        for label in (*EVIDENCE[1:], "button-puzzle-name", "editor-build", "choice-compare", "choice-other-colour"):
            await ann.tap(label, on=next(each for each in ann.private if each.id == board.id))
        await ann.tap("editor-guess", on=next(each for each in ann.private if each.id == board.id))
    assert [shows(each, "puzzle-late") for each in ann.private] == [True, False, False]
    assert shows(await stats_of(ann), "stats-puzzle", solved=3, current=2, longest=2)


async def test_an_older_puzzle_waits_behind_todays_result_and_says_that_it_no_longer_counts(harness, day):
    await day(0)
    ann = harness.person("Ann")
    await ann.slash("puzzle")
    await tap(ann, *EVIDENCE)
    await day(2)
    await solve(ann)
    await tap(ann, FINISH_MONDAY)
    assert shows(ann.told, "puzzle-too-late")
    await day(3)
    await solve(ann)
    await tap(ann, FINISH_MONDAY)
    await solve_open(ann)
    assert shows(ann.told, "puzzle-solved", plays=4)
    assert not shows(ann.told, "puzzle-streak")


async def test_a_streak_stands_while_it_can_be_kept_and_ends_with_giving_up(harness, day):
    await day(0)
    ann = harness.person("Ann")
    await solve(ann)
    await day(1)
    await ann.slash("puzzle")
    await day(2)
    assert shows(await stats_of(ann), "stats-puzzle", current=1)
    await solve(ann)
    await day(3)
    await ann.slash("puzzle")
    await tap(ann, "button-puzzle-give-up", "button-puzzle-give-up")
    assert shows(await stats_of(ann), "stats-puzzle", solved=2, current=0, longest=1)


async def test_each_puzzle_keeps_its_own_draft_of_a_guess(harness, day):
    await day(0)
    ann = harness.person("Ann")
    await ann.slash("puzzle")
    await type_guess(ann, "red on black, black on red")
    daily = ann.private[-1]
    await ann.slash("puzzle", practice=True)
    await tap(ann, "puzzle-level-easy")
    await type_guess(ann, "only even cards may be played")
    practice = ann.private[-1]
    await day(1)
    await ann.slash("puzzle")
    await tap(ann, "button-puzzle-name")
    assert not ann.private[-1].has("editor-guess")
    await ann.tap("editor-guess", on=daily)
    assert shows(ann.private[0], "puzzle-solved")
    await ann.tap("editor-guess", on=practice)
    assert shows(ann.private[1], "puzzle-count", plays=2, most=30)
