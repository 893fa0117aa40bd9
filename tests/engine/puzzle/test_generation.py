from datetime import date, timedelta
from random import Random
from unittest.mock import patch

import pytest

from engine.mao.rules import parse, read_back
from engine.mao.rules.telling import tell
from engine.mao.rules.telling.sentences import rule_told
from engine.puzzle import days
from engine.puzzle.behaviour import kind_of, passes_for
from engine.puzzle.generation import candidates, generate, is_fair, is_fit
from engine.puzzle.kinds import Kind, kinds_of
from engine.puzzle.making import PARS, puzzle_with_par
from engine.puzzle.solver import solve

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


def test_a_rule_from_the_medium_lists_that_amounts_to_an_easy_one_is_not_set():
    told = {tell(rule, "en", fitting=True): rule for rule in kinds_of("medium")[0].rules}
    plain, real = told["Red and black take turns"], told["On an odd card, play red; on an even card, play black"]
    assert is_fair(plain, Random(0)) and not is_fit(plain, "class-on-class")
    assert is_fit(real, "class-on-class")


def test_a_hard_rule_is_not_set_if_its_opening_cards_turn_it_into_an_easier_one():
    told = {tell(rule, "en", fitting=True): rule for rule in kinds_of("hard")[-1].rules}
    trap = told["If the top two cards match in odd/even, play the same colour; if they differ, change colour"]
    real = told["If the top two cards match in colour, play an odd card; if they differ, play an even card"]
    assert is_fair(trap, Random(0)) and not is_fit(trap, "by-the-last-two")
    assert is_fit(real, "by-the-last-two")


def test_a_rule_is_not_offered_if_it_would_pass_for_another_days_in_that_days_games():
    by_place = rule_told("First play the same colour, then change colour, and so on by turns", fitting=True)[0]
    told = "If the top two cards match in colour, change colour; if they differ, play the same colour"
    pairs = next(rule for rule in kinds_of("hard")[-1].rules if tell(rule, "en", fitting=True) == told)
    assert not passes_for(by_place, pairs)  # Both lay the colours in pairs, but only one fixes where a pair begins.
    with patch("engine.puzzle.generation.kinds_of", lambda level: [Kind("by-the-last-two", level, (pairs,))]):
        assert [list(candidates("hard", Random(1), nearby)) for nearby in ({}, {-30: by_place})] == [[pairs], []]


@pytest.mark.parametrize("days_later", [-1, 1])
def test_neither_a_neighbours_kind_nor_a_twin_from_further_off_is_offered(days_later):
    _, alternating, cycle, *_ = kinds_of("easy")
    # Low and high alternate at 6 in the stored rule, and at 7 in its twin.
    nearby = {days_later: cycle.rules[0], days_later * 60: alternating.rules[2]}
    with patch("engine.puzzle.generation.kinds_of", lambda _: [alternating, cycle]):
        offered = {tell(rule, "en", fitting=True) for rule in candidates("easy", Random(1), nearby)}
    assert offered == {
        "Red and black take turns",
        "Odd and even take turns",
        "Switch between cards from ace to 10 and face cards",
    }


def test_a_kind_of_the_last_week_comes_last():
    *used, rested = kinds_of("easy")
    nearby = {-ago: kind.rules[0] for ago, kind in enumerate(used, 2)}
    assert all(kind_of(next(candidates("easy", Random(seed), nearby))) is rested for seed in range(3))


def test_a_deal_whose_par_is_out_of_range_is_not_set(monkeypatch):
    _, first = puzzle_with_par("easy", 1, {})
    monkeypatch.setitem(PARS, "easy", set(range(31)) - {first})
    puzzle, par = puzzle_with_par("easy", 1, {})
    assert first != par and solve(puzzle)[:2] == (True, par)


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
