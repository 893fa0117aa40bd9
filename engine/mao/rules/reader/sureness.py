"""Decides whether a reading is sure. Each meaningful word must have a role in it, and no rival may be close."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from engine.mao.rules.model.outcomes import Outcome, Say
from engine.mao.rules.model.social import NameNew
from engine.mao.rules.reader.attempt import Candidate
from engine.mao.rules.reader.costs import FITTED, Fitted, Reasons
from engine.mao.rules.reader.finding.asides import set_off
from engine.mao.rules.reader.finding.chart import places
from engine.mao.rules.reader.finding.corrections import markers
from engine.mao.rules.reader.words.dictionary import Sense
from engine.mao.rules.reader.words.tokens import Token

_STEPS = range(1, 13)


class Grounds(NamedTuple):
    """All that sureness rests on."""

    reasons: Reasons
    lead: float  # Over the cheapest rival that behaves differently.
    roleless: tuple[str, ...]  # The names of the words that have no role, and would need one.
    is_barred: bool  # A phrase was guessed, a deed was copied, or a word was left out that is never harmless.
    is_a_task: bool = False
    uses_every_word: bool = False  # Perhaps only as a phrase or a gesture that it guessed.
    drops_a_measure: bool = False  # Such as "two seconds". No rule but an honour task can hold one.

    def doubt(self, fitted: Fitted) -> float:
        return sum(fitted.doubts.get(reason, 0) for reason in self.reasons)

    def junk(self, fitted: Fitted) -> float:
        return sum(fitted.junk.get(reason, 0) for reason in self.reasons)

    def is_whole(self, fitted: Fitted) -> bool:
        return not self.is_barred and fitted.harmless.issuperset(self.roleless)

    def is_hopeless(self, fitted: Fitted = FITTED) -> bool:
        """Whether the reading is not even worth a question."""
        if self.is_a_task:
            return self.junk(fitted) > fitted.hopeless_task
        return self.drops_a_measure or (not self.uses_every_word and self.junk(fitted) > fitted.hopeless)

    def is_sure(self, fitted: Fitted = FITTED) -> bool:
        return self.is_whole(fitted) and self.lead >= fitted.least_lead and self.doubt(fitted) <= fitted.most_doubt


def grounds_for(first: Candidate, lead: float, any_lead: float) -> Grounds:
    tokens = [first.attempt.tokens[at] for at in places(_roleless(first))]
    # If the cheapest cover makes no rule, the text probably says something that the reading lacks.
    shortfall = first.cover.cost - first.attempt.covers[0].cost
    task = next((each.cost - first.cost for each in first.attempt.candidates if each.is_a_task), inf)
    meaningful = [at for at, token in enumerate(first.attempt.tokens) if not token.is_soft]
    unused = sum(first.cover.unused >> at & 1 for at in meaningful) / max(1, len(meaningful))
    reasons = (
        "any reading",
        *first.reasons,
        *_about_the_rest(first),
        *(f"roleless {token.group}" for token in tokens),
        *(f"a lead of {step / 2}" for step in _STEPS if lead >= step / 2),
        *(f"any lead of {step / 2}" for step in _STEPS if any_lead >= step / 2),
        *(f"a cost of {2 * step - 22}" for step in _STEPS if first.cost >= 2 * step - 22),
        *(f"a shortfall of {step / 2}" for step in _STEPS if shortfall >= step / 2),
        *(f"a task within {step}" for step in _STEPS[::2] if task <= step and not first.is_a_task),
        *(f"{step} twelfths unused" for step in _STEPS if unused >= step / 12),
    )
    is_barred = bool(first.draft.guessed | first.draft.copied) or any(map(_is_never_harmless, tokens))
    roleless = tuple(each.word for each in tokens if not _is_never_harmless(each))
    outcomes = first.rule.outcomes
    # A phrase without quotation marks can swallow any words, so beside a second outcome it proves nothing.
    is_quoted = any(token.group == "quote" for token in first.attempt.tokens)
    may_swallow = outcomes[1:] and not is_quoted and any(isinstance(each, Say) for each in outcomes)
    uses_every_word = not (tokens or may_swallow)
    is_barred = is_barred or _cuts_a_category_short(first, outcomes)
    drops_a_measure = any(token.has("measure") for token in tokens)
    return Grounds(reasons, lead, roleless, is_barred, first.is_a_task, uses_every_word, drops_a_measure)


def _cuts_a_category_short(first: Candidate, outcomes: list[Outcome]) -> bool:
    """Whether unused words follow a category, which they may narrow, as in "a word that begins with Q"."""
    tokens, text = first.attempt.tokens, first.attempt.text
    categories = tuple(each.category for each in outcomes if isinstance(each, NameNew))
    following = (at for at in places(first.cover.unused) if at and tokens[at].group != "mark")
    return any(text[: tokens[at - 1].end].endswith(categories) for at in following)


def is_rival(other: Candidate, first: Candidate) -> bool:
    """A reading that makes less sense of the words than the first one is not worth a question."""
    if other.is_a_task != first.is_a_task:  # A task can be made of any words, so it explains none of them.
        return bool(_roleless(first)) if other.is_a_task else not _roleless(other)
    return _unexplained(other) <= _unexplained(first)


def _unexplained(candidate: Candidate) -> int:
    return (_roleless(candidate) | candidate.draft.guessed | candidate.draft.copied).bit_count()


def unread(candidate: Candidate) -> tuple[str, ...]:
    """The words that the reading guessed at, and the meaningful ones that are in none of its parts."""
    tokens, mask = candidate.attempt.tokens, candidate.draft.guessed
    for at in places(candidate.cover.unused):
        if not tokens[at].is_soft and (tokens[at].word not in FITTED.harmless or _is_never_harmless(tokens[at])):
            mask |= 1 << at
    return candidate.attempt.words(mask)


def _roleless(candidate: Candidate) -> int:
    """The meaningful tokens that are unused, and do not stand apart as a title, chatter or an example does."""
    tokens, cover, known = candidate.attempt.tokens, candidate.cover, _meanings(candidate)
    unused = cover.unused
    for stretch in set_off(candidate.attempt.chart, cover.used):
        if not _may_add_to_the_rule(tokens[stretch.start : stretch.stop], known, cover.used % (1 << stretch.start) > 0):
            unused &= ~sum(1 << at for at in stretch)
    for aside in (each for each in cover.asides if Sense("example") in tokens[each.start].senses):
        unused &= ~((1 << aside.end) - (1 << aside.start))
    # A word that only repeats one of the reading's has its role. A card that is named twice may be two cards.
    repeats = {at for at in places(unused) if tokens[at].group in ("act", "other") and not _is_new(tokens[at], known)}
    return sum(1 << at for at in places(unused) if not tokens[at].is_soft and at not in repeats)


def _meanings(candidate: Candidate) -> set[Sense]:
    return {sense for at in places(candidate.cover.used) for sense in candidate.attempt.tokens[at].senses}


def _is_new(token: Token, known: set[Sense]) -> bool:
    return all(sense.unlikely or sense not in known for sense in token.senses)


def _may_add_to_the_rule(stretch: list[Token], known: set[Sense], is_later: bool) -> bool:
    """Whether it reads like "if it rains", or later like "except on Tuesdays", "it must be sung" or "draw one"."""
    first = stretch[0]
    if first.main in ("when", "unless", "until", "only") or any(token.is_a_deed for token in stretch):
        return True
    has_news = any(token.group == "act" and _is_new(token, known) for token in stretch)
    is_plain_news = has_news and all(token.is_known for token in stretch) and not first.has("example")
    return is_later and (first.has("except") or is_plain_news or any(token.main == "must" for token in stretch))


def _about_the_rest(candidate: Candidate) -> Iterator[str]:
    """Reasons that say whether the unused words bring up something that the reading does not."""
    chart, used = candidate.attempt.chart, candidate.cover.used
    known = _meanings(candidate)
    corrected = min((marker.start for marker in markers(chart)), default=len(chart.tokens))
    for at in places(candidate.cover.unused):
        token = chart.tokens[at]
        side = "after a correction" if at > corrected else "after" if used % (1 << at) else "before"
        yield f"{token.main} {side}"
        yield from (f"unused {each}" for each in ("place", "picked", "talk", "motion") if token.has(each))
        if not token.is_soft and _is_new(token, known):
            yield f"new {token.group} {side}"


def _is_never_harmless(token: Token) -> bool:
    """An unknown word with a capital may be a player's name."""
    is_name = token.is_capital and not token.is_known
    return is_name or (token.group in ("card", "act", "quote", "not") and not token.has("anaphor"))
