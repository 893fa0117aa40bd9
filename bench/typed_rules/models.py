"""Two models whose weights belong to reasons: one ranks choices, and one gives the odds of a yes."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import expit

from engine.mao.rules.reader.costs import Reasons

_RANKING_PENALTY, _ODDS_PENALTY = 0.25, 6.0  # Of the squared weights.
_FEWEST_LINES = 2  # In which a reason must occur to be fitted.
_SMALLEST = 0.03  # Of a weight that is kept.

Choices = dict[Reasons, bool]  # Ways to read one line, and whether each is right.


class Ranking:
    """Sets of choices as a matrix of their reasons. Each set belongs to a line."""

    def __init__(self, sets: Sequence[tuple[int, Choices]]) -> None:
        sets = [(line, each) for line, each in sets if len(set(each.values())) == 2]
        seen: dict[int, set[str]] = {}
        for line, each in sets:
            seen.setdefault(line, set()).update(*each)
        self.names = _common(seen.values())
        self.rows = _matrix([reasons for _, each in sets for reasons in each], self.names)
        self.is_right = np.array([mark for _, each in sets for mark in each.values()])
        self.lines = np.array([line for line, _ in sets])
        self.sizes = np.array([len(each) for _, each in sets])
        self.starts = np.array([0, *accumulate(self.sizes)][:-1])

    def fitted(self, lines: Iterable[int], start: dict[str, float]) -> dict[str, float]:
        """The costs under which the right choices of these lines are likeliest."""
        counts = np.isin(self.lines, list(lines))

        def loss(weights):
            scores = -(self.rows @ weights)
            whole, likely = self._shares(scores)
            right, wanted = self._shares(np.where(self.is_right, scores, -np.inf))
            return (whole - right) @ counts, self.rows.T @ ((wanted - likely) * np.repeat(counts, self.sizes))

        return _minimised(loss, self.names, _RANKING_PENALTY, start)

    def _shares(self, scores):
        """The logarithm of each set's total, and each choice's share of it."""
        peaks = np.maximum.reduceat(scores, self.starts)
        odds = np.exp(scores - np.repeat(peaks, self.sizes))
        totals = np.add.reduceat(odds, self.starts)
        return peaks + np.log(totals), odds / np.repeat(totals, self.sizes)


def log_odds(cases: Sequence[tuple[Reasons, bool]]) -> dict[str, float]:
    """What each reason adds to the log odds of a yes, by logistic regression."""
    names = _common(set(reasons) for reasons, _ in cases)
    rows, answers = _matrix([reasons for reasons, _ in cases], names), np.array([answer for _, answer in cases])

    def loss(weights):
        odds = rows @ weights
        return np.logaddexp(0, odds).sum() - odds @ answers, rows.T @ (expit(odds) - answers)

    return _minimised(loss, names, _ODDS_PENALTY, {})


def _common(lines: Iterable[set[str]]) -> dict[str, int]:
    counts = Counter(name for line in lines for name in line)
    return {name: at for at, name in enumerate(sorted(name for name in counts if counts[name] >= _FEWEST_LINES))}


def _matrix(rows: Sequence[Reasons], names: dict[str, int]) -> csr_array:
    columns = [[names[reason] for reason in row if reason in names] for row in rows]
    ends = [0, *accumulate(map(len, columns))]
    flat = np.fromiter((at for row in columns for at in row), np.int32, ends[-1])
    return csr_array((np.ones(ends[-1]), flat, ends), shape=(len(rows), len(names)))


def _minimised(loss: Callable, names: dict[str, int], penalty: float, start: dict[str, float]) -> dict[str, float]:
    def penalised(weights):
        value, slope = loss(weights)
        return value + penalty * (weights @ weights), slope + 2 * penalty * weights

    first = np.array([start.get(name, 0.0) for name in names])
    found = minimize(penalised, first, jac=True, method="L-BFGS-B", options={"maxiter": 70}).x
    return {name: round(float(found[at]), 2) for name, at in names.items() if abs(found[at]) >= _SMALLEST}
