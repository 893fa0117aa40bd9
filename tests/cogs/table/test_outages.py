"""Nobody is fined, and no turn is taken, for time in which the bot was not there for the players."""

from contextlib import asynccontextmanager
from datetime import timedelta
from functools import partial

import discord
import pytest

from engine.settings.presets import BUILT_IN, changed
from tests.cogs.mao.playing import sit_at_mao

ANY_CARD = "Any card may be played"


@pytest.fixture(autouse=True)
def _patience_with_the_gateway(harness, monkeypatch):
    """Or simcord would count the bot as busy for as long as a silent gateway owes it an answer."""
    query, wait = discord.Guild.query_members, partial(harness.env.external_wait, reason="the gateway")
    monkeypatch.setattr(discord.Guild, "query_members", lambda guild, **how: wait(query(guild, **how)))
    answer = discord.state.ChunkRequest.wait
    monkeypatch.setattr(discord.state.ChunkRequest, "wait", lambda request: wait(answer(request)))


def held(harness):
    return [len(hand) for hand in harness.round.hands]


async def maumau(harness, hand="9H 10S KS", **rules):
    people = await harness.sit("Ann", "Bo", rules=changed(BUILT_IN["standard"], rules))
    await harness.lay_out(hand, "QH KD 7S", top="10H")
    return people


async def mao(harness, *base, **options):
    people = await sit_at_mao(harness, "Ann", "Bo", **{"referee": "always", "base": [ANY_CARD, *base]} | options)
    await harness.lay_out("9H 10S KS", "QH KD 7S", top="10H")
    return people


# Each of these starts a clock. It returns the clock's seconds, and a function that tells whether it has run out.


async def five_seconds(harness):
    await maumau(harness, five_seconds=True)
    return 5, lambda: held(harness) != [3, 3]


async def mau_grace(harness):
    ann, _ = await maumau(harness, "9H KS", **{"calls.grace": 4, "calls.when": "second_last"})
    await ann.tap("♥ 9")
    return 4, lambda: not any(missed.in_grace for missed in harness.round.missed_calls)


async def maumau_stand_in(harness):
    await maumau(harness, **{"clock.stand_in": 60})
    return 60, lambda: held(harness) != [3, 3]


async def mao_grace(harness):
    ann, _ = await mao(harness, 'everyone else says "ho"', grace=4, delay="off")
    await ann.tap("♥ 9")
    return 4, lambda: held(harness) != [2, 3]


async def mao_delay(harness):
    await mao(harness, delay=15)
    return 15, lambda: held(harness) != [3, 3]


async def mao_stand_in(harness):
    await mao(harness, delay="off", stand_in=60)
    return 60, lambda: held(harness) != [3, 3]


async def appeal(harness):
    ann, _ = await mao(harness, referee="on_appeal", delay="off", stand_in=120)
    await ann.tap("♥ 9")
    await harness.wait(12)
    await ann.tap("button-penalty")
    await ann.tap("charge-delay")
    assert harness.round.appealable
    return 30, lambda: not harness.round.appealable


@asynccontextmanager
async def silent_gateway(harness):
    async with harness.gateway_silent():
        yield


@asynccontextmanager
async def ordered_wait(harness):
    """What the HTTP sessions do with such an order is in tests/process/test_holds.py."""

    async def order():
        harness.services.publisher.channels.holds._hold("global", 70)

    await harness.run(order())
    yield


@pytest.mark.parametrize("outage", [silent_gateway, ordered_wait])
@pytest.mark.parametrize(
    "clock", [five_seconds, mau_grace, maumau_stand_in, mao_grace, mao_delay, mao_stand_in, appeal]
)
async def test_no_clock_runs_out_in_an_outage_and_afterwards_each_gives_its_full_time(harness, clock, outage):
    seconds, has_run_out = await clock(harness)
    async with outage(harness):
        await harness.wait(70)
    await harness.wait(seconds - 0.5)
    assert not has_run_out()
    await harness.wait(8)
    assert has_run_out()


