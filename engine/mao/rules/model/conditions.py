"""The conditions that a rule can put on a deed, which is a play, a draw or a penalty."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.mao.rules.model.terms import IN_VIEW, THIS, TOP, Amount, Cards, Feature, Node, Spot, require
from engine.mao.rules.model.verdict import ChoiceKind


class Is(Node):
    type: Literal["is"] = "is"
    card: Spot = THIS
    cards: Cards


Likeness = Feature | Literal["card", "match"]


class Same(Node):
    """Two cards share a feature, are identical (`card`), or share suit or rank (`match`)."""

    type: Literal["same"] = "same"
    feature: Likeness
    card: Spot = THIS
    other: Spot = TOP


Way = Literal["higher", "lower", "away"]


class Gap(Node):
    """One card is `least` to `most` higher than, lower than or away from another. `wraps` puts aces next to kings."""

    type: Literal["gap"] = "gap"
    way: Way
    least: int = Field(default=1, ge=0, le=12)
    most: int = Field(default=12, ge=1, le=12)
    card: Spot = THIS
    other: Spot = TOP
    wraps: bool = False

    @model_validator(mode="after")
    def _is_a_range(self) -> Self:
        require(self.least <= self.most, "number", "the range runs backwards")
        require(self.least or self.way == "away", "number", "a card cannot be 0 higher or lower")
        return self


Shape = Literal["rising", "falling", "rising-by-one", "falling-by-one"]


class Last(Node):
    """The last `count` cards, the one being played included, are all such cards, share a feature, or form a shape."""

    type: Literal["last"] = "last"
    count: int = Field(ge=2, le=IN_VIEW)
    are: Cards | Feature | Shape


Relation = Literal["=", "<", ">", "<=", ">=", "multiple"]


class Compare(Node):
    type: Literal["compare"] = "compare"
    left: Amount
    relation: Relation = "="
    right: Amount


class Chosen(Node):
    """The card has the suit or rank, or is the card, that was last chosen."""

    type: Literal["chosen"] = "chosen"
    kind: ChoiceKind


Circumstance = Literal["clockwise", "anticlockwise", "draw", "penalty", "skip", "reverse", "own"]


class Fact(Node):
    """The direction of play, an event since the top card was laid, or that this player laid that card (`own`)."""

    type: Literal["fact"] = "fact"
    that: Circumstance


class Not(Node):
    type: Literal["not"] = "not"
    of: "Condition"

    @model_validator(mode="after")
    def _is_single(self) -> Self:
        require(not isinstance(self.of, Not), "senseless", "two nots cancel out")
        return self


class And(Node):
    type: Literal["and"] = "and"
    of: "tuple[Condition, ...]" = Field(min_length=2, max_length=8)


class Or(Node):
    type: Literal["or"] = "or"
    of: "tuple[Condition, ...]" = Field(min_length=2, max_length=8)


Condition = Annotated[Is | Same | Gap | Last | Compare | Chosen | Fact | Not | And | Or, Field(discriminator="type")]
Not.model_rebuild()
And.model_rebuild()
Or.model_rebuild()
