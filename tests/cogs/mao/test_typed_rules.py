"""A rule or a guess that is typed in everyday words."""

from engine.mao.rules import parse
from tests.cogs.mao.editing import after_a_win, editor_of, fill, press
from tests.cogs.mao.playing import sit_at_mao
from tests.cogs.mao.test_rule_editor import open_guess

MEOW = 'when the card is a queen, say "meow"'


def added(harness):
    (secret,) = harness.table.game.secrets
    return secret.rule or secret.text


async def test_nothing_is_added_before_the_author_has_seen_the_reading(harness):
    ann, _ = await after_a_win(harness)
    await fill(ann, "Type it", "say meow when you play a queen")
    assert MEOW[1:] in ann.told and "⚠️" not in ann.told
    assert harness.table.game.secrets == ()
    await press(ann, "Keep it")
    assert added(harness) == parse(MEOW)


async def test_another_reading_comes_with_an_example_and_can_be_picked_after_a_restart(harness):
    ann, _ = await after_a_win(harness)
    await fill(ann, "Type it", "4 = draw 2")
    best, others = ann.told.split("Or did you mean")
    sentence, example = others.splitlines()[1:3]
    assert sentence not in best and "→" in example
    await harness.restart()
    await press(ann, "This one")
    assert ann.told.startswith(f"> **{sentence}**")
    assert (await press(ann, "Reword")).modal["components"][0]["component"]["value"] == "4 = draw 2"
    await press(ann, "Keep it")
    assert added(harness) == parse(sentence)


async def test_words_that_a_reading_leaves_out_are_named_and_the_whole_text_can_be_kept(harness):
    ann, _ = await after_a_win(harness)
    await fill(ann, "Type it", "kings skip on tuesdays")
    assert "I did not understand" in ann.told and "tuesdays**" in ann.told
    await press(ann, "Keep my text as an honour rule")
    assert added(harness) == "kings skip on tuesdays"


async def test_a_guessed_phrase_is_pointed_out(harness):
    ann, _ = await after_a_win(harness)
    await fill(ann, "Type it", "Q = meow")
    assert "I took **meow** for words to be said" in ann.told


async def test_the_menus_open_with_the_condition_that_was_understood(harness):
    ann, _ = await after_a_win(harness)
    await fill(ann, "Type it", "when you play a red 9")
    assert "I understood this much: When the card is a red 9, …" in ann.told
    await press(ann, "Finish in the menus", "Reverse", "Keep it")
    assert added(harness) == parse("when the card is a red 9, reverse")


async def test_the_menus_remember_the_outcome_that_was_understood(harness):
    ann, _ = await after_a_win(harness)
    await fill(ann, "Type it", "the youngest player skips")
    await press(ann, "Finish in the menus")
    assert "… skip the next player" in ann.told
    await press(ann, "Certain cards", "K", "Keep it")
    assert added(harness) == parse("kings skip")


async def test_a_guess_is_read_in_the_same_way_but_is_no_honour_rule(harness):
    _, bo = await sit_at_mao(harness, "Ann", "Bo", secrets=[MEOW])
    await open_guess(bo)
    await fill(bo, "Type it", "no smiling")
    assert not any("honour" in label for label in editor_of(bo).labels)
    await fill(bo, "Fix it", "queens: say meow")
    assert harness.table.game.guessed == ()
    await press(bo, "Ask the referee")
    assert "works like rule 1" in bo.told
