import io
import re

import pytest
from PIL import Image

from cogs.info.screens.chart import draw_chart
from cogs.info.screens.leaderboard import posted
from cogs.info.screens.months import month_winners
from cogs.info.screens.stats import match_chart, stats_page
from cogs.ui.i18n import Words
from cogs.ui.style import Style
from engine.locales import LANGUAGES
from engine.puzzle.days import Streaks
from engine.settings.presets import BUILT_IN, changed
from engine.table.results import Placing
from engine.table.state import Player
from storage.db.database import Statement
from storage.rankings.leaderboard import Leaderboard, Record, Stats
from storage.rankings.months import Score
from storage.rankings.places import Place
from storage.rankings.ratings import Standing
from tests.cogs.puzzle.playing import set_today
from tests.limits import check_components
from tests.storage.test_ratings import set_rating
from tests.wording import msg, shows

QUICK = changed(BUILT_IN["standard"], {"calls.when": "none"})


async def win(harness, winner, *losers, **options):
    await harness.sit(winner, *losers, rules=QUICK, **options)
    await harness.lay_out("9H", *["AS"] * (len(harness.table.players) - 1), top="10H")
    await winner.tap("♥ 9")
    await winner.slash("stop")


async def look(person, *buttons):
    await person.slash("stats")
    for button in buttons:
        await person.tap(button, person.private[-1])
    return person.private[-1]


def won(wins, rounds):
    return msg("stats-rounds", wins=wins, rounds=rounds)


async def test_the_leaderboard_rates_rounds_between_people_and_counts_computers_apart(harness):
    ann, bo, cy = map(harness.person, ("Ann", "*Bo*", "Cy"))
    await win(harness, bo, ann, cy)
    await ann.slash("stats")
    await win(harness, bo, ann)
    await win(harness, ann, bo, computers=1)
    await harness.sit(ann, bo)  # An unfinished round counts for nothing.
    await look(ann, "stats-all-time")
    assert shows(ann.told, msg("stats-people", won=won(0, 2)) + "\n" + msg("stats-computers", won=won(1, 1)))
    assert re.search(r"\*\*1\*\* \\\*Bo\\\* · \*\*1\d{3}\*\* · ", ann.told)
    assert ann.told.index("Bo") < ann.told.index("Cy") < ann.told.rindex("Ann")
    await ann.slash("stats", player=bo.actor)
    among_people = msg("stats-people", place=1, won=won(2, 2))
    assert shows(ann.told, among_people + "\n" + msg("stats-computers", won=won(0, 1)))
    await ann.tap("game-mao", on=ann.private[-1])
    assert shows(ann.told, "stats-none")


def places(person):
    return [int(place) for place in re.findall(r"(?m)^\*\*(\d+)\*\* ", person.told)]


async def test_equal_ratings_share_a_place(harness):
    ann, bo, cy, di = map(harness.person, ("Ann", "Bo", "Cy", "Di"))
    await win(harness, ann, bo)
    await win(harness, cy, di)
    for person, place in ((ann, 1), (cy, 1), (bo, 3), (di, 3)):
        await look(person, "stats-all-time")
        assert shows(person.told, "stats-people", place=place)
        assert places(person) == [1, 1, 3, 3]


@pytest.mark.parametrize(("equals", "last"), [(1, [9, 10]), (2, [9, 9]), (7, [9] * 7), (8, [9])])
async def test_the_leaderboard_names_all_of_its_last_equals_or_none(harness, equals, last):
    ann, guild = harness.person("Ann"), harness.guild.id
    # The equals differ by less than a point.
    for player, mu in enumerate([*range(40, 48), *(30 + each / 1000 for each in range(equals)), 21, 20], 1):
        await harness.run(set_rating(harness.services.db, player, mu, 1, guild))
    await harness.run(set_rating(harness.services.db, ann.id, 19, 1, guild))
    await look(ann, "stats-all-time")
    assert places(ann) == [*range(1, 9), *last]
    assert shows(ann.told, "stats-people", place=8 + equals + 3)
    assert shows(ann.told, "**9** " + msg("stats-equals", count=8) + " · **1540**") == (equals == 8)


