import sys

import pytest

from tests.fake_discord.driver import World
from tests.process.hosting import maumau


@pytest.fixture
async def world():
    if sys.platform != "linux":
        pytest.skip("the fake Discord watches processes through /proc")
    async with World() as world:
        yield world


@pytest.fixture
async def unstarted(world, tmp_path):
    """The bot, for a test that changes its `env` or watches its start."""
    bot = maumau(world, tmp_path)
    yield bot
    await bot.kill()
    print(bot.output)


@pytest.fixture
async def bot(unstarted):
    await unstarted.start()
    return unstarted
