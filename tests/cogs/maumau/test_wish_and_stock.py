"""The jack's wish, and a stock that runs out."""

from collections import Counter

import pytest

from engine.base.cards import pack
from engine.settings.presets import BUILT_IN, changed
from tests.cogs.maumau.playing import all_cards, cards_on, edit_round, take_turn
from tests.wording import shows, suit

STANDARD = BUILT_IN["standard"]


async def test_a_jack_without_its_suit_was_never_played_and_the_stand_in_names_one(harness):
    ann, _ = await harness.sit("Ann", "Bo")
    await harness.lay_out("JC 9S 9C", "QH KD", top="10H")
    await ann.tap("♣ J")
    assert harness.round.top == "10H"
    await harness.wait(91)
    assert harness.round.top == "JC"
    assert harness.round.wish is not None
    assert not ann.hand.has("button-back")


async def test_after_a_dismissed_suit_picker_any_move_is_open(harness):
    ann, _ = await harness.sit("Ann", "Bo")
    await harness.lay_out("JC 9H 9C", "QH KD", top="10H")
    await ann.tap("♣ J")
    await ann.tap_table("button-hand")
    assert ann.hand.allows("♣ J", "♥ 9", "button-draw")
    assert len(ann.private) == 1


async def test_a_suit_chosen_twice_plays_one_jack_and_draws_nothing(harness):
    ann, _ = await harness.sit("Ann", "Bo")
    await harness.lay_out("JC 9H 9C 7S 8S", "QH KD", top="10H")
    await ann.tap("♣ J")
    picker = ann.hand
    await ann.tap("♥", on=picker)
    await ann.tap("♠", on=picker)
    assert (len(harness.round.hands[0]), harness.round.wish) == (4, "H")


async def test_what_follows_a_turned_up_jack_is_shown_throughout(harness):
    ann, bo, cy = await harness.sit("Ann", "Bo", "Cy")
    await harness.lay_out("9H 9C", "QH KD", "KS KH", top="JS", stock="7D 8D 9D")
    for person in (ann, bo):
        assert shows(harness.board, "demand-own-suit", suit=suit("S"))
        await person.tap("button-draw")
    assert shows(cy.hand, "demand-own-suit", suit=suit("S"))
    assert cards_on(cy.hand, enabled=True) == ["♠ K"]


@pytest.mark.parametrize("wish", ["", ":", ":X", ":hearts", ":H:H"])
async def test_a_jack_with_no_proper_suit_is_refused_privately(harness, wish):
    ann, _ = await harness.sit("Ann", "Bo")
    await harness.lay_out("JC 9H", "QH KD", top="10H")
    await ann.tap("♣ J")
    before, board = harness.round, harness.board.text
    await ann.send(ann.hand, ann.hand.button("♥")["custom_id"].removesuffix(":H") + wish)
    assert harness.round is before
    assert harness.board.text == board
    assert shows(ann.hand, "refused-wish-needed")


async def test_a_debt_that_the_stock_cannot_pay_lapses(harness):
    ann, bo = await harness.sit("Ann", "Bo")
    await harness.lay_out("9C KC", "9S KS", top="7H", stock="QD KD")
    await harness.edit_table(edit_round(debt=6))
    await ann.tap("button-draw")
    assert (len(cards_on(ann.hand)), harness.round.debt) == (4, 0)
    assert bo.hand.allows("button-draw")


@pytest.mark.parametrize("hand", ["9C KC", "JH"])
async def test_a_lap_in_which_nobody_can_move_ends_the_round(harness, hand):
    (ann,) = await harness.sit("Ann", computers=1, rules=changed(STANDARD, {"jack.finishes": False}))
    await harness.lay_out(hand, "AS AD", top="10H", stock="")
    await ann.tap("button-draw")
    await harness.wait(3)
    assert shows(harness.board, "round-won", name="Ann")
    assert shows(harness.board, "round-blocked")


async def test_every_card_is_in_one_place_through_two_reshuffles(harness):
    people = await harness.sit("Ann", "Bo", "Cy", "Di", rules=changed(STANDARD, {"hand": 7, "scoring.play_on": True}))
    while harness.round.shuffles < 2:
        assert await take_turn(people[harness.round.turn])
        assert all_cards(harness.round) == Counter(pack(32))
