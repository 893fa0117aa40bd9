"""A match: rounds of Mau-Mau under one set of house rules."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from engine.maumau.round.moves import CallWord
from engine.maumau.round.state import MauMauRound
from engine.maumau.settings.house_rules import HouseRules


class Armed(NamedTuple):
    """What a seat will call with its next card. Nobody else sees it."""

    call: CallWord | None = None
    runde: bool = False


@dataclass(kw_only=True, repr=False)
class Match:
    kind: Literal["maumau"] = "maumau"
    rules: HouseRules
    round: MauMauRound | None = None
    played: int = 0  # Rounds that have ended.
    over: bool = False
    armed: tuple[Armed, ...] = ()  # By seat.

    def arm(self, seat: int, armed: Armed) -> None:
        self.armed = (*self.armed[:seat], armed, *self.armed[seat + 1 :])
