"""The last five cards and draws, one to a line, with their words and penalties."""

from cogs.ui import fit
from cogs.ui.common import BLANK
from cogs.ui.names import short_names
from cogs.ui.style import Style
from engine.mao.round.strip import LENGTH, Line, Mark, Strip
from engine.mao.rules import card_name
from engine.table.view import TableView

_NAME = 9.0
_LEAST_WORDS = 6.0
_LONGEST = 120


def strip_lines(table: TableView, style: Style, strip: Strip) -> list[str]:
    """Always five lines, none of which wraps."""
    return [*[BLANK] * (LENGTH - len(strip)), *(_line(table, style, line) for line in strip)]


def short_name(table: TableView, style: Style, seat: int | None, room: float = _NAME) -> str:
    if seat is not None and table.players[seat].level:
        return style.words("strip-computer", number=-table.players[seat].id)
    return "" if seat is None else short_names(tuple(map(style.label, table.players)), room)[seat]


def _line(table: TableView, style: Style, line: Line) -> str:
    card = str(style.face(line.card) or style.card(line.card)) if line.card else ""
    name = short_name(table, style, line.seat)
    head = style.words(f"strip-{line.kind}", name=name, card=card, count=line.number)
    marks = _marks(table, style, line, fit.LINE - fit.width(f"{head} "))
    marks = marks or (style.words("strip-went-back") if line.kind == "returned" else "")
    room = fit.LINE - fit.width(f"{head}  {marks}")
    words = _words(table, style, line, room) if room >= _LEAST_WORDS else ""
    return fit.cut(" ".join(filter(None, (head, words, marks))))


def _words(table: TableView, style: Style, line: Line, room: float) -> str:
    """Where room is short the card's own name goes, and then the first words, since a suit or "Mao" comes last."""
    said = [piece.strip() for piece in line.words.split(",") if piece.strip()]
    room_inside = room - fit.width(_quoted(style, ""))
    if len(said) > 1 and line.card and fit.width(line.words) > room_inside:
        name = card_name(line.card, table.language)
        said = ["…", *(piece for piece in said if piece != name)] if name in said else said
    pieces = [style.quote(piece, _LONGEST) for piece in said]
    while len(pieces) > 1 + (pieces[:1] == ["…"]) and fit.width(", ".join(pieces)) > room_inside:
        pieces = ["…", *pieces[1 + (pieces[0] == "…") :]]
    own = fit.cut(", ".join(filter(None, (*pieces, line.chat and style.quote(line.chat)))), room_inside)
    answers = (f"{short_name(table, style, seat)} {_quoted(style, style.quote(words))}" for seat, words in line.answers)
    return fit.cut(" · ".join((own and _quoted(style, own), *answers)).strip(), room)


def _quoted(style: Style, text: str) -> str:
    return style.words("quoted", words=text)


def _marks(table: TableView, style: Style, line: Line, room: float) -> str:
    if not line.marks:
        return ""
    last = line.marks[-1]
    cards, fault = "".join("🟥" if mark.act else "🟨" for mark in line.marks), _fault(style, last)
    if last.seat == line.seat:
        return f"{cards} {fault}"
    # Another player owed the words. Who it was matters more than how many more there were.
    whose = f"{short_name(table, style, last.seat)}: {fault}"
    return f"{cards} {whose}" if fit.width(f"{cards} {whose}") <= room else f"{cards[-1]} {whose}"


def _fault(style: Style, mark: Mark) -> str:
    if mark.fault in ("speak", "other") and mark.text:
        return style.words(f"strip-fault-{mark.fault}", words=style.quote(mark.text))
    key = f"strip-fault-{mark.fault}"
    return style.words(key if mark.fault.startswith("name-") else f"fault-{mark.fault}", number=mark.rule)
