"""Faults that other card bots have had, each played out here."""

import asyncio
from collections import Counter

import discord
import pytest

from engine.cards import cards, pack
from engine.maumau.reducer import cards_for
from engine.settings.presets import BUILT_IN, changed
from tests.cogs.maumau.playing import cards_on, play_round, take_turn

STANDARD = BUILT_IN["standard"]


def all_cards(round):
    return Counter((*round.stock, *round.pile, *(card for hand in round.hands for card in hand)))


def edit_round(**fields):
    def change(table):
        table.game.round = table.game.round.copy()
        for name, value in fields.items():
            setattr(table.game.round, name, value)

    return change


async def results(club):
    return [tuple(row) for row in await club.house.db.read("SELECT name, place FROM seats ORDER BY round, seat")]


# The jack's wish


async def test_a_jack_without_its_suit_was_never_played_and_the_stand_in_names_one(club):
    ann, _ = await club.sit("Ann", "Bo")
    await club.lay_out("JC 9S 9C", "QH KD", top="10H")
    await ann.tap("♣ J")
    assert club.round.top == "10H"
    await club.wait(91)
    assert club.round.top == "JC"
    assert club.round.wish is not None
    assert "Back" not in ann.hand.labels


async def test_after_a_dismissed_suit_picker_any_move_is_open(club):
    ann, _ = await club.sit("Ann", "Bo")
    await club.lay_out("JC 9H 9C", "QH KD", top="10H")
    await ann.tap("♣ J")
    await ann.tap_table("My hand")
    assert {"♣ J", "♥ 9", "Draw"} <= set(ann.hand.enabled)
    assert len(ann.private) == 1


async def test_a_suit_chosen_twice_plays_one_jack_and_draws_nothing(club):
    ann, _ = await club.sit("Ann", "Bo")
    await club.lay_out("JC 9H 9C 7S 8S", "QH KD", top="10H")
    await ann.tap("♣ J")
    picker = ann.hand
    await ann.tap("♥ Hearts", on=picker)
    await ann.tap("♠ Spades", on=picker)
    assert (len(club.round.hands[0]), club.round.wish) == (4, "H")


async def test_what_follows_a_turned_up_jack_is_shown_throughout(club):
    ann, bo, cy = await club.sit("Ann", "Bo", "Cy")
    await club.lay_out("9H 9C", "QH KD", "KS KH", top="JS", stock="7D 8D 9D")
    for person in (ann, bo):
        assert "Follow **♠ Spades**" in club.board.text
        await person.tap("Draw")
    assert "Follow **♠ Spades**" in cy.hand.text
    assert cards_on(cy.hand, enabled=True) == ["♠ K"]


@pytest.mark.parametrize("suit", ["", ":", ":X", ":hearts", ":H:H"])
async def test_a_jack_with_no_proper_suit_is_refused_privately(club, suit):
    ann, _ = await club.sit("Ann", "Bo")
    await club.lay_out("JC 9H", "QH KD", top="10H")
    await ann.tap("♣ J")
    before, board = club.round, club.board.text
    await ann.send(ann.hand, ann.hand.button("♥ Hearts")["custom_id"].removesuffix(":H") + suit)
    assert club.round is before
    assert club.board.text == board
    assert "Name a suit" in ann.hand.text


# Leaving


async def test_a_leavers_cards_stay_in_the_game_and_they_can_come_back_to_them(club):
    ann, bo, cy = await club.sit("Ann", "Bo", "Cy")
    before = club.round
    await bo.slash("leave")
    assert (club.round.hands, club.round.top) == (before.hands, before.top)
    assert "Bo left" in club.board.text
    assert "You left" in bo.told
    assert not any("You left" in seen.text for seen in (*club.public, *ann.private, *cy.private))
    await bo.tap("Join", on=bo.hand)
    assert len(cards_on(bo.hand)) == len(before.hands[1])


@pytest.mark.parametrize(("leaver", "direction", "follows"), [(0, 1, 3), (3, 1, 3), (0, -1, 1), (3, -1, 1)])
async def test_the_turn_stays_where_it_is_when_someone_else_leaves(club, leaver, direction, follows):
    people = await club.sit("Ann", "Bo", "Cy", "Di")
    await club.lay_out("9C KC", "9S KS", "9H KH QH", "9D KD", top="10H")
    await club.rig(edit_round(turn=2, direction=direction))
    await people[leaver].slash("leave")
    await people[2].tap("♥ 9")
    assert club.round.turn == follows


async def test_two_play_on_to_the_end_when_the_third_leaves(club):
    ann, bo, cy = await club.sit("Ann", "Bo", "Cy")
    await ann.slash("leave")
    await play_round(club, [bo, cy])
    assert all_cards(club.round) == Counter(pack(32))
    assert club.table.host == bo.id


