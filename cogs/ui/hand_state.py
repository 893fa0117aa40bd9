"""What a person has opened on their private message. It is not saved: after a restart the cards show again."""

from typing import NamedTuple

from cogs.ui.components import Screen


class HandState(NamedTuple):
    panel: str = "cards"  # Or "more", or one of the game's own.
    page: int = 0
    detail: object = None  # What the game needs to draw a choice that is half made.
    note: str = ""  # A remark, such as why a tap did nothing. The table's next move clears it.
    moderator: bool = False
    overlay: Screen | None = None  # A question or the like, shown in place of the panel until the next tap.
