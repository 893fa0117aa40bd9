"""Adding and guessing a Mao rule, through the real cogs, the process pool and a database."""

import logging

import pytest

from cogs.mao import own_rules
from engine.mao.evening.secrets import AddRule
from engine.mao.evening.state import Secret
from engine.mao.rules import parse, read_back
from engine.mao.trials import trial
from storage.db.database import Statement
from tests.cogs.mao.editing import add_secrets, after_a_win, editor_of, fill, press, win_round
from tests.cogs.mao.playing import lay, sit_at_mao

LOVELY = 'when the card is a heart, say "lovely"'
FETCH = 'when the card is a 9, say "fetch"'
ENDLESS = "when a card is played, the player draws 2"


def rules_at(harness):
    return [read_back(each.rule, "en") if each.rule else each.text for each in harness.table.game.secrets]


async def next_round(harness, *people):
    for person in people:
        await person.tap_table("Next round")
    assert harness.table.phase == "playing"


async def open_guess(person):
    await person.tap("More")
    await person.tap("Notes")
    await person.tap("Guess a rule", person.private[-1])
    await person.tap("Back")


@pytest.mark.parametrize("way", ["menus", "typed"])
async def test_the_winners_rule_is_in_force_in_the_next_round_and_nobody_else_has_seen_it(harness, caplog, way):
    caplog.set_level(logging.INFO)
    ann, bo = await after_a_win(harness, referee="always")
    if way == "menus":
        await press(ann, "Build it", "Certain cards", "♥ Hearts")
        assert "When the card is a heart, …" in ann.told
        await fill(ann, "Say a phrase …", "“lovely”")
    else:
        await fill(ann, "Type it", "If you play a heart, say 'lovely'.")
    assert 'When the card is a heart, say "lovely"' in ann.told
    assert ann.told.count("→ say “lovely”") == 3
    assert "about once in" in ann.told
    await press(ann, "Keep it")
    assert "Yours is rule 1" in ann.told
    assert "Ann added rule 1" in harness.board.text
    await next_round(harness, ann, bo)
    await harness.lay_out("2H 3C 4C", "5H 6C 9C", top="10H")
    await lay(ann, "♥ 2")

    shown = str([seen.components for seen in (*harness.public, *bo.private)])
    ids = [each["custom_id"] for seen in ann.private for each in (*seen.buttons, *seen.menus)]
    assert "lovely" not in shown + str(ids) + caplog.text
    await harness.wait(26)
    assert "failure to say “lovely”" in harness.board.text


async def test_back_undoes_each_step_and_more_can_be_added(harness):
    ann, _ = await after_a_win(harness)
    await press(ann, "Build it", "Card on card", "9", "Q", "‹ Back")
    assert "Card on card › 9" in ann.told
    await press(ann, "K", "Reverse", "‹ Back", "Skip", "And also …", "Draw cards …", "Everyone else", "1")
    await press(ann, "Keep it")
    both = "when a 9 is played on a king, skip the next player and everyone else draws 1"
    assert harness.table.game.secrets[0].rule == parse(both)


async def test_a_phrase_without_a_word_is_refused_and_the_rule_so_far_stays(harness):
    ann, _ = await after_a_win(harness)
    await press(ann, "Build it", "Drawing")
    await fill(ann, "Say a phrase …", "?!")
    assert "A phrase needs a word" in ann.told
    await fill(ann, "Say a phrase …", "@everyone <@1> https://example.com")
    assert "When a player draws" in editor_of(ann).text
    assert not any(active in editor_of(ann).text for active in ("@everyone", "<@1>", "https://"))


async def test_a_text_that_is_no_rule_is_kept_for_mending(harness):
    ann, _ = await after_a_win(harness)
    await fill(ann, "Type it", "no smiling\nno first names")
    assert "I cannot make a rule of that" in ann.told
    assert "Keep it" not in editor_of(ann).labels
    await harness.restart()
    opened = await press(ann, "Fix it")
    assert opened.modal["components"][0]["component"]["value"] == "no smiling\nno first names"


