import sys

import pytest

from bench.load.measuring import QUICK
from bench.load.scenarios import overload


@pytest.mark.skipif(sys.platform != "linux", reason="the fake Discord needs Linux")
async def test_the_benchmark_plays_and_finds_the_records_right():
    rows = {row.what: row.value async for row in overload(QUICK)}
    assert "moves/s" in rows["Near the limit: load"]
    assert rows["Tables that differ from their replayed record"] == f"0 of {QUICK.tables}"
