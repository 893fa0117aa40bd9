"""Rules from the whole grammar, accepted by no trial, at a real table."""

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.mao.options import Options
from engine.mao.round.reducer import deal
from engine.mao.round.state import InForce
from tests.engine.mao.rules.strategies import rules
from tests.engine.mao.simulation import CheckedTable, play_perfectly
from tests.engine.mao.table import BASE


@settings(max_examples=25)
@given(st.lists(rules, min_size=1, max_size=4), st.integers(2, 4), st.integers(0, 1000))
def test_a_round_ends_under_any_rules_and_who_knows_them_is_never_at_fault(added, players, seed):
    in_force = (*BASE, *(InForce(number, rule, None, "secret") for number, rule in enumerate(added, 10)))
    round = deal(Options(referee="always", grace=2, jokers=1, hand=3), in_force, players, 0, seed)
    round.moves = 900  # Such rules often keep a round from being won.
    assert play_perfectly(CheckedTable(round)).penalties == []