async def test_a_text_that_is_no_rule_becomes_an_honour_rule_in_one_tap(harness):
    ann, bo = await after_a_win(harness)
    await fill(ann, "Type it", "no smiling")
    await press(ann, "Keep my text as an honour rule")
    assert rules_at(harness) == ["no smiling"]
    await ann.tap("Next round", ann.private[-1])
    await bo.tap_table("Next round")
    assert "Draw" in ann.private[-1].labels


async def test_a_strict_sentence_may_be_broken_over_lines(harness):
    ann, _ = await after_a_win(harness)
    await fill(ann, "Type it", 'when the card\nis a heart, say\n"lovely"')
    await press(ann, "Keep it")
    assert rules_at(harness) == [LOVELY]


async def test_a_text_that_cannot_be_taken_is_given_back(harness):
    ann, _ = await after_a_win(harness)
    opened = await press(ann, "Type it")
    await harness.edit_table(lambda table: setattr(table, "phase", "closed"))
    await ann.submit(opened, text="my finest rule")
    assert ann.told.startswith("> my finest rule\n")


async def test_the_examples_count_a_hand_as_the_referee_does(harness):
    ann, _ = await after_a_win(harness)
    await fill(ann, "Type it", 'when a player gets a penalty and the player has 3 cards left, say "ouch"')
    assert ann.told.count("3 left → say “ouch”") == ann.told.count("→") == 3


async def test_the_author_is_told_that_one_pack_has_no_identical_cards(harness):
    ann, _ = await after_a_win(harness)
    await fill(ann, "Type it", "an identical card may be played out of turn")
    assert "allowed out of turn" in ann.told and "no identical cards" in ann.told


async def test_a_sentence_in_any_language_is_read_back_in_the_persons_own(harness):
    ann, bo = await sit_at_mao(harness, "Ann", harness.person("Bo", locale="de"))
    await win_round(harness, ann)
    await bo.tap_table("Add a rule")
    await fill(bo, "Eintippen", "kungar räknas som damer")
    assert "Könige zählen als Damen" in bo.told


async def test_a_rule_that_never_applies_cannot_be_kept_and_costs_no_try(harness):
    ann, _ = await after_a_win(harness)
    await fill(ann, "Type it", 'when the card is red and the card is black, say "never"')
    seen = editor_of(ann)
    assert "never make a difference" in seen.text
    assert "Keep it" not in seen.labels
    await ann.send(seen, seen.button("‹ Back")["custom_id"].replace("back", "keep"))
    assert (rules_at(harness), harness.table.game.drafters[0].refusals) == ([], 0)


async def test_three_refusals_by_the_trial_count_as_a_pass(harness):
    ann, _ = await after_a_win(harness)
    for label, answer in (("Type it", "2 more tries"), ("Reword", "one more try"), ("Reword", "count as a pass")):
        await fill(ann, label, ENDLESS)
        seen = editor_of(ann)
        await ann.tap("Keep it", seen)
        await ann.send(seen, seen.button("Keep it")["custom_id"])  # A doubled tap costs no second try.
        assert answer in ann.told
    assert (rules_at(harness), harness.table.game.drafters) == ([], ())
    assert "Ann added no rule" in harness.board.text


async def test_a_suggestion_can_be_swapped_for_another_and_kept(harness):
    ann, _ = await after_a_win(harness)
    await press(ann, "Surprise me")
    first = ann.told
    await press(ann, "Another")
    second = ann.told
    await press(ann, "Keep it")
    (rule,) = rules_at(harness)
    assert rule[1:] in second
    assert first != second


async def test_passing_lets_the_next_round_begin(harness):
    ann, bo = await after_a_win(harness)
    await press(ann, "Pass", "‹ Back", "Pass")
    assert harness.table.game.drafters
    await press(ann, "Pass")
    assert "Ann added no rule" in harness.board.text
    await next_round(harness, ann, bo)


