"""Playing outside a server that has the bot: in its DM, between friends, and where only a player has the app."""

import discord
import pytest

from engine.settings.presets import BUILT_IN, changed
from storage import retention
from tests.cogs.info.test_privacy import count, everything, prune_after
from tests.cogs.mao.editing import fill, press, win_round
from tests.cogs.mao.playing import fines, lay, sit_at_mao
from tests.cogs.maumau.playing import cards_on, play_round
from tests.cogs.puzzle.playing import EVIDENCE, set_today, solve
from tests.cogs.table.playing import QUICK, end, forget, go_out, skip_three_turns
from tests.harness import Person
from tests.wording import Verbatim, msg, shows


def channel_requests(harness):
    return [each for each in harness.env.http_requests if each.path.startswith("/channels/")]


def alone(harness, name="Ann"):
    return harness.enter_dm(harness.person(name))


def friends(harness, *names):
    people = [harness.person(name) for name in names]
    harness.enter_private_chat(people[0])
    return people


def without_the_app(harness, *names, external_apps):
    granted = discord.PermissionOverwrite(use_external_apps=external_apps)
    harness.channel = harness.guild.create_text_channel("foreign", overwrites={harness.guild.default_role: granted})
    people = [harness.person(name) for name in names]
    harness.remove_bots_user(installer=people[0])
    return people


async def on_last(person, *labels):
    for label in labels:
        await person.tap(label, person.private[-1])


async def dealt(harness):
    """A lone player's Mao begins once the referee has made up its rules."""
    for _ in range(10):
        if harness.table.phase != "playing":
            await harness.wait(1)
    assert harness.table.phase == "playing"


async def win(harness, winner, *others):
    await harness.sit(winner, *others, rules=QUICK)
    await skip_three_turns(harness)
    await go_out(harness, winner)


# The bot's own DM.


async def test_one_message_that_stays_is_lobby_hand_and_result_and_nobody_is_pinged(harness):
    ann = alone(harness)
    await ann.slash("start")
    (lobby,) = ann.private
    assert lobby.allows("button-deal") and not (lobby.has("button-join") or lobby.has("button-invite"))
    await on_last(ann, "button-deal")
    await harness.wait(100)
    await play_round(harness, [ann])
    (result,) = ann.private
    assert result.id == lobby.id == harness.board.id and shows(result, "round-won") and shows(result, "points")
    await on_last(ann, "button-rematch")
    assert len(cards_on(ann.hand)) == 5


async def test_a_new_hand_replaces_the_old_one_even_after_a_restart(harness):
    ann = alone(harness)
    await ann.slash("start")
    await on_last(ann, "button-deal")
    for command in ("table", "hand"):
        old = ann.hand
        await ann.slash(command)
        await harness.wait(1)
        assert [(each.id > old.id, cards_on(each)) for each in ann.private] == [(True, cards_on(old))]
        await harness.restart()


async def test_typed_words_count_without_the_intent_and_the_reveal_takes_the_hands_place(open_harness):
    harness = await open_harness(reads_chat=False)
    ann = alone(harness)
    await ann.slash("start", preset="mao-first-time", computers=1)
    assert not shows(ann.told, "note-chat-unread")
    await on_last(ann, "button-deal")
    await dealt(harness)
    await ann.say("good evening")
    assert [each.text for each in harness.table.log if each.kind == "say" and each.seat == 0] == ["good evening"]
    await ann.stop()
    await harness.wait(1)
    (reveal,) = ann.private
    assert shows(reveal, "reveal-title")
    await on_last(ann, "button-new-table")
    assert harness.table.game.kind == "mao" and ann.private[-1].allows("button-deal")


async def test_a_lone_winner_at_mao_adds_a_rule_and_plays_on_in_the_same_message(harness):
    ann = alone(harness)
    await ann.slash("start", preset="mao-first-time", computers=1)
    await on_last(ann, "button-deal")
    await dealt(harness)
    await harness.edit_table(lambda table: setattr(table.game, "secrets", ()))
    first = ann.hand.id
    await win_round(harness, ann)
    await on_last(ann, "button-add-rule")
    await fill(ann, "editor-ask-sentence", 'when the card is red, say "lovely"')
    await press(ann, "editor-keep")
    await on_last(ann, "button-next-round")
    assert [(each.id, len(cards_on(each))) for each in ann.private] == [(first, 5)]
    assert harness.table.game.secrets[-1].author == ann.id


async def test_a_game_in_the_dm_is_put_away_and_resumed(harness):
    ann = alone(harness)
    await ann.slash("start")
    await on_last(ann, "button-deal")
    held = cards_on(ann.hand)
    await ann.slash("stop")
    await on_last(ann, "button-put-away", "button-resume")
    await harness.wait(1)
    assert [cards_on(each) for each in ann.private] == [held]


