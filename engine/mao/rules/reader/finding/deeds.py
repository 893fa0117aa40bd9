"""Spots the deeds that a rule asks for in its author's words: a gesture, an honour task, or a category to name one of.

As with a phrase, any run of tokens may be one, and its reasons name what stands in it and at its edges. A deed needs an
occasion, so only those runs are kept that look best together with the conditions that they leave room for.
"""

import re
from collections.abc import Callable, Iterator
from heapq import nsmallest
from itertools import accumulate, chain, pairwise

from engine.base.events import Language
from engine.mao.rules.model.phrases import MAX_PHRASE, QUOTES
from engine.mao.rules.reader.costs import Reasons, cost_of
from engine.mao.rules.reader.finding.chart import PART, Chart, Find, places
from engine.mao.rules.reader.finding.gestures import Core, common_gestures
from engine.mao.rules.reader.finding.parts import Check, Event, Holds, Named
from engine.mao.rules.reader.finding.social import Deed
from engine.mao.rules.reader.words.tokens import Token

_LONGEST_TASK, _LONGEST_GESTURE, _LONGEST_CATEGORY, _LONGEST_LEAD_IN = 14, 8, 7, 3  # Tokens.
_KEPT = 8  # Runs of each kind, which bounds the work.
_NO_START = ("and", "or", "then", "when", "must", "unless", "otherwise")
_NO_END = ("and", "or", "then", "when", "must", "a", "the", "of", "every", "unless")
_LEAD_IN = ("a", "every", "another", "different", "some", "one_of")
_VERBS = ("say", "say_last", "say_inverted", "announce", "cite")

Run = tuple[int, int]


