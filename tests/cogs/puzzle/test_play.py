import re
import time
from datetime import timedelta

from engine.mao.rules import parse, read_back
from engine.mao.rules.telling import tell
from engine.puzzle.behaviour import kind_of
from engine.puzzle.state import from_json
from storage import puzzles, retention
from storage.db.database import Statement
from tests.cogs.info.test_privacy import everything
from tests.cogs.mao.editing import told
from tests.cogs.puzzle.playing import ALTERNATING, EVIDENCE, MONDAY, alt_texts, go_to, set_today, solve, tap, type_guess
from tests.wording import msg, shows


async def test_cards_stand_or_hang_beneath_the_line_and_a_typed_guess_is_judged(harness):
    await set_today(harness)
    ann = harness.person("Ann")
    await ann.slash("puzzle")
    await tap(ann, "♥ 9", "♣ 2", "♦ 6")
    line = "The line: Hearts 5 (rejected on it: Hearts 9), Clubs 2, Diamonds 6."
    assert alt_texts(ann.private[-1]) == [line]
    assert [each.filename for each in ann.private[-1].handle.attachments] == ["line.png"]

    await type_guess(ann, "xyzzy plugh")
    assert shows(ann.told, "puzzle-unread")
    assert alt_texts(ann.private[-1]) == [line]
    await ann.submit(await tap(ann, "editor-mend"), text="only even cards may be played")
    await tap(ann, "editor-guess")
    assert shows(ann.told, "puzzle-count", plays=5, most=30)
    assert shows(ann.told, "puzzle-wrong", line="♥ 5 → ♣ 2 → ♦ 6")
    assert shows(alt_texts(ann.private[-1])[0], "puzzle-alt-after", line="Hearts 5, Clubs 2, Diamonds 6")
    assert "colour" not in re.sub("Can matter.*?[.]", "", str(harness.sent[-1]) + ann.told)

    await type_guess(ann, "red on black, black on red")
    await tap(ann, "editor-guess")
    assert shows(ann.told, "puzzle-solved", plays=5)
    assert told(ALTERNATING, fitting=True) in ann.told
    assert shows(ann.told, "example-fits") and shows(ann.told, "example-does-not-fit")
    assert len(ann.private) == 1
    assert harness.public == []

    await tap(ann, "button-puzzle-share")
    (post,) = harness.public
    assert "❌✅✅🔶🔶🎯" in post.text
    assert not set("♥♣♦♠") & set(post.text)
    assert "colour" not in post.text


async def test_a_guess_that_the_board_contradicts_is_shown_the_card_and_costs_nothing(harness):
    await set_today(harness)
    ann = harness.person("Ann")
    await ann.slash("puzzle")
    board = ann.private[-1]
    await tap(ann, "button-puzzle-name", "editor-build", "choice-card", "choice-red")
    written_before = ann.private[-1]
    await ann.tap("♥ 9", on=board)
    await ann.tap("editor-guess", on=written_before)
    assert shows(ann.told, "refused-puzzle-contradicted")
    await ann.slash("puzzle")
    await tap(ann, "button-puzzle-name")
    assert shows(ann.told, "objection-did-not-fit", card="♥ 9", top="♥ 5")
    await ann.submit(await tap(ann, "editor-reword"), text="only odd cards may be played")
    assert shows(ann.told, "objection-did-not-fit", card="♥ 9", top="♥ 5")
    assert not any(map(ann.private[-1].has, ("editor-guess", "editor-guess-anyway")))
    await ann.slash("puzzle")
    assert shows(ann.told, "puzzle-count", plays=1, most=30)


async def test_the_strict_sentence_is_told_only_once_the_puzzle_is_over(harness):
    await set_today(harness)
    ann, bo = harness.person("Ann"), harness.person("Bo")
    await solve(ann)
    details = ann.private[-1].button("editor-details")["custom_id"]
    await tap(ann, "editor-details")
    assert shows(ann.told, "editor-strictly", rule=read_back(parse(ALTERNATING), "en"))
    await bo.slash("puzzle")
    await bo.send(bo.private[-1], details)
    assert not shows(bo.told, "editor-strictly")


async def test_a_result_is_posted_once_beside_par_and_the_others_results(harness):
    await set_today(harness)
    ann, bo, cy = harness.person("Ann *"), harness.person("Bo"), harness.person("Cy")
    await solve(ann, *EVIDENCE)
    await solve(bo, *EVIDENCE, "♥ 3")
    ended = bo.private[-1]
    await bo.tap("button-puzzle-share", on=ended)
    await bo.tap("button-puzzle-share", on=ended)
    (post,) = harness.public
    assert shows(post, "puzzle-par", par=9)
    assert shows(post, "puzzle-group-under", names="Ann \\*\u00a0−5, Bo\u00a0−4")
    await cy.tap("button-puzzle-today", on=post)
    assert shows(cy.told, "puzzle-count", plays=0, most=30)


