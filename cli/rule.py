"""`maumau rule`: try out a sentence of Mao's rule language."""

import argparse
import gc
import json
import sys

from pydantic import ValidationError

from cli.failure import Failure
from engine.base.events import Language
from engine.locales import LANGUAGES
from engine.mao.rules import MAX_SENTENCE, ParseError, Rule, language_of, parse, read_back
from engine.mao.rules.evaluate.cases import Case, demands
from engine.mao.rules.model.rule import MAX_CLAUSES
from engine.mao.rules.reader import read
from engine.puzzle.lines import is_about_fitting
from engine.puzzle.solver import solve
from engine.puzzle.state import deal

_REASONS = {
    "empty": "the sentence is empty",
    "too-long": f"a rule has up to {MAX_SENTENCE} characters",
    "word": "the sentence cannot be read",
    "unfinished": "the sentence stops too soon",
    "clauses": f"a rule has up to {MAX_CLAUSES} clauses",
    "nesting": "the rule is too involved",
    "number": "a number is out of range",
    "phrase": "that phrase cannot be used",
    "senseless": "the rule makes no sense",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    for name, purpose in (
        ("explain", "read the sentence back as the referee understands it"),
        ("judge", "print what the rule demands in each case on standard input, one JSON object a line"),
        ("solve", "let the computer play a puzzle under the rule, and print how it did"),
    ):
        action = actions.add_parser(name, help=purpose, description=purpose)
        action.add_argument("sentence", metavar="SENTENCE", help="a rule in English, German or Swedish")
        action.add_argument("--language", choices=LANGUAGES, help="of the answer (default: the sentence's)")
        if name == "solve":
            action.add_argument("--seed", type=int, default=1, metavar="S", help="of the deal (default: 1)")
    purpose = "print the readings of each rule on standard input, typed in any words, one JSON object a line"
    action = actions.add_parser("read", help=purpose, description=purpose)
    action.add_argument("--language", choices=LANGUAGES, help="of the answers (default: each sentence's)")


def run(arguments: argparse.Namespace) -> None:
    if arguments.action == "read":
        gc.set_threshold(20_000)  # As in a worker. A full collection would take longer than a line does.
        for line in sys.stdin.buffer:
            text = line.decode("utf-8-sig", errors="replace").strip()
            print(json.dumps(_readings(text, arguments.language), ensure_ascii=False), flush=True)
        return
    rule = _rule(arguments.sentence)
    language = arguments.language or language_of(arguments.sentence)
    if arguments.action == "explain":
        print(read_back(rule, language))
        return
    if arguments.action == "solve":
        print(json.dumps(_solution(rule, arguments.seed, language), ensure_ascii=False))
        return
    for number, line in enumerate(sys.stdin.buffer, start=1):
        if line.strip():
            print(json.dumps(demands(rule, _case(line, number), language), ensure_ascii=False), flush=True)


def _readings(text: str, language: Language | None) -> dict[str, object]:
    result = read(text, language)
    sentences = (read_back(reading.rule, language or result.language) for reading in result.readings)
    # Only a strict sentence can have a read-back that is too long to parse, and that sentence parses as it is.
    readings = [each if len(each) <= MAX_SENTENCE else text for each in sentences]
    return {"readings": readings, "unread": result.unread, "sure": result.sure}


def _solution(rule: Rule, seed: int, language: Language) -> dict[str, object]:
    if not is_about_fitting(rule):
        raise Failure("a puzzle needs a rule about which cards may be played")
    solved, plays, guess = solve(deal(rule, seed))
    return {"solved": solved, "plays": plays, "guess": read_back(guess, language) if guess else ""}


def _rule(sentence: str) -> Rule:
    try:
        return parse(sentence)
    except ParseError as refusal:
        reason = _REASONS[refusal.code]
        if refusal.word:
            reason += f" at {refusal.word!r} (character {refusal.position + 1})"
        if refusal.detail:
            reason += f": {refusal.detail}"
        if refusal.expected:
            reason += "\nwhat could stand there: " + "  ".join(refusal.expected)
        raise Failure(reason) from None


def _case(line: bytes, number: int) -> Case:
    try:
        return Case.model_validate_json(line)
    except ValidationError as error:
        fault = error.errors()[0]
        field = f"{fault['loc'][0]}: " if fault["loc"] else ""
        raise Failure(f"line {number} is not a case: {field}{fault['msg'].removeprefix('Value error, ')}") from None
