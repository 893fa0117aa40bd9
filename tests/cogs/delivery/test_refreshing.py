import pytest

from cogs.delivery import discord_api as wire


@pytest.fixture
async def ann(club):
    """She is on turn, and Bo is next."""
    ann, *_ = await club.sit("Ann", "Bo", "Cy")
    await club.lay_out("9H 10S KS", "QH KD 7S", "AH QS 8S", top="10H")
    return ann


async def test_the_next_hand_is_refreshed_first_then_the_table_then_the_rest(club, ann, monkeypatch):
    stage, edited, edit = club.house.publisher.stage(club.live), [], wire.edit
    names = {stage.hands[player.id].token.message: player.name for player in club.table.players}

    async def noting(token, screen):
        edited.append(names.get(token.message, "the table"))
        return await edit(token, screen)

    monkeypatch.setattr(wire, "edit", noting)
    await ann.tap("♥ 9")
    assert edited == ["Bo", "the table", "Cy"]


async def test_no_answer_or_refresh_of_a_move_may_mention_anyone(club, ann):
    before = len(club.env.http_requests)
    await ann.tap("♥ 9")
    bodies = [request.json.get("data", request.json) for request in club.env.http_requests[before:]]
    assert [body["allowed_mentions"] for body in bodies] == [{"parse": []}] * 4