@pytest.mark.parametrize("game", ["maumau", "mao"])
async def test_the_table_closes_when_its_only_human_leaves(club, game):
    (ann,) = await club.sit("Ann", computers=2, game=game)
    await club.wait(5)
    await ann.slash("leave")
    requests = len(club.env.http_requests)
    await club.wait(600)
    assert len(club.env.http_requests) == requests
    await club.person("Bo").slash("start")
    assert "Join" in club.board.labels


@pytest.mark.parametrize("game", ["maumau", "mao"])
async def test_a_two_player_round_that_one_leaves_is_recorded_once_with_both(club, game):
    ann, bo = await club.sit("Ann", "Bo", game=game)
    await ann.slash("leave")
    assert "Bo wins the round" in club.board.text
    await ann.slash("leave")
    await bo.slash("leave")
    assert await results(club) == [("Ann", 2), ("Bo", 1)]


# Stuck tables


@pytest.mark.parametrize("silent", [0, 1])
async def test_nothing_depends_on_a_silent_player_even_the_host(club, silent):
    people = await club.sit("Ann", "Bo", "Cy")
    awake = [person for person in people if person is not people[silent]]
    await play_round(club, awake)
    assert club.table.players[silent].away
    assert club.table.host != people[silent].id
    for person in awake:
        await person.tap("Rematch")
    assert [player.id for player in club.table.players] == [person.id for person in awake]
    await awake[0].slash("stop")
    assert "has ended" in club.board.text


@pytest.mark.parametrize("restart", [False, True])
async def test_an_idle_lobby_gives_way_to_a_new_one(club, restart):
    await club.sit("Ann", deal=False)
    bo = club.person("Bo")
    await bo.slash("start")
    assert "already open" in bo.told
    await club.wait(3600)
    if restart:
        await club.restart()
    await bo.slash("start")
    assert club.table.host == bo.id
    assert "has ended" in club.public[0].text


@pytest.mark.parametrize("game", ["maumau", "mao"])
async def test_a_table_that_a_moderator_ends_is_really_gone(club, game):
    ann, _ = await club.sit("Ann", "Bo", game=game)
    old_hand, old_table = ann.hand, club.board
    moderator = club.person("Mo", moderator=True)
    await moderator.slash("stop")
    if game == "mao":
        await moderator.tap("End and reveal")
    await moderator.slash("start")
    await ann.send(old_hand, old_hand.button("Draw")["custom_id"])
    await ann.send(old_table, old_table.button("My hand")["custom_id"])
    assert all("has ended" in seen.text for seen in ann.private)
    assert club.table.phase == "lobby"


async def test_an_onlooker_cannot_end_a_table_and_one_guest_of_three_only_votes(club):
    _, bo, cy = await club.sit("Ann", "Bo", "Cy")
    await club.person("Di").slash("stop")
    await bo.slash("stop")
    assert "End the table: 1 of 2 votes" in club.board.text
    await cy.slash("stop")
    assert "has ended" in club.board.text


# The stock runs out


async def test_a_debt_that_the_stock_cannot_pay_lapses(club):
    ann, bo = await club.sit("Ann", "Bo")
    await club.lay_out("9C KC", "9S KS", top="7H", stock="QD KD")
    await club.rig(edit_round(debt=6))
    await ann.tap("Draw")
    assert (len(cards_on(ann.hand)), club.round.debt) == (4, 0)
    assert "Draw" in bo.hand.enabled


@pytest.mark.parametrize("hand", ["9C KC", "JH"])
async def test_a_lap_in_which_nobody_can_move_ends_the_round(club, hand):
    (ann,) = await club.sit("Ann", computers=1, rules=changed(STANDARD, {"jack.finishes": False}))
    await club.lay_out(hand, "AS AD", top="10H", stock="")
    await ann.tap("Draw")
    await club.wait(3)
    assert "Ann wins the round" in club.board.text
    assert "blocked" in club.board.text


async def test_every_card_is_in_one_place_through_two_reshuffles(club):
    people = await club.sit("Ann", "Bo", "Cy", "Di", rules=changed(STANDARD, {"hand": 7, "scoring.play_on": True}))
    while club.round.shuffles < 2:
        assert await take_turn(people[club.round.turn])
        assert all_cards(club.round) == Counter(pack(32))


# Races and doubled taps


@pytest.mark.parametrize(("false_catch", "cost"), [("wait", 0), ("card", 1)])
async def test_ten_false_catches_cost_at_most_one_card_and_flood_nothing(club, false_catch, cost):
    _, bo = await club.sit("Ann", "Bo", rules=changed(STANDARD, {"calls.false_catch": false_catch}))
    for _ in range(10):
        await bo.tap("Catch")
    assert len(cards_on(bo.hand)) == 5 + cost
    assert len(club.public) == len(bo.private) == 1