async def test_an_honour_rule_is_kept_as_written_and_only_its_author_reads_it(harness):
    ann, bo = await after_a_win(harness)
    await fill(ann, "Honour rule", "No *smiling*")
    await press(ann, "Keep it")
    assert rules_at(harness) == ["No *smiling*"]
    await ann.tap("My rules", ann.private[-1])
    assert "**Honour rule 1** · No \\*smiling\\*" in ann.told
    await bo.tap("More")
    await bo.tap("My rules")
    assert "no rule at this table" in bo.told


async def test_doubled_taps_add_one_rule_and_run_one_job_at_a_time(harness, monkeypatch):
    ann, _ = await after_a_win(harness)
    await fill(ann, "Type it", LOVELY)
    jobs, run = [], harness.services.workers.run
    monkeypatch.setattr(
        harness.services.workers, "run", lambda job, *args, **how: jobs.append(job) or run(job, *args, **how)
    )
    seen = editor_of(ann)
    async with harness.at_once():
        taps = [await ann.send(seen, seen.button("Keep it")["custom_id"]) for _ in range(4)]
    assert all(tap.acknowledged for tap in taps)
    assert (rules_at(harness), jobs.count(trial.playable)) == ([LOVELY], 1)
    assert any("Trying it out" in str(request.json) for request in harness.env.http_requests)
    await ann.send(seen, seen.button("Keep it")["custom_id"])
    assert "Yours is rule 1" in ann.told


async def test_working_buys_time_up_to_ten_minutes_and_the_draft_waits_for_the_next_win(harness):
    ann, bo = await after_a_win(harness)
    for _ in range(4):
        await harness.wait(125)
        await press(ann, "Build it", "‹ Back")
    await fill(ann, "Type it", LOVELY)
    await harness.wait(70)
    assert harness.table.game.drafters
    await harness.wait(35)
    await press(ann, "Keep it")
    assert "saved for your next win" in ann.told
    assert rules_at(harness) == []
    await next_round(harness, ann, bo)
    await win_round(harness, ann)
    await ann.tap_table("Add a rule")
    await press(ann, "Keep it")
    assert rules_at(harness) == [LOVELY]


async def test_a_rule_drafted_during_play_survives_a_restart_halfway(harness):
    ann, _ = await sit_at_mao(harness, "Ann", "Bo")
    await ann.tap("More")
    await ann.tap("My rules")
    await ann.tap("Draft a rule", ann.private[-1])
    assert "Pass" not in editor_of(ann).labels
    await press(ann, "Build it", "Same, higher, lower")
    await harness.restart()
    await press(ann, "Same rank", "Play again")
    assert "Keep it" not in editor_of(ann).labels
    await ann.tap("Back")
    await win_round(harness, ann)
    await ann.tap("Add a rule")
    await press(ann, "Keep it")
    assert rules_at(harness) == ["when the card has the same rank as the top card, play again"]


async def test_a_tap_on_an_old_editor_shows_the_draft_as_it_is(harness):
    ann, _ = await after_a_win(harness)
    await press(ann, "Build it")
    old = editor_of(ann)
    await ann.tap_table("Add a rule")
    await press(ann, "Drawing")
    await ann.tap("Certain cards", old)
    assert [seen.text for seen in ann.private[-2:]] == [ann.told] * 2
    assert "When a player draws, …" in ann.told


async def test_a_damaged_draft_is_started_afresh(harness):
    ann, _ = await after_a_win(harness)
    await press(ann, "Build it")
    await harness.services.db.write(Statement("UPDATE drafts SET draft = '{'"))
    await press(ann, "Drawing")
    assert "Type it" in editor_of(ann).labels


