"""Fits the reader's costs and its sureness to the labelled lines: `python -m bench.typed_rules.fit`.

1. Each line is read, and its covers and candidate rules are marked right or wrong. The costs are those under which the
   right ones are likeliest (a log-linear model). The search depends on the costs, so this can be repeated.
2. Each fifth of the lines is read with costs that were fitted to the other four.
3. A logistic regression learns from those readings when the first one is wrong. The thresholds are those that doubt the
   fewest right readings while few enough are wrong and sure. A second one learns when a reading is junk.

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

from rapidfuzz import fuzz

from bench.typed_rules.lines import Line, fitted_lines
from bench.typed_rules.models import Choices, Ranking, log_odds
from bench.typed_rules.scores import Score, table
from engine.mao.rules import Rule
from engine.mao.rules.model.social import HonourTask, NameNew
from engine.mao.rules.reader import costs, ranking
from engine.mao.rules.reader.costs import FITTED, Fitted
from engine.mao.rules.reader.likeness import alike
from engine.mao.rules.reader.ranking import attempts_at, ranking_of
from engine.mao.rules.reader.sureness import Grounds

FOLDS = 5
WRONG_AND_SURE = 0.015  # Below the 2 % aimed at, since the patterns were written with these lines in view.
_GIVEN_UP = 0.012  # The most of the right readings that may be withheld with the hopeless ones.
_TASKS_GIVEN_UP = 0.04  # The same for honour tasks, which chat is easily taken for.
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
    is_junk: bool = False  # Whether it is better withheld than asked about.
    fallback: "Outcome | None" = None  # The honour task that is offered if it is withheld.


def choices_in(line: Line) -> tuple[Choices, Choices]:
    """The line's candidate rules, and its covers. A cover is right if a right rule can be made of it."""
    attempts = attempts_at(line.typed, line.language, line.fitting)
    candidates = [each for attempt in attempts for each in attempt.candidates]
    right = _best_worded({each.rule for each in candidates}, line)
    sound = {id(each.cover) for each in candidates if each.rule in right}
    rules = _cheapest((each.rule in right, each) for each in candidates)
    covers = _cheapest((id(cover) in sound, (cover, each.chart)) for each in attempts for cover in each.covers)
    return {each.reasons: mark for mark, each in rules}, {cover.reasons(chart): mark for mark, (cover, chart) in covers}


def outcome_of(line: Line) -> Outcome:
    found = ranking_of(line.typed, line.language, line.fitting)
    first = _outcome(found, line)
    return (
        first
        if first.grounds and first.grounds.is_a_task
        else first._replace(fallback=_outcome(found.as_a_task(), line))
    )


def _outcome(found: ranking.Ranking, line: Line) -> Outcome:
    """A wrong reading is still worth a question if it is of the right sort: a task for a rule about people."""
    if not found.ranked:
        return Outcome(None, False)
    first = found.ranked[0].candidate
    is_right = _is_right(first.rule, line)
    is_of_its_sort = line.rule is not None and first.is_a_task == line.is_social
    return Outcome(found.grounds, is_right, not (is_right or is_of_its_sort))


def _best_worded(rules: set[Rule], line: Line) -> set[Rule]:
    """The right rules. A piece of a task is alike to the whole, so only those nearest to the label's words are kept."""
    nearness = {rule: fuzz.ratio(_own_words(rule), _own_words(line.rule)) for rule in rules}
    for _, equals in groupby(sorted(rules, key=nearness.__getitem__, reverse=True), key=nearness.__getitem__):
        if right := {rule for rule in equals if _is_right(rule, line)}:
            return right
    return set()


def _own_words(rule: Rule | None) -> str:
    outcomes = rule.outcomes if rule else ()
    named = (each for each in outcomes if isinstance(each, HonourTask | NameNew))
    return " ".join(each.task if isinstance(each, HonourTask) else each.category for each in named).casefold()


def _is_right(rule: Rule, line: Line) -> bool:
    return line.rule is not None and alike(rule, line.rule, fitting=line.fitting)


def _cheapest(marked: Iterable[tuple[bool, object]]) -> list:
    marked = list(marked)
    return [each for mark in (True, False) for each in [x for x in marked if x[0] == mark][:_MOST_CHOICES]]


