"""Mau-Mau at a table: a match, its moves and its clocks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from engine.base.cards import Card
from engine.base.events import Event, Refused, Wait
from engine.maumau.match import Armed, Match
from engine.maumau.players import catches
from engine.maumau.round import clocks, moves, reducer, scoring
from engine.maumau.round.calls import call_in
from engine.maumau.round.legality import why_not
from engine.maumau.round.notation import write_move
from engine.maumau.round.state import MauMauRound
from engine.maumau.round.view import View, view
from engine.maumau.settings.house_rules import HouseRules
from engine.settings.presets import GameSettings
from engine.table.moves import PING_SECONDS, Due, Move, PersonsMove, Ping, Think, Traces, count_move, dealt_seat
from engine.table.state import Player, Table
from engine.table.transition import Transition

TURN_IS_SECRET = False
HAS_SILENT_CLOCKS = False
HAS_MATCHES = True

_CATCH_SECONDS = 3  # A computer's catch is held until the grace ends, like anyone's, so it may come early.


@dataclass(frozen=True, repr=False)
class PlayCard(PersonsMove):
    """Play a card, together with the call that the player has armed."""

    counter: str
    card: Card
    wish: moves.Wish | None = None
    under: tuple[Card, ...] = ()

    def carry_out(self, step: Transition) -> None:
        seat = dealt_seat(step.table, self.by, self.counter)
        armed = _match(step.table).armed[seat]
        move = moves.Play(seat, self.card, self.wish, armed.runde, armed.call, self.under)
        if why_not(_round(step.table), move) == "no-runde":
            move = replace(move, runde=False)
        _take_turn(step, move)


@dataclass(frozen=True, repr=False)
class DrawCard(PersonsMove):
    counter: str

    def carry_out(self, step: Transition) -> None:
        _take_turn(step, moves.Draw(dealt_seat(step.table, self.by, self.counter)))


@dataclass(frozen=True, repr=False)
class PassTurn(PersonsMove):
    counter: str

    def carry_out(self, step: Transition) -> None:
        _take_turn(step, moves.Pass(dealt_seat(step.table, self.by, self.counter)))


@dataclass(frozen=True, repr=False)
class Announce(PersonsMove):
    """Call now if the call is due, or else arm it for the next card. A tap may arrive just after that card."""

    word: moves.CallWord
    counter: str | None = None
    off: bool = False  # Take the armed call back.

    def carry_out(self, step: Transition) -> None:
        table = step.table
        seat = dealt_seat(table, self.by)
        round, match = _round(table), _match(table)
        missed = round.missed_call(seat)
        held = len(round.hands[seat])
        if missed and (not held or (missed.due == self.word and (missed.in_grace or held == 1))):
            _apply(step, moves.Call(seat, self.word))
        elif self.counter not in (None, table.counter(seat)) or (match.armed[seat].call == self.word) != self.off:
            raise Refused("unchanged")
        else:
            match.arm(seat, match.armed[seat]._replace(call=None if self.off else self.word))


@dataclass(frozen=True, repr=False)
class ArmRunde(PersonsMove):
    counter: str
    on: bool

    def carry_out(self, step: Transition) -> None:
        seat, match = dealt_seat(step.table, self.by, self.counter), _match(step.table)
        match.arm(seat, match.armed[seat]._replace(runde=self.on))


@dataclass(frozen=True, repr=False)
class CatchCall(PersonsMove):
    def carry_out(self, step: Transition) -> None:
        seat = dealt_seat(step.table, self.by)
        last = step.table.log[-1] if step.table.log else None
        if last and last.kind == "penalty" and last.other == seat and not _round(step.table).missed_calls:
            raise Refused("unchanged")  # The second half of a doubled tap.
        _apply(step, moves.Catch(seat))


@dataclass(frozen=True, repr=False)
class Chat(PersonsMove):
    question: bool | None

    def carry_out(self, step: Transition) -> None:
        _apply(step, moves.Talk(dealt_seat(step.table, self.by), self.question))


@dataclass(frozen=True, repr=False)
class Automatic(Move):
    """A move made by a clock, a computer player or the stand-in."""

    move: moves.Move

    def carry_out(self, step: Transition) -> None:
        move = self.move
        if not isinstance(move, moves.TurnMove):
            _apply(step, move)
            return
        player = step.table.players[move.seat]
        # A turn of two moves, such as a draw and a play, is one turn missed.
        missed = not (player.level or player.left or player.away) and not _is_mid_turn(_round(step.table))
        if missed:
            step.tell("stand-in", move.seat)
        _take_turn(step, move, stand_in=missed)


def _is_mid_turn(round: MauMauRound) -> bool:
    return round.offer in ("drawn_card", "any_card", "must_play")


def _match(table: Table) -> Match:
    if not isinstance(table.game, Match):
        raise Refused("other-game")
    return table.game


def _round(table: Table) -> MauMauRound:
    round = _match(table).round
    assert round is not None
    return round


def _apply(step: Transition, move: moves.Move) -> None:
    _match(step.table).round, events = reducer.apply(_round(step.table), move)
    step.events += events
    step.written = write_move(move)


def _take_turn(step: Transition, move: moves.TurnMove, *, stand_in: bool = False) -> None:
    _apply(step, move)
    _match(step.table).arm(move.seat, Armed())
    count_move(step, move.seat, stand_in=stand_in)
    step.on_turn = True


def seat_view(table: Table, seat: int) -> View:
    return view(_round(table), seat)


def catch_outcome(table: Table, person: int) -> Literal["false", "held"] | None:
    """What came of the catch that the person has just made. None if the log shows it to everyone."""
    seat = table.seat_of(person)
    if seat is None or _match(table).round is None:
        return None
    if seat in _round(table).barred:
        return "false"
    return "held" if any(missed.seat != seat for missed in _round(table).missed_calls) else None


def set_rules(table: Table, rules: GameSettings) -> None:
    assert isinstance(rules, HouseRules)
    _match(table).rules = rules


def holds_secrets(table: Table) -> bool:
    return False


def prepare(step: Transition) -> None:
    clear(step)


def may_deal(table: Table) -> bool:
    return True


def is_rematch(table: Table) -> bool:
    return _match(table).over


def may_change_settings(table: Table) -> bool:
    return _match(table).over


def deal(step: Transition) -> None:
    table, match = step.table, _match(step.table)
    if match.over or not match.played:
        match.played, match.over = 0, False
        table.change_all(score=0)
    match.round = reducer.deal(match.rules, len(table.contenders()), table.dealer, step.seed)
    match.armed = (Armed(),) * table.in_round
    step.events.append(Event("deal", table.dealer, match.round.top))
    if (skipped := reducer.skipped_at_start(match.round, table.dealer)) is not None:
        step.tell("skip", skipped)


def follow_seats(step: Transition) -> None:
    """Nothing to do: the stand-in simply plays an empty seat's cards."""


