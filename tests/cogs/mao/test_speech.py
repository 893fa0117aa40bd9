"""Which phrases get a button, and the grace that waits for a speaker."""

import pytest

from bench.pace import evening
from bench.pace.__main__ import WORD_RULES
from tests.cogs.mao.playing import fines, knowing, lay, say, sit_at_mao
from tests.wording import msg, quoted, shows

FETCH = 'when the card is a 9, say "fetch"'


def phrases(person):
    return [label for label in person.hand.labels if label in (msg("quoted"), msg("button-name-card"))]


async def knowing_fetch(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo", referee="always", secrets=[FETCH], delay="off")
    await harness.lay_out("9H 9D 9C 3C", "9S 9D 4C 5D 6D", top="10H")
    await lay(ann, "♥ 9", "fetch")
    await harness.wait(5)
    return ann, bo


async def test_a_phrase_that_is_owed_for_two_cards_is_tapped_twice(harness):
    cheers = 'when the card is a 3, everyone says "cheers"'
    ann, bo = await sit_at_mao(harness, "Ann", "Bo", secrets=[cheers], referee="always")
    await harness.lay_out("3H 4C 5C", "3D 4D 5D", top="10H")
    await knowing(harness, "cheers")
    await lay(ann, "♥ 3", "cheers")
    await lay(bo, "♦ 3")
    for _ in range(2):
        await bo.tap(quoted("cheers"))
    await harness.wait(15)
    assert len(harness.round.hands[1]) == 2


async def test_where_the_heading_shows_no_card_the_button_spells_out_the_one_that_it_names(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo", referee="always", delay="off")
    await harness.lay_out("2S 4S 3C 4C", "2H 5S 4C 5D", top="10S")
    await lay(ann, "♠ 2")
    await lay(bo, "♥ 2")
    await harness.wait(4)
    await ann.tap("button-say")
    assert shows(ann.hand, "drawer-own-penalty") and phrases(ann) == [quoted("two of spades")]
    await ann.tap(quoted("two of spades"))
    await harness.wait(30)
    assert fines(harness) == [(0, "speak", "two of spades")]


async def test_chatter_gets_no_button_and_buttons_keep_their_places(harness):
    def places():
        rows = enumerate(reversed(bo.hand.rows))
        return {label: (y, x) for y, row in rows for x, label in enumerate(row) if label in phrases(bo)}

    ann, bo = await sit_at_mao(harness, "Ann", "Bo", referee="helps", delay="off")
    await harness.lay_out("7H 2H 3H 4S", "7D 5H 6H 9H", top="10H")
    for person, label in ((ann, "♥ 2"), (bo, "♥ 5"), (ann, "♥ 3"), (bo, "♥ 6")):
        await lay(person, label)
        await person.say("lol")
    await say(ann, "haha")
    await harness.wait(20)
    await bo.tap("button-say")
    assert (phrases(bo), fines(harness)) == ([], [])
    await lay(ann, "♥ 7", "last card, have a nice day")
    before = places()
    await say(ann, "have a very nice day, have a nice day, last card")
    assert len(before) == 2 and before.items() < places().items()


async def test_type_offers_what_has_no_button(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo", referee="always", secrets=[FETCH], delay="off")
    await harness.lay_out("9H 3C 4C", "9D 4C 5D", top="10H")
    await lay(ann, "♥ 9")
    await ann.say("fetch")
    await lay(bo, "♦ 9")
    form = await bo.tap("button-type")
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
    await bo.tap("button-say")
    assert (phrases(bo), fines(harness)) == ([quoted("letzte Karte")], [(1, "speak", "letzte Karte")])


@pytest.mark.parametrize("ways", [("buttons", "chat"), ("say", "buttons")])
async def test_people_who_know_the_rules_are_never_penalised_at_a_persons_pace(harness, ways):
    table = await evening.table(harness, ways, 0, WORD_RULES, know_all=True, referee="always", delay=60, hand=3)
    await table.play(1)
    assert (table.penalties, table.winners) == ([], [True])
    assert sum(player.tapped + player.typed for player in table.players) >= 2
