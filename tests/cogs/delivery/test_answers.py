"""Which kind of answer a tap gets, and what stands in the channel afterwards."""

import pytest

from cogs.ui.ids import address_of
from engine.settings.presets import BUILT_IN, changed
from tests.cogs.mao.playing import open_form, sit_at_mao
from tests.wording import msg, shows

MESSAGE, UPDATE = 4, 7


@pytest.fixture
async def people(harness):
    people = await harness.sit("Ann", "Bo", "Cy", rules=changed(BUILT_IN["standard"], {"clock.stand_in": 3600}))
    await harness.lay_out("9H 10S KS", "QH KD 7S", "AH QS 8S", top="10H")
    return people


async def answers(harness, action):
    """The type of the first answer to an action, and the number of follow-ups."""
    before = len(harness.env.http_requests)
    await action
    posts = [each for each in harness.env.http_requests[before:] if each.method == "POST"]
    (first,) = (each.json["type"] for each in posts if each.path.endswith("/callback"))
    return first, sum(each.path.startswith("/webhooks/") for each in posts)


async def test_a_hand_is_the_first_answer_until_the_boards_token_needs_renewing(harness, people):
    ann, *_ = people
    assert await answers(harness, ann.tap_table("button-hand")) == (MESSAGE, 0)
    await harness.wait(601)
    first, follow_ups = await answers(harness, ann.tap_table("button-hand"))
    assert first != MESSAGE and follow_ups == 1
    assert await answers(harness, ann.tap_table("button-hand")) == (MESSAGE, 0)
    assert len(ann.private) == 1


async def test_a_pick_that_fails_is_still_answered_with_an_update(harness, people):
    ann, *_ = people
    await ann.tap("button-more")
    before, harness.services.background.closed = ann.hand, True
    assert await answers(harness, ann.choose(msg("language-name", language="de"))) == (UPDATE, 1)
    assert (
        shows(ann.told, "refused-restarting")
        and repr(ann.hand) == repr(before)
        and len(ann.hand.menus) == len(before.menus)
    )


async def test_a_panel_with_a_menu_is_left_alone_until_its_owner_taps(harness, people):
    ann, *_ = people
    await ann.tap("button-more")
    before = ann.hand
    await harness.person("Di").tap_table("button-join")
    assert ann.hand.components == before.components
    await ann.tap("button-back")
    await ann.tap("button-more")
    assert "Di" in str(ann.hand.menus)


async def test_each_opening_of_a_form_has_its_own_id_and_the_same_address(harness):
    ann, _ = await sit_at_mao(harness, "Ann", "Bo")
    for _ in range(2):
        await open_form(ann)
    first, second = (body["custom_id"] for body in harness.sent if "title" in body)
    assert first != second and address_of(first) == address_of(second) == (harness.table.id, "said", ("1", "0"))


async def test_a_note_outlasts_ticks_and_a_quick_move_and_then_goes(harness):
    ann, bo, cy = await sit_at_mao(harness, "Ann", "Bo", "Cy", delay="off")
    await harness.lay_out("9H 10S KS", "QH KD 7S", "3H QS 8S", top="10H")
    await ann.tap("♥ 9")
    await bo.tap("♥ Q")
    await ann.say("hello")
    await harness.wait(3)
    assert shows(bo.hand, "refused-too-early")
    await harness.wait(1.5)
    assert not shows(bo.hand, "refused-too-early")
    await harness.wait(30)
    await bo.tap("♥ Q")
    await cy.tap("♥ 3")
    await harness.wait(20)
    assert shows(cy.hand, "refused-too-early")


async def test_a_ping_is_plain_text_and_goes_when_the_table_is_paused(harness, people):
    ann, *_ = people
    await harness.wait(30)
    assert harness.stored()[-1].content.startswith(f"<@{ann.id}>")
    await ann.tap("button-more")
    await ann.tap("button-pause")
    assert len(harness.public) == 1


async def test_a_ping_from_before_a_restart_goes_with_its_turn(harness, people):
    await harness.wait(30)
    assert len(harness.public) == 2
    await harness.restart()
    await people[0].tap("button-draw")
    assert len(harness.public) == 1


async def test_maos_reveal_is_the_latest_message(harness):
    mo = harness.person("Mo", moderator=True)
    await sit_at_mao(harness, "Ann", "Bo", secrets=['when the card is a 9, say "fetch"'])
    old = harness.board
    await mo.stop()
    (reveal,) = harness.public
    assert reveal.id != old.id and reveal.id == harness.stored()[-1].id and "fetch" in reveal.text


async def test_a_lobby_that_was_deleted_unnoticed_comes_back_when_someone_starts(harness):
    ann, _ = await harness.sit("Ann", "Bo", deal=False)
    del harness.env.backend.messages[harness.channel.id][harness.board.id]
    await ann.slash("start")
    assert "Bo" in harness.board.text