@pytest.mark.parametrize("catch_first", [True, False])
async def test_a_call_and_a_catch_that_arrive_together_cost_the_caller_nothing(club, catch_first):
    ann, bo = await club.sit("Ann", "Bo")
    await club.lay_out("9H 9S", "QH QS KS", top="10H")
    await ann.tap("♥ 9")
    async with club.at_once():
        for person, label in [(bo, "Catch"), (bo, "Catch"), (ann, "Mau")][:: 1 if catch_first else -1]:
            await person.tap(label)
    await club.wait(12)
    assert [len(hand) for hand in club.round.hands] == [1, 3]


@pytest.mark.parametrize("game", ["maumau", "mao"])
async def test_a_doubled_draw_draws_one_card_and_does_not_pass(club, game):
    ann, _ = await club.sit("Ann", "Bo", game=game)
    await club.lay_out("9C KC", "9S KS", top="10H", stock="QH KH AH")
    async with club.at_once():
        taps = [await ann.tap("Draw"), await ann.tap("Draw")]
    assert all(tap.acknowledged for tap in taps)
    assert (len(cards_on(ann.hand)), club.round.moves, len(club.table.log)) == (3, 1, 1)


@pytest.mark.parametrize("label", ["♥ 9", "♥ K", "Draw"])
async def test_a_hand_from_before_ones_last_move_does_nothing(club, label):
    ann, bo = await club.sit("Ann", "Bo")
    await club.lay_out("9H KH KC", "QH QS KS", top="10H")
    old = ann.hand
    await club.restart()  # The old hand can no longer be removed, so two are open.
    await ann.tap_table("My hand")
    await ann.tap("♥ 9")
    await bo.tap_table("My hand")
    await bo.tap("♥ Q")
    await ann.tap(label, on=old)
    assert club.round.hands[0] == cards("KC KH")
    assert cards_on(ann.private[0], enabled=True) == ["♥ K"]


async def test_a_tap_that_is_still_legal_counts_from_a_hand_that_has_not_caught_up(club):
    ann, bo = await club.sit("Ann", "Bo")
    await club.lay_out("9H KH KC", "QH QS KS", top="10H")
    old = bo.hand
    await ann.tap("♥ 9")
    await bo.send(old, old.button("♥ Q")["custom_id"])
    assert club.round.top == "QH"


@pytest.mark.parametrize("what", ["card", "start"])
async def test_a_slow_save_is_acknowledged_in_time_and_counts_once(club, what):
    ann = club.person("Ann")
    if what == "card":
        await club.sit(ann, "Bo")
        await club.lay_out("9H KH KC", "QH QS KS", top="10H")
    write = club.house.db.write

    async def slowly(*statements):
        await asyncio.sleep(5)
        await write(*statements)

    club.house.db.write = slowly
    async with club.at_once():
        tap = await (ann.tap("♥ 9") if what == "card" else ann.actor.slash(club.channel, "maumau start"))
    await club.wait(2)
    assert tap.acknowledged
    await club.wait(9)
    assert len(club.public) == 1
    assert cards_on(ann.hand) == (["♣ K", "♥ K"] if what == "card" else [])
    assert ("Ann played ♥ 9" if what == "card" else "**Ann** · host") in club.board.text


# Big hands


@pytest.mark.parametrize("game", ["maumau", "mao"])
@pytest.mark.parametrize("size", [20, 21, 25, 26, 150])
async def test_every_card_of_a_big_hand_can_be_reached(club, game, size):
    rules = changed(STANDARD, {"deck": 52, "jokers": 3, "runde": True})
    ann, _ = await club.sit("Ann", "Bo", rules=rules if game == "maumau" else None, game=game)
    held = cards_for(rules, 12)[: size - 1]
    await club.lay_out(" ".join((*held, "KD")), "QH QS", top="KH")
    seen = cards_on(ann.hand)
    while len(seen) < size:
        await ann.tap(next(label for label in ann.hand.labels if label.startswith("Cards")))
        assert {"Draw", "Mau" if game == "maumau" else "Say"} <= set(ann.hand.enabled)
        seen += cards_on(ann.hand)
    assert len(seen) == size
    while "♦ K" not in ann.hand.labels:
        await ann.tap(next(label for label in ann.hand.labels if label.startswith("Cards")))
    await ann.tap("♦ K")
    assert club.round.top == "KD"


# Restarts


@pytest.mark.parametrize("plays", [["♣ J", "♠ Spades"], ["♥ 7"]])
async def test_a_wish_or_a_debt_comes_back_the_same_and_the_old_buttons_work(club, plays):
    ann, bo = await club.sit("Ann", "Bo")
    await club.lay_out("JC 7H KC", "7S QS KD", top="10H")
    for label in plays:
        await ann.tap(label)
    before = club.round
    await club.restart()
    assert club.round == before
    await bo.tap("♠ 7")
    assert club.round.debt == (4 if plays == ["♥ 7"] else 2)
    assert "Ann owes" in club.board.text


