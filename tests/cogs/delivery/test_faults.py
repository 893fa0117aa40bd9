"""Faults that take minutes, in virtual time. Those that show on the wire are in tests/process/."""

import asyncio
import gc
import logging
import weakref
from contextlib import contextmanager

import discord
import pytest

from cogs.core.command_sync import sync_commands
from cogs.delivery import discord_api as wire
from cogs.delivery import publisher
from engine.settings.presets import BUILT_IN, changed
from storage.db.database import Statement, Unavailable
from tests.cogs.maumau.playing import cards_on

FIVE_SECONDS = changed(BUILT_IN["standard"], {"five_seconds": True})


@pytest.fixture
async def hurried(club):
    """Ann is on turn, and has had a second of her five."""
    people = await club.sit("Ann", "Bo", rules=FIVE_SECONDS)
    await club.lay_out("9H 10S KS", "QH KD 7S", top="10H")
    return people


def held(club):
    return [len(hand) for hand in club.round.hands]


@contextmanager
def failing(club, method, path, status=503, code=0):
    """Yields a function that counts the requests made since."""
    before = len(club.env.http_requests)
    club.env.inject_error(method, path, status=status, code=code, times=None)
    yield lambda: len(club.env.http_requests) - before
    club.env.backend.faults.clear()


@contextmanager
def database_away(club):
    async def write(*statements):
        raise Unavailable("the disk is full")

    club.house.db.write = write
    yield
    del club.house.db.write


async def test_a_turn_that_an_outage_hides_is_not_timed_until_it_is_shown(club, hurried):
    ann, bo = hurried
    with failing(club, "PATCH", "*"):
        await ann.tap("♥ 9")
        await club.wait(400)
        assert held(club) == [2, 3]
        assert "Your turn" not in bo.hand.text
    for _ in range(61):
        if "Your turn" not in bo.hand.text:
            await club.wait(1)
    assert "Your turn" in bo.hand.text
    assert held(club) == [2, 3]
    await club.wait(5.5)
    assert held(club) == [2, 4]


async def test_after_a_long_outage_the_table_rests_and_the_requests_end(club, hurried):
    ann, bo = hurried
    with failing(club, "PATCH", "*") as requests:
        await ann.tap("♥ 9")
        await club.wait(3600)
        made = requests()
        await club.wait(3600)
        assert requests() == made < 100
    assert not club.house.publisher.stages()
    await bo.tap("↻")
    assert held(club) == [2, 3]
    assert "Bo" in club.board.text and club.table.running


async def test_a_move_ends_the_wait_for_the_next_retry(club):
    ann, bo = await club.sit("Ann", "Bo")
    await club.lay_out("9H 9S KS", "QH KD 7S", top="10H")
    with failing(club, "PATCH", "*"):
        await ann.tap("♥ 9")
        await club.wait(70)
    await bo.tap("↻")
    await bo.tap("♥ Q")
    assert "♥ Q" in club.board.text


async def test_no_clock_runs_while_the_gateway_is_down(club, hurried):
    async def dispatch(event):
        club.env.bot.dispatch(event)

    await club.run(dispatch("disconnect"))
    await club.wait(300)
    await club.run(dispatch("resumed"))
    await club.wait(4.5)
    assert held(club) == [3, 3]
    await club.wait(1)
    assert held(club) == [4, 3]


async def test_whoever_could_not_save_a_move_gets_the_time_again(club, hurried):
    ann, _ = hurried
    with database_away(club):
        await ann.tap("♥ 9")
        assert "did not count" in ann.told
    await club.wait(6)
    assert held(club) == [3, 3]
    await club.wait(4)
    assert held(club) == [4, 3]


async def test_a_clock_that_rings_while_a_move_waits_for_the_database_fines_nobody(club, hurried):
    ann, _ = hurried
    write, timer = club.house.db.write, club.env.bot.get_cog("Timer")
    ((wait, clock),) = [each for each in timer._tables[club.table.id].by_wait.items() if each[0].seconds == 5]

    async def fail_once_the_clock_has_rung(*statements):
        club.house.db.write = write
        clock.handle.cancel()
        timer._ring(club.live, wait, clock)  # simcord lets no time pass while a task waits for a lock.
        await asyncio.sleep(0)
        raise Unavailable("the database is locked")

    club.house.db.write = fail_once_the_clock_has_rung
    await ann.tap("♥ 9")
    assert "did not count" in ann.told and held(club) == [3, 3]


async def test_a_computer_moves_by_itself_once_the_database_is_back(club):
    (ann,) = await club.sit("Ann", computers=1)
    await club.lay_out("9H 10S KS", "QH KD 7S", top="10H")
    await ann.tap("♥ 9")
    with database_away(club):
        await club.wait(500)
    assert held(club) == [2, 3]
    await club.wait(31)
    assert "Bot 1 played ♥ Q" in ann.hand.text


async def test_a_save_that_fails_but_reached_the_disk_counts_once(club):
    ann, _ = await club.sit("Ann", "Bo")
    await club.lay_out("9S 10S KS", "QH KD 7S", top="QD")
    write, before = club.house.db.write, ann.hand

    async def write_and_fail(*statements):
        await write(*statements)
        raise Unavailable("the answer was lost")

    club.house.db.write = write_and_fail
    await ann.tap("Draw")
    club.house.db.write = write
    await ann.tap("Draw", on=before)
    assert len(cards_on(ann.hand)) == 4


