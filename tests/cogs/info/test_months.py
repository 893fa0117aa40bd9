"""Months, matches and posting, as people use them."""

from datetime import UTC, date, datetime

import discord

from cogs.info.screens.months import month_winners
from cogs.ui.i18n import Words
from cogs.ui.style import Style
from engine.base.dates import month_of
from engine.settings.presets import changed
from storage.db.database import Statement
from storage.rankings import months
from storage.rankings.months import Score
from storage.rankings.places import Place
from tests.cogs.info.test_privacy import everything
from tests.cogs.info.test_stats import QUICK, look, win, won
from tests.cogs.puzzle.playing import EVIDENCE, set_today, solve
from tests.wording import msg, shows

MAY = msg("stats-month", month=5, year="2026")


def line(place, name, points, wins):
    return f"**{place}** {name} · **{points}** · {wins}\n"


async def test_a_new_month_starts_empty_and_the_last_can_be_looked_up(harness):
    harness.set_date(datetime(2026, 5, 31, 23, 59, tzinfo=UTC))
    ann, bo, cy = map(harness.person, ("Ann", "Bo", "Cy"))
    await win(harness, ann, bo, cy, computers=1)
    await set_today(harness)
    await solve(cy, *EVIDENCE)
    page = await look(bo)
    assert shows(page, "stats-leaderboard", period=MAY) and line(1, "Ann", 2, 1) in page.text and not page.menus

    harness.set_date(datetime(2026, 6, 1, tzinfo=UTC))
    page = await look(bo)
    assert shows(page, "stats-no-leaders") and not page.has("button-stats-post")
    await bo.choose(MAY, on=page)
    assert line(1, "Ann", 2, 1) in bo.told
    await bo.tap("button-stats-daily", bo.private[-1])
    assert line(1, "Cy", 3, 1) in bo.told
    await bo.tap("stats-this-month", bo.private[-1])
    assert shows(bo.told, "stats-no-leaders")

    month = month_of(date(2026, 5, 1))
    winners = await harness.run(months.winners(harness.services.db, harness.guild.id, month))
    title, *podiums, _ = month_winners(month, winners, Style(Words("en"))).parts
    assert shows(title.content, "stats-winners", month=MAY)
    assert [each.content.split(" · ")[0] for each in podiums] == ["**Mau-Mau**\n🥇 Ann", "**Daily rule**\n🥇 Cy"]


def test_the_winners_wins_are_shown_only_where_they_decide():
    scores = (Score(1, "Ann", 30, 41, 0), Score(2, "Bo", 30, 40, 0), Score(3, "Cy", 9, 3, 0))
    places = tuple(Place(each.player, each, 1, (each,)) for each in scores)
    podium = month_winners(24_300, {"mao": places}, Style(Words("en"))).parts[1].content.replace("\u00a0", " ")
    assert podium.splitlines()[1:] == [
        "🥇 Ann · 30 points · 41 wins",
        "🥈 Bo · 30 points · 40 wins",
        "🥉 Cy · 9 points",
    ]


async def play_match(harness, winner, *others):
    await harness.sit(winner, *others, rules=changed(QUICK, {"match.rounds": 2}))
    for waiting in ((winner, *others), ()):
        await harness.lay_out("9H", *["AS"] * len(others), top="10H")
        await winner.tap("♥ 9")
        for person in waiting:
            await person.tap("button-next-round")


async def test_a_match_counts_besides_its_rounds_and_a_single_round_counts_once(harness):
    ann, bo, cy = map(harness.person, ("Ann", "Bo", "Cyrille"))
    await win(harness, ann, bo)
    assert shows(await look(ann), msg("stats-people", won=won(1, 1)) + "\n#")
    await play_match(harness, ann, bo, cy)
    await harness.restart()
    await cy.slash("forget")
    await cy.confirm()
    stored = await everything(harness)
    assert str(cy.id) not in stored and "Cyrille" not in stored
    page = await look(ann)
    assert line(1, "Ann", 1 + 2 * 3, "3 · 🏆1") in page.text
    assert shows(page, won(3, 3) + ", " + msg("stats-matches", wins=1, matches=1))
    assert shows(await look(bo), "stats-matches", wins=0, matches=1)


