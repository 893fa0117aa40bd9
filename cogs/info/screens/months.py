"""The public message with a month's winners."""

from cogs.info.screens.leaderboard import leader_lines, month_name, open_button, people_in
from cogs.ui.components import Colour, Screen, lines, row, screen
from cogs.ui.style import Style
from storage.rankings.months import Winners

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def month_winners(month: int, winners: Winners, style: Style) -> Screen:
    words = style.words
    style = style.among(person for places in winners.values() for person in people_in(places))
    podiums = (
        lines((f"**{words(f'game-{game}')}**", *leader_lines(game, places, style, _MEDALS.__getitem__)))
        for game, places in winners.items()
    )
    return screen(
        f"### {words('stats-winners', month=month_name(month, words))}",
        *podiums,
        row(open_button(next(iter(winners)), month, words)),
        colour=Colour.FELT,
    )
