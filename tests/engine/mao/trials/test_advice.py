import pytest

from engine.mao.options import Options
from engine.mao.rules import BASE_RULES, parse
from engine.mao.trials.advice import advice_on
from engine.mao.trials.trial import playable


@pytest.mark.parametrize(
    ("sentence", "cause", "rank"),
    [
        ("when the player has 0 cards left, it may not be played", "last-card", None),
        ("when the top card is a king, it may not be played", "dead-end", 13),
        ("queens may not be played", "dead-card", 12),
        ("when a card is played, the player draws 2", "growth", None),
        ('when a card is played, the first to say "mine" makes the player draw 2', "growth", None),
    ],
)
def test_the_cause_is_named_and_the_remedy_passes_another_trial(sentence, cause, rank):
    advice = advice_on(parse(sentence), Options(), 3, seed=1)
    assert (advice.cause, advice.card and advice.card.rank) == (cause, rank)
    assert playable((*BASE_RULES, advice.remedy.rule), Options(), 3, seed=2)


def test_a_ban_on_talk_outlasts_the_remedy_for_a_pick():
    rule = parse("nobody may swear; when a card is played, a player of your choice draws 2")
    advice = advice_on(rule, Options(), 3, seed=1)
    assert advice.cause == "growth" and advice.remedy.rule.clauses[0] == rule.clauses[0]


def test_a_rule_that_fails_only_beside_the_secrets_is_told_no_more_than_that():
    rule, secret = parse("black cards may not be played on kings"), parse("red cards may not be played on kings")
    assert not playable((*BASE_RULES, secret, rule), Options(), 3, seed=1)
    assert advice_on(rule, Options(), 3, seed=1) == ("others", None, 0, None)
