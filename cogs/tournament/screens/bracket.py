"""The picture of the bracket. Its stages run from top to bottom, since a phone is narrow.

The font has only ASCII, so names are transliterated, and heats are labelled with numbers alone.
"""

import io
import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from anyascii import anyascii
from PIL import Image, ImageDraw, ImageFont

from cogs.tournament.screens import names
from cogs.ui.style import Style
from engine.tournament.stages import stages_to_come
from engine.tournament.state import Heat, Tournament

Fate = Literal["playing", "through", "out", "open"]

_INKS: dict[Fate, str] = {"playing": "#f2f3f5", "through": "#fdcb58", "out": "#8b9099", "open": "#8b9099"}
_BACK, _BOX, _LINE = "#26282c", "#383b41", "#6d727b"
_WIDTH, _MARGIN, _GAP, _BETWEEN = 720, 12, 10, 44
_ACROSS, _WIDEST = 4, 300
_PADDING, _BADGE, _STAR = 9, 13, 24


class Slot(NamedTuple):
    name: str
    fate: Fate


Box = tuple[Slot, ...]


class Bracket(NamedTuple):
    stages: tuple[tuple[Box, ...], ...]
    winner: str


def of(tournament: Tournament, style: Style) -> Bracket:
    style = names.among_entrants(tournament, style)
    labels = [anyascii(names.label(each, style)).strip() or "?" for each in tournament.entrants]

    def box(heat: Heat) -> Box:
        playing = (each for each in heat.seats if not (tournament.entrants[each].gone or tournament.end))
        fates: dict[int, Fate] = (
            dict.fromkeys(playing, "playing") if heat.through is None else dict.fromkeys(heat.through, "through")
        )
        return tuple(Slot(labels[number], fates.get(number, "out")) for number in heat.seats)

    drawn = (tuple(map(box, heats)) for heats in tournament.stages)
    to_come = (tuple((Slot("?", "open"),) * size for size in sizes) for sizes in stages_to_come(tournament))
    return Bracket((*drawn, *to_come), labels[tournament.still_in()[0]] if tournament.winner else "")


def described(tournament: Tournament, style: Style) -> str:
    """The picture's alt text, which names the latest stage's heats. The style must be `among_entrants`."""
    return "; ".join(
        f"{names.heat_name(tournament, place, style.words)}: "
        + ", ".join(names.label(tournament.entrants[number], style) for number in heat.seats)
        for place, heat in enumerate(tournament.heats)
    )


def draw(bracket: Bracket) -> bytes:
    """As a PNG."""
    stages = [*bracket.stages, *([((Slot(bracket.winner, "through"),),)] if bracket.winner else ())]
    heights = [_rows(boxes) * (_box_height(boxes) + _GAP) - _GAP for boxes in stages]
    image = Image.new("RGB", (_WIDTH, sum(heights) + _BETWEEN * (len(stages) - 1) + 2 * _MARGIN + _BADGE), _BACK)
    pen, top = ImageDraw.Draw(image), _MARGIN + _BADGE // 2
    for at, (boxes, height) in enumerate(zip(stages, heights, strict=True)):
        if at:
            _connect(pen, stages[at - 1], boxes, top)
        for place, box in enumerate(boxes):
            y = top + place // _across(boxes) * (_box_height(boxes) + _GAP)
            _draw_box(pen, boxes, box, _middle(boxes, place), y, place + 1 if len(boxes) > 1 else 0)
        if bracket.winner and at == len(bracket.stages):
            for side in (-1, 1):
                _draw_star(pen, _WIDTH / 2 + side * (_WIDEST / 2 + 2 * _STAR), top + height / 2)
        top += height + _BETWEEN
    png = io.BytesIO()
    image.save(png, "PNG")
    return png.getvalue()


def _connect(pen: ImageDraw.ImageDraw, above: Sequence[Box], below: Sequence[Box], top: int) -> None:
    """All meet in one line, since each stage is drawn anew."""
    y = top - _BETWEEN / 2
    ends = [
        (_middle(above, place), top - _BETWEEN) for place in range(len(above))[(_rows(above) - 1) * _across(above) :]
    ]
    ends += [(_middle(below, place), top) for place in range(_across(below))]
    pen.line(((min(ends)[0], y), (max(ends)[0], y)), _LINE, 3)
    for x, end in ends:
        pen.line(((x, y), (x, end)), _LINE, 3)


def _draw_box(pen: ImageDraw.ImageDraw, stage: Sequence[Box], box: Box, x: float, top: int, number: int) -> None:
    half, size = _box_width(stage) / 2, _font_size(stage)
    pen.rounded_rectangle((x - half, top, x + half, top + _box_height(stage)), 10, _BOX)
    font = ImageFont.load_default(size)
    for line, (name, fate) in enumerate(box):
        shorter = (name, *(f"{name[:kept]}..{name[-2:]}" for kept in range(len(name) - 3, -1, -1)))
        shown = next(each for each in shorter if font.getlength(each) <= 2 * (half - _PADDING))
        at = (x, top + _PADDING + (line + 0.5) * _line_height(stage))
        pen.text(at, shown, _INKS[fate], font, "mm", stroke_width=0.5 * (fate == "through"))
    if number:
        x, y = x - half + _BADGE / 2, top + _BADGE / 3
        pen.circle((x, y), _BADGE, _LINE)
        pen.text((x, y), str(number), _INKS["playing"], ImageFont.load_default(18), "mm")


def _draw_star(pen: ImageDraw.ImageDraw, x: float, y: float) -> None:
    points = ((_STAR * (0.42 if at % 2 else 1), at * math.pi / 5) for at in range(10))
    pen.polygon([(x + out * math.sin(turn), y - out * math.cos(turn)) for out, turn in points], _INKS["through"])


def _rows(stage: Sequence[Box]) -> int:
    return -(-len(stage) // _ACROSS)


def _across(stage: Sequence[Box]) -> int:
    return -(-len(stage) // _rows(stage))


def _box_width(stage: Sequence[Box]) -> float:
    return min((_WIDTH - 2 * _MARGIN + _GAP) / _across(stage) - _GAP, _WIDEST)


def _font_size(stage: Sequence[Box]) -> int:
    return 25 if _across(stage) == _ACROSS else 30


def _line_height(stage: Sequence[Box]) -> int:
    return _font_size(stage) + 5


def _box_height(stage: Sequence[Box]) -> int:
    return max(map(len, stage)) * _line_height(stage) + 2 * _PADDING


def _middle(stage: Sequence[Box], place: int) -> float:
    across = _across(stage)
    in_its_row = min(across, len(stage) - place // across * across)
    return _WIDTH / 2 + (place % across - (in_its_row - 1) / 2) * (_box_width(stage) + _GAP)
