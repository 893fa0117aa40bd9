"""`make pictures`: the README's pictures, from seeded play through the real cogs."""

import asyncio
import logging
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.cogs.mao.editing import after_a_win, editor_of, fill, press
from tests.cogs.maumau.playing import cards_on, take_turn
from tests.harness import Club
from tests.screenshots import CHROMIUM, shoot

_PICTURES = Path(__file__).parents[1] / "docs" / "pictures"


@asynccontextmanager
async def _club(path):
    club = await Club(path, play={"card_art": True}).open()
    try:
        await club.wait(10)  # For the card faces.
        yield club
    finally:
        await club.close()


async def _maumau_round(folder):
    async with _club(folder / "maumau.db") as club:
        anna, ben = await club.sit("Anna", "Ben", computers=1)
        for _ in range(500):
            if club.table.phase != "playing":
                await anna.tap_table("Rematch")
                await ben.tap_table("Rematch")
            elif len(club.table.log) > 4 and 2 <= len(cards_on(anna.hand, enabled=True)) < len(cards_on(anna.hand)):
                return [await _shot(club, anna, seen, folder) for seen in (club.board, anna.hand)]
            elif not (await take_turn(anna) or await take_turn(ben)):
                await club.wait(2.5)
    raise AssertionError("Anna never had a choice of cards")


async def _rule_builder(folder):
    async with _club(folder / "mao.db") as club:
        anna, _ = await after_a_win(club, "Anna", "Ben")
        await press(anna, "Build it", "Certain cards", "♥ Hearts")
        building = await _shot(club, anna, editor_of(anna), folder)
        await fill(anna, "Say a phrase …", "lovely")
        return [building, await _shot(club, anna, editor_of(anna), folder)]


async def _shot(club, person, seen, folder):
    await shoot(club, person, folder / "shot.png", only=[seen])
    return Image.open(folder / "shot.png").convert("RGB")


def _save(name, shots):
    """Side by side."""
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


if __name__ == "__main__":
    if not CHROMIUM:
        sys.exit("The pictures need chromium on PATH.")
    logging.basicConfig(level=logging.ERROR)
    asyncio.run(_main())
