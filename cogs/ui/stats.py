"""A person's record, a server's leaderboard, and the chart of a match."""

from collections.abc import Sequence

from cogs.ui.chart import MARKS
from cogs.ui.kit.components import Button, Colour, Screen, Style, Upload, lines, row, screen
from cogs.ui.kit.ids import component_id
from cogs.ui.kit.style import Look
from engine.settings.presets import Game
from engine.table.state import Player
from storage.ratings import Tally

GAMES: tuple[Game, ...] = ("maumau", "mao")
_LEADERS = 10


def stats(tallies: Sequence[Tally], person: int, game: Game, look: Look) -> Screen:
    words = look.words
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
        words("stats-leader", place=place, name=_name(tally, look), rating=str(tally.rating), wins=tally.wins)
        for place, tally in enumerate(ranked[:_LEADERS], 1)
    )
    tabs = (
        Button(
            words(f"game-{each}"), component_id(0, "stats", person, each), Style.BLUE if each == game else Style.GREY
        )
        for each in GAMES
    )
    return screen(
        lines((f"### {_name(own[0], look)}", *record)) if own else words("stats-none"),
        lines((f"### {words('stats-leaderboard')}", lines(leaders) or words("stats-no-leaders"))),
        row(*tabs),
        colour=Colour.FELT if game == "maumau" else Colour.MAO,
    )


def match_chart(players: Sequence[Player], png: bytes, look: Look) -> Screen:
    """`players` are in the order of the chart's lines."""
    legend = (
        f"{MARKS[rank % len(MARKS)]} **{rank + 1}** {look.name(player)} · {look.words('points', count=player.score)}"
        for rank, player in enumerate(players)
    )
    return screen(look.words("chart-title"), Upload("scores.png", png), lines(legend), colour=Colour.FELT)


def _name(tally: Tally, look: Look) -> str:
    return look.name(Player(id=tally.player, name=tally.name))
