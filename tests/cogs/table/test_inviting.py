"""Getting the second player to the table."""

import discord
import pytest

from tests.cogs.info.test_privacy import everything
from tests.cogs.maumau.playing import cards_on
from tests.cogs.table.playing import DAY, HOUR, forget, move_the_date
from tests.harness import Person
from tests.wording import msg, shows, ticked


def pinged(harness):
    """For each message that notified anyone, their ids."""
    allowed = ((body.get("allowed_mentions") or {}).get("users") for body in harness.sent)
    return [[int(user) for user in users] for users in allowed if users]


async def invite(sender, *people):
    await sender.tap_table("button-invite")
    await sender.pick_people(*people)


async def subscribe(person, game="game-maumau"):
    await person.slash("notify")
    await person.tap(game, person.private[-1])


async def open_and_close(host, **options):
    await host.slash("start", **options)
    await host.harness.wait(16)
    await host.stop()


@pytest.mark.parametrize("way", ["option", "member's menu", "thread"])
async def test_an_invited_member_is_pinged_and_joins_from_the_ping(harness, way):
    ann, bo = harness.person("Ann"), harness.person("Bo")
    if way == "member's menu":
        await ann.actor.context_menu(harness.channel, "Play Mao", bo.actor)
    else:
        await ann.slash("start", game="mao", invite=bo, thread=way == "thread")
    if way == "thread":
        (harness.channel,) = harness.channel.threads
    (ping,) = (each for each in harness.public if each.text.startswith("<@"))
    assert pinged(harness) == [[bo.id]] and shows(ping, "ping-invitation", sender=f"<@{ann.id}>", game=msg("game-mao"))
    await bo.tap("button-join", ping)
    assert "Bo" in harness.board.text and shows(bo.told, "lobby-seated")
    assert [each.id for each in harness.public] == [harness.board.id]


async def test_a_player_invites_to_the_table_at_which_they_sit(harness):
    ann, _ = await harness.sit("Ann", "Bo")
    cy, table = harness.person("Cy"), harness.table.id
    await ann.actor.context_menu(harness.channel, "Play Mau-Mau", cy.actor)
    assert (harness.table.id, pinged(harness)) == (table, [[cy.id]]) and shows(ann.told, "invite-sent")
    await ann.tap("button-back")
    assert len(cards_on(ann.hand)) == 5


async def test_the_lobby_invites_several_and_says_what_became_of_each(harness):
    ann, bo = await harness.sit("Ann", "Bo", deal=False)
    cy, di = harness.person("Cy"), harness.person("Di")
    robot = Person(harness, harness.guild.add_member(harness.env.create_user("Robot", bot=True)))
    gone = Person(harness, harness.env.create_user("Gone"))
    await invite(ann, bo, cy, di, robot, gone)
    assert pinged(harness) == [[cy.id, di.id]]
    for person, outcome in ((bo, "seated"), (cy, "sent"), (robot, "bot"), (gone, "not-here")):
        assert shows(ann.told, f"invite-{outcome}", mention=f"<@{person.id}>")
    await cy.tap("button-join", ping := harness.public[-1])
    assert harness.public[-1].text == ping.text  # Di has not come yet.
    await bo.deal()
    assert len(cards_on(ann.hand)) == 5


async def test_a_closed_lobby_admits_only_those_whom_its_host_invites_or_who_have_sat_there(harness):
    ann, bo = await harness.sit("Ann", "Bo", deal=False)
    cy, di = harness.person("Cy"), harness.person("Di")
    await bo.tap_table("button-invite")
    assert not bo.hand.has("button-invite-only")
    await invite(ann, cy)
    await ann.tap("button-invite-only")
    await bo.pick_people(di)
    assert shows(bo.told, "refused-host-only") and shows(harness.board, "lobby-seats-closed")
    await bo.leave()
    await harness.restart()
    for person in (di, cy, bo):
        await person.tap_table("button-join")
    assert [player.name for player in harness.table.players] == ["Ann", "Cy", "Bo"]
    assert shows(di.told, "refused-invite-only")
    await ann.tap(ticked("button-invite-only"))
    await di.tap_table("button-join")
    assert harness.table.seat_of(di.id) == 3


