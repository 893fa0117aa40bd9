"""Fits the reader's costs and its sureness to the labelled lines: `python -m bench.typed_rules.fit`.

1. Each line is read, and its covers and candidate rules are marked right or wrong. The costs are those under which the
   right ones are likeliest (a log-linear model). The search depends on the costs, so this can be repeated.
2. Each fifth of the lines is read with costs that were fitted to the other four.
3. A logistic regression learns from those readings when the first one is wrong. The thresholds are those that doubt the
   fewest right readings while few enough are wrong and sure.

The figures that it prints are cross-validated. The lines are in `bench/typed_rules/fitted/`.
"""

import argparse
import gc
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import groupby
from math import ceil
from typing import NamedTuple
from zlib import crc32

from bench.typed_rules.lines import Line, fitted_lines
from bench.typed_rules.models import Choices, Ranking, log_odds
from bench.typed_rules.scores import Score, table
from engine.mao.rules import Rule
from engine.mao.rules.reader import costs
from engine.mao.rules.reader.costs import FITTED, Fitted
from engine.mao.rules.reader.likeness import alike
from engine.mao.rules.reader.ranking import attempts_at, ranking_of
from engine.mao.rules.reader.sureness import Grounds

FOLDS = 5
WRONG_AND_SURE = 0.015  # Below the 2 % aimed at, since the patterns were written with these lines in view.
_GIVEN_UP = 0.012  # The most of the right readings that may be withheld with the hopeless ones.
_MOST_CHOICES = 24  # Right ones, and wrong ones, from one reading of a line.
_HARMLESS_LINES, _HARMLESS_SHARE = 2, 0.6  # Of the right readings among those that leave a word out.
# Where the first search starts with `--afresh`. They only make it find right readings, and are no part of the result.
_UNFITTED = {"left": 1.0, "left card": 1.0, "left act": 1.0, "left soft": -0.9, "left mark": -1.0, "pattern": 0.1} | {
    f"{kind} has {group}": 3.0 if group in ("card", "act", "quote") else 0.7
    for kind in ("opening", "example", "remark")
    for group in ("card", "act", "quote", "soft", "mark", "other", "unknown", "typo", "not", "beyond")
}


class Outcome(NamedTuple):
    """The first reading of a line."""

    grounds: Grounds | None
    is_right: bool


def choices_in(line: Line) -> tuple[Choices, Choices]:
    """The line's candidate rules, and its covers. A cover is right if a right rule can be made of it."""
    attempts = attempts_at(line.typed, line.language, line.fitting)
    candidates = [each for attempt in attempts for each in attempt.candidates]
    right = {rule for rule in {each.rule for each in candidates} if _is_right(rule, line)}
    sound = {id(each.cover) for each in candidates if each.rule in right}
    rules = _cheapest((each.rule in right, each) for each in candidates)
    covers = _cheapest((id(cover) in sound, (cover, each.chart)) for each in attempts for cover in each.covers)
    return {each.reasons: mark for mark, each in rules}, {cover.reasons(chart): mark for mark, (cover, chart) in covers}


def outcome_of(line: Line) -> Outcome:
    found = ranking_of(line.typed, line.language, line.fitting)
    if not found.ranked:
        return Outcome(None, False)
    return Outcome(found.grounds, _is_right(found.ranked[0].candidate.rule, line))


def _is_right(rule: Rule, line: Line) -> bool:
    return line.rule is not None and alike(rule, line.rule, fitting=line.fitting)


def _cheapest(marked: Iterable[tuple[bool, object]]) -> list:
    marked = list(marked)
    return [each for mark in (True, False) for each in [x for x in marked if x[0] == mark][:_MOST_CHOICES]]


def fitted_doubts(outcomes: Sequence[Outcome]) -> Fitted:
    """The doubts and the harmless words, without thresholds."""
    read = [(grounds, is_right) for grounds, is_right in outcomes if grounds]
    left = Counter((word, is_right) for grounds, is_right in read for word in set(grounds.roleless))
    harmless = (
        word
        for word, _ in left
        if left[word, True] >= max(_HARMLESS_LINES, _HARMLESS_SHARE * (left[word, True] + left[word, False]))
    )
    return Fitted(
        doubts=log_odds([(grounds.reasons, not is_right) for grounds, is_right in read]), harmless=frozenset(harmless)
    )


