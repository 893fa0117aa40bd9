"""The waits that Discord orders, over the wire. Most tests log the bot in within this process, which is quick."""

import asyncio
import time
from contextlib import suppress

import discord
import pytest
from yarl import URL

from bot import new_bot
from cogs.core import command_sync
from cogs.delivery import discord_api, holds
from cogs.delivery.discord_api import Undelivered
from cogs.ops.emoji_upload import list_emojis
from cogs.ui.components import screen
from config import Settings
from tests.fake_discord import faults
from tests.fake_discord.driver import until
from tests.fake_discord.model import BOT_TOKEN
from tests.process.hosting import check_conduct
from tests.process.players import Table

BOARD = screen("a board")


@pytest.fixture
async def client(world, tmp_path, monkeypatch):
    monkeypatch.setattr(discord.http.Route, "BASE", f"{world.url}/api/v10")
    gateway = URL(f"{world.url}/gateway").with_scheme("ws")
    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
    async with new_bot(Settings(storage={"url": str(tmp_path / "maumau.db")}), reads_chat=False) as client:
        await client.login(BOT_TOKEN)
        await until(lambda: world.state.commands)
        yield client


async def attempt(request):
    with suppress(Undelivered, TimeoutError):
        await asyncio.wait_for(request, 0.5)


@pytest.mark.parametrize("how", [{"everywhere": True}, {"ban": True}])
async def test_no_request_is_made_during_a_global_wait_or_a_ban(world, client, monkeypatch, how):
    monkeypatch.setattr(discord_api, "_PATIENCE_SECONDS", 0.3)
    channels, here, there = client.services.publisher.channels, world.channel(), world.channel("other")
    fault = world.inject(faults.CHANNEL_WRITES, status=429, retry_after=600, times=1, **how)
    await attempt(channels.post(here.id, BOARD))
    await asyncio.gather(
        attempt(channels.post(there.id, BOARD)),
        attempt(channels.delete(here.id, 1)),
        attempt(list_emojis(client, channels)),
        attempt(command_sync.sync_commands(client.services)),
    )
    assert world.requests[-1] is fault.struck[0]
    assert 590 < channels.holds.seconds_left <= 600


async def test_a_wait_for_one_route_holds_that_route_alone_and_ends(world, client, monkeypatch):
    monkeypatch.setattr(holds, "_SHORT_SECONDS", 0.1)
    channels, here, there = client.services.publisher.channels, world.channel(), world.channel("other")
    first, second = [await channels.post(here.id, BOARD) for _ in range(2)]
    fault = world.inject("PATCH /channels/", status=429, retry_after=2, times=1)
    for message in (first, second):
        with pytest.raises(Undelivered) as refused:
            await channels.edit(here.id, message, BOARD)
    assert world.requests[-1] is fault.struck[0]
    await channels.edit(there.id, await channels.post(there.id, BOARD), BOARD)
    await asyncio.sleep(refused.value.wait)
    await channels.edit(here.id, second, BOARD)
    assert world.requests[-1].time >= fault.struck[0].time + 2


async def test_an_edit_that_uses_up_its_tokens_limit_is_reported_before_it_returns(world, client):
    connecting = asyncio.create_task(client.connect())
    await until(lambda: world.gateway.connected)
    channel = world.channel()
    await world.user("Ann").slash(channel, "maumau start")
    token = await until(lambda: (it := client.services.publisher.messages_in(channel.id)) and it.board.token)
    world.limits.token.calls, accepted = 1, asyncio.Event()
    with discord_api.if_accepted_early(accepted.set):
        edit = asyncio.create_task(discord_api.edit(token, BOARD))
        await asyncio.wait_for(accepted.wait(), 10)
    assert not edit.done()
    for task in (edit, connecting):
        task.cancel()


async def test_a_ban_is_waited_out_at_the_login_and_in_play_and_the_table_then_catches_up(world, unstarted):
    def pause_after(fault):
        """Requests that were on their way with the one that was struck do not count."""
        struck = fault.struck[0].time
        return min(each.time - struck for each in world.requests if each.time > struck + 0.5)

    at_login = world.inject("GET /users", ban=True, retry_after=2, times=1)
    await unstarted.start()
    assert pause_after(at_login) >= 2

    table = await Table.open(world)
    draw, board = (await table.until(table.next_tap)).player.tap("button-draw"), table.board.text
    in_play = world.inject(faults.ANSWERS, ban=True, retry_after=6, times=1)
    await draw.send()
    await draw.player.tap("button-refresh").send()
    await until(lambda: time.monotonic() > in_play.struck[0].time + 6)
    await table.until(lambda: table.board.text != board and len(draw.player.cards) > 5)  # A seven makes it two.
    assert pause_after(in_play) >= 6
    check_conduct(world, unstarted, "missing_response", "late_response")
