"""How long others wait while some people keep the workers busy. The real bot runs with its default two workers.

python -m bench.fairness [PATH_OF_ANOTHER_CHECKOUTS_BOT_PY]
"""

import asyncio
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from tests.fake_discord.bot_process import BotProcess
from tests.fake_discord.driver import User, World, until
from tests.fake_discord.model import Channel
from tests.fake_discord.screen import Message
from tests.process.hosting import BOT
from tests.wording import english, shows

_PATIENCE = 300
_RANKS = "2, 3, 4, 5, 6, 7, 8, 9, 10, j, q, k"
# Each line differs, so that no reading serves for the next.
_SLOW_TO_READ = "\n".join(f'{_RANKS}: say "word {number}"' for number in range(40))
_CLAUSE = 'when the sum of the last 8 cards is more than {} or the last 5 cards are red, say "w{}" and say "v{}"'
# These have 192 phrases of the 200 allowed.
_WORDY = ["; ".join(_CLAUSE.format(at, at, at) for at in range(first, first + 3)) for first in range(0, 96, 3)]
_CONFIG = f'[play]\ncard_art = false\n[presets.wordy]\ngame = "mao"\nbase = {_WORDY}\n'


@asynccontextmanager
async def _hosting(bot: Path) -> AsyncIterator[World]:
    with tempfile.TemporaryDirectory() as folder:
        await asyncio.to_thread(Path(folder, "config.toml").write_text, _CONFIG)
        async with World() as world, BotProcess(world, bot, cwd=folder, env={"PYTHONDONTWRITEBYTECODE": "1"}):
            await _first_deal(world)  # This starts the worker.
            yield world


def _visitor(world: World) -> tuple[User, Channel]:
    return world.user("Someone"), world.channel("cards", world.guild("Another server"))


async def _showing(user: User, channel: Channel, key: str) -> Message:
    label = english(key)

    def latest() -> Message | None:
        messages = reversed(user.visible(channel))
        return next((each for each in messages if any(label in button.label for button in each.buttons)), None)

    found: Message = await until(latest, _PATIENCE)
    return found


async def _click(user: User, channel: Channel, key: str) -> None:
    await user.click(await _showing(user, channel, key), english(key))


async def _ask_for_a_deal(world: World, **options: str) -> tuple[User, Channel]:
    user, channel = _visitor(world)
    await user.slash(channel, "maumau start", game="mao", computers=1, **options)
    await _click(user, channel, "button-deal")
    return user, channel


async def _first_deal(world: World) -> float:
    """A lone player's deal waits for two invented rules."""
    user, channel = await _ask_for_a_deal(world)
    start = time.monotonic()
    await _showing(user, channel, "button-take")
    return time.monotonic() - start


async def _puzzle(world: World, level: str = "") -> float:
    user, channel = _visitor(world)
    start = time.monotonic()
    await user.slash(channel, "maumau puzzle", practice=bool(level))
    if level:
        await _click(user, channel, f"puzzle-level-{level}")
    answers = ("puzzle-count", "refused-workers-busy")
    await until(lambda: any(shows(each, key) for each in user.visible(channel) for key in answers), _PATIENCE)
    return time.monotonic() - start


async def _flood(world: World) -> None:
    user, channel = _visitor(world)
    await user.slash(channel, "maumau start", game="mao")
    for key in ("button-rules", "page-secrets"):
        await _click(user, channel, key)
    page = await _showing(user, channel, "ruleset-base-write")
    forms = [(await user.click(page, english("ruleset-base-write"))).modal for _ in range(10)]
    await asyncio.gather(*(user.submit(form, {"base": _SLOW_TO_READ}) for form in forms if form))


async def main(bot: Path) -> None:
    async with _hosting(bot) as world:
        print(f"A practice puzzle, undisturbed: {await _puzzle(world, 'easy'):.1f} s", flush=True)
        await _flood(world)
        print(f"The day's puzzle, while a member floods Write our own: {await _puzzle(world):.1f} s", flush=True)
    async with _hosting(bot) as world:
        print(f"A first deal, undisturbed: {await _first_deal(world):.1f} s", flush=True)
        start = time.monotonic()
        others = await asyncio.gather(*(_ask_for_a_deal(world, preset="wordy") for _ in range(3)))
        await asyncio.sleep(2)
        print(f"A first deal, while three servers deal under wordy rules: {await _first_deal(world):.1f} s", flush=True)
        await asyncio.gather(*(_showing(*each, "button-take") for each in others))
        print(f"Those three deals: {time.monotonic() - start:.1f} s")


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]) if sys.argv[1:] else BOT))
