"""Laying out a hand so that no card moves between one's own moves."""

from collections.abc import Sequence
from itertools import pairwise

from cogs.ui.components import Button, Row

_SPARE = 2  # Places for cards that come unasked.


def per_row(*, pictures: bool) -> int:
    """As many as fit across a phone."""
    return 3 if pictures else 4


def page_size(components: int, width: int, most: int) -> int:
    """How many cards fit in so many components, their rows included."""
    return next(size for size in range(most, 0, -1) if size + -(-size // width) <= components)


def steady_rows(cards: Sequence[Button], settled: int, width: int, size: int) -> list[Row]:
    """The first `settled` cards are spread over enough rows to leave room, and later ones fill the rows' ends.

    >>> cards = [Button(str(number), "") for number in range(1, 9)]
    >>> [[card.label for card in row.buttons] for row in steady_rows(cards, 7, 3, 15)]
    [['1', '2', '3'], ['4', '5'], ['6', '7', '8']]
    """
    settled = max(1, min(settled, size))
    count = -(-min(settled + _SPARE, size) // width)
    ends = [-(-settled * number // count) for number in range(count + 1)]
    rows = [list(cards[start:end]) for start, end in pairwise(ends)]
    for card in cards[settled:]:
        row = next((row for row in reversed(rows) if len(row) < width), None)
        if row is None:
            rows.append(row := [])
        row.append(card)
    return [Row(tuple(row)) for row in rows if row]
