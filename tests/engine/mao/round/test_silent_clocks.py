"""The publisher leaves a message alone if a silent clock has left no trace for its viewer."""

from collections import Counter
from random import Random

from engine.mao.round.moves import Timeout
from engine.table.clocks import waits
from engine.table.game import game_of
from engine.table.reducer import apply
from engine.table.view import view
from tests.engine.table.monkey import life


def silent_steps(table, chance):
    """Let the round's clocks run out, in any order."""
    while clocks := [wait.move for wait in waits(table) if isinstance(getattr(wait.move, "move", None), Timeout)]:
        step = apply(table, chance.choice(clocks), 0)
        if not step.events and step.table.phase == table.phase:
            yield table, step.table
        table = step.table


def test_a_silent_clock_that_changes_a_view_leaves_a_trace_and_most_leave_none():
    traced = Counter()
    for seed in range(12):
        chance = Random(seed)
        for table in (table for table, _ in life(seed, "mao", 80) if chance.random() < 0.15):
            for before, after in silent_steps(table, chance):
                for person in (None, *(player.id for player in table.players[:4] if not player.level)):
                    has_trace = game_of(before).clock_traces(before, person) != game_of(before).clock_traces(
                        after, person
                    )
                    assert has_trace or view(before, person, brief=True) == view(after, person, brief=True), seed
                    traced[has_trace] += 1
    assert traced[False] > traced[True] > 100
