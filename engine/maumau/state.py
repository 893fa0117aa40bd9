"""The state of a round of Mau-Mau."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from engine.cards import Card, Suit
from engine.maumau.house_rules import HouseRules
from engine.maumau.moves import CallWord
from engine.round import Round

# What the player on turn is offered. All but `turn` are optional plays: one card, or pass.
Offer = Literal["turn", "drawn_card", "any_card", "answer_skip"]


class Runde(NamedTuple):
    caller: int
    rank: int


class MissedCall(NamedTuple):
    """A call that is due and has been neither made nor ruled on."""

    seat: int
    due: CallWord
    move: int  # The move that raised it.
    in_grace: bool
    catcher: int | None = None  # A catch that is held until the grace ends.


@dataclass(kw_only=True, repr=False)
class MauMauRound(Round):
    rules: HouseRules
    points: tuple[int, ...]
    offer: Offer = "turn"
    drawn: Card | None = None  # With the offer `drawn_card`.
    wish: Suit | None = None
    debt: int = 0
    king_only: bool = False
    runde: Runde | None = None
    plain_turns: int = 0  # What is left of the grace lap.
    empty_draws: int = 0  # In a row, with no play between.
    missed_calls: tuple[MissedCall, ...] = ()
    last_card_waits: bool = False  # The top card was its player's last, and came without its call.
    barred: tuple[int, ...] = ()  # From catching, after a false catch.
    slow: int = 0  # Five-second penalties since the last move.
    fined: tuple[tuple[int, Literal["talk", "false-catch"]], ...] = ()  # This turn; each fine is given once.
    unread: tuple[int, ...] = ()  # Seats that wrote, since their last move, something that may be a question.

    def refill(self, discards: tuple[Card, ...]) -> tuple[Card, ...]:
        return discards if self.rules.refill == "turn_over" else super().refill(discards)

    def missed_call(self, seat: int) -> MissedCall | None:
        return next((missed for missed in self.missed_calls if missed.seat == seat), None)