def fitted_doubts(outcomes: Sequence[Outcome]) -> Fitted:
    """The doubts, the signs of junk and the harmless words, without thresholds."""
    read = [(grounds, is_right) for grounds, is_right, *_ in outcomes if grounds and not grounds.is_a_task]
    fallbacks = [each.fallback for each in outcomes if each.fallback and not each.is_right]
    left = Counter((word, is_right) for grounds, is_right in read for word in set(grounds.roleless))
    harmless = (
        word
        for word, _ in left
        if left[word, True] >= max(_HARMLESS_LINES, _HARMLESS_SHARE * (left[word, True] + left[word, False]))
    )
    return Fitted(
        doubts=log_odds([(grounds.reasons, not is_right) for grounds, is_right in read]),
        junk=log_odds([(each.grounds.reasons, each.is_junk) for each in (*outcomes, *fallbacks) if each.grounds]),
        harmless=frozenset(harmless),
    )


def thresholds(judged: Sequence[tuple[Outcome, Fitted]]) -> tuple[float, float]:
    """The least lead and the most doubt under which the most right readings are sure."""
    whole = sorted((g.doubt(fitted), g.lead, mark) for (g, mark, *_), fitted in judged if g and g.is_whole(fitted))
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
        model = Ranking([(at, choices) for (at, _), choices in seen.items()])
        table = model.fitted(ruled, table)
    return model, table


def _folds(lines: Sequence[Line]) -> list[list[int]]:
    places = [crc32(line.typed.encode()) % FOLDS for line in lines]
    return [[at for at, place in enumerate(places) if place == fold] for fold in range(FOLDS)]


def fit(lines: Sequence[Line], start: dict[str, float], rounds: int) -> tuple[Fitted, list[Score]]:
    """The fitted numbers, and how each line fares under those that were fitted without it."""
    model, table = fitted_costs(lines, start, rounds)
    outcomes: dict[int, Outcome] = {}
    for fold in _folds(lines):
        without = model.fitted(set(range(len(lines))) - set(fold), {})
        outcomes |= zip(fold, each_line(outcome_of, [lines[at] for at in fold], without), strict=True)
    fitted, scores = fitted_sureness(lines, outcomes)
    return fitted.model_copy(update={"costs": table}), scores


def fitted_sureness(lines: Sequence[Line], outcomes: dict[int, Outcome]) -> tuple[Fitted, list[Score]]:
    judges: dict[int, Fitted] = {}
    for fold in _folds(lines):
        judges |= dict.fromkeys(fold, fitted_doubts([outcomes[at] for at in outcomes.keys() - set(fold)]))
    lead, doubt = thresholds([(outcomes[at], judges[at]) for at, line in enumerate(lines) if line.label != "-"])
    right = [(grounds, judges[at]) for at, (grounds, mark, *_) in outcomes.items() if grounds and mark]
    limits = {
        "least_lead": lead,
        "most_doubt": doubt,
        "hopeless": _most_junk([each.junk(judge) for each, judge in right if not each.is_a_task], _GIVEN_UP),
        "hopeless_task": _most_junk([each.junk(judge) for each, judge in right if each.is_a_task], _TASKS_GIVEN_UP),
    }
    scores = [_score(line, outcomes[at], judges[at].model_copy(update=limits)) for at, line in enumerate(lines)]
    return fitted_doubts(list(outcomes.values())).model_copy(update=limits), scores


def _most_junk(of_right_readings: list[float], given_up: float) -> float:
    ordered = sorted(of_right_readings)
    return round(ordered[int(len(ordered) * (1 - given_up))], 2) if ordered else Fitted().hopeless


def _score(line: Line, outcome: Outcome, fitted: Fitted) -> Score:
    grounds, is_right, _, fallback = outcome
    if grounds is None or grounds.is_hopeless(fitted):
        return _score(line, fallback, fitted) if fallback else Score(line, False, False)
    return Score(line, is_right, grounds.is_sure(fitted), "task" if grounds.is_a_task else "judged")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--afresh", action="store_true", help="search from rough costs, not from the stored ones")
    parser.add_argument("--rounds", type=int, default=2, help="how often to search and fit (default: 2)")
    arguments = parser.parse_args()
    fitted, scores = fit(fitted_lines(), _UNFITTED if arguments.afresh else FITTED.costs, arguments.rounds)
    costs.FILE.write_text(fitted.model_dump_json(indent=0) + "\n", encoding="utf-8")
    sets: dict[str, list[Score]] = {}
    for each in scores:
        name = "no rule" if each.line.label == "-" else "social" if each.line.is_social else each.line.source
        sets.setdefault(name, []).append(each)
    print(table(sets))


if __name__ == "__main__":
    main()
