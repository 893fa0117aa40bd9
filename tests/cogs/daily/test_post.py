"""The daily post, as a server's members see it over days."""

import re
from collections import Counter
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import discord
import pytest

from cogs.daily.posting import Poster
from cogs.daily.screens import post
from cogs.delivery.discord_api import Notice
from cogs.ui.components import width
from cogs.ui.i18n import Words
from cogs.ui.style import Style
from storage.db.database import Unavailable
from storage.rankings.daily import GRADES, Group, Solver
from tests.cogs.info.test_stats import win
from tests.cogs.puzzle.playing import EVIDENCE, set_today, solve, solve_open, tap
from tests.cogs.table.playing import forget
from tests.cogs.tournament.playing import pinged
from tests.storage.contents import contents
from tests.wording import Verbatim, msg, shows

BERLIN = ZoneInfo("Europe/Berlin")


async def go_to(harness, *moment, zone=BERLIN):
    """As after a suspend. The bot looks at the date again within ten minutes."""
    harness.set_date(datetime(*moment, tzinfo=zone) - timedelta(minutes=10))
    await harness.wait(600.5)


async def open_settings(boss):
    await boss.slash("settings")
    await tap(boss, "button-daily-settings")


async def pick_channel(boss, channel):
    await boss.actor.select(boss.private[-1].handle, [channel], custom_id="1:0:daily-channel")


async def type_zone(boss, typed):
    await boss.submit(await tap(boss, "button-daily-other-zone"), zone=typed)


async def pick_hour(boss, hour):
    await boss.choose(msg("daily-hour", time=f"{hour:02}:00"), on=boss.private[-1])


@pytest.fixture
async def boss(harness):
    """On 25 March 2026 at noon, they have set the post to nine o'clock in Berlin."""
    boss = harness.person("Boss", moderator=True)
    harness.set_date(datetime(2026, 3, 25, 12, tzinfo=BERLIN))
    await open_settings(boss)
    await type_zone(boss, "berlin")
    await pick_channel(boss, harness.channel)
    return boss


def days_posted(harness):
    titles = (seen.text.partition("\n")[0] for seen in harness.public if seen.has("button-daily-play"))
    return [int(re.search(r"\d+", title)[0]) for title in titles]


async def test_nothing_is_posted_until_a_manager_has_picked_a_channel(harness):
    boss, ann = harness.person("Boss", moderator=True), harness.person("Ann")
    harness.set_date(datetime(2026, 3, 25, 12, tzinfo=BERLIN))
    await open_settings(boss)
    await pick_hour(boss, 13)
    await ann.slash("help")
    await ann.send(ann.private[-1], "1:0:daily-off")
    await go_to(harness, 2026, 3, 27, 15)
    assert (harness.public, shows(boss.told, "daily-is-off"), shows(ann.told, "refused-managers-only")) == (
        [],
        True,
        True,
    )


async def test_the_post_has_yesterdays_results_and_the_streak_and_shows_the_rule_only_to_who_finished(harness, boss):
    ann, bo, cy = map(harness.person, ("Ann", "Bo", "Cy"))
    await set_today(harness)
    await solve(ann, *EVIDENCE)
    await go_to(harness, 2026, 3, 26, 8, 59)
    assert harness.public == []
    await harness.wait(60)
    await set_today(harness)
    for person in (ann, bo):
        await person.tap("button-daily-play", harness.public[-1])
    await solve_open(ann, *EVIDENCE)
    await tap(bo, "♥ 9")
    await go_to(harness, 2026, 3, 27, 9)

    _, posted = harness.public
    assert shows(posted.text, "puzzle-group-under", names=Verbatim("Ann\u00a0−5"))
    assert shows(posted.text, "puzzle-group-open", names="Bo")
    assert shows(posted.text, "daily-streak", days=2)
    assert pinged(harness) == []
    for person in (ann, bo, cy):
        await person.tap("button-daily-past", posted)
    assert [shows(seen.text, "puzzle-the-rule") for seen in (ann.private[-1], bo.private[-1], posted)] == [
        True,
        False,
        False,
    ]
    assert bo.private[-1].allows("button-puzzle-name")
    assert shows(cy.told, "refused-puzzle-not-played")


async def test_it_pings_those_who_asked_unless_they_have_played_or_been_forgotten(harness, boss):
    await go_to(harness, 2026, 3, 26, 9)
    sleeper, early, gone, unsure = people = list(map(harness.person, ("Ann", "Bo", "Quirinus", "Di")))
    for person in people:
        await person.tap("button-daily-remind", harness.public[-1])
    await tap(unsure, msg("button-daily-ping") + " ✓")
    await forget(gone)
    assert str(gone.id) not in repr(await contents(harness.settings.storage.url))
    await go_to(harness, 2026, 3, 27, 7)
    await set_today(harness)
    await solve(early, *EVIDENCE)
    await go_to(harness, 2026, 3, 27, 9)
    assert pinged(harness) == [{sleeper.id}]


