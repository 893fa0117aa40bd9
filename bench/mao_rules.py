"""How many rules from real tables the language can state: `python -m bench.mao_rules [RULES.jsonl]`."""

import argparse
import json
from pathlib import Path
from typing import Any

from engine.mao.language import Rule, parse
from engine.mao.language.cases import Case, demands

HERE = Path(__file__).resolve().parent


def sentences() -> dict[str, str]:
    lines = (HERE / "mao-rules.tsv").read_text(encoding="utf-8").splitlines()
    return dict(line.split("\t") for line in lines)


def gets_every_case_right(rule: Rule, real: dict[str, Any]) -> bool:
    """Exactly: a case that does not mention legality expects the deed to be allowed."""
    return all(demands(rule, Case(**case)) == {"allowed": True, **case["expect"]} for case in real["cases"])


def stated(judgeable: list[dict[str, Any]]) -> list[str]:
    written = sentences()
    tried = (real for real in judgeable if real["id"] in written)
    return [real["id"] for real in tried if gets_every_case_right(parse(written[real["id"]], "en"), real)]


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


if __name__ == "__main__":
    main()
