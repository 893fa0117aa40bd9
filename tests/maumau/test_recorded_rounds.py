from engine.maumau.record import Record, replay
from tests.shared import shared_lines


def unordered(offers, hands):
    return [sorted(offer.split()) for offer in offers], [sorted(hand) for hand in hands]


def test_every_recorded_round_replays_exactly():
    lines = shared_lines("rounds/maumau.jsonl")
    assert lines
    for line in lines:
        round, offers = replay(Record.model_validate(line))
        expect = line["expect"]
        assert unordered(offers, round.hands) == unordered(expect["offers"], expect["hands"]), line["id"]
        assert (list(round.places), list(round.points)) == (expect["places"], expect["points"]), line["id"]
        assert round.over, line["id"]
