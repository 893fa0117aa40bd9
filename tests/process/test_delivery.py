"""Limits and kinds of channel that only the fake Discord has. Starting a bot is slow, so each test covers several."""

import asyncio

from tests.fake_discord.driver import until
from tests.fake_discord.model import CONNECT, MESSAGE_CONTENT_FLAG
from tests.process.hosting import check_conduct
from tests.process.players import Table
from tests.wording import english, shows

UNHEARD, DEAL, MENTION_ME = map(english, ("note-chat-unread", "button-deal", "not-in-thread"))
SPOKEN_MAO = """
[presets.spoken]
game = "mao"
show_turn = true
base = ["Any card may be played"]
secret_rules = 0
grace = 20
"""


async def test_play_is_fair_and_the_board_current_while_limits_are_used_up(world, bot):
    await time_runs_from_the_edit_and_not_from_its_return(world)
    await a_refused_follow_up_holds_up_no_edit_and_comes_later(world)
    check_conduct(world, bot)


async def time_runs_from_the_edit_and_not_from_its_return(world):
    table = await Table.open(world, "mao")
    await table.refresh()
    world.limits.token.calls, world.limits.token.seconds = 1, 25  # Each edit now returns 25 s after it has arrived.
    first = (await table.until(table.next_tap)).player
    (second,) = (player for player in table.players if player is not first)
    await table.step()
    await (await table.until(second.next_tap)).send()  # Within a second of the change, so it does not count.
    assert len(second.cards) == 3
    await table.step()
    assert len(second.cards) == 2
    await table.until(first.next_tap, patience=20)
    await table.step()
    assert len(first.cards) == 1
    await table.until(second.next_tap, patience=20)
    world.limits.token.calls, world.limits.token.seconds = 5, 2


async def a_refused_follow_up_holds_up_no_edit_and_comes_later(world):
    refusal = world.inject("POST /webhooks/", status=429, retry_after=0.3)
    table = Table(world)
    host, guest = table.players
    await host.user.slash(table.channel, "maumau start")
    await until(lambda: refusal.struck)
    reply = await guest.tap("button-join", table.board).send()
    assert reply.kind == "message" and shows(reply.message, "primer-maumau")
    await table.until(lambda: guest.name in table.board.text)
    assert any(each.line.startswith(f"PATCH /channels/{table.channel.id}/") for each in world.requests)
    await until(lambda: len(refusal.struck) >= 5)  # Then discord.py gives up.
    refusal.end()
    await table.until(lambda: host.hand and guest.hand)


async def test_the_bot_joins_a_channel_or_says_what_keeps_it_out(world, unstarted, tmp_path):
    world.state.application_flags = MESSAGE_CONTENT_FLAG
    elsewhere = world.channel("elsewhere", world.guild("Other", has_bot=False))
    with (tmp_path / "config.toml").open("a") as config:
        config.write(SPOKEN_MAO)
    await unstarted.start()
    ann, text = world.user("Ann"), world.channel()

    async def start(channel, wanted, **options):
        """Returns all that Ann sees there, once it includes the wanted words."""
        await ann.slash(channel, "maumau start", game="mao", **options)
        await until(lambda: wanted in repr(ann.visible(channel)))
        return repr(ann.visible(channel))

    assert UNHEARD not in await start(text, DEAL)
    seen = await start(elsewhere, english("not-in-server", link="").partition("<")[0])
    assert UNHEARD in seen and "scope=bot" in seen

    private = world.thread(text, private=True)
    assert UNHEARD in await start(private, MENTION_ME)
    ann.say(private, f"<@{world.bot_id}>")
    await ann.slash(private, "maumau table")
    assert UNHEARD not in ann.visible(private)[-1].text

    world.state.may_join_private_threads = True
    private = world.thread(text, private=True)
    await start(private, DEAL)
    await until(lambda: UNHEARD not in repr(ann.visible(private)))
    assert world.state.hears(private) and MENTION_ME not in repr(ann.visible(private))

    voice = world.channel("voice", type=2)
    world.state.denied[voice.id] = CONNECT
    assert DEAL not in await start(voice, f"**{english('permission-connect')}**")

    news = world.channel("news", type=5)
    await start(news, "<#", thread=True)
    await until(lambda: DEAL in repr(ann.visible(world.threads(news)[0])))

    world.messages.purge(text)
    await until(lambda: DEAL in repr(ann.visible(text)))

    await a_corrected_message_is_heard(world)
    await a_locked_thread_rests_until_it_is_tapped_again(world, world.thread(text))
    check_conduct(world, unstarted)


async def a_corrected_message_is_heard(world):
    table = await Table.open(world, "mao", preset="spoken")
    player = (await table.until(table.next_tap)).player
    await table.step()
    player.user.start_typing(table.channel)
    typed = player.user.say(table.channel, "hello")
    await table.until(lambda: "hello" in table.board.text)
    player.user.correct(typed, "last card")
    await table.until(lambda: "last card" in table.board.text)


async def a_locked_thread_rests_until_it_is_tapped_again(world, thread):
    table = await Table.open(world, channel=thread)
    await asyncio.sleep(0.1)
    world.lock(thread)
    await until(lambda: any(each.status == 403 and "/webhooks/" in each.path for each in world.requests))
    world.lock(thread, locked=False)
    await table.refresh()
    await table.play(taps=2)