async def test_whoever_writes_to_the_bot_outside_a_game_is_told_once_how_to_start(harness):
    ann = alone(harness)
    for text in ("hello", "hello?"):
        await ann.say(text)
    (told,) = ann.private
    assert shows(told, "help-maumau")


@pytest.mark.parametrize("place", ["dm", "chat", "private"])
async def test_the_puzzle_and_the_lessons_work_and_a_result_is_posted_only_where_others_see_it(harness, place):
    places = {"dm": lambda: [alone(harness)], "chat": lambda: friends(harness, "Ann")}
    (ann,) = places.get(place, lambda: without_the_app(harness, "Ann", external_apps=False))()
    await set_today(harness)
    await solve(ann, *EVIDENCE)
    assert ann.private[-1].has("button-puzzle-share") == (place == "chat")
    await ann.slash("learn")
    await ann.send(ann.private[-1], "1:0:learn-play:maumau")
    await ann.tap("button-deal", harness.board if place == "chat" else ann.private[-1])
    assert len(cards_on(ann.hand)) == 5


# Between friends.


async def test_a_friend_without_commands_plays_looks_things_up_leaves_and_is_forgotten(harness):
    ann, bo, cy = friends(harness, "Ann", "Bo", "Cy")
    await harness.sit(ann, bo, cy, rules=QUICK)
    assert shows(harness.board, "board-may-be-old")
    old = harness.board.id
    await on_last(bo, "button-more", "button-table")
    assert [each.id > old for each in harness.public] == [True] and bo.private[-1].id > harness.board.id
    await on_last(cy, "button-more", "button-leave")
    await cy.confirm()
    for person in (ann, bo):
        await on_last(person, "button-more", "button-stop")
        await person.confirm()
    assert shows(harness.board, "table-closed")

    await bo.tap_table("button-help")
    help = bo.private[-1]
    await bo.tap("button-stats", help)
    assert shows(bo.told, "stats-leaderboard")
    await cy.tap_table("button-help")
    await on_last(cy, "button-privacy", "button-forget", "button-forget")
    assert str(cy.id) not in await everything(harness)
    await bo.tap_table("button-new-table")
    assert harness.table.host == bo.id and not channel_requests(harness)


async def test_mao_is_spoken_by_buttons_and_the_chat_costs_nothing(harness):
    ann, bo = await sit_at_mao(
        harness, *friends(harness, "Ann", "Bo"), referee="always", base=['when the card is a 5, say "five"']
    )
    await harness.lay_out("5H 6H 9H", "5D 6D 9D", top="5C")
    assert shows(harness.board, "note-chat-unread")
    await bo.say("hurry up")
    await lay(ann, "♥ 5", "five")
    await harness.wait(8)
    assert fines(harness) == [] and len(cards_on(ann.hand)) == 2


async def test_a_turn_is_pinged_through_a_token_and_the_ping_goes_with_the_move(harness):
    ann, _ = await harness.sit(*friends(harness, "Ann", "Bo"))
    await harness.lay_out("2H 4H 6H", "3H 5H 9H", top="10H")
    await harness.wait(16)
    assert harness.public[-1].text == msg("ping", mention=f"<@{ann.id}>")
    await ann.tap("♥ 2")
    assert len(harness.public) == 1


async def test_no_clock_runs_while_no_token_lives(harness):
    rules = changed(QUICK, {"clock.stand_in": 600})
    ann, bo = await harness.sit(*friends(harness, "Ann", "Bo"), rules=rules)
    await harness.wait(601)
    missed = [player.missed for player in harness.table.players]
    await harness.wait(700)  # The tokens end after 900 seconds, and Bo's time after 1200.
    assert missed == [1, 0]
    await ann.tap_table("button-refresh")
    await bo.tap_table("button-hand")
    await harness.wait(590)
    assert harness.table.players[1].moves == 0 and harness.round.turn == 1

    await harness.restart()
    await harness.wait(700)
    assert harness.table.players[1].moves == 0 and not channel_requests(harness)


@pytest.mark.parametrize("place", ["dm", "chat"])
async def test_slow_rules_are_neither_offered_nor_taken(harness, place):
    ann = alone(harness) if place == "dm" else friends(harness, "Ann")[0]
    where = () if place == "dm" else (harness.channel,)
    offered = {each["value"] for each in await ann.actor.autocomplete(*where, "maumau start", "preset", "s")}
    assert "standard" in offered and not {"slow", "mao-slow"} & offered
    await ann.slash("start", preset="slow")
    assert shows(ann.told, "refused-not-slow-here")
    await ann.slash("start")
    await ann.tap("button-rules", harness.board)
    labels = [option["label"] for menu in ann.private[-1].menus for option in menu["options"]]
    assert msg("preset-blitz") in labels and msg("preset-slow") not in labels


