"""Faults that take minutes, in virtual time. Those that show on the wire are in tests/process/."""

import asyncio
import gc
import logging
import weakref
from contextlib import contextmanager

import discord
import pytest

from cogs.core.command_sync import sync_commands
from cogs.delivery import discord_api
from cogs.table.screens import current
from engine.settings.presets import BUILT_IN, changed
from storage.db.database import Statement, Unavailable
from tests.cogs.mao.playing import say
from tests.cogs.maumau.playing import cards_on
from tests.wording import shows

FIVE_SECONDS = changed(BUILT_IN["standard"], {"five_seconds": True})


@pytest.fixture
async def hurried(harness):
    """Ann is on turn, and has had a second of her five."""
    people = await harness.sit("Ann", "Bo", rules=FIVE_SECONDS)
    await harness.lay_out("9H 10S KS", "QH KD 7S", top="10H")
    return people


def held(harness):
    return [len(hand) for hand in harness.round.hands]


@contextmanager
def failing(harness, method, path, status=503, code=0):
    """Yields a function that counts the requests made since."""
    before = len(harness.env.http_requests)
    harness.env.inject_error(method, path, status=status, code=code, times=None)
    yield lambda: len(harness.env.http_requests) - before
    harness.env.backend.faults.clear()


@contextmanager
def database_away(harness):
    async def write(*statements):
        raise Unavailable("the disk is full")

    harness.services.db.write = write
    yield
    del harness.services.db.write


async def test_a_turn_that_an_outage_hides_is_not_timed_until_it_is_shown(harness, hurried):
    ann, bo = hurried
    with failing(harness, "PATCH", "*"):
        await ann.tap("♥ 9")
        await harness.wait(400)
        assert held(harness) == [2, 3]
        assert not shows(bo.hand, "hand-turn")
    for _ in range(61):
        if not shows(bo.hand, "hand-turn"):
            await harness.wait(1)
    assert shows(bo.hand, "hand-turn")
    assert held(harness) == [2, 3]
    await harness.wait(5.5)
    assert held(harness) == [2, 4]


async def test_after_a_long_outage_the_table_rests_and_the_requests_end(harness, hurried):
    ann, bo = hurried
    with failing(harness, "PATCH", "*") as requests:
        await ann.tap("♥ 9")
        await harness.wait(3600)
        made = requests()
        await harness.wait(3600)
        assert requests() == made < 100
    assert not harness.services.publisher.all_messages()
    await bo.tap("button-refresh")
    assert held(harness) == [2, 3]
    assert "Bo" in harness.board.text and harness.table.running


async def test_a_move_ends_the_wait_for_the_next_retry(harness):
    ann, bo = await harness.sit("Ann", "Bo")
    await harness.lay_out("9H 9S KS", "QH KD 7S", top="10H")
    with failing(harness, "PATCH", "*"):
        await ann.tap("♥ 9")
        await harness.wait(70)
    await bo.tap("button-refresh")
    await bo.tap("♥ Q")
    assert "♥ Q" in harness.board.text


async def test_no_clock_runs_while_the_gateway_is_down(harness, hurried):
    async def dispatch(event):
        harness.env.bot.dispatch(event)

    await harness.run(dispatch("disconnect"))
    await harness.wait(300)
    await harness.run(dispatch("resumed"))
    await harness.wait(4.5)
    assert held(harness) == [3, 3]
    await harness.wait(1)
    assert held(harness) == [4, 3]


async def test_whoever_could_not_save_a_move_gets_the_time_again(harness, hurried):
    ann, _ = hurried
    with database_away(harness):
        await ann.tap("♥ 9")
        assert shows(ann.told, "not-saved")
    await harness.wait(6)
    assert held(harness) == [3, 3]
    await harness.wait(4)
    assert held(harness) == [4, 3]


async def test_a_clock_that_expires_while_a_move_waits_for_the_database_fines_nobody(harness, hurried):
    ann, _ = hurried
    write, timer = harness.services.db.write, harness.env.bot.get_cog("Timer")
    ((wait, clock),) = [each for each in timer._tables[harness.table.id].by_wait.items() if each[0].seconds == 5]

    async def fail_once_the_clock_has_expired(*statements):
        harness.services.db.write = write
        clock.handle.cancel()
        timer._expire(harness.live, wait, clock)  # simcord lets no time pass while a task waits for a lock.
        await asyncio.sleep(0)
        raise Unavailable("the database is locked")

    harness.services.db.write = fail_once_the_clock_has_expired
    await ann.tap("♥ 9")
    assert shows(ann.told, "not-saved") and held(harness) == [3, 3]


async def test_a_computer_moves_by_itself_once_the_database_is_back(harness):
    (ann,) = await harness.sit("Ann", computers=1)
    await harness.lay_out("9H 10S KS", "QH KD 7S", top="10H")
    await ann.tap("♥ 9")
    with database_away(harness):
        await harness.wait(500)
    assert held(harness) == [2, 3]
    await harness.wait(31)
    assert shows(ann.hand, "log-play", name=harness.computer(1), card="♥ Q")


async def test_a_save_that_fails_but_reached_the_disk_counts_once(harness):
    ann, _ = await harness.sit("Ann", "Bo")
    await harness.lay_out("9S 10S KS", "QH KD 7S", top="QD")
    write, before = harness.services.db.write, ann.hand

    async def write_and_fail(*statements):
        await write(*statements)
        raise Unavailable("the answer was lost")

    harness.services.db.write = write_and_fail
    await ann.tap("button-draw")
    harness.services.db.write = write
    await ann.tap("button-draw", on=before)
    assert len(cards_on(ann.hand)) == 4


