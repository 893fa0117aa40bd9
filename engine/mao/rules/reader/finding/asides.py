"""Finds the stretches of a text that may stand around its rule: a title, chatter, a reason or an example."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from engine.mao.rules.reader.costs import Reasons, cost_of
from engine.mao.rules.reader.finding.chart import Chart
from engine.mao.rules.reader.finding.corrections import markers

_LONGEST = 24  # Tokens.
_OPENERS = ("example", "because", "so")
_CLOSERS = ("when", "so", "that")


class Aside(NamedTuple):
    start: int
    end: int
    cost: float  # Beyond that of leaving its tokens out.
    kind: str
    edges: Reasons


def asides(chart: Chart) -> Iterator[Aside]:
    size = len(chart.tokens)
    sums = {
        kind: [0.0, *accumulate(cost_of(_inside(chart, at, kind)) - chart.leaving_costs[at] for at in range(size))]
        for kind in ("opening", "example", "remark", "retracted")
    }

    def aside(start: int, end: int, kind: str, opening: str, closing: str) -> Aside:
        edges = (
            f"{kind} from {opening} to {closing}",
            f"aside begins with {chart.main(start)}",
            f"aside between {opening} and {chart.main(end)}" if not closing else f"aside to {closing}",
            f"aside after {chart.main(start - 1)}" if not opening else f"aside from {opening}",
        )
        cost = cost_of(edges) + sums[kind][end] - sums[kind][start]
        return Aside(start, end, cost, kind, edges)

    openings, closings = [_opening(chart, at) for at in range(size)], [_closing(chart, at) for at in range(size + 1)]
    for start, opening in enumerate(openings):
        is_example = any(token.has("example") for token in chart.tokens[start : start + 2])
        kind = "example" if is_example else "remark" if start else "opening"
        for end in range(start + 1, min(start + _LONGEST, size) + 1):
            if chart.tokens[start].group != "mark" or opening == "example":
                if opening or closings[end] in ("edge", "stop", "comma", "then"):
                    yield aside(start, end, kind, opening, closings[end])
                if closings[end] == "stop":
                    break
    for marker in markers(chart):
        for start in range(max(0, marker.start - _LONGEST), marker.start + 1):
            yield aside(start, marker.stop, "retracted", openings[start] or "words", "correction")


def set_off(chart: Chart, used: int) -> Iterator[range]:
    """The stretches without a used token whose edges are both marked, by a sign or by a word such as "because"."""
    start = None
    for at in range(len(chart.tokens) + 1):
        if start is not None and _closing(chart, at):
            yield range(start, at)
            start = None
        if used >> at & 1:
            start = None
        elif start is None and at < len(chart.tokens) and _opening(chart, at) and not _mark(chart, at):
            start = at


def reasons_for(chart: Chart, aside: Aside) -> Reasons:
    return aside.edges + tuple(each for at in range(aside.start, aside.end) for each in _inside(chart, at, aside.kind))


def _inside(chart: Chart, at: int, kind: str) -> Reasons:
    token = chart.tokens[at]
    if kind == "retracted":
        return f"retracted {token.group}", f"unused {token.group} {chart.zones[at]}"
    reasons: Reasons = f"{kind} has {token.group}", f"aside has {token.main}", f"aside has word {token.word}"
    reasons += (f"unused {token.group} {chart.zones[at]}",)
    return (*reasons, f"aside has echo {token.group}") if chart.echoes[at] else reasons


def _opening(chart: Chart, at: int) -> str:
    if at == 0:
        return "edge"
    return next(filter(chart.tokens[at].has, _OPENERS), "") if not (mark := _mark(chart, at - 1)) else mark


def _closing(chart: Chart, at: int) -> str:
    if at == len(chart.tokens):
        return "edge"
    return _mark(chart, at) or next(filter(chart.tokens[at].has, _CLOSERS), "")


def _mark(chart: Chart, at: int) -> str:
    token = chart.tokens[at]
    return next(filter(token.has, ("stop", "comma", "then")), "") if token.group == "mark" else ""
