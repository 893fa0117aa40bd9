"""Rules about people in the editor: building, guessing, and tables at which they cannot work."""

from engine.mao.rules import parse
from tests.cogs.mao.editing import after_a_win, editor_of, fill, press, told
from tests.cogs.mao.playing import lay, more, sit_at_mao
from tests.wording import Verbatim, shows

RACE = 'when the card is a 6, the last to make the gesture "slap" draws 2'
KNOCK = 'when the card is a 9, make the gesture "knock"'
TO_A_RACE = "editor-build", "choice-card", Verbatim("6"), "choice-people", "choice-race", "choice-race-draws"


async def test_a_race_is_built_and_kept(harness):
    ann, _ = await after_a_win(harness)
    await press(ann, *TO_A_RACE, Verbatim("2"), "choice-gesture", Verbatim("Slap"))
    assert told(RACE) in ann.told and "*slaps*" in ann.told and shows(ann.told, "example-nothing")
    await press(ann, "editor-keep")
    assert harness.table.game.secrets[-1].rule == parse(RACE)


async def test_a_gesture_of_ones_own_is_typed_and_stays_text(harness):
    ann, _ = await after_a_win(harness)
    await press(ann, "editor-build", "choice-on-draw", "choice-people", "choice-gesture")
    await fill(ann, "type-gesture", "hop, skip")
    assert shows(ann.told, "refused-bad-gesture") and "hop, skip" in ann.told
    await fill(ann, "type-gesture", "wave_at_[all]")
    assert shows(editor_of(ann), "example-gesture", role="player", deed=r"*wave\_at\_\[all\]*")


async def test_a_typed_race_at_a_voice_table_costs_no_try_and_can_be_an_honour_rule(harness):
    ann, _ = await after_a_win(harness)
    await fill(ann, "editor-ask-sentence", RACE)

    def go_by_voice(table):
        table.game.rules = table.game.rules.with_values({"voice": True})

    await harness.edit_table(go_by_voice)
    await press(ann, "editor-keep")
    assert shows(ann.told, "unfit-race-at-voice-table") and not editor_of(ann).has("editor-keep")
    assert not harness.table.game.secrets and harness.table.game.drafter(ann.id).refusals == 0
    await press(ann, "editor-keep-as-honour")
    assert harness.table.game.secrets[-1].text == RACE


async def test_a_built_ban_where_chat_is_unread_is_kept_by_its_telling(harness):
    harness.reads_chat = False
    await harness.restart()
    ann, _ = await after_a_win(harness)
    await fill(ann, "editor-ask-sentence", "kings skip")
    await press(ann, "editor-back", "editor-build", "choice-talk", "choice-always", "choice-talk-questions")
    assert shows(ann.told, "unfit-ban-without-chat") and not editor_of(ann).has("editor-keep")
    await press(ann, "editor-keep-told-as-honour")
    assert harness.table.game.secrets[-1].text == "No questions"


async def test_surprise_me_passes_over_what_cannot_work_at_the_table(harness, monkeypatch):
    ideas = iter(map(parse, (RACE, "nobody may swear", KNOCK)))
    monkeypatch.setattr("cogs.mao.rule_editor.invent", lambda *_, **__: next(ideas))
    ann, _ = await after_a_win(harness, voice=True)
    await press(ann, "editor-surprise")
    assert told(KNOCK) in ann.told and editor_of(ann).has("editor-keep")


async def guessing(person, sentence):
    await more(person, "button-notes")
    await person.tap("editor-title-guess")
    await fill(person, "editor-ask-sentence", sentence)


async def test_a_guess_is_not_refused_for_the_table(harness):
    _, bo = await sit_at_mao(harness, "Ann", "Bo", voice=True, secrets=[KNOCK])
    await guessing(bo, RACE)
    await press(bo, "editor-guess")
    assert shows(bo.told, "editor-ended-guessed-wrong")


async def test_a_missed_gesture_speaks_only_against_a_guess_that_asks_for_it_elsewhere(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo", referee="always", secrets=[KNOCK], delay="off")
    await harness.lay_out("9H 3H 4C", "2H 4C 5D", top="10H")
    await lay(ann, "♥ 9")
    await harness.wait(4)
    await lay(bo, "♥ 2")
    await harness.wait(40)
    await guessing(bo, KNOCK.replace("9", "5"))
    assert shows(bo.told, "objection-unasked-gesture", words="*knocks*")
    others = ("when the card is a 9, a player of your choice draws 2", 'nobody may say "knock"', RACE)
    for guess in (*others, 'when the card is a 9, name a new "dog"', KNOCK):
        await fill(bo, "editor-reword", guess)
        assert told(guess) in bo.told and not {"⚠️", "💡"} & set(bo.told.split())
    await press(bo, "editor-guess")
    assert shows(bo.told, "editor-ended-guessed", number=1)
