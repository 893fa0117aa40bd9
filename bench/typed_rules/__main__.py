"""How well the reader understands rules that it was not fitted to: `python -m bench.typed_rules [FOLDER]`.

It reads the lines in `bench/typed_rules/unseen/`, and the reference lines in the folder if that exists. A reference
line was set aside if the SHA-256 of the whole line, as a big-endian number, divides by three. The others were in view
while the patterns were written. `--misses` prints only those, so that the rest stay unseen.

The reference's `beyond.tsv` has no labels. `reference_labels.tsv` gives those of its lines that are rules about people.
"""

import argparse
import gc
from hashlib import sha256
from pathlib import Path
from statistics import median

from bench.typed_rules.lines import OWN, Line, lines_in
from bench.typed_rules.scores import scored, table
from engine.locales import VOCABULARIES
from engine.mao.rules import LAST_CARD, read_back
from engine.mao.rules.reader import read

REFERENCE = OWN.parents[2] / "shared/typed-rules"
_ORDINARY = ("unseen natural", "unseen short", "reference natural, set aside", "reference rules, set aside")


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
    labelled = {line.typed: line for line in lines_in(OWN / "reference_labels.tsv")}
    for file in (arguments.folder / f"{name}.tsv" for name in ("natural", "rules", "beyond")):
        for name, wanted in (("set aside", True), ("in view", False)) if file.is_file() else ():
            lines = (each for each in lines_in(file) if _is_set_aside(each) == wanted)
            sets[f"reference {file.stem}, {name}"] = [labelled.get(each.typed, each) for each in lines]
    scores = {name: list(map(scored, lines)) for name, lines in sets.items()}
    ordinary = [each for name in _ORDINARY for each in scores.get(name, ())]
    print(table({**scores, "all unseen and set-aside rules about cards": ordinary}))
    seconds = [each.seconds for found in scores.values() for each in found]
    print(f"CPU time a line: median {median(seconds) * 1000:.0f} ms, at most {max(seconds) * 1000:.0f} ms")
    for name in (name for name in scores if arguments.misses and name.endswith("in view")):
        for line, is_right, is_sure, *_ in scores[name]:
            if not is_right and (is_sure or line.rule):
                first = [read_back(each.rule, "en") for each in read(line.typed, line.language).readings[:1]]
                print(f"{'sure' if is_sure else 'doubted'}: {line.typed} -> {first}")


if __name__ == "__main__":
    main()
