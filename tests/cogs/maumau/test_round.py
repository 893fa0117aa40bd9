import json

from engine.maumau.round.record import Record, replay
from engine.settings.presets import BUILT_IN, changed
from tests.cogs.maumau.playing import cards_on, play_round
from tests.postgres import BOTH_DATABASES

STANDARD = BUILT_IN["standard"]


@BOTH_DATABASES
async def test_three_people_play_a_round_and_a_rematch(harness):
    people = await harness.sit("Ann", "Bo", "Cy")
    assert all(len(cards_on(person.hand)) == 5 for person in people)
    await play_round(harness, people)
    winner = people[harness.round.places[0]]
    assert f"{winner.name} wins the round" in harness.board.text
    assert f"**{winner.name}** · {max(harness.round.points)} point" in harness.board.text
    for person in people:
        assert harness.table.dealt == 1
        await person.tap("Rematch")
    assert (harness.table.dealt, harness.table.dealer) == (2, 0)
    assert all(len(person.private) == 1 and len(cards_on(person.hand)) == 5 for person in people)
    assert len(harness.public) == 1


async def test_one_command_and_one_tap_show_a_hand_against_the_computer(harness):
    ann = harness.person("Ann")
    await ann.slash("start", computers=2)
    await ann.tap_table("Deal")
    assert len(cards_on(ann.hand)) == 5
    await play_round(harness, [ann])
    assert "wins the round" in harness.board.text


async def test_a_hard_computer_plays_through_the_process_pool(harness):
    (ann,) = await harness.sit("Ann", computers=1, deal=False)
    await ann.tap_table("hard")
    await ann.tap_table("Deal")
    await harness.lay_out("9H 10S KS", "QH KH 7S", top="10H")
    await ann.tap("♥ 9")
    await harness.wait(3)
    assert "Bot 1 played ♥" in ann.hand.text


async def test_only_fitting_cards_are_enabled_and_a_turn_is_one_tap(harness):
    ann, bo = await harness.sit("Ann", "Bo")
    await harness.lay_out("9H 10S KS", "QH KD 7S", top="10H")
    assert cards_on(ann.hand, enabled=True) == ["♥ 9", "♠ 10"]
    assert cards_on(bo.hand, enabled=True) == []
    await ann.tap("♥ 9")
    assert cards_on(bo.hand, enabled=True) == ["♥ Q"]
    assert "Your turn" in bo.hand.text


async def test_sevens_stack_and_one_draw_pays_them(harness):
    ann, bo = await harness.sit("Ann", "Bo")
    await harness.lay_out("7H 10S KS", "7S KD QD", top="10H")
    await ann.tap("♥ 7")
    assert "Bo owes 2 cards" in harness.board.text
    await bo.tap("♠ 7")
    await ann.tap("Draw")
    assert len(cards_on(ann.hand)) == 6


async def test_a_call_counts_before_the_card_or_just_after(harness):
    ann, bo = await harness.sit("Ann", "Bo")
    await harness.lay_out("9H 9S", "QH QS", top="10H")
    await ann.tap("Mau")
    assert "Mau ✓" in ann.hand.labels
    assert "Mau" not in harness.board.text
    await ann.tap("♥ 9")
    before = bo.hand
    await bo.tap("♥ Q")
    await bo.tap("Mau", on=before)
    assert harness.round.missed_calls == ()
    assert "Ann: “Mau!”" in harness.board.text
    assert "Bo: “Mau!”" in harness.board.text


async def test_a_catch_in_the_grace_is_held_and_then_costs_a_card(harness):
    ann, bo = await harness.sit("Ann", "Bo")
    await harness.lay_out("9H 9S", "QH QS KS", top="10H")
    await ann.tap("♥ 9")
    await bo.tap_table("Catch")
    assert "unless the call comes" in bo.told
    assert len(cards_on(ann.hand)) == 1
    await harness.wait(5.1)
    assert len(cards_on(ann.hand)) == 2
    assert "Bo caught Ann without “Mau”" in harness.board.text


async def test_an_uncaught_last_card_wins_after_ten_seconds(harness):
    ann, _ = await harness.sit("Ann", "Bo")
    await harness.lay_out("9H", "QH QS KS", top="10H")
    await ann.tap("♥ 9")
    await harness.wait(9)
    assert harness.table.phase == "playing"
    await harness.wait(1.5)
    assert "Ann wins the round" in harness.board.text


async def test_a_hard_computer_catches_a_missed_call_only_once_the_grace_is_over(harness):
    (ann,) = await harness.sit("Ann", computers=1, deal=False)
    await ann.tap_table("hard")
    await ann.tap_table("Deal")
    await harness.lay_out("9H", "QH QS KS", top="10H")
    await ann.tap("♥ 9")
    await harness.wait(4.5)
    assert harness.round.hands[0] == ()
    await harness.wait(1)
    assert "Bot 1 caught Ann" in harness.board.text


async def test_runde_is_armed_and_goes_with_the_card(harness):
    ann, bo = await harness.sit("Ann", "Bo", rules=changed(STANDARD, {"runde": True}))
    await harness.lay_out("10S 10C KS", "QS 10D KD", top="9S")
    await ann.tap("Runde")
    await ann.tap("♠ 10")
    assert "Runde of 10" in harness.board.text
    assert cards_on(bo.hand, enabled=True) == ["♦ 10"]


async def test_a_match_shows_a_score_sheet_after_each_round_and_a_winner_at_its_end(harness):
    ann, bo = await harness.sit("Ann", "Bo", rules=changed(STANDARD, {"match.rounds": 2, "calls.when": "none"}))
    await harness.lay_out("9H", "AS KS", top="10H")
    await ann.tap("♥ 9")
    assert "Round 1 of 2" in harness.board.text
    assert "Rules" not in harness.board.labels
    await bo.tap("Next round")
    await harness.wait(31)  # Ann is slow, and is dealt in all the same.
    await harness.lay_out("9H", "QS", top="10H")
    await ann.tap("♥ 9")
    assert "Ann wins the match" in harness.board.text
    assert "22 points (+5)" in harness.board.text


async def test_a_player_gets_the_round_as_a_file_that_replays_and_an_onlooker_does_not(harness):
    people = await harness.sit("Ann", "Bo", preset="tavern")
    await people[1].tap("Catch")
    await harness.wait(100)
    await play_round(harness, people)
    result = await people[0].tap_table("Record")
    record = Record.model_validate(json.loads(await result.response.attachments[0].read()))
    assert replay(record).round.hands == harness.round.hands
    assert {"1 catch", "1 timeout bar"} <= set(record.moves)
    onlooker = harness.person("Cy")
    await onlooker.tap_table("Record")
    assert "Only its players" in onlooker.told


async def test_the_next_lobby_starts_with_the_channels_last_rules(harness):
    ann, bo = await harness.sit("Ann", "Bo", preset="school")
    for person in (ann, bo):
        await person.stop()
    await ann.slash("start")
    assert "School" in harness.board.text
