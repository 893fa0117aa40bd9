"""The public message with a month's winners."""

from collections.abc import Iterator, Sequence

from cogs.info.screens.leaderboard import month_name, open_button, people_in
from cogs.ui.components import Colour, Screen, lines, row, screen
from cogs.ui.style import Style
from engine.table.state import Player
from storage.rankings.daily_points import DAILY
from storage.rankings.months import Score, Winners
from storage.rankings.places import Place

_MEDALS = "🥇🥈🥉"


def month_winners(month: int, winners: Winners, style: Style) -> Screen:
    words = style.words
    style = style.among(person for places in winners.values() for person in people_in(places))
    return screen(
        f"### {words('stats-winners', month=month_name(month, words))}",
        *(lines(_podium(game, places, style)) for game, places in winners.items()),
        row(open_button(next(iter(winners)), month, words)),
        colour=Colour.FELT,
    )


def _podium(game: str, places: Sequence[Place[Score]], style: Style) -> Iterator[str]:
    words = style.words
    yield f"**{words(f'game-{game}')}**"
    for number, first, holders, named in places:
        names = ", ".join(style.name(Player(id=each.player, name=each.name)) for each in named)
        figures = [words("points", count=first.points)]
        if sum(other.first.points == first.points for other in places) > 1:  # Then the wins have decided.
            figures.append(words("stats-days" if game == DAILY else "wins", count=first.wins))
        unbroken = (each.replace(" ", "\u00a0") for each in figures)
        yield " · ".join((f"{_MEDALS[number - 1]} {names or words('stats-equals', count=holders)}", *unbroken))
