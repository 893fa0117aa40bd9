"""The layout of Eleusis: the line runs from left to right, and the cards that went back hang beneath it."""

import io
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from cogs.ui.art import draw_face
from cogs.ui.style import Face, Style
from engine.base.cards import Card
from engine.puzzle.state import Board

_FELT, _BAND, _WENT_BACK, _NEXT = "#1d3b2c", "#2e8b57", "#e5484d", "#f1c40f"
_ACROSS, _DEEP = 9, 3  # Places in a row, which keeps ranks readable on a phone, and cards that hang at one place.
_CARD, _SMALL = (64, 84), (48, 63)
_GAP = 8
_PLACE = _CARD[0] + _GAP
_BAND_HEIGHT = _CARD[1] + 2 * _GAP
_HANGING_HEIGHT = _SMALL[1] + _GAP


class _Place(NamedTuple):
    card: Card | None  # None where the line only makes room for more hanging cards, and at its end.
    hanging: list[Card]


def draw_layout(board: Board, style: Style) -> bytes:
    places = list(_places(board))
    if not board.outcome:
        places.append(_Place(None, []))
    rows = [places[first : first + _ACROSS] for first in range(0, len(places), _ACROSS)]
    depths = [max(len(place.hanging) for place in row) for row in rows]
    depths[0] = max(depths[0], 1)  # The picture keeps its size over the first plays.
    heights = [_BAND_HEIGHT + depth * _HANGING_HEIGHT + _GAP for depth in depths]
    image = Image.new("RGB", (_ACROSS * _PLACE + _GAP, sum(heights)), _FELT)
    draw = ImageDraw.Draw(image)

    def paste(card: Card, size: tuple[int, int], x: int, y: int) -> None:
        face = _face(Face("french", card.suit, style.rank(card.rank)), size)
        image.paste(face, (x, y), face)

    for number, row in enumerate(rows):
        top = sum(heights[:number])
        draw.rectangle((0, top, image.width, top + _BAND_HEIGHT - 1), _BAND)
        for column, place in enumerate(row):
            left = _GAP + column * _PLACE
            if place.card:
                paste(place.card, _CARD, left, top + _GAP)
            elif not place.hanging:
                draw.rounded_rectangle((left, top + _GAP, left + _CARD[0], top + _GAP + _CARD[1]), 8, None, _NEXT, 3)
            for depth, card in enumerate(place.hanging):
                x, y = left + (_CARD[0] - _SMALL[0]) // 2, top + _BAND_HEIGHT + _GAP + depth * _HANGING_HEIGHT
                draw.rounded_rectangle((x - 3, y - 3, x + _SMALL[0] + 2, y + _SMALL[1] + 2), 8, _WENT_BACK)
                paste(card, _SMALL, x, y)
    png = io.BytesIO()
    image.save(png, "PNG", compress_level=3)
    return png.getvalue()


def _places(board: Board) -> Iterator[_Place]:
    for card, hanging in board.columns:
        yield _Place(card, hanging[:_DEEP])
        yield from (_Place(None, hanging[first : first + _DEEP]) for first in range(_DEEP, len(hanging), _DEEP))


@cache
def _face(face: Face, size: tuple[int, int]) -> Image.Image:
    emoji = Image.open(io.BytesIO(draw_face(face).png))
    return emoji.crop(emoji.getbbox()).resize(size, Image.Resampling.LANCZOS)