async def test_a_card_that_was_tapped_in_time_is_played_when_the_gateway_delivers_it(harness):
    ann, _ = await maumau(harness, five_seconds=True)
    async with harness.gateway_silent():
        await ann.tap("♥ 9")
        await harness.wait(40)
    assert held(harness) == [2, 3] and harness.round.top == "9H"


async def test_an_old_event_from_a_lagging_gateway_does_not_show_that_every_tap_has_arrived(harness):
    ann, bo = await maumau(harness, five_seconds=True)
    async with harness.gateway_silent() as events:
        await bo.say("hurry up")
        await harness.wait(2)
        await ann.tap("♥ 9")
        await harness.wait(2.5)

        async def deliver_the_oldest():
            events.pop(0)()

        await harness.run(deliver_the_oldest())
        await harness.wait(2)
    assert held(harness) == [2, 3]


async def test_a_clock_on_a_quiet_shard_runs_out_on_time_without_a_request(harness):
    _, has_run_out = await mau_grace(harness)
    before = len(harness.env.http_requests)
    await harness.wait(3.9)
    assert not has_run_out()
    await harness.wait(0.2)
    assert has_run_out() and len(harness.env.http_requests) == before


async def test_a_shard_without_a_server_to_ask_waits_for_a_heartbeat(harness, monkeypatch):
    _, has_run_out = await five_seconds(harness)
    harness.remove_bots_user()
    await harness.wait(40)
    assert not has_run_out()
    monkeypatch.setattr(type(harness.env.bot), "latency", 0.1)
    await harness.wait(0.5)
    assert has_run_out()


async def test_the_bots_own_edits_are_neither_speech_nor_chat(harness):
    ann, _ = await mao(harness, delay="off")
    edits, version = [], harness.table.version

    async def on_raw_message_edit(edit):
        edits.append(edit)

    harness.env.bot.add_listener(on_raw_message_edit)
    await ann.tap("♥ 9")
    assert edits and harness.table.version == version + 1
    assert not harness.services.publisher.messages_in(harness.channel.id).buried


async def test_a_slow_turn_does_not_end_while_the_gateway_is_silent(harness):
    ann, _ = await maumau(harness, **{"clock.stand_in": 3600})
    await harness.wait(3500)
    async with harness.gateway_silent():
        await ann.tap("♥ 9")
        await harness.wait(200)
        assert held(harness) == [3, 3]
    assert held(harness) == [2, 3]


async def test_a_clock_that_ran_while_the_machine_slept_starts_again(harness, monkeypatch):
    _, has_run_out = await five_seconds(harness)
    now = discord.utils.utcnow
    monkeypatch.setattr(discord.utils, "utcnow", lambda: now() + timedelta(seconds=60))
    await harness.wait(8)
    assert not has_run_out()
    await harness.wait(2)
    assert has_run_out()


async def test_whoever_was_shown_that_their_tap_failed_gets_the_time_again(harness):
    ann, _ = await maumau(harness, five_seconds=True)
    await harness.wait(3)
    harness.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    async with harness.at_once():
        await ann.tap_table("button-hand")
    await harness.wait(4.5)
    assert held(harness) == [3, 3]
    await harness.wait(1)
    assert held(harness) == [4, 3]


async def test_a_ping_and_a_deletion_wait_as_long_as_discord_says(harness):
    def channel_requests():
        return [request.method for request in harness.env.http_requests[before:] if "/channels/" in request.path]

    ann, _ = await maumau(harness, **{"clock.stand_in": 120})
    await harness.wait(20)
    before = len(harness.env.http_requests)
    async with ordered_wait(harness):
        await ann.tap("♥ 9")
        await harness.wait(69)
        assert not channel_requests()
    await harness.wait(2)
    assert channel_requests() == ["DELETE", "POST"]
