from collections import Counter

import pytest

from engine.settings.presets import BUILT_IN
from engine.table.hosting import Deal, open_table
from engine.table.reducer import apply
from engine.table.seating import Join
from engine.table.state import Player


@pytest.fixture
def last_seat_deals():
    """The dealer is drawn here."""


@pytest.mark.parametrize("preset", ["standard", "mao"])
def test_any_seat_is_as_likely_to_deal_first(preset):
    table = open_table(1, 1, 1, Player(id=1), BUILT_IN[preset], "en", "french")
    for person in (2, 3):
        table = apply(table, Join(person, ""), 0).table
    dealers = Counter(apply(table, Deal(1, 0), seed).table.dealer for seed in range(150))
    assert all(35 <= dealers[seat] <= 65 for seat in range(3))
