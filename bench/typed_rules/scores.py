"""Marks readings against their labels, and sums the marks up."""

from collections.abc import Mapping, Sequence
from time import process_time
from typing import NamedTuple

from bench.typed_rules.lines import Line
from engine.mao.rules.reader import read
from engine.mao.rules.reader.likeness import alike
from engine.mao.trials.guessing import behaves_like


class Score(NamedTuple):
    line: Line
    is_right: bool  # Whether the first reading is.
    is_sure: bool
    seconds: float = 0


def scored(line: Line) -> Score:
    start = process_time()
    result = read(line.typed, line.language, fitting=line.fitting)
    seconds = process_time() - start
    if not (result.readings and line.rule):
        return Score(line, False, result.sure, seconds)
    first = result.readings[0].rule
    is_right = alike(first, line.rule, fitting=True) if line.fitting else behaves_like(first, line.rule, 1)
    return Score(line, is_right, result.sure, seconds)


def table(sets: Mapping[str, Sequence[Score]]) -> str:
    rows = ["| Lines | Rules | Right at first | Wrong and sure | Right but doubted | Beyond the language, yet sure |"]
    for name, scores in sets.items():
        rules = [each for each in scores if each.line.label != "-"]
        beyond = [each.is_sure for each in scores if each.line.label == "-"]
        right = [each for each in rules if each.is_right]
        wrong_and_sure = sum(each.is_sure and not each.is_right for each in rules)
        shares = (len(right), rules), (wrong_and_sure, rules), (sum(not each.is_sure for each in right), right)
        cells = (f"{100 * count / len(of):.1f} %" if of else "" for count, of in shares)
        rows.append(f"| {name} | {len(rules)} | {' | '.join(cells)} | {sum(beyond)} of {len(beyond)} |")
    return "\n".join(rows)
