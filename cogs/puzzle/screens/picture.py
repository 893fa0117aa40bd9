"""The picture of a line, as in Eleusis: it runs from left to right, and rejected cards hang beneath it.

Under it is a note for each wrong guess. The picture holds no words, as its font has only the plainest letters.
"""

import io
from functools import cache
from typing import Literal

from PIL import Image, ImageDraw, ImageFont, ImageOps

from cogs.puzzle.screens.board import CARDS_BEFORE, misses
from cogs.puzzle.screens.layout import BAND, GAP, HANGING, MARGIN, NOTE, PLACE, Row, lay_out, row_height
from cogs.ui.art import draw_face
from cogs.ui.style import Face, Style
from engine.base.cards import Card
from engine.puzzle.refuting import Refutation
from engine.puzzle.state import Board

_FELT, _GREEN, _RED, _YELLOW, _ORANGE = "#1d3b2c", "#26794b", "#b3262d", "#f1c40f", "#f4900c"
_PAPER, _BLACK_INK, _RED_INK = "#fffdf7", "#17181c", "#d21f2c"
_CARD, _SMALL = (64, 84), (66, 36)
_MARK = 28
_FINE = 3  # Letters and marks are drawn this many times larger and then shrunk, for smooth edges.

_Mark = Literal["tick", "cross", "arrow", "dots", "guess"]
# The strokes of each mark, in a square with sides of 10.
_STROKES: dict[_Mark, list[list[tuple[float, float]]]] = {
    "tick": [[(1.2, 5.5), (4, 8.2), (8.8, 1.8)]],
    "cross": [[(1.8, 1.8), (8.2, 8.2)], [(8.2, 1.8), (1.8, 8.2)]],
    "arrow": [[(1, 5), (8, 5)], [(5.5, 2.3), (8.2, 5), (5.5, 7.7)]],
    "dots": [[(x, 7), (x, 7)] for x in (2, 5, 8)],
    "guess": [[(5, 1), (9, 5), (5, 9), (1, 5), (5, 1)]],
}


