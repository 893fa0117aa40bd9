"""Spots the phrases that a rule makes people say, with or without quotation marks.

Every run of tokens beside a word for "say" is a candidate. It costs more for each word in it that would mean
something outside a phrase, and for each edge that is not a natural break, so the search for a cover decides where the
phrase ends. A run that describes the words instead of giving them, as in "say something nice", is no candidate.
"""

import re
from collections.abc import Iterator
from collections.abc import Set as Concepts
from typing import NamedTuple

from engine.base.events import Language
from engine.mao.rules.model.outcomes import Say
from engine.mao.rules.model.phrases import QUOTES, Name, Parts
from engine.mao.rules.model.rule import Rule
from engine.mao.rules.reader.chart import Chart, Find
from engine.mao.rules.reader.dictionary import Sense
from engine.mao.rules.reader.tokens import CARD_WORDS, GLUE, Token, tokens
from engine.mao.rules.syntax.errors import ParseError
from engine.mao.rules.syntax.parser import parse
from engine.mao.rules.syntax.printer import read_back

_LONGEST = 12  # Tokens in a phrase.
_LONG = 7  # An unquoted phrase of more tokens is reported as a guess.
PLACEHOLDER = re.compile(r"[\[<](?P<word>[\w ]+)[\]>]|^[Xx_]+(?= )")
_MAX_VERBS = 4  # Of each kind, which bounds the work.


def _costs(table: dict[float, str]) -> dict[str, float]:
    return {concept: cost for cost, concepts in table.items() for concept in concepts.split()}


# What it costs to have a concept inside an unquoted phrase. Any other costs _MEANINGFUL, unless it is soft.
_INSIDE = _costs(
    {
        2.2: "say say_last say_inverted",
        1.4: "unless until otherwise then example forever in_row out_of_turn failure",
        0.9: "anything when or comma penalty except finish",
        0.7: "must skip miss reverse draw choose swap wild role",
        0.35: "play and aside rank suit card again",
    }
)
_MEANINGFUL = 0.2
# What it costs to end a phrase before a concept. It cannot end before any other.
_ENDS = _costs(
    {
        0.05: "stop comma then when unless until otherwise example aside",
        0.15: "and or on onto at after before except repeats forever instead",
        0.8: "every role you play must rank suit colour trait manner number",
    }
)
_LEAD_IN = frozenset(("words", "then", "aside", "always"))  # These may stand between the verb and its phrase.
_SUBJECT = frozenset(("you", "role", "player"))
_SELDOM_FIRST = _LEAD_IN | _SUBJECT | {"must", "play", "may", "is", "at"}  # In a phrase before its verb.
_PREPOSITIONS = frozenset(("at", "on", "onto", "after"))
_GRAMMAR = _PREPOSITIONS | {"is", "must", "a", "the", "it", "play", "have", "of"}
_LEADING = GLUE | _PREPOSITIONS | {"manner", "possessive", "of"}  # These belong to the words after them.
_ABOUT_THE_CARD = frozenset(("feature", "name", "card", "it", "how_many", "top", "in_turn", "sum"))
_JOINS = frozenset(("comma", "or", "and"))


class Spoken(NamedTuple):
    """A phrase, or several of which any one will do."""

    phrases: tuple[Parts, ...]
    guessed: int = 0  # Its tokens, if they may as well be something that the reader does not know.