async def test_a_screen_that_raises_stops_no_other_table_and_is_logged_without_its_message(
    harness, monkeypatch, caplog
):
    caplog.set_level(logging.DEBUG, "maumau")
    ann, _ = await harness.sit("Ann", "Bo")
    broken, hand, secret = harness.table.id, current.hand, "every seven is wild"

    def draw(table, *rest):
        if table.id == broken:
            raise ValueError(secret)
        return hand(table, *rest)

    monkeypatch.setattr(current, "hand", draw)
    await ann.tap("button-refresh")
    assert shows(ann.told, "went-wrong")
    harness.channel = harness.guild.create_text_channel("other")
    cy, _ = await harness.sit("Cy", "Di")
    assert len(cards_on(cy.hand)) == 5
    await harness.wait(3600)
    assert not harness.services.publisher.all_messages()
    assert "ValueError" in caplog.text and secret not in caplog.text
    caplog.clear()


async def test_an_answer_that_discord_rejects_is_replaced_by_a_plain_one(harness):
    ann, _ = await harness.sit("Ann", "Bo")
    harness.env.inject_error("POST", "/interactions/*", status=400, code=50035)
    await ann.tap("button-refresh")
    assert shows(ann.told, "went-wrong")


async def test_a_board_that_is_tapped_before_its_posting_is_confirmed_stays(harness):
    await harness.sit("Ann", "Bo", deal=False)
    messages, board = harness.services.publisher.messages(harness.live), harness.board.id
    await harness.run(harness.services.publisher.adopt_board(messages, board, messages.board.token))
    assert [each.id for each in harness.public] == [board]


async def test_ending_a_damaged_table_again_leaves_its_successor_alone(harness):
    ann, _ = await harness.sit("Ann", "Bo")
    await ann.tap("button-more")
    old = ann.hand
    await harness.services.db.write(Statement("UPDATE tables SET state = '{}'"))
    await harness.restart()
    await harness.sit("Cy", "Di")
    await ann.tap("button-stop", on=old)
    assert await harness.services.tables.in_channel(harness.channel.id) is harness.live


async def test_a_request_that_is_given_up_during_a_global_429_does_not_halt_all_others(harness, monkeypatch):
    await harness.sit("Ann", "Bo", deal=False)
    channels, board = harness.services.publisher.channels, harness.board.id
    harness.env.bot.http._global_over = going = asyncio.Event()
    monkeypatch.setattr(discord_api, "_PATIENCE_SECONDS", 0)
    monkeypatch.setattr(discord.PartialMessage, "delete", lambda message: going.wait())
    with pytest.raises(discord_api.Undelivered):
        await channels.delete(harness.channel.id, board)
    assert going.is_set()


@pytest.mark.parametrize("game", ["maumau", "mao"])
@pytest.mark.parametrize("ending", ["stop", "rest"])
async def test_a_table_that_has_ended_or_rests_leaves_memory_even_if_it_is_tapped(harness, game, ending):
    people = await harness.sit("Ann", "Bo", game=game)
    onlooker = harness.person("Cy")
    await onlooker.tap_table("button-hand")
    live, old = weakref.ref(harness.live), onlooker.hand
    if ending == "rest":
        await harness.wait(3600)
    else:
        for person in people:
            await person.stop()
        await harness.wait(5)  # The note on the first voter's hand is then cleared.
    gc.collect()
    assert live() is None
    await onlooker.tap("button-refresh", on=old)
    assert not harness.services.publisher.all_messages()


async def test_commands_are_synced_again_when_they_change_or_vanish_and_a_failure_is_retried(harness):
    async def syncs():
        before = len(harness.env.http_requests)
        await harness.run(sync_commands(harness.services))
        await harness.wait(7200)
        return sum(request.method == "PUT" for request in harness.env.http_requests[before:])

    assert await syncs() == 0
    harness.services.commands.remove_command("table")
    with failing(harness, "PUT", "*"):
        assert await syncs() == 5
    assert await syncs() == 1
    await harness.run(harness.env.bot.http.bulk_upsert_global_commands(harness.env.bot.application_id, []))
    assert await syncs() == 1


async def test_a_command_of_another_release_is_answered(harness, caplog):
    ann = harness.person("Ann")
    harness.services.commands.remove_command("table")
    await ann.slash("table")
    assert shows(ann.told, "went-wrong")
    caplog.clear()
    harness.env.errors.clear()


async def test_a_tap_during_the_shutdown_is_told_so_and_changes_nothing(harness, hurried):
    ann, _ = hurried
    harness.services.background.closed = True
    await ann.tap("♥ 9")
    assert shows(ann.told, "refused-restarting") and held(harness) == [3, 3]


async def test_each_limit_gets_a_private_refusal_and_lifts_again(open_harness):
    harness = await open_harness(limits={"tables_per_server": 1, "taps_per_second": 1, "words_per_second": 1})
    ann, bo = await harness.sit("Ann", "Bo", game="mao")
    await say(ann, "one two three four five six seven")
    assert shows(ann.told, "refused-too-many-words")
    for _ in range(7):
        await bo.tap("button-refresh")
    assert shows(bo.told, "refused-too-fast")
    assert len(harness.public) == 1

    harness.channel, cy = harness.guild.create_text_channel("other"), harness.person("Cy")
    await cy.slash("start")
    assert shows(cy.told, "refused-too-many-tables") and not harness.public
    await harness.wait(3600)
    await bo.slash("start")
    assert harness.board.has("button-deal")
