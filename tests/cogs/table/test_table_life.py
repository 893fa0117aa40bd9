"""Clocks, pings, chat, and people coming and going at a Mau-Mau table."""

import pytest

from engine.settings.presets import BUILT_IN, changed
from tests.cogs.maumau.playing import cards_on
from tests.cogs.table.playing import end, pings_sent
from tests.wording import Verbatim, msg, shows, ticked

STANDARD = BUILT_IN["standard"]
HANDS = ("9H KH KC QC", "QH QS KS 9S", "AD KD QD 9D")


async def seated(harness, *names, **rules):
    people = await harness.sit(*names, rules=changed(STANDARD, rules))
    await harness.lay_out(*HANDS[: len(names)], top="10H")
    return people


def sizes(harness):
    return [len(hand) for hand in harness.round.hands]


def pings(harness):
    return [seen for seen in harness.public if seen.text.startswith("<@")]


async def test_the_five_second_rule_fines_twice_and_then_the_stand_in_moves(harness):
    ann, _ = await seated(harness, "Ann", "Bo", five_seconds=True)
    await ann.tap("♥ 9")
    await harness.wait(4.9)
    assert sizes(harness) == [3, 4]
    await harness.wait(5.3)
    assert sizes(harness) == [3, 6]
    assert shows(harness.board, "log-fined", name="Bo", fault="slow")
    await harness.wait(1)
    assert shows(harness.board, "log-stand-in", name="Bo")


async def test_a_clock_starts_afresh_after_a_restart(harness):
    ann, _ = await seated(harness, "Ann", "Bo", five_seconds=True)
    await ann.tap("♥ 9")
    await harness.wait(4)
    await harness.restart()
    await harness.wait(4)
    assert sizes(harness) == [3, 4]
    await harness.wait(1)
    assert sizes(harness) == [3, 5]


async def test_after_two_missed_turns_the_stand_in_keeps_the_seat_until_any_tap(harness):
    ann, bo = await harness.sit("Ann", "Bo")
    await harness.lay_out("9C KC QC 9D", "KD QD AD 10D AC", top="10S", stock="7H 8H 9H QH KH AH 7D 8D 7C 8C")
    for seconds in (90, 90, 3):
        await ann.tap("button-draw")
        moves = harness.round.moves
        await harness.wait(seconds - 2.9)
        assert harness.round.moves == moves
        await harness.wait(3)
        assert harness.round.moves > moves
        if ann.hand.allows("button-pass"):
            await ann.tap("button-pass")
    assert shows(harness.board, "status-away")
    await bo.tap_table("button-hand")
    assert shows(harness.board, "log-back", name="Bo")


async def test_a_lone_human_gets_no_stand_in_and_wakes_the_resting_table(harness):
    (ann,) = await harness.sit("Ann", computers=1)
    await harness.lay_out(*HANDS[:2], top="10H")
    await harness.wait(3600)
    assert shows(harness.board, "table-resting")
    await ann.tap("♥ 9")
    await harness.wait(3)
    assert harness.round.moves == 2
    assert not shows(harness.board, "table-resting")


async def test_one_ping_a_turn_carries_the_hand_and_goes_with_the_move(harness):
    ann, bo = await seated(harness, "Ann", "Bo")
    await ann.tap("♥ 9")
    await harness.wait(14)
    assert pings(harness) == []
    await harness.wait(60)
    (ping,) = pings(harness)
    assert ping.text == msg("ping", mention=f"<@{bo.id}>")
    await bo.tap("button-hand", on=ping)
    await bo.tap("♥ Q")
    assert pings(harness) == []
    assert len(harness.public) == len(bo.hands) == 1


