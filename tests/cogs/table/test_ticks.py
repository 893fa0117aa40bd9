"""Clocks end on a tick that all tables share. The harness leaves the tick out of other tests."""

from unittest.mock import patch

import pytest

from cogs.table.timer import _TICK_SECONDS
from engine.settings.presets import BUILT_IN, changed


@pytest.mark.parametrize("offset", [0.01, 0.04, 0.08])
async def test_a_clock_never_ends_early_and_at_most_a_tenth_of_a_second_late(harness, offset):
    ann, _ = await harness.sit("Ann", "Bo", rules=changed(BUILT_IN["standard"], {"five_seconds": True}), deal=False)
    await harness.wait(offset)
    with patch("cogs.table.timer._TICK_SECONDS", _TICK_SECONDS):
        await ann.deal()
    dealt = harness.round.hands
    await harness.wait(4.99)
    assert harness.round.hands == dealt
    await harness.wait(0.12)
    assert len(harness.round.hands[0]) > len(dealt[0])
