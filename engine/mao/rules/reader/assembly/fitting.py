"""Assembles a puzzle's guess, which says exactly which cards fit.

A guess may make a demand as a rule at a table does, such as "kings only on black cards". It may also list cases in
which a card fits or does not, as in "red on odd, black on even".
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from pydantic import ValidationError

from engine.mao.rules.model.card_sets import WITH_JOKER, WITHOUT_JOKER, shortest
from engine.mao.rules.model.conditions import Condition, Is, Last, Or, Same
from engine.mao.rules.model.outcomes import Forbid, Outcome, Permit
from engine.mao.rules.model.rule import exactly_when, except_when
from engine.mao.rules.model.terms import THIS, TOP
from engine.mao.rules.reader.assembly.frames import Placed
from engine.mao.rules.reader.assembly.meanings import settled
from engine.mao.rules.reader.assembly.rules import Assembler, Draft
from engine.mao.rules.reader.assembly.situations import Situation, situations_of
from engine.mao.rules.reader.costs import Reasons, cost_of
from engine.mao.rules.reader.finding.parts import Check, Does, Holds, Mark, Named, Part, Stands, Until
from engine.mao.rules.syntax.drafts import all_of, need, negation
from engine.mao.rules.syntax.errors import ParseError

# These bound the work on any text.
_MAX_CASES = 4
_MAX_RULES = 3  # Of one division.


class _Cases(NamedTuple):
    reasons: Reasons
    fitting: list[Situation]
    banned: list[Situation]
    otherwise: bool = False


class FittingAssembler(Assembler):
    def divided(self, placed: list[Placed]) -> Iterator[Draft]:
        parts = [each.part for each in placed]
        if any(isinstance(part, Does | Holds | Until) for part in parts):
            return
        if Mark("only") in parts or Mark("must") in parts:
            for draft in super().divided(placed):
                stated = [(each.when, outcome) for each in draft.rule.clauses for outcome in each.then]
                if not any(each.otherwise or isinstance(each.then[-1], Permit) for each in draft.rule.clauses):
                    yield from self._draft((*draft.reasons, "a guess as a demand"), [_stated(stated)])
        for reasons, divided in self._divisions(placed, _is_about_cards, _MAX_CASES, prefix="guess "):
            groups = [list(_cases(group)) for group in divided]
            ways = sorted(product(*groups), key=lambda way: sum(cost_of(each.reasons) for each in way))
            for way in ways[:_MAX_RULES]:
                yield from self._draft(reasons, way)

    def _draft(self, reasons: Reasons, way: Sequence[_Cases]) -> Iterator[Draft]:
        self._work -= 5
        with suppress(ParseError, ValidationError):  # The cases make no sense together, or are too involved.
            fitting, scope = _completed(way)
            banned = [each for cases in way for each in cases.banned]
            conditions = [_any_of(fitting)] if fitting else []
            conditions += [negation(_any_of(banned))] if banned else []
            need(conditions)
            reasons += (*(each for cases in way for each in cases.reasons), f"{len(fitting)} cases for {scope}")
            yield Draft(reasons, exactly_when(all_of(conditions)) if fitting else except_when(_any_of(banned)))


def _is_about_cards(part: Part) -> bool:
    return isinstance(part, Named | Check | Stands)


def _cases(parts: list[Part]) -> Iterator[_Cases]:
    marks = [part.word for part in parts if isinstance(part, Mark)]
    how = tuple(f"case with {each}" for each in marks)
    if stands := [outcome for part in parts if isinstance(part, Stands) for outcome in part.outcomes]:
        if not any(isinstance(part, Named | Check) for part in parts):
            yield _stated([(None, each) for each in stands])._replace(reasons=how)
        return
    for meant, meant_parts in settled(parts[parts[0] == Mark("or") :], "guess")[:2]:
        with suppress(ParseError, ValidationError):
            situations, exceptions, reasons = situations_of(meant_parts, marks)
            cases = [replace(each, tests=each.tests + exceptions) for each in situations]
            shapes = (
                f"case with cards {each.this != WITH_JOKER}, top {each.top != WITH_JOKER}, {len(each.tests)} tests"
                for each in cases
            )
            reasons = (*meant, *how, *(f"guess {each}" for each in reasons), *shapes)
            yield _Cases(reasons, [], cases) if "forbid" in marks else _Cases(reasons, cases, [], "otherwise" in marks)


def _stated(outcomes: list[tuple[Condition | None, Outcome]]) -> _Cases:
    """What is allowed in so many words fits. If nothing is, all fits that is not banned."""
    fitting, banned = (
        [
            Situation(each.cards.members, each.on.members, [when] if when else [])
            for when, each in outcomes
            if isinstance(each, kind)
        ]
        for kind in (Permit, Forbid)
    )
    return _Cases((), fitting, [] if fitting else banned)


def _completed(way: Sequence[_Cases]) -> tuple[list[Situation], str]:
    """The cases in which a card fits. On a top card that none of them names, anything does."""
    fitting: list[Situation] = []
    for cases in way:
        if cases.otherwise:
            need(fitting)
            fitting[-1], given = _otherwise(fitting)
            fitting += (replace(each, top=given.top, tests=given.tests + each.tests) for each in cases.fitting)
        else:
            for each in cases.fitting:  # An alternative keeps the top card of the case before it.
                fitting.append(replace(each, top=fitting[-1].top) if fitting and each.top == WITH_JOKER else each)
    need(not fitting or any(each.this != WITH_JOKER or each.tests for each in fitting))
    rest = WITHOUT_JOKER.difference(*(each.top for each in fitting))
    return ([*fitting, Situation(top=rest)], "some top cards") if fitting and rest else (fitting, "all top cards")


def _otherwise(before: list[Situation]) -> tuple[Situation, Situation]:
    """The last case as it is meant, and the situation in which none of the cases applies."""
    last = before[-1]
    if rest := WITHOUT_JOKER.difference(*(each.top for each in before)):
        return last, Situation(top=rest)
    need(last.tests)
    # The first comparison is what the rule depends on. "The last two cards" are then those that lie already.
    on, *tests = last.tests
    if isinstance(on, Last) and on.count == 2 and isinstance(on.are, str):
        on = Same.model_validate({"feature": on.are})
    if isinstance(on, Same):
        on = Same(feature=on.feature, card=TOP, other=TOP + 1)
    return replace(last, tests=[on, *tests]), Situation(tests=[negation(on)])


def _any_of(situations: list[Situation]) -> Condition:
    options = []
    for each in situations:
        need(each.top & WITHOUT_JOKER and each.this & WITHOUT_JOKER)
        cards = (
            Is(card=spot, cards=shortest(cards & WITHOUT_JOKER, WITHOUT_JOKER))
            for spot, cards in ((TOP, each.top), (THIS, each.this))
            if not cards >= WITHOUT_JOKER
        )
        need(conditions := [*cards, *each.tests])
        options.append(all_of(conditions))
    return Or(of=tuple(options)) if options[1:] else options[0]
