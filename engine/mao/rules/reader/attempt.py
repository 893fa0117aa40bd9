"""One text, read in one language and with one meaning for its open words."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from engine.base.events import Language
from engine.mao.rules.model.rule import Rule
from engine.mao.rules.model.social import HonourTask
from engine.mao.rules.reader.assembly.fitting import FittingAssembler
from engine.mao.rules.reader.assembly.rules import Assembler, Draft
from engine.mao.rules.reader.costs import Reasons, cost_of
from engine.mao.rules.reader.finding import cards, conditions, marks, outcomes, social, speech
from engine.mao.rules.reader.finding.chart import PART, Chart, places
from engine.mao.rules.reader.finding.corrections import correct
from engine.mao.rules.reader.finding.covers import Cover, covers
from engine.mao.rules.reader.finding.deeds import DeedSpotter
from engine.mao.rules.reader.finding.phrases import Spotter
from engine.mao.rules.reader.result import Taken
from engine.mao.rules.reader.words.open_words import Settled

_LONG = 34  # Tokens.
_MARGIN = 10  # How much more than the first cover that makes a rule another may cost.
# After each stage, the finds of these names can be corrected.
STAGES = (
    ((), ("rank", "suit", "colour", "number", "way", "feature", "side", "phrase")),
    ((*cards.PATTERNS, *conditions.TERMS, *outcomes.TERMS), ("cards", "role", "count")),
    ((*conditions.PATTERNS, *speech.PATTERNS, *outcomes.PATTERNS, *marks.PATTERNS), (PART,)),
)


class Candidate(NamedTuple):
    cost: float
    cover: Cover
    draft: Draft
    attempt: "Attempt"

    @property
    def rule(self) -> Rule:
        return self.draft.rule

    @property
    def is_a_task(self) -> bool:
        return any(isinstance(each, HonourTask) for each in self.rule.outcomes)

    @property
    def reasons(self) -> Reasons:
        return self.cover.reasons(self.attempt.chart) + self.draft.reasons

    @property
    def taken(self) -> tuple[Taken, ...]:
        return tuple(dict.fromkeys(each for at, each in self.attempt.taken.items() if self.cover.used >> at & 1))


class Attempt:
    def __init__(self, text: str, language: Language, settled: Settled, *, fitting: bool, effort: float = 1) -> None:
        """`effort` is the share of the usual search that is made. A long text gets less, to bound the time."""
        self.text, self.language = text, language
        self.tokens, self.taken = settled
        effort *= min(1, _LONG / max(1, len(self.tokens))) ** 2
        self.chart = Chart(self.tokens)
        if not fitting:
            Spotter(self.chart, text, language).spot()
        for patterns, corrected in STAGES:
            self.chart.apply(patterns)
            if PART in corrected and not fitting:  # A deed is only looked for beside a condition.
                DeedSpotter(self.chart, text, language).spot()
                self.chart.apply(social.PATTERNS)
            correct(self.chart, *corrected)
        self.covers = covers(self.chart, "guess" if fitting else "rule", effort)
        assembler = (FittingAssembler if fitting else Assembler)(self.tokens, effort)
        self.candidates = sorted(self._candidates(assembler), key=lambda each: each.cost)

    def words(self, mask: int) -> tuple[str, ...]:
        """The words of these tokens, as typed."""
        text = [" "] * len(self.text)
        for token in (self.tokens[at] for at in places(mask)):
            text[token.start : token.end] = self.text[token.start : token.end]
        return tuple("".join(text).split())

    def _drops_a_negation(self, cover: Cover) -> bool:
        """Whether a "not" is left out within the rule or right before a part. The reading would say the opposite."""
        before = cover.unused & (cover.used >> 1)
        return any(self.tokens[at].group == "not" for at in places(cover.left | before))

    def _candidates(self, assembler: Assembler) -> Iterator[Candidate]:
        # Leaving every token out is the zero of a cover's cost. That differs between languages.
        zero = sum(self.chart.leaving_costs)
        limit = inf
        for cover in self.covers:
            if cover.cost > limit:
                return
            if not self._drops_a_negation(cover):
                for draft in assembler.drafts(cover):
                    limit = min(limit, cover.cost + _MARGIN)
                    yield Candidate(zero + cover.cost + cost_of(draft.reasons), cover, draft, self)
