"""Clocks run from the moment at which the players concerned could see the move."""

import asyncio
from contextlib import contextmanager

import pytest

from cogs.delivery import discord_api
from cogs.delivery.tap import Tap
from engine.settings.presets import BUILT_IN, changed
from tests.cogs.mao.playing import sit_at_mao

ANSWER_HO = {"base": ["Any card may be played", 'everyone else says "ho"'], "referee": "always", "grace": 4}


@contextmanager
def lagging(harness, monkeypatch, person, seconds):
    """Each edit of the person's hand takes this long to arrive."""
    edit, hand = discord_api.edit, person.hand.id

    async def slowly(token, screen):
        await asyncio.sleep(seconds if token.message == hand else 0)
        return await edit(token, screen)

    with monkeypatch.context() as patch:
        patch.setattr(discord_api, "edit", slowly)
        yield


@pytest.fixture
async def people(harness):
    rules = changed(BUILT_IN["mao"], ANSWER_HO | {"delay": "off", "secret_rules": 0})
    people = await harness.sit("Ann", "Bo", "Cy", game="mao", rules=rules)
    await harness.lay_out("9H 10S KS", "QH KD 7S", "AH QS 8S", top="10H")
    return people


async def test_a_grace_waits_for_the_hand_that_got_the_card_last(harness, people, monkeypatch):
    ann, bo, cy = people
    with lagging(harness, monkeypatch, cy, 4.5):
        await ann.tap("♥ 9")
    await bo.say("ho")
    await harness.wait(7)
    await cy.say("ho")
    await harness.wait(30)
    assert [len(hand) for hand in harness.round.hands] == [2, 3, 3]


async def test_the_grace_for_ones_own_card_starts_when_its_drawer_has_arrived(harness, people, monkeypatch):
    ann, _, _ = people
    update = Tap.update

    async def slowly(*arguments):
        await asyncio.sleep(2.5)
        return await update(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(Tap, "update", slowly)
        patch.setattr(harness, "holding", True)
        await ann.tap("♥ 9")
    await harness.wait(2.5 + 3.8)
    assert ann.hand.has("button-hide")
    await harness.wait(0.4)
    assert not ann.hand.has("button-hide")


async def test_a_hand_that_never_catches_up_holds_the_others_for_ten_seconds(harness, people, monkeypatch):
    ann, _, cy = people
    with lagging(harness, monkeypatch, cy, 3600):
        await ann.tap("♥ 9")
        await harness.wait(13)
        assert len(harness.round.hands[1]) == 3
        await harness.wait(2)
        assert len(harness.round.hands[1]) == 4


@pytest.mark.parametrize(("status", "code"), [(403, 160005), (403, 50001), (400, 200000)])
async def test_nobody_is_fined_at_a_table_that_cannot_be_shown(harness, status, code):
    ann, _ = await sit_at_mao(harness, "Ann", "Bo", referee="always")
    await harness.lay_out("9H 10S KS", "QH KD 7S", top="10H")
    live = harness.live
    for method, path in (("PATCH", "*"), ("POST", "/channels/*"), ("POST", "/webhooks/*")):
        harness.env.inject_error(method, path, status=status, code=code, times=None)
    await ann.tap("♥ 9")
    await harness.wait(3600)
    assert [len(hand) for hand in live.table.game.round.hands] == [2, 3]
    assert live.table.resting and not harness.services.publisher.all_messages()


@pytest.mark.parametrize(("status", "code"), [(403, 160005), (503, 0)])
async def test_a_clock_that_was_running_when_the_table_went_out_of_reach_fines_nobody(harness, status, code):
    await sit_at_mao(harness, "Ann", "Bo", referee="always")
    await harness.lay_out("9H 10S KS", "QH KD 7S", top="10H")
    live = harness.live
    for method in ("PATCH", "POST"):
        harness.env.inject_error(method, "*", status=status, code=code, times=None)
    await harness.wait(3600)
    assert [len(hand) for hand in live.table.game.round.hands] == [3, 3] and live.table.resting