async def test_a_match_that_nobody_wins_does_not_count(harness):
    ann, bo = await harness.sit("Ann", "Bo", rules=changed(QUICK, {"match.rounds": 5}))
    for _ in range(2):
        await harness.lay_out("9H", "AS", top="10H")
        await ann.tap("♥ 9")
        for person in (ann, bo):
            await person.tap("button-next-round")
    await bo.leave()  # Before anybody can gain by it.
    assert harness.table.game.over
    page = await look(ann)
    assert line(1, "Ann", 2, 2) in page.text and not shows(page, "stats-matches")


async def test_someone_below_the_first_ten_sees_their_own_place(harness):
    harness.set_date(datetime(2026, 5, 9, tzinfo=UTC))
    ann, bo = map(harness.person, ("Ann", "Bo"))
    await win(harness, ann, bo)
    sql, month = "INSERT INTO months VALUES (?, 'maumau', ?, ?, ?, 1, 0)", month_of(date(2026, 5, 9))
    rows = ((harness.guild.id, month, player, 50 - min(player, 10)) for player in range(1, 30))
    await harness.run(harness.services.db.write(*(Statement(sql, row) for row in rows)))
    equals = "**10** " + msg("stats-equals", count=20) + " · **40**"
    assert shows(await look(ann), equals + "\n" + line(30, "Ann", 1, 1))


async def test_a_posted_leaderboard_pings_nobody_comes_once_and_shows_each_their_place(harness):
    ann, bo = map(harness.person, ("@everyone", "Bo"))
    await win(harness, ann, bo)
    page, before = await look(bo), len(harness.public)
    await bo.tap("button-stats-post", page)
    await bo.tap("button-stats-post", page)
    (post,) = harness.public[before:]
    assert shows(bo.told, "refused-stats-just-posted")
    assert line(1, "@\u200beveryone", 1, 1) in post.text and shows(post, "stats-posted-by", name="Bo")
    assert "<@" not in post.text and not shows(post, "stats-people")
    await ann.tap("button-stats-mine", post)
    assert shows(ann.told, "stats-people", place=1) and harness.public[-1].text == post.text

    await harness.wait(61)
    harness.env.inject_error("POST", "/interactions/*", status=400, code=200000)
    await bo.tap("button-stats-post", page)
    assert shows(harness.public[before + 1], "stats-columns-month") and "everyone" not in harness.public[-1].text

    for args in ("chess:0", "maumau:7", "maumau:999999", "maumau"):
        await bo.send(page, f"1:0:stats-post:{args}")
        assert shows(bo.told, "refused-unknown-button")


async def test_posting_is_offered_only_where_others_would_see_it(harness):
    ann, bo = map(harness.person, ("Ann", "Bo"))
    await set_today(harness)
    await solve(ann, *EVIDENCE)
    muted = {ann.actor: discord.PermissionOverwrite(send_messages=False)}
    harness.channel = harness.guild.create_text_channel("quiet", overwrites=muted)
    offer = (await look(bo, "button-stats-daily")).button("button-stats-post")
    page = await look(ann)
    assert shows(page, "stats-columns-daily") and not page.has("button-stats-post")
    await ann.send(page, offer["custom_id"])
    assert shows(ann.told, "refused-stats-may-not-post") and not harness.public

    alone = harness.enter_dm(ann)
    await alone.slash("puzzle")
    page = await look(alone)
    assert shows(page, "stats-columns-daily") and not page.has("button-stats-post")

    harness.remove_bots_user(installer=bo)
    for may_show in (True, False):
        granted = {bo.actor: discord.PermissionOverwrite(use_external_apps=may_show)}
        harness.channel = harness.guild.create_text_channel("foreign", overwrites=granted)
        assert (await look(bo, "button-stats-daily")).has("button-stats-post") == may_show

    harness.enter_private_chat(ann)
    await ann.slash("puzzle")
    await look(bo, "button-stats-daily", "button-stats-post")
    assert line(1, "Ann", 3, 1) in harness.public[-1].text
