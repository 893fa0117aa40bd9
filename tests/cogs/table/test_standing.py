"""Only those who were dealt in have a say, and a game that rests is kept for them."""

import pytest

from engine.base.events import Refused
from engine.mao.evening.secrets import Guess, Strike
from engine.settings.presets import changed
from engine.table.hosting import HandOver, Pause, PutAway, SetStyle, Stop
from engine.table.seating import AddComputer, SetLevel, VoteOut
from engine.table.settings import SetSettings
from tests.cogs.mao.editing import win_round
from tests.cogs.mao.playing import lay, more, sit_at_mao
from tests.cogs.maumau.playing import cards_on
from tests.cogs.table.playing import (
    DAY,
    HOUR,
    MATCH,
    QUICK,
    forget,
    go_out,
    move_the_date,
    next_round,
    records,
    sheet,
    vote_out,
)
from tests.storage.contents import contents
from tests.wording import Verbatim, msg, shows, ticked

KNOCKOUT = changed(QUICK, {"scoring.mode": "penalty", "match.target": 10, "match.knockout": True})
PUT_AWAY = ("table-put-away", "refused-put-away")


async def passer_by(harness):
    person = harness.person("Di")
    await person.tap_table("button-join")
    return person


@pytest.mark.parametrize("between_rounds", [False, True])
async def test_someone_who_never_played_has_no_say_at_a_resting_evening(harness, between_rounds):
    ann, bo, _ = await sit_at_mao(harness, "Ann", "Bo", "Cy", secrets=["!be kind"])
    if between_rounds:
        await win_round(harness, ann)
    live = harness.live
    await harness.wait(HOUR)
    di = await passer_by(harness)
    assert shows(di.told, "table-resting-newcomer")
    await di.stop()
    assert shows(di.told, "refused-no-say")
    attempts = (
        *(move(di.id) for move in (Stop, PutAway, AddComputer)),
        *(move(di.id, 1) for move in (Strike, Guess)),
        *(move(di.id, bo.id) for move in (VoteOut, HandOver)),
        SetLevel(di.id, "hard"),
        SetStyle(di.id, "de"),
        SetSettings(di.id, changed(live.table.game.rules, {"hand": 3})),
        Pause(di.id, paused=False),
    )
    for move in attempts:
        with pytest.raises(Refused, match=r"no-say|not-dealt-in"):
            await harness.run(harness.services.tables.apply(live, move))
    if between_rounds:
        await next_round(di)
    await di.tap("button-more")
    assert not any(map(di.hand.has, ("button-stop", "button-computer", "button-strike")))
    await harness.wait(HOUR)
    assert (live.table.resting, live.table.dealt, live.table.host == di.id) == (True, 1, False)


async def test_a_newcomer_is_dealt_in_once_a_player_is_back_and_then_has_a_say(harness):
    ann, bo = await harness.sit("Ann", "Bo", rules=MATCH)
    await go_out(harness, ann)
    await harness.wait(HOUR)
    di = await passer_by(harness)
    await next_round(ann, bo)
    await di.stop()
    assert shows(harness.board, "vote-stop", votes=1, needed=2)


async def test_a_newcomer_neither_hurries_a_lone_player_nor_inherits_their_table(harness):
    (ann,) = await harness.sit("Ann", computers=1)
    await harness.lay_out("9H KH", "QH QS", top="10H")
    await passer_by(harness)
    await harness.wait(300)
    assert harness.round.moves == 0
    await ann.leave()
    assert shows(harness.board, "table-closed")


async def test_a_newcomer_cannot_keep_a_decided_knockout_going(harness):
    ann, _ = await harness.sit("Ann", "Bo", rules=KNOCKOUT)
    await passer_by(harness)
    await go_out(harness, ann)
    assert shows(harness.board, "match-won", names="Ann", count=1)
    assert [name for name, _ in sheet(harness)] == ["Ann", "Bo"]


async def test_those_who_went_quiet_together_keep_their_votes_until_a_week_has_passed(harness, monkeypatch):
    *_, cy = await sit_at_mao(harness, "Ann", "Bo", "Cy", secrets=["!be kind"])
    await harness.wait(HOUR)
    move_the_date(monkeypatch, 6 * DAY)
    await cy.stop()
    await harness.wait(HOUR)
    assert shows(harness.board, "vote-stop", votes=1, needed=2)
    assert shows(harness.board, "table-resting")
    await passer_by(harness)
    await harness.restart()
    move_the_date(monkeypatch, DAY)
    await cy.slash("stop")
    assert shows(cy.told, "stake-secrets")
    await cy.confirm()
    assert "be kind" in harness.board.text
    assert await records(harness) == {}


async def test_an_old_vote_does_not_end_a_game_that_is_taken_up_after_a_week(harness, monkeypatch):
    ann, bo = await harness.sit("Ann", "Bo", rules=QUICK)
    await bo.stop()
    await harness.wait(HOUR)
    move_the_date(monkeypatch, 8 * DAY)
    for person in (bo, ann):
        await person.slash("hand")
    await bo.stop()
    assert shows(harness.board, "vote-stop", votes=1, needed=2)


