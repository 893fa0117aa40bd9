"""The time between two rounds of Mao, while new rules are being written."""

import re
import time

import pytest

from cogs.mao import own_rules
from engine.mao.evening.waiting import ANSWER_SECONDS, FORM_SECONDS
from engine.settings.presets import BUILT_IN, changed
from tests.cogs.mao.editing import editor_of, fill, press, win_round
from tests.cogs.mao.playing import sit_at_mao
from tests.cogs.table.playing import HOUR, move_the_date, next_round, pings, pings_sent
from tests.wording import msg, shows, ticked

FETCH = 'when the card is a 9, say "fetch"'
TIME = re.compile(r"<t:\d+:f>")
SLOW = changed(BUILT_IN["mao-slow"], {"stand_in": 2 * HOUR, "secret_rules": 0})


async def won_by_ann(harness, *others, **options):
    """Ann's clock has just started. Bo will be the first to play in the next round."""
    people = await sit_at_mao(harness, "Ann", "Bo", *others, **options)
    await win_round(harness, people[0])
    return people


async def forgo(person):
    await person.tap_table("button-add-rule")
    await press(person, "editor-pass")
    await person.confirm()


def minutes(count):
    return msg("duration-minutes", count=count)


def all_show(where, *messages):
    return all(shows(seen, message) for seen in where for message in messages)


def has_cards(person):
    return ":lay:" in str(person.private[-1].components)


def notified(harness):
    bodies = (each.json for each in harness.env.http_requests if each.method == "POST" and isinstance(each.json, dict))
    return [[int(id) for id in body["allowed_mentions"]["users"]] for body in bodies if body.get("content")]


async def test_everyone_sees_the_minutes_pass_and_whether_the_winner_is_at_work(harness):
    ann, bo = await won_by_ann(harness)
    idle, at_work = msg("drafting", names="Ann"), msg("waiting-at-work", names="Ann")
    assert all_show((harness.board, ann.hand, bo.hand), idle, msg("waiting-left", length=minutes(3)))
    await harness.wait(121)
    assert all_show((harness.board, ann.hand, bo.hand), idle, "waiting-last-minute")
    await ann.tap("button-add-rule")
    assert all_show((harness.board, bo.hand), at_work, msg("waiting-left", length=minutes(3)))
    before = harness.board.components, bo.hand.components
    await fill(ann, "editor-ask-sentence", FETCH)
    assert (harness.board.components, bo.hand.components) == before
    await harness.wait(60)
    await harness.restart()
    assert all_show([harness.board], at_work, msg("waiting-left", length=minutes(2)))
    await harness.wait(61)
    assert all_show([harness.board], idle, "waiting-last-minute")
    await harness.wait(60)
    assert not any(shows(harness.board, each) for each in (idle, "waiting-last-minute"))


async def test_a_pause_stops_the_clock_and_takes_the_ping_away_for_good(harness):
    ann, bo = await won_by_ann(harness)
    await harness.wait(61)
    await ann.tap("button-more")
    await ann.tap("button-pause")
    await harness.wait(700)
    assert harness.services.publisher.messages_in(harness.channel.id) is None  # The table rests.
    assert all_show((harness.board, bo.hand), msg("waiting-stopped", length=minutes(2)))
    assert pings(harness) == []
    await bo.tap("button-more")
    await bo.tap("button-resume")
    assert shows(harness.board, "waiting-left", length=minutes(2))
    await harness.wait(40)
    assert len(pings_sent(harness)) == 1


async def test_an_idle_winner_is_pinged_once_and_the_ping_opens_the_editor(harness):
    ann, _ = await won_by_ann(harness)
    await harness.wait(28)
    assert pings(harness) == []
    await harness.wait(3)
    await harness.restart()
    await harness.wait(45)
    assert pings(harness) == [msg("ping-rule", mentions=f"<@{ann.id}>", count=1)]
    board = harness.board.id
    await ann.tap("button-add-rule", harness.public[-1])
    assert shows(ann.told, "editor-title-rule")
    assert (pings(harness), harness.board.id) == ([], board)
    await harness.wait(170)
    assert notified(harness) == [[ann.id]]


