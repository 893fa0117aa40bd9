"""Mao at a table: an evening's deals, the moves of a round, and its clocks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from engine.base.cards import Card
from engine.base.events import Refused, Wait
from engine.mao.evening import speech
from engine.mao.evening.forgetting import forget_in_evening
from engine.mao.evening.round import apply_to_round, round_of
from engine.mao.evening.secrets import drafting_waits, evening_of
from engine.mao.evening.state import REFEREE, Breach, Drafter, Evening, Kept
from engine.mao.options import Options
from engine.mao.players import cues
from engine.mao.round import clocks, moves, reducer, turns
from engine.mao.round.events import dealt
from engine.mao.round.state import MaoRound
from engine.mao.round.view import View, broken, view
from engine.settings.presets import GameSettings
from engine.table.moves import PING_SECONDS, Consider, Due, Move, PersonsMove, Ping, Traces, count_move, dealt_seat
from engine.table.state import Player, Table
from engine.table.transition import Transition

TURN_IS_SECRET = True
HAS_SILENT_CLOCKS = True
HAS_MATCHES = False

_LONE_HUMANS_SECRETS = 2


@dataclass(frozen=True, repr=False)
class PlayOrDraw(PersonsMove):
    """`seen` is the latest play or draw that the hand had shown for long enough to be read."""

    counter: str
    seen: int
    card: Card | None = None

    def carry_out(self, step: Transition) -> None:
        table = step.table
        seat = dealt_seat(table, self.by, self.counter)
        evening, stamp = evening_of(table), round_of(table).stamp
        # A play out of turn is a race, so it need not wait. It lands in plain view, so this gives no rule away.
        races = self.card is not None and turns.may_cut_in(round_of(table), seat, self.card)
        if stamp and stamp[0] != self.seen and stamp[1] != seat and not races:
            raise Refused("too-early")
        words = speech.spoken(table, evening.kept[seat], self.card)
        move = moves.Play(seat, self.card, words) if self.card else moves.Draw(seat, words)
        if words and reducer.goes_back(round_of(table), move):
            move = replace(move, words="")  # They stay kept, for the move that stands.
        elif words:
            evening.keep(seat, Kept())
        apply_to_round(step, move)
        count_move(step, seat)
        step.on_turn = round_of(table).stamp != stamp


Interjection = moves.Accuse | moves.Appeal | moves.PointOfOrder | moves.EndPointOfOrder


@dataclass(frozen=True, repr=False)
class Interject(PersonsMove):
    """The move is made for the person's own seat, whichever it names. Acts are numbered anew in each `round`."""

    round: int
    move: Interjection

    def carry_out(self, step: Transition) -> None:
        seat = dealt_seat(step.table, self.by)
        if self.round != step.table.dealt:
            raise Refused("stale")
        apply_to_round(step, replace(self.move, seat=seat))


@dataclass(frozen=True, repr=False)
class Automatic(Move):
    """A move made by a clock, a computer player or the stand-in."""

    move: moves.Move

    def carry_out(self, step: Transition) -> None:
        apply_to_round(step, self.move)
        step.is_timeout = isinstance(self.move, moves.Timeout)
        if isinstance(self.move, moves.TurnMove):
            count_move(step, self.move.seat, stand_in=step.table.players[self.move.seat].present)


def seen_by(table: Table, person: int) -> View:
    """The round as one of its players sees it. Raises Refused for anyone who cannot move in it now."""
    seat = dealt_seat(table, person)
    return view(round_of(table), seat)


def set_rules(table: Table, rules: GameSettings) -> None:
    assert isinstance(rules, Options)
    evening = evening_of(table)
    old = evening.rules
    if evening.secrets and (old.variant, old.base) != (rules.variant, rules.base):
        raise Refused("evening-running")  # A new dictator would be shown every secret.
    evening.rules = rules
    evening.own_base = evening.own_base if old.base == rules.base else None


def holds_secrets(table: Table) -> bool:
    return bool(evening_of(table).secrets)


def prepare(step: Transition) -> None:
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


def may_change_settings(table: Table) -> bool:
    return evening_of(table).round is not None


def is_rematch(table: Table) -> bool:
    return False  # An evening has no end of its own.


def deal(step: Transition) -> None:
    table, evening = step.table, evening_of(step.table)
    seats = {player.id: seat for seat, player in enumerate(table.players)}
    table.dealer = seats.get(evening.winner or 0, table.dealer)
    evening.round = reducer.deal(
        evening.rules,
        evening.in_force(seats),
        len(seats),
        table.dealer,
        step.seed,
        table.language,
        tuple(seat for seat, player in enumerate(table.players) if player.new),
        seats.get(evening.dictator or table.host),
        evening.heard,
        tuple(seat for seat, player in enumerate(table.players) if player.level),
    )
    evening.kept, evening.guessed = (Kept(),) * len(seats), ()
    step.events.append(dealt(evening.round))
    follow_seats(step)


