"""A person's record, a server's leaderboard, and the chart of a match."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from cogs.info.screens.chart import MARKS
from cogs.table.screens.game import GameScreens
from cogs.ui.common import with_status
from cogs.ui.components import Button, ButtonColour, Colour, Screen, Upload, lines, row, screen
from cogs.ui.ids import component_id
from cogs.ui.names import told_apart
from cogs.ui.style import Style
from engine.games import GAMES, part_of
from engine.puzzle.days import Streaks
from engine.table.results import Placing
from engine.table.state import Player
from storage.rankings.leaderboard import Leaderboard, Place
from storage.rankings.ratings import Standing


def stats(board: Leaderboard, person: int, puzzles: Streaks, style: Style) -> Screen:
    words, game, own = style.words, board.game, board.own
    people = {each.player: each.name for each in (*(each for place in board.places for each in place.named), *own)}
    style = style._replace(names=told_apart(tuple(people.items()), words))
    record = [
        words("stats-computers", wins=tally.wins, rounds=tally.rounds)
        if tally.computers
        else words(
            "stats-people", wins=tally.wins, rounds=tally.rounds, rating=str(tally.rating), place=board.own_place
        )
        for tally in own
    ]
    found = words("stats-rules-found", count=board.own_rules_found) if board.own_rules_found else ""
    heading = " · ".join(filter(None, (_name(own[0], style), found))) if own else ""
    leaders = (line for place in board.places for line in _leaders(place, style))
    tabs = (
        Button(
            words(f"game-{each}"),
            component_id(0, "stats", person, each),
            ButtonColour.BLUE if each == game else ButtonColour.GREY,
        )
        for each in GAMES
    )
    return screen(
        lines((f"### {heading}", *record)) if own else lines((words("stats-none"), found)),
        words("stats-puzzle", **puzzles._asdict()) if puzzles.solved else None,
        lines((f"### {words('stats-leaderboard')}", lines(leaders) or words("stats-no-leaders"))),
        row(*tabs),
        colour=part_of(game, GameScreens).colour,
    )


def match_chart(standings: Sequence[Placing], png: bytes, style: Style) -> Screen:
    """`standings` are in the order of the chart's lines."""
    legend = []
    for mark, (player, place, _) in zip(cycle(MARKS), standings):
        score = style.words("points", count=player.score)
        legend.append(with_status(style, player, f"{mark} **{place}** {style.name(player)} · {score}"))
    return screen(style.words("chart-title"), Upload("scores.png", png), lines(legend), colour=Colour.FELT)


def _leaders(place: Place, style: Style) -> Iterator[str]:
    words, rating = style.words, str(place.rating)
    for tally in place.named:
        yield words("stats-leader", place=place.number, name=_name(tally, style), rating=rating, wins=tally.wins)
    if not place.named:
        yield f"**{place.number}** {words('stats-equals', count=place.holders)} · {rating}"


def _name(tally: Standing, style: Style) -> str:
    return style.name(Player(id=tally.player, name=tally.name))