async def test_earlier_rules_are_the_persons_own_and_can_be_used_again_or_deleted(harness):
    ann, bo = await after_a_win(harness)
    await fill(ann, "Type it", FETCH)
    await press(ann, "Keep it")
    await own_rules.remember_rule(harness.services.db, ann.id, "No smiling")
    await next_round(harness, ann, bo)
    await win_round(harness, ann)
    await bo.tap_table("Add a rule")
    assert "Earlier rules" not in editor_of(bo).labels
    await ann.tap_table("Add a rule")
    await press(ann, "Earlier rules", FETCH)
    assert "→ say “fetch”" in ann.told
    await press(ann, "‹ Back", "Earlier rules")
    await ann.choose(FETCH, on=editor_of(ann), menu="Delete")
    assert "fetch" in ann.told and "smiling" not in ann.told
    await press(ann, "Delete", "No smiling", "Keep it")
    assert list((await own_rules.earlier_rules(harness.services.db, ann.id)).values()) == ["No smiling"]
    assert rules_at(harness) == [FETCH, "No smiling"]


async def test_in_a_democracy_a_rule_is_tried_again_with_one_that_was_added_meanwhile(harness, monkeypatch):
    ann, bo, cy = await sit_at_mao(harness, "Ann", "Bo", "Cy", variant="democracy")
    for person, sentence in ((ann, LOVELY), (bo, FETCH)):
        await person.tap_table("Add a rule")
        await fill(person, "Type it", sentence)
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
            await person.send(editor_of(person), editor_of(person).button("Keep it")["custom_id"])
    assert sorted(rules_at(harness)) == sorted(["kings count as queens", LOVELY, FETCH])
    assert tuple(each.rule for each in harness.table.game.secrets) in [rules[-3:] for rules in tried]
    await harness.wait(2)
    assert harness.table.phase == "playing"


@pytest.mark.parametrize(
    ("guess", "answer", "credited"),
    [
        ("if the value is 9, say 'Fetch!'", "works like rule 1", True),
        ("when the card is an ace, skip the next player", "one of the base rules", False),
        ('when the card is a red 9, say "fetch"', "part of rule 1", False),
        ("when the card is a king, play again", "No rule in force", False),
    ],
)
async def test_the_referee_answers_one_guess_a_round_in_private(harness, guess, answer, credited):
    _, bo = await sit_at_mao(harness, "Ann", "Bo", secrets=[FETCH])
    await open_guess(bo)
    assert editor_of(bo).labels == ["Build it", "Type it"]
    board = harness.board.text
    await fill(bo, "Type it", guess)
    await press(bo, "Ask the referee")
    assert answer in bo.told
    assert (harness.table.game.secrets[0].guessed_by == bo.id, harness.board.text) == (credited, board)
    await bo.tap("My hand", bo.private[-1])
    assert "Draw" in bo.private[-1].labels
    await bo.tap("More")
    await bo.tap("Notes")
    assert "Guess a rule" not in bo.private[-1].labels


async def test_a_guess_that_the_table_does_not_take_gets_no_answer(harness):
    _, bo = await sit_at_mao(harness, "Ann", "Bo", secrets=[FETCH])
    await open_guess(bo)
    await fill(bo, "Type it", FETCH)
    await harness.edit_table(lambda table: setattr(table.game, "guessed", (bo.id,)))
    await press(bo, "Ask the referee")
    assert "had your guess" in bo.told
    assert "works like" not in str([seen.text for seen in bo.private])


async def test_the_dictator_pages_through_every_rule_and_the_base_list(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo", variant="dictator")
    await add_secrets(harness, *(Secret(number=0, author=bo.id, text=f"Honour {n}") for n in range(9)))
    await ann.tap("More")
    await ann.tap("My rules")
    first = ann.told
    for _ in range(2):
        await ann.tap(ann.private[-1].labels[0], ann.private[-1])
    assert "**Base** · An 8 reverses the direction of play." in first
    assert ("Honour 8" in first, "Honour 8" in ann.told) == (False, True)