@pytest.mark.parametrize(("month", "first", "hours"), [(3, 28, [1, 1, 0]), (10, 24, [0, 0, 1])])
async def test_an_hour_that_daylight_saving_skips_or_repeats_has_one_post(harness, boss, month, first, hours):
    harness.set_date(datetime(2026, month, first - 1, 12, tzinfo=BERLIN))
    await tap(boss, "button-daily-off")
    await pick_hour(boss, 2)
    await pick_channel(boss, harness.channel)
    posted_at = []
    for day in range(first, first + 3):
        for hour in range(3):
            before = len(harness.public)
            await go_to(harness, 2026, month, day, hour, zone=UTC)
            posted_at += [hour] * (len(harness.public) - before)
    assert posted_at == hours


async def test_after_downtime_only_the_latest_day_is_posted_and_a_restart_repeats_nothing(harness, boss):
    harness.set_date(datetime(2026, 3, 28, 14, tzinfo=BERLIN))
    for _ in range(2):
        await harness.restart()
    assert days_posted(harness) == [28]


async def test_changing_the_hour_or_the_zone_neither_repeats_a_day_nor_skips_one(harness, boss):
    await go_to(harness, 2026, 3, 26, 10)
    await pick_hour(boss, 11)
    await type_zone(boss, "Honolulu")
    await go_to(harness, 2026, 3, 26, 23)
    await type_zone(boss, "Berlin")
    assert days_posted(harness) == [26]
    await go_to(harness, 2026, 3, 27, 10)
    await pick_hour(boss, 8)
    assert days_posted(harness) == [26, 27]


async def test_it_goes_quiet_after_a_week_without_play_and_comes_back_with_the_first_player(harness, boss):
    await go_to(harness, 2026, 4, 1, 9)
    await go_to(harness, 2026, 4, 2, 9)
    await open_settings(boss)
    assert (days_posted(harness), shows(boss.told, "daily-is-quiet")) == ([1], True)
    await set_today(harness)
    await boss.slash("puzzle")
    await go_to(harness, 2026, 4, 3, 9)
    assert days_posted(harness) == [1, 3]


@pytest.mark.parametrize("database_kind", ["sqlite", "postgresql"])
async def test_a_months_winners_are_posted_once_even_by_two_processes(harness, boss):
    ann, bo = map(harness.person, ("Ann", "Bo"))
    here, harness.channel = harness.channel, harness.guild.create_text_channel("table")
    await win(harness, ann, bo)
    harness.channel = here
    harness.set_date(datetime(2026, 4, 1, 9, tzinfo=BERLIN))

    async def all_look():
        for _ in range(3):
            Poster(harness.services).look()

    await harness.run(all_look())
    await harness.wait(700)
    winners, _ = harness.public
    assert shows(winners.text, "stats-winners", month=msg("stats-month", month=3, year="2026"))
    assert ("🥇 Ann" in winners.text, days_posted(harness)) == (True, [1])


async def test_a_post_whose_note_was_lost_is_found_again_and_not_repeated(harness, boss, monkeypatch):
    harness.set_date(harness.env.now())  # The ids of messages follow this date.
    await tap(boss, "button-daily-off")
    await pick_channel(boss, harness.channel)
    db, tries = harness.services.db, Counter()
    write = db.write

    async def fails_first(*statements):
        sql = statements[0].sql[:16] if statements else ""
        tries[sql] += 1
        if sql.startswith("UPDATE") and tries[sql] == 1:
            raise Unavailable("cut off")
        await write(*statements)

    monkeypatch.setattr(db, "write", fails_first)
    harness.env.inject_error("POST", "/channels/*/messages", status=503)
    await harness.wait(9 * 3600)
    assert (len(harness.public), tries["UPDATE schedules"], tries["UPDATE posts SET"] > 1) == (1, 2, True)


async def test_a_channel_that_will_not_do_is_named_and_a_deleted_one_switches_the_post_off(harness, boss):
    closed = {harness.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    await pick_channel(boss, harness.guild.create_text_channel("closed", overwrites=closed))
    assert shows(boss.told, "permission-send-messages")
    await type_zone(boss, "Viena")
    assert shows(boss.told, "daily-zone-near")
    await pick_channel(boss, other := harness.guild.create_text_channel("other"))
    harness.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await go_to(harness, 2026, 3, 26, 9)
    await open_settings(boss)
    assert shows(boss.told, "daily-was-refused")
    harness.env.backend.delete_channel(other.id)
    await harness.wait(1)
    await open_settings(boss)
    assert shows(boss.told, "daily-is-off")


def test_the_fullest_post_fits_in_a_message_and_every_subscriber_gets_one_ping():
    people = range(10**19 - 1000, 10**19)
    named = [Solver(id, f"{id % 100}" + "*_" * 15, 12) for id in people]
    groups = [Group(grade, 999, tuple(named[8 * at : 8 * at + 8])) for at, grade in enumerate(GRADES)]
    first, *others = post.in_batches(people)
    results, style = post.Results(date(2026, 9, 29), groups, 1000), Style(Words("de"))
    posts = [Notice(first, *post.daily(date(2026, 9, 30), results, first, style))]
    posts += (Notice(users, *post.reminder(users, style.words)) for users in others)
    assert all(width(each.text) <= 2000 and len(each.users) <= 100 for each in posts)
    assert [user for each in posts for user in each.users] == list(people)
