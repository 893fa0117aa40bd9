import pytest

from tests.cogs.tournament.playing import PRESETS, Event


@pytest.fixture
async def harness(open_harness):
    return await open_harness(presets=PRESETS)


@pytest.fixture
def event(harness):
    return Event(harness)
