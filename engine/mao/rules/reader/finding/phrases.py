"""Spots the phrases that a rule makes people say, with or without quotation marks.

Every run of tokens beside a word for "say" is a candidate. Its reasons name what stands in it and at its edges, so the
search for a cover decides where the phrase ends. A run that describes the words instead of giving them, as in "say
something nice", is no candidate.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from engine.base.events import Language
from engine.mao.rules.model.outcomes import Say
from engine.mao.rules.model.phrases import QUOTES, Name, Parts
from engine.mao.rules.model.rule import Rule
from engine.mao.rules.reader.costs import Reasons
from engine.mao.rules.reader.finding.chart import Chart, Find, varied
from engine.mao.rules.reader.words.dictionary import Sense
from engine.mao.rules.reader.words.tokens import Token, tokens
from engine.mao.rules.syntax.errors import ParseError
from engine.mao.rules.syntax.parser import parse
from engine.mao.rules.syntax.printer import read_back

_LONGEST = 9  # Tokens in a phrase without quotation marks.
_LONGEST_STRAY = 4
PLACEHOLDER = re.compile(r"[\[<](?P<word>[\w ]+)[\]>]|^[Xx_]+(?= )")
_MAX_VERBS = 4  # Of each kind, which bounds the work.

_LEAD_IN = ("words", "then", "padding", "always", "filler", "comma", "the", "you", "role", "player")
_PREPOSITIONS = ("at", "on", "onto", "after", "when")
_JOINS = ("comma", "or", "and")


class Spoken(NamedTuple):
    """A phrase, or several of which any one will do."""

    phrases: tuple[Parts, ...]
    guessed: int = 0  # Its tokens, if they may as well be something that the reader does not know.
    # What a ban on it would ban: its pieces between commas, "or" and "and". None if it is no whole list of words.
    items: tuple[str, ...] | None = ()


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
        finds["phrase"] += self._dictated()
        for name, candidates in (("say", self._after), ("say_inverted", self._after), ("say_last", self._before)):
            for verb in finds[name][:_MAX_VERBS]:
                finds["speech"] += varied(candidates(verb, name), 2)
        if any(finds[each] for each in ("not", "banned", "avoid", "penalty", "draw", "gets")):
            for word in finds["words"][:_MAX_VERBS]:
                finds["wording"] += varied(self._after(word, "words"), 2)
            for word in finds["banned"][:_MAX_VERBS]:
                finds["taboo"] += varied(self._before(word, "banned"), 2)
        finds["stray"] += self._strays()
        finds["items"] += self._lists()
        finds["category"] += self._categories()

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
        names_a_suit = any(token.has("suit") for token in tokens(before + after, self._language))
        if names_a_suit or Sense("feature", "rank") in senses:
            return before, Name(of="rank"), after
        if Sense("feature", "suit") in senses:
            return before, Name(of="suit"), after
        return (before, Name(), after) if Sense("card") in senses else (text,)

    def _dictated(self) -> Iterator[Find]:
        """The words between a spoken "quote" and "unquote"."""
        marks = self._chart.finds["quotation_mark"]
        if len(marks) == 2 and marks[0].end < marks[1].start:
            spoken = Spoken((self._words(marks[0].end, marks[1].start),))
            yield self._chart.find(spoken, marks[0].start, marks[1].end, ("dictated phrase",))

    def _after(self, verb: Find, name: str) -> Iterator[Find]:
        """A phrase begins at once, or after a subject, padding or a condition."""
        between = "nothing"
        for start in range(verb.end, min(verb.end + _LONGEST, len(self._tokens))):
            how = f"{name} then {between} then phrase", f"{name} phrase after {self._chart.main(start - 1)}"
            for end in range(start + 1, min(start + _LONGEST, len(self._tokens)) + 1):
                yield from self._candidate(verb, start, end, how)
            token = self._tokens[start]
            if between != "condition":
                between = "condition" if token.has(*_PREPOSITIONS) else "padding" if token.has(*_LEAD_IN) else ""
            if not between or token.has("stop"):
                return

    def _before(self, verb: Find, name: str) -> Iterator[Find]:
        end = verb.start
        while end:
            for start in range(max(0, end - _LONGEST), end):
                yield from self._candidate(verb, start, end, (f"{name} phrase after {self._chart.main(start - 1)}",))
            if not self._tokens[end - 1].has("must", "is"):  # As in "hello must be said".
                return
            end -= 1

    def _candidate(self, verb: Find, start: int, end: int, how: Reasons) -> Iterator[Find]:
        run = self._tokens[start:end]
        if _is_phrase(run):
            closing = self._chart.main(end) if end != verb.start else "its verb"
            last = f"phrase ends with {run[-1].main}", f"phrase before {closing}"
            words = self._chart.find(None, start, end, (*how, *last, *self._content(start, end)))
            spoken = Spoken((self._words(start, end),), words.mask * _may_describe(run), self._items(start, end))
            edges = min(start, verb.start), max(end, verb.end), verb.place
            yield Find(spoken, words.mask | verb.mask, verb.cost + words.cost, verb.reasons + words.reasons, *edges)

    def _items(self, start: int, end: int) -> tuple[str, ...] | None:
        if any(token.main in ("unless", "until", "when") for token in self._tokens[start + 1 : end]):
            return None
        if self._splits_a_list(start, end):
            return None
        joins = [at for at in range(start, end) if self._tokens[at].main in _JOINS]
        runs = [(before + 1, after) for before, after in pairwise((start - 1, *joins, end)) if before + 1 < after]
        is_a_threat = self._tokens[end - 1].has("you") and self._chart.main(end) in ("draw", "gets", "must")
        if joins and (is_a_threat or any(last - first > 1 for first, last in runs[1:])):  # As in "um or you draw".
            return None
        return tuple(str(self._words(*run)[0]) for run in runs) if joins else ()

    def _splits_a_list(self, start: int, end: int) -> bool:
        """Whether an "or" at the run's edge joins it to more words, and not to a penalty or to a sort of talk."""
        main = self._chart.main
        goes_on = main(end) == "or" and main(end + 1) not in ("you", "draw", "gets", "talk")
        return goes_on or main(start) == "or" or (main(start - 1) == "or" and main(start - 2) != "talk")

    def _content(self, start: int, end: int) -> Reasons:
        run = self._tokens[start:end]
        reasons = [f"phrase begins with {run[0].main}", f"phrase of {len(run)}"]
        reasons += (f"phrase has {token.main if token.is_known else token.group}" for token in run[1:])
        reasons += (f"phrase has word {token.word}" for token in run)
        reasons += (f"phrase has group {token.group}" for token in run)
        reasons += ["phrase beside a quotation"] * bool(self._chart.finds["quote"])
        reasons += ["phrase of known words"] * all(token.is_known for token in run)
        return tuple(reasons)

    def _strays(self) -> Iterator[Find]:
        """Short runs with an unknown word, after a known one. They may be a phrase without a verb."""
        for start in range(len(self._tokens)):
            if start and not self._tokens[start - 1].is_known:
                continue
            for end in range(start + 1, min(start + _LONGEST_STRAY, len(self._tokens)) + 1):
                run, ends_unknown = self._tokens[start:end], self._chart.main(end) == "unknown"
                is_odd = not run[0].is_known or (start and self._tokens[start - 1].group == "mark")
                if is_odd and not ends_unknown and _is_phrase(run) and not any(each.group == "beyond" for each in run):
                    edges = f"stray after {self._chart.main(start - 1)}", f"stray before {self._chart.main(end)}"
                    find = self._chart.find(None, start, end, (*edges, *self._content(start, end)))
                    yield find._replace(value=Spoken((self._words(start, end),), find.mask))

    def _lists(self) -> Iterator[Find]:
        """Two or more short, unquoted items with commas, "or" or "and" between them, and whether there is an "or"."""
        if any(self._chart.finds[verb] for verb in ("say", "say_inverted", "say_last", "announce", "in_turn")):
            for start in range(1, len(self._tokens)):
                if self._tokens[start - 1].has("then", "comma", "say", "say_inverted", "one_of", "you", "must", "fits"):
                    yield from self._list_from(start)

    def _list_from(self, start: int) -> Iterator[Find]:
        items: list[Parts] = []
        reasons: Reasons = ()
        first, either = start, False
        for end in range(start + 1, len(self._tokens) + 1):
            run = self._tokens[first:end]
            if len(run) == 1 and items and run[0].has(*_JOINS):
                first, either = end, either or run[0].has("or")
                continue
            if len(run) > 3 or not _is_phrase(run) or any(each.has("say", "then") for each in run):
                return
            so_far = (*reasons, *(f"item has {token.group}" for token in run))
            if items:
                listed = Spoken((*items, self._words(first, end)))
                yield self._chart.find((listed, either), start, end, (*so_far, f"items before {self._chart.main(end)}"))
            if self._chart.main(end) in _JOINS:
                items.append(self._words(first, end))
                first, reasons = end, so_far

    def _categories(self) -> Iterator[Find]:
        """Up to four words that may say what a list is of, as in "name a Beatle: John, Paul, George or Ringo"."""
        for start in range(len(self._tokens)):
            for end in range(start + 1, min(start + 4, len(self._tokens)) + 1):
                last = self._tokens[end - 1]
                if last.is_known and not last.has("describes", "words", "of", "name", "the", "a", "feature"):
                    break
                yield self._chart.find(True, start, end, ())

    def _words(self, start: int, end: int) -> Parts:
        return (re.sub(f"[{QUOTES}*_`]", "", self._text[self._tokens[start].start : self._tokens[end - 1].end]),)


def _is_phrase(run: list[Token]) -> bool:
    if any(token.has("quote", "stop") for token in run) or run[0].group == "mark" or run[-1].group == "mark":
        return False
    if run[1:] and run[-1].main in ("and", "or"):
        return False
    # "Hello and clap" asks for more than words.
    adds_an_act = any(one.has("and", "comma") and other.is_known and other.is_a_deed for one, other in pairwise(run))
    return not adds_an_act and not any(
        token.is_known and token.has("describes") for token in run[: 1 + run[0].has("a")]
    )


def _may_describe(run: list[Token]) -> bool:
    """The runs "a toast" and "hello and wave" may be phrases, but they may as well ask for something else."""
    if run[1:] and run[0].has("a", "every", "manner", "possessive") and not run[0].has("role"):
        return True
    return any(token.has("or") or (token.group == "beyond" and len(run) > 2) for token in run[1:])
