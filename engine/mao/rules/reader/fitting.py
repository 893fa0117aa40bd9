"""Reads a guess that only describes what fits, such as "opposite colour" or "red on odd, black on even".

At a table that is no rule, since it does not say what follows. The reader's own patterns find the cards and comparisons
in it. They are then taken, in their order, as a list of cases in which a card fits.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from pydantic import ValidationError

from engine.base.cards import pack
from engine.base.events import Language
from engine.locales import VOCABULARIES
from engine.mao.rules import MAX_SENTENCE, Rule, read_back
from engine.mao.rules.model.conditions import Compare, Condition, Gap, Is, Last, Or, Same
from engine.mao.rules.model.outcomes import Forbid, Permit
from engine.mao.rules.model.rule import exactly_when, walk
from engine.mao.rules.model.terms import THIS, TOP, Cards, Total
from engine.mao.rules.reader import cards, conditions
from engine.mao.rules.reader.cards import CardSet, described
from engine.mao.rules.reader.chart import PART, Chart, loose, places, sequence, tight
from engine.mao.rules.reader.parts import Check, Mark, Named, Part
from engine.mao.rules.reader.result import Reading, Result
from engine.mao.rules.reader.tokens import Token, tokens
from engine.mao.rules.syntax.drafts import all_of, negation

_PACK = frozenset(pack())
_COVERS = 12  # How many of the cheapest are tried.
_MARGIN = 0.3  # How much more than the best reading another may cost.
_UNSAID = 0.8  # What it costs to leave some top cards without a case.
# The concepts of the words that may stand around a list of sorts that take turns.
_OF_A_CYCLE = frozenset(
    ("different", "change", "in_turn", "nth", "direction", "next_up", "again", "always", "mirror", "same", "feature")
)
_PATTERNS = (
    *cards.PATTERNS,
    *conditions.TERMS,
    sequence("divisor", "multiple number", lambda number: number),
    sequence("divisor", "number multiple", lambda number: number),
    loose(
        "test",
        "sum divisor latest? spot?",
        lambda divisor, latest=2: Compare(left=Total(count=latest), relation="multiple", right=divisor),
    ),
    *conditions.PATTERNS,
    sequence(PART, "when cards", lambda cards: (Named(cards, "top"),), 0.1),
    sequence(PART, "cards then cards2", lambda cards, cards2: (Named(cards, "top"), Named(cards2)), 0.3),
    sequence(PART, "except test", lambda test: (Check(negation(test)),), 0.2),
    tight(PART, "anything", lambda: (Named(cards.EVERY),), 0.3),
    tight(PART, "only|may|fits|next_card|role:next", lambda: (), 0.1),
    tight(PART, "or", lambda: (Mark("or"),), 0.2),
    tight(PART, "or_more", lambda: (Mark("or"), Check(Gap(way="higher"))), 0.5),
    tight(PART, "or_less", lambda: (Mark("or"), Check(Gap(way="lower"))), 0.5),
    loose(PART, "latest alike", lambda latest, alike: (Check(Last(count=latest, are=alike)),), -0.1),
    tight(PART, "otherwise", lambda: (Mark("otherwise"),), 0.1),
    sequence(PART, "or|and? mirror", lambda: (Mark("mirror"),), 0.1),
)


@dataclass
class _Case:
    """On these top cards and under these conditions on the line, such a card fits if it passes the tests."""

    top: CardSet | None = None
    given: list[Condition] = field(default_factory=list)
    this: CardSet | None = None
    tests: list[Condition] = field(default_factory=list)

    @property
    def is_whole(self) -> bool:
        return self.this is not None or bool(self.tests)

    def conditions(self) -> list[Condition]:
        classes = (Is(card=spot, cards=_named(each)) for spot, each in ((TOP, self.top), (THIS, self.this)) if each)
        return [*self.given, *(each for each in classes if not each.cards.members >= _PACK), *self.tests]


def read_guess(text: str, general: Result) -> Result:
    """Like `read`, but with readings about which cards fit, and none of any other kind."""
    if general.exact or general.refusal in ("empty", "too-long"):
        return general
    found = sorted((each for tongue in VOCABULARIES for each in _readings(text, tongue)), key=lambda each: each[0])
    readings = [reading for cost, reading in found if cost <= found[0][0] + _MARGIN]
    readings += (each for each in general.readings if any(isinstance(n, Permit | Forbid) for n in walk(each.rule)))
    fewest = min((len(each.unread) for each in readings), default=0)
    best = tuple({each.rule: each for each in readings if len(each.unread) == fewest}.values())[:3]
    return replace(general, readings=best, unread=best[0].unread if best else general.unread, understood=None)


def _readings(text: str, language: Language) -> Iterator[tuple[float, Reading]]:
    words = tokens(text, language)
    chart = Chart(words)
    chart.apply(_PATTERNS)
    if rule := _rule(_cycle(chart)):
        yield 0, Reading(rule)
        return
    for cover in chart.covers()[:_COVERS]:
        left = [token for at in places(cover.left) if not (token := words[at]).is_soft]
        if _is_mostly_read(left, words):
            parts = [part for find in sorted(cover.parts, key=lambda find: find.place) for part in find.value]
            cases = _cases(parts)
            if rule := _rule(cases):
                unread = tuple(text[token.start : token.end] for token in left)
                yield cover.cost + _UNSAID * (not cases[-1].is_whole), Reading(rule, unread)


def _is_mostly_read(left: list[Token], words: list[Token]) -> bool:
    """A reading that leaves out a "not" or an exception would say the opposite of what was meant."""
    reverses = any(token.concepts & {"not", "banned", "unless", "except"} for token in left)
    return not reverses and 2 * len(left) < sum(not token.is_soft for token in words)


def _cycle(chart: Chart) -> list[_Case]:
    """Sorts of card that divide the pack between them are meant to take turns, as in "red, black" or "♠ ♥ ♣ ♦"."""
    single = {find.place: find.value & _PACK for find in chart.finds["cards"] if find.mask.bit_count() == 1}
    others = (token for at, token in enumerate(chart.tokens) if at not in single)
    if not all(token.is_soft or token.concepts & _OF_A_CYCLE for token in others):
        return []
    listed = [single[at] for at in sorted(single)]
    order = list(dict.fromkeys(listed))
    is_division = sum(map(len, order)) == len(_PACK) == len(_PACK.intersection(frozenset().union(*order)))
    # With more than two sorts, an "on" or an "after" would turn the order round.
    is_listed = len(order) == 2 or not any(
        token.concepts & {"on", "onto", "after", "follows"} for token in chart.tokens
    )
    if not (is_division and is_listed and listed == (order * len(listed))[: len(listed)]):
        return []
    return [_Case(top=top, this=this) for top, this in pairwise((*order, order[0]))]


def _cases(parts: Sequence[Part]) -> list[_Case]:
    """A part begins a new case if the last one has no room for it. There are none if a part has no place here."""
    cases = [_Case()]
    for part in parts:
        last = cases[-1]
        match part:
            case Named(where="this"):
                if last.this is not None or (last.tests and cases[0].this is not None and last.top is not None):
                    cases.append(last := _Case())
                last.this = part.cards
            case Named():
                if last.top is not None:
                    cases.append(last := _Case())
                last.top = part.cards
            case Check():
                # In "higher on red, lower on black", a comparison follows a case that began with one.
                if last.top is not None and last.is_whole and not isinstance(parts[0], Named):
                    cases.append(last := _Case())
                last.tests.append(part.condition)
            case Mark(word="or") if last.is_whole:
                cases.append(_Case())
            case Mark(word="otherwise") if last.is_whole:
                cases.append(_otherwise(cases))
            case Mark(word="mirror") if last.top and last.this:
                cases.append(_Case(top=last.this, this=last.top, tests=last.tests))
            case _:
                return []
    return _completed(cases) if all(case.is_whole for case in cases) else []


def _otherwise(cases: list[_Case]) -> _Case:
    if tops := [case.top for case in cases if case.top]:
        return _Case(top=_PACK.difference(*tops))
    last = cases[-1]
    if not last.tests:
        return _Case(top=frozenset())
    # The first comparison is what the rule depends on, and there "the last two cards" are those that lie already.
    on = last.tests.pop(0)
    if isinstance(on, Last) and on.count == 2 and on.are in ("rank", "suit", "colour", "parity"):
        on = Same.model_validate({"feature": on.are, "card": TOP, "other": TOP + 1})
    last.given.append(on)
    return _Case(given=[negation(on)])


def _completed(cases: list[_Case]) -> list[_Case]:
    """An alternative keeps the top card of the case before it, and on a top card that no case names, anything fits."""
    for before, case in pairwise(cases):
        case.top = before.top if case.top is None else case.top
    tops = [case.top for case in cases if case.top is not None]
    plain = [case.this for case in cases if case.this and not (case.top or case.given or case.tests)]
    if not all(tops) or not _PACK.difference(*plain):  # A case could never arise, or every card would fit.
        return []
    rest = _PACK.difference(*tops)
    return [*cases, _Case(top=rest)] if rest and len(tops) == len(cases) else cases


def _named(these: CardSet) -> Cards:
    """No joker lies in a puzzle, so it is counted in or out, whichever reads shorter."""
    both = (described(these & _PACK), described(these | cards.EVERY - _PACK))
    return min(both, key=lambda each: len(each.kinds) + 2 * len(each.but))


def _rule(cases: list[_Case]) -> Rule | None:
    """None if the language cannot say it in one sentence."""
    if not cases or not all(case.conditions() for case in cases):
        return None
    try:
        options = tuple(all_of(case.conditions()) for case in cases)
        rule = exactly_when(Or(of=options) if options[1:] else options[0])
    except ValidationError:
        return None
    return rule if len(read_back(rule, "en")) <= MAX_SENTENCE else None
