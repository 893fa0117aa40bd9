"""The reader's entry: tries the strict language, the plain tellings and the word lists, and ranks what they give."""

from collections.abc import Callable, Iterator
from itertools import islice
from math import exp, inf, log
from typing import NamedTuple

from engine.base.events import Language
from engine.locales import VOCABULARIES, spoken
from engine.mao.rules.model.outcomes import Forbid, Move, Say
from engine.mao.rules.model.rule import Rule
from engine.mao.rules.reader.assembly.understood import understood
from engine.mao.rules.reader.attempt import Attempt, Candidate
from engine.mao.rules.reader.costs import FITTED
from engine.mao.rules.reader.finding.chart import places
from engine.mao.rules.reader.finding.phrases import PLACEHOLDER
from engine.mao.rules.reader.likeness import alike
from engine.mao.rules.reader.result import Reading, Result
from engine.mao.rules.reader.sureness import Grounds, grounds_for, is_rival, unread
from engine.mao.rules.reader.words.open_words import settlings
from engine.mao.rules.reader.words.tokens import Token, tokens
from engine.mao.rules.syntax.errors import Code, ParseError
from engine.mao.rules.syntax.parser import MAX_SENTENCE, language_of, parse
from engine.mao.rules.syntax.printer import read_back
from engine.mao.rules.telling import rule_told

MAX_READINGS = 3
_MAX_RIVALS = 8  # Rules that are compared to find them.
_OFFERED = log(20)  # A rival is offered if it is at most so many times less likely than the first reading.
_FAR = 8.0  # The lead of a reading that has no rival.
_TOO_LONG = 40  # Tokens. A longer text is read with one meaning of its open words, and is then in doubt.
_SHORT = 14  # Tokens. A longer text is read in one language only.

Agrees = Callable[[Rule], bool]


class Ranked(NamedTuple):
    cost: float  # Of all the ways that lead to its rule, or to one that behaves like it.
    candidate: Candidate


class Loosely(NamedTuple):
    """A text, read by the word lists."""

    attempts: list[Attempt]  # The likeliest first.
    ranked: list[Ranked]  # No two behave alike.

    @property
    def grounds(self) -> Grounds:
        (cost, first), *others = self.ranked
        leads = [each.cost - cost for each in others if is_rival(each.candidate, first)]
        leads += [0.0] * bool(first.taken and len(first.attempt.tokens) > _TOO_LONG)
        return grounds_for(first, min(leads, default=_FAR), others[0].cost - cost if others else _FAR)


def read(text: str, language: Language | None = None, *, fitting: bool = False, agrees: Agrees | None = None) -> Result:
    """Up to three rules that the text may mean. It may be in any language; `language` decides where that is unclear.

    With `fitting`, the text is a guess at a puzzle, and each reading says exactly which cards fit. `agrees` tells
    whether a rule agrees with what the player has seen. Readings that do are preferred to close ones that do not.
    """
    usual = spoken(language or "en")
    try:
        return _strictly(text, parse(text), fitting)
    except ParseError as error:
        refusal = error.code
    if refusal in ("empty", "too-long"):
        return Result(usual, unread=tuple(text.split()), refusal=refusal)
    if told := rule_told(text, fitting=fitting):
        has_words = any(map(str.isalpha, text))
        return Result(told[1] if has_words else usual, (Reading(told[0]),), sure=True)
    found = loosely(text, usual, fitting)
    if not found.ranked or found.grounds.doubt(FITTED) > FITTED.hopeless:
        return _refused(found.attempts[0], refusal, fitting)
    cost, first = found.ranked[0]
    close = [each for each in found.ranked if each.cost <= cost + _OFFERED and is_rival(each.candidate, first)]
    if agreeing := [each for each in close if agrees and agrees(each.candidate.rule)]:
        found, close = (
            found._replace(ranked=agreeing + [each for each in found.ranked if each.cost > cost + _OFFERED]),
            agreeing,
        )
    sure = found.grounds.is_sure()
    readings = tuple(_reading(each.candidate, sure) for each in close[: 1 if sure else MAX_READINGS])
    return Result(close[0].candidate.attempt.language, readings, readings[0].unread, sure=sure)


