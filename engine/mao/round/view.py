"""What one seat may see of a round. Every field is named here, so anything new starts out hidden."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from engine.base.cards import Card
from engine.base.events import Event, Language
from engine.base.round import Hand, RoundView
from engine.mao.options import Options
from engine.mao.round.clocks import awaited
from engine.mao.round.drawers import drawer_of
from engine.mao.round.heard import shown
from engine.mao.round.legality import why_not
from engine.mao.round.moves import Accuse, PointOfOrder
from engine.mao.round.referee.acts import awaiting_done, in_grace, speakers
from engine.mao.round.referee.honour import is_fresh
from engine.mao.round.state import ActKind, Heard, MaoRound, Query
from engine.mao.round.strip import Strip


class Quote(NamedTuple):
    """An act, as the table saw it."""

    act: int
    kind: ActKind
    seat: int
    card: Card | None
    words: str
    accused: tuple[int, ...]  # Whom the viewer may accuse over it; its own seat comes first if it is among them.


class DrawerView(NamedTuple):
    """The viewer's drawer of words, with the act that it is for. If that is none, `act` is 0."""

    act: int
    kind: ActKind
    seat: int
    card: Card | None
    said: tuple[str, ...]
    awaits_done: bool


class Nudge(NamedTuple):
    """One of the viewer's own rules was broken, or any rule if they are the dictator. `move` is the one-tap penalty.

    If its fault is `honour`, the rule applied, and the viewer must judge whether it was broken.
    """

    seat: int
    move: Accuse


@dataclass(slots=True, kw_only=True, repr=False)
class View(RoundView):
    """`turn` is set only with `show_turn`, or for a new player whose turn it is."""

    options: Options
    stock: int
    moves: int
    stamp: tuple[int, int] | None  # The latest play or draw: its act and its seat.
    strip: Strip
    fines: tuple[Event, ...]  # This seat's penalties and appeals since its last move, and those that it may appeal.
    drawer: DrawerView | None
    held: int  # How many cards this seat had after its last move.
    acts: tuple[Quote, ...]  # Those that this seat may accuse someone over, latest first.
    nudges: tuple[Nudge, ...]
    honour_rules: tuple[int, ...]  # The numbers of those that this seat may penalise under.
    queries: tuple[Accuse, ...]  # The penalties that this seat may give where only it can judge its rule, latest first.
    appeals: tuple[int, ...]  # The penalties that this seat may appeal, latest first.
    holds_penalty: bool  # One that this seat has given waits for a grace to end.
    muted: bool  # Slowmode keeps this seat from typing in the channel.
    may_call_order: bool
    point_of_order: int | None  # Its caller.
    paused: bool  # The point of order has begun.
    going_out: int | None  # The seat whose last card has yet to stand.
    phrases: tuple[str, ...]  # Heard at this table, most used first.
    buttons: tuple[str | None, ...]  # The phrases that the table has learnt, in their places. None names a card.
    suits_named: bool
    players_named: bool
    names: tuple[str, ...]  # What each seat is called when it is picked.
    new: tuple[int, ...]
    absent: tuple[int, ...]
    dictator: int | None
    over: bool
    hands: tuple[Hand, ...]  # Empty until the round is over.


