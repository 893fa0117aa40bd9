"""The daily post. It is plain text, since it may ping. It is never given a rule, so it cannot print one."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from cogs.puzzle.screens.groups import group_lines, people_in
from cogs.ui.common import mentions
from cogs.ui.components import Button, ButtonColour, lines, small, width
from cogs.ui.durations import short_date
from cogs.ui.i18n import Words
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.puzzle.days import level_of
from storage.puzzles import number_of
from storage.rankings.daily import Group

MOST_NAMED = 8  # In each group of results.

# A plain message holds 2,000 characters, and a mention takes up to 24.
_ROOM_FOR_RESULTS = 1100
_PINGS_IN_THE_POST, _PINGS_IN_A_REMINDER = 25, 75


class Results(NamedTuple):
    day: date
    groups: Sequence[Group]
    streak: int


def in_batches(users: Sequence[int]) -> list[tuple[int, ...]]:
    """Those whom the post pings, and then those of each further message."""
    rest = range(_PINGS_IN_THE_POST, len(users), _PINGS_IN_A_REMINDER)
    return [tuple(users[:_PINGS_IN_THE_POST]), *(tuple(users[at : at + _PINGS_IN_A_REMINDER]) for at in rest)]


def daily(today: date, results: Results, users: Sequence[int], style: Style) -> tuple[str, tuple[Button, ...]]:
    words, past = style.words, short_date(results.day, style.words)
    title = words("puzzle-title", date=short_date(today, words), level=words(f"puzzle-level-{level_of(today)}"))
    told = (words("daily-results", date=past), _groups(results.groups, style)) if results.groups else ()
    streak = words("daily-streak", days=results.streak) if results.streak > 1 else None
    text = lines((f"**{title}**", *(told or (words("daily-intro"),)), streak, small(mentions(users))))
    rule = Button(words("button-daily-past", date=past), component_id(number_of(results.day), "puzzle-past"))
    return text, (_play(words), *([rule] if results.groups else []), _remind(words))


def reminder(users: Sequence[int], words: Words) -> tuple[str, tuple[Button, ...]]:
    return lines((words("daily-reminder"), small(mentions(users)))), (_play(words), _remind(words))


def _groups(groups: Sequence[Group], style: Style) -> str:
    """With as many names as there is room for."""
    style = style.among(people_in(groups))
    fewer = ([each._replace(named=each.named[:most]) for each in groups] for most in range(MOST_NAMED, 0, -1))
    return next(text for each in fewer if width(text := lines(group_lines(each, style))) <= _ROOM_FOR_RESULTS)


def _play(words: Words) -> Button:
    return Button(words("button-daily-play"), component_id(0, "puzzle-today"), ButtonColour.GREEN)


def _remind(words: Words) -> Button:
    return Button(words("button-daily-remind"), component_id(0, "daily-remind"))
