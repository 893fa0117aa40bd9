from engine.base.events import Event
from tests.engine.mao.players.party import laid_party


def test_the_card_for_a_hint_is_not_put_down_to_a_rule():
    party = laid_party("- - hard")
    party.catch_up()
    party.play(0, "2H")
    party.catch_up()
    party.round.give(0, 1)
    party.events.append(Event("hint", 0))
    act = party.play(1, "6H")
    party.catch_up()
    assert party.minds[2].case(act).dealt == (0, 0, 0)
