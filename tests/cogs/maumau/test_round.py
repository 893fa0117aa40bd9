import json
import re

from engine.maumau.round.record import Record, replay
from engine.settings.presets import BUILT_IN, changed
from tests.cogs.maumau.playing import cards_on, is_on, play_round
from tests.postgres import BOTH_DATABASES
from tests.wording import msg, shows

STANDARD = BUILT_IN["standard"]


@BOTH_DATABASES
async def test_three_people_play_a_round_and_a_rematch(harness):
    people = await harness.sit("Ann", "Bo", "Cy")
    assert all(len(cards_on(person.hand)) == 5 for person in people)
    await play_round(harness, people)
    winner = people[harness.round.places[0]]
    assert shows(harness.board, "round-won", name=winner.name)
    assert shows(harness.board, f"**{winner.name}** · " + msg("points", count=max(harness.round.points)))
    for person in people:
        assert harness.table.dealt == 1
        await person.tap("button-rematch")
    assert (harness.table.dealt, harness.table.dealer) == (2, 0)
    assert all(len(person.hands) == 1 and len(cards_on(person.hand)) == 5 for person in people)
    assert len(harness.public) == 1


async def test_one_command_and_one_tap_show_a_hand_against_the_computer(harness):
    ann = harness.person("Ann")
    await ann.slash("start", computers=2)
    await ann.tap_table("button-deal")
    assert len(cards_on(ann.hand)) == 5
    await play_round(harness, [ann])
    assert shows(harness.board, "round-won")


async def test_a_hard_computer_plays_through_the_process_pool(harness):
    (ann,) = await harness.sit("Ann", computers=1, deal=False)
    await ann.tap_table("level-hard")
    await ann.tap_table("button-deal")
    await harness.lay_out("9H 10S KS", "QH KH 7S", top="10H")
    await ann.tap("♥ 9")
    await harness.wait(3)
    assert shows(ann.hand, "log-play", name=harness.computer(1), card=re.compile("♥ ."))


async def test_only_fitting_cards_are_enabled_and_a_turn_is_one_tap(harness):
    ann, bo = await harness.sit("Ann", "Bo")
    await harness.lay_out("9H 10S KS", "QH KD 7S", top="10H")
    assert cards_on(ann.hand, enabled=True) == ["♥ 9", "♠ 10"]
    assert cards_on(bo.hand, enabled=True) == []
    await ann.tap("♥ 9")
    assert cards_on(bo.hand, enabled=True) == ["♥ Q"]
    assert shows(bo.hand, "hand-turn")


async def test_sevens_stack_and_one_draw_pays_them(harness):
    ann, bo = await harness.sit("Ann", "Bo")
    await harness.lay_out("7H 10S KS", "7S KD QD", top="10H")
    await ann.tap("♥ 7")
    assert shows(harness.board, "demand-debt", name="Bo", count=2)
    await bo.tap("♠ 7")
    await ann.tap("button-draw")
    assert len(cards_on(ann.hand)) == 6


async def test_a_call_counts_before_the_card_or_just_after(harness):
    ann, bo = await harness.sit("Ann", "Bo")
    await harness.lay_out("9H 9S", "QH QS", top="10H")
    await ann.tap("button-mau")
    assert is_on(ann.hand, "button-mau")
    assert not shows(harness.board, "button-mau")
    await ann.tap("♥ 9")
    before = bo.hand
    await bo.tap("♥ Q")
    await bo.tap("button-mau", on=before)
    assert harness.round.missed_calls == ()
    assert shows(harness.board, "log-call", name="Ann", call=msg("button-mau"))
    assert shows(harness.board, "log-call", name="Bo", call=msg("button-mau"))


async def test_a_catch_in_the_grace_is_held_and_then_costs_a_card(harness):
    ann, bo = await harness.sit("Ann", "Bo")
    await harness.lay_out("9H 9S", "QH QS KS", top="10H")
    await ann.tap("♥ 9")
    await bo.tap_table("button-catch")
    assert shows(bo.told, "catch-held")
    assert len(cards_on(ann.hand)) == 1
    await harness.wait(5.1)
    assert len(cards_on(ann.hand)) == 2
    assert shows(harness.board, "log-caught", catcher="Bo", name="Ann", mau=msg("button-mau"), fault="no-mau")


async def test_an_uncaught_last_card_wins_after_ten_seconds(harness):
    ann, _ = await harness.sit("Ann", "Bo")
    await harness.lay_out("9H", "QH QS KS", top="10H")
    await ann.tap("♥ 9")
    await harness.wait(9)
    assert harness.table.phase == "playing"
    await harness.wait(1.5)
    assert shows(harness.board, "round-won", name="Ann")


async def test_a_hard_computer_catches_a_missed_call_only_once_the_grace_is_over(harness):
    (ann,) = await harness.sit("Ann", computers=1, deal=False)
    await ann.tap_table("level-hard")
    await ann.tap_table("button-deal")
    await harness.lay_out("9H", "QH QS KS", top="10H")
    await ann.tap("♥ 9")
    await harness.wait(4.5)
    assert harness.round.hands[0] == ()
    await harness.wait(1)
    assert shows(harness.board, "log-caught", catcher=harness.computer(1), name="Ann")


async def test_runde_is_armed_and_goes_with_the_card(harness):
    ann, bo = await harness.sit("Ann", "Bo", rules=changed(STANDARD, {"runde": True}))
    await harness.lay_out("10S 10C KS", "QS 10D KD", top="9S")
    await ann.tap("button-runde")
    await ann.tap("♠ 10")
    assert shows(harness.board, "demand-runde", rank="10")
    assert cards_on(bo.hand, enabled=True) == ["♦ 10"]


async def test_a_match_shows_a_score_sheet_after_each_round_and_a_winner_at_its_end(harness):
    ann, bo = await harness.sit("Ann", "Bo", rules=changed(STANDARD, {"match.rounds": 2, "calls.when": "none"}))
    await harness.lay_out("9H", "AS KS", top="10H")
    await ann.tap("♥ 9")
    assert shows(harness.board, "match-goes-on", played=1, rounds=2)
    assert not harness.board.has("button-rules")
    await bo.tap("button-next-round")
    await harness.wait(31)  # Ann is slow, and is dealt in all the same.
    await harness.lay_out("9H", "QS", top="10H")
    await ann.tap("♥ 9")
    assert shows(harness.board, "match-won", names="Ann", count=1)
    assert shows(harness.board, msg("points", count=22) + " (+5)")


async def test_a_player_gets_the_round_as_a_file_that_replays_and_an_onlooker_does_not(harness):
    people = await harness.sit("Ann", "Bo", preset="tavern")
    await people[1].tap("button-catch")
    await harness.wait(100)
    await play_round(harness, people)
    await people[0].tap("button-more")
    result = await people[0].tap("button-record")
    record = Record.model_validate(json.loads(await result.response.attachments[0].read()))
    assert replay(record).round.hands == harness.round.hands
    assert {"1 catch", "1 timeout bar"} <= set(record.moves)
    onlooker = harness.person("Cy")
    await onlooker.tap_table("button-more")
    await onlooker.tap("button-record")
    assert shows(onlooker.told, "refused-no-record")


async def test_the_next_lobby_starts_with_the_channels_last_rules(harness):
    ann, bo = await harness.sit("Ann", "Bo", preset="school")
    for person in (ann, bo):
        await person.stop()
    await ann.slash("start")
    assert shows(harness.board, "preset-school")
