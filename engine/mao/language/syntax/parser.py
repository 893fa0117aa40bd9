"""From a sentence to a rule."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import Any, TypeVar

from lark import Token, Tree
from pydantic import ValidationError

from engine.languages import WORDINGS
from engine.mao.language.model.phrases import Blank, Pick, Repeat
from engine.mao.language.model.rule import Rule
from engine.mao.language.model.terms import MAX_NESTING, MAX_NUMBER, Amount
from engine.mao.language.syntax import drafts, skeleton
from engine.mao.language.syntax.errors import Code, Unparsed
from engine.mao.language.syntax.grammar import grammar
from engine.mao.language.syntax.lexicon import NUMBER, PHRASE, Word
from engine.protocol import LANGUAGES, Language

MAX_SENTENCE = 400
_MAX_REPEATS = 40  # Of one word. The work grows with the square of a list's length.

T = TypeVar("T")

_CODES: dict[str, Code] = {
    "phrase": "phrase",
    "nesting": "nesting",
    "too_long": "nesting",
    "number": "number",
    "less_than_equal": "number",
    "greater_than_equal": "number",
    "senseless": "senseless",
}


def parse(text: str, language: Language | None = None) -> Rule:
    """The rule that a sentence states, in that language or in any. Raises `Unparsed`."""
    if len(text) > MAX_SENTENCE:
        raise Unparsed("too-long", position=MAX_SENTENCE)
    refusals = []
    for each in (language,) if language else _likeliest(text):
        try:
            return _Reading(each).rule(text)
        except Unparsed as refusal:
            refusals.append(refusal)
    raise max(refusals, key=lambda refusal: (refusal.code != "word", refusal.position))


def language_of(text: str) -> Language:
    """The language that a sentence is most likely in."""
    return _likeliest(text[:MAX_SENTENCE])[0]


def _likeliest(text: str) -> list[Language]:
    """The languages that know most of the words. No other could read the sentence."""
    unknown = {}
    for language in LANGUAGES:
        known = grammar(language)
        unknown[language] = sum(not known.knows(word) for word in known.lexicon.words(text))
    return [language for language in LANGUAGES if unknown[language] == min(unknown.values())]


class _Reading:
    def __init__(self, language: Language) -> None:
        self._grammar = grammar(language)
        self._repeat = re.compile(rf"([^,]*),(.*?)(?:{WORDINGS[language].times}|[x×])\s*", re.IGNORECASE | re.DOTALL)

    def rule(self, text: str) -> Rule:
        words = self._grammar.lexicon.words(text)
        if not text.strip():
            raise Unparsed("empty")
        clauses = self._read(words, "clauses", len(text))
        return _checked(lambda: drafts.rule(clauses), [])

    def _read(self, words: list[Word], start: str, end: int) -> Any:
        depths = accumulate((word.type == "_open") - (word.type == "_close") for word in words)
        seen: Counter[tuple[str, int | str]] = Counter()
        for word, depth in zip(words, depths, strict=True):
            seen[word.type, word.value] += 1
            if depth > MAX_NESTING + 1 or seen[word.type, word.value] > _MAX_REPEATS:
                raise Unparsed("nesting", word.text, word.position)
            if word.type == NUMBER and int(word.value) > MAX_NUMBER:
                raise Unparsed("number", word.text, word.position)
        return self._meaning(self._grammar.tree(words, start, end))

    def _meaning(self, tree: Tree[Any] | Token) -> Any:
        if isinstance(tree, Token):
            word: Word = tree.value
            return tuple(self._phrase(word)) if word.type == PHRASE else word.value
        key, slots, negated = self._grammar.forms[tree.data]
        values = dict(zip(slots, map(self._meaning, tree.children), strict=True))
        if key not in skeleton.BUILDERS:
            return values[slots[0]] if slots else key.partition(".")[2]
        words: Iterator[Word] = (token.value for token in tree.scan_values(lambda leaf: isinstance(leaf, Token)))
        if key == "kind.single":
            words = iter(named := list(words))
            values.update(bare=all(word.bare for word in named), rank_first=slots[0] == "rank")
        build = skeleton.BUILDERS[key]
        return _checked(lambda: drafts.opposite(build(**values)) if negated else build(**values), words)

    def _phrase(self, phrase: Word) -> Iterator[str | Blank]:
        position = phrase.position + 1
        for place, piece in enumerate(re.split(r"\{([^{}]*)\}", str(phrase.value))):
            yield self._blank(piece, position, phrase) if place % 2 else piece
            position += len(piece) + 1

    def _blank(self, text: str, position: int, phrase: Word) -> Blank:
        head, colon, options = text.partition(":")
        if colon and "|" in options:
            amount = self._amount(head, position)
            return _checked(lambda: Pick(amount=amount, options=tuple(options.split("|"))), [phrase])
        if repeat := self._repeat.fullmatch(text):
            amount = self._amount(repeat[2], position + repeat.start(2))
            return _checked(lambda: Repeat(words=repeat[1], amount=amount), [phrase])
        blank: Blank = self._read(self._grammar.lexicon.words(text, position), "blank", position + len(text))
        return blank

    def _amount(self, text: str, position: int) -> Amount:
        amount: Amount = self._read(self._grammar.lexicon.words(text, position), "amount", position + len(text))
        return amount


def _checked(build: Callable[[], T], words: Iterator[Word] | list[Word]) -> T:
    """Build a part of a rule. If the model refuses it, blame the likeliest of its words."""
    try:
        return build()
    except ValidationError as error:
        fault = next((each for each in error.errors() if each["type"] in _CODES), error.errors()[0])
        refusal = Unparsed(_CODES.get(fault["type"], "senseless"), detail=fault["msg"])
    except Unparsed as error:
        refusal = error
    blamed = {"number": NUMBER, "phrase": PHRASE}.get(refusal.code)
    if suspects := [word for word in words if word.type == blamed]:
        word = max(suspects, key=lambda word: word.value)
        refusal.word, refusal.position = word.text, word.position
    raise refusal