class Spotter:
    """Adds to a chart the finds that patterns cannot make, because any word may be part of them."""

    def __init__(self, chart: Chart, text: str, language: Language) -> None:
        self._chart, self._text, self._language = chart, text, language
        self._tokens = chart.tokens

    def spot(self) -> None:
        finds = self._chart.finds
        for quote in finds["quote"]:
            if phrase := self._quoted(quote.value):
                finds["phrase"].append(quote._replace(value=Spoken((phrase,))))
        for verb in finds["say"][:_MAX_VERBS]:
            finds["speech"] += self._after(verb, inverted=False)
        for verb in finds["say_inverted"][:_MAX_VERBS]:
            finds["speech"] += self._after(verb, inverted=True)
        for verb in finds["say_last"][:_MAX_VERBS]:
            finds["speech"] += self._before(verb)
        finds["stray"] += self._strays()
        finds["items"] += self._lists()
        finds["category"] += self._categories()
        finds["instead"] = [whole for opening in finds["instead"] for whole in self._replaced(opening)]
        finds["example"] = [whole for opening in finds["example"] for whole in self._example(opening)]

    def _quoted(self, text: str) -> Parts | None:
        """A quoted phrase. Its blanks are written as in the strict language, or as a placeholder."""
        if "{" not in text:
            return self._with_placeholder(text)
        say = read_back(Rule.of(Say(phrase=("x",))), self._language)[: -len('"x"')]
        try:
            outcome = parse(f'{say}"{text}"', self._language).clauses[0].then[0]
        except ParseError:
            return None
        return outcome.phrase if isinstance(outcome, Say) else None

    def _with_placeholder(self, text: str) -> Parts:
        """In "[rank] of spades" and "X of spades", the first word stands for the rank of the card."""
        found = PLACEHOLDER.search(text)
        if not found:
            return (text,)
        before, after = text[: found.start()], text[found.end() :]
        senses = [sense for token in tokens(found["word"] or "", self._language) for sense in token.senses]
        names_a_suit = any(_has(token, {"suit"}) for token in tokens(before + after, self._language))
        if names_a_suit or Sense("feature", "rank") in senses:
            return before, Name(of="rank"), after
        if Sense("feature", "suit") in senses:
            return before, Name(of="suit"), after
        return (before, Name(), after) if Sense("card") in senses else (text,)

    def _after(self, verb: Find, inverted: bool) -> Iterator[Find]:
        for start, opening in self._starts(verb.end, inverted):
            for end in range(start + 1, min(start + _LONGEST, len(self._tokens)) + 1):
                if (closing := self._ending(end)) is not None:
                    yield from self._candidate(verb, start, end, opening + closing)

    def _starts(self, first: int, inverted: bool) -> Iterator[tuple[int, float]]:
        """Where a phrase can begin after its verb: at once, after the subject, or after a condition in between."""
        at = first
        passable = _LEAD_IN | _SUBJECT if inverted else _LEAD_IN
        while self._is(at, passable) or (self._is(at, {"the"}) and self._is(at + 1, passable - {"you"})):
            if self._is(at, _SUBJECT):
                passable = _LEAD_IN
            yield at, 0.1 if self._is(at, {"the"}) else 0.6
            at += 1
        yield at, 0.05 * (at - first)
        interrupted = self._is(at, _PREPOSITIONS)
        for start in range(at + 1, min(at + _LONGEST, len(self._tokens))):
            if self._is(start - 1, {"stop"}):
                return
            if self._is(start - 1, {"then"}) or (interrupted and self._follows_a_part(start)):
                yield start, 0.3 + 0.5 * self._is(start, _LEAD_IN)

    def _before(self, verb: Find) -> Iterator[Find]:
        end = verb.start
        while end:
            for start in range(max(0, end - _LONGEST), end):
                if start == 0 or self._follows_a_part(start):
                    cost = 0.1 + 0.5 * self._is(start, _SELDOM_FIRST)
                    yield from self._candidate(verb, start, end, cost - 0.02 * (end - start))
            if not self._is(end - 1, {"must", "is"}):  # As in "hello must be said".
                return
            end -= 1

    def _follows_a_part(self, start: int) -> bool:
        before = self._tokens[start - 1]
        return _has(before, _LEAD_IN | _SUBJECT) or (bool(before.senses) and not before.concepts <= _LEADING)

    def _ending(self, end: int) -> float | None:
        if end == len(self._tokens):
            return 0
        return min((_ENDS[concept] for concept in self._tokens[end].concepts if concept in _ENDS), default=None)

    def _candidate(self, verb: Find, start: int, end: int, cost: float) -> Iterator[Find]:
        run = self._tokens[start:end]
        widened = self._tokens[start - 1 : end] if start and self._is(start - 1, {"manner"}) else run
        if not (run and self._is_phrase(run) and self._is_phrase(widened)):
            return
        cost += self._content(start, end) + bool(self._chart.finds["quote"])  # Whoever quotes one phrase quotes all.
        if all(token.is_known for token in run):
            cost += any(_has(token, _ABOUT_THE_CARD) for token in run) or all(_has(token, _GRAMMAR) for token in run)
        described = _may_describe(run[1:] if _has(run[0], _SUBJECT | _LEAD_IN) and run[1:] else run)
        mask = _mask(start, end)
        spoken = Spoken((self._words(start, end),), mask if described else 0)
        yield Find(spoken, mask | verb.mask, verb.cost + cost + 0.2 * described, verb.place)

    def _content(self, start: int, end: int) -> float:
        """What the words cost. A phrase needs a first word, and a word that ends the text begins nothing else."""
        costs = [_inside(token) for token in self._tokens[start:end]]
        costs[0] = min(costs[0], 0.35)
        if end == len(self._tokens) and self._is(end - 1, {"when"}):
            costs[-1] = 0
        for at in range(start, end - 1):
            if self._is(at, _PREPOSITIONS) and any(
                _has(each, CARD_WORDS | {"card", "turn", "anything"}) for each in self._tokens[at : min(at + 3, end)]
            ):
                costs.append(1.1)
        return sum(costs)

    def _is_phrase(self, run: list[Token]) -> bool:
        if any(_has(token, {"quote", "stop", "describes"}) for token in run):
            return False
        if any(_has(run[at], _JOINS | {"then"}) for at in (0, -1)):
            return False
        for at, token in enumerate(run):
            later = run[at + 1 :]
            # "Hello and clap your hands" and "hello in a silly voice" ask for more than words.
            if _has(token, {"and", "comma"}) and sum(not each.is_soft for each in later) > 1:
                return False
            if _has(token, {"and", "comma", "manner"}) and any(_has(each, {"bodily"}) for each in later):
                return False
            if at and _has(token, {"manner"}) and later[1:] and _has(later[0], {"a", "possessive"}):
                return False
        return True

    def _strays(self) -> Iterator[Find]:
        """Short runs of mostly unknown words between a known word and a break. They may be a phrase without a verb."""
        for start, first in enumerate(self._tokens):
            after_a_join = start > 0 and self._is(start - 1, _JOINS) and not _has(first, CARD_WORDS | _GRAMMAR)
            if (first.is_known and not after_a_join) or (start and not self._tokens[start - 1].is_known):
                continue
            for end in range(start + 1, min(start + 4, len(self._tokens)) + 1):
                run, closing = self._tokens[start:end], self._ending(end)
                if closing is not None and self._is_phrase(run) and not any(_has(each, {"bodily"}) for each in run):
                    cost = closing + self._content(start, end) + 0.4 * first.is_known
                    yield Find(Spoken((self._words(start, end),), _mask(start, end)), _mask(start, end), cost, start)

    def _lists(self) -> Iterator[Find]:
        """Two or more short, unquoted items with commas, "or" or "and" between them, and whether there is an "or"."""
        for start in range(1, len(self._tokens)):
            if self._is(start - 1, {"then", "comma", "say", "say_inverted", "one_of", "you", "must", "fits"}):
                yield from self._list_from(start)

    def _list_from(self, start: int) -> Iterator[Find]:
        items: list[Parts] = []
        first, cost, either = start, 0.0, False
        for end in range(start + 1, len(self._tokens) + 1):
            run = self._tokens[first:end]
            if len(run) == 1 and items and _has(run[0], _JOINS):
                first, either = end, either or _has(run[0], {"or"})
                continue
            if len(run) > 4 or not self._is_phrase(run) or any(_has(each, {"say", "then"}) for each in run):
                return
            closing = 0.1 if self._is(end, {"in_turn", "say_last", "in_row"}) else self._ending(end)
            content = sum(map(_inside, run))
            if items and closing is not None:
                listed = Spoken((*items, self._words(first, end)))
                yield Find((listed, either), _mask(start, end), cost + content + closing, start)
            if self._is(end, _JOINS) and not self._is(end, {"then"}):
                items.append(self._words(first, end))
                first, cost = end, cost + content

    def _categories(self) -> Iterator[Find]:
        """Up to four words that may say what a list is of, as in "name a Beatle: John, Paul, George or Ringo"."""
        for start in range(len(self._tokens)):
            for end in range(start + 1, min(start + 4, len(self._tokens)) + 1):
                last = self._tokens[end - 1]
                if last.is_known and not _has(last, {"describes", "words", "of", "name", "the", "a", "feature"}):
                    break
                yield Find(True, _mask(start, end), 0.2, start)

    def _example(self, opening: Find) -> Iterator[Find]:
        """An example, such as "e.g. the 7 of spades", names cards or gives a quotation, and only repeats the rule."""
        for end in range(opening.end + 1, len(self._tokens) + 1):
            last = self._tokens[end - 1]
            if _has(last, CARD_WORDS | {"quote"}):
                yield opening._replace(mask=_mask(opening.start, end))
            elif (
                not _has(last, {"of", "on", "onto", "a", "the", "comma", "or", "to", "then"}) and end > opening.end + 1
            ) or (not last.is_soft and not _has(last, {"on", "onto", "or"})):
                return

    def _replaced(self, opening: Find) -> Iterator[Find]:
        """The few words after "instead of", which name what does not happen."""
        for end in range(opening.end + 1, min(opening.end + 5, len(self._tokens)) + 1):
            if self._is(end - 1, _JOINS | {"stop", "then", "say", "quote", "when", "you"}):
                return
            yield opening._replace(mask=_mask(opening.start, end), cost=opening.cost + 0.1 * (end - opening.end))

    def _is(self, at: int, concepts: Concepts[str]) -> bool:
        return at < len(self._tokens) and _has(self._tokens[at], concepts)

    def _words(self, start: int, end: int) -> Parts:
        return (re.sub(f"[{QUOTES}*_`]", "", self._text[self._tokens[start].start : self._tokens[end - 1].end]),)


def _may_describe(run: list[Token]) -> bool:
    """The runs "a toast" and "salt and pepper" may be phrases, but "a country" and "cheese and pose" look alike."""
    if _has(run[0], {"saying"}):
        return False
    if len(run) > _LONG or (run[1:] and _has(run[0], {"a", "the", "manner", "than", "possessive"})):
        return True
    return any(_has(token, {"and", "or", "role", "side"}) for token in run[1:]) or (
        len(run) > 2 and any(_has(token, {"bodily"}) for token in run[1:])
    )


def _mask(start: int, end: int) -> int:
    return (1 << end) - (1 << start)


def _has(token: Token, concepts: Concepts[str]) -> bool:
    """A word of a phrase may resemble any known word, so a corrected word never rules a phrase out."""
    return not token.concepts.isdisjoint(concepts) and not (token.corrected and concepts & {"bodily", "describes"})


def _inside(token: Token) -> float:
    costs = [_INSIDE[sense.concept] - sense.cost for sense in token.senses if sense.concept in _INSIDE]
    cost = max(0, *costs) if costs else 0 if token.is_soft or not token.senses else _MEANINGFUL
    return cost / 4 if token.corrected else cost
