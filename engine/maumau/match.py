"""A match: rounds of Mau-Mau under one set of house rules."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.base.events import Refused
from engine.maumau.round.moves import CallWord
from engine.maumau.round.state import MauMauRound
from engine.maumau.round.view import View
from engine.maumau.settings.house_rules import HouseRules
from engine.table.game import GameView
from engine.table.state import GameState, Table


class Armed(NamedTuple):
    """What a seat will call with its next card. Nobody else sees it."""

    call: CallWord | None = None
    runde: bool = False


@dataclass(kw_only=True, repr=False)
class Match(GameState):
    rules: HouseRules
    round: MauMauRound | None = None
    played: int = 0  # Rounds that have ended.
    over: bool = False
    armed: tuple[Armed, ...] = ()  # By seat.

    def arm(self, seat: int, armed: Armed) -> None:
        self.armed = (*self.armed[:seat], armed, *self.armed[seat + 1 :])


@dataclass(slots=True, kw_only=True, repr=False)
class MatchView(GameView):
    rules: HouseRules
    round: View | None
    played: int
    single_round: bool
    hand_values: tuple[int, ...]  # By seat, once the round is over.
    armed: Armed


def match_of(table: Table) -> Match:
    if not isinstance(table.game, Match):
        raise Refused("other-game")
    return table.game


def round_of(table: Table) -> MauMauRound:
    round = match_of(table).round
    assert round is not None
    return round
