import io

import pytest
from PIL import Image

from cogs.ui.chart import draw_chart
from cogs.ui.kit.i18n import Words
from cogs.ui.kit.style import Look
from cogs.ui.stats import match_chart, stats
from engine.protocol import LANGUAGES
from engine.settings.presets import BUILT_IN, changed
from engine.table.state import Player
from storage.ratings import Tally
from tests.limits import check_components

QUICK = changed(BUILT_IN["standard"], {"calls.when": "none"})


async def win(club, winner, *losers, **options):
    await club.sit(winner, *losers, rules=QUICK, **options)
    await club.lay_out("9H", *["AS"] * (len(club.table.players) - 1), top="10H")
    await winner.tap("♥ 9")
    await winner.slash("stop")


async def test_the_leaderboard_rates_rounds_between_people_and_counts_computers_apart(club):
    ann, bo, cy = map(club.person, ("Ann", "*Bo*", "Cy"))
    await win(club, bo, ann, cy)
    await ann.slash("stats")
    await win(club, bo, ann)
    await win(club, ann, bo, computers=1)
    await club.sit(ann, bo)  # An unfinished round counts for nothing.
    await ann.slash("stats")
    assert "Rounds won: 0 of 2\nWith computers: 1 of 1" in ann.told
    assert "**1** \\*Bo\\* · 1" in ann.told
    assert ann.told.index("Bo") < ann.told.index("Cy") < ann.told.rindex("Ann")
    await ann.slash("stats", player=bo.actor)
    assert "place 1\nRounds won: 2 of 2\nWith computers: 0 of 1" in ann.told
    await ann.tap("Mao", on=ann.private[-1])
    assert "No finished round" in ann.told


async def test_each_server_has_its_own_leaderboard(club):
    await win(club, club.person("Ann"), club.person("Bo"))
    club.guild = club.env.create_guild()
    club.channel = club.guild.create_text_channel("cards")
    cy = club.person("Cy")
    await cy.slash("stats")
    assert "Ann" not in cy.told


async def test_a_match_ends_with_one_chart(club):
    ann, bo = await club.sit("Ann", "Bo", rules=changed(QUICK, {"match.rounds": 2}))
    for label in ("Next round", "Rematch"):
        assert len(club.public) == 1
        await club.lay_out("9H", "AS", top="10H")
        await ann.tap("♥ 9")
        for person in (ann, bo):
            await person.tap(label)
    await club.restart()
    (chart,) = club.public[1:]
    assert "**1** Ann · 22 points" in chart.text
    assert Image.open(io.BytesIO(await chart.handle.attachments[0].read())).size == (720, 440)


@pytest.mark.parametrize("points", [[[0, 0]] * 12, [[99_999, 1], [0, 3]], [[7] * 300, [1] * 300]])
def test_any_scores_make_a_chart_with_the_leaders_line_on_it(points):
    colours = Image.open(io.BytesIO(draw_chart(points))).getcolors(1 << 20)
    assert {colour: count for count, colour in colours}[(0xFD, 0xCB, 0x58)] > 2000


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_names_fit(language):
    look, name = Look(Words(language)), "@🂡" * 16
    tallies = [Tally("mao", computers, player, name, 99_999, 9999) for player in range(1, 50) for computers in (0, 1)]
    check_components(stats(tallies, 7, "mao", look).payload())
    check_components(match_chart([Player(id=1, name=name, score=99_999)] * 12, b"", look).payload())
