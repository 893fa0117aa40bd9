import time
from datetime import timedelta

from cogs.ui.i18n import Words
from engine.mao.rules import read_back
from engine.puzzle.state import from_json
from storage import puzzles, retention
from tests.cogs.info.test_privacy import everything
from tests.cogs.puzzle.playing import EVIDENCE, MONDAY, go_to, set_today, solve, tap, type_guess


def plain(text):
    return text.replace("\u00a0", " ").replace("\ufe0e", "")


async def test_cards_stand_or_hang_beneath_the_line_and_a_typed_guess_is_judged(harness):
    await set_today(harness)
    ann = harness.person("Ann")
    await ann.slash("puzzle")
    await tap(ann, "♥ 9", "♣ 2", "♦ 6")
    assert "**♥ 5** (✗ ♥ 9) → **♣ 2** → **♦ 6**" in plain(ann.told)
    assert [each.filename for each in ann.private[-1].handle.attachments] == ["line.png"]

    await type_guess(ann, "xyzzy plugh")
    assert "cost you no plays" in ann.told
    assert "→ **♣ 2**" in plain(ann.told)
    await ann.submit(await tap(ann, "Fix it"), text="only even cards may be played")
    await tap(ann, "Ask the referee")
    assert "5 of 30 plays" in ann.told
    assert "fit after ♥ 5 → ♣ 2 → ♦ 6" in plain(ann.told)
    assert "colour" not in str(harness.sent[-1]) + ann.told

    await type_guess(ann, "red on black, black on red")
    await tap(ann, "Ask the referee")
    assert "Solved in 5 plays" in ann.told
    assert "same colour" in ann.told
    assert len(ann.private) == 1
    assert harness.public == []

    await tap(ann, "Post my result")
    (post,) = harness.public
    assert "🟥🟩🟩🟨🟨🎯" in post.text
    assert not set("♥♣♦♠") & set(post.text)
    assert "colour" not in post.text


async def test_a_result_is_posted_once_beside_par_and_the_servers_best(harness):
    await set_today(harness)
    ann, bo, cy = harness.person("Ann *"), harness.person("Bo"), harness.person("Cy")
    await solve(ann, *EVIDENCE)
    await solve(bo, *EVIDENCE, "♥ 3")
    ended = bo.private[-1]
    await bo.tap("Post my result", on=ended)
    await bo.tap("Post my result", on=ended)
    (post,) = harness.public
    assert "par: 9" in post.text
    assert r"Best on this server so far: 4, by Ann \*" in post.text
    await cy.tap("Play the daily rule", on=post)
    assert "0 of 30 plays" in cy.told
    assert await harness.run(puzzles.best(harness.services.db, harness.guild.id + 1, puzzles.today())) is None


async def test_doubled_and_stale_taps_cost_nothing_and_buttons_outlive_a_restart(harness):
    await set_today(harness)
    ann = harness.person("Ann")
    await ann.slash("puzzle")
    first = ann.private[-1]
    async with harness.at_once():
        await ann.tap("♣ 2", on=first)
        await ann.tap("♣ 2", on=first)
    await ann.tap("♣ 8", on=first)
    assert "1 of 30 plays" in ann.told
    await harness.restart()
    await tap(ann, "♥ 3", "Name the rule", "Build it", "Certain cards", "Red")
    guess = ann.private[-1]
    await ann.tap("Ask the referee", on=guess)
    await ann.tap("Ask the referee", on=guess)
    assert "4 of 30 plays" in ann.told
    await ann.slash("puzzle")
    assert "4 of 30 plays" in ann.told


async def test_after_thirty_plays_the_cards_go_and_giving_up_tells_the_rule(harness):
    await set_today(harness)
    ann, words = harness.person("Ann", locale="sv-SE"), Words("sv")
    await ann.slash("puzzle")
    for _ in range(30):
        await tap(ann, ann.private[-1].labels[0])
    assert ann.private[-1].labels == ["Säg regeln", "Ge upp"]
    await tap(ann, "Ge upp", words("button-back"), "Ge upp", "Ge upp")
    assert "Inte löst" in ann.told
    assert "samma kulör" in ann.told


async def test_a_day_has_one_puzzle_for_everyone_and_practice_has_no_end(harness, monkeypatch):
    go_to(monkeypatch, MONDAY)
    ann, bo = harness.person("Ann"), harness.person("Bo")
    await ann.slash("puzzle")
    await bo.slash("puzzle")
    assert "21 Dec · Easy" in ann.told
    assert (ann.told, ann.private[-1].labels) == (bo.told, bo.private[-1].labels)
    puzzle = from_json((await harness.run(puzzles.daily(harness.services.db, MONDAY)))[0])
    assert read_back(puzzle.rule, "en")[1:30] not in str(harness.sent)

    await ann.slash("puzzle", practice=True)
    await tap(ann, "Easy")
    await tap(ann, ann.private[-1].labels[0])
    earlier = ann.private[-1]
    await ann.slash("puzzle", practice=True)
    await tap(ann, "Easy")
    assert "1 of 30 plays" in ann.told
    await tap(ann, "Give up", "Give up")
    assert "Post my result" not in ann.private[-1].labels
    await tap(ann, "Easy")
    assert "0 of 30 plays" in ann.told
    await ann.tap(earlier.labels[0], on=earlier)
    assert "That puzzle is gone" in ann.told


async def test_a_streak_outlives_old_boards_and_goes_with_forget(harness, monkeypatch):
    ann, db = harness.person("Annabel"), harness.services.db
    for later in (0, 1, 3):
        go_to(monkeypatch, MONDAY + timedelta(later))
        await set_today(harness)
        await solve(ann)
    await harness.run(retention.prune(db, 90, int(time.time()) + 91 * retention.DAY))
    assert "clauses" not in await everything(harness)
    await ann.slash("stats")
    assert "3 solved · streak **1** · longest 2" in ann.told
    await ann.slash("forget")
    await tap(ann, "Delete my data")
    stored = await everything(harness)
    assert "Annabel" not in stored
    assert str(ann.id) not in stored
