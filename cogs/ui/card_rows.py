"""Laying out a hand so that no card moves between one's own moves.

A chat is anchored at its bottom. So a card stays under the thumb for as long as nothing below it changes its height.
"""

from collections.abc import Sequence

from cogs.ui.components import Button, Row, rows

PER_ROW = 4  # As many as fit across a phone.


def card_rows(cards: Sequence[Button], settled: int) -> list[Row]:
    """The first `settled` cards are in reading order. Later ones fill the last row, and then new rows on top.

    >>> cards = [Button(str(number), "") for number in range(1, 10)]
    >>> [[card.label for card in row.buttons] for row in card_rows(cards, 6)]
    [['9'], ['1', '2', '3', '4'], ['5', '6', '7', '8']]
    """
    places = -(-max(settled, 0) // PER_ROW) * PER_ROW
    return [*reversed(rows(cards[places:], PER_ROW)), *rows(cards[:places], PER_ROW)]