def finish(step: Transition, winner: int | None, *, void: bool) -> tuple[int, ...]:
    table, round = step.table, _round(step.table)
    if void:
        round.points, round.credits = (0,) * table.in_round, ()
        return round.points
    _match(table).played += 1
    if round.places[:1] != (winner,):
        scoring.concede(round, winner)
    gave_up = [seat for seat in range(table.in_round) if table.players[seat].forfeit]
    worst = worst_points(table, round.points)
    round.points = tuple(worst if seat in gave_up else points for seat, points in enumerate(round.points))
    round.credits = tuple(credit for credit in round.credits if credit.seat not in gave_up)
    return round.points


def weight_of_hand(table: Table, seat: int) -> int:
    return scoring.value_of_hands(_round(table), [seat])


def worst_points(table: Table, points: Sequence[int]) -> int:
    return scoring.worst_points(_round(table).rules, points)


def book(table: Table, player: Player, points: int) -> Player:
    if player.knocked_out:
        return player
    rules, played = _round(table).rules, _match(table).played
    # Hitting the target exactly can lower a total, which must not reward giving up.
    gave_up = player.forfeit or player.walked_out
    score = player.score + points if gave_up else scoring.new_total(rules, player.score, points)
    before = (player.score,) * (played - 1 - len(player.totals))  # The rounds before they joined.
    out = played if scoring.knocked_out(rules, score) else 0
    return replace(player, score=score, totals=(*before, *player.totals, score), knocked_out=out)


