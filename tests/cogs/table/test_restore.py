"""A table goes on after a restart."""

import pytest

from tests.cogs.mao.playing import lay, sit_at_mao
from tests.cogs.maumau.playing import cards_on
from tests.wording import shows


@pytest.mark.parametrize("plays", [["♣ J", "♠"], ["♥ 7"]])
async def test_a_wish_or_a_debt_comes_back_the_same_and_the_old_buttons_work(harness, plays):
    ann, bo = await harness.sit("Ann", "Bo")
    await harness.lay_out("JC 7H KC", "7S QS KD", top="10H")
    for label in plays:
        await ann.tap(label)
    before = harness.round
    await harness.restart()
    assert harness.round == before
    await bo.tap("♠ 7")
    assert harness.round.debt == (4 if plays == ["♥ 7"] else 2)
    assert shows(harness.board, "demand-debt", name="Ann")


async def test_a_move_that_was_saved_but_never_shown_is_shown_after_the_restart(harness):
    ann, _ = await harness.sit("Ann", "Bo")
    await harness.lay_out("9H KH KC", "QH QS KS", top="10H")
    harness.env.inject_error("*", "*", times=None)
    await ann.actor.click(ann.hand.handle, custom_id=ann.hand.button("♥ 9")["custom_id"])
    assert shows(harness.board, "seat-on-turn", name="Ann")
    harness.env.backend.faults.clear()
    await harness.restart()
    assert shows(harness.board, "seat-on-turn", name="Bo")
    await ann.tap("♥ 9")
    assert (harness.round.moves, len(cards_on(ann.hand))) == (1, 2)


async def test_a_grace_that_ends_unseen_is_not_saved_and_runs_again_after_a_restart(harness):
    ann, _ = await sit_at_mao(harness, "Ann", "Bo", referee="helps")
    await harness.lay_out("7H 3C 4C", "9H 4D 5D", top="10H")
    await lay(ann, "♥ 7")
    saved = await harness.services.db.read("SELECT version FROM table_changes")
    await harness.wait(5)
    assert harness.table.version > saved[0][0]
    assert await harness.services.db.read("SELECT version FROM table_changes") == saved
    await harness.restart()
    await harness.wait(6)
    assert len(harness.round.hands[0]) == 2
    await harness.wait(3)
    await harness.restart()
    assert len(harness.round.hands[0]) == 3
