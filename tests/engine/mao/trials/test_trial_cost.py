"""Rules that are within every limit of the language, and still too costly to judge."""

import pytest

from engine.base.cards import card
from engine.base.events import Refused
from engine.mao.options import MAX_RULES, Options
from engine.mao.rules import BASE_RULES, Deed, Rule, parse
from engine.mao.rules.model.outcomes import Say
from engine.mao.trials import cost
from engine.mao.trials.playable import invent_playable
from engine.mao.trials.trial import playable

WORDY = "; ".join([" and ".join(['say "{e,9x}{b,9x}{c,9x}{d,9x}"'] * 3)] * 3)
LONG_ROUNDS = "when the number of cards played is less than 250 and the player has 1 card left, draw 1"


def test_a_flood_of_words_is_refused_before_a_round_is_played(monkeypatch):
    monkeypatch.delattr(cost.Rulebook, "judge")
    rules = (parse(LONG_ROUNDS), *[parse(WORDY)] * 12)
    with pytest.raises(Refused, match="too-costly"):
        playable(rules, Options(), 4, seed=1)
    assert invent_playable(rules, Options(), 4, "en", seed=1) is None


def test_a_full_evening_of_phrases_for_everyone_is_not_too_costly():
    rules = [Rule.of(Say(role="everyone", phrase=(f"word {number}",))) for number in range(MAX_RULES)]
    assert playable((*BASE_RULES, *rules, parse(WORDY)), Options(hand=3), 4, seed=1)


def test_a_trial_ends_when_its_steps_are_used_up(monkeypatch):
    monkeypatch.setattr(cost, "_MOST_STEPS", cost._MOST_STEPS // 10)
    assert playable(BASE_RULES, Options(), 4, seed=1)
    with pytest.raises(Refused, match="too-costly"):
        playable((*BASE_RULES, parse(LONG_ROUNDS)), Options(), 4, seed=1)


def test_clauses_that_demand_only_words_cost_a_trial_nothing(monkeypatch):
    monkeypatch.setattr(cost, "_MOST_STEPS", cost._MOST_STEPS // 10)
    wordy = parse("; ".join(['when the sum of the last 8 cards is more than 30, say "ho" and say "hum"'] * 3))
    assert invent_playable((wordy,) * 33, Options(), 4, "en", seed=1)


def test_a_clause_of_words_still_decides_when_its_otherwise_applies():
    rule = parse('when the card is red, say "ho"; otherwise skip the next player')
    book = cost.TrialBook((rule,))
    verdicts = (book.judge(book.begin(card("9C"), 4), Deed("play", 0, 5, True, card(each))) for each in ("9H", "9S"))
    assert [len(verdict.effects) for verdict in verdicts] == [0, 1]


def test_near_the_limit_of_phrases_a_rule_without_words_is_invented():
    full = tuple(Rule.of(*(Say(phrase=(f"{word} {number}",)) for word in "abcd")) for number in range(50))
    assert all(invent_playable(full, Options(hand=3), 2, "en", seed) for seed in range(4))
