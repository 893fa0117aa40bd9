import json

import cli
from tests.shared import shared_file, shared_lines


def unordered(result):
    offers, hands = [sorted(offer.split()) for offer in result["offers"]], [sorted(hand) for hand in result["hands"]]
    return {**result, "offers": offers, "hands": hands}


def test_every_recorded_round_replays_exactly(capsys):
    rounds = shared_lines("rounds/maumau.jsonl")
    assert rounds
    assert cli.main(["replay", str(shared_file("rounds/maumau.jsonl"))]) == 0
    for round, line in zip(rounds, capsys.readouterr().out.splitlines(), strict=True):
        assert unordered(json.loads(line)) == unordered({"id": round["id"], **round["expect"]})
