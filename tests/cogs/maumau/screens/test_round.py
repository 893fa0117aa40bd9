"""What a Mau-Mau hand and table say about what has happened and what is awaited."""

from cogs.ui import fit
from engine.settings.presets import BUILT_IN, changed
from tests.cogs.maumau.playing import cards_on
from tests.limits import walk
from tests.wording import computer, shows


async def test_a_lone_player_reads_all_that_the_computers_did_and_the_buttons_then_stay_put(harness):
    (ann,) = await harness.sit("Ann", computers=6)
    await harness.lay_out("9H KS AS", *["KS AS QS"] * 6, top="10H", stock="10C KC QC AC 10D KD QH")
    await ann.tap("♥ 9")
    await harness.wait(40)
    assert [shows(ann.hand, "log-draw", name=computer(number), count=1) for number in range(1, 7)] == [True] * 6
    height = ann.hand.text.count("\n")
    await ann.tap("button-draw")
    assert (cards_on(ann.hand, enabled=True), ann.hand.text.count("\n")) == (["♥ Q"], height)


async def test_a_lone_player_reads_the_moves_that_ended_the_round(harness):
    (ann,) = await harness.sit("Ann", computers=2)
    await harness.lay_out("9H KS AS", "QH AS QS", "KH", top="10H")
    await ann.tap("♥ 9")
    await harness.wait(20)
    assert shows(ann.hand, "round-won")
    assert shows(ann.hand, "log-play", name=computer(1), card="♥ Q")
    assert shows(ann.hand, "log-play", name=computer(2), card="♥ K")


async def test_a_paused_table_says_so_everywhere_and_can_be_joined_and_resumed(harness):
    ann, _ = await harness.sit("Ann", "Bo")
    await harness.lay_out("9H KS", "KS AS", top="10H")
    await ann.tap("button-more")
    await ann.tap("button-pause")
    cy = harness.person("Cy")
    await cy.tap_table("button-join")
    assert all(
        shows(seen, "table-paused") and not shows(seen, "hand-turn") for seen in (harness.board, ann.hand, cy.hand)
    )
    await ann.tap("button-resume")
    assert shows(ann.hand, "hand-turn")


def places(hand):
    """Each button's row and column."""
    rows = [each["components"] for each in walk(hand.components) if each["type"] == 1]
    return {button["label"]: (at, column) for at, row in enumerate(rows) for column, button in enumerate(row)}, len(
        rows
    )


async def test_no_button_moves_during_ones_own_turn(harness):
    rules = changed(BUILT_IN["standard"], {"five_seconds": True})
    ann, _ = await harness.sit("Annabel Marguerite of Rosewood", "Bo", rules=rules)
    await harness.lay_out("9H KS AS 7D", "KS AS", top="10H", stock="7C 10C 8C")
    before, height = places(ann.hand)
    await harness.wait(5)
    await ann.tap("button-draw")
    after, new_height = places(ann.hand)
    assert (before.items() <= after.items(), len(after) - len(before), new_height) == (True, 2, height)
    assert all(fit.width(line[3:]) <= fit.SMALL_LINE for line in ann.hand.text.splitlines()[-2:])
