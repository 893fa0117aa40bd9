"""Taps that are doubled, stale or simultaneous."""

import asyncio

import pytest

from engine.base.cards import cards
from engine.settings.presets import BUILT_IN, changed
from tests.cogs.maumau.playing import cards_on
from tests.cogs.table.playing import draw_button
from tests.wording import msg, shows

STANDARD = BUILT_IN["standard"]


@pytest.mark.parametrize(("false_catch", "cost"), [("wait", 0), ("card", 1)])
async def test_ten_false_catches_cost_at_most_one_card_and_flood_nothing(harness, false_catch, cost):
    _, bo = await harness.sit("Ann", "Bo", rules=changed(STANDARD, {"calls.false_catch": false_catch}))
    before = len(harness.public), len(bo.private)
    for _ in range(10):
        await bo.send(bo.hand, bo.hand.button("button-catch")["custom_id"])
    assert len(cards_on(bo.hand)) == 5 + cost
    assert (len(harness.public), len(bo.private)) == before


@pytest.mark.parametrize("catch_first", [True, False])
async def test_a_call_and_a_catch_that_arrive_together_cost_the_caller_nothing(harness, catch_first):
    ann, bo = await harness.sit("Ann", "Bo")
    await harness.lay_out("9H 9S", "QH QS KS", top="10H")
    await ann.tap("♥ 9")
    async with harness.at_once():
        for person, label in [(bo, "button-catch"), (bo, "button-catch"), (ann, "button-mau")][
            :: 1 if catch_first else -1
        ]:
            await person.tap(label)
    await harness.wait(12)
    assert [len(hand) for hand in harness.round.hands] == [1, 3]


@pytest.mark.parametrize("game", ["maumau", "mao"])
async def test_a_doubled_draw_draws_one_card_and_does_not_pass(harness, game):
    ann, _ = await harness.sit("Ann", "Bo", game=game)
    await harness.lay_out("9C KC", "9S KS", top="10H", stock="QH KH AH")
    async with harness.at_once():
        taps = [await ann.tap(draw_button(harness)) for _ in range(2)]
    assert all(tap.acknowledged for tap in taps)
    assert (len(cards_on(ann.hand)), harness.round.moves, len(harness.table.log)) == (3, 1, 1)


@pytest.mark.parametrize("label", ["♥ 9", "♥ K", "button-draw"])
async def test_a_hand_from_before_ones_last_move_does_nothing(harness, label):
    ann, bo = await harness.sit("Ann", "Bo")
    await harness.lay_out("9H KH KC", "QH QS KS", top="10H")
    old = ann.hand
    await harness.restart()  # The old hand can no longer be removed, so two are open.
    await ann.tap_table("button-hand")
    await ann.tap("♥ 9")
    await bo.tap_table("button-hand")
    await bo.tap("♥ Q")
    await ann.tap(label, on=old)
    assert harness.round.hands[0] == cards("KC KH")
    assert cards_on(ann.private[0], enabled=True) == ["♥ K"]


async def test_a_tap_that_is_still_legal_counts_from_a_hand_that_has_not_caught_up(harness):
    ann, bo = await harness.sit("Ann", "Bo")
    await harness.lay_out("9H KH KC", "QH QS KS", top="10H")
    old = bo.hand
    await ann.tap("♥ 9")
    await bo.send(old, old.button("♥ Q")["custom_id"])
    assert harness.round.top == "QH"


@pytest.mark.parametrize("what", ["card", "start"])
async def test_a_slow_save_is_acknowledged_in_time_and_counts_once(harness, what):
    ann = harness.person("Ann")
    if what == "card":
        await harness.sit(ann, "Bo")
        await harness.lay_out("9H KH KC", "QH QS KS", top="10H")
    write = harness.services.db.write

    async def slowly(*statements):
        await asyncio.sleep(5)
        await write(*statements)

    harness.services.db.write = slowly
    async with harness.at_once():
        tap = await (ann.tap("♥ 9") if what == "card" else ann.actor.slash(harness.channel, "maumau start"))
    await harness.wait(2)
    assert tap.acknowledged
    await harness.wait(9)
    assert len(harness.public) == 1
    assert cards_on(ann.hand) == (["♣ K", "♥ K"] if what == "card" else [])
    done = msg("log-play", name="Ann", card="♥ 9") if what == "card" else "**Ann** · " + msg("status-host")
    assert shows(harness.board, done)
