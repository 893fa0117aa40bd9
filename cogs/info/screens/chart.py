"""The chart of a match's scores. Its lines are labelled with numbers, since no font can draw every name."""

import io
from collections.abc import Sequence
from itertools import pairwise

from PIL import Image, ImageDraw, ImageFont

MARKS = ("🟨", "🟦", "🟥", "🟩", "🟪", "🟧", "⬜", "🟫")

_INKS = ("#fdcb58", "#55acee", "#ee4b5e", "#78b159", "#aa8ed6", "#f4900c", "#e6e7e8", "#c1694f")
_BACK, _GRID, _TEXT = "#26282c", "#42454b", "#c4c8ce"
_WIDTH, _HEIGHT = 1440, 880  # The chart is drawn at twice its final size, for smooth lines.
_LEFT, _RIGHT, _TOP, _BOTTOM = 150, 1300, 60, 780
_BADGE = 30


def draw_chart(scores: Sequence[Sequence[int]], places: Sequence[int]) -> bytes:
    """Draw the chart as a PNG. `scores` holds each player's score after each round, the leader's first."""
    totals = [[0, *line] for line in scores]
    rounds, least, most = max(map(len, scores)), min(map(min, totals)), max(map(max, totals))
    step = _step(most - least)
    floor, top = step * (least // step), step * max(1, -(-most // step))
    image = Image.new("RGB", (_WIDTH, _HEIGHT), _BACK)
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(44)

    def place(round: int, score: int) -> tuple[float, float]:
        return _LEFT + (_RIGHT - _LEFT) * round / rounds, _BOTTOM - (_BOTTOM - _TOP) * (score - floor) / (top - floor)

    for score in range(floor, top + 1, step):
        draw.line((place(0, score), place(rounds, score)), _GRID, 3)
        draw.text((_LEFT - 20, place(0, score)[1]), str(score), _TEXT, font, "rm")
    for round in range(_step(rounds // 2), rounds + 1, _step(rounds // 2)):
        draw.text((place(round, 0)[0], _BOTTOM + 30), str(round), _TEXT, font, "mt")
    heights = _spread([place(rounds, line[-1])[1] for line in totals])
    for rank, line in reversed(list(enumerate(totals))):
        ink, (x, y) = _INKS[rank % len(_INKS)], (_RIGHT + 80, heights[rank])
        draw.line([place(round, score) for round, score in enumerate(line)], ink, 10, "curve")
        draw.line((place(len(line) - 1, line[-1]), (x, y)), ink, 3)
        draw.ellipse((x - _BADGE, y - _BADGE, x + _BADGE, y + _BADGE), ink)
        draw.text((x, y), str(places[rank]), _BACK, font, "mm", stroke_width=1)
    png = io.BytesIO()
    image.reduce(2).save(png, "PNG")
    return png.getvalue()


def _step(most: int) -> int:
    """The smallest round step for an axis that reaches `most` in five steps or fewer."""
    steps = (digit * int(10**zeros) for zeros in range(10) for digit in (1, 2, 5))
    return next(step for step in steps if step * 5 >= most)


def _spread(heights: list[float]) -> list[float]:
    """Move the badges apart where scores are close."""
    gap = 2 * _BADGE + 4
    downwards = sorted(range(len(heights)), key=heights.__getitem__)
    for above, below in pairwise(downwards):
        heights[below] = max(heights[below], heights[above] + gap)
    return [
        min(height, _HEIGHT - gap * (len(heights) - downwards.index(line) - 0.5)) for line, height in enumerate(heights)
    ]
