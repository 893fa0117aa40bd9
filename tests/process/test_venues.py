"""Both games in every kind of place, on the real process."""

import asyncio

from tests.fake_discord.driver import until
from tests.fake_discord.model import TOKEN_LIFETIME_S, Flag
from tests.process.hosting import OPEN_MAO, SHORT_ROUND, check_conduct
from tests.process.players import Player, Table
from tests.wording import english, shows

PRESETS = {"maumau": SHORT_ROUND, "mao": OPEN_MAO}


class SoloTable(Table):
    @property
    def board(self):
        return self.players[0].hand


def places(world):
    """A new channel of each kind, with the people who play there."""

    def people(count):
        return [world.user(f"P{len(world.state.accounts)}") for _ in range(count)]

    def in_server(count, **how):
        users = people(count)
        return world.channel("cards", world.guild_without_app(users[0], **how)), users

    (alone,), two, three = people(1), people(2), people(3)
    unforeseen = in_server(1)
    world.state.forced_ephemeral.add(unforeseen[0].id)
    return {
        "the bot's DM": (alone.dm, [alone]),
        "a DM": (world.private_chat(*two), two),
        "a group DM": (world.private_chat(*three), three),
        "a server without the app": in_server(2),
        "a server that denies external apps": in_server(1, allows_external_apps=False),
        "a channel whose answers turn out private": unforeseen,
    }


async def open_table(world, game, channel, users):
    table = (Table if users[1:] else SoloTable)(world, game, 0, channel=channel)
    host, *guests = table.players = [Player(user, channel) for user in users]
    await host.user.slash(channel, "maumau start", preset=PRESETS[game], computers=int(not guests))
    await table.until(lambda: host.hand if guests else lobby_of(host, solo=True))
    for guest in guests:
        await guest.tap("button-join", table.board).send()
        await table.until(lambda guest=guest: guest.hand)
    lobby = await table.until(lambda: lobby_of(host, solo=not guests))
    await host.tap("button-deal", lobby).send()
    await table.until(lambda: all(player.hand and player.cards for player in table.players))
    return table


def lobby_of(host, *, solo):
    """Once it can be dealt. A lobby that turns out private is there for a moment with its Join button."""
    for message in host.user.visible(host.channel):
        enabled = [button.label for button in message.buttons if not button.disabled]
        if english("button-deal") in enabled and solo != (english("button-join") in enabled):
            return message
    return None


async def test_a_round_of_each_game_in_each_place_outlasts_a_kill_and_its_tokens(world, bot):
    tables = {
        (game, name): await open_table(world, game, *place) for game in PRESETS for name, place in places(world).items()
    }
    await asyncio.gather(*(table.play(taps=1) for table in tables.values()))
    await bot.restart()
    assert not any(table.over for table in tables.values())
    await asyncio.gather(*(table.refresh() for table in tables.values()))
    await asyncio.gather(*(table.play(taps=1) for table in tables.values()))
    world.age_tokens(TOKEN_LIFETIME_S + 1)
    await asyncio.gather(*(table.play_out() for table in tables.values()))

    for (_, name), table in tables.items():
        assert shows(table.board, "round-won"), name
        public = [message for message in table.players[0].user.visible(table.channel) if not message.ephemeral]
        if name == "the bot's DM":
            assert [message.id for message in table.players[0].user.visible(table.channel)] == [table.board.id]
        else:
            assert bool(public) == bool(table.players[1:]), name
    assert any(violation.kind == "expired_token" for violation in world.violations)
    check_conduct(world, bot, "expired_token")


async def test_friends_are_called_without_the_channel_route_and_a_private_follow_up_is_no_board(world, bot):
    ann, bo = world.user("Ann"), world.user("Bo")
    table = Table(world, seats=0, channel=(chat := world.private_chat(ann, bo)))
    host, guest = table.players = [Player(ann, chat), Player(bo, chat)]
    await ann.member_menu(chat, english("member-menu-play", game=english("game-maumau")), bo)
    called = await table.until(lambda: next((each for each in bo.visible(chat) if bo.mention in each.text), None))
    assert not (table.board.raw["flags"] | called.raw["flags"]) & Flag.SILENT
    await guest.tap("button-join", called).send()
    await table.until(lambda: "Bo" in table.board.text and guest.hand)
    await table.deal()
    board = table.board.id

    world.state.forced_ephemeral.add(chat.id)
    await bot.restart()
    await table.refresh()
    await table.play(taps=2)
    await until(lambda: "kept-private" in bot.output)
    await host.tap("button-refresh", table.board).send()
    await table.until(
        lambda: all(
            sum(not each.text.startswith("<@") for each in user.visible(chat)) == count
            for user, count in ((ann, 2), (bo, 3))
        )
    )  # The board, a hand, and Bo's primer.
    assert table.board.id == board
    check_conduct(world, bot)


async def test_with_user_install_off_the_commands_are_still_synced_for_servers_and_the_bots_dm(world, unstarted):
    world.state.application = {"integration_types_config": {"0": {}}}
    await unstarted.start()
    offered = {each["name"]: (each["integration_types"], each["contexts"]) for each in world.state.commands[None]}
    assert offered == {"maumau": ([0], [0, 1]), "Play Mau-Mau": ([0], [0]), "Play Mao": ([0], [0])}
    assert world.state.commands[None][-1]["name_localizations"]["de"] == "Mao spielen"
    await (await Table.open(world)).play(taps=2)
    check_conduct(world, unstarted)
