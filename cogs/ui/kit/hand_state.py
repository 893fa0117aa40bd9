"""What a person has opened on their private message. It is not saved: after a restart the cards show again."""

from typing import Literal, NamedTuple

from engine.cards import Card

Panel = Literal["cards", "wish", "penalty", "more", "stop"]


class Pose(NamedTuple):
    panel: Panel = "cards"
    page: int = 0
    card: Card | None = None  # The one that awaits its wish.
    act: tuple[int, int] | None = None  # The act that a penalty is for, and the accused.
    note: str = ""  # Such as why a tap did nothing. It goes with the table's next move.
    moderator: bool = False
