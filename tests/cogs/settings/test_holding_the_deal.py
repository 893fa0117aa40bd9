"""Nobody deals while the host is changing the rules, and a host who has gone holds up nobody for long."""

import pytest

from engine.settings.presets import BUILT_IN, changed
from engine.table.clocks import REST_SECONDS, STEP_SECONDS
from engine.table.hosting import EDITING_SECONDS, TYPING_SECONDS
from tests.cogs.settings.setting_rules import latest, open_editor, press
from tests.wording import Verbatim, shows

NO_CALLS = changed(BUILT_IN["standard"], {"calls.when": "none"})


def is_held(harness):
    return shows(harness.board, "ruleset-editing")


async def after_a_match(harness, rules=NO_CALLS):
    ann, bo, cy = await harness.sit("Ann", "Bo", "Cy", rules=rules)
    await harness.lay_out("10H", "9S 9D", "9C KD", top="9H")
    await ann.tap("♥ 10")
    return ann, bo, cy


@pytest.mark.parametrize("game", ["maumau", "mao"])
async def test_a_guest_cannot_deal_until_the_host_is_done(harness, game):
    ann, bo = await open_editor(harness, game=game)
    assert shows(harness.board, "ruleset-editing", name="Ann") and shows(bo.hand, "ruleset-editing", name="Ann")
    await bo.deal()
    assert shows(bo.told, "refused-host-editing") and harness.table.phase == "lobby"
    await bo.tap_table("button-rules")
    await press(bo, "ruleset-close")
    assert is_held(harness)
    await press(ann, "page-deck", "ruleset-close")
    assert not is_held(harness)
    await bo.deal()
    assert harness.table.phase == "playing"


async def test_the_host_may_deal_with_the_editor_open(harness):
    ann, _ = await open_editor(harness)
    await ann.deal()
    assert (harness.table.phase, harness.table.editing) == ("playing", 0)


async def test_only_the_hosts_taps_in_the_editor_prolong_the_wait(harness):
    ann, bo = await open_editor(harness)
    await harness.wait(EDITING_SECONDS - 1)
    await press(ann, "page-deck")
    await harness.wait(EDITING_SECONDS - 1)
    await bo.deal()
    await ann.tap_table("button-computer")
    assert is_held(harness)
    await harness.wait(2)
    assert not is_held(harness)
    await bo.deal()
    assert harness.table.phase == "playing"


async def test_a_long_form_gets_longer(harness):
    ann, bo = await open_editor(harness, game="mao")
    await press(ann, "page-secrets", "ruleset-base-write")
    await harness.wait(TYPING_SECONDS - 1)
    await bo.deal()
    assert shows(bo.told, "refused-host-typing")
    await harness.wait(2)
    assert not is_held(harness)


async def test_the_wait_outlives_a_restart_and_still_ends(harness):
    _, bo = await open_editor(harness)
    await harness.restart()
    await bo.deal()
    assert is_held(harness) and any(shows(each, "refused-host-editing") for each in bo.private)
    await harness.wait(EDITING_SECONDS + 1)
    assert not is_held(harness)


async def test_reading_holds_up_nobody_and_a_guest_cannot_by_any_button(harness):
    ann, bo = await open_editor(harness)
    editor = latest(ann)
    await press(ann, "ruleset-read", "ruleset-close")
    await ann.slash("rules")
    await bo.tap_table("button-rules")
    await bo.send(latest(bo), editor.button("page-deck")["custom_id"])
    assert shows(bo.told, "refused-host-only") and not is_held(harness)
    await press(ann, "ruleset-change")
    assert is_held(harness)


@pytest.mark.parametrize("leaves", [True, False])
async def test_the_wait_ends_with_the_hosts_role(harness, leaves):
    ann, *_ = await open_editor(harness, "Ann", "Bo", "Cy")
    if leaves:
        await ann.leave()
    else:
        await ann.tap("button-more")
        await ann.choose(Verbatim("Bo"), menu="menu-hand-over")
        await ann.tap("menu-hand-over")
    assert harness.table.host != ann.id and not is_held(harness)


async def test_a_guest_takes_a_resting_table_over_by_editing_and_not_by_looking(harness):
    _, bo = await harness.sit("Ann", "Bo", deal=False)
    await harness.wait(REST_SECONDS + 1)
    await bo.tap_table("button-rules")
    assert shows(harness.board, "table-resting")
    await press(bo, "page-deck")
    assert shows(harness.board, "ruleset-editing", name="Bo")


async def test_a_rematch_and_its_countdown_wait_for_the_host(harness):
    ann, bo, cy = await after_a_match(harness)
    for person in (ann, bo):
        await person.tap_table("button-rematch")
    await ann.tap_table("button-rules")
    await cy.tap_table("button-rematch")
    assert shows(cy.told, "refused-host-editing")
    await harness.wait(EDITING_SECONDS - 1)
    assert harness.table.dealt == 1
    await harness.wait(2)
    await harness.wait(31)
    assert harness.table.dealt == 2


async def test_a_deal_that_all_have_agreed_to_comes_when_the_host_is_done(harness):
    ann, bo, cy = await after_a_match(harness)
    for person in (ann, bo):
        await person.tap_table("button-rematch")
    await ann.tap_table("button-rules")
    await cy.leave()
    assert harness.table.dealt == 1
    await press(ann, "ruleset-close")
    assert harness.table.dealt == 2


async def test_a_slow_table_keeps_the_time_that_it_has_counted(harness):
    ann, bo, _ = await after_a_match(harness, changed(NO_CALLS, {"clock.stand_in": 3600}))
    await bo.tap_table("button-rematch")
    await harness.wait(STEP_SECONDS + 1)
    await ann.tap_table("button-rules")
    await press(ann, "ruleset-close")
    assert harness.table.waited == STEP_SECONDS
