"""Setting what a single card does."""

import pytest

from engine.settings.presets import BUILT_IN, differences, read_settings
from tests.cogs.settings.setting_rules import (
    chosen,
    form_button,
    latest,
    offered,
    on_the_card,
    open_editor,
    pick,
    press,
    switch,
)
from tests.wording import Verbatim, msg, shows


def draws(number):
    return msg("setting-card-draw-number", number=number, target="next")


async def test_the_ten_reverses_after_two_buttons_and_one_menu(harness):
    ann, bo = await open_editor(harness)
    await press(ann, "page-cards", Verbatim("10"))
    await pick(ann, "setting-card-turn-reverse")
    assert differences(harness.table.game.rules) == {"cards.10.turn": "reverse"}
    await bo.slash("rules")
    assert shows(bo.told, on_the_card("10", "setting-card-turn-reverse"))


async def test_taking_a_change_back_gives_the_preset_again(harness):
    ann, _ = await open_editor(harness)
    await press(ann, "page-cards", Verbatim("7"))
    await pick(ann, draws(5))
    await press(ann, "cards-back", Verbatim("7"))
    assert draws(5) in chosen(latest(ann))
    await pick(ann, draws(2))
    assert harness.table.game.rules == BUILT_IN["standard"]


async def test_one_card_gets_a_rule_and_its_answers_appear_only_then(harness):
    ann, _ = await open_editor(harness)
    await press(ann, "page-cards", "page-king")
    await pick(ann, msg("cards-only", cards="♠ K"))
    assert not latest(ann).has("cards-part-answers")
    assert msg("setting-card-target-previous") not in offered(latest(ann))
    await pick(ann, draws(4))
    await pick(ann, "setting-card-target-previous")
    await press(ann, "cards-part-answers")
    await pick(ann, Verbatim("Q"))
    assert harness.table.game.rules.cards["KS"] == {"draw": 4, "target": "previous", "answered_by": ("Q",)}
    await press(ann, "cards-reset")
    assert harness.table.game.rules == BUILT_IN["standard"]


async def test_a_choice_for_a_rank_holds_for_all_four_suits(harness):
    ann, _ = await open_editor(harness, preset="tavern")
    await press(ann, "page-cards", "page-king")
    await pick(ann, draws(1))
    assert harness.table.game.rules == read_settings({"preset": "tavern", "cards.K.draw": 1})


@pytest.mark.parametrize(
    ("rank", "label", "on", "off"),
    [
        (
            "7",
            "cards-seven-with-eight",
            {"seven.with_eight": True, "eight.effect": "draw"},
            {"eight.effect": "draw"},
        ),
        ("9", "cards-nine-stops", {"nine.effect": "stop"}, {}),
    ],
)
async def test_a_well_known_rule_of_several_cards_takes_one_tap(harness, rank, label, on, off):
    ann, _ = await open_editor(harness)
    await press(ann, "page-cards", Verbatim(rank), switch(label))
    assert harness.table.game.rules == read_settings(on)
    await press(ann, switch(label, on=True))
    assert harness.table.game.rules == read_settings(off)


async def test_a_call_gets_the_familys_own_word_and_loses_it_again(harness):
    ann, _ = await open_editor(harness)
    form = await press(ann, "page-calls", form_button("setting-calls-own-words"))
    await ann.submit(form, **{"calls.word": " off ", "calls.last_word": ""})
    assert differences(harness.table.game.rules) == {"calls.word": "off"}
    await ann.submit(
        await press(ann, form_button("setting-calls-own-words")), **{"calls.word": "", "calls.last_word": ""}
    )
    assert harness.table.game.rules == BUILT_IN["standard"]


async def test_a_preset_saved_under_the_name_of_a_built_in_cousin_keeps_that_name(open_harness):
    harness = await open_harness(presets={"Makao": BUILT_IN["blitz"]})
    await harness.sit("Ann", deal=False, preset="makao")
    assert harness.table.game.rules == BUILT_IN["blitz"]
