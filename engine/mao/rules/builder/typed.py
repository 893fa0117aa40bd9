"""What becomes of a draft when a rule is typed into it. Reading is slow, so this runs in a worker."""

from collections.abc import Callable
from dataclasses import replace

from engine.base.events import Language
from engine.mao.rules import ParseError, parse
from engine.mao.rules.builder.draft import Draft, ParseFailure
from engine.mao.rules.builder.prefill import Prefilled, prefill
from engine.mao.rules.reader import Result

Reader = Callable[[str, Language], Result]


def with_sentence_read(draft: Draft, language: Language, read: Reader) -> Draft:
    """The draft at the best reading of its sentence. With no reading, it holds the way into the menus instead."""
    # A line break separates clauses, but in the editor's form it may also fall inside a strict sentence.
    joined = " ".join(draft.sentence.split())
    stop = parse_failure(joined, language)
    result = read(draft.sentence if stop else joined, language)
    if result.readings:
        best = result.readings[0]
        return replace(draft.at("typed", rule=best.rule), readings=result.readings, unread=best.unread)
    parts = result.understood
    path, ahead = prefill(parts.on, parts.when, parts.then) if parts else Prefilled()
    return replace(draft.at("typed", path=path, stop=stop), unread=result.unread, ahead=ahead)


def parse_failure(sentence: str, language: Language) -> ParseFailure | None:
    """Why the strict language refuses a sentence. That is told for `language`, unless another parsed more of it."""
    refusals = []
    for each in (language, None):
        try:
            parse(sentence, each)
        except ParseError as refusal:
            refusals.append(ParseFailure(refusal.code, refusal.word, refusal.position, refusal.expected))
        else:
            return None
    return max(refusals, key=lambda stop: (stop.code != "word", stop.position))