def thresholds(judged: Sequence[tuple[Outcome, Fitted]]) -> tuple[float, float]:
    """The least lead and the most doubt under which the most right readings are sure."""
    whole = sorted((g.doubt(fitted), g.lead, mark) for (g, mark), fitted in judged if g and g.is_whole(fitted))
    best = (0, 1.0, -99.0)
    for lead in (1.0, 1.5, 2.0):
        sure: Counter[bool] = Counter()
        for doubt, alike_in_doubt in groupby((each for each in whole if each[1] >= lead), key=lambda each: each[0]):
            sure.update(is_right for *_, is_right in alike_in_doubt)
            if sure[False] <= WRONG_AND_SURE * len(judged):
                best = max(best, (sure[True], lead, doubt))
    return best[1], ceil(100 * best[2]) / 100


def _use(table: dict[str, float]) -> None:
    FITTED.costs = table
    gc.set_threshold(20_000)  # The search makes many objects and few cycles.


def each_line(work: Callable, lines: Sequence[Line], table: dict[str, float]) -> list:
    """The work's result for each line, under these costs."""
    with ProcessPoolExecutor(initializer=partial(_use, table)) as pool:
        return list(pool.map(work, lines, chunksize=20))


def fitted_costs(lines: Sequence[Line], table: dict[str, float], rounds: int) -> tuple[Ranking, dict[str, float]]:
    ruled = [at for at, line in enumerate(lines) if line.label != "-"]
    seen: dict[tuple[int, int], Choices] = {}
    for _ in range(rounds):
        for at, found in zip(ruled, each_line(choices_in, [lines[at] for at in ruled], table), strict=True):
            for kind, choices in enumerate(found):
                seen[at, kind] = seen.get((at, kind), {}) | choices
        ranking = Ranking([(at, choices) for (at, _), choices in seen.items()])
        table = ranking.fitted(ruled, table)
    return ranking, table


def fit(lines: Sequence[Line], start: dict[str, float], rounds: int) -> tuple[Fitted, list[Score]]:
    """The fitted numbers, and how each line fares under those that were fitted without it."""
    ranking, table = fitted_costs(lines, start, rounds)
    folds = [
        [at for at, line in enumerate(lines) if crc32(line.typed.encode()) % FOLDS == each] for each in range(FOLDS)
    ]
    outcomes: dict[int, Outcome] = {}
    for fold in folds:
        without = ranking.fitted(set(range(len(lines))) - set(fold), {})
        outcomes |= zip(fold, each_line(outcome_of, [lines[at] for at in fold], without), strict=True)
    judges: dict[int, Fitted] = {}
    for fold in folds:
        judges |= dict.fromkeys(fold, fitted_doubts([outcomes[at] for at in outcomes.keys() - set(fold)]))
    lead, doubt = thresholds([(outcomes[at], judges[at]) for at, line in enumerate(lines) if line.label != "-"])
    right = sorted(grounds.doubt(judges[at]) for at, (grounds, mark) in outcomes.items() if grounds and mark)
    hopeless = round(right[int(len(right) * (1 - _GIVEN_UP))], 2)
    limits = {"least_lead": lead, "most_doubt": doubt, "hopeless": hopeless}
    scores = [_score(line, outcomes[at], judges[at].model_copy(update=limits)) for at, line in enumerate(lines)]
    return fitted_doubts(list(outcomes.values())).model_copy(update={"costs": table, **limits}), scores


def _score(line: Line, outcome: Outcome, fitted: Fitted) -> Score:
    grounds, is_right = outcome
    if grounds is None or grounds.is_hopeless(fitted):
        return Score(line, False, False)
    return Score(line, is_right, grounds.is_sure(fitted))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--afresh", action="store_true", help="search from rough costs, not from the stored ones")
    parser.add_argument("--rounds", type=int, default=2, help="how often to search and fit (default: 2)")
    arguments = parser.parse_args()
    fitted, scores = fit(fitted_lines(), _UNFITTED if arguments.afresh else FITTED.costs, arguments.rounds)
    costs.FILE.write_text(fitted.model_dump_json(indent=0) + "\n", encoding="utf-8")
    print(table({name: list(group) for name, group in groupby(scores, key=lambda each: each.line.source)}))


if __name__ == "__main__":
    main()
