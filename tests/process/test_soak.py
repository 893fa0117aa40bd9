import pytest

from bench.soak import Soak
from tests.process.audit import Breach


async def test_a_short_soak_loses_and_doubles_nothing(world, tmp_path):
    counts = await Soak(world, tmp_path, tables=4, seed=1, most_seats=2, kinds=("maumau", "mao")).run(kills=3)
    assert counts["kills"] == 3 and counts["rounds"] >= 4 and counts["tournaments"] >= 1
    assert counts["moves saved"] >= counts["moves acknowledged"] > 0


async def test_the_soak_finds_a_bot_that_shows_a_move_before_it_is_saved(world, tmp_path):
    with pytest.raises(Breach, match="lost"):
        await Soak(world, tmp_path, tables=2, seed=1, tournaments=0, plant="late-save").run(kills=3)
