"""Reading the base rules in a preset file, which may be in a group's own words."""

from collections.abc import Sequence
from typing import cast

from engine.base.events import Language
from engine.base.steps import step
from engine.mao.evening.state import read_base
from engine.mao.options import Options
from engine.mao.rules import MAX_SENTENCE, ParseError, parse
from engine.mao.rules.builder.base_rules import ReadLine, reworded
from engine.mao.rules.model.phrases import MAX_PHRASE
from engine.mao.rules.model.rule import MAX_CLAUSES, walk
from engine.mao.rules.model.social import HonourTask
from engine.mao.trials.cost import has_too_many_words
from engine.settings.errors import InvalidSetting, Unparsed, as_toml
from engine.settings.keys import keys_of
from engine.settings.presets import Imported, Importer, from_toml, read_settings
from engine.settings.text import fold, read_toml

_WORDS_SUGGESTED = 12
_LIMITS = {"characters": MAX_SENTENCE, "clauses": MAX_CLAUSES, "phrase": MAX_PHRASE}


def imported(data: bytes, language: Language) -> Imported:
    """Raises `InvalidSetting`. A base rule is refused unless every word of it is understood."""
    try:
        return Imported(from_toml(data))
    except InvalidSetting as fault:
        if fault.code != "bad-sentence":
            raise
        line = fault.line
    table = read_toml(data)
    key = next(key for key in table if fold(key) == "base")
    typed = cast(tuple[str, ...], keys_of(Options)["base"].read(table[key]))
    strict, _, unsure = reworded(typed, language, can_ask=False)
    try:
        settings = read_settings({**table, key: list(strict)})
    except InvalidSetting as fault:
        fault.line = line
        raise
    places = [*unsure, *(at for at, line in enumerate(strict) if line != typed[at] and at not in unsure)]
    rules = zip(places, read_base(tuple(strict[at] for at in places)), strict=True)
    return Imported(settings, tuple(ReadLine(rule, typed[at] if at in unsure else "") for at, rule in rules))


class BaseRulesImporter(Importer):
    read = staticmethod(imported)

    def check(self, sentences: Sequence[str]) -> None:
        rules = []
        for sentence in sentences:
            try:
                rules.append(step(parse, sentence))
            except ParseError as error:
                raise _unread(sentence, error) from None
            if any(isinstance(node, HonourTask) for node in walk(rules[-1])):
                raise InvalidSetting("needs-author", "base", as_toml(sentence))
            if has_too_many_words(rules):
                raise InvalidSetting("too-costly", "base")


def _unread(sentence: str, error: ParseError) -> InvalidSetting:
    detail = error.detail or (f"stopped at {as_toml(error.word)}" if error.word else error.code)
    if error.expected:
        detail += f"; try {', '.join(error.expected[:_WORDS_SUGGESTED])}"
    unparsed = Unparsed(error.code, error.word, error.expected, _LIMITS)
    return InvalidSetting("bad-sentence", "base", as_toml(sentence[:400]), detail=detail, unparsed=unparsed)
