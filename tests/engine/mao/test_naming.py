"""Whatever the players are called, the button for each one picks that one."""

from random import Random

import pytest

from engine.mao.evening.naming import distinct
from engine.mao.rules.matching import Players, hear

NICKNAMES = (
    *(
        "Bo",
        "bo",
        "Bo Lee",
        "Lee",
        "Bo #2",
        "Bo 2",
        "Annie",
        "Annia",
        "Anne Marie",
        "AnneMarie",
        "Marie",
        "Mao",
        "King",
    ),
    *("2", "two", "#3", "9" * 32, "", "!!!", "🙂", "🙂🙂", "a,b", "*x*", "R&D", "Zoë", "Zoe", "李", "the", "very very"),
)


@pytest.mark.parametrize("seed", range(5))
def test_each_name_picks_its_own_seat(seed):
    random = Random(seed)
    for _ in range(60):
        names = distinct(tuple(random.choices(NICKNAMES, k=random.randint(2, 12))))
        picker = random.randrange(len(names))
        others = Players(tuple("" if seat == picker else name for seat, name in enumerate(names)))
        for seat, name in enumerate(others.names):
            if name:
                hearing = hear(name, [others])
                assert ([span.choice for span in hearing.met.values()], hearing.rest) == ([seat], ()), (name, names)
