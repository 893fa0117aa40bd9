"""What a rule can demand."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import AfterValidator, Field, model_validator

from engine.base.cards import Suit
from engine.mao.rules.model.phrases import MAX_PHRASES, Phrase, PlainPhrase
from engine.mao.rules.model.social import Gesture, Social
from engine.mao.rules.model.terms import ANY, MAX_COUNT, Amount, Cards, Node, Rank, require
from engine.mao.rules.model.verdict import ChoiceKind, Role, Target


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


class Picked(Node):
    """Whoever the player names. One name serves all the outcomes of a deed."""

    type: Literal["picked"] = "picked"


Seat = Neighbour | Picked | Cards  # Cards stand for whoever last played one of them.
NEXT = Neighbour()


class Say(Node):
    """`role` must say the phrase, or else any one of `others`. A penalty names the phrase."""

    type: Literal["say"] = "say"
    phrase: Phrase
    role: Role = "player"
    others: tuple[PlainPhrase, ...] = Field(default=(), max_length=MAX_PHRASES - 1)

    @model_validator(mode="after")
    def _lists_plain_text(self) -> Self:
        plain = all(isinstance(part, str) for part in self.phrase)
        require(plain or not self.others, "phrase", "the phrases of a list have no blanks")
        return self


class Permit(Node):
    """Any of `cards` may be played on any of `on`, whether or not they match."""

    type: Literal["permit"] = "permit"
    cards: Cards = ANY
    on: Cards = ANY


class Forbid(Node):
    type: Literal["forbid"] = "forbid"
    cards: Cards = ANY
    on: Cards = ANY


class OutOfTurn(Node):
    """Anyone may play one of `cards` at any time, if it is allowed on the top card. Play goes on from that player."""

    type: Literal["out-of-turn"] = "out-of-turn"
    cards: Cards = ANY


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
    role: Target = "player"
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
    """Switches off every other rule, except the built-in base rules, until the round ends."""

    type: Literal["suspend"] = "suspend"


Move = Skip | Reverse | Again | Draw | Choose | SwapHands | PassHands | GiveCard | Flip | MissTurn | ExtraTurn
Outcome = Annotated[
    Say | Gesture | Social | Permit | Forbid | OutOfTurn | CountAs | Move | Owe | Forgive | Count | SwapSuits | Suspend,
    Field(discriminator="type"),
]


def takes_a_pick(outcome: Outcome) -> bool:
    if isinstance(outcome, Draw):
        return outcome.role == "picked"
    return isinstance(outcome, SwapHands | MissTurn | ExtraTurn) and isinstance(outcome.seat, Picked)


def missed_turn(seat: Seat) -> Outcome:
    return Skip() if seat == NEXT else MissTurn(seat=seat)


class FollowedBy(NamedTuple):
    """What "must be followed by" means: a pair of outcomes, which a sentence states as one."""

    ban: Forbid
    permit: Permit


def followed_by(on: Cards, cards: Cards) -> FollowedBy:
    """Any of a plain list of `cards` may be played `on` those, matching or not, and no other card may."""
    return FollowedBy(Forbid(cards=Cards(but=cards.kinds), on=on), Permit(cards=cards, on=on))


def as_stated(outcomes: Sequence[Outcome]) -> Iterator[Outcome | FollowedBy]:
    """The outcomes as a sentence states them."""
    while outcomes:
        first, second = outcomes[0], outcomes[1] if outcomes[1:] else None
        pair = followed_by(second.on, second.cards) if isinstance(second, Permit) and second.cards.kinds else None
        if pair and pair.ban == first and not pair.permit.cards.but:
            yield pair
            outcomes = outcomes[2:]
        else:
            yield first
            outcomes = outcomes[1:]
