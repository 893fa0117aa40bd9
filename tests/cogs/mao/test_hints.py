"""Hints in Notes, and what comes of finding a rule."""

from engine.base.cards import card
from engine.mao.evening.play import Automatic
from engine.mao.evening.state import Hinted
from engine.mao.round.moves import Play
from engine.mao.rules import parse
from tests.cogs.mao.editing import fill, press
from tests.cogs.mao.playing import lay, more, played, sit_at_mao
from tests.cogs.mao.test_computers import lone_evening
from tests.cogs.mao.test_rule_editor import open_guess
from tests.wording import msg, shows

CLUBS, NINES = 'when the card is a club, say "moo"', "when the card is a 9, play again"


def cards_held(harness):
    return len(harness.round.hands[0])


async def ask(harness, person):
    await harness.wait(1.1)
    await person.tap("button-hint")


async def guess(person, sentence):
    await fill(person, "editor-ask-sentence", sentence)
    await press(person, "editor-guess")


async def test_hints_get_sharper_filter_the_notes_and_can_be_read_again(harness):
    ann = await lone_evening(harness, parse(CLUBS), computers=1)
    await harness.lay_out("5C 5D 2H 3H", "9S 10S 4S", top="5H")
    await lay(ann, "♣ 5")
    assert not ann.hand.has("button-hint")
    await more(ann, "button-notes")
    assert not ann.hand.has("button-my-hints")
    await harness.wait(1.1)
    held = cards_held(harness)
    await ann.tap("button-hint")
    assert shows(ann.hand, "hint-for-rule", number=1, clues=msg("clue-suit") + " " + msg("clue-player"))
    assert shows(harness.board, "mao-hint", name="Ann")
    assert (cards_held(harness), shows(harness.board, "clue-suit")) == (held + 1, False)
    await ask(harness, ann)
    assert shows(ann.hand, "clue-this-suit") and shows(ann.hand, played("♣ 5", "Ann"))
    assert [each["value"] for menu in ann.hand.menus for each in menu["options"] if each["default"]] == ["-", "C", "-"]
    await ask(harness, ann)
    assert shows(ann.hand, "refused-no-hint-left") and len(harness.table.game.hinted) == 2
    await harness.restart()
    await ann.tap("button-my-hints")
    assert shows(ann.hand, "clue-suit") and shows(ann.hand, "clue-this-suit")
    await ann.tap("button-back")
    assert ann.hand.has("button-take")


async def test_a_double_tap_costs_one_card_whichever_button_it_meets(harness):
    ann = await lone_evening(harness, parse(CLUBS), computers=1)
    await harness.lay_out("2H 3H", "9S 10S", top="5H")
    await more(ann, "button-notes")
    old = ann.hand
    await ann.tap("button-hint")
    assert cards_held(harness) == 2
    await harness.wait(1.1)
    async with harness.at_once():
        for _ in range(2):
            await ann.tap("button-hint", old)
    await ann.tap("button-hint")
    await harness.wait(2)
    await ann.tap("button-hint", old)
    assert cards_held(harness) == 3 and shows(ann.hand, "clue-suit")


async def test_many_hints_are_paged(harness):
    ann = await lone_evening(harness, *[parse(CLUBS)] * 5, computers=1)
    paid = tuple(Hinted(ann.id, number) for number in range(1, 6) for _ in range(2))
    await harness.edit_table(lambda table: setattr(table.game, "hinted", paid))
    await more(ann, "button-notes")
    await ann.tap("button-my-hints")
    assert [shows(ann.hand, "hint-for-rule", number=number) for number in (1, 2, 5)] == [False, True, True]
    await ann.tap("button-older")
    assert shows(ann.hand, "hint-for-rule", number=1) and not ann.hand.has("button-older")


async def test_among_people_there_is_no_hint_and_a_find_is_told_and_counted_but_earns_no_rule(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo", secrets=[CLUBS])
    await more(bo, "button-notes")
    assert not bo.hand.has("button-hint")
    await bo.send(bo.hand, bo.hand.button("notes-guess")["custom_id"].replace("guess", "hint:0"))
    assert shows(bo.hand, "refused-no-hints-here")
    await bo.tap("button-back")
    await open_guess(bo)
    await guess(bo, CLUBS)
    assert shows(bo.told, "editor-ended-guessed", number=1) and harness.table.game.finder is None
    assert shows(harness.board, "mao-rule-found", name="Bo", number=1)
    assert not any("moo" in seen.text for seen in (*harness.public, *ann.private))
    await bo.slash("stats")
    assert shows(bo.told, "stats-rules-found", count=1)


async def computer_wins(harness, ann):
    await harness.lay_out("2S 3S", "5D", top="5H")
    await ann.tap("button-take")
    await harness.run(harness.services.tables.apply(harness.live, Automatic(Play(1, card("5D"), "Mao"))))
    await harness.wait(6)
    assert harness.table.game.winner == harness.table.players[1].id


async def test_a_lone_finder_adds_a_rule_after_the_computer_that_won(harness):
    ann = await lone_evening(harness, parse(CLUBS), computers=1)
    await harness.lay_out("2S 3S", "5D", top="5H")
    await open_guess(ann)
    await guess(ann, CLUBS)
    assert shows(ann.told, "editor-ended-found-add-later", number=1)
    await ann.tap("button-hand", ann.private[-1])
    await computer_wins(harness, ann)
    assert shows(harness.board, "drafting", names="Ann")
    await harness.wait(30)
    assert shows(harness.public[-1], "ping-rule")
    await ann.tap("button-add-rule")
    await fill(ann, "editor-ask-sentence", NINES)
    await press(ann, "editor-keep")
    assert [each.author for each in harness.table.game.secrets] == [0, harness.table.players[1].id, ann.id]
    await ann.slash("stats")
    assert shows(
        ann.told,
        "Ann · " + msg("stats-rules-found", count=1) + "\n" + msg("stats-computers", won=msg("stats-rounds", wins=0)),
    )


async def test_a_find_between_rounds_is_told_there_and_earns_a_rule_at_once(harness):
    ann = await lone_evening(harness, parse(CLUBS), computers=1)
    await computer_wins(harness, ann)
    await more(ann, "button-notes")
    assert not ann.hand.has("button-hint")
    await ann.tap("notes-guess")
    await guess(ann, CLUBS)
    assert any(shows(seen, "editor-ended-found-add-now", number=1) for seen in ann.private)
    assert shows(harness.board, "mao-rule-found", name="Ann", number=1)
    assert ann.hand.has("button-add-rule")