async def test_a_ping_from_before_a_restart_goes_when_the_time_is_up(harness):
    await won_by_ann(harness)
    await harness.wait(121)
    await harness.restart()
    assert len(pings(harness)) == 1
    await harness.wait(61)
    assert pings(harness) == []


async def test_in_a_democracy_only_the_idle_who_want_pings_get_one_each(harness):
    ann, bo, cy, di = await sit_at_mao(harness, "Ann", "Bo", "Cy", "Di", variant="democracy")
    await ann.tap_table("button-add-rule")
    await di.tap_table("button-more")
    await di.tap(ticked("button-pings"))
    await harness.wait(31)
    assert all_show([harness.board], msg("waiting-at-work", names="Ann"), msg("drafting", names="Bo, Cy, Di"))
    await forgo(bo)
    assert (bo.hand.has("waiting-draft"), bo.hand.has("waiting-guess")) == (True, False)
    assert pings(harness) == [msg("ping-rule", mentions=f"<@{bo.id}> <@{cy.id}>", count=2)]
    await harness.wait(90)  # Ann has stopped working, and has a minute left.
    assert pings(harness) == [msg("ping-rule", mentions=f"<@{ann.id}> <@{cy.id}>")]
    assert notified(harness) == [[bo.id, cy.id], [ann.id]]


