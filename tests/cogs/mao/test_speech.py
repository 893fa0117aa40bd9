"""Speaking with one tap, and the grace that waits for a speaker."""

import pytest

from bench.pace import evening
from bench.pace.__main__ import WORD_RULES
from tests.cogs.mao.playing import lay, played, say, sit_at_mao
from tests.wording import msg, quoted, shows

FETCH, HO = 'when the card is a 9, say "fetch"', 'when the card is a queen, everyone else says "ho"'
KEPT = msg("kept-words", words=quoted("fetch"))


def phrases(person):
    hand = person.hand
    return [label for label in hand.labels if hand.find("quoted", [label]) or hand.find("button-name-card", [label])]


def fines(harness):
    return [(each.seat, each.detail, each.text) for each in harness.table.log if each.kind == "penalty"]


async def knowing_fetch(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo", referee="always", secrets=[FETCH], delay="off")
    await harness.lay_out("9H 9D 9C 3C", "9S 9D 4C 5D 6D", top="10H")
    await lay(ann, "♥ 9", "fetch")
    await harness.wait(5)
    return ann, bo


@pytest.mark.parametrize("taps", [(quoted("fetch"), "♦ 9"), ("♦ 9", quoted("fetch"))])
async def test_a_learnt_phrase_costs_one_tap_before_the_card_or_just_after(harness, taps):
    ann, bo = await knowing_fetch(harness)
    await bo.tap(taps[0])
    assert shows(bo.hand, msg("words-for-card", card="♦ 9") if taps[0] == "♦ 9" else KEPT)
    assert not shows(ann.hand, "Bo " + quoted("fetch"))
    await bo.tap(taps[1])
    await harness.wait(15)
    assert (shows(ann.hand, played("♦ 9", "Bo", "fetch")), fines(harness), bo.hand.menus) == (True, [], [])


async def test_a_second_tap_takes_a_phrase_back_but_a_doubled_one_does_not(harness):
    _, bo = await knowing_fetch(harness)
    stale = bo.hand
    for _ in range(2):
        await bo.tap(quoted("fetch"), stale)
    assert shows(bo.hand.text.splitlines()[-1], KEPT)
    await bo.tap(quoted("fetch"))
    assert not shows(bo.hand, "kept-words")


async def test_armed_words_outlast_a_card_that_goes_back(harness):
    _, bo = await knowing_fetch(harness)
    await bo.tap(quoted("fetch"))
    await bo.tap("♣ 4")
    assert shows(bo.hand, "own-penalty-card", card="♣ 4", fault=msg("fault-card"))
    assert shows(bo.hand, KEPT)
    await harness.wait(1.1)
    await bo.tap("♦ 9")
    await harness.wait(15)
    assert (harness.round.top, fines(harness)) == ("9D", [(1, "card", "")])


async def test_card_name_is_for_the_card_just_played_or_else_the_next(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo", referee="always", delay="off")
    await harness.lay_out("2S 4S 3C 4C", "3S 5S 4C 5D", top="10S")
    await lay(ann, "♠ 2", "two of spades")
    await lay(bo, "♠ 3")
    await bo.tap("button-name-card")
    await harness.wait(13)
    await ann.tap("button-name-card")
    assert shows(ann.hand, "kept-words", words=msg("its-name"))
    await lay(ann, "♠ 4")
    await harness.wait(10)
    assert shows(ann.hand, played("♠ 3", "Bo", "three of spades"))
    assert shows(ann.hand, played("♠ 4", "Ann", "four of spades"))
    assert fines(harness) == []


async def test_an_answer_that_a_penalty_taught_is_said_at_once(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo", referee="always", secrets=[HO], delay="off")
    await harness.lay_out("QH QD 3C 4C", "QC 4C 5D", top="10H")
    await lay(ann, "♥ Q")
    await harness.wait(10)
    await lay(bo, "♣ Q")
    await ann.tap(quoted("ho"))
    assert shows(bo.hand, played("♣ Q", "Bo") + " · Ann " + quoted("ho"))
    await harness.wait(10)
    assert fines(harness) == [(1, "speak", "ho")]


async def test_a_phrase_that_another_has_just_said_is_said_alone_unless_a_card_follows(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo", referee="always", secrets=[WORD_RULES[2]], delay="off")
    await harness.lay_out("3H 2D 2C 4C", "QC 4C 5D", top="10H")
    await lay(ann, "♥ 3", "three cheers")
    await harness.wait(3)
    await bo.tap(quoted("three cheers"))
    await harness.wait(15)
    assert (fines(harness), harness.table.log[-1].text, harness.table.log[-1].seat) == ([], "three cheers", 1)


async def test_a_phrase_that_is_owed_for_two_cards_can_be_tapped_before_and_after_ones_own(harness):
    cheers = 'when the card is a 3, everyone says "cheers"'
    ann, bo = await sit_at_mao(harness, "Ann", "Bo", secrets=[cheers], referee="always")
    await harness.lay_out("3H 4C 5C", "3D 4D 5D", top="10H")
    await lay(ann, "♥ 3", "cheers")
    await harness.wait(3)
    await bo.tap(quoted("cheers"))
    await harness.wait(2)
    await lay(bo, "♦ 3")
    await bo.tap(quoted("cheers"))
    await harness.wait(15)
    assert len(harness.round.hands[1]) == 2


async def test_chatter_gets_no_button_and_buttons_keep_their_places(harness):
    def places():
        rows = [each["components"] for each in bo.hand.components[0]["components"] if each["type"] == 1]
        return {button["label"]: (len(rows) - y, x) for y, row in enumerate(rows) for x, button in enumerate(row)}

    ann, bo = await sit_at_mao(harness, "Ann", "Bo", referee="helps", delay="off")
    await harness.lay_out("7H 2H 3H 4S", "7D 5H 6H 9H", top="10H")
    for person, label in ((ann, "♥ 2"), (bo, "♥ 5"), (ann, "♥ 3"), (bo, "♥ 6")):
        await lay(person, label)
        await person.say("lol")
    await say(ann, "haha")
    await harness.wait(20)
    assert (phrases(bo), fines(harness)) == ([], [])
    await lay(ann, "♥ 7", "last card, have a nice day")
    before = places()
    await lay(bo, "♦ 7", "have a very nice day, have a nice day, last card")
    assert len(phrases(bo)) == 3
    assert all(places()[label] == place for label, place in before.items() if label[0] not in "♥♦")


async def test_say_offers_what_has_no_button(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo", referee="always", secrets=[FETCH], delay="off")
    await harness.lay_out("9H 3C 4C", "9D 4C 5D", top="10H")
    await lay(ann, "♥ 9")
    await ann.say("fetch")
    await lay(bo, "♦ 9")
    form = await bo.tap("button-say")
    [option] = form.modal["components"][1]["component"]["options"]
    await bo.submit(form, heard=[option["value"]])
    await harness.wait(30)
    assert (option["label"], fines(harness)) == (quoted("fetch"), [])


@pytest.mark.parametrize("typing", [True, False])
async def test_the_grace_waits_for_someone_who_is_typing_in_the_channel(harness, typing):
    _, bo = await knowing_fetch(harness)
    await lay(bo, "♦ 9")
    if typing:
        await bo.actor.typing(harness.channel)
    await harness.wait(8)
    await bo.say("fetch")
    await harness.wait(20)
    assert fines(harness) == ([] if typing else [(1, "speak", "fetch")])


async def test_a_message_that_is_corrected_in_the_grace_counts(harness):
    _, bo = await knowing_fetch(harness)
    await lay(bo, "♦ 9")
    message = await bo.say("French")
    await harness.wait(3)
    await bo.actor.edit(message, "fetch")
    await harness.wait(20)
    assert fines(harness) == []


async def test_the_games_own_phrases_follow_the_tables_language_in_mid_round(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo", referee="always", delay="off")
    await harness.lay_out("2H 3C", "3H 4C", top="10H")
    await lay(ann, "♥ 2", "last card")
    await harness.edit_table(lambda table: setattr(table, "language", "de"))
    await lay(bo, "♥ 3")
    await harness.wait(5)
    assert (phrases(bo), fines(harness)) == ([quoted("letzte Karte")], [(1, "speak", "letzte Karte")])


@pytest.mark.parametrize("ways", [("buttons", "chat"), ("say", "buttons")])
async def test_people_who_know_the_rules_are_never_penalised_at_a_persons_pace(harness, ways):
    table = await evening.table(harness, ways, 0, WORD_RULES, know_all=True, referee="always", delay=60, hand=3)
    await table.play(1)
    assert (table.penalties, table.winners) == ([], [True])
    assert sum(player.tapped + player.typed for player in table.players) >= 2
