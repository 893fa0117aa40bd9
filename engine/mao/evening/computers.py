"""What passes between a Mao table and its computer players: their briefings, and the moves made for them."""

from contextlib import suppress
from typing import NamedTuple

from engine.base.events import Level, Refused
from engine.mao.evening.play import Automatic
from engine.mao.evening.state import evening_of, round_of
from engine.mao.players import Briefing, Cue, brief
from engine.mao.players.cues import Answer, Lull
from engine.mao.round import clocks, moves
from engine.mao.round.state import InForce, MaoRound
from engine.table.moves import Job, Move, Transition
from engine.table.state import Table


class Consider(Job):
    """The computer players may act. They are not told whose turn it is."""

    cue: Cue


class Computer(NamedTuple):
    id: int
    seat: int
    level: Level


class Situation(NamedTuple):
    """A round on its way to a worker. The rules travel apart, because they are large and last the whole round."""

    round: MaoRound
    computers: tuple[Computer, ...]

    def briefings(self, rules: tuple[InForce, ...], cue: Cue) -> list[Briefing]:
        """All that each computer is told."""
        round, seats = self.round.copy(), tuple(each.seat for each in self.computers)
        round.rules = rules
        return [brief(round, seat, seats, cue) for seat in seats]


def computers(table: Table) -> tuple[int, ...]:
    """The seats of the computer players in this round."""
    return tuple(seat for seat in round_of(table).seats if table.players[seat].level and not table.players[seat].left)


def situation_of(table: Table) -> tuple[Situation, tuple[InForce, ...]]:
    round = round_of(table).copy()
    rules, round.rules = round.rules, ()
    seated = ((seat, table.players[seat]) for seat in computers(table))
    return Situation(round, tuple(Computer(each.id, seat, each.level) for seat, each in seated if each.level)), rules


class Chorus(Move):
    """Several computers speak. As one move, it is saved and shown once."""

    said: tuple[moves.Say, ...]

    def carry_out(self, step: Transition) -> None:
        for say in self.said:
            with suppress(Refused):
                Automatic(say).carry_out(step)


class Unaided(Move):
    """What the computers do at a cue for which they got no worker. None of it can earn them a penalty.

    They are let off the words that the act asks of them, and the stand-in draws for one that is on turn.
    """

    cue: Cue

    def carry_out(self, step: Transition) -> None:
        round, seats = round_of(step.table), computers(step.table)
        if isinstance(self.cue, Answer):
            evening_of(step.table).round = after = round.copy()
            after.owed = tuple(each for each in round.owed if each.act != self.cue.act or each.seat not in seats)
        elif isinstance(self.cue, Lull) and (seat := clocks.awaited(round)) in seats:
            Automatic(moves.StandIn(seat)).carry_out(step)
        else:
            raise Refused("unchanged")


def table_moves(granted: list[moves.Move]) -> list[Move]:
    said = tuple(move for move in granted if isinstance(move, moves.Say))
    others = [Automatic(move) for move in granted if not isinstance(move, moves.Say)]
    return [Chorus(said), *others] if said else [*others]
