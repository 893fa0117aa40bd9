"""A last card that does not win: the rules card says so beforehand, and the hand says why."""

import pytest

from engine.settings.presets import BUILT_IN, changed
from tests.cogs.maumau.playing import cards_on
from tests.wording import msg, shows

MAU, MAU_MAU = msg("button-mau"), msg("button-maumau")


async def sit(harness, values, on_the_card, *names):
    ann, *others = await harness.sit("Ann", "Bo", *names, rules=changed(BUILT_IN["standard"], values))
    await ann.slash("rules")
    assert shows(ann.told, on_the_card)
    return ann, *others


@pytest.mark.parametrize(
    ("values", "held", "on_the_card", "why"),
    [
        ({"cards.A.last": "never"}, "AH", "setting-card-last-never", "last-card-barred"),
        ({"cards.A.turn": "cover_held"}, "AH", "rules-last-needs-more", "last-card-barred"),
        ({"cards.A.turn": "cover_held", "cards.A.last": "never"}, "AH AS", "rules-last-two", "last-cards-barred"),
    ],
)
async def test_a_card_that_is_grey_because_it_may_not_be_the_last(harness, values, held, on_the_card, why):
    ann, _ = await sit(harness, values, on_the_card)
    await harness.lay_out(held, "QH KD", top="10H")
    assert (cards_on(ann.hand, enabled=True), shows(ann.hand, why, card="♥ A")) == ([], True)


@pytest.mark.parametrize(
    ("values", "on_the_card", "before", "after"),
    [
        ({"cards.A.turn": "again"}, "rules-last-needs-more", "last-card-needs-more", "last-card-not-enough"),
        ({"cards.A.turn": "cover"}, "rules-last-needs-more", "last-card-needs-more", "last-card-not-enough"),
        ({"cards.A.last_penalty": 2}, msg("rules-last-costs", count=2), "last-card-costs", "last-card-cost"),
    ],
)
async def test_a_card_that_can_be_laid_but_does_not_go_out(harness, values, on_the_card, before, after):
    ann, bo = await sit(harness, values, on_the_card)
    await harness.lay_out("AH", "QH KD QD", top="10H")
    assert shows(ann.hand, before, card="♥ A")
    await ann.tap("♥ A")
    if harness.round.turn:
        await bo.tap("♥ Q")
    assert (shows(ann.hand, after), shows(bo.hand, after)) == (True, False)
    await ann.tap("button-draw")
    assert not shows(ann.hand, after)


@pytest.mark.parametrize("values", [{"cards.A.last": "wins"}, {"grace_lap": True}])
async def test_a_card_that_wins_after_all_brings_no_warning(harness, values):
    rules = changed(BUILT_IN["standard"], {"cards.A.turn": "again", "calls.when": "none"} | values)
    ann, _ = await harness.sit("Ann", "Bo", rules=rules)
    await harness.lay_out("AH", "QH KD", top="10H")
    assert not shows(ann.hand, "last-card-needs-more")
    await ann.tap("♥ A")
    assert harness.round.places == (0,)


@pytest.mark.parametrize("check", ["players", "referee"])
async def test_a_last_card_without_its_call(harness, check):
    ann, bo = await sit(harness, {"calls.check": check}, f"rules-last-call-{check}")
    await harness.lay_out("9H", "QH KD", top="10H")
    await ann.tap("♥ 9")
    assert shows(ann.hand, "last-card-uncalled", call=MAU_MAU)
    await harness.wait(5.1)
    if check == "players":
        assert shows(ann.hand, "last-card-may-be-caught", call=MAU_MAU)
        await bo.tap("button-catch")
    assert shows(ann.hand, "last-card-caught", call=MAU_MAU)


async def test_a_last_card_that_brings_on_the_penalty_for_a_missed_mau(harness):
    ann, _ = await sit(harness, {"calls.check": "referee"}, "rules-last-call-referee")
    await harness.lay_out("8H 9H", "QH KD", top="10H")
    await ann.tap("♥ 8")
    await ann.tap("♥ 9")
    assert shows(ann.hand, "last-card-caught", call=MAU)


async def test_a_missed_mau_alone_is_no_lost_win(harness):
    ann, _ = await sit(harness, {"calls.check": "referee"}, "rules-last-call-referee")
    await harness.lay_out("9H KS", "QH KD", top="10H")
    await ann.tap("♥ 9")
    await harness.wait(5.1)
    assert (len(cards_on(ann.hand)), shows(ann.hand, "last-card-caught")) == (2, False)


@pytest.mark.parametrize("revive", ["lap", "chain"])
async def test_a_player_who_can_be_brought_back(harness, revive):
    ann, bo = await sit(harness, {"revive": revive, "calls.when": "none"}, f"rules-last-revive-{revive}")
    await harness.lay_out("7H", "7S KD", top="10H")
    await ann.tap("♥ 7")
    assert shows(ann.hand, f"last-card-leaving-{revive}")
    await bo.tap("♠ 7")
    assert shows(ann.hand, "last-card-revived")


async def test_a_player_who_is_out_while_the_others_play_on(harness):
    ann, *_ = await sit(harness, {"scoring.play_on": True, "calls.when": "none"}, "setting-scoring-play-on", "Cy")
    await harness.lay_out("9H", "QH KD", "QS KS", top="10H")
    await ann.tap("♥ 9")
    assert shows(ann.hand, "last-card-out", place=1)
