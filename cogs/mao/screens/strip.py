"""The last five cards and draws, one to a line, with their words and penalties."""

from functools import lru_cache
from typing import NamedTuple

from cogs.ui import fit
from cogs.ui.common import BLANK
from cogs.ui.i18n import Words
from cogs.ui.names import short_names
from cogs.ui.style import Style
from engine.base.events import Language
from engine.mao.round.strip import LENGTH, Line, Mark, Strip
from engine.mao.rules import card_name
from engine.table.view import TableView

_NAME = 9.0
_LEAST_WORDS = 6.0
_LONGEST = 120


class _Context(NamedTuple):
    """All of the table and the style that a line depends on."""

    names: tuple[str, ...]
    spoken: Language
    words: Words
    tame: bool


def strip_lines(table: TableView, style: Style, strip: Strip) -> list[str]:
    """Always five lines, none of which wraps."""
    context = _Context(seat_names(table, style), table.language, style.words, style.tame)
    cards = [style.card(line.card) if line.card else "" for line in strip]
    return [BLANK] * (LENGTH - len(strip)) + [_line(context, *each) for each in zip(strip, cards, strict=True)]


def seat_names(table: TableView, style: Style, room: float = _NAME) -> tuple[str, ...]:
    """The short name of each seat."""
    computers = tuple([-player.id if player.level else 0 for player in table.players])
    return _seat_names(tuple(map(style.label, table.players)), computers, style.words, room)


def short_name(table: TableView, style: Style, seat: int | None, room: float = _NAME) -> str:
    return "" if seat is None else seat_names(table, style, room)[seat]


@lru_cache(maxsize=1024)
def _seat_names(labels: tuple[str, ...], computers: tuple[int, ...], words: Words, room: float) -> tuple[str, ...]:
    seats = zip(short_names(labels, room), computers, strict=True)
    return tuple(words("strip-computer", number=number) if number else name for name, number in seats)


@lru_cache(maxsize=4096)  # A line stands on the board and on every hand for five moves.
def _line(context: _Context, line: Line, card: str) -> str:
    style, names = Style(context.words, tame=context.tame), context.names
    name = "" if line.seat is None else names[line.seat]
    head = style.words(f"strip-{line.kind}", name=name, card=card, count=line.number)
    marks = _marks(names, style, line, fit.LINE - fit.width(f"{head} "))
    marks = marks or (style.words("strip-went-back") if line.kind == "returned" else "")
    room = fit.LINE - fit.width(f"{head}  {marks}")
    words = _words(context, style, line, room) if room >= _LEAST_WORDS else ""
    return fit.cut(" ".join(filter(None, (head, words, marks))))


def _words(context: _Context, style: Style, line: Line, room: float) -> str:
    """Where room is short the card's own name goes, and then the first words, since a suit or "Mao" comes last."""
    said = [piece.strip() for piece in line.words.split(",") if piece.strip()]
    room_inside = room - fit.width(_quoted(style, ""))
    if len(said) > 1 and line.card and fit.width(line.words) > room_inside:
        name = card_name(line.card, context.spoken)
        said = ["…", *(piece for piece in said if piece != name)] if name in said else said
    pieces = [style.quote(piece, _LONGEST) for piece in said]
    while len(pieces) > 1 + (pieces[:1] == ["…"]) and fit.width(", ".join(pieces)) > room_inside:
        pieces = ["…", *pieces[1 + (pieces[0] == "…") :]]
    own = fit.cut(", ".join(filter(None, (*pieces, line.chat and style.quote(line.chat)))), room_inside)
    answers = (f"{context.names[seat]} {_quoted(style, style.quote(words))}" for seat, words in line.answers)
    return fit.cut(" · ".join((own and _quoted(style, own), *answers)).strip(), room)


def _quoted(style: Style, text: str) -> str:
    return style.words("quoted", words=text)


def _marks(names: tuple[str, ...], style: Style, line: Line, room: float) -> str:
    if not line.marks:
        return ""
    last = line.marks[-1]
    cards, fault = "".join("🟥" if mark.act else "🟨" for mark in line.marks), _fault(style, last)
    if last.seat == line.seat:
        return f"{cards} {fault}"
    # Another player owed the words. Who it was matters more than how many more there were.
    whose = f"{names[last.seat]}: {fault}"
    return f"{cards} {whose}" if fit.width(f"{cards} {whose}") <= room else f"{cards[-1]} {whose}"


def _fault(style: Style, mark: Mark) -> str:
    if mark.fault in ("speak", "other") and mark.text:
        return style.words(f"strip-fault-{mark.fault}", words=style.quote(mark.text))
    key = f"strip-fault-{mark.fault}"
    return style.words(key if mark.fault.startswith("name-") else f"fault-{mark.fault}", number=mark.rule)
