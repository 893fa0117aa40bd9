"""People who leave or fall silent never leave a table stuck."""

from collections import Counter

import pytest

from engine.base.cards import pack
from tests.cogs.maumau.playing import all_cards, cards_on, edit_round, play_round
from tests.cogs.table.playing import draw_button, end, skip_three_turns
from tests.wording import shows


async def results(harness):
    return [tuple(row) for row in await harness.services.db.read("SELECT name, place FROM seats ORDER BY round, seat")]


async def test_a_leavers_cards_stay_in_the_game_and_they_can_come_back_to_them(harness):
    ann, bo, cy = await harness.sit("Ann", "Bo", "Cy")
    before = harness.round
    await bo.leave()
    assert (harness.round.hands, harness.round.top) == (before.hands, before.top)
    assert shows(harness.board, "log-left", name="Bo")
    assert shows(bo.told, "you-left")
    assert not any(shows(seen, "you-left") for seen in (*harness.public, *ann.private, *cy.private))
    await bo.tap("button-join", on=bo.hand)
    assert len(cards_on(bo.hand)) == len(before.hands[1])


@pytest.mark.parametrize(("leaver", "direction", "follows"), [(0, 1, 3), (3, 1, 3), (0, -1, 1), (3, -1, 1)])
async def test_the_turn_stays_where_it_is_when_someone_else_leaves(harness, leaver, direction, follows):
    people = await harness.sit("Ann", "Bo", "Cy", "Di")
    await harness.lay_out("9C KC", "9S KS", "9H KH QH", "9D KD", top="10H")
    await harness.edit_table(edit_round(turn=2, direction=direction))
    await people[leaver].leave()
    await people[2].tap("♥ 9")
    assert harness.round.turn == follows


async def test_two_play_on_to_the_end_when_the_third_leaves(harness):
    ann, bo, cy = await harness.sit("Ann", "Bo", "Cy")
    await ann.leave()
    await play_round(harness, [bo, cy])
    assert all_cards(harness.round) == Counter(pack(32))
    assert harness.table.host == bo.id


@pytest.mark.parametrize("game", ["maumau", "mao"])
async def test_the_table_closes_when_its_only_human_leaves(harness, game):
    (ann,) = await harness.sit("Ann", computers=2, game=game)
    await harness.wait(5)
    await ann.leave()
    requests = len(harness.env.http_requests)
    await harness.wait(600)
    assert len(harness.env.http_requests) == requests
    await harness.person("Bo").slash("start")
    assert harness.board.has("button-join")


@pytest.mark.parametrize("game", ["maumau", "mao"])
async def test_a_two_player_round_that_one_leaves_is_recorded_once_with_both(harness, game):
    ann, bo = await harness.sit("Ann", "Bo", game=game)
    await skip_three_turns(harness)
    await ann.leave()
    assert shows(harness.board, "round-won", name="Bo")
    await ann.leave()
    await bo.leave()
    assert await results(harness) == [("Ann", 2), ("Bo", 1)]


@pytest.mark.parametrize("silent", [0, 1])
async def test_nothing_depends_on_a_silent_player_even_the_host(harness, silent):
    people = await harness.sit("Ann", "Bo", "Cy")
    awake = [person for person in people if person is not people[silent]]
    await play_round(harness, awake)
    assert harness.table.players[silent].away
    assert harness.table.host != people[silent].id
    for person in awake:
        await person.tap("button-rematch")
    assert [player.id for player in harness.table.players] == [person.id for person in awake]
    await end(*awake)
    assert shows(harness.board, "table-closed")


@pytest.mark.parametrize("restart", [False, True])
async def test_an_idle_lobby_gives_way_to_a_new_one(harness, restart):
    await harness.sit("Ann", deal=False)
    bo = harness.person("Bo")
    await bo.slash("start")
    assert shows(bo.told, "refused-channel-taken")
    await harness.wait(3600)
    if restart:
        await harness.restart()
    await bo.slash("start")
    assert harness.table.host == bo.id
    assert shows(harness.public[0], "table-closed")


@pytest.mark.parametrize("game", ["maumau", "mao"])
async def test_a_table_that_a_moderator_ends_is_really_gone(harness, game):
    ann, _ = await harness.sit("Ann", "Bo", game=game)
    old_hand, old_table, draw = ann.hand, harness.board, draw_button(harness)
    moderator = harness.person("Mo", moderator=True)
    await moderator.stop()
    await moderator.slash("start")
    await ann.send(old_hand, old_hand.button(draw)["custom_id"])
    await ann.send(harness.public[0], old_table.button("button-hand")["custom_id"])
    assert all(shows(seen, "table-closed") or shows(seen, "refused-table-closed") for seen in ann.private)
    assert harness.table.phase == "lobby"


async def test_an_onlooker_cannot_end_a_table_and_one_guest_of_three_only_votes(harness):
    _, bo, cy = await harness.sit("Ann", "Bo", "Cy")
    await harness.person("Di").stop()
    await bo.stop()
    assert shows(harness.board, "vote-stop", votes=1, needed=2)
    await cy.stop()
    assert shows(harness.board, "table-ending")
