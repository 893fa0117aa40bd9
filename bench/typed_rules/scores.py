"""Marks readings against their labels, and sums the marks up."""

from collections.abc import Mapping, Sequence
from time import process_time
from typing import Literal, NamedTuple

from bench.typed_rules.lines import Line
from engine.mao.rules.model.rule import walk
from engine.mao.rules.model.social import HonourTask
from engine.mao.rules.reader import read
from engine.mao.rules.reader.likeness import alike
from engine.mao.trials.guessing import behaves_like


class Score(NamedTuple):
    line: Line
    is_right: bool  # Whether the first reading is.
    is_sure: bool
    read_as: Literal["judged", "task", "nothing"] = "nothing"  # The first reading is an honour task, or any other rule.
    seconds: float = 0


def scored(line: Line) -> Score:
    start = process_time()
    result = read(line.typed, line.language, fitting=line.fitting)
    seconds = process_time() - start
    if not result.readings:
        return Score(line, False, False, seconds=seconds)
    first, meant = result.readings[0].rule, line.rule
    is_right = meant is not None and (
        alike(first, meant, fitting=True) if line.fitting else behaves_like(first, meant, 1)
    )
    is_a_task = any(isinstance(each, HonourTask) for each in walk(first))
    return Score(line, is_right, result.sure, "task" if is_a_task else "judged", seconds)


def table(sets: Mapping[str, Sequence[Score]]) -> str:
    """A set's rules and its lines that are beyond the language get a row each."""
    rows = [
        "| Lines | Count | Right at first | Wrong and sure | Right but doubted | Wrong rule | Wrong task | Unread |"
    ]
    for name, scores in sets.items():
        rules = [each for each in scores if each.line.label != "-"]
        beyond = [each for each in scores if each.line.label == "-"]
        rows += [_row(name, rules)] if rules else []
        rows += [_row(f"{name}, no rule" if rules else name, beyond)] if beyond else []
    return "\n".join(rows)


def _row(name: str, scores: Sequence[Score]) -> str:
    """The last three columns divide the lines that were not read right by what their first reading is."""
    right = [each for each in scores if each.is_right]
    wrong = [each for each in scores if not each.is_right]
    shares = (
        (len(right), scores if scores[0].line.label != "-" else ()),
        (sum(each.is_sure for each in wrong), scores),
        (sum(not each.is_sure for each in right), right),
        *((sum(each.read_as == sort for each in wrong), scores) for sort in ("judged", "task", "nothing")),
    )
    cells = (f"{100 * count / len(of):.1f} %" if of else "" for count, of in shares)
    return f"| {name} | {len(scores)} | {' | '.join(cells)} |"
