import pytest

from engine.mao.evening.secrets import Guess
from engine.mao.evening.state import REFEREE, Secret
from engine.mao.rules import invent
from engine.table.moves import Move
from storage import forgetting, retention
from storage.db.database import Statement, StorageError
from storage.rankings import rules_found
from storage.rankings.leaderboard import stats
from tests.storage.playing import ANN, BO, VENUE, dealt


class AddSecret(Move):
    def carry_out(self, step):
        step.table.game.secrets = (Secret(number=1, author=REFEREE, rule=invent(1, "en")),)


async def with_a_secret(tables, number=0):
    live = await dealt(tables, number, preset="mao")
    await tables.apply(live, AddSecret())
    return live


async def test_rules_found_add_up_and_go_with_their_person_or_their_venue(db, tables):
    for number, finders in enumerate(((ANN, BO), (ANN,))):
        live = await with_a_secret(tables, number)
        for finder in finders:
            await tables.apply(live, Guess(finder, 1))
    board, record, _ = await stats(db, VENUE, ANN, ANN, {})
    assert (board.game, record.rules_found) == ("mao", 2)
    assert (await stats(db, VENUE, ANN, ANN, {}, "maumau")).record.rules_found == 0
    assert await rules_found.by_game(db, VENUE + 1, ANN) == {}
    await forgetting.forget(db, lambda _: tables, ANN)
    assert [tuple(row) for row in await db.read("SELECT player, rules FROM rules_found")] == [(BO, 1)]
    await db.write(*retention.dropping_venue(VENUE))
    assert not await db.read("SELECT 1 FROM rules_found")


async def test_a_find_that_is_not_saved_is_not_counted(db, tables, monkeypatch):
    live, write = await with_a_secret(tables), db.write
    failing = Statement("DELETE FROM people WHERE id = 0", (), must_change=True)
    with monkeypatch.context() as patch, pytest.raises(StorageError):
        patch.setattr(db, "write", lambda *statements: write(*statements, failing))
        await tables.apply(live, Guess(ANN, 1))
    assert await rules_found.by_game(db, VENUE, ANN) == {}
    await tables.apply(live, Guess(ANN, 1))
    assert await rules_found.by_game(db, VENUE, ANN) == {"mao": 1}