async def test_neither_a_new_table_nor_being_forgotten_lets_anyone_ping_again(harness, monkeypatch):
    ann, bo = harness.person("Ann"), harness.person("Bo")
    await ann.slash("start", invite=bo)
    await invite(ann, bo)
    assert shows(ann.told, "invite-unpinged")
    await forget(ann)
    await harness.restart()
    for hours, pings in ((0, 1), (1, 2), (1, 2), (24, 3)):
        move_the_date(monkeypatch, hours * HOUR + 1)
        await open_and_close(ann, invite=bo)
        assert len(pinged(harness)) == pings


async def test_a_friend_who_came_can_be_invited_again_at_once(harness):
    ann, bo = harness.person("Ann"), harness.person("Bo")
    await ann.slash("start", invite=bo)
    await bo.tap_table("button-join")
    await ann.stop()
    await ann.slash("start", invite=bo)
    assert pinged(harness) == [[bo.id]] * 2


async def test_one_tap_on_an_invitation_ends_all_of_them_and_the_news_too(harness):
    ann, bo, cy = map(harness.person, ("Ann", "Bo", "Cy"))
    await subscribe(bo)
    await ann.slash("start", invite=bo)
    await bo.tap("button-no-invitations", harness.public[-1])
    assert shows(bo.told, "notify-invitations-off")
    await ann.stop()
    await open_and_close(cy, invite=bo)
    await open_and_close(cy)
    assert pinged(harness) == [[bo.id]] and any(shows(each, "invite-unpinged") for each in cy.private)


async def test_someone_who_may_not_write_in_the_channel_cannot_ping_through_the_bot(harness):
    ann, bo, cy = map(harness.person, ("Ann", "Bo", "Cy"))
    muted = {bo.actor: discord.PermissionOverwrite(send_messages=False)}
    harness.channel = harness.guild.create_text_channel("quiet", overwrites=muted)
    await harness.sit(ann, bo, deal=False)
    await invite(bo, cy)
    assert shows(bo.told, "refused-may-not-invite") and pinged(harness) == []


async def test_an_invitation_that_could_not_be_posted_is_said_and_can_be_tried_again(harness):
    (ann,) = await harness.sit("Ann", deal=False)
    bo = harness.person("Bo")
    harness.env.inject_error("POST", "/channels/*", status=400, code=200000, times=1)
    await invite(ann, bo)
    assert shows(ann.told, "invite-failed")
    await ann.pick_people(bo)
    assert shows(harness.public[-1], "ping-invitation")


async def test_forgetting_removes_a_subscriber_and_someone_who_was_invited_in_mid_round(harness):
    ann, _ = await harness.sit("Ann", "Bo")
    await subscribe(cy := harness.person("Cy"))
    await ann.slash("start", invite=cy)
    assert harness.table.invited == (cy.id,)
    await forget(cy)
    assert harness.table.invited == () and str(cy.id) not in await everything(harness)


# The waiting host.


@pytest.mark.parametrize(("seconds", "is_pinged"), [(59, False), (61, True), (HOUR, True)])
async def test_a_host_who_has_waited_a_minute_is_pinged_once_and_stays_host(harness, seconds, is_pinged):
    (ann,) = await harness.sit("Ann", deal=False)
    bo = harness.person("Bo")
    await harness.wait(seconds)
    await bo.tap_table("button-join")
    assert (harness.table.host, pinged(harness)) == (ann.id, [[ann.id]] * is_pinged)
    await bo.leave()
    await harness.restart()
    await bo.tap_table("button-join")
    await harness.person("Cy").tap_table("button-join")
    assert pinged(harness) == [[ann.id]]


async def test_the_host_deals_from_the_ping_which_then_goes(harness):
    (ann,) = await harness.sit("Ann", deal=False)
    await harness.wait(100)
    await harness.person("Bo").tap_table("button-join")
    await ann.tap("button-deal", ping := harness.public[-1])
    assert shows(ping, "ping-joined") and len(harness.public) == 1
    assert [(each.id > ping.id, len(cards_on(each))) for each in ann.private] == [(True, 5)]


