"""What a round and a match are worth when people leave, go quiet or end the table."""

import itertools

import pytest

from engine.settings.presets import changed
from engine.table.settings import SetSettings
from storage.db.database import Statement
from tests.cogs.mao.playing import sit_at_mao
from tests.cogs.table.playing import (
    MATCH,
    QUICK,
    draw_button,
    forget,
    go_out,
    next_round,
    records,
    sheet,
    skip_three_turns,
)
from tests.wording import Verbatim, msg, shows


@pytest.mark.parametrize("walk_out", [lambda person: person.leave(), forget], ids=["leave", "forget"])
async def test_a_leader_who_walks_out_loses_the_round_and_the_match(harness, walk_out):
    ann, bo = await harness.sit("Ann", "Bo", rules=MATCH)
    await go_out(harness, ann)
    await next_round(ann, bo)
    await harness.lay_out("9H 7S", "AS", top="10H")
    await skip_three_turns(harness)
    await walk_out(ann)
    assert shows(harness.board, "match-won", names="Bo", count=1)
    assert [score for _, score in sheet(harness)] == ["4", "11"]
    assert shows(harness.public[-1], "**1** Bo · " + msg("points", count=4))
    assert (await records(harness))["Bo"][:2] == (1, 2)


async def test_the_stand_in_wins_nothing_for_someone_who_has_left(harness):
    ann, _, _ = await harness.sit("Ann", "Bo", "Cy", rules=QUICK)
    await harness.lay_out("9H", "AS", "AD", top="10H")
    await skip_three_turns(harness)
    await ann.leave()
    await harness.wait(3)
    await ann.tap_table("button-join")
    assert not any(shows(harness.board, key) for key in ("round-won", "match-won"))
    assert shows(harness.board, "result-absent", name="Ann")
    assert sheet(harness)[-1] == ("Ann", "0")
    assert await records(harness) == {"Ann": (0, 1, -1), "Bo": (0, 1, 1), "Cy": (0, 1, 1)}


async def test_whoever_has_gone_out_keeps_their_place_if_they_leave_while_the_others_play_on(harness):
    ann, bo, _ = await harness.sit("Ann", "Bo", "Cy", rules=changed(QUICK, {"scoring.play_on": True}))
    await harness.lay_out("9H", "KH", "AD", top="10H")
    await ann.tap("♥ 9")
    await ann.leave()
    await bo.tap("♥ K")
    assert shows(harness.board, "round-won", name="Ann")


async def test_points_stay_with_someone_who_misses_a_deal(harness):
    ann, bo, cy = await harness.sit("Ann", "Bo", "Cy", rules=MATCH)
    await go_out(harness, bo)
    await bo.leave()
    await next_round(ann, cy)
    await go_out(harness, ann)
    assert sheet(harness) == [("Ann", "11"), ("Cy", "0"), ("Bo", "22")]
    await bo.tap_table("button-join")
    assert sheet(harness) == [("Bo", "22"), ("Ann", "11"), ("Cy", "0")]
    await next_round(ann, cy)
    points = " · " + msg("points", count=22)
    assert any(shows(harness.board, msg(key, name="Bo", count=5) + points) for key in ("seat", "seat-on-turn"))


async def test_a_match_waits_for_a_second_player_until_the_last_one_ends_it(harness):
    ann, bo = await harness.sit("Ann", "Bo", rules=MATCH)
    await go_out(harness, ann)
    await skip_three_turns(harness)
    await ann.leave()
    assert shows(harness.board, "result-alone-match")
    await next_round(bo)
    assert shows(harness.board, "match-won", names="Bo", count=1)
    await ann.tap_table("button-join")
    assert sheet(harness) == [("Bo", "0"), ("Ann", "11")]


