"""Faults as they come over the wire. What they do to clocks, which takes minutes, is in tests/cogs/delivery/."""

import asyncio
import os
import resource
import signal
import sqlite3
from contextlib import closing

from tests.fake_discord import faults
from tests.fake_discord.driver import until
from tests.fake_discord.model import BOT_TOKEN
from tests.process.hosting import check_conduct
from tests.process.players import Table
from tests.wording import english, shows


async def next_draw(table):
    """Draw, on the hand of whoever is on turn. After the deal and after a pass, that is always allowed."""
    return (await table.until(table.next_tap)).player.tap("button-draw")


async def pass_the_turn(table):
    """Returns once the board, and not only a hand, has shown that."""
    draw, board = await next_draw(table), table.board.text
    assert (await draw.send()).kind != "none"
    await table.until(lambda: draw.player.hand.text != draw.message.text)
    if any(button.label == english("button-pass") for button in draw.player.hand.buttons):
        await draw.player.tap("button-pass").send()
    await table.until(lambda: not draw.player.next_tap())
    return draw.player, board


async def shown_everywhere(table, player, board):
    await table.until(lambda: table.board.text != board and table.next_tap())
    assert table.next_tap().player is not player


async def test_play_goes_on_through_429s_and_5xx_and_slow_answers(world, bot):
    table = await Table.open(world)
    for pattern, how in [
        (faults.ANSWERS, {"status": 429, "times": 2}),
        (faults.ANSWERS, {"status": 502, "times": 1, "lands": True}),
        (faults.TOKEN_EDITS, {"status": 429, "times": 10}),  # More than discord.py tries by itself.
        (faults.TOKEN_EDITS, {"status": 500, "times": 2}),
    ]:
        fault = world.inject(pattern, **how)
        await shown_everywhere(table, *await pass_the_turn(table))
        assert fault.struck
        fault.end()

    hang = world.inject(faults.TOKEN_EDITS, hang=True)
    moved = await pass_the_turn(table)
    assert table.board.text == moved[1]
    hang.end()
    await shown_everywhere(table, *moved)
    check_conduct(world, bot, "second_response")


async def test_with_expired_tokens_the_board_goes_by_the_channel_and_no_token_is_tried_twice(world, bot):
    table = await Table.open(world)
    world.age_tokens(900)
    outage = world.inject(faults.CHANNEL_WRITES, status=503, times=1)
    _, board = await pass_the_turn(table)
    await table.until(lambda: table.board.text != board)
    await table.play(taps=4)
    refused = [request.path for request in world.requests if request.status == 401]
    assert outage.struck and refused and len(refused) == len(set(refused))
    check_conduct(world, bot, "expired_token")


async def test_a_dropped_gateway_is_resumed_and_the_tap_made_meanwhile_counts_once(world, bot):
    table = await Table.open(world)
    draw = await next_draw(table)
    await world.gateway.drop()
    await draw.send()
    cards = await table.until(lambda: draw.player.cards[5:] and draw.player.cards)
    await draw.send()
    assert draw.player.cards == cards
    assert (world.gateway.identifies, world.gateway.resumes) == (1, 1)


async def test_a_move_is_refused_while_the_database_is_locked_or_full_and_counts_afterwards(world, bot, tmp_path):
    table = await Table.open(world)
    draw, board = await next_draw(table), table.board.text
    player = draw.player

    async def refused():
        told = len(player.user.visible(table.channel))
        assert (await draw.send()).kind != "none"
        await table.until(lambda: len(player.user.visible(table.channel)) > told)
        assert shows(player.told, "not-saved")
        assert (len(player.cards), table.board.text) == (5, board)

    with closing(sqlite3.connect(tmp_path / "maumau.db", isolation_level=None)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        await refused()
    _, hard = limits = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, ((tmp_path / "maumau.db-wal").stat().st_size, hard))
    await refused()
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, limits)
    await draw.send()
    await table.until(lambda: len(player.cards) > 5)
    check_conduct(world, bot)


async def test_damaged_tables_stop_neither_the_start_nor_another_and_the_log_quotes_nothing(world, unstarted, tmp_path):
    bot = unstarted
    bot.env["MAUMAU_LOG__LEVEL"] = "debug"
    await bot.start()
    sound, *damaged = [await Table.open(world) for _ in range(4)]
    await bot.kill()
    damages = ("substr(state, 1, 900)", "state || CAST(x'ff' AS TEXT)", "json_set(state, '$.game.round.turn', 7)")
    with closing(sqlite3.connect(tmp_path / "maumau.db")) as db, db:
        for table, damage in zip(damaged, damages, strict=True):
            db.execute(f"UPDATE tables SET state = {damage} WHERE channel = ?", (table.channel.id,))
    await bot.start()
    await until(lambda: bot.output.count("is damaged") == 3)
    world.inject(faults.TOKEN_EDITS, status=400, code=50035, times=1)
    await sound.play(taps=4)
    for table in damaged:
        player = table.players[0]
        await player.tap("button-refresh").send()
        await table.until(lambda player=player: shows(player.told, "table-damaged"))
        await player.user.slash(table.channel, "maumau start")
        await table.until(lambda table=table: english("button-deal") in repr(table.board))
    assert not [secret for secret in (BOT_TOKEN, "rigtoken", "hands", "♥", "♠", "♣", "♦") if secret in bot.output]
    check_conduct(world, bot)


async def test_nobody_is_fined_while_the_gateway_is_silent_or_the_process_stands_still(world, bot):
    """The second server lacks the bot's user, so the bot has to ask about the first."""

    def cards(tables):
        return [sum(len(player.cards) for player in table.players) for table in tables]

    guilds = (world.home, world.guild("Other", has_bot=False))
    tables = [await Table.open(world, guild=guild, deal=False, preset="blitz") for guild in guilds]
    await asyncio.gather(*(table.deal() for table in tables))
    dealt = cards(tables)
    os.kill(bot.pid, signal.SIGSTOP)
    await asyncio.sleep(7.5)
    os.kill(bot.pid, signal.SIGCONT)
    await asyncio.sleep(2)
    assert cards(tables) == dealt

    world.gateway.flowing.clear()
    await asyncio.sleep(5)
    assert cards(tables) == dealt
    world.gateway.flowing.set()
    await until(lambda: all(now > before for now, before in zip(cards(tables), dealt, strict=True)))
    check_conduct(world, bot)
