"""What a guess is held against: the cards and rulings that the guesser has seen."""

from typing import Literal, NamedTuple, Protocol

from engine.base.cards import Card
from engine.mao.rules import Rule

Kind = Literal[
    "fitted",  # In the puzzle: the card was tried on the line.
    "did-not-fit",
    "would-fit",  # In the puzzle: a wrong guess showed it, or no card at all fitted.
    "would-not-fit",
    "cleared",  # At a table: an appeal found no fault, though the guess's words were not said.
    "needless",  # The guess's words were said, and penalised as talk.
    "unasked",  # The words were missed where the guess does not ask for them.
    "returned",  # A card went back that the guess lets in.
]


class Objection(NamedTuple):
    """Something that was seen and that speaks against a guess."""

    kind: Kind
    line: tuple[Card, ...]  # The cards that it came after, oldest first.
    card: Card | None  # None for a draw.
    words: str = ""

    @property
    def contradicts(self) -> bool:
        """Otherwise the guess may still be right, if another rule accounts for what was seen."""
        return self.kind not in ("unasked", "returned")


class Evidence(Protocol):
    """It goes to a worker, so it must pickle."""

    def objection(self, guess: Rule) -> Objection | None:
        """The weightiest one."""

    def supports(self, guess: Rule) -> bool:
        """Whether the guess accounts for a ruling that would be a riddle without it."""