async def test_a_slow_table_shows_a_date_and_reminds_at_half_time(harness, monkeypatch):
    async def wait(seconds):
        for _ in range(seconds // 600):
            move_the_date(monkeypatch, 600)
            await harness.wait(600)

    def end():
        (shown,) = msg("waiting-until", time=TIME).find_all(harness.board.text)
        return int(shown["time"].split(":")[1])

    ann, _ = await harness.sit("Ann", "Bo", game="mao", rules=SLOW)
    await win_round(harness, ann, then=1)
    first, board, told = end(), harness.board.id, len(pings_sent(harness))
    assert first - time.time() == pytest.approx(2 * HOUR, abs=30)
    await wait(HOUR - 600)
    assert (end(), harness.board.id, len(pings_sent(harness))) == (first, board, told)
    move_the_date(monkeypatch, HOUR)  # For so long the bot is off.
    await harness.restart()
    assert end() == pytest.approx(first + HOUR, abs=30)
    await wait(1200)
    assert pings_sent(harness)[told:] == [
        msg("ping-rule", mentions=f"<@{ann.id}>") + " " + msg("ping-rule-until", time=TIME)
    ]
    await wait(HOUR - 600)
    assert (harness.table.game.drafters, len(pings_sent(harness))) == ((), told + 1)
    assert not any(shows(text, "ping-rule") for text in pings(harness))


async def test_a_slow_democracy_pings_at_the_start_since_nothing_else_does(harness):
    ann, bo = await harness.sit("Ann", "Bo", game="mao", rules=changed(SLOW, {"variant": "democracy"}))
    await harness.wait(31)
    assert pings(harness) == [
        msg("ping-rule", mentions=f"<@{ann.id}> <@{bo.id}>") + " " + msg("ping-rule-until", time=TIME)
    ]


async def test_drafting_and_guessing_are_offered_to_those_who_can_use_them(harness):
    ann, bo = await won_by_ann(harness, secrets=[FETCH])
    late, onlooker = harness.person("Cy"), harness.person("Di")
    await late.tap_table("button-join")
    await onlooker.tap_table("button-more")
    await onlooker.tap("button-back")

    def offers(person):
        return [key for key in ("waiting-draft", "waiting-guess") if person.hand.has(key)]

    assert list(map(offers, (ann, bo, late, onlooker))) == [
        [],
        ["waiting-draft", "waiting-guess"],
        ["waiting-draft"],
        [],
    ]
    await bo.tap("waiting-guess")
    await fill(bo, "editor-ask-sentence", FETCH)
    await press(bo, "editor-guess")
    assert offers(bo) == ["waiting-draft"]
    await forgo(ann)
    assert offers(bo) == []
    await next_round(ann, bo)
    assert has_cards(bo)
    assert shows(bo.private[-2], "editor-ended-guessed", number=1)


@pytest.mark.parametrize("way", [("waiting-draft",), ("button-more", "button-my-rules", "editor-title-draft")])
async def test_a_deal_replaces_the_editor_with_the_cards_and_the_draft_is_kept(harness, way):
    ann, bo = await won_by_ann(harness)
    await next_round(ann, bo)
    for label in way:
        await bo.tap(label, bo.private[-1])
    await press(bo, "editor-build", "choice-compare")
    under_his_thumb = editor_of(bo)
    await forgo(ann)
    assert (has_cards(bo), bo.private[-1].id, len(bo.hands)) == (True, under_his_thumb.id, 1)
    await bo.tap("choice-same-rank", under_his_thumb)
    assert has_cards(bo) and shows(bo.told, "editor-dealt-rule")
    for label in ("button-more", "button-my-rules", "editor-title-draft"):
        await bo.tap(label, bo.private[-1])
    assert editor_of(bo).has("choice-again")


async def test_an_editor_from_before_a_restart_leads_to_the_cards_too(harness):
    ann, bo = await won_by_ann(harness)
    await next_round(ann, bo)
    await bo.tap("waiting-guess")
    await harness.restart()
    await forgo(ann)
    await press(bo, "editor-build")
    assert has_cards(bo) and shows(bo.told, "editor-dealt-guess")


async def test_a_winner_whose_time_runs_out_in_the_editor_sees_the_deal(harness):
    ann, bo = await won_by_ann(harness)
    await next_round(ann, bo)
    await ann.tap_table("button-add-rule")
    await harness.wait(181)
    assert has_cards(ann)


async def test_the_deal_waits_for_a_form_and_for_its_answer_to_be_read(harness):
    ann, bo = await won_by_ann(harness, secrets=[FETCH], delay=10)
    await next_round(ann, bo)
    await bo.tap("waiting-guess")
    form = await press(bo, "editor-ask-sentence")
    await forgo(ann)
    await harness.wait(FORM_SECONDS - 5)
    assert all_show((harness.board, ann.hand), msg("waiting-for-typing", names="Bo"))
    await bo.submit(form, text=FETCH)
    await harness.wait(ANSWER_SECONDS - 2)
    await press(bo, "editor-guess")
    assert has_cards(bo) and shows(bo.private[-2], "editor-ended-guessed", number=1)
    assert (len(harness.round.hands[1]), harness.table.game.guessed) == (7, ())


async def test_a_text_that_comes_too_late_for_the_deal_is_kept(harness):
    ann, bo = await won_by_ann(harness)
    await next_round(ann, bo)
    await bo.tap("waiting-draft")
    form = await press(bo, "editor-ask-sentence")
    await forgo(ann)
    await harness.wait(FORM_SECONDS + 1)
    assert harness.table.phase == "playing"
    await bo.submit(form, text=FETCH)
    assert has_cards(bo) and shows(bo.told, "editor-dealt-rule")
    assert (await own_rules.load_draft(harness.services.db, bo.id, harness.guild.id, "rule")).sentence == FETCH


async def test_nobody_can_hold_the_deal_up_with_one_form_after_another(harness):
    ann, bo = await won_by_ann(harness)
    await next_round(ann)
    await bo.tap("waiting-draft")
    await forgo(ann)
    assert (await press(bo, "editor-ask-sentence")).modal
    await harness.wait(60)
    assert not (await press(bo, "editor-ask-sentence")).modal
    assert shows(bo.told, "refused-deal-is-near")
    await press(bo, "editor-close")
    await bo.tap("button-next-round")
    assert harness.table.phase == "playing"
