"""How well the reader understands rules as people type them: `python -m bench.typed_rules [FOLDER]`.

The folder holds `rules.tsv` (language, typed line, the rule in the strict language) and `beyond.tsv` (language and a
line that no program can judge). A line is held out if the SHA-256 of the whole line, as a big-endian number, divides by
three. The reader was written with the other two thirds in view, so `--misses` never prints a held-out line. The
project's own lines, in `bench/typed-rules/`, were all in view.
"""

import argparse
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from statistics import median
from time import process_time

from engine.locales import VOCABULARIES
from engine.mao.rules import parse, read_back
from engine.mao.rules.reader import Result, read
from engine.mao.trials.guessing import behaves_like

HERE = Path(__file__).resolve().parent
OWN = HERE / "typed-rules"


def lines(path: Path, held_out: bool | None = None) -> list[list[str]]:
    """The fields of the file's lines: the held-out ones, the others, or all."""
    return [
        line.split("\t")
        for line in path.read_text(encoding="utf-8").splitlines()
        if line.strip() and held_out in (None, int.from_bytes(sha256(line.encode()).digest()) % 3 == 0)
    ]


def place_of(result: Result, right: str) -> int | None:
    """Which reading, counted from 1, demands the same as the right rule."""
    rule = parse(right)
    return next((at for at, each in enumerate(result.readings, 1) if behaves_like(each.rule, rule, seed=1)), None)


def is_silent(result: Result) -> bool:
    return bool(result.readings) and not result.unread


def _timed(rows: list[list[str]], seconds: list[float]) -> Iterator[Result]:
    for language, typed, *_ in rows:
        start = process_time()
        result = read(typed, language)
        seconds.append(process_time() - start)
        yield result


def report(title: str, folder: Path, held_out: bool | None, misses: bool) -> None:
    rules, beyond = lines(folder / "rules.tsv", held_out), lines(folder / "beyond.tsv", held_out)
    seconds: list[float] = []
    results, others = list(_timed(rules, seconds)), list(_timed(beyond, seconds))
    places = [place_of(result, row[2]) for result, row in zip(results, rules, strict=True)]
    unflagged = sum(place is None and is_silent(result) for place, result in zip(places, results, strict=True))
    print(f"{title}: {len(rules)} rules, {sum(result.exact for result in results)} of them strict sentences")
    print(f"  first reading right: {places.count(1)} ({places.count(1) / len(rules):.0%})")
    print(f"  one of three right: {len(rules) - places.count(None)} ({1 - places.count(None) / len(rules):.0%})")
    print(f"  only wrong readings, with nothing flagged: {unflagged}")
    print(f"  beyond the language, read with nothing flagged: {sum(map(is_silent, others))} of {len(beyond)}")
    print(f"  CPU time a line: median {median(seconds) * 1000:.0f} ms, at most {max(seconds) * 1000:.0f} ms")
    if misses:
        wrong = [(row, result) for row, result, place in zip(rules, results, places, strict=True) if place != 1]
        for row, result in wrong + [each for each in zip(beyond, others, strict=True) if is_silent(each[1])]:
            print(f"    {row[1]} -> {[read_back(each.rule, 'en') for each in result.readings[:1]]} {result.unread}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=HERE.parents[1] / "shared/typed-rules")
    parser.add_argument("--misses", action="store_true", help="print the lines that were misread")
    parser.add_argument("--only", choices=("held-out", "seen", "own"), help="score one set of lines")
    arguments = parser.parse_args()
    if arguments.only != "own" and not (arguments.folder / "rules.tsv").is_file():
        parser.error(f"{arguments.folder / 'rules.tsv'} is not here")
    for language, words in VOCABULARIES.items():  # A worker builds each grammar and word list once.
        read(words.last_card, language)
    sets = {"held-out": (arguments.folder, True), "seen": (arguments.folder, False), "own": (OWN, None)}
    for title, (folder, held_out) in sets.items():
        if arguments.only in (None, title):
            report(title, folder, held_out, arguments.misses and not held_out)


if __name__ == "__main__":
    main()
