import asyncio

from tests.process.hosting import check_conduct
from tests.process.players import Table
from tests.wording import shows


async def test_rounds_of_both_games_are_finished_on_the_old_buttons_after_a_kill(world, bot):
    tables = await asyncio.gather(Table.open(world, "maumau", 3), Table.open(world, "mao", 2))
    await asyncio.gather(*(table.play(taps=2) for table in tables))
    for table in tables:
        await table.show_cards()
    players = [player for table in tables for player in table.players]
    before = [(player.hand.id, player.cards) for player in players]
    boards = [table.board.id for table in tables]

    await bot.restart()

    for table in tables:
        await table.refresh()
    assert [(player.hand.id, player.cards) for player in players] == before
    await asyncio.gather(*(table.play_out() for table in tables))
    assert all(shows(table.board, "round-won") for table in tables)
    assert [table.board.id for table in tables] == boards
    check_conduct(world, bot)
