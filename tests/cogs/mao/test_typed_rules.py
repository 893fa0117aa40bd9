"""A rule or a guess that is typed in everyday words."""

from dataclasses import replace

from cogs.mao import own_rules
from cogs.ui.components import ButtonColour
from engine.mao.rules import parse
from engine.mao.rules.builder import Draft
from engine.mao.rules.reader import Reading
from engine.mao.rules.telling import tell
from tests.cogs.mao.editing import after_a_win, editor_of, fill, press, told
from tests.cogs.mao.playing import lay, sit_at_mao
from tests.cogs.mao.test_rule_editor import open_guess
from tests.wording import Verbatim, english, shows

MEOW = 'when the card is a queen, say "meow"'
FOURS = ("when the card is a 4, the next player draws 2", "when the card is a 4, the player draws 2")


def added(harness):
    (secret,) = harness.table.game.secrets
    return secret.rule or secret.text


async def test_nothing_is_added_before_the_author_has_seen_the_reading(harness):
    ann, _ = await after_a_win(harness)
    await fill(ann, "editor-ask-sentence", "say meow when you play a queen")
    assert told(MEOW) in ann.told and "⚠️" not in ann.told
    assert harness.table.game.secrets == ()
    await press(ann, "editor-keep")
    assert added(harness) == parse(MEOW)


async def with_draft(harness, person, **draft):
    """Put a typed draft in the editor, whatever the reader would make of its sentence."""
    stored = Draft(stage="typed", sentence="my words", **draft)
    await harness.run(own_rules.save_draft(harness.services.db, person.id, harness.guild.id, "rule", stored))
    await person.tap_table("button-add-rule")


def answers(person):
    return [each for each in editor_of(person).buttons if ":editor-answer:" in each["custom_id"]]


async def test_the_strict_sentence_is_a_tap_away_and_rewording_opens_with_the_plain_one(harness):
    ann, _ = await after_a_win(harness)
    await fill(ann, "editor-ask-sentence", MEOW)
    assert not shows(ann.told, "editor-strictly") and not shows(ann.told, "editor-is-this-it")
    assert editor_of(ann).button("editor-keep")["style"] == ButtonColour.GREEN
    await press(ann, "editor-details")
    assert shows(ann.told, "editor-strictly", rule=MEOW)
    assert (await press(ann, "editor-reword")).modal["components"][0]["component"]["value"] == tell(parse(MEOW), "en")


async def test_several_readings_become_one_case_that_can_be_answered_after_a_restart(harness):
    ann, _ = await after_a_win(harness)
    await with_draft(harness, ann, readings=tuple(Reading(parse(each)) for each in FOURS))
    assert shows(ann.told, "case-play") and shows(ann.told, "question-happens")
    assert all(map(editor_of(ann).has, ("editor-reword", "editor-keep-as-honour")))
    assert not editor_of(ann).has("editor-keep")
    await harness.restart()
    await ann.send(editor_of(ann), answers(ann)[0]["custom_id"])
    assert told(FOURS[0]) in ann.told
    await press(ann, "editor-back")
    assert answers(ann)[1]["label"].lower() == english("effect-draw", role="they", number=2)
    await ann.send(editor_of(ann), answers(ann)[1]["custom_id"])
    await press(ann, "editor-keep")
    assert added(harness) == parse(FOURS[1])


async def test_an_answer_that_leaves_two_readings_is_followed_by_another_question(harness):
    ann, _ = await after_a_win(harness)
    bans = [f"{cards} may not be played on kings" for cards in ("2s", "3s", "4s")]
    await with_draft(harness, ann, readings=tuple(Reading(parse(each)) for each in bans))
    for _ in range(2):
        assert shows(ann.told, "question-allowed")
        await press(ann, "answer-yes")
    assert editor_of(ann).has("editor-keep") and sum(told(each) in ann.told for each in bans) == 1


async def test_a_reading_in_doubt_is_put_as_a_question_and_not_urged(harness):
    ann, _ = await after_a_win(harness)
    await with_draft(harness, ann, rule=parse(MEOW), doubted=True)
    assert shows(ann.told, "editor-is-this-it") and editor_of(ann).has("editor-keep-as-honour")
    assert editor_of(ann).button("editor-keep")["style"] == ButtonColour.GREY
    assert (await press(ann, "editor-reword")).modal["components"][0]["component"]["value"] == "my words"


async def test_a_guess_against_a_penalty_is_not_used_up_but_may_still_be_asked(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo", secrets=[MEOW], referee="always")
    await harness.lay_out("2H 3C 4C", "5H 6C 9C", top="10H")
    await lay(ann, "♥ 2", "meow")
    await harness.wait(10)
    await open_guess(bo)
    await fill(bo, "editor-ask-sentence", 'when the card is a heart, say "meow"')
    assert shows(editor_of(bo), "objection-needless", words="meow") and harness.table.game.guessed == ()
    await fill(bo, "editor-reword", MEOW)
    assert editor_of(bo).has("editor-guess")
    await fill(bo, "editor-reword", 'when the card is red, say "meow"')
    await press(bo, "editor-guess-anyway")
    assert shows(bo.told, "editor-ended-guessed-wrong")


async def test_tables_with_the_same_record_and_other_secrets_say_the_same_of_a_guess(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo", secrets=[MEOW], referee="always")
    await harness.lay_out("QH 3C 4C", "5H 6C 9C", top="10H")
    await lay(ann, "♥ Q")
    await harness.wait(10)
    await open_guess(bo)
    await fill(bo, "editor-ask-sentence", guess := 'when the card is a king, say "meow"')
    before = editor_of(bo)
    assert shows(before, "objection-unasked", words="meow") and before.has("editor-guess")

    def swap_secrets(table):
        table.game.secrets = (replace(table.game.secrets[0], rule=parse(guess)),)
        table.game.round = round = table.game.round.copy()
        round.rules = (*round.rules[:-1], round.rules[-1]._replace(rule=parse(guess)))

    await harness.edit_table(swap_secrets)
    await fill(bo, "editor-reword", guess)
    assert (editor_of(bo).text, editor_of(bo).labels) == (before.text, before.labels)


async def test_words_that_a_reading_leaves_out_are_named_and_the_whole_text_can_be_kept(harness):
    ann, _ = await after_a_win(harness)
    await fill(ann, "editor-ask-sentence", "kings skip on tuesdays")
    assert shows(ann.told, "editor-unread", words="tuesdays")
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