def follow_seats(step: Transition) -> None:
    table, evening = step.table, evening_of(step.table)
    staying = {player.id for player in table.staying()}
    evening.drafters = tuple(each for each in evening.drafters if each.author in staying or each.author == REFEREE)
    if evening.dictator not in staying:
        # Once the rules may have been shown, the role stays with one person.
        started = evening.rules.variant == "dictator" and table.phase != "lobby"
        evening.dictator = table.host if started else None
    names = dict(evening.names) | {player.id: player.name for player in table.players if not player.level}
    if table.phase != "lobby" and names != dict(evening.names):
        evening.names = tuple(names.items())
    if table.phase == "playing" and not round_of(table).over:
        _follow_in_round(step)


def _follow_in_round(step: Transition) -> None:
    table, dictator = step.table, step.table.seat_of(evening_of(step.table).dictator or 0)
    round = round_of(table)
    for seat in round.seats:
        player = table.players[seat]
        if (player.left or player.away) != (seat in round.absent):
            apply_to_round(step, moves.SetAbsent(seat, seat not in round.absent))
    if dictator is not None and dictator in round.seats and round.dictator not in (None, dictator):
        apply_to_round(step, moves.SetDictator(dictator))
    for muted in round.muted:
        if muted.seconds > table.slowmode and not round.paused:
            apply_to_round(step, moves.Timeout("muted", muted.seat))
    new = tuple(seat for seat in round.seats if table.players[seat].new)
    if (new, computers(table), table.language) != (round.new, round.computers, round.language):
        evening_of(table).round = round = round_of(table).copy()
        round.new, round.computers, round.language = new, computers(table), table.language


def finish(step: Transition, winner: int | None, *, void: bool) -> tuple[int, ...]:
    table, evening, round = step.table, evening_of(step.table), round_of(step.table)
    _add_breaches(table, evening, round)
    evening.heard = round.heard
    player = None if winner is None else table.players[winner]
    evening.winner = player.id if player else None
    if player and not player.left and evening.has_room:
        evening.drafters = (Drafter(player.id),)
    return tuple(int(seat == winner) for seat in round.seats)


def _add_breaches(table: Table, evening: Evening, round: MaoRound) -> None:
    times = Counter({(each.rule, each.player): each.times for each in evening.breaches})
    for number, by_seat in broken(round).items():
        times.update({(number, table.players[seat].id): count for seat, count in enumerate(by_seat) if count})
    evening.breaches = tuple(Breach(*key, count) for key, count in times.items())


def weight_of_hand(table: Table, seat: int) -> int:
    return len(round_of(table).hands[seat])


def worst_points(table: Table, points: Sequence[int]) -> int:
    return 0


def book(table: Table, player: Player, points: int) -> Player:
    return replace(player, score=player.score + points)


def opening_score(table: Table) -> int:
    return 0


def match_key(table: Table, player: Player) -> tuple[int, ...]:
    return (-player.score,)  # An evening has no winner, so there is nothing to give up by going home.


def is_single_round(table: Table) -> bool:
    return False


def match_is_decided(table: Table) -> bool:
    return False


def end_match(table: Table) -> None:
    """An evening ends only with its table."""


def dealt_rules(table: Table) -> GameSettings:
    evening = evening_of(table)
    return evening.round.options if evening.round else evening.rules


def clear(step: Transition) -> None:
    evening = evening_of(step.table)
    evening.round, evening.drafters, evening.kept, evening.heard = None, (), (), reducer.NOTHING_HEARD


def forget(step: Transition, traces: Traces, stranger: int) -> None:
    forget_in_evening(step, traces, stranger)


def chat_move(table: Table, author: int, text: str | None) -> Move | None:
    return speech.Speak(author, text, chat=True) if text else None


def awaited(table: Table) -> int | None:
    return clocks.awaited(round_of(table)) if table.phase == "playing" else None


def computers(table: Table) -> tuple[int, ...]:
    """The seats of the computer players in this round."""
    return tuple(seat for seat in round_of(table).seats if table.players[seat].level and not table.players[seat].left)


def stand_in(seat: int) -> Due:
    return Automatic(moves.StandIn(seat))


def longest_turn(table: Table) -> float:
    rules = evening_of(table).rules
    return rules.stand_in if rules.delay == "off" else 0


def stand_in_seconds(table: Table) -> float | None:
    return clocks.stand_in_wait(round_of(table))


def waits(table: Table) -> Iterator[Wait[Due]]:
    if table.phase != "playing":
        yield from drafting_waits(table)
        return
    round = round_of(table)
    on_turn = table.players[round.turn]
    unhurried = round.options.delay is None and table.present() == [on_turn]
    for seconds, timeout, serial, viewers in clocks.waits(round):
        if timeout.clock != "delay" or not (on_turn.left or on_turn.away or unhurried):
            yield Wait(seconds, Automatic(timeout), serial, viewers)
    yield from speech.waits(table)
    for seconds, cue, serial, viewers in cues.waits(round, computers(table)):
        yield Wait(seconds, Consider(cue), serial, viewers)
    if on_turn.present and on_turn.pings and clocks.awaited(round) is not None:
        shown_early = round.options.show_turn and (
            round.options.turn_seconds == "off" or round.options.turn_seconds > PING_SECONDS
        )
        if shown_early or round.delays:
            yield Wait(PING_SECONDS if shown_early else 0, Ping(round.turn), round.moves)
