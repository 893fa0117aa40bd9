"""Big hands, names and typed text on a table's screens."""

import pytest

from engine.maumau.round.reducer import cards_for
from engine.settings.presets import BUILT_IN, changed
from tests.cogs.maumau.playing import cards_on, play_round
from tests.cogs.table.playing import draw_button
from tests.wording import msg, shows

STANDARD = BUILT_IN["standard"]


@pytest.mark.parametrize("game", ["maumau", "mao"])
@pytest.mark.parametrize("size", [20, 21, 25, 26, 150])
async def test_every_card_of_a_big_hand_can_be_reached(harness, game, size):
    rules = changed(STANDARD, {"deck": 52, "jokers": 3, "runde": True})
    ann, _ = await harness.sit("Ann", "Bo", rules=rules if game == "maumau" else None, game=game)
    held = cards_for(rules, 12)[: size - 1]
    await harness.lay_out(" ".join((*held, "KD")), "QH QS", top="KH")
    seen = cards_on(ann.hand)
    while len(seen) < size:
        await ann.tap("button-page")
        assert ann.hand.allows(draw_button(harness), "button-mau" if game == "maumau" else "button-say")
        seen += cards_on(ann.hand)
    assert len(seen) == size
    while "♦ K" not in ann.hand.labels:
        await ann.tap("button-page")
    await ann.tap("♦ K")
    assert harness.round.top == "KD"


async def test_the_table_names_who_acted_and_who_is_next(harness):
    ann, bo, cy = await harness.sit(
        "Ann", "Bo", "Cy", rules=changed(STANDARD, {"calls.check": "referee", "calls.grace": 0})
    )
    await harness.lay_out("9C KC", "8H KS", "QS QC", top="10H", stock="7D 8D 9D")
    await ann.tap("button-draw")
    assert shows(harness.board, "log-draw", name="Ann", count=1)
    assert shows(harness.board, "seat-on-turn", name="Bo")
    await bo.tap("♥ 8")
    assert shows(harness.board, "log-play", name="Bo", card="♥ 8")
    assert shows(harness.board, "log-fined", name="Bo", fault="no-mau", mau=msg("button-mau"), count=1)
    assert shows(harness.board, "log-skip", name="Cy")
    assert shows(harness.board, "seat-on-turn", name="Ann")
    assert shows(cy.hand, "hand-waiting", name="Ann")


@pytest.mark.parametrize("game", ["maumau", "mao"])
async def test_a_nickname_stays_text_and_pings_nobody(harness, game):
    await harness.sit("`` @everyone <@1> **", "# Bo", game=game)
    await harness.wait(31)
    assert "\\`\\` @\u200beveryone \\<\u200b@\u200b1\\> \\*\\*" in harness.board.text
    assert "\n# Bo" not in harness.board.text
    on_turn = harness.table.players[harness.round.turn].id
    mentions = [body["allowed_mentions"] for body in harness.sent]
    assert all(each["parse"] == [] and each.get("users", [on_turn]) == [on_turn] for each in mentions)


async def test_a_message_that_automod_blocks_is_sent_again_without_what_people_typed(harness):
    ann, bo = await harness.sit("Rude word", "Bo")
    await harness.lay_out("9H KH KC", "QH QS KS", top="10H")
    token = harness.services.publisher.messages(harness.live).board.token.interaction.token
    harness.env.inject_error("PATCH", f"/webhooks/*/{token}/messages/@original", status=400, code=200000)
    await ann.tap("♥ 9")
    assert "Rude" not in harness.board.text
    assert shows(harness.board, "log-play", card="♥ 9")
    await harness.lay_out("9H", "QH", top="10H")
    await play_round(harness, [ann, bo])
    for person in (ann, bo):
        await person.tap("button-rematch")
    assert "Bo" in harness.board.text