async def test_a_move_that_was_saved_but_never_shown_is_shown_after_the_restart(club):
    ann, _ = await club.sit("Ann", "Bo")
    await club.lay_out("9H KH KC", "QH QS KS", top="10H")
    club.env.inject_error("*", "*", times=None)
    await ann.actor.click(ann.hand.handle, label="♥ 9")
    assert "▶ **Ann**" in club.board.text
    club.env.backend.faults.clear()
    await club.restart()
    assert "▶ **Bo**" in club.board.text
    await ann.tap("♥ 9")
    assert (club.round.moves, len(cards_on(ann.hand))) == (1, 2)


# Names and text


async def test_the_table_names_who_acted_and_who_is_next(club):
    ann, bo, cy = await club.sit(
        "Ann", "Bo", "Cy", rules=changed(STANDARD, {"calls.check": "referee", "calls.grace": 0})
    )
    await club.lay_out("9C KC", "8H KS", "QS QC", top="10H", stock="7D 8D 9D")
    await ann.tap("Draw")
    assert "Ann drew a card" in club.board.text
    assert "▶ **Bo**" in club.board.text
    await bo.tap("♥ 8")
    for line in ("Bo played ♥ 8", "Bo did not call “Mau”: +1", "Cy is skipped", "▶ **Ann**"):
        assert line in club.board.text
    assert "Ann to play" in cy.hand.text


@pytest.mark.parametrize("game", ["maumau", "mao"])
async def test_a_nickname_stays_text_and_pings_nobody(club, game):
    await club.sit("`` @everyone <@1> **", "# Bo", game=game)
    await club.wait(31)
    assert "\\`\\` @\u200beveryone \\<\u200b@\u200b1\\> \\*\\*" in club.board.text
    assert "\n# Bo" not in club.board.text
    on_turn = club.table.players[club.round.turn].id
    mentions = [body["allowed_mentions"] for body in club.sent]
    assert all(each["parse"] == [] and each.get("users", [on_turn]) == [on_turn] for each in mentions)


async def test_a_message_that_automod_blocks_is_sent_again_without_what_people_typed(club):
    ann, _ = await club.sit("Rude word", "Bo")
    await club.lay_out("9H KH KC", "QH QS KS", top="10H")
    token = club.house.publisher.stage(club.live).board.token.interaction.token
    club.env.inject_error("PATCH", f"/webhooks/*/{token}/messages/@original", status=400, code=200000)
    await ann.tap("♥ 9")
    assert "Rude" not in club.board.text
    assert "played ♥ 9" in club.board.text


# Permissions


async def test_a_missing_permission_is_named_and_no_table_is_left(club):
    overwrites = {club.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    club.channel = club.guild.create_text_channel("quiet", overwrites=overwrites)
    ann = club.person("Ann", moderator=True)
    await ann.slash("start")
    assert "**Send Messages**" in ann.told
    assert await club.house.tables.in_channel(club.channel.id) is None


async def test_losing_the_channel_stops_the_sending_and_nothing_else(club):
    ann, bo = await club.sit("Ann", "Bo")
    await club.lay_out("9H KH KC", "QH QS KS", top="10H")
    club.env.inject_error("*", f"/channels/{club.channel.id}/*", status=403, code=50001, times=None)
    await club.restart()
    await club.wait(60)
    assert sum(request.path.startswith("/channels/") for request in club.env.http_requests) == 1
    await ann.tap("♥ 9")
    assert "cannot post in this channel" in ann.told
    assert club.round.top == "9H"
    club.channel = club.guild.create_text_channel("other")
    await play_round(club, await club.sit(ann, bo))


async def test_a_deleted_table_is_posted_again(club):
    await club.sit("Ann", "Bo")
    old = club.board
    await club.person("Mo", moderator=True).actor.delete(old.handle)
    assert club.board.id != old.id
    assert club.board.text == old.text


async def test_a_rematch_deals_in_only_those_who_ask_for_it(club):
    ann, bo, cy = await club.sit("Ann", "Bo", "Cy", rules=changed(STANDARD, {"calls.when": "none"}))
    await club.lay_out("9H", "QH", "KS", top="10H")
    await ann.tap("♥ 9")
    await club.person("Di").tap_table("Rematch")
    await club.wait(60)
    assert club.table.phase == "between"
    await bo.tap_table("Rematch")
    await club.wait(31)
    assert (club.table.phase, [player.name for player in club.table.players]) == ("lobby", ["Bo"])
    assert "You are watching" in cy.hand.text
