"""Mao at a table: an evening's deals, the moves of a round, and its clocks."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.cards import Card
from engine.mao import clocks, moves
from engine.mao import reducer as play
from engine.mao.evening import REFEREE, Breach, Drafter, Evening, Kept
from engine.mao.events import dealt
from engine.mao.language import card_name
from engine.mao.referee import acts
from engine.mao.state import MaoRound
from engine.mao.view import broken
from engine.players.mao import cues
from engine.protocol import Refused, Wait
from engine.table.mao_rules import drafting_waits, evening_of
from engine.table.moves import PING_SECONDS, Consider, Due, Move, PersonsMove, Ping, count_move, dealt_seat
from engine.table.state import Table
from engine.table.transition import Step

_LONE_HUMANS_SECRETS = 2


@dataclass(frozen=True, repr=False)
class PlayOrDraw(PersonsMove):
    """`seen` is the latest play or draw that the hand had shown for long enough to be read."""

    counter: str
    seen: int
    card: Card | None = None

    def carry_out(self, step: Step) -> None:
        table = step.table
        seat = dealt_seat(table, self.by, self.counter)
        evening, stamp = evening_of(table), _round(table).stamp
        if stamp and stamp[0] != self.seen and stamp[1] != seat:
            raise Refused("too-early")
        if self.card is None:
            _apply(step, moves.Draw(seat))
        else:
            kept = evening.kept[seat]
            evening.keep(seat, Kept())
            _apply(step, moves.Play(seat, self.card, _with_name(table, kept.words, kept.name_card and self.card)))
        count_move(step, seat)
        step.on_turn = _round(table).stamp != stamp


@dataclass(frozen=True, repr=False)
class Speak(PersonsMove):
    """`name_card` names the card just played; with none in its grace, everything waits for the next card."""

    words: str
    keep: bool = False
    name_card: bool = False
    chat: bool = False

    def carry_out(self, step: Step) -> None:
        table = step.table
        seat, round = dealt_seat(table, self.by), _round(table)
        own = (act for act in reversed(round.acts) if act.seat == seat and act.kind == "play")
        just_played = next((act.card for act in own if acts.in_grace(round, act, seat)), None)
        if self.keep or (self.name_card and not just_played):
            evening_of(table).keep(seat, Kept(self.words, self.name_card))
        else:
            _apply(step, moves.Say(seat, _with_name(table, self.words, self.name_card and just_played), self.chat))


Interjection = moves.OpenSay | moves.Accuse | moves.Appeal | moves.PointOfOrder | moves.EndPointOfOrder


@dataclass(frozen=True, repr=False)
class Interject(PersonsMove):
    """The move is made for the person's own seat, whichever it names. Acts are numbered anew in each `round`."""

    round: int
    move: Interjection

    def carry_out(self, step: Step) -> None:
        seat = dealt_seat(step.table, self.by)
        if self.round != step.table.dealt:
            raise Refused("stale")
        _apply(step, replace(self.move, seat=seat))


@dataclass(frozen=True, repr=False)
class Automatic(Move):
    """By a clock, a computer player or the stand-in."""

    move: moves.Move

    def carry_out(self, step: Step) -> None:
        _apply(step, self.move)
        if isinstance(self.move, moves.TurnMove):
            count_move(step, self.move.seat, stand_in=step.table.players[self.move.seat].present)


def _round(table: Table) -> MaoRound:
    round = evening_of(table).round
    assert round is not None
    return round


def _apply(step: Step, move: moves.Move) -> None:
    evening_of(step.table).round, events = play.apply(_round(step.table), move)
    step.events += events


def _with_name(table: Table, words: str, card: Card | bool | None) -> str:
    name = card_name(card, table.language) if isinstance(card, Card) else ""
    return ", ".join(filter(None, (name, words)))


def prepare(step: Step) -> None:
    table, evening = step.table, evening_of(step.table)
    if table.dealt or evening.secrets:
        return
    lone = sum(not player.level for player in table.players) == 1
    from_the_start = evening.rules.secret_rules
    authors = [REFEREE] * (_LONE_HUMANS_SECRETS * lone if from_the_start is None else from_the_start)
    if evening.rules.variant == "democracy":
        authors += (player.id for player in table.players)
    evening.drafters = tuple(map(Drafter, authors))


def may_deal(table: Table) -> bool:
    return not (evening_of(table).drafters or evening_of(table).unread_base)


def may_change_rules(table: Table) -> bool:
    return evening_of(table).round is not None


