from datetime import date, timedelta
from random import Random

import pytest

from engine.mao.rules import parse, read_back
from engine.puzzle import days
from engine.puzzle.generation import generate, is_fair

MONDAY = date(2026, 12, 21)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_generated_rule_repeats_with_its_seed_and_can_be_typed_back(level):
    rules = [generate(level, seed) for seed in range(2)]
    assert rules[0] == generate(level, 0) != rules[1]
    assert [parse(read_back(rule, "en")) for rule in rules] == rules


@pytest.mark.parametrize(
    ("condition", "fair"),
    [
        ("the card does not have the same colour as the top card", True),
        ("the card is an ace", False),
        ("the card is not an ace", False),
        ("the card is higher than the top card", False),
        ("the card has the same colour as the top card", False),
    ],
)
def test_a_fair_rule_is_neither_strict_nor_loose_and_never_traps_the_line(condition, fair):
    assert is_fair(parse(f"when {condition}, it may be played; otherwise it may not be played"), Random(1)) == fair


def test_monday_is_easy_and_saturday_hard():
    assert (days.level_of(MONDAY), days.level_of(MONDAY + timedelta(5))) == ("easy", "hard")


def test_the_seed_depends_on_the_day_and_on_the_secret():
    assert len({days.seed_of(MONDAY + timedelta(later), secret) for later in (0, 1) for secret in "ab"}) == 4


@pytest.mark.parametrize(
    ("days_ago", "streaks"), [((), (0, 0)), ((0, 1, 3, 4, 5), (2, 3)), ((1, 2), (2, 2)), ((2, 3), (0, 2))]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, streaks):
    results = {MONDAY - timedelta(each): "solved" for each in days_ago}
    assert days.streaks(results, MONDAY) == (*streaks, len(days_ago))
