"""A hand under rules that standard Mau-Mau does not have, and at the end of a round."""

import json

import pytest

from cogs.ui.components import ButtonColour
from engine.maumau.round.record import Record, replay
from engine.settings.presets import BUILT_IN, changed
from storage.tables.records import record_for
from tests.cogs.maumau.playing import cards_on, is_on
from tests.wording import Verbatim, msg, shows

STANDARD = BUILT_IN["standard"]
SEVERAL = changed(STANDARD, {"several": "all", "jack.on_jack": True})


async def taps(person, *labels):
    for label in labels:
        await person.tap(label)


@pytest.mark.parametrize(
    ("labels", "pile"),
    [
        (["♥ 9"], "9H"),
        (["button-several", "♥ 9", "♦ 9", "button-lay-several"], "9H 9D"),
        (["button-several", "♥ 9", "♦ 9", "♠ 9"], "9H 9D 9S"),
    ],
)
async def test_one_card_is_one_tap_and_several_are_picked_in_their_order(harness, labels, pile):
    ann, _ = await harness.sit("Ann", "Bo", rules=SEVERAL)
    await harness.lay_out("9H 9S 9D KS QS", "QH KD", top="10H")
    await taps(ann, *labels)
    assert (" ".join(harness.round.pile[1:]), harness.round.turn) == (pile, 1)


async def test_several_jacks_end_in_one_wish_and_back_plays_nothing(harness):
    ann, _ = await harness.sit("Ann", "Bo", rules=SEVERAL)
    await harness.lay_out("JH JS KS QS", "QH KD", top="10H")
    await taps(ann, "button-several", "♥ J", "button-back")
    assert len(cards_on(ann.hand)) == 4
    await taps(ann, "button-several", "♥ J", "♠ J", "♦")
    assert (harness.round.pile, harness.round.wish) == (("10H", "JH", "JS"), "D")


async def test_makao_demands_a_rank_and_calls_by_its_own_word(harness):
    ann, bo = await harness.sit("Ann", "Bo", rules=BUILT_IN["makao"])
    await harness.lay_out("JH 9S", "9D 5H", top="10H")
    assert shows(ann.hand, "**J**: " + msg("hint-demand"))
    await taps(ann, Verbatim("Makao"), "♥ J")
    assert [label for label in ann.hand.labels if label.isdigit()] == ["5", "6", "7", "8", "9", "10"]
    await ann.tap(Verbatim("9"))
    assert shows(harness.board, "log-call", name="Ann", call="Makao")
    assert (shows(bo.hand, "demand-rank", rank="9"), cards_on(bo.hand, enabled=True)) == (True, ["♦ 9"])
    await bo.tap("♦ 9")
    await bo.say("makao!")
    assert harness.round.missed_calls == ()


async def test_a_call_that_someone_typed_stays_text(harness):
    ann, _ = await harness.sit("Ann", "Bo", rules=changed(STANDARD, {"calls.word": "**<@1>"}))
    await harness.lay_out("KH 9S", "9D 5H", top="10H")
    await taps(ann, Verbatim("**<@1>"), "♥ K")
    assert "**<@1>" not in harness.board.text
    assert "\\*\\*" in harness.board.text


async def test_the_dealer_sees_their_cards_and_wishes_for_a_turned_up_jack(harness):
    ann, bo = await harness.sit("Ann", "Bo", rules=BUILT_IN["tschau-sepp"])
    await harness.lay_out("KH 9S", "9D 6S", top="JH")
    assert (cards_on(bo.hand), cards_on(bo.hand, enabled=True)) == (["♠ 6", "♦ 9"], [])
    await bo.tap("♠")
    assert cards_on(ann.hand, enabled=True) == ["♠ 9"]


@pytest.mark.parametrize("preset", ["makao", "101"])
async def test_a_person_and_a_computer_finish_a_round_whose_record_replays(harness, preset):
    (ann,) = await harness.sit("Ann", preset=preset, computers=1)
    await ann.tap_table("button-hand")
    no_moves = [msg(key) for key in ("button-refresh", "button-more", "button-back")]
    for _ in range(150):
        if harness.table.phase != "playing":
            break
        moves = [label for label in ann.hand.enabled if label not in no_moves]
        if harness.round.turn == 0 and not harness.round.last_card_waits:
            await ann.tap(next(label for label in moves if ann.hand.button(label)["style"] != ButtonColour.GREY))
        await harness.wait(3)
    line = await harness.run(record_for(harness.services.db, harness.table.id, 1, ann.id))
    assert replay(Record.model_validate(json.loads(line))).round.points == harness.round.points


async def test_minus_points_go_to_the_losers_and_the_limit_knocks_one_out(harness):
    ann, *_ = await harness.sit("Ann", "Bo", "Cy", rules=changed(BUILT_IN["vandatta"], {"match.target": 25}))
    await harness.lay_out("KH", "8D", "5S", top="10H")
    await ann.tap("♥ K")
    assert [(player.score, bool(player.knocked_out)) for player in harness.table.players] == [
        (0, False),
        (25, True),
        (5, False),
    ]
    assert harness.board.text.index("**Cy**") < harness.board.text.index("**Bo**")


async def test_an_armed_call_can_be_taken_back_but_not_by_a_doubled_tap(harness):
    ann, _ = await harness.sit("Ann", "Bo")
    before = ann.hand
    await ann.tap("button-mau", before)
    await ann.tap("button-mau", before)
    await ann.tap("button-mau")  # The hand may have changed between the two halves.
    assert is_on(ann.hand, "button-mau")
    assert shows(ann.hand, "hand-call-ready", call=msg("button-mau"))
    await harness.wait(1)
    await ann.tap("button-mau")
    assert (is_on(ann.hand, "button-mau"), harness.table.game.armed[0].call) == (False, None)


async def test_a_winning_jack_asks_for_no_suit(harness):
    ann, _ = await harness.sit("Ann", "Bo")
    await harness.lay_out("JC", "QH KD", top="10H")
    await taps(ann, "button-maumau", "♣ J")
    assert harness.round.places == (0,)


async def test_an_empty_hand_that_awaits_its_call_names_nobody_to_play(harness):
    ann, bo = await harness.sit("Ann", "Bo")
    await harness.lay_out("KH", "QH KD", top="10H")
    await ann.tap("♥ K")
    assert shows(ann.hand, "hand-last-card")
    assert not shows(ann.hand.text + bo.hand.text, "hand-waiting")


async def test_a_suit_picker_left_open_does_not_return_a_turn_later(harness):
    ann, bo = await harness.sit("Ann", "Bo")
    await harness.lay_out("JC 9H 9C", "9D KD KS", top="10H")
    await ann.tap("♣ J")
    await harness.wait(91)
    await bo.tap("♦ 9")
    assert "♣ J" in ann.hand.enabled


async def test_an_eight_and_the_last_card_in_one_breath_can_still_be_caught(harness):
    ann, bo = await harness.sit("Ann", "Bo")
    await harness.lay_out("8H KH", "QS KD", top="10H")
    await ann.tap("♥ 8")
    await ann.say("Mau Mau")
    await ann.tap("♥ K")
    await harness.wait(3)
    await bo.tap("button-catch")
    assert (harness.table.phase, len(harness.round.hands[0])) == ("playing", 1)
