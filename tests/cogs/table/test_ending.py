"""Saying goodnight costs nothing, losers cannot veto a loss, and nobody gains from a round that was not played."""

import pytest

from engine.settings.presets import changed
from engine.table.hosting import Abandon
from tests.cogs.mao.editing import win_round
from tests.cogs.mao.playing import lay, sit_at_mao
from tests.cogs.table.playing import (
    MATCH,
    QUICK,
    draw_in_turn,
    end,
    go_out,
    next_round,
    records,
    sheet,
    skip_three_turns,
    vote_out,
)


async def test_a_round_is_void_when_the_host_agrees_with_a_vote_to_end(harness):
    ann, bo = await harness.sit("Ann", "Bo", rules=QUICK)
    await skip_three_turns(harness)
    await bo.slash("stop")
    assert "If everyone agrees, this round does not count" in bo.told
    await bo.confirm()
    await ann.slash("stop")
    assert "Nobody wins this round" in ann.told
    await ann.confirm()
    assert "The last round was not finished" in harness.board.text
    assert await records(harness) == {}


async def test_the_host_alone_cannot_end_a_match(harness):
    ann, bo = await harness.sit("Ann", "Bo", rules=MATCH)
    await go_out(harness, bo)
    await ann.stop()
    assert "1 of 2 votes" in harness.board.text


async def test_a_round_that_dealt_itself_is_void_for_the_one_who_never_came_back(harness):
    ann, *others = await sit_at_mao(harness, "Ann", "Bo", "Cy", "Di")
    await win_round(harness, ann)
    await next_round(*others)
    await harness.wait(211)
    assert (harness.table.phase, harness.table.dealt) == ("playing", 2)
    await end(*others)
    assert "The rules were" in harness.board.text
    assert {name: booked[:2] for name, booked in (await records(harness)).items()} == {
        "Ann": (1, 1),
        **{other.name: (0, 1) for other in others},
    }


