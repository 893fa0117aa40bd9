"""A person's record above their venue's leaderboard, and the chart of a match."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from cogs.info.screens.chart import MARKS
from cogs.info.screens.leaderboard import Places, colour_of, month_name, people_in, period, ranking
from cogs.ui.common import with_status
from cogs.ui.components import (
    MAX_OPTIONS,
    Button,
    ButtonColour,
    Colour,
    Divider,
    Menu,
    Option,
    Screen,
    Upload,
    lines,
    row,
    rows,
    screen,
)
from cogs.ui.i18n import Words
from cogs.ui.ids import component_id
from cogs.ui.names import told_apart
from cogs.ui.style import Style
from engine.games import GAMES
from engine.table.results import Placing
from engine.table.state import Player
from storage.rankings.daily_points import ALL_TIME, DAILY
from storage.rankings.leaderboard import Record, Stats
from storage.rankings.places import Place
from storage.rankings.ratings import Standing


def stats_page(stats: Stats, style: Style, *, may_post: bool) -> Screen:
    words, (board, record, _) = style.words, stats
    places = _with_own_place(board.places, record)
    people = dict(people_in(places)) | {record.person: record.name}
    style = style._replace(names=told_apart(tuple(people.items()), words))

    def button(label: str, game: str, month: int, which: str) -> Button:
        """`which` tells the two ids apart that lead to the page on show."""
        colour = ButtonColour.BLUE if (game, month) == (board.game, board.month) else ButtonColour.GREY
        return Button(words(label), component_id(0, "stats", game, month, record.person, which), colour)

    tabs = {game: f"game-{game}" for game in GAMES} | {DAILY: "button-stats-daily"}
    post = Button(
        words("button-stats-post"), component_id(0, "stats-post", board.game, board.month), ButtonColour.GREEN
    )
    return screen(
        lines(_daily_record(record, style) if board.game == DAILY else _record(record, style)),
        Divider(),
        lines((f"### {words('stats-leaderboard', period=period(board, words))}", ranking(board, places, style))),
        *rows([button(label, game, board.month, "game") for game, label in tabs.items()]),
        row(
            button("stats-this-month", board.game, board.this_month, "period"),
            button("stats-all-time", board.game, ALL_TIME, "period"),
            post if may_post and board.places else None,
        ),
        _past_months(stats, words),
        colour=colour_of(board.game),
    )


def match_chart(standings: Sequence[Placing], png: bytes, style: Style) -> Screen:
    """`standings` are in the order of the chart's lines."""
    legend = []
    for mark, (player, place, _) in zip(cycle(MARKS), standings):
        score = style.words("points", count=player.score)
        legend.append(with_status(style, player, f"{mark} **{place}** {style.name(player)} · {score}"))
    return screen(style.words("chart-title"), Upload("scores.png", png), lines(legend), colour=Colour.FELT)


def _record(record: Record, style: Style) -> Iterator[str]:
    words = style.words
    found = words("stats-rules-found", count=record.rules_found) if record.rules_found else ""
    yield _heading(record, style, found)
    for tally in record.tallies:
        if tally.computers:
            yield words("stats-computers", won=_won(tally, words))
        else:
            yield words("stats-people", rating=str(tally.rating), place=record.place, won=_won(tally, words))
    if not record.tallies:
        yield words("stats-none")


def _daily_record(record: Record, style: Style) -> Iterator[str]:
    yield _heading(record, style)
    yield (
        style.words("stats-puzzle", **record.streaks._asdict())
        if record.streaks.solved
        else style.words("stats-no-puzzle")
    )


def _heading(record: Record, style: Style, after: str = "") -> str:
    """The name of someone who has played nothing there may be unknown."""
    name = record.name and style.name(Player(id=record.person, name=record.name))
    return f"### {' · '.join(filter(None, (name, after)))}" if name or after else ""


def _won(tally: Standing, words: Words) -> str:
    rounds = words("stats-rounds", wins=tally.wins, rounds=tally.rounds)
    return (
        f"{rounds}, {words('stats-matches', wins=tally.match_wins, matches=tally.matches)}" if tally.matches else rounds
    )


def _with_own_place(places: Places, record: Record) -> Places:
    if record.score is None or record.person in dict(people_in(places)):
        return places
    number, score = record.score
    return (*places, Place(number, score, 1, (score,)))


def _past_months(stats: Stats, words: Words) -> Menu | None:
    """If they are too many for a menu, it holds those around the chosen one."""
    board, record, past = stats
    first = max(0, past.index(board.month) - MAX_OPTIONS // 2) if board.month in past else 0
    shown = past[min(first, max(0, len(past) - MAX_OPTIONS)) :][:MAX_OPTIONS]
    options = tuple(Option(month_name(each, words), str(each), chosen=each == board.month) for each in shown)
    id = component_id(0, "stats-month", board.game, record.person)
    return Menu(words("stats-past-months"), id, options) if options else None