async def test_doubled_and_stale_taps_cost_nothing_and_buttons_outlive_a_restart(harness):
    await set_today(harness)
    ann = harness.person("Ann")
    await ann.slash("puzzle")
    first = ann.private[-1]
    async with harness.at_once():
        await ann.tap("♣ 2", on=first)
        await ann.tap("♣ 2", on=first)
    await ann.tap("♣ 8", on=first)
    assert shows(ann.told, "puzzle-count", plays=1, most=30)
    await harness.restart()
    await tap(ann, "♦ 6", "button-puzzle-name", "editor-build", "choice-card", "choice-even")
    guess = ann.private[-1]
    await ann.tap("editor-guess", on=guess)
    await ann.tap("editor-guess", on=guess)
    assert shows(ann.told, "puzzle-count", plays=4, most=30)
    await ann.slash("puzzle")
    assert shows(ann.told, "puzzle-count", plays=4, most=30)


async def test_after_thirty_plays_the_cards_go_and_giving_up_tells_the_rule(harness):
    await set_today(harness)
    ann = harness.person("Ann", locale="sv-SE")
    await ann.slash("puzzle")
    for _ in range(30):
        await tap(ann, ann.private[-1].labels[0])
    assert ann.private[-1].labels == [
        msg(f"button-puzzle-{each}", language="sv") for each in ("name", "hint", "give-up")
    ]
    await tap(ann, "button-puzzle-give-up", "button-back", "button-puzzle-give-up", "button-puzzle-give-up")
    assert shows(ann.told, "puzzle-unsolved", language="sv")
    assert told(ALTERNATING, "sv", fitting=True) in ann.told


async def test_a_day_has_one_puzzle_for_everyone_and_practice_has_no_end(harness):
    go_to(harness, MONDAY)
    ann, bo = harness.person("Ann"), harness.person("Bo")
    await ann.slash("puzzle")
    await bo.slash("puzzle")
    assert shows(ann.told, "puzzle-title", date=msg("puzzle-date", day=21, month=12), level=msg("puzzle-level-easy"))
    assert (ann.told, ann.private[-1].labels) == (bo.told, bo.private[-1].labels)
    puzzle = from_json((await harness.run(puzzles.daily(harness.services.db, MONDAY)))[0])
    assert read_back(puzzle.rule, "en")[1:30] not in str(harness.sent)
    assert tell(puzzle.rule, "en", fitting=True) not in ann.told

    await ann.slash("puzzle", practice=True)
    await tap(ann, "puzzle-level-easy")
    await tap(ann, ann.private[-1].labels[0])
    earlier = ann.private[-1]
    await ann.slash("puzzle", practice=True)
    await tap(ann, "puzzle-level-easy")
    assert shows(ann.told, "puzzle-count", plays=1, most=30)
    await tap(ann, "button-puzzle-give-up", "button-puzzle-give-up")
    assert not ann.private[-1].has("button-puzzle-share")
    await tap(ann, "puzzle-level-easy")
    assert shows(ann.told, "puzzle-count", plays=0, most=30)
    await ann.tap(earlier.labels[0], on=earlier)
    assert shows(ann.told, "refused-puzzle-gone")


async def test_a_days_rule_differs_from_those_stored_before_and_after_it(harness):
    db, ann = harness.services.db, harness.person("Ann")

    async def made():
        await harness.run(db.write(Statement("DELETE FROM puzzles")))
        await ann.slash("puzzle")
        rule = from_json((await harness.run(puzzles.daily(db, MONDAY)))[0]).rule
        await harness.run(db.write(Statement("DELETE FROM daily_puzzles WHERE number = 20261221")))
        return rule

    go_to(harness, MONDAY)
    await harness.run(puzzles.keep_daily(db, MONDAY - timedelta(9), "damaged", 9, 0))
    first = await made()
    await set_today(harness, read_back(first, "en"), MONDAY - timedelta(60))
    second = await made()
    await set_today(harness, read_back(second, "en"), MONDAY + timedelta(1))
    third = await made()
    assert first not in (second, third) and kind_of(third) is not kind_of(second)


async def test_a_streak_outlives_old_boards_and_goes_with_forget(harness):
    ann, db = harness.person("Annabel"), harness.services.db
    for later in (0, 1, 3):
        go_to(harness, MONDAY + timedelta(later))
        await set_today(harness)
        await solve(ann)
    await harness.run(retention.prune(db, 90, int(time.time()) + 91 * retention.DAY))
    await ann.slash("stats")
    assert shows(ann.told, "stats-puzzle", solved=3, current=1, longest=2)
    go_to(harness, MONDAY + timedelta(95))
    await harness.run(retention.prune(db, 90, int(time.time())))
    assert "clauses" not in await everything(harness)
    await ann.slash("forget")
    await tap(ann, "button-forget")
    stored = await everything(harness)
    assert "Annabel" not in stored
    assert str(ann.id) not in stored
