"""Decides whether a reading is sure. Each meaningful word must have a role in it, and no rival may be close."""

from typing import NamedTuple

from engine.mao.rules.reader.attempt import Candidate
from engine.mao.rules.reader.costs import FITTED, Fitted, Reasons
from engine.mao.rules.reader.finding.chart import places
from engine.mao.rules.reader.words.tokens import Token

_STEPS = range(1, 13)


class Grounds(NamedTuple):
    """All that sureness rests on."""

    reasons: Reasons
    lead: float  # Over the cheapest rival that behaves differently.
    roleless: tuple[str, ...]  # The names of the words that have no role, and would need one.
    is_barred: bool  # A phrase was guessed, or a word was left out that is never harmless.

    def doubt(self, fitted: Fitted) -> float:
        return sum(fitted.doubts.get(reason, 0) for reason in self.reasons)

    def is_whole(self, fitted: Fitted) -> bool:
        return not self.is_barred and fitted.harmless.issuperset(self.roleless)

    def is_sure(self, fitted: Fitted = FITTED) -> bool:
        return self.is_whole(fitted) and self.lead >= fitted.least_lead and self.doubt(fitted) <= fitted.most_doubt


def grounds_for(first: Candidate, lead: float) -> Grounds:
    tokens = [first.attempt.tokens[at] for at in places(_roleless(first))]
    # If the cheapest cover makes no rule, the text probably says something that the reading lacks.
    shortfall = first.cover.cost - first.attempt.covers[0].cost
    reasons = (
        "any reading",
        *first.reasons,
        *(f"a lead of {step / 2}" for step in _STEPS if lead >= step / 2),
        *(f"a shortfall of {step / 2}" for step in _STEPS if shortfall >= step / 2),
        *(f"{3 * step} words" for step in _STEPS if len(first.attempt.tokens) >= 3 * step),
    )
    is_barred = bool(first.draft.guessed) or any(map(_is_never_harmless, tokens))
    return Grounds(reasons, lead, tuple(token.word for token in tokens), is_barred)


def unread(candidate: Candidate, *, with_asides: bool) -> tuple[str, ...]:
    """The words that the reading guessed at or gave no role. Where it is not sure, the asides are worth naming too."""
    tokens, mask = candidate.attempt.tokens, candidate.draft.guessed
    left = _roleless(candidate)
    if with_asides:
        left |= sum(1 << at for aside in candidate.cover.asides for at in range(aside.start, aside.end))
    for at in places(left):
        if not tokens[at].is_soft and (tokens[at].word not in FITTED.harmless or _is_never_harmless(tokens[at])):
            mask |= 1 << at
    return candidate.attempt.words(mask)


def _roleless(candidate: Candidate) -> int:
    """The meaningful tokens that are neither in a part nor in an aside that is set off, a bit for each."""
    tokens, asides = candidate.attempt.tokens, candidate.cover.asides
    left = list(places(candidate.cover.left))
    for aside in asides:
        left += (at for at in range(aside.start, aside.end) if not aside.is_set_off or tokens[at].has("bodily"))
    return sum(1 << at for at in left if not tokens[at].is_soft)


def _is_never_harmless(token: Token) -> bool:
    return token.group in ("card", "quote", "not")
