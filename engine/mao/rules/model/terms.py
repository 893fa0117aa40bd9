"""The nouns of a rule: kinds of card, cards in view, and numbers."""

from functools import cache
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator
from pydantic_core import PydanticCustomError

from engine.base.cards import ALL_CARDS, JOKER, Card, Suit

IN_VIEW = 8  # How far a rule can look down the pile.
MAX_NUMBER = 1000
MAX_NESTING = 4
MAX_COUNT = 20  # The most cards that one outcome draws or owes, and the most players that it skips.

Trait = Literal["odd", "even", "face", "number", "prime", "joker"]
Colour = Literal["red", "black"]
Feature = Literal["rank", "suit", "colour", "parity"]
Rank = Annotated[int, Field(ge=1, le=13)]

_RANKS: dict[Trait, tuple[int, ...]] = {
    "odd": (1, 3, 5, 7, 9, 11, 13),
    "even": (2, 4, 6, 8, 10, 12),
    "face": (11, 12, 13),
    "number": (2, 3, 4, 5, 6, 7, 8, 9, 10),
    "prime": (2, 3, 5, 7, 11, 13),
    "joker": (JOKER.rank,),
}
COLOURS: dict[Suit | None, Colour] = {"H": "red", "D": "red", "C": "black", "S": "black"}


class Node(BaseModel):
    """A part of a rule. Rules are secrets, so an error never quotes its input."""

    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)


def require(holds: object, code: Literal["senseless", "number", "nesting", "phrase"], why: str) -> None:
    """Refuse a model. The error's type is the code that the parser passes on."""
    if not holds:
        raise PydanticCustomError(code, "{why}", {"why": why})


class Kind(Node):
    """A set of cards by rank, suit or both, such as red 9s, odd hearts or the jack of spades."""

    rank: Rank | Trait | None = None
    suit: Suit | Colour | None = None

    @model_validator(mode="after")
    def _names_something(self) -> Self:
        require(self.rank or self.suit, "senseless", "a kind of card needs a rank or a suit")
        require(not (self.rank == "joker" and self.suit), "senseless", "a joker has no suit")
        return self

    def covers(self, card: Card) -> bool:
        rank_fits = card.rank in _RANKS[self.rank] if isinstance(self.rank, str) else self.rank in (None, card.rank)
        return rank_fits and self.suit in (None, card.suit, COLOURS.get(card.suit))


class Cards(Node):
    """The cards of any of `kinds` (all, if none is given) that are of none of `but`."""

    type: Literal["cards"] = "cards"
    kinds: tuple[Kind, ...] = Field(default=(), max_length=13)
    but: tuple[Kind, ...] = Field(default=(), max_length=13)

    @classmethod
    def of(cls, rank: int | Trait | None = None, suit: Suit | Colour | None = None) -> "Cards":
        return cls(kinds=(Kind(rank=rank, suit=suit),))

    def __or__(self, other: "Cards") -> "Cards":
        if self.but or other.but or not (self.kinds and other.kinds):
            raise ValueError("only plain lists of kinds can be joined")
        return Cards(kinds=self.kinds + other.kinds)

    @property
    def members(self) -> frozenset[Card]:
        return frozenset().union(*map(_members, self.kinds or (None,))).difference(*map(_members, self.but))


@cache
def _members(kind: Kind | None) -> frozenset[Card]:
    return frozenset(card for card in ALL_CARDS if kind is None or kind.covers(card))


ANY = Cards()

# A card that a rule can look at: one so many back from the card being played, the turned-up card, or the latest card
# of some kind.
Spot = Annotated[int, Field(ge=0, le=IN_VIEW)] | Literal["first"] | Cards
THIS, TOP = 0, 1


class Value(Node):
    """A card's value, from 1 for an ace to 13 for a king. A joker has none."""

    type: Literal["value"] = "value"
    card: Spot = THIS


class Total(Node):
    """The sum of the last `count` values, the card being played included."""

    type: Literal["total"] = "total"
    count: int = Field(ge=2, le=IN_VIEW)


Quantity = Literal["hand", "hand-before", "players", "debt", "counter", "draws"]


class Measure(Node):
    """`hand` is counted after the deed, and `draws` since the top card was laid. Each rule has its own `counter`."""

    type: Literal["measure"] = "measure"
    of: Quantity


class Run(Node):
    """The unbroken streak at the top of the pile, the card being played included: of some cards, or of one feature."""

    type: Literal["run"] = "run"
    of: Cards | Feature


class Changes(Node):
    """How many cards in a row have changed a feature."""

    type: Literal["changes"] = "changes"
    of: Feature


class Tally(Node):
    """How many of these cards have been played this round, the card being played included."""

    type: Literal["tally"] = "tally"
    of: Cards


class Since(Node):
    """How many cards lie on the latest of these."""

    type: Literal["since"] = "since"
    of: Cards


Operator = Literal["+", "-", "*", "/", "mod", "distance"]


class Calculation(Node):
    type: Literal["calculation"] = "calculation"
    left: "Amount"
    operator: Operator
    right: "Amount"

    @model_validator(mode="after")
    def _is_shallow(self) -> Self:
        require(self._depth() <= MAX_NESTING, "nesting", f"a calculation nests up to {MAX_NESTING} deep")
        return self

    def _depth(self) -> int:
        return 1 + max(side._depth() if isinstance(side, Calculation) else 0 for side in (self.left, self.right))


Amount = (
    Annotated[int, Field(ge=0, le=MAX_NUMBER)]
    | Annotated[Value | Total | Measure | Run | Changes | Tally | Since | Calculation, Field(discriminator="type")]
)
Calculation.model_rebuild()

PAIR_SUM = Calculation(left=Value(), operator="+", right=Value(card=TOP))
