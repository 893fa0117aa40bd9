"""Setting what a single card does."""

import pytest

from engine.settings.presets import BUILT_IN, differences, read_settings
from tests.cogs.settings.setting_rules import chosen, latest, offered, open_editor, pick, press


async def test_the_ten_reverses_after_one_button_and_one_menu(harness):
    ann, bo = await open_editor(harness)
    await press(ann, "Ten")
    await pick(ann, "Play changes direction")
    assert differences(harness.table.game.rules) == {"cards.10.turn": "reverse"}
    await bo.slash("rules")
    assert "**10:** Play changes direction" in bo.told


async def test_taking_a_change_back_gives_the_preset_again(harness):
    ann, _ = await open_editor(harness)
    await press(ann, "Seven")
    await pick(ann, "Next player draws 5")
    await press(ann, "‹ Rules", "Seven")
    assert "Next player draws 5" in chosen(latest(ann))
    await pick(ann, "Next player draws 2")
    assert harness.table.game.rules == BUILT_IN["standard"]


async def test_one_card_gets_a_rule_and_its_answers_appear_only_then(harness):
    ann, _ = await open_editor(harness)
    await press(ann, "Other cards", "K")
    await pick(ann, "Only ♠ K")
    assert "Answers" not in latest(ann).labels
    assert "It hits the one before" not in offered(latest(ann))
    await pick(ann, "Next player draws 4")
    await pick(ann, "It hits the one before")
    await press(ann, "Answers")
    await pick(ann, "Q")
    assert harness.table.game.rules.cards["KS"] == {"draw": 4, "target": "previous", "answered_by": ("Q",)}
    await press(ann, "Reset")
    assert harness.table.game.rules == BUILT_IN["standard"]


async def test_a_choice_for_a_rank_holds_for_all_four_suits(harness):
    ann, _ = await open_editor(harness, preset="tavern")
    await press(ann, "King")
    await pick(ann, "Next player draws 1")
    assert harness.table.game.rules == read_settings({"preset": "tavern", "cards.K.draw": 1})


@pytest.mark.parametrize(
    ("page", "label", "on", "off"),
    [
        (
            "Seven",
            "7 and 8 answer each other",
            {"seven.with_eight": True, "eight.effect": "draw"},
            {"eight.effect": "draw"},
        ),
        ("Nine", "In suit, cancels a draw", {"nine.effect": "stop"}, {}),
    ],
)
async def test_a_well_known_rule_of_several_cards_takes_one_tap(harness, page, label, on, off):
    ann, _ = await open_editor(harness)
    await press(ann, page, f"✕ {label}")
    assert harness.table.game.rules == read_settings(on)
    await press(ann, f"✓ {label}")
    assert harness.table.game.rules == read_settings(off)


async def test_a_call_gets_the_familys_own_word_and_loses_it_again(harness):
    ann, _ = await open_editor(harness)
    form = await press(ann, "Calls", "✎ Our own words")
    await ann.submit(form, **{"calls.word": " off ", "calls.last_word": ""})
    assert differences(harness.table.game.rules) == {"calls.word": "off"}
    await ann.submit(await press(ann, "✎ Our own words"), **{"calls.word": "", "calls.last_word": ""})
    assert harness.table.game.rules == BUILT_IN["standard"]


async def test_a_preset_saved_under_the_name_of_a_built_in_cousin_keeps_that_name(open_harness):
    harness = await open_harness(presets={"Makao": BUILT_IN["blitz"]})
    await harness.sit("Ann", deal=False, preset="makao")
    assert harness.table.game.rules == BUILT_IN["blitz"]


async def test_a_varied_cousin_keeps_its_name(harness):
    ann, _ = await open_editor(harness, preset="pesten")
    assert "**7, 8, K, A:** You take another turn" in latest(ann).text
    await press(ann, "Ten")
    await pick(ann, "Play changes direction")
    assert "Rules: **Pesten**, one change" in harness.board.text