def draw_line(board: Board, style: Style) -> bytes:
    notes = [_note(miss.refutation, style) for miss in misses(board)]
    layout = lay_out(board, [note.width for note in notes])
    image, top = Image.new("RGB", (layout.width, layout.height), _FELT), 0
    for row in layout.rows:
        _draw_row(image, top, row, style)
        top += row_height(row)
    for numbers in layout.notes:
        _centre(image, _mark("guess", _ORANGE), MARGIN // 2, top + GAP + _SMALL[1] // 2)
        left = MARGIN + GAP
        for number in numbers:
            image.paste(notes[number], (left, top + GAP), notes[number])
            left += notes[number].width + GAP
        top += NOTE
    png = io.BytesIO()
    image.save(png, "PNG", compress_level=3)
    return png.getvalue()


def _draw_row(image: Image.Image, top: int, row: Row, style: Style) -> None:
    draw, middle, below = ImageDraw.Draw(image), top + BAND // 2, top + BAND
    draw.rectangle((0, top, image.width, below - 1), _GREEN)
    _centre(image, _mark("tick", _PAPER), MARGIN // 2, middle)
    for depth in range(max(len(place.rejected) for place in row)):
        _centre(image, _mark("cross", _PAPER), MARGIN // 2, below + depth * HANGING + HANGING // 2)
    # One red shape runs from a card to all that were rejected on it, also where they spread sideways.
    for column, (card, rejected) in enumerate(row):
        if rejected:
            left = MARGIN + column * PLACE
            shape = (left + 1, middle, left + PLACE - 2) if card else (left - 12, below - 16, left + PLACE - 2)
            draw.rounded_rectangle((*shape, below + len(rejected) * HANGING), 6, _RED)
    for column, (card, rejected) in enumerate(row):
        x = MARGIN + column * PLACE + PLACE // 2
        if card:
            _centre(image, _large(_face(card, style)), x, middle)
        elif not rejected:
            across, down = _CARD[0] // 2, _CARD[1] // 2
            draw.rounded_rectangle((x - across, middle - down, x + across, middle + down), 8, None, _YELLOW, 3)
        for depth, each in enumerate(rejected):
            _centre(image, _small(_face(each, style)), x, below + depth * HANGING + HANGING // 2)


def _note(refutation: Refutation, style: Style) -> Image.Image:
    """The cards before the refuting one, an arrow, that card, and whether it fits."""
    line, card, fits = refutation
    pieces = [
        *([_mark("dots", _BLACK_INK)] if len(line) > CARDS_BEFORE else []),
        *(_name(_face(each, style)) for each in line[-CARDS_BEFORE:]),
        _mark("arrow", _BLACK_INK),
        _name(_face(card, style)),
        _mark("tick", _GREEN) if fits else _mark("cross", _RED),
    ]
    note, left = _paper(sum(piece.width + GAP for piece in pieces) + 2 * GAP), GAP + GAP // 2
    for piece in pieces:
        note.alpha_composite(piece, (left, (note.height - piece.height) // 2))
        left += piece.width + GAP
    return note


def _face(card: Card, style: Style) -> Face:
    return Face("french", card.suit, style.rank(card.rank))


def _centre(image: Image.Image, piece: Image.Image, x: int, y: int) -> None:
    image.paste(piece, (x - piece.width // 2, y - piece.height // 2), piece)


def _paper(width: int) -> Image.Image:
    paper = Image.new("RGBA", (width, _SMALL[1]))
    ImageDraw.Draw(paper).rounded_rectangle((0, 0, width - 1, _SMALL[1] - 1), 5, _PAPER)
    return paper


@cache
def _large(face: Face) -> Image.Image:
    emoji = Image.open(io.BytesIO(draw_face(face).png))
    return emoji.crop(emoji.getbbox()).resize(_CARD, Image.Resampling.LANCZOS)


@cache
def _small(face: Face) -> Image.Image:
    card, name = _paper(_SMALL[0]), _name(face)
    card.alpha_composite(name, ((card.width - name.width) // 2, (card.height - name.height) // 2))
    return card


@cache
def _name(face: Face) -> Image.Image:
    """The rank beside the suit. A wide rank is made narrower, so that it is as tall as the others."""
    font, side = ImageFont.load_default(32 * _FINE), 27
    ink = _RED_INK if face.suit in ("H", "D") else _BLACK_INK
    rank = Image.new("RGBA", (round(font.getlength(face.sign)) + 2 * _FINE, 32 * _FINE), _PAPER)
    ImageDraw.Draw(rank).text((rank.width / 2, 27 * _FINE), face.sign, ink, font, "ms", stroke_width=_FINE)
    rank = rank.resize((min(rank.width // _FINE, _SMALL[0] - side - GAP), 32), Image.Resampling.LANCZOS)
    tile = Image.open(io.BytesIO(draw_face(face._replace(sign="")).png))
    suit = ImageOps.crop(tile, tile.width // 9)  # Without the tile's edge.
    name = Image.new("RGBA", (rank.width + side, rank.height), _PAPER)
    name.paste(rank)
    name.paste(suit.resize((side, side), Image.Resampling.LANCZOS), (rank.width, 2))
    return name


@cache
def _mark(mark: _Mark, ink: str) -> Image.Image:
    unit = _MARK * _FINE / 10
    image = Image.new("RGBA", (_MARK * _FINE, _MARK * _FINE))
    draw, radius = ImageDraw.Draw(image), unit * 0.8
    for stroke in _STROKES[mark]:
        points = [(x * unit, y * unit) for x, y in stroke]
        draw.line(points, ink, round(2 * radius))
        for x, y in points:
            draw.ellipse((x - radius, y - radius, x + radius, y + radius), ink)
        if mark == "guess":
            draw.polygon(points, ink)
    return image.reduce(_FINE)