async def test_an_evening_waits_for_a_second_player(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo")
    await skip_three_turns(harness)
    await bo.leave()
    assert shows(harness.board, "**Ann** · " + msg("wins", count=1))
    assert msg("button-next-round") not in harness.board.enabled + ann.hand.enabled


async def test_a_round_is_void_if_everyone_ends_it_or_a_moderator_does(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo", secrets=["!be kind"])
    for person in (ann, bo):
        await person.slash("stop")
        await person.confirm()
    await harness.sit(ann, bo, rules=QUICK)
    await harness.person("Mo", moderator=True).stop()
    assert await harness.services.db.read("SELECT place FROM seats") == [(1,)] * 4
    assert await records(harness) == {}


async def test_a_moderator_wins_nothing_by_removing_their_opponent(harness):
    ann, _ = await harness.sit(harness.person("Ann", moderator=True), "Bo", rules=MATCH)
    await harness.lay_out("9H 7S", "KH", top="10H")
    await ann.tap("button-more")
    await ann.choose(Verbatim("Bo"), menu="menu-remove")
    await ann.confirm()
    await ann.tap("♥ 9")
    await harness.wait(3)
    assert shows(harness.board, msg("result-no-winner") + "\n" + msg("round-won", name="Bo"))


async def test_a_vote_can_be_withdrawn_and_carries_once_the_other_has_gone_quiet(harness):
    ann, bo = await harness.sit("Ann", "Bo", rules=QUICK)
    for standing in (True, False, True):
        await bo.stop()
        assert shows(harness.board, "vote-stop", votes=1, needed=2) == standing
    await harness.edit_table(lambda table: table.change(table.find(ann.id), missed=2, played_on=True))
    assert shows(harness.board, "table-closed")


async def test_the_result_says_how_the_points_came_about(harness):
    ann, _ = await harness.sit("Ann", "Bo", rules=changed(QUICK, {"jack.wish": False}))
    await go_out(harness, ann, "JH")
    reckoning = msg("result-last-card", card="♥ J") + " · " + msg("result-hands", value=11) + " × 2"
    assert shows(harness.board, msg("points", count=22) + "\n-# " + reckoning)
    assert "♠ A = 11" in harness.board.text


async def test_nobody_agrees_to_a_rematch_under_rules_that_they_have_not_seen(harness):
    ann, bo = await harness.sit("Ann", "Bo", rules=QUICK)
    await go_out(harness, ann)
    old = bo.hand
    new = changed(QUICK, {"seven.draw": 1})
    await harness.run(harness.services.tables.apply(harness.live, SetSettings(ann.id, new)))
    assert all(shows(seen, "setting-card-draw-number", number=1, target="next") for seen in (harness.board, bo.hand))
    await bo.send(old, old.button("button-rematch")["custom_id"])
    assert shows(bo.hand, "refused-settings-changed")
    for person in (ann, bo):
        await person.tap("button-rematch")
    assert harness.round.rules == new


async def test_with_penalty_points_missing_a_round_costs_the_worst_hand_and_the_last_one_in_wins(harness):
    rules = changed(QUICK, {"scoring.mode": "penalty", "match.target": 20, "match.knockout": True})
    ann, bo, cy = await harness.sit("Ann", "Bo", "Cy", rules=rules)
    await go_out(harness, ann)
    di = harness.person("Di")
    await di.tap_table("button-join")
    await ann.leave()
    await next_round(bo, cy)
    await ann.tap_table("button-join")
    await go_out(harness, bo)
    assert sheet(harness) == [("Bo", "11"), ("Ann", "11"), ("Cy", "22"), ("Di", "22")]
    await next_round(bo)
    assert (harness.table.in_round, shows(harness.board, "Cy · " + msg("status-knocked-out"))) == (2, True)
    assert shows(cy.hand, "watching")
    await go_out(harness, ann)
    assert shows(harness.board, "match-won", names="Ann", count=1)
    assert [name for name, _ in sheet(harness)] == ["Ann", "Bo", "Cy", "Di"]


async def test_giving_up_against_far_stronger_players_does_not_raise_a_rating(harness):
    ann, bo, cy = await harness.sit("Ann", "Bo", "Cy", rules=QUICK)
    sql = "INSERT INTO ratings VALUES (?, 'maumau', 0, ?, ?, 0, 0, ?, ?, 0, 0)"
    for person, mu, sigma in ((ann, 24.0, 8.0), (bo, 70.0, 2.0), (cy, 70.0, 2.0)):
        await harness.run(
            harness.services.db.write(Statement(sql, (harness.guild.id, person.id, person.name, mu, sigma)))
        )
    for person in (ann, bo):
        await person.leave()
    assert (await records(harness))["Ann"] == (0, 1, -1)


@pytest.mark.parametrize("game", ["maumau", "mao"])
async def test_equal_hands_share_the_first_place_of_a_blocked_round(harness, game):
    names = ("Ann", "Bo", "Cy")
    people = await (sit_at_mao(harness, *names) if game == "mao" else harness.sit(*names, rules=QUICK))
    await harness.lay_out("KC", "KS", "AS AD", top="10H", stock="")
    for person in itertools.cycle(people):
        if harness.table.phase != "playing":
            break
        await person.tap(draw_button(harness))
        await harness.wait(1.1)
    assert sheet(harness) == [("Ann", "0"), ("Bo", "0"), ("Cy", "0")]
    assert await records(harness) == {"Ann": (0, 1, 1), "Bo": (0, 1, 1), "Cy": (0, 1, -1)}


async def test_a_leaver_books_the_worst_hand_even_if_the_stand_in_goes_out(harness):
    rules = changed(QUICK, {"scoring.mode": "penalty", "match.target": 100})
    ann, _, _ = await harness.sit("Ann", "Bo", "Cy", rules=rules)
    await harness.lay_out("9H", "AS", "KD", top="10H")
    await skip_three_turns(harness)
    await ann.leave()
    await harness.wait(3)
    assert sheet(harness) == [("Cy", "6"), ("Bo", "11"), ("Ann", "11")]
