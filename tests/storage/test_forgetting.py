"""Forgetting a person on a server whose stored rules are damaged."""

import pytest

from engine.games import part_of
from engine.settings.model import GameSettings
from storage import authors, forgetting, presets
from storage.db.database import Statement


@pytest.mark.parametrize("database_kind", ["sqlite"])
async def test_damaged_rules_neither_stop_a_forgetting_nor_keep_the_persons_words(db, tables):
    defaults = part_of("mao", GameSettings)()
    await presets.add(db, 1, "Ann's", defaults, author=7)
    await db.write(
        *authors.noting(1, 7, ["say Ann"]), Statement("UPDATE presets SET rules = ?", ('{"rules":["say Ann"',))
    )
    await forgetting.forget(db, lambda _: tables, 7)
    assert await presets.of_server(db, 1) == {"Preset 1": defaults}
    assert await authors.digests_of(db, 7) == {}