def view(round: MaoRound, seat: int | None, quoted: Container[int] | None = None) -> View:
    """`quoted` limits the view's `acts` to these numbers. They are costly, and few callers need any."""
    turn = awaited(round)
    appeals = tuple(each.act for each in reversed(round.appealable) if each.seat == seat)
    phrases, buttons = _phrases_and_buttons(round.heard, round.language)
    return View(
        options=round.options,
        seat=seat,
        hand=() if seat is None else round.hands[seat],
        counts=tuple(map(len, round.hands)),
        top=round.top,
        stock=len(round.stock),
        moves=round.moves,
        turn=turn if round.options.show_turn or (turn == seat and seat in round.new) else None,
        stamp=round.stamp,
        strip=round.strip,
        fines=tuple(each for each in round.fines if each.seat == seat),
        drawer=_drawer(round, seat),
        held=0 if seat is None else round.conduct[seat].held or round.options.hand,
        acts=() if seat is None else _quotes(round, seat, quoted),
        nudges=() if seat is None else _nudges(round, seat),
        honour_rules=tuple(
            each.number for each in round.rules if each.rule is None and seat is not None and round.keeps(seat, each)
        ),
        queries=() if seat is None else tuple(move for _, move in _queries(round, seat)),
        appeals=appeals,
        holds_penalty=any(each.seat == seat for each in round.held),
        muted=any(each.seat == seat for each in round.muted),
        may_call_order=seat is not None and why_not(round, PointOfOrder(seat)) is None,
        point_of_order=round.order.seat if round.order else None,
        paused=round.paused,
        going_out=round.win.seat if round.win else None,
        phrases=phrases,
        buttons=buttons,
        suits_named=round.heard.suits,
        players_named=round.heard.players,
        names=round.names,
        new=round.new,
        absent=round.absent,
        dictator=round.dictator,
        places=round.places,
        over=round.over,
        blocked=round.blocked,
        hands=round.hands if round.over else (),
    )


def clock_traces(round: MaoRound, seat: int | None) -> object:
    """All of the seat's view that a `Timeout` can change without an event. A failed win can change anything."""
    if seat is None:
        return round.win is None
    return round.win is None, drawer_of(round, seat), _nudges(round, seat), round.appealable, round.held, round.muted


def _drawer(round: MaoRound, seat: int | None) -> DrawerView | None:
    if (drawer := drawer_of(round, seat)) is None:
        return None
    if (act := round.act(drawer.act)) is None:
        return DrawerView(0, "say", drawer.seat, None, drawer.said, awaits_done=False)
    return DrawerView(act.number, act.kind, act.seat, act.card, drawer.said, bool(awaiting_done(round, drawer.seat)))


@lru_cache(maxsize=1024)
def _phrases_and_buttons(heard: Heard, language: Language) -> tuple[tuple[str, ...], tuple[str | None, ...]]:
    by_place: dict[int, str | None] = {each.place: shown(each, language) for each in heard.phrases if each.place}
    if heard.cards_place:
        by_place[heard.cards_place] = None
    buttons = tuple(dict.fromkeys(by_place[place] for place in sorted(by_place)))
    return tuple(shown(phrase, language) for phrase in heard.phrases), buttons


def _quotes(round: MaoRound, seat: int, quoted: Container[int] | None) -> tuple[Quote, ...]:
    quotes = []
    for act in reversed(round.acts):
        if act.kind == "stall" or (quoted is not None and act.number not in quoted):
            continue
        suspects = sorted(speakers(round, act), key=lambda other: other != act.seat)
        accused = tuple(other for other in suspects if _may_accuse(round, seat, act.number, other))
        if accused:
            quotes.append(Quote(act.number, act.kind, act.seat, act.card, act.words, accused))
    return tuple(quotes)


def _may_accuse(round: MaoRound, seat: int, act: int, accused: int) -> bool:
    return why_not(round, Accuse(seat, act, "other", "?", accused=accused)) is None


def _nudges(round: MaoRound, seat: int) -> tuple[Nudge, ...]:
    nudges = []
    for fault in reversed(round.faults):
        act = round.act(fault.act)
        move = Accuse(seat, fault.act, "rule", rule=fault.rule, accused=fault.seat)
        # Until the grace is over, needless words may turn out to be meant for the next card.
        if act is None or (fault.fault == "talk" and in_grace(round, act, fault.seat)):
            continue
        if (fault.rule is not None or seat == round.dictator) and why_not(round, move) is None:
            nudges.append(Nudge(fault.seat, move))
    if round.queries:
        nudges += (Nudge(query.seat, move) for query, move in _queries(round, seat) if is_fresh(round, query))
    return tuple(nudges)


def _queries(round: MaoRound, seat: int) -> Iterator[tuple[Query, Accuse]]:
    for query in reversed(round.queries):
        move = Accuse(seat, query.act, "honour", rule=query.rule, accused=query.seat)
        if why_not(round, move) is None:
            yield query, move


def broken(round: MaoRound) -> dict[int, tuple[int, ...]]:
    """For each rule that was broken, by number, how often each seat broke it. Secret until the reveal."""
    return dict(round.tally)
