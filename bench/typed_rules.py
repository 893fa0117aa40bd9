"""How well the reader understands rules that it was not fitted to: `python -m bench.typed_rules [FOLDER]`.

It reads the lines in `bench/typed-rules/unseen/`, and the reference lines in the folder if that exists. A reference
line was set aside if the SHA-256 of the whole line, as a big-endian number, divides by three. The others were in view
while the patterns were written. `--misses` prints only those, so that the rest stay unseen.
"""

import argparse
import gc
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from statistics import median
from time import process_time
from typing import NamedTuple

from bench.labelled_lines import OWN, Line, lines_in
from engine.locales import VOCABULARIES
from engine.mao.rules import LAST_CARD, read_back
from engine.mao.rules.reader import read
from engine.mao.rules.reader.likeness import alike
from engine.mao.trials.guessing import behaves_like

REFERENCE = OWN.parents[2] / "shared/typed-rules"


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


def _is_set_aside(line: Line) -> bool:
    row = "\t".join(line[: 2 if line.label == "-" else 3])
    return int.from_bytes(sha256(row.encode()).digest()) % 3 == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=REFERENCE)
    parser.add_argument("--misses", action="store_true", help="print the lines in view that were misread")
    arguments = parser.parse_args()
    for language, words in VOCABULARIES.items():  # A worker builds each grammar and word list once.
        read(words.last_card, language)
        read(read_back(LAST_CARD, language))
    gc.set_threshold(20_000)  # As in a worker.
    sets = {f"unseen {file.stem}": lines_in(file) for file in sorted((OWN / "unseen").glob("*.tsv"))}
    for file in (arguments.folder / f"{name}.tsv" for name in ("natural", "rules", "beyond")):
        for name, wanted in (("set aside", True), ("in view", False)) if file.is_file() else ():
            sets[f"reference {file.stem}, {name}"] = [each for each in lines_in(file) if _is_set_aside(each) == wanted]
    scores = {name: list(map(scored, lines)) for name, lines in sets.items()}
    print(table(scores))
    seconds = [each.seconds for found in scores.values() for each in found]
    print(f"CPU time a line: median {median(seconds) * 1000:.0f} ms, at most {max(seconds) * 1000:.0f} ms")
    for name in (name for name in scores if arguments.misses and name.endswith("in view")):
        for line, is_right, is_sure, _ in scores[name]:
            if not is_right and (is_sure or line.rule):
                first = [read_back(each.rule, "en") for each in read(line.typed, line.language).readings[:1]]
                print(f"{'sure' if is_sure else 'doubted'}: {line.typed} -> {first}")


if __name__ == "__main__":
    main()