def attempts_at(text: str, usual: Language, fitting: bool) -> list[Attempt]:
    """The text in each likely language, with the usual meaning of its open words. The best comes first."""
    found = (Attempt(text, each, settlings(split, text)[0], fitting=fitting) for each, split in _likely(text, usual))
    return sorted(found, key=lambda each: each.candidates[0].cost if each.candidates else inf)


def loosely(text: str, usual: Language, fitting: bool) -> Loosely:
    attempts = attempts_at(text, usual, fitting)
    best = attempts[0]
    ranked = list(_ranked(best.candidates))
    if ranked and ranked[0].candidate.taken and len(best.tokens) <= _TOO_LONG:
        # No other meaning of an open word is less likely than the usual one, so the player is always asked.
        others = [
            Attempt(text, best.language, each, fitting=fitting, effort=0.2)
            for each in settlings(tokens(text, best.language), text)[1:]
        ]
        twins = (each.candidates[0] for each in others if each.candidates)
        ranked[1:1] = (
            Ranked(ranked[0].cost, each) for each in twins if each.cover.left == ranked[0].candidate.cover.left
        )
    return Loosely(attempts, _distinct(ranked, fitting))


def _strictly(text: str, rule: Rule, fitting: bool) -> Result:
    """A strict sentence keeps its meaning. If it is of a kind that people mean otherwise, that meaning follows."""
    language = language_of(text)
    readings = [Reading(rule)]
    if (
        not fitting
        and _is_easily_misworded(rule)
        and VOCABULARIES[language].everyday
        and text != read_back(rule, language)
    ):
        for _, other in loosely(text, language, fitting).ranked[:1]:
            if not unread(other) and not alike(rule, other.rule):
                readings.append(Reading(other.rule))
    return Result(language, tuple(readings), exact=True, sure=len(readings) == 1)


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


def _refused(attempt: Attempt, refusal: Code, fitting: bool) -> Result:
    found, left = understood([] if fitting else attempt.covers, len(attempt.tokens))
    meaningful = sum(1 << at for at in places(left) if not attempt.tokens[at].is_soft)
    return Result(attempt.language, unread=attempt.words(meaningful), understood=found, refusal=refusal)


def _reading(candidate: Candidate, sure: bool) -> Reading:
    return Reading(candidate.rule, () if sure else unread(candidate), candidate.taken)


def _likely(text: str, usual: Language) -> list[tuple[Language, list[Token]]]:
    """The languages that know nearly as much of the text as any does. A phrase may well be in another."""
    split = {language: tokens(text, language) for language, words in VOCABULARIES.items() if words.everyday}
    known = {each: sum(token.end - token.start for token in split[each] if token.is_known) for each in split}
    likely = [language for language in known if known[language] >= 0.8 * max(known.values())]
    likely.sort(key=lambda language: (-known[language], language != usual))
    return [(each, split[each]) for each in (likely if len(split[likely[0]]) <= _SHORT else likely[:1])]


def _ranked(candidates: list[Candidate]) -> Iterator[Ranked]:
    """Each rule once, with its cheapest candidate. Many ways to one rule make it likelier."""
    rules: dict[Rule, Ranked] = {}
    for each in candidates:
        known = rules.get(each.rule)
        rules[each.rule] = known._replace(cost=_either(known.cost, each.cost)) if known else Ranked(each.cost, each)
    return (each for each in sorted(rules.values(), key=lambda each: each.cost)[:_MAX_RIVALS])


def _distinct(ranked: list[Ranked], fitting: bool) -> list[Ranked]:
    kept: list[Ranked] = []
    for each in islice(ranked, _MAX_RIVALS):
        if len(kept) > 1 and each.cost > kept[0].cost + _OFFERED:
            break
        rule = each.candidate.rule
        if not any(alike(rule, other.candidate.rule, fitting=fitting) for other in kept) and (
            fitting or _can_be_typed(rule)
        ):
            kept.append(each)
    return kept


def _either(cost: float, other: float) -> float:
    return min(cost, other) - log(1 + exp(-abs(cost - other)))


def _can_be_typed(rule: Rule) -> bool:
    """Whether the read-back is short enough to be parsed again."""
    return all(len(read_back(rule, language)) <= MAX_SENTENCE for language in VOCABULARIES)
