"""How many rules from real tables the language and the menus can state: `python -m bench.mao_rules [RULES.jsonl]`."""

import argparse
import json
from pathlib import Path
from statistics import median
from typing import Any

from bench.mao_menus import build, paths
from engine.mao.rules import Rule, parse
from engine.mao.rules.evaluate.cases import Case, demands

HERE = Path(__file__).resolve().parent


def sentences() -> dict[str, str]:
    lines = (HERE / "mao-rules.tsv").read_text(encoding="utf-8").splitlines()
    return dict(line.split("\t") for line in lines)


def gets_every_case_right(rule: Rule, real: dict[str, Any]) -> bool:
    """Whether the rule gives exactly the expected verdicts. A case that does not mention legality must be allowed."""
    return all(demands(rule, Case(**case)) == {"allowed": True, **case["expect"]} for case in real["cases"])


def stated(judgeable: list[dict[str, Any]]) -> list[str]:
    written = sentences()
    tried = (real for real in judgeable if real["id"] in written)
    return [real["id"] for real in tried if gets_every_case_right(parse(written[real["id"]], "en"), real)]


def from_menus(judgeable: list[dict[str, Any]]) -> dict[str, int]:
    """The number of taps for each rule that the menus can build."""
    built = {id: build(answers) for id, answers in paths().items()}
    tried = (real for real in judgeable if real["id"] in built)
    return {real["id"]: built[real["id"]].taps for real in tried if gets_every_case_right(built[real["id"]].rule, real)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="?", type=Path, default=HERE.parents[1] / "shared/mao-rules/rules.jsonl")
    path = parser.parse_args().rules
    if not path.is_file():
        parser.error(f"{path} is not here")
    judgeable = [real for real in map(json.loads, path.read_text(encoding="utf-8").splitlines()) if real.get("cases")]
    right = stated(judgeable)
    print(f"as a sentence: {len(right)} of {len(judgeable)}")
    for real in judgeable:
        if real["id"] not in right:
            print(f"  not {real['id']}: {real['rule']}")
    taps = from_menus(judgeable)
    print(f"from the menus: {len(taps)} of {len(judgeable)}")
    print("  only as a sentence:", *(id for id in right if id not in taps))
    if counts := sorted(taps.values()):
        print(f"  taps from Add a rule to Keep it: {counts[0]} to {counts[-1]}, median {median(counts):g}")
        print(f"  in under ten taps: {sum(count < 10 for count in counts)}")


if __name__ == "__main__":
    main()
