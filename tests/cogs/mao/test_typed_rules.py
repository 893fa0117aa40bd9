"""A rule or a guess that is typed in everyday words."""

from engine.mao.rules import parse
from tests.cogs.mao.editing import after_a_win, editor_of, fill, press
from tests.cogs.mao.playing import sit_at_mao
from tests.cogs.mao.test_rule_editor import open_guess
from tests.wording import Verbatim, english, shows

MEOW = 'when the card is a queen, say "meow"'


def added(harness):
    (secret,) = harness.table.game.secrets
    return secret.rule or secret.text


async def test_nothing_is_added_before_the_author_has_seen_the_reading(harness):
    ann, _ = await after_a_win(harness)
    await fill(ann, "editor-ask-sentence", "say meow when you play a queen")
    assert MEOW[1:] in ann.told and "⚠️" not in ann.told
    assert harness.table.game.secrets == ()
    await press(ann, "editor-keep")
    assert added(harness) == parse(MEOW)


async def test_another_reading_comes_with_an_example_and_can_be_picked_after_a_restart(harness):
    ann, _ = await after_a_win(harness)
    await fill(ann, "editor-ask-sentence", "4 = draw 2")
    best, others = ann.told.split(english("editor-or-did-you-mean"))
    sentence, example = others.splitlines()[1:3]
    assert sentence not in best and "→" in example
    await harness.restart()
    await press(ann, "editor-this-one")
    assert ann.told.startswith(f"> **{sentence}**")
    assert (await press(ann, "editor-reword")).modal["components"][0]["component"]["value"] == "4 = draw 2"
    await press(ann, "editor-keep")
    assert added(harness) == parse(sentence)


async def test_words_that_a_reading_leaves_out_are_named_and_the_whole_text_can_be_kept(harness):
    ann, _ = await after_a_win(harness)
    await fill(ann, "editor-ask-sentence", "kings skip on tuesdays")
    assert shows(ann.told, "editor-unread", words="on tuesdays")
    await press(ann, "editor-keep-as-honour")
    assert added(harness) == "kings skip on tuesdays"


async def test_a_guessed_phrase_is_pointed_out(harness):
    ann, _ = await after_a_win(harness)
    await fill(ann, "editor-ask-sentence", "Q = meow")
    assert shows(ann.told, "editor-guessed-phrase", words="meow")


async def test_the_menus_open_with_the_condition_that_was_understood(harness):
    ann, _ = await after_a_win(harness)
    await fill(ann, "editor-ask-sentence", "when you play a red 9")
    assert shows(ann.told, "editor-understood", rule="When the card is a red 9, …")
    await press(ann, "editor-finish", "choice-reverse", "editor-keep")
    assert added(harness) == parse("when the card is a red 9, reverse")


async def test_the_menus_remember_the_outcome_that_was_understood(harness):
    ann, _ = await after_a_win(harness)
    await fill(ann, "editor-ask-sentence", "the youngest player skips")
    await press(ann, "editor-finish")
    assert "… skip the next player" in ann.told
    await press(ann, "choice-card", Verbatim("K"), "editor-keep")
    assert added(harness) == parse("kings skip")


async def test_a_guess_is_read_in_the_same_way_but_is_no_honour_rule(harness):
    _, bo = await sit_at_mao(harness, "Ann", "Bo", secrets=[MEOW])
    await open_guess(bo)
    await fill(bo, "editor-ask-sentence", "no smiling")
    assert not any(map(editor_of(bo).has, ("editor-keep-as-honour", "editor-ask-honour")))
    await fill(bo, "editor-mend", "queens: say meow")
    assert harness.table.game.guessed == ()
    await press(bo, "editor-guess")
    assert shows(bo.told, "editor-ended-guessed", number=1)
