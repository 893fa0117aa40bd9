"""Adding and guessing a Mao rule, through the real cogs, the process pool and a database."""

import logging

import pytest

from cogs.mao import own_rules
from engine.mao.evening.secrets import AddRule
from engine.mao.evening.state import Secret
from engine.mao.rules import parse, read_back
from engine.mao.rules.telling import tell
from engine.mao.trials import trial
from storage.db.database import Statement
from tests.cogs.mao.editing import add_secrets, after_a_win, editor_of, fill, press, told, win_round
from tests.cogs.mao.playing import lay, more, sit_at_mao
from tests.wording import Verbatim, msg, shows, suit

LOVELY = 'when the card is a heart, say "lovely"'
FETCH = 'when the card is a 9, say "fetch"'
ENDLESS = "when a card is played, the player draws 2"


def says(phrase):
    """The outcome of an example play."""
    return "→ " + msg("example-say", role="player", phrase=phrase)


def rules_at(harness):
    return [read_back(each.rule, "en") if each.rule else each.text for each in harness.table.game.secrets]


async def next_round(harness, *people):
    for person in people:
        await person.tap_table("button-next-round")
    assert harness.table.phase == "playing"


async def open_guess(person):
    await person.tap("button-more")
    await person.tap("button-notes")
    await person.tap("notes-guess", person.private[-1])
    await person.tap("button-back")


@pytest.mark.parametrize("way", ["menus", "typed"])
async def test_the_winners_rule_is_in_force_in_the_next_round_and_nobody_else_has_seen_it(harness, caplog, way):
    caplog.set_level(logging.INFO)
    ann, bo = await after_a_win(harness, referee="always")
    if way == "menus":
        await press(ann, "editor-build", "choice-card", suit("H"))
        assert "When the card is a heart, …" in ann.told
        await fill(ann, "choice-say", "“lovely”")
    else:
        await fill(ann, "editor-ask-sentence", "If you play a heart, say 'lovely'.")
    assert told(LOVELY) in ann.told
    assert shows(ann.told, says("lovely")) and shows(ann.told, "example-nothing")
    assert shows(ann.told, "frequency")
    await press(ann, "editor-keep")
    assert shows(ann.told, "editor-ended-added", number=1)
    assert shows(harness.board, "mao-rule-added", name="Ann", number=1)
    await next_round(harness, ann, bo)
    await harness.lay_out("2H 3C 4C", "5H 6C 9C", top="10H")
    await lay(ann, "♥ 2")

    shown = str([seen.components for seen in (*harness.public, *bo.private)])
    ids = [each["custom_id"] for seen in ann.private for each in (*seen.buttons, *seen.menus)]
    assert "lovely" not in shown + str(ids) + caplog.text
    await harness.wait(26)
    assert shows(harness.board, "fault-speak-words", words="lovely")


async def test_back_undoes_each_step_and_more_can_be_added(harness):
    ann, _ = await after_a_win(harness)
    await press(ann, "editor-build", "choice-card-on-card", Verbatim("9"), Verbatim("Q"), "editor-back")
    assert shows(ann.told, msg("choice-card-on-card") + " › 9")
    await press(
        ann,
        Verbatim("K"),
        "choice-reverse",
        "editor-back",
        "choice-skip",
        "choice-and-also",
        "choice-draw",
        "choice-others",
        Verbatim("1"),
    )
    await press(ann, "editor-keep")
    both = "when a 9 is played on a king, skip the next player and everyone else draws 1"
    assert harness.table.game.secrets[0].rule == parse(both)


async def test_a_phrase_without_a_word_is_refused_and_the_rule_so_far_stays(harness):
    ann, _ = await after_a_win(harness)
    await press(ann, "editor-build", "choice-on-draw")
    await fill(ann, "choice-say", "?!")
    assert shows(ann.told, "editor-bad-phrase")
    await fill(ann, "choice-say", "@everyone <@1> https://example.com")
    assert "example" in editor_of(ann).text
    assert not any(active in editor_of(ann).text for active in ("@everyone", "<@1>", "https://"))


async def test_a_text_that_is_no_rule_is_kept_for_mending(harness):
    ann, _ = await after_a_win(harness)
    await fill(ann, "editor-ask-sentence", "no smiling\nno elbows on the table")
    assert shows(ann.told, "editor-no-reading")
    assert not editor_of(ann).has("editor-keep")
    await harness.restart()
    opened = await press(ann, "editor-mend")
    assert opened.modal["components"][0]["component"]["value"] == "no smiling\nno elbows on the table"


