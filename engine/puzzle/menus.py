"""The menus for naming a puzzle's rule. They ask only which cards fit; every other card then goes back."""

from collections.abc import Callable
from typing import NoReturn

from engine.mao.rules.builder import conditions
from engine.mao.rules.builder.cards import SUIT_CHOICES, cards, kind_for
from engine.mao.rules.builder.questions import Interview, Menus
from engine.mao.rules.model.conditions import And, Compare, Condition, Is, Or
from engine.mao.rules.model.rule import exactly_when
from engine.mao.rules.model.terms import ANY, THIS, TOP, Cards, Spot, Tally, Value
from engine.mao.rules.syntax.drafts import negation

_START = ("puzzle",)  # Stored drafts begin with it.
_BENEATH = 2
_CLASSES = ("red", "black", *SUIT_CHOICES, "odd", "even", "face", "number")
_COMPARISONS = (
    "same-colour",
    "other-colour",
    "same-suit",
    "other-suit",
    "same-parity",
    "other-parity",
    "higher",
    "lower",
)
_JOINTS = ("or-if", "and-if", "unless")
_OF_THE_CARD = ("card", "compare"), ("sum", "compare-earlier", "streak")  # As buttons, and in the menu.
_OF_THE_LINE = ("top", "last-two", "place"), ("earlier",)


def _rule(interview: Interview) -> NoReturn:
    interview.ask("when", _START)
    interview.settle()
    common, rare = _OF_THE_CARD
    choice = interview.ask("fitting", (*common, "depends", "suit-by-suit"), rare)
    fits = _TESTS[choice](interview)
    # The language limits how deep conditions nest, and a rule with branches is deep already.
    room = 1 if choice in ("depends", "suit-by-suit") else 2
    while True:
        so_far = exactly_when(fits)
        interview.settle(*so_far.clauses)
        joint = interview.ask("more", (), _JOINTS if room and interview.has_room else (), so_far)
        more = interview.ask("condition", (*common, "top"), (*rare, "last-two", "place", "earlier"))
        fits, room = conditions.joined(fits, joint, _TESTS[more](interview)), room - 1


def _depending(interview: Interview) -> Condition:
    on = _TESTS[interview.ask("condition", *_OF_THE_LINE)](interview)
    common, rare = _OF_THE_CARD
    branches = []
    for question, case in (("fitting-then", on), ("fitting-otherwise", negation(on))):
        choice = interview.ask(question, (*common, "any"), rare)
        branches.append(case if choice == "any" else And(of=(case, _TESTS[choice](interview))))
    return Or(of=tuple(branches))


def _suit_by_suit(interview: Interview) -> Condition:
    steps = []
    for suit in SUIT_CHOICES.values():
        fitting = Cards(kinds=(kind_for(interview, interview.ask(f"fitting-on-{suit}", _CLASSES)),))
        steps.append(And(of=(Is(card=TOP, cards=Cards.of(suit=suit)), Is(cards=fitting))))
    return Or(of=tuple(steps))


def _class(interview: Interview, question: str, spot: Spot) -> Condition:
    choice = interview.ask(question, (*_CLASSES, "at-most", "at-least", "other-cards"))
    if choice in _CLASSES:
        return Is(card=spot, cards=Cards(kinds=(kind_for(interview, choice),)))
    if choice == "other-cards":
        return Is(card=spot, cards=cards(interview, question))
    limit = interview.number("fitting-value", 2, 12)
    return Compare(left=Value(card=spot), relation="<=" if choice == "at-most" else ">=", right=limit)


def _place(interview: Interview) -> Condition:
    every = interview.pick("place", {"every-second": 2, "every-third": 3, "every-fourth": 4})
    return Compare(left=Tally(of=ANY), relation="multiple", right=every)


_TESTS: dict[str, Callable[[Interview], Condition]] = {
    "card": lambda interview: _class(interview, "cards", THIS),
    "top": lambda interview: _class(interview, "fitting-top", TOP),
    "compare": lambda interview: conditions.comparison(interview, "compare", TOP, common=_COMPARISONS),
    "last-two": lambda interview: conditions.comparison(interview, "last-two", _BENEATH, TOP, _COMPARISONS),
    "place": _place,
    "depends": _depending,
    "suit-by-suit": _suit_by_suit,
    **{name: conditions.TESTS[name] for name in ("sum", "compare-earlier", "streak", "earlier")},
}
MENUS = Menus(_rule, _START)
