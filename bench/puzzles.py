"""How well does the computer solve puzzles? Run it with `python -m bench.puzzles`.

By default it plays generated puzzles, the levels in turn. With `--written` it plays the rules in `eleusis-rules.tsv`.
A solution counts only if its sentence parses and a second, larger comparison with the rule finds no difference.

With `--days` it makes the puzzles of so many days in a row, as the bot does, and counts the repeats among them. It
compares rules in other and more games than those by which they were picked.
"""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from pathlib import Path
from random import Random
from statistics import median
from typing import get_args

from engine.base.dates import DAY
from engine.mao.rules import ParseError, Rule, parse, read_back
from engine.puzzle import behaviour
from engine.puzzle.behaviour import Behaviour, kind_of
from engine.puzzle.days import FRESH_DAYS, Level, level_of, seed_of
from engine.puzzle.generation import generate
from engine.puzzle.kinds import kinds
from engine.puzzle.lines import PACK, continuations, position
from engine.puzzle.making import puzzle_with_par
from engine.puzzle.solver import solve
from engine.puzzle.state import deal

WRITTEN = Path(__file__).with_name("eleusis-rules.tsv")
FIRST_DAY = date(2027, 1, 1)
TWINS = 0.9  # Rules that agree on this share of the tries count as a repeat.
GAMES = 40
LEVELS: tuple[Level, ...] = get_args(Level)


def puzzles(args: argparse.Namespace) -> Iterator[tuple[str, Rule, int]]:
    if not args.written:
        for seed in range(args.seed, args.seed + args.count):
            level = LEVELS[seed % 3]
            yield level, generate(level, seed), seed
        return
    for place, line in enumerate(WRITTEN.read_text(encoding="utf-8").splitlines()):
        part, sentence = line.split("\t")
        if part == args.written:
            yield from ((part, parse(sentence), 100 * (args.seed + each) + place) for each in range(args.deals))


def is_confirmed(guess: Rule, rule: Rule, seed: int) -> bool:
    try:
        typed = parse(read_back(guess, "en"))
    except ParseError:
        return False
    random = Random(f"confirming {seed}")
    games = (continuations(position((first,), rule), 12, random) for first in PACK)
    return all(position(at.line, typed).fitting() == fitting for game in games for at, fitting in game)


def make_days(count: int, secret: str) -> list[Rule]:
    # The bot plays the games of the nearby days anew each day. Keeping them gives the same puzzles much sooner.
    behaviour.behaviour_of = lru_cache(maxsize=2 * FRESH_DAYS)(behaviour.behaviour_of.__wrapped__)
    rules: list[Rule] = []
    pars: dict[Level, list[int]] = defaultdict(list)
    for day in (FIRST_DAY + later * DAY for later in range(count)):
        nearby = {-ago: rule for ago, rule in enumerate(reversed(rules[-FRESH_DAYS:]), 1)}
        puzzle, par = puzzle_with_par(level_of(day), seed_of(day, secret), nearby)
        rules.append(puzzle.rule)
        pars[level_of(day)].append(par)
    for level, found in pars.items():
        print(f"{level}: par {min(found)} to {max(found)}, median {median(found):g}")
    return rules


def count_repeats(rules: list[Rule]) -> None:
    """The rules are those of the days from `FIRST_DAY` on."""
    levels = [level_of(FIRST_DAY + later * DAY) for later in range(len(rules))]
    since = [len(rules) + FRESH_DAYS] * len(rules)  # The days since a twin was last set.
    counts: Counter[tuple[str, Level]] = Counter()
    for at, (rule, level) in enumerate(zip(rules, levels, strict=True)):
        played = Behaviour(rule, seed=1, games=GAMES)
        for other in range(max(at - FRESH_DAYS, 0), min(at + FRESH_DAYS + 1, len(rules))):
            if other != at and played.agreement(rules[other]) >= TWINS:
                since[max(at, other)] = min(since[max(at, other)], abs(at - other))
        easier = (each for kind in kinds() if LEVELS.index(kind.level) < LEVELS.index(level) for each in kind.rules)
        counts["days", level] += 1
        counts["twin of a rule of an easier level", level] += any(played.agreement(each) >= TWINS for each in easier)
        is_known = at > 0 and kind_of(rule) is not None
        counts["same kind as the day before", level] += is_known and kind_of(rule) is kind_of(rules[at - 1])
    for days, level in zip(since, levels, strict=True):
        for limit in (8, FRESH_DAYS):
            counts[f"repeat within {limit} days", level] += days <= limit
    for name in dict.fromkeys(name for name, _ in counts):
        print(f"{name}:", ", ".join(f"{counts[name, level]} {level}" for level in LEVELS))
    print("Days of each kind:", dict(Counter(kind.name for kind in map(kind_of, rules) if kind).most_common()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--count", type=int, default=200, help="of generated puzzles")
    parser.add_argument("--written", choices=("tuning", "kept-back"), help="the half of the written rules to play")
    parser.add_argument("--deals", type=int, default=3, help="for each written rule")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--days", type=int, help="make the daily puzzles of so many days instead")
    args = parser.parse_args()
    if args.days:
        count_repeats(make_days(args.days, f"secret {args.seed}"))
        return
    plays: dict[str, list[int | None]] = defaultdict(list)
    seconds = []
    for group, rule, seed in puzzles(args):
        began = time.process_time()
        solution = solve(deal(rule, seed))
        seconds.append(time.process_time() - began)
        solved = solution.solved and solution.guess and is_confirmed(solution.guess, rule, seed)
        plays[group].append(solution.plays if solved else None)
        if not solved:
            print("not confirmed" if solution.solved else "not solved", f"(seed {seed}):", read_back(rule, "en"))
    for group, results in plays.items():
        won = [each for each in results if each is not None]
        print(f"{group}: {len(won)} of {len(results)} solved, in a median of {median(won or [0]):g} plays")
    print(f"CPU time for a puzzle: median {median(seconds):.2f} s, most {max(seconds):.2f} s.")


if __name__ == "__main__":
    main()
