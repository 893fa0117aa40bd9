"""Mau-Mau at a table: a match, its moves and its clocks."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.cards import Card, Suit
from engine.maumau import clocks, moves
from engine.maumau import reducer as play
from engine.maumau.legality import why_not
from engine.maumau.match import Armed, Match
from engine.maumau.notation import write_move
from engine.maumau.scoring import match_is_over
from engine.maumau.state import MauMauRound
from engine.players.maumau import catches
from engine.protocol import Event, Refused, Wait
from engine.table.moves import PING_SECONDS, Due, Move, PersonsMove, Ping, count_move, dealt_seat
from engine.table.state import Table
from engine.table.transition import Step

_CATCH_SECONDS = 3  # A computer's catch is held like anyone's, so the whole grace is still there to call in.


@dataclass(frozen=True, repr=False)
class PlayCard(PersonsMove):
    """With whatever call is armed."""

    counter: str
    card: Card
    wish: Suit | None = None

    def carry_out(self, step: Step) -> None:
        seat = dealt_seat(step.table, self.by, self.counter)
        armed = _match(step.table).armed[seat]
        move = moves.Play(seat, self.card, self.wish, armed.runde, armed.call)
        if why_not(_round(step.table), move) == "no-runde":
            move = moves.Play(seat, self.card, self.wish, False, armed.call)
        _take_turn(step, move)


@dataclass(frozen=True, repr=False)
class DrawCard(PersonsMove):
    counter: str

    def carry_out(self, step: Step) -> None:
        _take_turn(step, moves.Draw(dealt_seat(step.table, self.by, self.counter)))


@dataclass(frozen=True, repr=False)
class PassTurn(PersonsMove):
    counter: str

    def carry_out(self, step: Step) -> None:
        _take_turn(step, moves.Pass(dealt_seat(step.table, self.by, self.counter)))


@dataclass(frozen=True, repr=False)
class Announce(PersonsMove):
    """Call now if the call is due, or else with the next card. It races with that card, so it may be stale."""

    word: moves.CallWord
    counter: str | None = None

    def carry_out(self, step: Step) -> None:
        table = step.table
        seat = dealt_seat(table, self.by)
        round, match = _round(table), _match(table)
        missed = round.missed_call(seat)
        held = len(round.hands[seat])
        if missed and (not held or (missed.due == self.word and (missed.in_grace or held == 1))):
            _apply(step, moves.Call(seat, self.word))
        elif self.counter not in (None, table.counter(seat)) or match.armed[seat].call == self.word:
            raise Refused("unchanged")
        else:
            match.arm(seat, match.armed[seat]._replace(call=self.word))


@dataclass(frozen=True, repr=False)
class ArmRunde(PersonsMove):
    counter: str
    on: bool

    def carry_out(self, step: Step) -> None:
        seat, match = dealt_seat(step.table, self.by, self.counter), _match(step.table)
        match.arm(seat, match.armed[seat]._replace(runde=self.on))


@dataclass(frozen=True, repr=False)
class CatchCall(PersonsMove):
    def carry_out(self, step: Step) -> None:
        seat = dealt_seat(step.table, self.by)
        last = step.table.log[-1] if step.table.log else None
        if last and last.kind == "penalty" and last.other == seat and not _round(step.table).missed_calls:
            raise Refused("unchanged")  # The second half of a doubled tap.
        _apply(step, moves.Catch(seat))


@dataclass(frozen=True, repr=False)
class Chat(PersonsMove):
    question: bool | None

    def carry_out(self, step: Step) -> None:
        _apply(step, moves.Talk(dealt_seat(step.table, self.by), self.question))


@dataclass(frozen=True, repr=False)
class Automatic(Move):
    """By a clock, a computer player or the stand-in."""

    move: moves.Move

    def carry_out(self, step: Step) -> None:
        move = self.move
        if not isinstance(move, moves.TurnMove):
            _apply(step, move)
            return
        player = step.table.players[move.seat]
        # A turn of two moves, such as a draw and a play, is one turn missed.
        missed = not (player.level or player.left or player.away) and _round(step.table).offer != "drawn_card"
        if missed:
            step.tell("stand-in", move.seat)
        _take_turn(step, move, stand_in=missed)


def _match(table: Table) -> Match:
    if not isinstance(table.game, Match):
        raise Refused("other-game")
    return table.game


def _round(table: Table) -> MauMauRound:
    round = _match(table).round
    assert round is not None
    return round


def _apply(step: Step, move: moves.Move) -> None:
    _match(step.table).round, events = play.apply(_round(step.table), move)
    step.events += events
    step.written = write_move(move)


def _take_turn(step: Step, move: moves.TurnMove, *, stand_in: bool = False) -> None:
    _apply(step, move)
    _match(step.table).arm(move.seat, Armed())
    count_move(step, move.seat, stand_in=stand_in)
    step.on_turn = True


def prepare(step: Step) -> None:
    clear(step)


def may_deal(table: Table) -> bool:
    return True


def is_rematch(table: Table) -> bool:
    return _match(table).over


def may_change_rules(table: Table) -> bool:
    return _match(table).over


def deal(step: Step) -> None:
    table, match = step.table, _match(step.table)
    if match.over or not match.played:
        match.played, match.over = 0, False
        table.change_all(score=0)
    match.round = play.deal(match.rules, len(table.players), table.dealer, step.seed)
    match.armed = (Armed(),) * len(table.players)
    step.events.append(Event("deal", table.dealer, match.round.top))
    if match.round.turn != match.round.after(table.dealer):
        step.tell("skip", match.round.after(table.dealer))


def follow_seats(step: Step) -> None:
    """Nothing to do: the stand-in simply plays an empty seat's cards."""


def finish(step: Step) -> tuple[int, ...]:
    table, match, points = step.table, _match(step.table), _round(step.table).points
    match.played += 1
    totals = [player.score + gained for player, gained in zip(table.players, points, strict=False)]
    match.over = match_is_over(match.rules.match, match.played, totals) or len(table.staying()) < 2
    return points


def clear(step: Step) -> None:
    step.table.game = Match(rules=_match(step.table).rules)


def awaited(table: Table) -> int | None:
    return clocks.awaited(_round(table)) if table.phase == "playing" else None


def stand_in_seconds(table: Table) -> float | None:
    round = _round(table)
    if round.rules.five_seconds:
        return 1 if round.slow >= clocks.SLOW_LIMIT else None
    finishing = round.offer == "drawn_card" and table.players[round.turn].missed
    return 2 if finishing else round.rules.clock.stand_in


def waits(table: Table) -> Iterator[Wait[Due]]:
    if table.phase != "playing":
        return
    round = _round(table)
    on_turn = table.players[round.turn]
    for seconds, timeout, serial in clocks.waits(round):
        if timeout.clock != "turn" or on_turn.present:
            yield Wait(seconds, Automatic(timeout), serial)
    if on_turn.present and on_turn.pings and not round.last_card_waits:
        yield Wait(PING_SECONDS, Ping(round.turn), table.turns)
    for missed in round.missed_calls:
        for seat, player in enumerate(table.players[: table.in_round]):
            may_catch = missed.catcher is None and seat != missed.seat and seat not in round.barred
            if player.level and may_catch and catches(player.level, round.seed + missed.move * 16 + seat):
                yield Wait(_CATCH_SECONDS, Automatic(moves.Catch(seat)), missed.move)
                break
