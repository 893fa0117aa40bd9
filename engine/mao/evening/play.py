"""The moves that people, clocks and computers make in a round of Mao."""

from dataclasses import replace

from engine.base.cards import Card
from engine.base.events import Refused
from engine.mao.evening import speech
from engine.mao.evening.state import apply_to_round, round_of
from engine.mao.round import moves, turns
from engine.mao.round.view import View, view
from engine.table.moves import Move, PersonsMove, Transition, count_move, dealt_seat
from engine.table.state import Table


class PlayOrDraw(PersonsMove):
    """`seen` is the latest play or draw that the hand had shown for long enough to be read."""

    counter: str
    seen: int
    card: Card | None = None

    def carry_out(self, step: Transition) -> None:
        table = step.table
        seat = dealt_seat(table, self.by, self.counter)
        stamp = round_of(table).stamp
        # A play out of turn is a race, so it need not wait. It lands in plain view, so this gives no rule away.
        races = self.card is not None and turns.may_cut_in(round_of(table), seat, self.card)
        if stamp and stamp[0] != self.seen and stamp[1] != seat and not races:
            raise Refused("too-early")
        apply_to_round(step, moves.Play(seat, self.card) if self.card else moves.Draw(seat))
        _date_races(step)
        count_move(step, seat)
        step.on_turn = round_of(table).stamp != stamp


Interjection = (
    moves.Accuse | moves.Appeal | moves.PointOfOrder | moves.EndPointOfOrder | moves.OpenDrawer | moves.CloseDrawer
)


class Interject(PersonsMove):
    """The move is made for the person's own seat, whichever it names. Acts are numbered anew in each `round`."""

    round: int
    move: Interjection

    def carry_out(self, step: Transition) -> None:
        seat = speech.seat_in(step.table, self.by, self.round)
        apply_to_round(step, replace(self.move, seat=seat))


class Automatic(Move):
    """A move made by a clock, a computer player or the stand-in."""

    move: moves.Move

    def carry_out(self, step: Transition) -> None:
        apply_to_round(step, self.move)
        step.is_timeout = isinstance(self.move, moves.Timeout)
        if isinstance(self.move, moves.TurnMove):
            _date_races(step)
            count_move(step, self.move.seat, stand_in=step.table.players[self.move.seat].present)


def _date_races(step: Transition) -> None:
    """Answers are timed from when the table's new version is shown. The round is this step's own copy."""
    round = round_of(step.table)
    round.races = tuple(race if race.version else race._replace(version=step.table.version) for race in round.races)


def seen_by(table: Table, person: int) -> View:
    """The round as one of its players sees it. Raises Refused for anyone who cannot move in it now."""
    seat = dealt_seat(table, person)
    return view(round_of(table), seat)
