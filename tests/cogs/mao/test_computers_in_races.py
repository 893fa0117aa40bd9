"""Computer players under races and picks, through the real cogs and the process pool."""

from engine.mao.rules import parse
from tests.cogs.mao.test_computers import beliefs, lone_evening, play_on, record


async def test_computers_learn_a_race_and_a_pick_and_take_part(harness):
    race = parse('when a player draws, the last to make the gesture "slap" draws 1')
    pick = parse("when a card is played, a player of your choice draws 1")
    ann = await lone_evening(harness, race, pick, grace=5, hand=7)
    await play_on(harness, ann, lambda: harness.round.moves >= 12)
    events = await record(harness)
    assert any(each.kind == "say" and each.seat and each.text == "*slaps*" for each in events)
    last = [each for each in events if each.kind == "play"][-1]
    assert any(name in last.text for name in harness.round.names)
    assert not any(each.detail == "bad-call" for each in events)
    for rules in (await beliefs(harness.services.db, harness.table.id)).values():
        assert {race, pick} <= set(rules)
