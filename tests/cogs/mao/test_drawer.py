"""The drawer of words above the cards: when it is open, what its words go with, and that it betrays nothing."""

import re

import pytest

from engine.base.cards import cards
from tests.cogs.mao.playing import fines, knowing, lay, more, open_form, played, say, sit_at_mao
from tests.cogs.maumau.playing import cards_on
from tests.wording import msg, quoted, shows

FETCH, HO = 'when the card is a 9, say "fetch"', 'when the card is a queen, everyone else says "ho"'


def is_open(person):
    return person.hand.has("button-type")


def heading(card):
    return msg("drawer-own-play", card=card)


async def knowing_fetch(harness, *secrets, **options):
    people = await sit_at_mao(
        harness, "Ann", "Bo", **{"referee": "always", "secrets": [FETCH, *secrets], "delay": "off"} | options
    )
    await harness.lay_out("9H 2H 9C 4S 3C", "9S 9D QH 4C 5H 6H", top="10H")
    await knowing(harness, "fetch", "two of clubs")
    return people


async def test_a_card_with_a_phrase_is_two_taps_and_a_doubled_tap_says_it_once(harness):
    ann, bo = await knowing_fetch(harness)
    assert not ann.hand.has(quoted("fetch"))
    await ann.tap("♥ 9")
    opened = ann.hand
    assert shows(opened, heading("♥ 9")) and not is_open(bo)
    for _ in range(2):
        await ann.tap(quoted("fetch"), opened)
    assert ann.hand.button(quoted("fetch"))["style"] != opened.button(quoted("fetch"))["style"]
    await harness.wait(15)
    assert (shows(bo.hand, played("♥ 9", "Ann", "fetch")), fines(harness), is_open(ann)) == (True, [], False)


@pytest.mark.parametrize(("move", "title"), [("♥ 2", heading("♥ 2")), ("button-take", msg("drawer-own-draw"))])
async def test_it_opens_though_nothing_is_due_and_outlasts_anothers_move_but_not_the_grace(harness, move, title):
    ann, bo = await knowing_fetch(harness)
    await lay(ann, move)
    await bo.tap("♥ 5")
    await harness.wait(3.8)
    assert shows(ann.hand, title) and cards_on(ann.hand, enabled=True) == cards_on(ann.hand)
    await harness.wait(0.2)
    assert (is_open(ann), is_open(bo), fines(harness)) == (False, True, [])


async def test_a_card_that_goes_back_opens_none(harness):
    ann, _ = await knowing_fetch(harness)
    await ann.tap("♣ 3")
    assert not is_open(ann)


async def test_hide_leaves_the_grace_running_and_say_opens_it_again_and_prolongs_it(harness):
    ann, _ = await knowing_fetch(harness)
    await ann.tap("♥ 9")
    await ann.tap("button-hide")
    await harness.wait(4)
    assert not is_open(ann)
    await ann.tap("button-say")
    await harness.wait(9)
    assert shows(ann.hand, heading("♥ 9"))
    await ann.tap(quoted("fetch"))
    await harness.wait(30)
    assert (fines(harness), is_open(ann)) == ([], False)


async def test_say_opens_it_when_nobody_has_moved_and_during_a_point_of_order(harness):
    ann, bo = await knowing_fetch(harness)
    await ann.tap("button-say")
    await harness.wait(9)
    assert shows(ann.hand, "drawer-free")
    await harness.wait(2)
    assert not is_open(ann)
    await more(bo, "button-order")
    await ann.tap("button-say")
    await harness.wait(60)
    await ann.tap(quoted("fetch"))
    await bo.tap("button-end-order")
    await harness.wait(30)
    assert (is_open(ann), fines(harness)) == (False, [])