@pytest.mark.parametrize("preset", ["standard", "mao-first-time"])
async def test_no_restart_sends_a_ping_again(harness, preset):
    ann, _ = await harness.sit("Ann", "Bo", preset=preset)
    await harness.lay_out(*HANDS[:2], top="10H")
    await harness.wait(20)
    assert pings_sent(harness) == [msg("ping", mention=f"<@{ann.id}>")]
    ping = pings(harness)[0].id
    await harness.restart()
    await harness.wait(20)
    assert (len(pings_sent(harness)), [seen.id for seen in pings(harness)]) == (1, [ping])


async def test_pings_stay_off_for_whoever_turned_them_off(harness):
    ann, bo = await seated(harness, "Ann", "Bo")
    await ann.tap("button-more")
    await ann.tap(ticked("button-pings"))
    await end(ann, bo)
    await seated(harness, ann, bo)
    await harness.wait(60)
    assert pings(harness) == []


async def test_a_paused_table_has_no_clocks_and_any_player_resumes_it(harness):
    ann, bo = await seated(harness, "Ann", "Bo", five_seconds=True)
    await ann.tap("button-more")
    await ann.tap("button-pause")
    await harness.wait(120)
    assert sizes(harness) == [4, 4]
    assert cards_on(ann.hand, enabled=True) == []
    await bo.tap_table("button-resume")
    await harness.wait(5.1)
    assert sizes(harness) == [5, 4]


@pytest.mark.parametrize(
    ("talk", "message", "cost"),
    [
        ("free", "why?", 0),
        ("no_questions", "why?", 1),
        ("no_questions", "look https://a.example/?q=1", 0),
        ("silent", "nice", 1),
        ("silent", "Mau!", 0),
    ],
)
async def test_talk_is_judged_from_the_channel_once_a_turn(harness, talk, message, cost):
    _, bo = await seated(harness, "Ann", "Bo", talk=talk)
    for person in (bo, bo, harness.person("Onlooker")):
        await person.say(message)
    assert sizes(harness) == [4, 4 + cost]


async def test_a_call_typed_in_the_channel_counts(harness):
    ann, _ = await harness.sit("Ann", "Bo", preset="blitz")
    await harness.lay_out("9H KH", "QH QS KS", top="10H")
    await ann.tap("♥ 9")
    await ann.say("mau")
    assert harness.round.missed_calls == ()


async def test_without_message_content_questions_are_caught_and_the_lobby_says_so(open_harness):
    harness = await open_harness(reads_chat=False)
    ann, bo = await harness.sit("Ann", "Bo", rules=changed(STANDARD, {"talk": "no_questions"}), deal=False)
    assert shows(harness.board, "note-questions-by-catch")
    await ann.tap_table("button-deal")
    await bo.say("whose turn is it?")
    assert sizes(harness) == [5, 5]
    await ann.tap("button-catch")
    assert shows(harness.board, "log-caught", catcher="Ann", name="Bo", fault="question")


async def test_the_table_moves_down_when_chat_has_buried_it(harness):
    ann, bo = await seated(harness, "Ann", "Bo")
    for _ in range(8):
        await bo.say("chatter")
    await ann.tap("♥ 9")
    assert [seen.id for seen in harness.public] == [harness.stored()[-1].id]
    await bo.tap("♥ Q")
    assert shows(harness.board, "log-play", name="Bo", card="♥ Q")


async def test_the_table_command_posts_it_again_and_removes_the_old_one(harness):
    ann, _ = await seated(harness, "Ann", "Bo")
    old = harness.board
    await ann.slash("table")
    await ann.tap("♥ 9")
    assert [seen.id > old.id and shows(seen, "log-play", name="Ann") for seen in harness.public] == [True]


async def test_a_spectator_follows_the_game_and_sees_no_hand(harness):
    ann, _ = await seated(harness, "Ann", "Bo")
    cy = harness.person("Cy")
    await cy.tap_table("button-hand")
    await ann.tap("♥ 9")
    assert "♥ 9" in cy.hand.text
    assert cards_on(cy.hand) == []
    await cy.send(cy.hand, ann.hand.button("♥ K")["custom_id"])
    assert shows(cy.hand, "refused-not-seated")


