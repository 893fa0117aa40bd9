"""What cannot be undone asks first, with a way back. What loses nothing does not ask."""

import pytest

from engine.settings.presets import BUILT_IN, changed
from tests.cogs.mao.playing import sit_at_mao
from tests.cogs.maumau.playing import cards_on
from tests.cogs.settings.setting_rules import open_editor, pick, press
from tests.cogs.table.playing import QUICK, go_out
from tests.wording import Verbatim, msg, shows

SIX = changed(BUILT_IN["standard"], {"hand": 6})


@pytest.mark.parametrize(
    ("label", "others", "cost"),
    [("button-leave", (), "stake-table"), ("button-leave", ("Bo",), "stake-round"), ("button-stop", (), "stake-void")],
)
async def test_ending_a_round_asks_and_back_returns_the_cards(harness, label, others, cost):
    ann, *_ = await harness.sit("Ann", *others, computers=int(not others))
    await ann.tap("button-more")
    more = ann.hand
    await ann.tap(label, more)
    await ann.tap(label, more)  # A doubled tap is no answer.
    assert (ann.hand.labels[-2:], shows(ann.hand, cost)) == ([msg(label), msg("button-back")], True)
    await ann.tap("button-back")
    assert len(cards_on(ann.hand)) == 5
    await ann.tap(label, more)
    await harness.restart()
    live = harness.live
    assert live.table.phase == "playing"
    await ann.tap(label)
    assert live.table.phase != "playing"


async def test_a_lone_player_who_leaves_mao_may_put_it_away_and_is_shown_the_way_back(harness):
    (ann,) = await harness.sit("Ann", preset="mao", computers=1, rules=changed(BUILT_IN["mao"], {"secret_rules": 0}))
    await ann.slash("leave")
    assert shows(ann.told, "stake-secrets")
    await ann.tap("button-put-away")
    for command in ("hand", "stop", "table"):
        await ann.slash(command)
        assert "/maumau resume" in ann.told
    await ann.tap_table("button-resume")
    assert harness.table.running
    assert len(cards_on(ann.hand)) == 7


async def test_a_question_is_asked_anew_once_more_is_at_stake(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo")
    await ann.slash("leave")
    asked = ann.hand
    await bo.leave()
    await ann.tap("button-leave", asked)
    assert shows(ann.hand, "stake-secrets")
    assert harness.table.seat_of(ann.id) is not None


async def test_nothing_is_asked_where_nothing_is_lost(harness):
    ann, _, cy = await harness.sit("Ann", "Bo", "Cy", rules=QUICK)
    await go_out(harness, ann)
    await cy.slash("leave")
    assert harness.table.seat_of(cy.id) is None
    await ann.slash("stop")
    await ann.slash("start", preset="standard")
    await ann.tap_table("button-rules")
    await pick(ann, "preset-blitz")
    assert harness.table.game.rules == BUILT_IN["blitz"]
    await ann.tap("button-leave")
    assert shows(harness.board, "table-closed")


async def test_removing_a_player_asks(harness):
    _, bo, _ = await harness.sit("Ann", "Bo", "Cy")
    mod = harness.person("Mo", moderator=True)
    await mod.slash("hand")
    await mod.tap("button-more")
    await mod.choose(Verbatim("Bo"), menu="menu-remove")
    assert (shows(mod.told, "confirm-vote-out", name="Bo"), harness.table.seat_of(bo.id)) == (True, 1)
    await mod.tap("menu-remove")
    assert harness.table.seat_of(bo.id) is None


async def test_own_rules_are_not_lost_to_one_tap(harness):
    ann, *_ = await open_editor(harness, "Ann", rules=SIX)
    await pick(ann, "game-mao")
    await press(ann, "button-back")
    await ann.slash("leave")
    assert shows(ann.told, "stake-lobby")
    assert harness.table.game.rules == SIX
    await ann.tap_table("button-rules")
    await pick(ann, "game-mao")
    await press(ann, "game-mao")
    assert harness.table.game.rules == BUILT_IN["mao"]


async def test_an_old_resume_says_that_the_channel_is_taken(harness):
    ann, _ = await sit_at_mao(harness, "Ann", "Bo")
    for label in ("button-more", "button-pause", "button-more"):
        await ann.tap(label)
    more = ann.hand
    await harness.wait(16 * 60)
    await harness.sit("Cy", computers=1)
    await ann.tap("button-resume", more)
    assert shows(ann.told, "refused-channel-taken")
    await harness.wait(3600)
    await ann.tap("button-resume", more)
    assert harness.table.game.kind == "mao"


async def test_only_who_may_put_the_evening_away_is_offered_that_and_a_vote_can_be_taken_back(harness):
    _, bo = await sit_at_mao(harness, "Ann", "Bo")
    for label, answer in (("button-end", msg("vote-counted", votes=1, needed=2)), ("button-unvote", "vote-withdrawn")):
        await bo.slash("stop")
        assert bo.hand.labels == [msg(label), msg("button-back")]
        await bo.tap(label)
        assert shows(bo.hand, answer)


async def test_forgetting_has_a_way_back(harness):
    (ann,) = await harness.sit("Ann", deal=False)
    await ann.slash("forget")
    await press(ann, "button-back")
    assert not shows(ann.told, "forget-question")
    assert harness.table.seat_of(ann.id) == 0
