"""`maumau replay FILE`: one line of JSON out for each recorded round in."""

import argparse
import json
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from cli.failure import Failure
from engine.maumau.round.record import IllegalMove, Record, replay
from engine.settings.errors import InvalidSetting
from engine.settings.text import decode, straighten, tidy

_ENTRY = re.compile(r"[^\s\[\],].*")  # The rest of a line, after any brackets and commas of a list.


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="JSON Lines, one round a line; - for standard input")


def run(arguments: argparse.Namespace) -> int:
    rounds = list(_rounds(_read(arguments.file)))
    if not rounds:
        raise Failure(f"{arguments.file}: the file holds no round")
    status = 0
    for line, text in rounds:
        result = _result(line, text)
        print(json.dumps(result))
        if "error" in result:
            status = 1
    return status


def _read(file: str) -> str:
    try:
        return tidy(decode(sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()))
    except OSError as error:
        raise Failure(f"{file}: cannot read the file ({error.strerror})") from None
    except InvalidSetting as fault:
        raise Failure(f"{file}: {fault}") from None


def _rounds(text: str) -> Iterator[tuple[int, str]]:
    """Each round's text with its line number, also where an editor or jq has made a list or spread it over lines."""
    line, seen, end = 1, 0, 0
    while found := _ENTRY.search(text, end):
        start, end = found.span()
        with suppress(ValueError, RecursionError):
            end = json.JSONDecoder().raw_decode(text, start)[1] if text[start] == "{" else end
        line, seen = line + text.count("\n", seen, start), start
        if not found[0].startswith(("#", "//")):
            yield line, text[start:end]


def _result(line: int, text: str) -> dict[str, object]:
    try:
        data = _parse(text)
    except json.JSONDecodeError as error:
        return {"id": None, "error": f"not JSON: {error.msg.removesuffix(' at')} at column {error.colno}", "line": line}
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        return {"id": None, "error": 'not a round: write one {"hands": ..., "top": ...} a line', "line": line}
    try:
        record = Record.model_validate(data)
    except ValidationError as errors:
        return {"id": data.get("id"), "error": _explain(errors), "line": line}
    try:
        round, offers = replay(record)
    except IllegalMove as illegal:
        return {"id": record.id, "error": illegal.reason, "move": illegal.index}
    return {"id": record.id, "offers": offers, "hands": round.hands, "places": round.places, "points": round.points}


def _parse(text: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError:
        return json.loads(straighten(text))


def _explain(errors: ValidationError) -> str:
    error = errors.errors()[0]
    key = "".join([*map(str, error["loc"][:1]), *(f"[{part}]" for part in error["loc"] if isinstance(part, int))])
    if error["type"] == "missing":
        return f"{key} is missing"
    # Pydantic speaks of tuples; whoever wrote the file sees lists.
    problem = str(error.get("ctx", {}).get("error") or error["msg"].lower().replace("tuple", "list"))
    return f"{key}: {problem}" if key else problem
