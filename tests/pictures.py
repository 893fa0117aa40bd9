"""`make pictures`: the pictures in the docs, from seeded play through the real cogs."""

import asyncio
import logging
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.cogs.mao.editing import after_a_win, editor_of, fill, press
from tests.cogs.maumau.playing import cards_on, take_turn
from tests.cogs.puzzle.playing import set_today, solve, tap
from tests.harness import Harness
from tests.screenshots import CHROMIUM, shoot
from tests.wording import suit

_PICTURES = Path(__file__).parents[1] / "docs" / "pictures"


@asynccontextmanager
async def _harness(path):
    harness = await Harness(path, play={"card_art": True}).open()
    try:
        await harness.wait(10)  # This lets the bot upload the card faces.
        yield harness
    finally:
        await harness.close()


async def _maumau_round(folder):
    async with _harness(folder / "maumau.db") as harness:
        anna, ben = await harness.sit("Anna", "Ben", computers=1)
        for _ in range(500):
            if harness.table.phase != "playing":
                await anna.tap_table("button-rematch")
                await ben.tap_table("button-rematch")
            elif len(harness.table.log) > 4 and 2 <= len(cards_on(anna.hand, enabled=True)) < len(cards_on(anna.hand)):
                return [await _shot(harness, anna, seen, folder) for seen in (harness.board, anna.hand)]
            elif not (await take_turn(anna) or await take_turn(ben)):
                await harness.wait(2.5)
    raise AssertionError("Anna never had a choice of cards")


async def _rule_builder(folder):
    async with _harness(folder / "mao.db") as harness:
        anna, _ = await after_a_win(harness, "Anna", "Ben")
        await press(anna, "editor-build", "choice-card", suit("H"))
        building = await _shot(harness, anna, editor_of(anna), folder)
        await fill(anna, "choice-say", "lovely")
        return [building, await _shot(harness, anna, editor_of(anna), folder)]


async def _daily_rule(folder):
    async with _harness(folder / "puzzle.db") as harness:
        anna = harness.person("Anna")
        await set_today(harness)
        await anna.slash("puzzle")
        await tap(anna, "♥9", "♣2", "♦6", "♥Q", "♦7", "♠J", "♣K", "♥3")
        playing = await _shot(harness, anna, anna.private[-1], folder)
        await solve(anna)
        await tap(anna, "button-puzzle-share")
        return [playing, await _shot(harness, anna, harness.public[-1], folder)]


async def _shot(harness, person, seen, folder):
    await shoot(harness, person, folder / "shot.png", only=[seen])
    return Image.open(folder / "shot.png").convert("RGB")


def _save(name, shots):
    """Join the pictures side by side."""
    width, height = shots[0].width, max(shot.height for shot in shots)
    sheet = Image.new("RGB", (width * len(shots), height), shots[0].getpixel((0, 0)))
    for place, shot in enumerate(shots):
        sheet.paste(shot, (place * width, 0))
    sheet.save(_PICTURES / name, optimize=True)
    print(_PICTURES / name)


async def _main():
    with TemporaryDirectory() as folder:
        _save("maumau-round.png", await _maumau_round(Path(folder)))
        _save("mao-rule-builder.png", await _rule_builder(Path(folder)))
        _save("daily-rule.png", await _daily_rule(Path(folder)))


if __name__ == "__main__":
    if not CHROMIUM:
        sys.exit("The pictures need chromium on PATH.")
    logging.basicConfig(level=logging.ERROR)
    asyncio.run(_main())
