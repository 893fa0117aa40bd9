"""What a rule can demand."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from engine.cards import Suit
from engine.mao.language.model.phrases import Phrase
from engine.mao.language.model.terms import ANY, Amount, Cards, Node, Rank, require
from engine.mao.language.model.verdict import ChoiceKind, Role

MAX_COUNT = 20  # Of cards drawn or owed, or players skipped, by one outcome.


def _modest(amount: Amount) -> Amount:
    require(not isinstance(amount, int) or 1 <= amount <= MAX_COUNT, "number", f"a count runs from 1 to {MAX_COUNT}")
    return amount


_Count = Annotated[Amount, AfterValidator(_modest)]
Side = Literal["player", "next", "previous", "left", "right"]


class Neighbour(Node):
    """A seat counted from the player's. Left is clockwise; next and previous follow the direction of play."""

    type: Literal["neighbour"] = "neighbour"
    side: Side = "next"
    steps: int = Field(default=1, ge=1, le=6)

    @model_validator(mode="after")
    def _stays_put(self) -> Self:
        require(self.side != "player" or self.steps == 1, "senseless", "the player is no steps away")
        return self


Seat = Neighbour | Cards  # Cards stand for whoever last played one of them.
NEXT = Neighbour()


class Say(Node):
    type: Literal["say"] = "say"
    phrase: Phrase
    role: Role = "player"


class Permit(Node):
    """`cards` may be played `on` those, matching or not."""

    type: Literal["permit"] = "permit"
    cards: Cards = ANY
    on: Cards = ANY


class Forbid(Node):
    type: Literal["forbid"] = "forbid"
    cards: Cards = ANY
    on: Cards = ANY


class CountAs(Node):
    """`cards` take another rank, suit or both; or move `shift` ranks, wrapping round."""

    type: Literal["count-as"] = "count-as"
    cards: Cards = ANY
    rank: Rank | None = None
    suit: Suit | None = None
    shift: int = Field(default=0, ge=-12, le=12)

    @model_validator(mode="after")
    def _changes_one_way(self) -> Self:
        require(bool(self.shift) != bool(self.rank or self.suit), "senseless", "give a rank or suit, or else a shift")
        return self


class SwapSuits(Node):
    """Two suits count as each other for the rest of the round, or until they are swapped back."""

    type: Literal["swap-suits"] = "swap-suits"
    one: Suit
    other: Suit

    @model_validator(mode="after")
    def _differ(self) -> Self:
        require(self.one != self.other, "senseless", "a suit cannot swap with itself")
        return self


class Skip(Node):
    type: Literal["skip"] = "skip"
    count: _Count = 1


class Reverse(Node):
    type: Literal["reverse"] = "reverse"


class Again(Node):
    type: Literal["again"] = "again"


class Draw(Node):
    """Cards taken at once. On a draw, the player's own `count` replaces the usual one card."""

    type: Literal["draw"] = "draw"
    role: Role = "player"
    count: _Count = 1


class Owe(Node):
    """Adds to the debt, which the first player to draw pays."""

    type: Literal["owe"] = "owe"
    count: _Count = 1


class Forgive(Node):
    type: Literal["forgive"] = "forgive"


class Choose(Node):
    """A chosen suit or card is what the next card must match. A chosen rank is only remembered."""

    type: Literal["choose"] = "choose"
    kind: ChoiceKind = "suit"


class SwapHands(Node):
    type: Literal["swap-hands"] = "swap-hands"
    seat: Seat = NEXT

    @model_validator(mode="after")
    def _takes_two(self) -> Self:
        require(self.seat != Neighbour(side="player"), "senseless", "nobody swaps hands with themselves")
        return self


class PassHands(Node):
    type: Literal["pass-hands"] = "pass-hands"
    side: Literal["left", "right", "next", "previous"] = "left"


class GiveCard(Node):
    type: Literal["give-card"] = "give-card"
    role: Literal["next", "previous"] = "next"


class Flip(Node):
    type: Literal["flip"] = "flip"


class MissTurn(Node):
    type: Literal["miss-turn"] = "miss-turn"
    seat: Seat

    @model_validator(mode="after")
    def _is_no_skip(self) -> Self:
        require(self.seat != NEXT, "senseless", "the next player misses a turn by a skip")
        return self


class ExtraTurn(Node):
    type: Literal["extra-turn"] = "extra-turn"
    seat: Seat

    @model_validator(mode="after")
    def _is_not_again(self) -> Self:
        require(self.seat != Neighbour(side="player"), "senseless", "the player gets another turn by playing again")
        return self


class Count(Node):
    """Changes the rule's counter. The rest of the rule sees the new count at once."""

    type: Literal["count"] = "count"
    change: Literal["add", "subtract", "set"] = "add"
    amount: Amount = 1


class Suspend(Node):
    """Every other rule, except the built-in base rules, rests until the round ends."""

    type: Literal["suspend"] = "suspend"


Move = Skip | Reverse | Again | Draw | Choose | SwapHands | PassHands | GiveCard | Flip | MissTurn | ExtraTurn
Outcome = Annotated[
    Say | Permit | Forbid | CountAs | Move | Owe | Forgive | Count | SwapSuits | Suspend, Field(discriminator="type")
]
