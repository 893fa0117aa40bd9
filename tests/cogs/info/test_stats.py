import io

import pytest
from PIL import Image

from cogs.ui.chart import draw_chart
from cogs.ui.kit.i18n import Words
from cogs.ui.kit.style import Style
from cogs.ui.stats import match_chart, stats
from engine.languages import LANGUAGES
from engine.mao.puzzle.days import Streaks
from engine.settings.presets import BUILT_IN, changed
from engine.table.results import Placing
from engine.table.state import Player
from storage.ratings import Standing
from tests.limits import check_components

QUICK = changed(BUILT_IN["standard"], {"calls.when": "none"})


async def win(harness, winner, *losers, **options):
    await harness.sit(winner, *losers, rules=QUICK, **options)
    await harness.lay_out("9H", *["AS"] * (len(harness.table.players) - 1), top="10H")
    await winner.tap("♥ 9")
    await winner.slash("stop")


async def test_the_leaderboard_rates_rounds_between_people_and_counts_computers_apart(harness):
    ann, bo, cy = map(harness.person, ("Ann", "*Bo*", "Cy"))
    await win(harness, bo, ann, cy)
    await ann.slash("stats")
    await win(harness, bo, ann)
    await win(harness, ann, bo, computers=1)
    await harness.sit(ann, bo)  # An unfinished round counts for nothing.
    await ann.slash("stats")
    assert "Rounds won: 0 of 2\nWith computers: 1 of 1" in ann.told
    assert "**1** \\*Bo\\* · 1" in ann.told
    assert ann.told.index("Bo") < ann.told.index("Cy") < ann.told.rindex("Ann")
    await ann.slash("stats", player=bo.actor)
    assert "place 1\nRounds won: 2 of 2\nWith computers: 0 of 1" in ann.told
    await ann.tap("Mao", on=ann.private[-1])
    assert "No finished round" in ann.told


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
            await person.tap("Next round")
    (chart,) = harness.public[1:]
    assert "**1** Ann · 22 points" in chart.text
    assert Image.open(io.BytesIO(await chart.handle.attachments[0].read())).size == (720, 440)
    for person in (ann, bo):
        await person.tap("Rematch")
    assert len(harness.public) == 1


@pytest.mark.parametrize("points", [[[0, 0]] * 12, [[99_999, 1], [0, 3]], [[7] * 300, [1] * 300], [[-20, -40], [9]]])
def test_any_scores_make_a_chart_with_the_leaders_line_on_it(points):
    colours = Image.open(io.BytesIO(draw_chart(points, range(1, 13)))).getcolors(1 << 20)
    assert {colour: count for count, colour in colours}[(0xFD, 0xCB, 0x58)] > 2000


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_names_fit(language):
    style, name = Style(Words(language)), "@🂡" * 16
    tallies = [
        Standing("mao", computers, player, name, 99_999, 9999) for player in range(1, 50) for computers in (0, 1)
    ]
    check_components(stats(tallies, 7, "mao", Streaks(9999, 9999, 9999), style).payload())
    check_components(match_chart([Placing(Player(id=1, name=name, score=99_999), 1, True)] * 12, b"", style).payload())