async def test_a_troublemaker_is_voted_out_by_a_majority_and_stays_out(harness):
    ann, bo, cy = await seated(harness, "Ann", "Bo", "Cy")
    for person in (bo, bo, bo, ann):
        assert harness.table.seat_of(cy.id) == 2
        await person.tap("button-more")
        await person.choose(Verbatim("Cy"), menu="menu-vote-out")
    await ann.confirm()
    assert shows(harness.board, "log-voted-out", name="Cy")
    assert not cy.hand.has("button-join")
    await cy.tap_table("button-join")
    assert shows(cy.told, "refused-banned")


async def test_one_of_two_cannot_vote_the_other_out(harness):
    ann, bo = await seated(harness, "Ann", "Bo")
    await ann.tap("button-more")
    await ann.choose(Verbatim("Bo"), menu="menu-vote-out")
    assert harness.table.seat_of(bo.id) == 1


async def test_the_host_hands_over(harness):
    ann, bo = await seated(harness, "Ann", "Bo")
    await ann.tap("button-more")
    await ann.choose(Verbatim("Bo"), menu="menu-hand-over")
    await ann.tap("menu-hand-over")
    await bo.tap("button-more")
    assert bo.hand.has("button-pause")


async def test_private_messages_follow_the_reader_and_public_ones_the_table(harness):
    ann, bo = await seated(harness, harness.person("Ann", locale="de"), harness.person("Bo", locale="sv-SE"))
    assert harness.board.has(msg("button-hand", language="de"))
    assert shows(ann.hand, "hand-turn", language="de")
    assert bo.hand.has(msg("button-draw", language="sv"), "♥ D")


async def test_german_suits_are_a_table_option(harness):
    ann, _ = await seated(harness, "Ann", "Bo")
    await ann.tap("button-more")
    await ann.choose("suits-german")
    await ann.tap("button-back")
    assert cards_on(ann.hand) == ["🌰 O", "🌰 K", "♥ 9", "♥ K"]


@pytest.mark.parametrize("id", ["", "old", "2:1:card", "1:x:card", "1:0:nothing", "1:99:hand"])
async def test_an_id_that_is_not_ours_gets_a_private_answer(harness, id):
    ann, _ = await seated(harness, "Ann", "Bo")
    version = harness.table.version
    await ann.send(ann.hand, id.format(harness.table.id))
    assert shows(ann.told, "refused-unknown-button") or shows(ann.told, "refused-table-closed")
    assert harness.table.version == version


@pytest.mark.parametrize("action", ["nothing", "card", "page:-x", "level", "charge:1:1:0:rule"])
async def test_a_button_that_is_not_known_shows_the_current_screen(harness, action):
    ann, _ = await seated(harness, "Ann", "Bo")
    version, hand, board = harness.table.version, ann.hand, harness.board
    await ann.send(hand, f"1:{harness.table.id}:{action}")
    await ann.send(board, f"1:{harness.table.id}:{action}")
    assert [(seen.id, seen.text, seen.labels) for seen in ann.private] == [(hand.id, hand.text, hand.labels)]
    assert (harness.board.id, harness.board.text) == (board.id, board.text)
    assert harness.table.version == version


async def test_a_table_opens_in_a_thread_of_its_own_and_leaves_the_channel_free(harness):
    ann = harness.person("Ann")
    await ann.slash("start", computers=1, thread=True)
    (thread,) = harness.channel.threads
    assert thread.mention in harness.public[-1].text
    assert await harness.services.tables.in_channel(harness.channel.id) is None
    harness.channel = thread
    await ann.tap_table("button-deal")
    assert len(cards_on(ann.hand)) == 5


async def test_a_thread_that_discord_refuses_leaves_no_table(harness):
    harness.env.inject_error("POST", "/channels/*/threads", status=403, code=50013)
    ann = harness.person("Ann")
    await ann.slash("start", thread=True)
    assert shows(ann.told, "refused-no-thread")
    assert await harness.services.tables.awake() == []