async def test_an_answer_is_two_taps_and_goes_with_the_card_in_the_heading(harness):
    ann, bo, cy = await sit_at_mao(harness, "Ann", "Bo", "Cy", referee="always", secrets=[HO], delay="off")
    await harness.lay_out("QH 3C 4C", "2H 4C 5D", "3H 4C 5D", top="10H")
    await lay(ann, "♥ Q")
    await say(bo, "ho")
    await knowing(harness, "ho")
    await cy.tap("button-say")
    await lay(bo, "♥ 2")
    assert shows(cy.hand, "drawer-other-play", name="Ann", card="♥ Q")
    await cy.tap(quoted("ho"))
    await harness.wait(30)
    assert shows(harness.board, played("♥ Q", "Ann") + " · Bo " + quoted("ho") + " · Cy " + quoted("ho"))
    assert fines(harness) == []


async def test_a_phrase_that_only_ever_answers_goes_to_the_others_card_even_from_ones_own_drawer(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo", referee="always", secrets=[HO], delay="off")
    await harness.lay_out("QH 2D 3C 4C", "QC QD 5D 6D", top="10H")
    await lay(ann, "♥ Q")
    await harness.wait(10)
    await lay(bo, "♦ Q")
    await lay(ann, "♦ 2")
    await harness.wait(10)
    await lay(bo, "♦ 5")
    await lay(ann, "button-take")
    await harness.edit_table(lambda table: table.game.round.set_hand(1, cards("QD QC 6D")))
    await lay(bo, "♦ Q")
    before = fines(harness)
    await ann.tap(quoted("ho"))
    await harness.wait(10)
    assert (harness.round.strip[-1].answers, harness.round.strip[-2].words) == (((0, "ho"),), "")
    assert fines(harness) == before


async def test_a_second_answer_from_a_drawer_that_is_still_open_goes_to_the_newer_card(harness):
    ann, bo, cy = await sit_at_mao(harness, "Ann", "Bo", "Cy", secrets=[HO], delay="off")
    await harness.lay_out("QH 3C 4C", "QS 4C 5D", "3H 4C 5D", top="10H")
    await lay(ann, "♥ Q")
    await say(cy, "ho")
    await knowing(harness, "ho")
    await lay(bo, "♠ Q")
    await cy.tap(quoted("ho"))
    assert [line.answers for line in harness.round.strip[-2:]] == [((2, "ho"),)] * 2


async def test_words_go_with_the_card_that_they_were_meant_for_however_quickly_play_comes_round(harness):
    ann, bo = await knowing_fetch(harness)
    await harness.lay_out("4D 4S 3C", "2C 3C 5C", top="10D", stock="7C 8C 9C 10C")
    await lay(ann, "♦ 4")
    await lay(bo, "button-take")
    await ann.tap("♠ 4")
    await ann.tap("button-name-card")
    await say(ann, "last card")
    await harness.wait(30)
    await more(bo, "button-notes")
    assert fines(harness) == []
    assert shows(bo.told, played("♠ 4", "Ann", "four of spades, last card")) and shows(
        bo.told, played("♦ 4", "Ann") + "\n"
    )


async def test_words_for_a_later_card_do_not_make_up_for_an_earlier_one(harness):
    ann, bo = await knowing_fetch(harness)
    await lay(ann, "♥ 9")
    await lay(bo, "button-take")
    await ann.tap("♣ 9")
    await ann.tap(quoted("fetch"))
    await harness.wait(30)
    assert shows(bo.hand, played("♥ 9", "Ann") + " 🟥") and shows(bo.hand, played("♣ 9", "Ann", "fetch") + "\n")
    assert fines(harness) == [(0, "speak", "fetch")]


async def test_a_tap_that_arrives_just_after_the_grace_stands_with_its_own_card(harness):
    ann, bo = await knowing_fetch(harness, referee="on_appeal")
    await lay(ann, "♥ 9")
    opened = ann.hand
    await lay(bo, "♦ 9")
    await harness.wait(3)
    await ann.tap(quoted("fetch"), opened)
    assert shows(bo.hand, played("♥ 9", "Ann", "fetch"))
    assert [(each.seat, each.fault) for each in harness.round.faults] == [(0, "speak")]


@pytest.mark.parametrize("options", [{"grace": 0}, {"stand_in": 86_400}, {"grace": 0, "stand_in": 86_400}])
async def test_at_a_slow_table_or_with_no_grace_a_move_is_judged_on_done_or_after_a_minute(harness, options):
    ann, bo = await knowing_fetch(harness, **options)
    await ann.tap("♥ 9")
    await harness.wait(50)
    await ann.tap(quoted("fetch"))
    await ann.tap("button-done")
    await lay(bo, "♦ 9")
    assert (fines(harness), is_open(ann)) == ([], False)
    await bo.tap("button-done")
    assert (fines(harness), is_open(bo)) == ([(1, "speak", "fetch")], False)
    await harness.wait(1.1)
    await ann.tap("♣ 9")
    await harness.wait(59.5)
    assert (len(fines(harness)), is_open(ann)) == (1, True)
    await harness.wait(1)
    assert (fines(harness)[1:], is_open(ann)) == ([(0, "speak", "fetch")], False)


async def test_it_is_still_open_after_a_restart_and_the_grace_begins_anew(harness):
    ann, _ = await knowing_fetch(harness)
    await ann.tap("♥ 9")
    await harness.wait(4)
    await harness.restart()
    await harness.wait(3)
    await ann.tap(quoted("fetch"))
    assert is_open(ann)
    await harness.wait(30)
    assert fines(harness) == []


@pytest.mark.parametrize("held", [3, 16, 25])
async def test_of_thirty_phrases_the_first_keep_their_order_and_the_rest_are_under_type(harness, held):
    ann, _ = await sit_at_mao(harness, "Ann", "Bo", delay="off")
    phrases = [
        f"{first} {second}"
        for first in ("red", "old", "odd", "big", "wet")
        for second in ["ox", "elk", "yak", "emu", "hen", "cod"]
    ]
    hand = [
        rank + suit for suit in "CD" for rank in ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
    ][:held]
    await harness.lay_out(" ".join(hand), "2H 3H 4H", top="10H")
    await knowing(harness, *phrases, suits=True)
    await ann.tap("button-take")
    tapped = [found["words"] for row in ann.hand.rows[::-1] for label in row for found in msg("quoted").find_all(label)]
    assert tapped == phrases[: len(tapped)] and ann.hand.has("♣", "♦")
    assert (len(tapped) == 8) == (held == 3) != shows(ann.hand, "drawer-more")
    form = await open_form(ann)
    options = form.modal["components"][1]["component"]["options"]
    assert [each["label"] for each in options] == [quoted(each) for each in phrases[len(tapped) :][:25]]
    await ann.submit(form, heard=[options[0]["value"]])
    assert harness.table.log[-1].text == phrases[len(tapped)]


@pytest.mark.parametrize("options", [{}, {"grace": 0}])
async def test_every_hand_is_alike_at_every_moment_whichever_words_are_due(harness, options):
    """Nobody gives penalties, so nothing may tell the three tables apart."""

    async def record(secret):
        harness.channel = harness.guild.create_text_channel("cards")
        cy, ann, bo = await sit_at_mao(harness, "Cy", "Ann", "Bo", secrets=[secret], delay="off", **options)
        await harness.lay_out("2H 3C 4C", "9H 5C 6C", "QH 5D 6D", top="10H")
        await knowing(harness, "fetch", "ho", "hi", suits=True)
        await lay(cy, "♥ 2")
        steps = {0: (ann, "♥ 9"), 2: (ann, quoted("fetch")), 3: (bo, "♥ Q"), 4: (bo, "♦"), 14: (ann, "button-say")}
        seen = []
        for second in range(28):
            if second in steps and steps[second][0].hand.has(steps[second][1]):
                await steps[second][0].tap(steps[second][1])
            seen += (re.sub(r"1:\d+:", "", str(person.hand.components)) for person in (ann, bo))
            await harness.wait(1)
        return seen

    right, needless, unanswered = [await record(secret) for secret in (FETCH, 'when the card is a 5, say "fetch"', HO)]
    assert right == needless == unanswered and len(set(right)) > 6
