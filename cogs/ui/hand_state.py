"""What a person has opened on their private message. It is not saved: after a restart the cards show again."""

from typing import Literal, NamedTuple

from cogs.ui.components import Screen
from engine.base.cards import Card
from engine.mao.round.view import Quote

Panel = Literal["cards", "wish", "several", "penalty", "more", "notes"]


class HandState(NamedTuple):
    panel: Panel = "cards"
    page: int = 0
    card: Card | None = None  # The card for which a suit is being picked.
    act: tuple[int, int] | None = None  # The number of the act that a penalty is for, and the accused's seat.
    acts: tuple[Quote, ...] = ()  # Those that the penalty panel offered when it was opened.
    asking: str = ""  # What the penalty panel asks first: `who`, `delay` or `honour`.
    note: str = ""  # A remark, such as why a tap did nothing. The table's next move clears it.
    moderator: bool = False
    overlay: Screen | None = None  # A question or the Notes, shown in place of the panel until the next tap.
    under: tuple[Card, ...] = ()  # The cards picked so far, of several that go down together.
    counter: str = ""  # The seat's move counter when a wish or several cards were asked for.
