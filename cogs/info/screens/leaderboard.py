"""A leaderboard's lines, and the message that shows them to a channel."""

from collections.abc import Iterator, Sequence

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

_MATCHES = "🏆"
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
    """The places, under the names of their figures and above how those come about."""
    words = style.words
    kind = "daily" if board.game == DAILY else "rated" if board.month == ALL_TIME else "month"
    rule = small(words(f"stats-how-{kind}", limit=points.LIMIT, **POINTS))
    if not places:
        return lines((words("stats-no-leaders"), rule))
    columns = words(f"stats-columns-{kind}")
    if any(each.match_wins for place in places for each in place.named):
        columns += f" · {_MATCHES} {words('stats-column-matches')}"
    return lines((small(columns), *_leaders(places, style), rule))


def _leaders(places: Places, style: Style) -> Iterator[str]:
    names = iter(short_names(tuple(style.label(Player(id=id, name=name)) for id, name in people_in(places)), _NAME))
    for place in places:
        score = place.first.points if isinstance(place.first, Score) else place.first.rating
        for each in place.named:
            matches = f" · {_MATCHES}{each.match_wins}" if each.match_wins else ""
            yield f"**{place.number}** {next(names)} · **{score}** · {each.wins}{matches}"
        if not place.named:
            yield f"**{place.number}** {style.words('stats-equals', count=place.holders)} · **{score}**"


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