async def test_a_name_is_brought_up_to_date_by_a_look_and_by_the_daily_rule(harness):
    ann, bo = map(harness.person, ("Ann", "Bo"))
    await win(harness, ann, bo)
    await set_today(harness)
    for sign_of_life in (ann.slash("stats"), bo.slash("stats", player=ann.actor), ann.slash("puzzle")):
        for table in ("seats", "ratings"):
            await harness.run(harness.services.db.write(Statement(f"UPDATE {table} SET name = 'Old'")))
        await sign_of_life
        await bo.slash("stats")
        assert "**1** Ann · " in bo.told


async def test_ratings_catch_up_without_anyone_looking(harness):
    await win(harness, harness.person("Ann"), harness.person("Bo"))
    await harness.wait(601)
    assert await harness.services.db.read("SELECT sum(rounds) FROM ratings") == [(2,)]


async def test_each_server_has_its_own_leaderboard(harness):
    await win(harness, harness.person("Ann"), harness.person("Bo"))
    harness.guild = harness.env.create_guild()
    harness.channel = harness.guild.create_text_channel("cards")
    cy = harness.person("Cy")
    await cy.slash("stats")
    assert "Ann" not in cy.told


async def test_a_match_ends_with_one_chart_which_goes_at_the_rematch(harness):
    ann, bo = await harness.sit("Ann", "Bo", rules=changed(QUICK, {"match.rounds": 2}))
    for waiting in ((ann, bo), ()):
        assert len(harness.public) == 1
        await harness.lay_out("9H", "AS", top="10H")
        await ann.tap("♥ 9")
        for person in waiting:
            await person.tap("button-next-round")
    (chart,) = harness.public[1:]
    assert shows(chart, "**1** Ann · " + msg("points", count=22))
    assert Image.open(io.BytesIO(await chart.handle.attachments[0].read())).size == (720, 440)
    for person in (ann, bo):
        await person.tap("button-rematch")
    assert len(harness.public) == 1


@pytest.mark.parametrize("points", [[[0, 0]] * 12, [[99_999, 1], [0, 3]], [[7] * 300, [1] * 300], [[-20, -40], [9]]])
def test_any_scores_make_a_chart_with_the_leaders_line_on_it(points):
    colours = Image.open(io.BytesIO(draw_chart(points, range(1, 13)))).getcolors(1 << 20)
    assert {colour: count for count, colour in colours}[(0xFD, 0xCB, 0x58)] > 2000


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_names_fit(language):
    style, name = Style(Words(language)), "@🂡" * 16
    own = tuple(Standing("mao", computers, 99, name, 99_999, 9999, matches=9999) for computers in (0, 1))
    record = Record(99, name, own, 99_999, 9999, Streaks(9999, 9999, 9999), (99_999, Score(99, name, 1, 1, 1)))
    tallies = tuple(Standing("mao", 0, player, name, 99_999, 9999, match_wins=9999) for player in range(1, 16))
    scores = tuple(Score(player, name, 99_999, 9999, 9999) for player in range(1, 16))
    for game, month, named in (("mao", 0, tallies), ("daily", 24_300, scores), ("maumau", 24_300, scores)):
        board = Leaderboard(game, month, 24_399, (Place(1, named[0], 15, named),))
        page = stats_page(Stats(board, record, list(range(24_398, 24_299, -1))), style, may_post=True)
        check_components(page.payload())
        check_components(posted(board, Player(id=99, name=name), style).payload())
    check_components(month_winners(24_300, dict.fromkeys(("maumau", "mao", "daily"), board.places), style).payload())
    check_components(match_chart([Placing(Player(id=1, name=name, score=99_999), 1, True)] * 12, b"", style).payload())