def opening_score(table: Table) -> int:
    match = _match(table)
    scores = [player.score for player in table.contenders() if not player.waiting]
    return worst_points(table, scores) if match.played and scores and not match.over else 0


def match_key(table: Table, player: Player) -> tuple[int, ...]:
    """Those still in by their totals, then the knocked-out by how long they lasted, then those who walked out."""
    group = 1 if player.knocked_out else 2 if player.walked_out else 0
    return group, -player.knocked_out, scoring.match_key(dealt_rules(table), player.score)


def is_single_round(table: Table) -> bool:
    length = dealt_rules(table).match
    return length.target is None and length.rounds in (None, 1)


def match_is_decided(table: Table) -> bool:
    rules = _round(table).rules
    # Someone who is back for the next deal can keep a knock-out going, but cannot end a match by reaching its target.
    counted = table.players if scoring.has_knockout(rules) else table.players[: table.in_round]
    totals = [player.score for player in counted if not (player.walked_out or player.waiting)]
    return scoring.match_is_over(rules, _match(table).played, totals)


def end_match(table: Table) -> None:
    _match(table).over = True


def dealt_rules(table: Table) -> HouseRules:
    match = _match(table)
    return match.round.rules if match.round else match.rules


def clear(step: Transition) -> None:
    step.table.game = Match(rules=_match(step.table).rules)


def forget(step: Transition, traces: Traces, stranger: int) -> None:
    """A match holds no ids, and its rules belong to the table."""


def chat_move(table: Table, author: int, text: str | None) -> Move | None:
    if text and (word := call_in(text, _match(table).rules.calls)):
        return Announce(author, word)
    if _match(table).rules.talk == "free":
        return None
    return Chat(author, None if text is None else _is_question(text))


def _is_question(text: str) -> bool:
    return any(mark in word for word in text.split() if "://" not in word for mark in "?？¿❓❔⁉")


def awaited(table: Table) -> int | None:
    return clocks.awaited(_round(table)) if table.phase == "playing" else None


def stand_in(seat: int) -> Due:
    return Think(seat)


def longest_turn(table: Table) -> float:
    rules = _match(table).rules
    return 0 if rules.five_seconds else rules.clock.stand_in


def stand_in_seconds(table: Table) -> float | None:
    round = _round(table)
    if round.rules.five_seconds:
        return 1 if round.slow >= clocks.SLOW_LIMIT else None
    finishing = _is_mid_turn(round) and table.players[round.turn].missed
    return 2 if finishing else round.rules.clock.stand_in


def waits(table: Table) -> Iterator[Wait[Due]]:
    if table.phase != "playing":
        return
    round = _round(table)
    on_turn = table.players[round.turn]
    for seconds, timeout, serial, viewers in clocks.waits(round):
        if timeout.clock != "turn" or on_turn.present:
            yield Wait(seconds, Automatic(timeout), serial, viewers)
    if on_turn.present and on_turn.pings and not round.last_card_waits:
        yield Wait(PING_SECONDS, Ping(round.turn), table.turns)
    for missed in round.missed_calls:
        for seat, player in enumerate(table.players[: table.in_round]):
            may_catch = missed.catcher is None and seat != missed.seat and seat not in round.barred
            if player.level and may_catch and catches(player.level, round.seed + missed.move * 16 + seat):
                yield Wait(_CATCH_SECONDS, Automatic(moves.Catch(seat)), missed.move)
                break
