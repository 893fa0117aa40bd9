import pytest

from engine.locales import LANGUAGES
from engine.mao.options import Options
from engine.mao.rules import BASE_RULES, invent, parse, read_back
from engine.mao.trials.trial import playable, preview


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_seed_gives_one_rule_that_can_be_typed(language):
    for seed in range(20):
        rule = invent(seed, language)
        assert rule == invent(seed, language) == parse(read_back(rule, language), language)


def test_inventions_vary():
    invented = [invent(seed, "en") for seed in range(200)]
    assert len(set(invented)) > 140
    outcomes = {rule.clauses[0].then[0].type for rule in invented}
    assert outcomes == {"say", "skip", "reverse", "again", "draw", "swap-hands", "forbid"}


@pytest.mark.parametrize("seed", range(8))
def test_an_invention_comes_up_and_lets_rounds_end(seed):
    rule = invent(seed, "en")
    assert preview(rule, 4, seed).frequency > 0.02
    assert playable((*BASE_RULES, rule), Options(), 4, seed)
