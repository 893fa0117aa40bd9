"""A leaderboard's lines, and the message that shows them to a channel."""

from collections.abc import Callable, Iterator, Sequence

from cogs.table.screens.game import GameScreens
from cogs.ui.components import Button, Colour, Screen, lines, row, screen, small
from cogs.ui.i18n import Words
from cogs.ui.ids import component_id
from cogs.ui.names import short_names
from cogs.ui.style import Style
from engine.base.dates import first_day
from engine.games import part_of
from engine.table.state import Player
from storage.rankings import points
from storage.rankings.daily_points import ALL_TIME, DAILY, POINTS
from storage.rankings.leaderboard import Leaderboard
from storage.rankings.months import Score
from storage.rankings.places import Place
from storage.rankings.ratings import Standing

Places = Sequence[Place[Standing] | Place[Score]]

_NAME = 12.0  # The width that leaves room for the figures on a phone.


def posted(board: Leaderboard, poster: Player, style: Style) -> Screen:
    words = style.words
    style = style.among((*people_in(board.places), (poster.id, poster.name)))
    return screen(
        lines((f"### {words(f'game-{board.game}')} · {period(board, words)}", ranking(board, board.places, style))),
        small(words("stats-posted-by", name=style.name(poster))),
        row(open_button(board.game, board.month, words)),
        colour=colour_of(board.game),
    )


def ranking(board: Leaderboard, places: Places, style: Style) -> str:
    """The places, and how they come about."""
    words = style.words
    if board.game == DAILY:
        rule = words("stats-how-daily", **POINTS)
    elif board.month == ALL_TIME:
        rule = words("stats-how-rated")
    else:
        rule = words("stats-how-month", limit=points.LIMIT)
    if any(each.match_wins for place in places for each in place.named):
        rule += " " + words("stats-key-matches")
    return lines((lines(leader_lines(board.game, places, style)) or words("stats-no-leaders"), small(rule)))


def leader_lines(
    game: str, places: Places, style: Style, mark: Callable[[int], str] = "**{}**".format
) -> Iterator[str]:
    words = style.words
    names = iter(short_names(tuple(style.label(Player(id=id, name=name)) for id, name in people_in(places)), _NAME))
    for place in places:
        for each in place.named:
            wins = words("stats-days" if game == DAILY else "stats-wins", count=each.wins)
            matches = f" · 🏆\u00a0{each.match_wins}" if each.match_wins else ""
            yield f"{mark(place.number)} {next(names)} · {_score(each, words)} · {wins}{matches}"
        if not place.named:
            yield f"{mark(place.number)} {words('stats-equals', count=place.holders)} · {_score(place.first, words)}"


def people_in(places: Places) -> list[tuple[int, str]]:
    return [(each.player, each.name) for place in places for each in place.named]


def period(board: Leaderboard, words: Words) -> str:
    return words("stats-all-time") if board.month == ALL_TIME else month_name(board.month, words)


def month_name(month: int, words: Words) -> str:
    day = first_day(month)
    return words("stats-month", month=day.month, year=str(day.year))


def open_button(game: str, month: int, words: Words) -> Button:
    """For a public message. It shows each person the leaderboard with their own place."""
    return Button(words("button-stats-mine"), component_id(0, "stats-mine", game, month))


def colour_of(game: str) -> Colour:
    return Colour.QUIET if game == DAILY else part_of(game, GameScreens).colour


def _score(holder: Standing | Score, words: Words) -> str:
    return words("stats-points", count=holder.points) if isinstance(holder, Score) else str(holder.rating)
