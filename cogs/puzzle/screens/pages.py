"""The puzzle's messages. Only `ended` and `details` are given the rule, and only `shared` is public."""

from dataclasses import replace
from datetime import UTC, date, tzinfo
from typing import NamedTuple, get_args

from cogs.mao.screens.editor import examples
from cogs.mao.screens.editor.context import strictly, written
from cogs.puzzle.screens.board import FITS, REJECTED, findings, marks, refuting_card
from cogs.puzzle.screens.groups import group_lines, people_in
from cogs.puzzle.screens.hints import all_hints, intro, latest_hint, reminder, scope
from cogs.ui.card_rows import card_rows
from cogs.ui.components import Button, ButtonColour, Colour, Row, Screen, Text, lines, row, screen, small
from cogs.ui.confirm import back_to, dismiss, question
from cogs.ui.durations import short_date
from cogs.ui.i18n import Words
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.base.dates import DAY, date_at, moment_of
from engine.mao.rules import Rule
from engine.mao.rules.builder.examples import Example
from engine.puzzle.days import Level, Streaks, deadline
from engine.puzzle.hints import COSTS, can_pay, next_cost
from engine.puzzle.state import MOST_PLAYS, Board, Hint, Miss, Try
from engine.table.state import Player
from storage.puzzles import number_of
from storage.rankings.daily import Group

_RANKED = ("under", "par", "over")
_YOUNG = 5  # Up to so many plays the picture is low, which leaves room for its key and for the way to yesterday.


class Shown(NamedTuple):
    """What may be shown of an attempt while it is open."""

    number: int
    day: date | None  # None for practice.
    level: str
    par: int
    board: Board
    now: int
    zone: tzinfo  # Of the venue in which it began.
    shared: bool = False
    late: bool = False
    unsupported: bool = False
    may_share: bool = True  # Whether anybody else would see a posted result.
    unfinished: date | None = None  # An earlier day whose puzzle the person has left open.
    zone_here: tzinfo = UTC

    @property
    def today(self) -> date:
        return date_at(self.now, self.zone_here)

    @property
    def counts(self) -> bool:
        return self.day is not None and self.now < deadline(self.day, self.zone)


class Answer(NamedTuple):
    rule: Rule
    examples: tuple[Example, ...] = ()


class Standing(NamedTuple):
    groups: list[Group]  # In this venue, that day.
    streaks: Streaks


def playing(shown: Shown, png: bytes | None, style: Style) -> Screen:
    """All that changes its height stands above the cards, so they stay under the thumb."""
    words, board = style.words, shown.board
    # Without a picture, the latest refuting card would stand in two sentences in a row.
    repeats = png is None and board.steps and isinstance(board.steps[-1], Miss)
    hand = [
        style.card_button(card, component_id(shown.number, "puzzle-try", len(board.steps), place))
        for place, card in enumerate(board.hand)
    ]
    is_young = board.plays <= _YOUNG
    count = words("puzzle-count", plays=board.plays, most=MOST_PLAYS, par=shown.par)
    return screen(
        Text(_title(shown, words), _yesterday_button(shown, words) if is_young else None),
        None if board.steps else intro(shown.level, words),
        *findings(
            replace(board, steps=board.steps[:-1]) if repeats else board,
            png,
            style,
            reminder(shown.level, board, words),
            keyed=is_young or png is None,
        ),
        lines((_latest(board, style), small(" · ".join(filter(None, (count, _deadline(shown, words))))))),
        *(card_rows(hand, len(hand)) if board.plays < MOST_PLAYS else ()),
        row(
            Button(words("button-puzzle-name"), component_id(shown.number, "editor-open", "puzzle"), ButtonColour.BLUE),
            Button(words("button-puzzle-hint"), component_id(shown.number, "puzzle-hint")),
            Button(words("button-puzzle-give-up"), component_id(shown.number, "puzzle-give-up")),
        ),
        colour=None,
    )


def offer_hint(shown: Shown, style: Style) -> Screen:
    """It is free to look at: the hints so far, and what the next one tells and costs."""
    words, board = style.words, shown.board
    cost, buy = next_cost(board), None
    if cost is None:
        offer = words("puzzle-hints-used")
    elif not can_pay(board):
        offer = words("puzzle-hint-too-dear", cost=cost, left=MOST_PLAYS - board.plays)
    else:
        step = len(board.hints) + 1
        offer = lines(
            (
                words("puzzle-hint-offer", step=step, steps=len(COSTS), tells=words(f"puzzle-hint-tells-{step}")),
                small(words("puzzle-hint-price", after=board.plays + cost, most=MOST_PLAYS)),
            )
        )
        taking = component_id(shown.number, "puzzle-hint-yes", len(board.steps))
        buy = Button(words("button-puzzle-take-hint", cost=cost), taking, ButtonColour.BLUE)
    known = lines(all_hints(board, style)) if board.hints else scope(shown.level, words)
    back = back_to(words, component_id(shown.number, "puzzle-show"))
    return screen(f"{known}\n\n{offer}", row(buy, back), colour=Colour.MAO)


def ended(shown: Shown, answer: Answer, standing: Standing | None, png: bytes | None, style: Style) -> Screen:
    words, style = style.words, style.among(people_in(standing.groups) if standing else ())
    share = Button(words("button-puzzle-share"), component_id(shown.number, "puzzle-share"), ButtonColour.GREEN)
    more = Button(words("editor-details"), component_id(shown.number, "puzzle-details"))
    return screen(
        _title(shown, words),
        *findings(shown.board, png, style),
        Text(lines((f"### {_result(shown.board, words)}", words("puzzle-the-rule"))), more),
        lines((f"> **{written(style, answer.rule, fitting=True)}**", small(examples.fitting(style, answer.examples)))),
        _comparison(shown, standing, style),
        row(
            share if shown.day and shown.may_share and not shown.shared else None,
            _finish_button(shown.unfinished, words),
        ),
        row(today_button(words)) if shown.day and shown.day < shown.today else None,
        _next(shown.day, shown.zone_here, words) if shown.day and shown.day >= shown.today else words("puzzle-another"),
        _levels(words),
        colour=None,  # A frame would make the picture smaller.
    )