async def test_a_screen_that_raises_stops_no_other_table_and_is_logged_without_its_message(club, monkeypatch, caplog):
    caplog.set_level(logging.DEBUG, "maumau")
    ann, _ = await club.sit("Ann", "Bo")
    broken, hand, secret = club.table.id, publisher.hand, "every seven is wild"

    def draw(table, *rest):
        if table.id == broken:
            raise ValueError(secret)
        return hand(table, *rest)

    monkeypatch.setattr(publisher, "hand", draw)
    await ann.tap("↻")
    assert "Something went wrong" in ann.told
    club.channel = club.guild.create_text_channel("other")
    cy, _ = await club.sit("Cy", "Di")
    assert len(cards_on(cy.hand)) == 5
    await club.wait(3600)
    assert not club.house.publisher.stages()
    assert "ValueError" in caplog.text and secret not in caplog.text
    caplog.clear()


async def test_an_answer_that_discord_rejects_is_replaced_by_a_plain_one(club):
    ann, _ = await club.sit("Ann", "Bo")
    club.env.inject_error("POST", "/interactions/*", status=400, code=50035)
    await ann.tap("↻")
    assert "Something went wrong" in ann.told


async def test_a_board_that_is_tapped_before_its_posting_is_confirmed_stays(club):
    await club.sit("Ann", "Bo", deal=False)
    stage, board = club.house.publisher.stage(club.live), club.board.id
    await club.run(club.house.publisher.adopt_board(stage, board, stage.board.token))
    assert [each.id for each in club.public] == [board]


async def test_ending_a_damaged_table_again_leaves_its_successor_alone(club):
    ann, _ = await club.sit("Ann", "Bo")
    await ann.tap("More")
    old = ann.hand
    await club.house.db.write(Statement("UPDATE tables SET state = '{}'"))
    await club.restart()
    await club.sit("Cy", "Di")
    await ann.tap("End table", on=old)
    assert await club.house.tables.in_channel(club.channel.id) is club.live


async def test_a_request_that_is_given_up_during_a_global_429_does_not_halt_all_others(club, monkeypatch):
    await club.sit("Ann", "Bo", deal=False)
    channels, board = club.house.publisher.channels, club.board.id
    club.env.bot.http._global_over = going = asyncio.Event()
    monkeypatch.setattr(wire, "_PATIENCE_SECONDS", 0)
    monkeypatch.setattr(discord.PartialMessage, "delete", lambda message: going.wait())
    with pytest.raises(wire.Undelivered):
        await channels.delete(club.channel.id, board)
    assert going.is_set()


@pytest.mark.parametrize("game", ["maumau", "mao"])
@pytest.mark.parametrize("ending", ["stop", "rest"])
async def test_a_table_that_has_ended_or_rests_leaves_memory_even_if_it_is_tapped(club, game, ending):
    ann, _ = await club.sit(club.person("Ann", moderator=True), "Bo", game=game)
    onlooker = club.person("Cy")
    await onlooker.tap_table("My hand")
    live, old = weakref.ref(club.live), onlooker.hand
    if ending == "rest":
        await club.wait(3600)
    else:
        await ann.send(ann.hand, f"1:{club.table.id}:end")
    gc.collect()
    assert live() is None
    await onlooker.tap("↻", on=old)
    assert not club.house.publisher.stages()


async def test_commands_are_synced_again_when_they_change_or_vanish_and_a_failure_is_retried(club):
    async def syncs():
        before = len(club.env.http_requests)
        await club.run(sync_commands(club.house))
        await club.wait(7200)
        return sum(request.method == "PUT" for request in club.env.http_requests[before:])

    assert await syncs() == 0
    club.house.commands.remove_command("table")
    with failing(club, "PUT", "*"):
        assert await syncs() == 5
    assert await syncs() == 1
    await club.run(club.env.bot.http.bulk_upsert_global_commands(club.env.bot.application_id, []))
    assert await syncs() == 1


async def test_a_command_of_another_release_is_answered(club, caplog):
    ann = club.person("Ann")
    club.house.commands.remove_command("table")
    await ann.slash("table")
    assert "Something went wrong" in ann.told
    caplog.clear()
    club.env.errors.clear()


async def test_a_tap_during_the_shutdown_is_told_so_and_changes_nothing(club, hurried):
    ann, _ = hurried
    club.house.background.closed = True
    await ann.tap("♥ 9")
    assert "restarting" in ann.told and held(club) == [3, 3]


async def test_each_limit_gets_a_private_refusal_and_lifts_again(open_club):
    club = await open_club(limits={"tables_per_server": 1, "taps_per_second": 1, "words_per_second": 1})
    ann, bo = await club.sit("Ann", "Bo", game="mao")
    await ann.submit(await ann.tap("Say"), words="one two three four five six seven")
    assert "too many words" in ann.told
    for _ in range(7):
        await bo.tap("↻")
    assert "Not so fast" in bo.told
    assert len(club.public) == 1

    club.channel, cy = club.guild.create_text_channel("other"), club.person("Cy")
    await cy.slash("start")
    assert "as many tables" in cy.told and not club.public
    await club.wait(3600)
    await bo.slash("start")
    assert "Deal" in club.board.labels
