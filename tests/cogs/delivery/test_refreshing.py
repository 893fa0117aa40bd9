import asyncio

import pytest

from cogs.delivery import discord_api
from tests.wording import shows


@pytest.fixture
async def ann(harness):
    """She is on turn, and Bo is next."""
    ann, *_ = await harness.sit("Ann", "Bo", "Cy")
    await harness.lay_out("9H 10S KS", "QH KD 7S", "AH QS 8S", top="10H")
    return ann


async def test_the_next_hand_is_refreshed_first_then_the_table_then_the_rest(harness, ann, monkeypatch):
    messages, edited, edit = harness.services.publisher.messages(harness.live), [], discord_api.edit
    names = {messages.hands[player.id].token.message: player.name for player in harness.table.players}

    async def noting(token, screen):
        edited.append(names.get(token.message, "the table"))
        return await edit(token, screen)

    monkeypatch.setattr(discord_api, "edit", noting)
    await ann.tap("♥ 9")
    assert edited == ["Bo", "the table", "Cy"]


async def test_no_answer_or_refresh_of_a_move_may_mention_anyone(harness, ann):
    before = len(harness.env.http_requests)
    await ann.tap("♥ 9")
    bodies = [request.json.get("data", request.json) for request in harness.env.http_requests[before:]]
    assert [body["allowed_mentions"] for body in bodies] == [{"parse": []}] * 4


async def test_requests_that_waited_through_a_busy_moment_do_not_go_all_at_once(monkeypatch):
    loop, channels = asyncio.get_running_loop(), discord_api.Channels(None, per_second=1)
    now = loop.time()
    monkeypatch.setattr(loop, "time", lambda: now)
    turns = [asyncio.create_task(channels.wait_for_turn()) for _ in range(20)]
    for now in (loop.time(), loop.time() + 60):  # noqa: B007
        for _ in range(50):
            await asyncio.sleep(0)
    assert sum(turn.done() for turn in turns) == 3
    for turn in turns:
        turn.cancel()
    monkeypatch.undo()


@pytest.mark.parametrize("preset", ["slow", "mao-slow"])
async def test_a_hand_says_that_it_has_stopped_before_its_token_runs_out(harness, preset):
    ann, bo = await harness.sit("Ann", "Bo", preset=preset)
    await harness.wait(600)
    await bo.tap("button-refresh")
    await harness.wait(300)
    assert [shows(person.hand, "hand-has-stopped") for person in (ann, bo)] == [True, False]
    await ann.tap("button-refresh")
    assert not shows(ann.hand, "hand-has-stopped")
