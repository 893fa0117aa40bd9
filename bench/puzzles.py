"""How well does the computer solve puzzles? Run it with `python -m bench.puzzles`.

By default it plays generated puzzles, the levels in turn. With `--written` it plays the rules in `eleusis-rules.tsv`.
A solution counts only if its sentence parses and a second, larger comparison with the rule finds no difference.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from typing import get_args

from engine.mao.rules import ParseError, Rule, parse, read_back
from engine.puzzle.days import Level
from engine.puzzle.generation import generate
from engine.puzzle.lines import PACK, continuations, position
from engine.puzzle.solver import solve
from engine.puzzle.state import deal

WRITTEN = Path(__file__).with_name("eleusis-rules.tsv")


def puzzles(args: argparse.Namespace) -> Iterator[tuple[str, Rule, int]]:
    if not args.written:
        for seed in range(args.seed, args.seed + args.count):
            level = get_args(Level)[seed % 3]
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--count", type=int, default=200, help="of generated puzzles")
    parser.add_argument("--written", choices=("tuning", "kept-back"), help="the half of the written rules to play")
    parser.add_argument("--deals", type=int, default=3, help="for each written rule")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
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
