"""Opening a tournament, joining it, and starting it."""

import time
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from cogs.tournament import start_time
from cogs.ui.i18n import Words
from engine.base.events import Refused
from engine.locales import LANGUAGES
from engine.mao.options import Options
from storage import presets
from tests.cogs.table.playing import DAY, HOUR, forget
from tests.cogs.tournament.playing import NAMES, pinged
from tests.wording import shows

BERLIN = ZoneInfo("Europe/Berlin")
NOW = int(datetime(2027, 3, 27, 18, 10, tzinfo=BERLIN).timestamp())  # The clocks go forward that night.


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        *((typed, "27 18:40") for typed in ("30", "30 min", "in 30 Minuten", "half an hour", "18:40", "6.40 PM")),
        ("1h30", "27 19:40"),
        ("8pm", "27 20:00"),
        ("18:00", "28 18:00"),
        ("12 a.m.", "28 00:00"),
        ("Morgen 20", "28 20:00"),
        ("tomorrow 20:00", "28 20:00"),
        ("24 h", "28 19:10"),
        ("2027-03-30 9:15", "30 09:15"),
        (f"<t:{NOW + 60}:R>", "27 18:11"),
        *((typed, "start-unread") for typed in ("soon", "25:00", "13 pm", "2027-02-30 9:00", "in 9:00", "²")),
        ("2027-03-27 18:00", "start-past"),
        ("0", "start-past"),
        ("15 days", "start-too-far"),
        ("9" * 50, "start-too-far"),
    ],
)
def test_a_start_is_read_as_people_type_it(typed, expected):
    try:
        read = f"{datetime.fromtimestamp(start_time.read(typed, NOW, BERLIN, Words('de')), BERLIN):%d %H:%M}"
    except Refused as refused:
        read = refused.reason
    assert read == expected


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_suggested_start_can_be_read_by_its_value_or_its_label(language):
    words = Words(language)
    suggested = list(start_time.suggestions("", NOW, BERLIN, words))
    assert len(suggested) == 8
    for label, value in suggested:
        assert start_time.read(label, NOW, BERLIN, words) == start_time.read(value, NOW, BERLIN, words)


async def test_a_bare_number_is_offered_both_as_minutes_and_as_an_hour(event, harness):
    harness.set_date(datetime(2027, 1, 5, 18, tzinfo=UTC))
    offered = await event.organiser.actor.autocomplete(harness.channel, "maumau tournament", "start", "20")
    assert [each["name"] for each in offered] == ["20 (18:20 UTC · in 20 minutes)", "20:00 (20:00 UTC · in 2 hours)"]


async def test_it_starts_at_its_time_without_its_organiser(event, harness):
    await event.open(start="30 min")
    assert shows(event.board.text, "tournament-starts-at", time=f"<t:{int(time.time()) + 1800}:f>")
    sign_up = event.board
    await harness.restart()
    await harness.wait(1790)
    assert not event.threads
    await harness.wait(20)
    assert len(event.threads) == 2
    late = harness.person("Late")
    await late.tap("button-join", sign_up)
    assert shows(late.told, "refused-tournament-begun")


async def test_too_few_at_the_start_are_told_so(event, harness):
    await event.open(NAMES[:3], start="10")
    await harness.wait(601)
    assert all(shows(seen.text, "tournament-too-few") for seen in event.posts)
    assert (pinged(harness), await event.is_stored()) == ([set(event.people)], False)


async def test_a_start_that_the_bot_has_long_missed_waits_for_a_tap(event, harness):
    await event.open(start="10")
    harness.set_date(datetime.fromtimestamp(time.time() + 6 * HOUR, UTC))
    await harness.restart()
    assert not event.threads
    await event.start()
    assert len(event.threads) == 2


async def test_if_the_organiser_vanishes_any_player_starts_it_after_a_while(event, harness):
    await event.open()
    ann, stranger = next(iter(event.people.values())), harness.person("Zed")
    await ann.tap("button-start", event.board)
    assert shows(ann.told, "refused-organiser-starts")
    await harness.wait(901)
    await stranger.tap("button-start", event.board)
    assert not event.threads
    await ann.tap("button-start", event.board)
    assert len(event.threads) == 2


async def test_a_sign_up_that_nobody_starts_frees_its_channel_after_a_day(event, harness):
    await event.open(NAMES[:1])
    harness.set_date(datetime.fromtimestamp(time.time() + DAY, UTC))
    await harness.wait(601)
    assert [shows(seen.text, "tournament-lapsed") for seen in event.posts] == [True]
    await event.open(())
    assert event.board.allows("button-join")


async def test_people_leave_and_come_back_but_one_who_was_removed_stays_out_even_if_forgotten(event, harness):
    await event.open()
    ann, bo, *_ = event.people.values()
    await ann.tap("button-leave", ann.private[-1])
    assert not event.board.allows("button-start")
    await ann.tap("button-join", ann.private[-1])
    await ann.tap("button-join", event.board)
    await event.remove(bo)
    await forget(bo)
    await bo.tap("button-join", event.board)
    assert shows(bo.told, "refused-tournament-banned")
    assert shows(event.board.text, "tournament-entrants", count=3)


async def test_only_the_organiser_or_a_moderator_removes_or_calls_off(event, harness):
    await event.open()
    ann, bo, *_ = event.people.values()
    call_off = (await event.panel(event.organiser)).button("button-call-off")["custom_id"]
    assert not (await event.panel(ann)).has("button-call-off")
    for id in (call_off, call_off.replace("call-off:", "remove:").replace("call-off", f"{bo.id}:sure-tournament")):
        await ann.send(ann.private[-1], id)
        assert shows(ann.told, "refused-organiser-only")
    await event.remove(bo, by=harness.person("Mod", moderator=True))
    assert "Bo" not in event.board.text


async def test_a_second_command_leads_to_the_first_tournament_and_a_deleted_message_comes_back(event, harness):
    await event.open(NAMES[:1])
    old, zed = event.board, harness.person("Zed")
    await zed.slash("tournament")
    assert shows(zed.told, "tournament-is-here")
    assert str(old.id) in zed.told
    await harness.run(harness.services.publisher.channels.delete(harness.channel.id, old.id))
    assert [seen.text for seen in event.posts] == [old.text]


async def test_what_will_not_do_is_refused_with_its_cause(event, harness):
    organiser, own = event.organiser, Options(base=("Any card may be played",))
    await harness.run(presets.add(harness.services.db, harness.guild.id, "Ours", own, organiser.id))
    for options, key in (
        ({"preset": "boss"}, "refused-tournament-unfair"),
        ({"preset": "Ours"}, "refused-tournament-unfair"),
        ({"start": "soon"}, "refused-start-unread"),
    ):
        await organiser.slash("tournament", **options)
        assert shows(organiser.told, key)
    alone = harness.enter_dm(organiser)
    await alone.slash("tournament")
    assert shows(alone.told, "refused-tournament-not-here")
    assert not await event.is_stored()