async def test_a_host_who_is_busy_in_the_lobby_or_wants_no_pings_gets_none(harness):
    (ann,) = await harness.sit("Ann", deal=False)
    await harness.wait(50)
    await ann.tap("button-more")
    await harness.wait(50)
    await harness.person("Bo").tap_table("button-join")
    await ann.tap(ticked("button-pings"))
    await harness.wait(100)
    await harness.person("Cy").tap_table("button-join")
    assert pinged(harness) == []


async def test_a_lobby_that_has_rested_for_a_week_goes_to_whoever_joins(harness, monkeypatch):
    await harness.sit("Ann", deal=False)
    await harness.wait(HOUR)
    move_the_date(monkeypatch, 8 * DAY)
    await (bo := harness.person("Bo")).tap_table("button-join")
    assert (harness.table.host, pinged(harness)) == (bo.id, [])


# "Tell me when a table opens".


async def test_subscribers_hear_of_their_game_at_most_once_an_hour(harness, monkeypatch):
    ann, bo, cy = map(harness.person, ("Ann", "Bo", "Cy"))
    for person, game in ((ann, "game-maumau"), (bo, "game-maumau"), (bo, "game-mao"), (cy, "game-mao")):
        await subscribe(person, game)
    await ann.slash("start")
    await harness.wait(16)
    await bo.tap("button-join", news := harness.public[-1])
    assert shows(news, "ping-news") and harness.table.seat_of(bo.id) == 1
    await ann.stop()
    await open_and_close(ann, game="mao")
    assert pinged(harness) == [[bo.id], [cy.id]]
    move_the_date(monkeypatch, HOUR + 1)
    await bo.tap("button-no-news", news)
    await open_and_close(ann, game="maumau")
    await open_and_close(ann, game="mao")
    assert pinged(harness)[2:] == [[bo.id, cy.id]]


async def test_no_news_is_sent_of_a_table_that_is_dealt_ended_or_closed_at_once(harness):
    ann, bo = harness.person("Ann"), harness.person("Bo")
    await subscribe(bo)
    await ann.slash("start")
    await ann.stop()
    await harness.sit(ann, computers=1)
    await harness.wait(15.5)
    await ann.stop()
    await ann.slash("start")
    await ann.tap_table("button-invite")
    await ann.tap("button-invite-only")
    await harness.wait(20)
    assert [bo.id] not in pinged(harness)


# Someone who has never played.


@pytest.mark.parametrize(("preset", "key"), [("standard", "primer-maumau"), ("mao", "primer-mao")])
async def test_a_first_timer_gets_one_screen_that_outlasts_the_deal_and_never_again(harness, preset, key):
    ann, bo = await harness.sit("Ann", "Bo", preset=preset)
    primer, hand = bo.private
    assert shows(primer, key) and cards_on(hand)
    await bo.tap("button-got-it", primer)
    assert [each.id for each in bo.private] == [hand.id]
    harness.channel = harness.guild.create_text_channel("other")
    await harness.sit(ann, bo, preset=preset)
    assert len(bo.private) == 1


async def test_the_primer_tells_this_tables_own_rules_but_none_of_maos(harness):
    _, bo = await harness.sit("Ann", "Bo", preset="makao", deal=False)
    assert shows(bo.private[0], "primer-maumau-call", call="Makao") and "♠ K" in bo.private[0].text
    harness.channel = harness.guild.create_text_channel("other")
    await harness.sit("Cy", bo, game="mao", deal=False)
    assert "nice day" not in bo.private[0].text and shows(bo.private[0], "primer-mao-turn")


# A voice channel's chat.


async def test_only_a_mao_lobby_in_a_voice_chat_asks_whether_people_speak_aloud(harness):
    ann, bo = await harness.sit("Ann", "Bo", game="mao", deal=False)
    assert not shows(harness.board, "lobby-aloud")
    harness.channel = harness.guild.create_voice_channel("lounge")
    await harness.sit(ann, bo, game="maumau", deal=False)
    assert not shows(harness.board, "lobby-aloud")
    await ann.stop()
    await harness.sit(ann, bo, game="mao", deal=False)
    await bo.tap_table("button-aloud")
    assert shows(bo.told, "refused-host-only") and not harness.table.game.rules.voice
    await ann.tap_table("button-aloud")
    assert harness.table.game.rules.voice and shows(harness.board, "note-voice")
    await ann.tap_table("button-not-aloud")
    assert not harness.table.game.rules.voice
