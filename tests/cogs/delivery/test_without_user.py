"""A server that has the commands but not the bot's user. There the board can be written only through tokens."""

import pytest

from engine.settings.presets import BUILT_IN, changed
from tests.wording import shows


@pytest.fixture
async def people(harness):
    harness.remove_bots_user()
    people = await harness.sit("Ann", "Bo", rules=changed(BUILT_IN["standard"], {"clock.stand_in": 600}))
    await harness.lay_out("2H 4H 6H QH 9S KS", "3H 5H 9H KH 10S QS", top="10H")
    return people


async def test_the_board_stays_current_while_people_tap_only_their_hands(harness, people):
    for turn, card in enumerate(["♥ 2", "♥ 3", "♥ 4", "♥ 5", "♥ 6", "♥ 9", "♥ Q", "♥ K"]):
        await harness.wait(240)
        await people[turn % 2].tap(card)
        (board,) = (seen for seen in harness.public if not seen.text.startswith("<@"))
        assert card in board.text


async def test_the_board_is_current_again_at_the_first_move_after_a_restart(harness, people):
    await harness.restart()
    await people[0].tap("♥ 2")
    assert "♥ 2" in harness.board.text


async def test_a_board_whose_token_has_run_out_says_what_to_tap(harness, people):
    await harness.wait(1000)
    frozen = harness.board
    await harness.lay_out("2H 4H 6H", "3H 5H 9H", top="AC")
    assert shows(harness.board, "board-may-be-old") and harness.board.text == frozen.text
    await people[0].tap_table("button-refresh")
    assert harness.board.id == frozen.id and "♣ A" in harness.board.text


async def test_a_token_that_cannot_post_the_board_is_tried_once(harness, people):
    await harness.restart()
    harness.env.inject_error("POST", "/webhooks/*", status=403, code=50013, times=None)
    before = len(harness.env.http_requests)
    await people[0].tap("♥ 2")
    await harness.wait(60)
    assert sum(each.method == "POST" and "/webhooks/" in each.path for each in harness.env.http_requests[before:]) == 1


async def test_a_board_that_the_bot_can_always_reach_has_no_such_line(harness):
    await harness.sit("Ann", "Bo")
    assert not shows(harness.board, "board-may-be-old")
