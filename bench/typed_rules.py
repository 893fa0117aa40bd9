"""How well the reader understands rules as people type them: `python -m bench.typed_rules [FOLDER]`.

The folder holds `rules.tsv` (language, typed line, the rule in the strict language) and `beyond.tsv` (language and a
line that no program can judge). A line is held out if the SHA-256 of the whole line, as a big-endian number, divides by
three. The reader was written with the other two thirds in view, so `--misses` never prints a held-out line. The
project's own lines, in `bench/typed-rules/`, were all in view.
"""

import argparse
from functools import cache
from hashlib import sha256
from pathlib import Path
from statistics import median
from time import process_time
from typing import NamedTuple

from engine.locales import VOCABULARIES
from engine.mao.rules import parse, read_back
from engine.mao.rules.comparison import UNUSUAL_DEEDS
from engine.mao.rules.reader import Result, read
from engine.mao.trials.guessing import behaves_like

HERE = Path(__file__).resolve().parent
OWN = HERE / "typed-rules"
_parsed = cache(parse)  # Many lines mean the same rule.


def lines(path: Path, held_out: bool | None = None) -> list[list[str]]:
    """The fields of the file's lines: the held-out ones, the others, or all."""
    return [
        line.split("\t")
        for line in path.read_text(encoding="utf-8").splitlines()
        if line.strip() and held_out in (None, int.from_bytes(sha256(line.encode()).digest()) % 3 == 0)
    ]


class Judged(NamedTuple):
    typed: str
    result: Result
    place: int | None  # Which reading, counted from 1, demands the same as the right rule.
    seconds: float

    @property
    def misleads(self) -> bool:
        """Whether it has only wrong readings, and no word is flagged as unread."""
        return self.place is None and bool(self.result.readings) and not self.result.unread


def judged(language: str, typed: str, right: str | None = None, *, most_deeds: int = UNUSUAL_DEEDS) -> Judged:
    """A line without a right rule is beyond the language, so every reading of it is wrong."""
    start = process_time()
    result = read(typed, language)
    seconds = process_time() - start
    rule = _parsed(right) if right else None
    places = (at for at, each in enumerate(result.readings, 1) if rule and behaves_like(each.rule, rule, 1, most_deeds))
    return Judged(typed, result, next(places, None), seconds)


def report(title: str, folder: Path, held_out: bool | None, misses: bool) -> None:
    rules, beyond = ([judged(*row) for row in lines(folder / name, held_out)] for name in ("rules.tsv", "beyond.tsv"))
    places, seconds = [each.place for each in rules], [each.seconds for each in rules + beyond]
    silent = [each for each in beyond if each.misleads]
    print(f"{title}: {len(rules)} rules, {sum(each.result.exact for each in rules)} of them strict sentences")
    print(f"  first reading right: {places.count(1)} ({places.count(1) / len(rules):.0%})")
    print(f"  one of three right: {len(rules) - places.count(None)} ({1 - places.count(None) / len(rules):.0%})")
    print(f"  only wrong readings, with nothing flagged: {sum(each.misleads for each in rules)}")
    print(f"  beyond the language, read with nothing flagged: {len(silent)} of {len(beyond)}")
    print(f"  CPU time a line: median {median(seconds) * 1000:.0f} ms, at most {max(seconds) * 1000:.0f} ms")
    if misses:
        for typed, result, *_ in [each for each in rules if each.place != 1] + silent:
            print(f"    {typed} -> {[read_back(each.rule, 'en') for each in result.readings[:1]]} {result.unread}")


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
