"""What a player can see of the last few cards, of penalties, and of the evening so far."""

from engine.table.hosting import Stop
from tests.cogs.mao.playing import BENEATH, appeal, failure_to_say, lay, more, played, say, sit_at_mao
from tests.wording import Verbatim, msg, quoted, shows

FETCH = 'when the card is a 9, say "fetch"'


def layout(person):
    """Where each button of a row is, counted from the bottom."""
    return {label: (y, x) for y, row in enumerate(reversed(person.hand.rows)) for x, label in enumerate(row)}


async def test_what_was_said_with_the_top_card_outlasts_chat_draws_and_tries(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo", delay="off")
    await harness.lay_out("JS 3C 4C", "3H 4C 5D", top="10H")
    await lay(ann, "♠ J")
    for line in ("oh this is going to be good", "jack of spades, diamonds", "sorry Bo", "not sorry"):
        await ann.say(line)
    for person in (bo, ann) * 3:
        await lay(person, "button-take")
    for seen in (bo.hand, harness.board):
        assert "diamonds" in next(line for line in seen.text.splitlines() if shows(line, played("♠ J", "Ann")))


async def test_a_penalty_is_on_its_card_and_stands_out_on_the_hand_of_who_got_it(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo", referee="always", secrets=[FETCH], delay="off")
    await harness.lay_out("9H 3H 4C", "2H 4C 5D", top="10H")
    await lay(ann, "♥ 9")
    await harness.wait(4)
    await lay(bo, "♥ 2")
    await harness.wait(40)
    marked = played("♥ 9", "Ann") + " 🟥\u00a0"
    assert all(
        shows(seen, marked + msg("strip-fault-speak", words=quoted("fetch"))) for seen in (bo.hand, harness.board)
    )
    assert shows(ann.hand, marked + "**" + failure_to_say("fetch") + "**")


async def test_no_button_moves_while_a_penalty_card_and_long_words_arrive(harness):
    ann, bo = await sit_at_mao(harness, "Ann with a rather long nickname", "Bo")
    before = layout(ann)
    await say(bo, "WHAT A MARVELLOUS WEEK WE ARE HAVING " * 5)
    await harness.wait(31)
    assert before.items() < layout(ann).items()


async def test_the_penalty_panel_keeps_its_buttons_while_play_goes_on_and_an_earlier_act_is_two_taps_away(harness):
    ann, bo, cy = await sit_at_mao(harness, "Ann", "Bo", "Cy", secrets=[FETCH], delay="off")
    await harness.lay_out("9H 3H 4C", "2H 4C 5D", "KH QD JD", top="10H")
    await lay(ann, "♥ 9")
    await lay(bo, "♥ 2")
    await cy.tap("button-penalty")
    panel = cy.hand
    await lay(ann, "♣ 4")
    assert (cy.hand.components, panel.menus) == (panel.components, [])
    await cy.tap(msg("act-play", name="Ann", card="♥ 9"))
    await cy.tap("charge-speak")
    await harness.wait(5)
    assert shows(harness.board, played("♥ 9", "Ann") + " 🟥")


async def test_someone_who_stalls_is_penalised_by_name_and_loses_the_appeal(harness):
    ann, bo, cy = await sit_at_mao(harness, "Ann", "Bo", "Cy")
    await harness.lay_out("2H 3H 4C", "5H 4C 5D", "KH QD JD", top="10H")
    await lay(ann, "♥ 2")
    await harness.wait(24)
    for label in ("button-penalty", "charge-delay", Verbatim("Bo")):
        await cy.tap(label)
    await appeal(bo)
    assert shows(bo.hand, "own-appeal-upheld")
    assert list(map(len, harness.round.hands)) == [2, 5, 3]
    await more(cy, "button-notes")
    penalty = msg("own-penalty", sign="🟥", fault="Bo: " + msg("fault-delay"), giver="Cy")
    assert shows(cy.told, played("♥ 2", "Ann") + BENEATH + penalty + BENEATH + msg("mao-appeal-upheld", name="Bo"))


async def test_notes_goes_round_by_round_and_the_next_deal_brings_the_cards_back(harness):
    ann, bo = await sit_at_mao(harness, "Ann", "Bo", hand=3)
    await harness.wait(31)
    await harness.lay_out("2H", "5H 4C 5D", top="10H")
    await lay(ann, "♥ 2", "Mao")
    await harness.wait(15)
    await ann.tap("button-more")
    await ann.tap("button-notes")
    before_the_card = played("♥ 2", "Ann", "Mao").pattern().split(ann.told)[0]
    assert shows(before_the_card, "mao-penalty", act="Ann", fault=msg("fault-timer"), count=1)
    await harness.edit_table(lambda table: setattr(table.game, "drafters", ()))
    await bo.tap_table("button-next-round")
    await harness.wait(31)
    assert ann.private[-1].has("button-take")
    await more(ann, "button-notes")
    assert [line for line in ann.told.splitlines() if line == msg("notes-round")] == [
        msg("notes-round", round=n) for n in (1, 2)
    ]
    await ann.tap("button-back")
    assert ann.private[-1].has("button-take")


async def test_the_reveal_tells_every_base_rule_in_a_players_words(harness):
    _, bo = await sit_at_mao(harness, "Ann", "Bo", secrets=['when the card is red, say "{rank}"'])
    await harness.run(harness.services.tables.apply(harness.live, Stop(0, moderator=True)))
    await bo.tap_table("button-base-rules")
    assert all(shows(bo.told, f"base-{rule}") for rule in ("matching", "seven", "spades", "mao", "talking"))
    assert shows(bo.told, "base-delay", seconds=30)
    assert "{" not in bo.told + harness.board.text
