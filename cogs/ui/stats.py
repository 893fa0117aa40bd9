"""A person's record, a server's leaderboard, and the chart of a match."""

from collections.abc import Sequence
from itertools import cycle

from cogs.ui.chart import MARKS
from cogs.ui.kit.common import with_status
from cogs.ui.kit.components import Button, ButtonColour, Colour, Screen, Upload, lines, row, screen
from cogs.ui.kit.ids import component_id
from cogs.ui.kit.style import Style
from engine.mao.puzzle.days import Streaks
from engine.settings.presets import Game
from engine.table.results import Placing
from engine.table.state import Player
from storage.ratings import Standing

GAMES: tuple[Game, ...] = ("maumau", "mao")
_LEADERS = 10


def stats(tallies: Sequence[Standing], person: int, game: Game, puzzles: Streaks, style: Style) -> Screen:
    words, style = style.words, style.among((each.player, each.name) for each in tallies if each.game == game)
    ranked = sorted((each for each in tallies if each.game == game and not each.computers), key=lambda it: -it.rating)
    own = sorted((each for each in tallies if each.game == game and each.player == person), key=lambda it: it.computers)
    record = [
        words("stats-computers", wins=tally.wins, rounds=tally.rounds)
        if tally.computers
        else words(
            "stats-people",
            wins=tally.wins,
            rounds=tally.rounds,
            rating=str(tally.rating),
            place=ranked.index(tally) + 1,
        )
        for tally in own
    ]
    leaders = (
        words("stats-leader", place=place, name=_name(tally, style), rating=str(tally.rating), wins=tally.wins)
        for place, tally in enumerate(ranked[:_LEADERS], 1)
    )
    tabs = (
        Button(
            words(f"game-{each}"),
            component_id(0, "stats", person, each),
            ButtonColour.BLUE if each == game else ButtonColour.GREY,
        )
        for each in GAMES
    )
    return screen(
        lines((f"### {_name(own[0], style)}", *record)) if own else words("stats-none"),
        words("stats-puzzle", **puzzles._asdict()) if puzzles.solved else None,
        lines((f"### {words('stats-leaderboard')}", lines(leaders) or words("stats-no-leaders"))),
        row(*tabs),
        colour=Colour.FELT if game == "maumau" else Colour.MAO,
    )


def match_chart(standings: Sequence[Placing], png: bytes, style: Style) -> Screen:
    """`standings` are in the order of the chart's lines."""
    legend = []
    for mark, (player, place, _) in zip(cycle(MARKS), standings):
        score = style.words("points", count=player.score)
        legend.append(with_status(style, player, f"{mark} **{place}** {style.name(player)} · {score}"))
    return screen(style.words("chart-title"), Upload("scores.png", png), lines(legend), colour=Colour.FELT)


def _name(tally: Standing, style: Style) -> str:
    return style.name(Player(id=tally.player, name=tally.name))