async def test_a_text_that_is_no_rule_becomes_an_honour_rule_in_one_tap(harness):
    ann, bo = await after_a_win(harness)
    await fill(ann, "editor-ask-sentence", "no smiling")
    await press(ann, "editor-keep-as-honour")
    assert rules_at(harness) == ["no smiling"]
    await ann.tap("button-next-round", ann.private[-1])
    await bo.tap_table("button-next-round")
    assert ann.private[-1].has("button-take")


async def test_a_strict_sentence_may_be_broken_over_lines(harness):
    ann, _ = await after_a_win(harness)
    await fill(ann, "editor-ask-sentence", 'when the card\nis a heart, say\n"lovely"')
    await press(ann, "editor-keep")
    assert rules_at(harness) == [LOVELY]


async def test_a_text_that_cannot_be_taken_is_given_back(harness):
    ann, _ = await after_a_win(harness)
    opened = await press(ann, "editor-ask-sentence")
    await harness.edit_table(lambda table: setattr(table, "phase", "closed"))
    await ann.submit(opened, text="my finest rule")
    assert ann.told.startswith("> my finest rule\n")


async def test_the_examples_count_a_hand_as_the_referee_does(harness):
    ann, _ = await after_a_win(harness)
    await fill(ann, "editor-ask-sentence", 'when a player gets a penalty and the player has 3 cards left, say "ouch"')
    assert shows(ann.told, msg("example-left", count=3) + ") " + says("ouch"))
    assert ann.told.count("→") == 2


async def test_the_author_is_told_that_one_pack_has_no_identical_cards(harness):
    ann, _ = await after_a_win(harness)
    await fill(ann, "editor-ask-sentence", "an identical card may be played out of turn")
    assert shows(ann.told, "example-out-of-turn") and shows(ann.told, "editor-no-twins")


async def test_a_sentence_in_any_language_is_read_back_in_the_persons_own(harness):
    ann, bo = await sit_at_mao(harness, "Ann", harness.person("Bo", locale="de"))
    await win_round(harness, ann)
    await bo.tap_table("button-add-rule")
    await fill(bo, msg("editor-ask-sentence", language="de"), "kungar räknas som damer")
    assert told("kings count as queens", "de") in bo.told


async def test_a_rule_that_never_applies_cannot_be_kept_and_costs_no_try(harness):
    ann, _ = await after_a_win(harness)
    await fill(ann, "editor-ask-sentence", 'when the card is red and the card is black, say "never"')
    seen = editor_of(ann)
    assert shows(seen, "editor-never")
    assert not seen.has("editor-keep")
    await ann.send(seen, seen.button("editor-back")["custom_id"].replace("back", "keep"))
    assert (rules_at(harness), harness.table.game.drafters[0].refusals) == ([], 0)


async def test_three_refusals_by_the_trial_count_as_a_pass(harness):
    ann, _ = await after_a_win(harness)
    answers = (msg("editor-tries", tries=2), msg("editor-tries", tries=1), msg("editor-ended-out-of-tries"))
    for label, answer in zip(("editor-ask-sentence", "editor-reword", "editor-reword"), answers, strict=True):
        await fill(ann, label, ENDLESS)
        seen = editor_of(ann)
        await ann.tap("editor-keep", seen)
        await ann.send(seen, seen.button("editor-keep")["custom_id"])  # A doubled tap costs no second try.
        assert shows(ann.told, answer)
    assert (rules_at(harness), harness.table.game.drafters) == ([], ())
    assert shows(harness.board, "mao-no-rule", name="Ann")


async def test_a_refused_rule_comes_with_its_cause_and_a_change_that_passes(harness):
    ann, _ = await after_a_win(harness)
    await fill(ann, "editor-ask-sentence", "when the card is red, the player draws 3")
    await press(ann, "editor-keep")
    assert shows(ann.told, "cause-growth") and shows(ann.told, "remedy-fewer", count=1)
    await harness.restart()
    await press(ann, "editor-remedy", "editor-keep")
    assert rules_at(harness) == ["when the card is red, the player draws 1"]


