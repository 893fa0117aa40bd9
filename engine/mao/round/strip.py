"""The last few cards and draws, with what was said and fined over them. Only events go into it, so it is public."""

from collections.abc import Callable, Container
from typing import NamedTuple

from engine.base.cards import Card
from engine.base.events import Event

LENGTH = 5
_WORDS = 120  # Characters kept of what one seat said with one act.
_ANSWERS, _MARKS, _FINES = 3, 3, 3
_ON_THE_PILE = ("deal", "top", "play")


class Mark(NamedTuple):
    """A penalty, as in its event."""

    act: int
    seat: int
    fault: str
    text: str
    rule: int


class Raced(NamedTuple):
    """How a race came out, as in its events."""

    place: str
    words: str
    seats: tuple[int, ...]


class Line(NamedTuple):
    kind: str  # Of the event that began it.
    act: int
    seat: int | None
    card: Card | None
    number: int = 0  # Of the cards drawn.
    words: str = ""
    chat: str = ""  # The first thing typed in the channel with it that the table does not know as a phrase.
    answers: tuple[tuple[int, str], ...] = ()  # By other seats.
    marks: tuple[Mark, ...] = ()
    raced: Raced | None = None


Strip = tuple[Line, ...]


def after(strip: Strip, event: Event, is_known: Callable[[str], bool]) -> Strip:
    """`is_known` tells a phrase, a card or a suit from conversation."""
    match event.kind:
        case "deal" | "top":
            return _extended(strip, Line(event.kind, 0, None, event.card))
        case "play" | "returned" | "draw" | "no-draw":
            kind = event.detail or event.kind  # The stand-in's draw is a kind of its own.
            line = Line(kind, event.act, event.seat, event.card, event.number, event.text[:_WORDS])
            return _extended(strip, _with_words_before(strip, line, event, is_known))
        case "say" if event.act:
            return _with_words(strip, event, known=event.detail != "chat" or is_known(event.text))
        case "penalty" if event.about and event.seat is not None:
            mark = Mark(event.act, event.seat, event.detail, event.text, event.rule)
            return tuple(
                line._replace(marks=(*line.marks, mark)[-_MARKS:]) if line.act == event.about else line
                for line in strip
            )
        case "race":
            return tuple(_with_race(line, event) if line.act == event.about else line for line in strip)
        case "appeal" if event.detail == "bad-call":
            return tuple(
                line._replace(marks=tuple(mark for mark in line.marks if mark.act != event.about)) for line in strip
            )
    return strip


def fines_after(fines: tuple[Event, ...], event: Event, appealable: Container[int]) -> tuple[Event, ...]:
    """The penalties and appeals that each seat has had since it last tapped a card or Draw, or may still appeal."""
    if event.kind in ("play", "returned", "draw", "no-draw") and event.detail != "stand-in":
        return tuple(each for each in fines if each.seat != event.seat or each.act in appealable)
    if event.kind not in ("penalty", "appeal") or event.detail == "appeal":  # The appeal's own line tells of that card.
        return fines
    overturned = event.about if event.kind == "appeal" and event.detail == "bad-call" else None
    own = [each for each in fines if each.seat == event.seat and each.act != overturned]
    return (*(each for each in fines if each.seat != event.seat), *(*own, event)[-_FINES:])


def _with_race(line: Line, race: Event) -> Line:
    """The result takes the place of the answers, which would fill two lines at a large table."""
    assert race.seat is not None
    seats = line.raced.seats if line.raced and line.raced[:2] == (race.detail, race.text) else ()
    answers = tuple(each for each in line.answers if each[1] != race.text)
    return line._replace(answers=answers, raced=Raced(race.detail, race.text, (*seats, race.seat)))


def _top(strip: Strip) -> Line | None:
    return next((line for line in reversed(strip) if line.kind in _ON_THE_PILE), None)


def _extended(strip: Strip, line: Line) -> Strip:
    """The top card's line stays, however many draws and tries follow it."""
    strip = (*strip, line)
    if len(strip) <= LENGTH:
        return strip
    return (strip[0], *strip[2:]) if strip[0] is _top(strip) else strip[1:]


def _with_words_before(strip: Strip, line: Line, move: Event, is_known: Callable[[str], bool]) -> Line:
    """Words said just before a move count for it, so without them it would seem to have needed none."""
    said = move.said[:_WORDS]
    if move.quoted != "say" or any((move.seat, said) in each.answers for each in strip[-2:]):
        return line
    if not is_known(said):
        return line._replace(chat=said)
    return line._replace(words=", ".join(filter(None, (said, line.words)))[:_WORDS])


def _with_words(strip: Strip, said: Event, *, known: bool) -> Strip:
    assert said.seat is not None
    acts = [line for line in strip if line.act]  # A card that was turned up is no act, and nothing answers it.
    own = next((line for line in acts if line.act in (said.act, said.about) and line.seat == said.seat), None)
    answered = next((line for line in acts if line.act == said.about and line.seat != said.seat), None)
    top = _top(strip)
    if own is None and answered is None and known and top and top.seat == said.seat:
        own = top  # Said too late, but a suit that is named late still counts.
    if own and known:
        old, new = own, own._replace(words=", ".join(filter(None, (own.words, said.text)))[:_WORDS])
    elif own:
        old, new = own, own._replace(chat=own.chat or said.text[:_WORDS])
    elif answered and known and len(answered.answers) < _ANSWERS:
        old, new = answered, answered._replace(answers=(*answered.answers, (said.seat, said.text[:_WORDS])))
    else:
        return strip
    return tuple(new if line is old else line for line in strip)
