"""The last five cards and draws, each with its words and penalties."""

from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple

from cogs.mao.screens.log import named_fault, spoken
from cogs.ui.common import seat_names
from cogs.ui.components import clip
from cogs.ui.i18n import Words
from cogs.ui.style import Style
from engine.mao.round.strip import Line, Mark, Strip
from engine.mao.rules.model.social import deed_in
from engine.table.view import TableView

_PHRASES, _CHATTER = 120, 40  # Characters. The round keeps no more of a player's phrases.


class _Context(NamedTuple):
    """All of the table and the style that a line depends on."""

    names: tuple[str, ...]
    words: Words
    tame: bool


def strip_lines(
    table: TableView, style: Style, strip: Strip, reader: int | None = None, left_out: Container[int] = ()
) -> list[str]:
    """The `reader`'s own penalties stand out. Those that are `left_out` are shown elsewhere."""
    context, found = _Context(seat_names(table, style), style.words, style.tame), []
    for line in strip:
        own = reader if any(mark.seat == reader for mark in line.marks) else None
        shown = line._replace(marks=tuple(mark for mark in line.marks if mark.act not in left_out))
        found.append(_line(context, shown, style.card(line.card) if line.card else "", own))
    return found


@lru_cache(maxsize=4096)  # A line stands on the board and on every hand for five moves.
def _line(context: _Context, line: Line, card: str, reader: int | None) -> str:
    style, names = Style(context.words, tame=context.tame), context.names
    name = "" if line.seat is None else names[line.seat]
    head = style.words(f"strip-{line.kind}", name=name, card=card, count=line.number)
    own = ", ".join(clip(text, most) for text, most in ((line.words, _PHRASES), (line.chat, _CHATTER)) if text)
    answers = (f"· {names[seat]} {spoken(style, words, _PHRASES)}" for seat, words in line.answers)
    marks = [_mark(style, mark, "" if mark.seat == line.seat else names[mark.seat], reader) for mark in line.marks]
    if race := line.raced:
        racers = ", ".join(names[seat] for seat in race.seats)
        marks.append(style.words(f"mao-race-{race.place}", names=racers, words=spoken(style, race.words, _PHRASES)))
    went_back = style.words("strip-went-back") if line.kind == "returned" and not marks else ""
    return " ".join(filter(None, (head, own and spoken(style, own, _PHRASES + _CHATTER), *answers, *marks, went_back)))


def _mark(style: Style, mark: Mark, whose: str, reader: int | None) -> str:
    """`whose` names the player if it is another than the line's."""
    is_own = mark.seat == reader
    has_short_form = mark.fault.startswith("name-") or (mark.fault in ("speak", "other") and mark.text)
    if has_short_form and not (is_own or deed_in(mark.text)):
        fault = style.words(f"strip-fault-{mark.fault}", words=spoken(style, mark.text, _PHRASES))
    else:
        fault = named_fault(style, mark.fault, mark.text, mark.rule, _PHRASES)
    text = f"{whose}: {fault}" if whose else fault
    return ("🟥" if mark.act else "🟨") + "\u00a0" + (f"**{text}**" if is_own else text)
