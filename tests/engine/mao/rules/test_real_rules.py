from bench.mao_rules import sentences, stated
from tests.shared import shared_lines


def test_every_sentence_gets_every_case_of_its_rule_right():
    judgeable = [real for real in shared_lines("mao-rules/rules.jsonl") if real.get("cases")]
    assert stated(judgeable) == list(sentences())
    assert len(sentences()) >= 87