async def test_private_chats_share_nothing_but_a_streak_follows_its_person(open_harness):
    harness = await open_harness(limits={"tables_per_server": 1})
    ann, bo = friends(harness, "Ann", "Bo")
    await win(harness, ann, bo)
    await set_today(harness)
    await solve(ann, *EVIDENCE)
    await ann.slash("stats")
    assert "**1** Ann · " in ann.told

    harness.enter_private_chat(ann)
    await ann.slash("stats")
    assert shows(ann.told, "stats-no-leaders") and shows(ann.told, "stats-puzzle")
    await bo.slash("stats", player=ann)
    assert not shows(bo.told, "stats-puzzle")
    await ann.slash("start")
    assert harness.table.game.rules == BUILT_IN["standard"]


async def test_a_private_chat_is_deleted_after_90_days_without_use_and_others_stay(harness):
    ann, bo = friends(harness, "Ann", "Bo")
    await win(harness, ann, bo)
    harness.enter_private_chat(ann)
    await win(harness, ann, bo)
    privacy = harness.env.bot.get_cog("Privacy")
    for _ in range(2):
        await harness.run(privacy.sweep())
    await bo.slash("help")
    await prune_after(harness, 89)
    assert len(await retention.stored_venues(harness.services.db)) == 2
    await prune_after(harness, 91)
    assert await retention.stored_venues(harness.services.db) == {-harness.channel.id}


async def test_forgetting_deletes_the_own_dm_at_once_and_a_chat_with_its_last_person(harness):
    member, bo = harness.person("Ann"), harness.person("Bo")
    ann = harness.enter_dm(member)
    await ann.slash("start", preset="blitz")
    await on_last(ann, "button-deal")
    await ann.slash("settings")
    await ann.choose(Verbatim("School · Mau-Mau"), on=ann.private[-1])
    harness.enter_private_chat(member)
    await win(harness, member, bo)

    await forget(member)
    assert await retention.stored_venues(harness.services.db) == {-harness.channel.id}
    assert str(ann.id) not in await everything(harness)
    await forget(bo)
    assert await retention.stored_venues(harness.services.db) == set() and await count(harness, "moves") == 0


# A server where only a player has the app.


async def test_a_table_needs_no_permission_of_the_bot_and_says_nothing_of_inviting_it(harness):
    ann, bo = await harness.sit(*without_the_app(harness, "Ann", "Bo", external_apps=True), thread=True)
    assert len(ann.private) == 1
    await play_round(harness, [ann, bo])
    assert shows(harness.board, "round-won") and not channel_requests(harness)


async def test_where_answers_are_private_each_plays_alone_and_leaves_the_channel_free(harness):
    people = without_the_app(harness, "Ann", "Bo", external_apps=False)
    for person in people:
        await person.slash("start", invite=people[0])
        lobby = person.private[0]
        assert shows(lobby, "lobby-alone-here") and not lobby.has("button-join")
        await person.tap("button-deal", lobby)
    ann, bo = people
    assert shows(bo.told, "refused-alone-here")
    hands = [cards_on(person.hand) for person in people]
    await harness.restart()
    for person in people:
        await person.slash("hand")
    assert [cards_on(person.hand) for person in people] == hands and hands[0] != hands[1]
    await ann.stop()
    await bo.slash("hand")
    assert shows(ann.told, "table-closed") and cards_on(bo.hand) == hands[1] and not harness.public


async def test_someone_whose_answers_are_private_cannot_take_the_board_from_the_others(harness):
    (bo,) = without_the_app(harness, "Bo", external_apps=False)
    role = harness.guild.create_role("admins", permissions=discord.Permissions(administrator=True))
    ann = Person(harness, harness.guild.add_member(harness.env.create_user("Ann"), roles=[role]))
    await harness.sit(ann, bo)
    board = harness.board.id
    await bo.slash("table")
    assert shows(bo.told, "kept-private") and [each.id for each in harness.public] == [board]


async def test_a_channel_that_played_slowly_starts_with_the_usual_rules_once_the_bots_user_has_gone(harness):
    ann, bo = await harness.sit("Ann", "Bo", preset="slow")
    await end(ann, bo)
    harness.remove_bots_user()
    await ann.slash("start")
    assert harness.table.game.rules == BUILT_IN["standard"]


async def test_a_table_takes_the_channel_route_once_the_server_has_added_the_bot(harness):
    ann, _ = await harness.sit("Ann", "Bo")
    await harness.edit_table(lambda table: setattr(table, "by_taps", True))
    assert shows(harness.board, "board-may-be-old")
    await ann.tap("button-refresh")
    assert not shows(harness.board, "board-may-be-old")