def details(rule: Rule, style: Style) -> Screen:
    told = lines((f"> **{written(style, rule, fitting=True)}**", strictly(style, rule)))
    return screen(told, row(dismiss(style.words)), colour=Colour.MAO)


def shared(shown: Shown, standing: Standing, person: int, name: str, style: Style) -> Screen:
    words, style = style.words, style.among([*people_in(standing.groups), (person, name)])
    who = style.name(Player(id=person, name=name))
    return screen(
        lines((f"### {_name(shown, words)}", f"**{who}** · {_result(shown.board, words)}", marks(shown.board))),
        _comparison(shown, standing, style),
        row(today_button(words)),
        colour=Colour.MAO,
    )


def spent(day: date, zone: tzinfo, words: Words) -> Screen:
    text = lines((words("puzzle-spent"), _next(day, zone, words)))
    return screen(text, _levels(words), colour=Colour.QUIET)


def choose_level(words: Words) -> Screen:
    return screen(words("puzzle-choose-level"), _levels(words), colour=Colour.MAO)


def ask_to_give_up(shown: Shown, words: Words) -> Screen:
    text = words("puzzle-confirm-give-up" if shown.day else "puzzle-confirm-give-up-practice")
    confirming = component_id(shown.number, "puzzle-give-up-yes", len(shown.board.steps))
    back = back_to(words, component_id(shown.number, "puzzle-show"))
    return question(text, words("button-puzzle-give-up"), confirming, back)


def today_button(words: Words) -> Button:
    return Button(words("button-puzzle-today"), component_id(0, "puzzle-today"))


def _finish_button(day: date | None, words: Words) -> Button | None:
    if day is None:
        return None
    return Button(
        words("button-puzzle-finish", date=short_date(day, words)), component_id(number_of(day), "puzzle-show")
    )


def _yesterday_button(shown: Shown, words: Words) -> Button | None:
    """A puzzle that no longer counts is offered only after the result, so that it does not crowd every day's board."""
    if shown.day != shown.today or shown.unfinished != shown.today - DAY:
        return None
    return Button(words("button-puzzle-yesterday"), component_id(number_of(shown.today - DAY), "puzzle-show"))


def _title(shown: Shown, words: Words) -> str:
    return f"**{_name(shown, words)}**"


def _name(shown: Shown, words: Words) -> str:
    level = words(f"puzzle-level-{shown.level}")
    if shown.day is None:
        return words("puzzle-title-practice", level=level)
    return words("puzzle-title", date=short_date(shown.day, words), level=level)


def _deadline(shown: Shown, words: Words) -> str | None:
    """When the puzzle's day ends, and after that until when it still counts."""
    if shown.day is None:
        return None
    if shown.now < (end := moment_of(shown.day + DAY, shown.zone)):
        return words("puzzle-day-ends", time=f"<t:{end}:t>")
    if shown.counts:
        return words("puzzle-counts-until", when=f"<t:{deadline(shown.day, shown.zone)}:R>")
    return words("puzzle-too-late")


def _latest(board: Board, style: Style) -> str:
    """What the last step brought, and what is left to do."""
    last = board.steps[-1] if board.steps else None
    if isinstance(last, Miss):
        told = refuting_card("puzzle-wrong", last, style)
    elif isinstance(last, Try):
        mark, key = (FITS, "puzzle-fits") if last.fits else (REJECTED, "puzzle-goes-back")
        told = f"{mark} {style.words(key, card=style.card(last.card))}"
    elif isinstance(last, Hint):
        told = latest_hint(board, style)
    else:
        told = style.words("puzzle-first-play")
    return lines((told, style.words("puzzle-last-guess") if board.plays == MOST_PLAYS else None))


def _result(board: Board, words: Words) -> str:
    return words("puzzle-solved", plays=board.plays) if board.outcome == "solved" else words("puzzle-unsolved")


def _comparison(shown: Shown, standing: Standing | None, style: Style) -> str:
    words, found = style.words, [style.words("puzzle-par", par=shown.par)]
    if hints := shown.board.hints:
        found.insert(0, words("puzzle-hints-counted", count=len(hints), plays=sum(hint.cost for hint in hints)))
    if shown.day is None or standing is None:
        return lines(found)
    if shown.late or shown.unsupported:
        found.insert(0, words("puzzle-late" if shown.late else "puzzle-unsupported"))
    if sum(group.size for group in standing.groups) > 1:
        found += group_lines((group for group in standing.groups if group.grade in _RANKED), style)
    if shown.board.outcome == "solved" and shown.counts and standing.streaks.current > 1:
        found.append(words("puzzle-streak", days=standing.streaks.current))
    return lines(found)


def _levels(words: Words) -> Row:
    ids = {level: component_id(0, "puzzle-practise", level) for level in get_args(Level)}
    return Row(tuple(Button(words(f"puzzle-level-{level}"), id) for level, id in ids.items()))


def _next(day: date, zone: tzinfo, words: Words) -> str:
    """Discord writes the time until the following day in the reader's language."""
    return words("puzzle-next", when=f"<t:{moment_of(day + DAY, zone)}:R>")
