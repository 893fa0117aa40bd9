"""Reaching the round of Mao that a table is playing."""

from engine.mao.evening.state import evening_of
from engine.mao.round import moves, reducer
from engine.mao.round.state import MaoRound
from engine.table.state import Table
from engine.table.transition import Transition


def round_of(table: Table) -> MaoRound:
    round = evening_of(table).round
    assert round is not None
    return round


def apply_to_round(step: Transition, move: moves.Move) -> None:
    evening_of(step.table).round, events = reducer.apply(round_of(step.table), move)
    step.events += events
