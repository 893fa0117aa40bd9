from tests.cogs.mao.playing import sit_at_mao


async def test_a_lawful_play_out_of_turn_need_not_wait_for_the_hand_to_be_read(harness):
    ann, _, cy = await sit_at_mao(harness, "Ann", "Bo", "Cy", secrets=["an identical card may be played out of turn"])
    await harness.lay_out("2H 3C 4C", "3H 4C 5D", "2H 9H 5D", top="10H")
    before = cy.hand
    await ann.tap("♥ 2")
    await cy.tap("♥ 9", before)
    assert len(harness.round.pile) == 2
    await cy.tap("♥ 2", before)
    assert (len(harness.round.pile), harness.round.turn, harness.round.faults) == (3, 0, ())
