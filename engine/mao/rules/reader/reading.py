"""The reader's entry: tries the strict language, then each language's word lists, and ranks what they give."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from engine.base.events import Language
from engine.locales import VOCABULARIES, spoken
from engine.mao.rules.comparison import MadeUpTurn, differ, walk
from engine.mao.rules.model.outcomes import Forbid, Move, Say
from engine.mao.rules.model.rule import Rule
from engine.mao.rules.reader import cards, conditions, outcomes
from engine.mao.rules.reader.chart import Chart, Cover, places
from engine.mao.rules.reader.fitting import read_guess
from engine.mao.rules.reader.phrases import PLACEHOLDER, Spotter
from engine.mao.rules.reader.result import Reading, Result
from engine.mao.rules.reader.rules import Assembler
from engine.mao.rules.reader.tokens import Token, tokens
from engine.mao.rules.reader.understood import understood
from engine.mao.rules.syntax.errors import Code, ParseError
from engine.mao.rules.syntax.parser import MAX_SENTENCE, language_of, parse
from engine.mao.rules.syntax.printer import read_back

MAX_READINGS = 3
_MAX_RIVALS = 6  # Rules that are compared to find them.
_MARGIN = 0.75  # How much more than the best reading another may cost.
_HOPELESS = 3.0  # How much more than the cheapest cover a reading may cost.
_STRAINED = 1.9  # Beyond this and a little for each clause, the words that were read fit together too badly.
_PLAIN = 1.5  # The most that a reading may cost to be offered beside a strict one.
_COMPARED = 600  # The deeds on which two readings are compared.
_PATTERNS = (*cards.PATTERNS, *conditions.TERMS, *outcomes.TERMS, *conditions.PATTERNS, *outcomes.PATTERNS)


class _Ranked(NamedTuple):
    cost: float
    reading: Reading
    pieces: frozenset[int]  # The tokens of each part, a bit for each.


def read(
    text: str, language: Language | None = None, *, fitting: bool = False, agrees: Callable[[Rule], bool] | None = None
) -> Result:
    result = read_guess(text, _read(text, language)) if fitting else _read(text, language)
    readings = tuple(each for each in result.readings if not agrees or agrees(each.rule)) or result.readings
    return replace(result, readings=readings, sure=len(readings) == 1 and not result.unread)


def _read(text: str, language: Language | None = None) -> Result:
    """Up to three rules that the text may mean. It may be in any language; `language` decides where that is unclear."""
    usual = spoken(language or "en")
    try:
        rule = parse(text)
    except ParseError as error:
        return _loosely(text, usual, error.code)
    return _strictly(text, rule)


def _strictly(text: str, rule: Rule) -> Result:
    """A strict sentence keeps its meaning. If it is of a kind that people mean otherwise, that meaning follows."""
    language = language_of(text)
    readings = [Reading(rule)]
    if _is_easily_misworded(rule) and VOCABULARIES[language].everyday and text != read_back(rule, language):
        for cost, other, _ in _Attempt(text, language).ranked[:1]:
            if cost < _PLAIN and not other.unread and not _alike(rule, other.rule):
                readings.append(other)
    return Result(language, tuple(readings), exact=True)


def _is_easily_misworded(rule: Rule) -> bool:
    """Whether a phrase has a placeholder, a lone ban may be meant to let cards in, or an outcome has no condition.

    Strictly, "2s are wild and you pick a suit" makes every card pick a suit.
    """
    first, *rest = (outcome for clause in rule.clauses for outcome in clause.then)
    if isinstance(first, Say) and isinstance(words := first.phrase[0], str) and PLACEHOLDER.search(words):
        return True
    if not rest:
        return isinstance(first, Forbid)
    return any(
        not (clause.when or clause.during or clause.otherwise)
        and clause.on == "play"
        and any(isinstance(outcome, Move | Say) for outcome in clause.then)
        for clause in rule.clauses
    )


def _loosely(text: str, usual: Language, refusal: Code) -> Result:
    if refusal in ("empty", "too-long"):
        return Result(usual, unread=tuple(text.split()), refusal=refusal)
    attempts = [_Attempt(text, each) for each in _likely(text, usual)]
    best = min(attempts, key=lambda attempt: attempt.cost)
    if best.ranked:
        readings = tuple(each.reading for each in best.ranked)
        return Result(best.language, readings, readings[0].unread)
    found, left = understood(best.covers)
    return Result(best.language, unread=best.words(left), understood=found, refusal=refusal)


def _likely(text: str, usual: Language) -> list[Language]:
    """The languages that know nearly as much of the text as any does. A phrase may well be in another."""
    known = {
        language: sum(token.end - token.start for token in tokens(text, language) if token.is_known)
        for language, words in VOCABULARIES.items()
        if words.everyday
    }
    likely = [language for language in known if known[language] >= 0.7 * max(known.values())]
    return sorted(likely, key=lambda language: (-known[language], language != usual))


class _Attempt:
    """The text, read in one language."""

    def __init__(self, text: str, language: Language) -> None:
        self.language = language
        self._text = text
        self._tokens: list[Token] = tokens(text, language)
        chart = Chart(self._tokens)
        Spotter(chart, text, language).spot()
        chart.apply(_PATTERNS)
        self.covers: list[Cover] = chart.covers()
        self.ranked = _best(sorted(self._readings(), key=lambda each: each.cost))
        self.cost = self.ranked[0].cost if self.ranked else self.covers[0].cost + _HOPELESS

    def words(self, left: int, guessed: int = 0) -> tuple[str, ...]:
        """The words of the tokens that were left out and are not soft, and of all that were guessed at."""
        reported = [at for at in places(left | guessed) if guessed >> at & 1 or not self._tokens[at].is_soft]
        text = [" "] * len(self._text)
        for token in (self._tokens[at] for at in reported):
            text[token.start : token.end] = self._text[token.start : token.end]
        return tuple("".join(text).split())

    def _readings(self) -> Iterator[_Ranked]:
        assembler = Assembler(self._tokens)
        limit = self.covers[0].cost + _HOPELESS
        for cover in self.covers:
            if cover.cost > limit + 1:
                return
            left = [token for at in places(cover.left) if not (token := self._tokens[at]).is_soft]
            if not self._is_mostly_read(left):
                continue
            unread = sum(token.leaving for token in left)
            pieces = frozenset(part.mask for part in cover.parts)
            for cost, rule, guessed in assembler.drafts(cover, limit):
                if cost <= limit and cost - unread <= _STRAINED + 0.4 * len(rule.clauses):
                    limit = min(limit, cost + _MARGIN)
                    yield _Ranked(cost, Reading(rule, self.words(cover.left, guessed)), pieces)

    def _is_mostly_read(self, left: list[Token]) -> bool:
        """A reading that leaves out a "not", or more than it reads, would mislead."""
        meaningful = sum(not token.is_soft for token in self._tokens)
        return 2 * len(left) <= meaningful and not any(token.concepts == {"not"} for token in left)


def _best(ranked: list[_Ranked]) -> list[_Ranked]:
    """The best reading, and those of its rivals that are worth a player's look."""
    best: list[_Ranked] = []
    rules: set[Rule] = set()
    for each in ranked:
        if len(best) == MAX_READINGS or len(rules) == _MAX_RIVALS:
            break
        if each.reading.rule not in rules and (not best or _rivals(each, best[0])):
            rules.add(rule := each.reading.rule)
            if _fits(rule) and not any(_alike(rule, other.reading.rule) for other in best):
                best.append(each)
    return best


def _rivals(other: _Ranked, first: _Ranked) -> bool:
    """The same pieces in another sense are a true ambiguity. Other pieces only count if the first reading is weak."""
    margin = _MARGIN if other.pieces == first.pieces else min(_MARGIN, 0.1 + 0.3 * first.cost)
    return other.cost <= first.cost + margin and len(other.reading.unread) <= len(first.reading.unread)


def _alike(rule: Rule, other: Rule) -> bool:
    """Whether a short trial sees both rules at work, and no difference between them."""

    def turns() -> Iterator[MadeUpTurn]:
        return walk(Random(0), _COMPARED, None, usual=True)

    return rule == other or (not differ((rule,), (other,), turns()) and differ((rule,), (), turns()))


def _fits(rule: Rule) -> bool:
    """Whether the read-back is short enough to be parsed again."""
    return all(len(read_back(rule, language)) <= MAX_SENTENCE for language in VOCABULARIES)
