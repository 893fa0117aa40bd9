"""A group's own base rules, typed in everyday words."""

from types import SimpleNamespace

from engine.mao.rules import parse
from engine.mao.rules.builder.base_rules import reworded
from tests.cogs.mao.editing import told
from tests.cogs.settings.setting_rules import boxes, latest, open_editor, press
from tests.cogs.settings.test_server import saved
from tests.wording import Verbatim, english, shows

MEOW = 'when the card is a queen, say "meow"'


async def write(harness, text):
    ann, _ = await open_editor(harness, game="mao")
    await ann.submit(await press(ann, "page-secrets", "ruleset-base-write"), base=text)
    return ann


async def test_clear_lines_are_stored_as_strict_sentences_and_shown_as_understood(harness):
    ann = await write(harness, "say meow when you play a queen\n\nkings count as queens")
    assert harness.table.game.rules.base == (MEOW, "kings count as queens")
    assert told(MEOW) in ann.told and "meow" not in harness.board.text
    await ann.deal()
    assert harness.round.rules[0].rule == parse(MEOW)


async def test_a_line_in_doubt_waits_for_its_author_to_say_what_it_means(harness):
    ann = await write(harness, "kings skip on tuesdays\n4 = draw 2")
    first = latest(ann)
    assert shows(ann.told, "base-line", number=1) and shows(ann.told, "editor-is-this-it")
    assert shows(ann.told, "editor-unread", words="tuesdays") and "→" in ann.told
    await press(ann, "answer-yes")
    second = latest(ann)
    assert shows(second, "base-line", number=2) and shows(second, "question-happens")
    assert harness.table.game.rules.base is None
    await ann.tap("answer-yes", first)
    assert shows(ann.told, "refused-base-forgotten")
    await ann.tap(Verbatim(english("effect-draw", role="they", number=2).capitalize()), second)
    meant = ("kings skip", "when the card is a 4, the player draws 2")
    assert list(map(parse, harness.table.game.rules.base)) == list(map(parse, meant))


async def test_an_import_points_out_the_lines_that_it_was_not_sure_of(harness):
    mod = harness.person("Mo", moderator=True)
    await mod.slash("settings")
    text = 'game = "mao"\nbase = ["say meow when you play a queen", "4 = draw 2"]'
    await mod.submit(await press(mod, "settings-paste"), name="Ours", text=text)
    doubted = (await saved(harness))["Ours"].base[1]
    assert shows(mod.told, "base-doubted", typed="4 = draw 2", rule=told(doubted)) and mod.told.count("⚠️") == 1


async def test_a_line_without_a_reading_changes_nothing_and_the_text_stays(harness):
    ann = await write(harness, "K: skip\nno smiling")
    assert "no smiling" in ann.told and harness.table.game.rules.base is None
    assert boxes(await press(ann, "ruleset-base-write")) == {"base": "K: skip\nno smiling"}


async def test_an_imported_preset_is_read_unless_words_are_left_out(harness):
    mod = harness.person("Mo", moderator=True)
    await mod.slash("settings")
    text = 'game = "mao"\nbase = ["say meow when you play a queen", "kings skip on tuesdays"]'
    await mod.submit(await press(mod, "settings-paste"), name="Ours", text=text)
    assert shows(mod.told, "bad-rules-line", line="2") and "tuesdays" in mod.told and await saved(harness) == {}
    await mod.submit(await press(mod, "settings-paste"), name="Ours", text=text.replace(" on tuesdays", ""))
    assert (await saved(harness))["Ours"].base == (MEOW, "kings skip")
    assert told(MEOW) in mod.told


async def test_a_member_has_one_text_read_at_a_time_and_the_last_stays_in_the_form(harness, monkeypatch):
    ann, _ = await open_editor(harness, game="mao")
    await press(ann, "page-secrets")
    forms = [await press(ann, "ruleset-base-write") for _ in range(4)]
    jobs, run = [], harness.services.workers.run
    monkeypatch.setattr(
        harness.services.workers, "run", lambda job, *args, **how: jobs.append(job) or run(job, *args, **how)
    )
    page = latest(ann)
    async with harness.at_once():
        for rank, form in enumerate(forms, 2):
            await ann.actor.submit_modal(form, {"base": f"{rank}: skip"})
    assert jobs.count(reworded) == 1 and len(harness.table.game.rules.base) == 1
    assert sum(shows(seen, "refused-still-working") for seen in ann.private) == 3
    assert boxes(await ann.tap("ruleset-base-write", page)) == {"base": "5: skip"}


async def test_one_persons_texts_push_out_only_their_own(harness):
    ann, bo = await open_editor(harness, game="mao")
    await ann.submit(await press(ann, "page-secrets", "ruleset-base-write"), base="bananas")
    editor = harness.env.bot.get_cog("BaseRulesEditor")
    for table in range(2000):
        editor._typed_by(SimpleNamespace(user=bo.id))[table] = {"base": "spam"}
    assert boxes(await press(ann, "ruleset-base-write")) == {"base": "bananas"}


async def test_an_honour_task_is_no_base_rule_in_the_editor_or_in_a_file(harness):
    task = "when the card is a queen, the player has the honour task 'sing'"
    ann = await write(harness, task)
    assert shows(ann.told, "bad-rules-needs-author") and harness.table.game.rules.base is None
    mod = harness.person("Mo", moderator=True)
    await mod.slash("settings")
    await mod.submit(await press(mod, "settings-paste"), name="Ours", text=f'game = "mao"\nbase = ["{task}"]')
    assert shows(mod.told, "bad-rules-needs-author") and await saved(harness) == {}


async def test_a_base_rule_that_cannot_work_at_the_table_is_refused_and_the_text_stays(harness):
    text = "kings skip\nNo questions"
    ann = await write(harness, text)
    assert harness.table.game.rules.base == ("kings skip", "nobody may ask questions")
    harness.reads_chat = False
    await harness.restart()
    await ann.submit(await press(ann, "editor-reword"), base="kings skip\nNo swearing")
    assert shows(ann.told, "base-line", number=2) and shows(ann.told, "unfit-ban-without-chat")
    assert harness.table.game.rules.base == ("kings skip", "nobody may ask questions")
    assert boxes(await press(ann, "editor-reword")) == {"base": "kings skip\nNo swearing"}
