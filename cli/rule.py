"""`maumau rule`: try out a sentence of Mao's rule language."""

import argparse
import json
import sys

from pydantic import ValidationError

from cli.failure import Failure
from engine.mao.language import MAX_SENTENCE, Rule, Unparsed, language_of, parse, read_back
from engine.mao.language.evaluate.cases import Case, demands
from engine.mao.language.model.rule import MAX_CLAUSES
from engine.protocol import LANGUAGES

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
    ):
        action = actions.add_parser(name, help=purpose, description=purpose)
        action.add_argument("sentence", metavar="SENTENCE", help="a rule in English, German or Swedish")
        action.add_argument("--language", choices=LANGUAGES, help="of the answer (default: the sentence's)")


def run(arguments: argparse.Namespace) -> None:
    rule = _rule(arguments.sentence)
    language = arguments.language or language_of(arguments.sentence)
    if arguments.action == "explain":
        print(read_back(rule, language))
        return
    for number, line in enumerate(sys.stdin.buffer, start=1):
        if line.strip():
            print(json.dumps(demands(rule, _case(line, number), language), ensure_ascii=False), flush=True)


def _rule(sentence: str) -> Rule:
    try:
        return parse(sentence)
    except Unparsed as refusal:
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