async def test_a_quiet_player_drops_out_of_a_vote_once_the_others_have_played_on(harness):
    ann, _ = await harness.sit("Ann", "Bo", rules=QUICK)
    await harness.lay_out("9C KC QC", "KD QD AD", top="10S", stock="7H 8H 9H QH KH AH")
    await ann.stop()
    for _ in range(2):
        assert shows(harness.board, "vote-stop", votes=1, needed=2)
        await ann.tap("button-draw")
        await harness.wait(93)
    assert shows(harness.board, "table-closed")
    assert await records(harness) == {}


@pytest.mark.parametrize("game", ["maumau", "mao"])
async def test_a_game_that_a_passer_by_displaces_is_put_away_and_comes_back(harness, game):
    ann, bo = await (sit_at_mao(harness, "Ann", "Bo") if game == "mao" else harness.sit("Ann", "Bo", rules=MATCH))
    held = cards_on(bo.hand)
    await ann.tap("button-more")
    await ann.tap("button-pause")
    await harness.wait(HOUR)
    di = await passer_by(harness)
    await di.slash("start")
    assert shows(harness.public[0], "table-put-away")
    await di.leave()
    await di.slash("resume")
    assert shows(di.told, "refused-nothing-to-resume")
    await harness.restart()
    await bo.slash("resume")
    assert (harness.table.running, cards_on(bo.hand)) == (True, held)


async def test_any_player_may_put_a_resting_game_away_even_from_under_more(harness):
    _, bo = await harness.sit("Ann", "Bo", rules=MATCH)
    await bo.slash("stop")
    assert not bo.hand.has("button-put-away")
    await harness.wait(HOUR)
    await bo.slash("hand")
    for label in ("button-more", "button-stop", "button-put-away"):
        await bo.tap(label)
    assert shows(harness.board, "table-put-away")
    await bo.slash("resume")
    assert not any(shows(seen, key) for seen in (*bo.private, *harness.public) for key in PUT_AWAY)


async def test_forgetting_lifts_no_ban_and_the_hash_goes_with_the_table(harness):
    ann, bo, cy = await harness.sit("Ann", "Bo", "Cy")
    live = harness.live
    await vote_out(cy, ann, bo)
    await forget(cy)
    await harness.restart()
    await cy.tap_table("button-join")
    assert shows(cy.told, "refused-banned")
    (hashed,) = (each.keyed_hash for each in live.table.strangers)
    stored = str(await contents(harness.settings.storage.url))
    assert (str(cy.id) in stored, hashed in stored) == (False, True)
    await harness.person("Mo", moderator=True).stop()
    assert hashed not in str(await contents(harness.settings.storage.url))


async def test_forgetting_buys_no_second_life_in_a_match(harness):
    ann, bo, cy = await harness.sit("Ann", "Bo", "Cy", rules=changed(KNOCKOUT, {"match.target": 20}))
    await harness.edit_table(lambda table: table.change(2, score=15))
    await go_out(harness, ann)
    await forget(cy)
    await cy.tap_table("button-join")
    await next_round(ann, bo)
    assert (harness.table.in_round, harness.table.strangers) == (2, ())


async def test_leaving_and_joining_again_undoes_no_vote_against_oneself(harness):
    ann, bo, cy = await harness.sit("Ann", "Bo", "Cy")
    await ann.tap("button-more")
    await ann.choose(Verbatim("Cy"), menu="menu-vote-out")
    await cy.leave()
    assert not shows(harness.board, "vote-out")
    await cy.tap_table("button-join")
    await vote_out(cy, bo)
    assert shows(harness.board, "log-voted-out", name="Cy")


async def test_a_forgotten_person_has_one_name_everywhere(harness):
    ann, bo, _ = await sit_at_mao(harness, "Ann", "Bo", "Cy")
    await harness.lay_out("9H 4C", "4D 5D", "6D 7D", top="10H")
    await lay(ann, "♥ 9")
    await forget(ann)
    await more(bo, "button-notes")
    assert all(shows(text, "nameless", number=1) for text in (harness.board, bo.told))
    assert not shows(bo.told, "nameless", number=0)


async def test_one_member_cannot_use_up_a_servers_tables(open_harness):
    harness = await open_harness(limits={"tables_per_server": 3, "tables_per_person": 2})
    ann, channels = harness.person("Ann"), [harness.guild.create_text_channel(f"c{number}") for number in range(5)]
    for harness.channel in channels[:2]:
        await ann.slash("start")
    await harness.wait(HOUR)
    for harness.channel in channels[2:]:
        await ann.slash("start", preset="slow")
    assert shows(ann.told, "refused-too-many-own-tables")
    for harness.channel in channels[:2]:
        await ann.slash("hand")
    harness.channel = channels[4]
    await harness.person("Bo").slash("start")
    assert harness.board.has("button-join")


async def test_the_table_sees_who_has_the_help_for_newcomers(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo")
    for label in ("button-more", "button-new"):
        await bo.tap(label)
    assert shows(ann.hand, "log-new", name="Bo")
    await bo.tap(ticked("button-new"))
    assert shows(harness.board, msg("seat", name="Bo", count=7) + " · " + msg("status-new"))
