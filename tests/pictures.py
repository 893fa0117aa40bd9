"""`make pictures`: the pictures in the docs, from seeded play through the real cogs."""

import asyncio
import logging
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.cogs.mao.editing import after_a_win, editor_of, fill, press
from tests.cogs.mao.playing import lay, penalise, sit_at_mao
from tests.cogs.maumau.playing import cards_on, play_round, take_turn
from tests.cogs.puzzle.playing import MONDAY, go_to, set_today, solve, tap
from tests.cogs.tournament.playing import NAMES, Event
from tests.harness import Harness
from tests.screenshots import CHROMIUM, shoot
from tests.wording import quoted, suit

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


async def _mao_hand(folder):
    """The rules are made up, so that the picture gives no real one away."""
    async with _harness(folder / "hand.db") as harness:
        base = ['when the card is a diamond, say "sparkle"', 'when the card is a 5, say "high five"']
        anna, ben, cleo = await sit_at_mao(harness, "Anna", "Ben", "Cleo", base=base, referee="helps", delay="off")
        await harness.lay_out("5C 4D 2C 9C KH 3S 10S QD", "5D 6C 9H KS 2H", "6D KC 4H 6S 3H", top="QC")
        await lay(anna, "♣ 5", "high five")
        await lay(ben, "♦ 5", "high five")
        await harness.wait(12)
        await lay(cleo, "♦ 6", "sparkle")
        await harness.wait(12)
        hands = [await _shot(harness, anna, anna.hand, folder)]
        await anna.tap("♦ 4")
        hands.append(await _shot(harness, anna, anna.hand, folder))
        await anna.tap(quoted("sparkle"))
        await harness.wait(8)
        await penalise(ben, "charge-card")
        return [*hands, await _shot(harness, anna, anna.hand, folder)]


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
        go_to(harness, MONDAY)
        await set_today(harness)
        await anna.slash("puzzle")
        await tap(anna, "♥ 9", "♣ 2", "♦ 6", "♥ Q", "♦ 7", "♠ J", "♣ K", "♥ 3")
        playing = await _shot(harness, anna, anna.private[-1], folder)
        await solve(anna)
        await tap(anna, "button-puzzle-share")
        return [playing, await _shot(harness, anna, harness.public[-1], folder)]


async def _tournament(folder):
    async with _harness(folder / "tournament.db") as harness:
        event = await Event(harness, "Anna").open(NAMES, "standard")
        sign_up = await _shot(harness, event.organiser, event.board, folder)
        await event.start()
        for thread in event.threads[:2]:
            await event.turn_up(thread)
            with event.at(thread):
                await play_round(harness, event.called_to(thread))
        return [sign_up, await _shot(harness, event.organiser, event.board, folder)]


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
        _save("mao-hand.png", await _mao_hand(Path(folder)))
        _save("mao-rule-builder.png", await _rule_builder(Path(folder)))
        _save("daily-rule.png", await _daily_rule(Path(folder)))
        _save("tournament.png", await _tournament(Path(folder)))


if __name__ == "__main__":
    if not CHROMIUM:
        sys.exit("The pictures need chromium on PATH.")
    logging.basicConfig(level=logging.ERROR)
    asyncio.run(_main())