async def test_the_reveal_counts_only_rounds_that_were_won(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo")
    await win_round(harness, ann)
    await harness.wait(181)
    await next_round(ann, bo)
    await ann.stop()
    await bo.stop()
    assert ("Ann: 1 win" in harness.board.text, "Bo: " in harness.board.text) == (True, False)
    assert await records(harness) == {"Ann": (1, 1, 1), "Bo": (0, 1, -1)}


async def test_an_unfinished_match_shows_its_standings_and_has_no_winner(harness):
    ann, bo, cy = await harness.sit("Ann", "Bo", "Cy", rules=MATCH)
    await go_out(harness, bo)
    await next_round(ann, bo, cy)
    await end(ann, bo, cy)
    text = harness.board.text
    assert "The match ends without a winner" in text
    assert "**1** Bo · 22 points\n**2** Ann · 0 points\n**2** Cy · 0 points" in text
    assert (await records(harness))["Bo"] == (1, 1, 1)


async def test_a_majority_ends_the_table_after_the_round_which_counts(harness):
    ann, bo, cy = await harness.sit("Ann", "Bo", "Cy", rules=MATCH)
    await bo.stop()
    await cy.slash("stop")
    assert "ends after this round, which counts" in cy.told
    await cy.confirm()
    await harness.restart()
    assert "The table ends after this round" in harness.board.text
    await ann.slash("hand")
    await go_out(harness, ann)
    assert all(told in harness.board.text for told in ("Ann won the last round", "without a winner", "has ended"))
    assert (await records(harness))["Ann"] == (1, 1, 1)


async def test_an_evening_that_a_majority_ends_is_saved_with_its_last_win(harness):
    ann, bo, cy = await sit_at_mao(harness, "Ann", "Bo", "Cy")
    await end(bo, cy)
    await harness.lay_out("2H", "3C 4C", "5C 6C", top="10H")
    await lay(ann, "♥ 2", "Mao")
    await harness.wait(31)
    assert "Ann: 1 win" in harness.board.text
    assert (await harness.services.tables.awake(), (await records(harness))["Ann"]) == ([], (1, 1, 1))


async def test_taking_a_vote_back_lets_the_table_go_on_and_a_doubled_tap_does_not_take_it_back(harness):
    ann, bo, cy = await harness.sit("Ann", "Bo", "Cy", rules=MATCH)
    await bo.stop()
    await cy.slash("stop")
    asked = cy.hand
    for _ in range(2):
        await cy.tap("End table", asked)
    assert harness.table.ending
    await cy.tap("Take it back")
    await go_out(harness, ann)
    assert "Next round" in harness.board.enabled


async def test_losers_cannot_void_a_round_by_voting_its_leader_out(harness):
    ann, bo, cy = await harness.sit("Ann", "Bo", "Cy", rules=QUICK)
    await harness.lay_out("9H", "AS", "AD", top="10H")
    await vote_out(ann, bo, cy)
    await end(bo, cy)
    await harness.wait(3)
    assert (await records(harness))["Ann"] == (1, 1, 1)


async def test_those_who_play_on_cannot_void_the_win_of_someone_who_has_gone_home(harness):
    ann, bo, cy = await harness.sit("Ann", "Bo", "Cy", rules=changed(QUICK, {"scoring.play_on": True}))
    await harness.lay_out("9H", "KH", "AD", top="10H")
    await ann.tap("♥ 9")
    await ann.leave()
    await end(bo, cy)
    await bo.tap("♥ K")
    assert (await records(harness))["Ann"] == (1, 1, 1)


async def test_a_moderator_who_holds_cards_cannot_void_their_own_loss(harness):
    mo, bo = await harness.sit(harness.person("Mo", moderator=True), "Bo", rules=MATCH)
    await mo.stop()
    await go_out(harness, bo)
    assert "has ended" in harness.board.text
    assert await records(harness) == {"Mo": (0, 1, -1), "Bo": (1, 1, 1)}


async def test_leaving_again_and_again_gives_the_other_nothing(harness):
    ann, bo = await harness.sit("Ann", "Bo", rules=QUICK)
    for _ in range(3):
        await bo.leave()
        assert "It counts only as a loss for Bo" in harness.board.text
        await bo.tap_table("Join")
        await ann.tap_table("Rematch")
    assert await records(harness) == {"Bo": (0, 3, -1)}


@pytest.mark.parametrize("game", ["maumau", "mao"])
@pytest.mark.parametrize(("laps", "gain"), [(2, {}), (3, {"Ann": (1, 1, 1)})])
async def test_the_other_gains_from_a_leaver_once_both_have_had_three_turns(harness, game, laps, gain):
    ann, bo = await (sit_at_mao(harness, "Ann", "Bo") if game == "mao" else harness.sit("Ann", "Bo", rules=QUICK))
    await draw_in_turn(harness, ann, bo, laps=laps)
    await bo.slash("leave")
    assert ("booked as your loss" in bo.told, "Nobody wins" in bo.told) == (True, not gain)
    await bo.confirm()
    assert await records(harness) == {"Bo": (0, 1, -1), **gain}


async def test_an_early_leaver_is_no_opponent_in_a_round_that_the_others_play_out(harness):
    ann, _, cy = await harness.sit("Ann", "Bo", "Cy", rules=QUICK)
    await cy.leave()
    await go_out(harness, ann)
    assert await records(harness) == {"Ann": (1, 1, 1), "Bo": (0, 1, -1), "Cy": (0, 1, -1)}


async def test_a_leavers_loss_stands_when_the_others_then_agree_to_end(harness):
    ann, bo, cy = await harness.sit("Ann", "Bo", "Cy", rules=QUICK)
    await skip_three_turns(harness)
    await cy.slash("leave")
    assert "booked as your loss, unless you join again" in cy.told
    await cy.confirm()
    await end(ann, bo)
    assert await records(harness) == {"Cy": (0, 1, -1)}


async def test_a_leader_is_told_that_leaving_loses_the_match_and_how_to_say_goodnight(harness):
    ann, bo = await harness.sit("Ann", "Bo", rules=MATCH)
    await go_out(harness, ann)
    await ann.slash("leave")
    assert ("rank last in the match" in ann.told, "round" in ann.told) == (True, False)
    await ann.tap("Back")
    await next_round(ann, bo)
    await ann.slash("leave")
    assert all(told in ann.told for told in ("booked as your loss", "The match ends, and you rank last"))
    await ann.tap("End table")
    assert "This is a vote" in ann.told


async def test_a_result_keeps_its_marks_when_a_leaver_joins_after_the_end(harness):
    ann, bo = await harness.sit("Ann", "Bo", rules=MATCH)
    await go_out(harness, bo)
    await skip_three_turns(harness)
    await bo.leave()
    await next_round(ann)
    result = harness.board.text
    assert "Ann wins the match" in result
    assert "11 points · left early" in result
    await bo.tap_table("Join")
    await harness.person("Cy").tap_table("Join")
    assert harness.board.text.startswith(result)
    assert sheet(harness) == [("Ann", "0"), ("Bo", "11")]


async def test_a_round_is_void_when_its_channel_is_deleted(harness):
    await harness.sit("Ann", "Bo", rules=QUICK)
    await skip_three_turns(harness)
    await harness.edit_table(lambda table: table.change(1, missed=2, played_on=True))
    await harness.run(harness.services.tables.apply(harness.live, Abandon()))
    assert await records(harness) == {}