async def test_the_details_of_a_rule_reach_its_author_and_the_others_only_at_the_reveal(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo", secrets=[FETCH])
    await more(ann, "button-my-rules")
    mine = ann.private[-1]
    assert told(FETCH) in mine.text
    await ann.tap("editor-details", mine)
    assert shows(ann.told, says("fetch")) and shows(ann.told, "editor-strictly", rule=FETCH)
    await bo.send(harness.board, mine.button("editor-details")["custom_id"])
    assert shows(bo.told, "my-rules-none")
    await harness.edit_table(lambda table: setattr(table, "phase", "closed"))
    await bo.tap("editor-details", harness.board)
    assert shows(bo.told, says("fetch")) and shows(bo.told, "editor-strictly", rule=FETCH)


async def test_a_suggestion_can_be_swapped_for_another_and_kept(harness):
    ann, _ = await after_a_win(harness)
    await press(ann, "editor-surprise")
    first = ann.told
    await press(ann, "editor-another")
    second = ann.told
    await press(ann, "editor-keep")
    (rule,) = rules_at(harness)
    assert told(rule) in second
    assert first != second


async def test_passing_lets_the_next_round_begin(harness):
    ann, bo = await after_a_win(harness)
    await press(ann, "editor-pass", "editor-back", "editor-pass")
    assert harness.table.game.drafters
    await press(ann, "editor-pass")
    assert shows(harness.board, "mao-no-rule", name="Ann")
    await next_round(harness, ann, bo)


async def test_an_honour_rule_is_kept_as_written_and_only_its_author_reads_it(harness):
    ann, bo = await after_a_win(harness)
    await fill(ann, "editor-ask-honour", "No *smiling*")
    await press(ann, "editor-keep")
    assert rules_at(harness) == ["No *smiling*"]
    await ann.tap("button-my-rules", ann.private[-1])
    assert shows(ann.told, "my-rules-honour", number=1, rule="No \\*smiling\\*")
    await bo.tap("button-more")
    await bo.tap("button-my-rules")
    assert shows(bo.told, "my-rules-none")


async def test_doubled_taps_add_one_rule_and_run_one_job_at_a_time(harness, monkeypatch):
    ann, _ = await after_a_win(harness)
    await fill(ann, "editor-ask-sentence", LOVELY)
    jobs, run = [], harness.services.workers.run
    monkeypatch.setattr(
        harness.services.workers, "run", lambda job, *args, **how: jobs.append(job) or run(job, *args, **how)
    )
    seen = editor_of(ann)
    async with harness.at_once():
        taps = [await ann.send(seen, seen.button("editor-keep")["custom_id"]) for _ in range(4)]
    assert all(tap.acknowledged for tap in taps)
    assert (rules_at(harness), jobs.count(trial.playable)) == ([LOVELY], 1)
    assert any(shows(str(request.json), "editor-trying-rule") for request in harness.env.http_requests)
    await ann.send(seen, seen.button("editor-keep")["custom_id"])
    assert shows(ann.told, "editor-ended-added", number=1)


async def test_working_buys_time_up_to_ten_minutes_and_the_draft_waits_for_the_next_win(harness):
    ann, bo = await after_a_win(harness)
    for _ in range(4):
        await harness.wait(125)
        await press(ann, "editor-build", "editor-back")
    await fill(ann, "editor-ask-sentence", LOVELY)
    await harness.wait(70)
    assert harness.table.game.drafters
    await harness.wait(35)
    await press(ann, "editor-keep")
    assert shows(ann.told, "editor-saved")
    assert rules_at(harness) == []
    await next_round(harness, ann, bo)
    await win_round(harness, ann)
    await ann.tap_table("button-add-rule")
    await press(ann, "editor-keep")
    assert rules_at(harness) == [LOVELY]


async def test_a_rule_drafted_during_play_survives_a_restart_halfway(harness):
    ann, _ = await sit_at_mao(harness, "Ann", "Bo")
    await ann.tap("button-more")
    await ann.tap("button-my-rules")
    await ann.tap("editor-title-draft", ann.private[-1])
    assert not editor_of(ann).has("editor-pass")
    await press(ann, "editor-build", "choice-compare")
    await harness.restart()
    await press(ann, "choice-same-rank", "choice-again")
    assert not editor_of(ann).has("editor-keep")
    await ann.tap("button-back")
    await win_round(harness, ann)
    await ann.tap_table("button-add-rule")
    await press(ann, "editor-keep")
    assert rules_at(harness) == ["when the card has the same rank as the top card, play again"]


async def test_a_tap_on_an_old_editor_shows_the_draft_as_it_is(harness):
    ann, _ = await after_a_win(harness)
    await press(ann, "editor-build")
    old = editor_of(ann)
    await press(ann, "choice-on-draw")
    current = ann.told
    await ann.tap("choice-card", old)
    assert ann.told == current
    assert "When a player draws, …" in ann.told


async def test_a_damaged_draft_is_started_afresh(harness):
    ann, _ = await after_a_win(harness)
    await press(ann, "editor-build")
    await harness.services.db.write(Statement("UPDATE drafts SET draft = '{'"))
    await press(ann, "choice-on-draw")
    assert editor_of(ann).has("editor-ask-sentence")


async def test_earlier_rules_are_the_persons_own_and_can_be_used_again_or_deleted(harness):
    ann, bo = await after_a_win(harness)
    await fill(ann, "editor-ask-sentence", FETCH)
    await press(ann, "editor-keep")
    await own_rules.remember_rule(harness.services.db, ann.id, "No smiling")
    await next_round(harness, ann, bo)
    await win_round(harness, ann)
    await bo.tap_table("button-add-rule")
    assert not editor_of(bo).has("editor-earlier")
    await ann.tap_table("button-add-rule")
    await press(ann, "editor-earlier", fetch := Verbatim(tell(parse(FETCH), "en")))
    assert shows(ann.told, says("fetch"))
    await press(ann, "editor-back", "editor-earlier")
    await ann.choose(fetch, on=editor_of(ann), menu="editor-forget")
    assert "fetch" in ann.told and "smiling" not in ann.told
    await press(ann, "editor-delete", Verbatim("No smiling"), "editor-keep")
    assert list((await own_rules.earlier_rules(harness.services.db, ann.id)).values()) == ["No smiling"]
    assert rules_at(harness) == [FETCH, "No smiling"]


async def test_in_a_democracy_a_rule_is_tried_again_with_one_that_was_added_meanwhile(harness, monkeypatch):
    ann, bo, cy = await sit_at_mao(harness, "Ann", "Bo", "Cy", variant="democracy")
    for person, sentence in ((ann, LOVELY), (bo, FETCH)):
        await person.tap_table("button-add-rule")
        await fill(person, "editor-ask-sentence", sentence)
    tried, run = [], harness.services.workers.run

    async def overtaken(job, *args, **how):
        if job is trial.playable:
            tried.append(args[0])
            if len(tried) == 1:
                await harness.services.tables.apply(harness.live, AddRule(cy.id, parse("kings count as queens")))
        return await run(job, *args, **how)

    monkeypatch.setattr(harness.services.workers, "run", overtaken)
    async with harness.at_once():
        for person in (ann, bo):
            await person.send(editor_of(person), editor_of(person).button("editor-keep")["custom_id"])
    assert sorted(rules_at(harness)) == sorted(["kings count as queens", LOVELY, FETCH])
    assert tuple(each.rule for each in harness.table.game.secrets) in [rules[-3:] for rules in tried]
    await harness.wait(2)
    assert harness.table.phase == "playing"


@pytest.mark.parametrize(
    ("guess", "answer", "credited"),
    [
        ("if the value is 9, say 'Fetch!'", msg("editor-ended-guessed", number=1), True),
        ("when the card is an ace, skip the next player", "editor-ended-guessed-base", False),
        ('when the card is a red 9, say "fetch"', msg("editor-ended-part", number=1), False),
        ("when the card is a king, play again", "editor-ended-guessed-wrong", False),
    ],
)
async def test_the_referee_answers_one_guess_a_round_in_private(harness, guess, answer, credited):
    _, bo = await sit_at_mao(harness, "Ann", "Bo", secrets=[FETCH])
    await open_guess(bo)
    assert editor_of(bo).labels == [msg("editor-build"), msg("editor-ask-sentence")]
    board = harness.board.text
    await fill(bo, "editor-ask-sentence", guess)
    await press(bo, "editor-guess")
    assert shows(bo.told, answer)
    assert (harness.table.game.secrets[0].guessed_by == bo.id) == credited
    assert shows(harness.board, "mao-rule-found", name="Bo", number=1) if credited else harness.board.text == board
    await bo.tap("button-hand", bo.private[-1])
    assert bo.private[-1].has("button-take")
    await bo.tap("button-more")
    await bo.tap("button-notes")
    assert not bo.private[-1].has("notes-guess")


async def test_a_guess_that_the_table_does_not_take_gets_no_answer(harness):
    _, bo = await sit_at_mao(harness, "Ann", "Bo", secrets=[FETCH])
    await open_guess(bo)
    await fill(bo, "editor-ask-sentence", FETCH)
    await harness.edit_table(lambda table: setattr(table.game, "guessed", (bo.id,)))
    await press(bo, "editor-guess")
    assert shows(bo.told, "refused-already-guessed")
    assert not any(shows(seen, "editor-ended-guessed") for seen in bo.private)


async def test_the_dictator_pages_through_every_rule_and_the_base_list(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo", variant="dictator")
    await add_secrets(harness, *(Secret(number=0, author=bo.id, text=f"Honour {n}") for n in range(9)))
    await ann.tap("button-more")
    await ann.tap("button-my-rules")
    first = ann.told
    for _ in range(2):
        await ann.tap(ann.private[-1].labels[0], ann.private[-1])
    assert shows(first, "my-rules-base", rule=msg("base-eight-and-ace"))
    assert ("Honour 8" in first, "Honour 8" in ann.told) == (False, True)
