"""Channels and messages that the bot cannot use."""

import discord

from engine.settings.presets import BUILT_IN, changed
from tests.cogs.maumau.playing import play_round
from tests.wording import msg, shows

STANDARD = BUILT_IN["standard"]


async def test_a_missing_permission_is_named_and_no_table_is_left(harness):
    overwrites = {harness.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    harness.channel = harness.guild.create_text_channel("quiet", overwrites=overwrites)
    ann = harness.person("Ann", moderator=True)
    await ann.slash("start")
    assert shows(ann.told, "**" + msg("permission-send-messages") + "**")
    assert await harness.services.tables.in_channel(harness.channel.id) is None


async def test_losing_the_channel_stops_the_sending_and_nothing_else(harness):
    ann, bo = await harness.sit("Ann", "Bo")
    await harness.lay_out("9H KH KC", "QH QS KS", top="10H")
    harness.env.inject_error("*", f"/channels/{harness.channel.id}/*", status=403, code=50001, times=None)
    await harness.restart()
    await harness.wait(60)
    assert sum(request.path.startswith("/channels/") for request in harness.env.http_requests) == 1
    await ann.tap("♥ 9")
    assert shows(ann.told, "shut-out")
    assert harness.round.top == "9H"
    harness.channel = harness.guild.create_text_channel("other")
    await play_round(harness, await harness.sit(ann, bo))


async def test_a_deleted_table_is_posted_again(harness):
    await harness.sit("Ann", "Bo")
    old = harness.board
    await harness.person("Mo", moderator=True).actor.delete(old.handle)
    assert harness.board.id != old.id
    assert harness.board.text == old.text


async def test_a_rematch_deals_in_only_those_who_ask_for_it(harness):
    ann, bo, cy = await harness.sit("Ann", "Bo", "Cy", rules=changed(STANDARD, {"calls.when": "none"}))
    await harness.lay_out("9H", "QH", "KS", top="10H")
    await ann.tap("♥ 9")
    await harness.person("Di").tap_table("button-rematch")
    await harness.wait(60)
    assert harness.table.phase == "between"
    await bo.tap_table("button-rematch")
    await harness.wait(31)
    assert (harness.table.phase, [player.name for player in harness.table.players]) == ("lobby", ["Bo"])
    assert shows(cy.hand, "watching")