def is_rematch(table: Table) -> bool:
    return False  # An evening has no end of its own.


def deal(step: Step) -> None:
    table, evening = step.table, evening_of(step.table)
    seats = {player.id: seat for seat, player in enumerate(table.players)}
    table.dealer = seats.get(evening.winner or 0, table.dealer)
    evening.round = play.deal(
        evening.rules,
        evening.in_force(seats),
        len(seats),
        table.dealer,
        step.seed,
        table.language,
        tuple(seat for seat, player in enumerate(table.players) if player.new),
        seats.get(evening.dictator or table.host),
        evening.heard,
    )
    evening.kept, evening.guessed = (Kept(),) * len(seats), ()
    step.events.append(dealt(evening.round))
    follow_seats(step)


def follow_seats(step: Step) -> None:
    table, evening = step.table, evening_of(step.table)
    staying = {player.id for player in table.staying()}
    evening.drafters = tuple(each for each in evening.drafters if each.author in staying or each.author == REFEREE)
    if evening.dictator not in staying:
        # Once the rules may have been shown, the role stays with one person.
        started = evening.rules.variant == "dictator" and table.phase != "lobby"
        evening.dictator = table.host if started else None
    names = dict(evening.names) | {player.id: player.name for player in table.players if not player.level}
    if table.phase != "lobby" and len(names) != len(evening.names):
        evening.names = tuple(names.items())
    if table.phase == "playing" and not _round(table).over:
        _follow_in_round(step)


def _follow_in_round(step: Step) -> None:
    table, dictator = step.table, step.table.seat_of(evening_of(step.table).dictator or 0)
    round = _round(table)
    for seat in round.seats:
        player = table.players[seat]
        if (player.left or player.away) != (seat in round.absent):
            _apply(step, moves.SetAbsent(seat, seat not in round.absent))
    if dictator is not None and dictator in round.seats and round.dictator not in (None, dictator):
        _apply(step, moves.SetDictator(dictator))
    new = tuple(seat for seat in round.seats if table.players[seat].new)
    if new != round.new:
        evening_of(table).round = round = _round(table).copy()
        round.new = new


def finish(step: Step) -> tuple[int, ...]:
    table, evening, round = step.table, evening_of(step.table), _round(step.table)
    _add_breaches(table, evening, round)
    evening.heard = round.heard
    winner = table.players[round.places[0]] if round.places else None
    evening.winner = winner.id if winner else None
    if winner and (winner.present or winner.level) and evening.has_room:
        evening.drafters = (Drafter(winner.id),)
    return tuple(int(table.players[seat] is winner) for seat in round.seats)


def _add_breaches(table: Table, evening: Evening, round: MaoRound) -> None:
    times = Counter({(each.rule, each.player): each.times for each in evening.breaches})
    for number, by_seat in broken(round).items():
        times.update({(number, table.players[seat].id): count for seat, count in enumerate(by_seat) if count})
    evening.breaches = tuple(Breach(*key, count) for key, count in times.items())


def clear(step: Step) -> None:
    evening = evening_of(step.table)
    if step.table.phase == "playing":
        _add_breaches(step.table, evening, _round(step.table))
    evening.round, evening.drafters, evening.kept, evening.heard = None, (), (), play.NOTHING_HEARD


def awaited(table: Table) -> int | None:
    return clocks.awaited(_round(table)) if table.phase == "playing" else None


def computers(table: Table) -> tuple[int, ...]:
    """The seats of those that are in the round."""
    return tuple(seat for seat in _round(table).seats if table.players[seat].level and not table.players[seat].left)


def stand_in_seconds(table: Table) -> float | None:
    return clocks.stand_in_wait(_round(table))


def waits(table: Table) -> Iterator[Wait[Due]]:
    if table.phase != "playing":
        yield from drafting_waits(table)
        return
    round = _round(table)
    on_turn = table.players[round.turn]
    for seconds, timeout, serial in clocks.waits(round):
        if timeout.clock != "delay" or not (on_turn.left or on_turn.away):
            yield Wait(seconds, Automatic(timeout), serial)
    yield from (Wait(seconds, Consider(cue), serial) for seconds, cue, serial in cues.waits(round, computers(table)))
    if on_turn.present and on_turn.pings and clocks.awaited(round) is not None:
        shown_early = round.options.show_turn and (round.options.delay == "off" or round.options.delay > PING_SECONDS)
        if shown_early or round.delays:
            yield Wait(PING_SECONDS if shown_early else 0, Ping(round.turn), round.moves)