class DeedSpotter:
    """It comes after the patterns for conditions."""

    def __init__(self, chart: Chart, text: str, language: Language) -> None:
        self._chart, self._text, self._tokens = chart, text, chart.tokens
        self._cores = common_gestures(chart.tokens, text, language)
        self._occasions = [
            find
            for find in chart.finds[PART]
            if find.value and all(isinstance(part, Named | Holds | Check | Event) for part in find.value)
        ]

    def spot(self) -> None:
        if not self._occasions:
            return
        finds = self._chart.finds
        finds["task"] += self._copied("task", list(self._runs(_LONGEST_TASK)))
        if self._cores or finds["motion"]:
            short = [run for run in self._runs(_LONGEST_GESTURE) if not self._goes_beyond_a_gesture(*run)]
            finds["deed"] += (find for core in self._cores[:_KEPT] for find in self._common(core, short))
            finds["deed"] += self._copied("deed", [run for run in short if self._is_an_uncommon_gesture(*run)])
        if any(finds[each] for each in (*_VERBS, "some", "repeated")):
            finds["sort_of_thing"] += nsmallest(_KEPT, self._categories(), key=lambda find: find.cost)
            finds["unrepeated"] += self._bars_on_repeats()

    def _runs(self, longest: int) -> Iterator[Run]:
        """No run begins or ends among unknown words, or reaches over a full stop."""
        tokens = self._tokens
        edges = [True, *(one.is_known or other.is_known for one, other in pairwise(tokens)), True]
        for start, first in enumerate(tokens):
            if not edges[start] or first.group == "mark" or (first.is_known and first.main in _NO_START):
                continue
            has_news = False
            for end in range(start + 1, min(start + longest, len(tokens)) + 1):
                last = tokens[end - 1]
                if last.main == "stop" or last.end - first.start > MAX_PHRASE:
                    break
                has_news = has_news or last.group not in ("mark", "soft", "card") or last.has("motion")
                if has_news and edges[end] and last.group != "mark" and not (last.is_known and last.main in _NO_END):
                    yield start, end

    def _goes_beyond_a_gesture(self, start: int, end: int) -> bool:
        """Whether the run holds a piece of a race, or a second duty."""
        return any(
            each.has("place", "quote") or each.main in ("draw", "say", "and") for each in self._tokens[start:end]
        )

    def _is_an_uncommon_gesture(self, start: int, end: int) -> bool:
        run = self._tokens[start:end]
        if not any(each.has("motion") for each in run) or any(each.group in ("mark", "quote") for each in run):
            return False
        meaningful = sum(1 << at for at in range(start, end) if not _is_idle(self._tokens[at]))
        return all(meaningful & ~core.mask for core in self._cores)

    def _copied(self, kind: str, runs: list[Run]) -> Iterator[Find]:
        """The likeliest of the runs, as deeds in the typed words."""
        moves = {at for core in self._cores for at in places(core.mask)}

        def inside(at: int) -> Reasons:
            return *_holding(kind, self._tokens[at]), *[f"{kind} has a common gesture"] * (at in moves)

        for find in self._likeliest(kind, runs, inside):
            yield find._replace(value=Deed(self._words(find.start, find.end), copied=find.mask))

    def _common(self, core: Core, runs: list[Run]) -> Iterator[Find]:
        """A common gesture may take in words that say how it is made. Any that matter are reported as unread."""
        own = list(places(core.mask))
        start, end = own[0], own[-1] + 1

        def inside(at: int) -> Reasons:
            return (f"gesture is {self._tokens[at].word}",) if at in own else _holding("gesture", self._tokens[at])

        # Its own words may stand apart, as in "steht der Nächste auf".
        reasons = *self._start("gesture", start), *self._end("gesture", end), *chain(*map(inside, own))
        reasons += (f"a bare gesture, with gaps is {len(own) < end - start}",)
        cost = cost_of(reasons) - sum(self._chart.leaving_costs[at] for at in own)
        yield Find(Deed(core.name), core.mask, cost, reasons, start, end, start)
        others = {at for each in self._cores if each.name != core.name for at in places(each.mask & ~core.mask)}
        around = [run for run in runs if run[0] <= start and end <= run[1] and others.isdisjoint(range(*run))]
        for find in self._likeliest("gesture", around, inside, _KEPT // 2):
            lost = (at for at in places(find.mask & ~core.mask) if not _is_idle(self._tokens[at]))
            yield find._replace(value=Deed(core.name, guessed=sum(1 << at for at in lost)))

    def _likeliest(
        self, kind: str, runs: list[Run], inside: Callable[[int], Reasons], most: int = _KEPT
    ) -> Iterator[Find]:
        chart, size = self._chart, len(self._tokens)
        held = list(map(inside, range(size)))
        sums = [0.0, *accumulate(cost_of(held[at]) - chart.leaving_costs[at] for at in range(size))]
        starts = {at: self._start(kind, at) for at in {start for start, _ in runs}}
        ends = {at: self._end(kind, at) for at in {end for _, end in runs}}
        before = {at: [each.cost for each in self._occasions if each.end <= at] for at in starts}
        after = {at: [each.cost for each in self._occasions if each.start >= at] for at in ends}
        opening = {at: cost_of(starts[at]) - sums[at] + min([0, *before[at]]) for at in starts}
        closing = {at: cost_of(ends[at]) + sums[at] + min([0, *after[at]]) for at in ends}
        possible = [(start, end) for start, end in runs if before[start] or after[end]]
        for start, end in nsmallest(most, possible, key=lambda run: opening[run[0]] + closing[run[1]]):
            reasons = *starts[start], *ends[end], *(each for at in range(start, end) for each in held[at])
            yield chart.find(None, start, end, (*reasons, f"{kind} of {end - start}"))

    def _start(self, kind: str, at: int) -> Reasons:
        first = self._tokens[at]
        return (
            f"{kind} after {self._chart.main(at - 1)}",
            f"{kind} begins with {_sort(first)}",
            f"{kind} from {first.word}",
        )

    def _end(self, kind: str, at: int) -> Reasons:
        return f"{kind} before {self._chart.main(at)}", f"{kind} ends with {_sort(self._tokens[at - 1])}"

    def _categories(self) -> Iterator[Find]:
        """A category follows an article or stands beside its verb. The article is used up, and is no part of it."""
        tokens = self._tokens
        for start, first in enumerate(tokens):
            if first.group in ("mark", "soft", "quote", "not") or first.has("different", "some"):
                continue
            lead = start
            while lead and start - lead < _LONGEST_LEAD_IN and tokens[lead - 1].has(*_LEAD_IN):
                lead -= 1
            if lead and lead < start and tokens[lead - 1].has("as"):  # "Like a chicken" says how, and not what.
                continue
            follows = lead < start or any(each.has(*_VERBS) for each in tokens[:start][-1:])
            for end in range(start + 1, min(start + _LONGEST_CATEGORY, len(tokens)) + 1):
                run = tokens[start:end]
                if run[-1].group in ("mark", "quote"):
                    break
                is_placed = follows or any(each.has(*_VERBS) for each in tokens[end:][:1])
                if is_placed and any(
                    not each.is_known or each.has("describes", "recital", "bodily", "motion", "feature") for each in run
                ):
                    # "Everyone" may look like an article, as the German "jeder" does.
                    leads = {lead, lead + (lead < start and tokens[lead].has("role"))}
                    yield from (self._category(each, start, end) for each in sorted(leads))

    def _category(self, lead: int, start: int, end: int) -> Find:
        reasons = (
            *self._start("category", start),
            *self._end("category", end),
            *(f"category led by {each.word}" for each in self._tokens[lead:start]),
            *(each for token in self._tokens[start:end] for each in _holding("category", token)),
            f"category has an article is {lead < start}",
        )
        return self._chart.find(self._words(start, end), lead, end, reasons)

    def _bars_on_repeats(self) -> Iterator[Find]:
        """Runs such as "no repeats" and "that nobody has said yet", which hold for every category anyway."""
        for start, first in enumerate(self._tokens):
            if not (first.has("not", "without", "different", "that", "the", "a") or first.main == "every"):
                continue
            for end in range(start + 2, min(start + _LONGEST_GESTURE, len(self._tokens)) + 1):
                run = self._tokens[start:end]
                if any(each.group in ("mark", "card", "quote") for each in run):
                    break
                is_negated = any(each.has("not", "without") for each in run)
                if any(each.has("repeated" if is_negated else "different") for each in run):
                    reasons = "a bar on repeats", *self._start("bar", start)[:2], *self._end("bar", end)
                    yield self._chart.find(True, start, end, (*reasons, *(f"bar has {each.group}" for each in run)))

    def _words(self, start: int, end: int) -> str:
        return re.sub(f"[{QUOTES}*_`{{}}]", "", self._text[self._tokens[start].start : self._tokens[end - 1].end])


def _sort(token: Token) -> str:
    return token.main if token.is_known else token.group


def _holding(kind: str, token: Token) -> Reasons:
    return f"{kind} has {_sort(token)}", f"{kind} has group {token.group}", f"{kind} has word {token.word}"


def _is_idle(token: Token) -> bool:
    return token.is_soft or token.has("possessive", "hand")
