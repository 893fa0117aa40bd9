"""Asking what a rule demands."""

from collections.abc import Callable
from typing import Literal, get_args

from engine.mao.rules import Role
from engine.mao.rules.builder.cards import CHOICE_KINDS, RANK_CHOICES, SUIT_CHOICES, cards
from engine.mao.rules.builder.questions import SAY, Interview, numbers
from engine.mao.rules.model import outcomes as o
from engine.mao.rules.model.phrases import MAX_PHRASES, Blank, Figure, Name
from engine.mao.rules.model.rule import Clause
from engine.mao.rules.model.terms import ANY, THIS, TOP, Amount, Cards, Measure, Run, Value

_ROLES: dict[str, Role] = {role: role for role in get_args(Role)}
_NEIGHBOURS: dict[str, Literal["next", "previous"]] = {"next": "next", "previous": "previous"}
_SIDES: dict[str, Literal["left", "right"]] = {"to-left": "left", "to-right": "right"}
_SEATS = {
    "next": o.NEXT,
    "previous": o.Neighbour(side="previous"),
    "left": o.Neighbour(side="left"),
    "right": o.Neighbour(side="right"),
    "two-left": o.Neighbour(side="left", steps=2),
    "two-right": o.Neighbour(side="right", steps=2),
}
_NAMES: dict[str, Blank] = {
    "name-card": Name(card=THIS),
    "name-rank": Name(of="rank"),
    "name-suit": Name(of="suit"),
    "name-value": Figure(amount=Value()),
}
_COUNTS: dict[str, Amount] = {"by-value": Value(), "by-run": Run(of="rank")}
_COMMON = (SAY, "speak", "name", "draw", "skip", "reverse", "again")
_ABOUT_A_CARD = ("forbid", "permit", "legality", "count-as", "give-card", "out-of-turn")


def outcomes_for(clause: Clause) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The common outcomes, shown as buttons, and the rare ones. Those that this clause cannot have are left out."""
    barred = _ABOUT_A_CARD if clause.on != "play" else ("count-as",) if clause.otherwise else ()
    return _COMMON, tuple(choice for choice in _OUTCOMES if choice not in (*_COMMON, *barred))


def outcome(interview: Interview, choice: str, clause: Clause) -> o.Outcome:
    return _OUTCOMES[choice](interview, clause.on == "play")


def _speak(interview: Interview, has_card: bool) -> o.Outcome:
    role = interview.pick("speaker", {choice: role for choice, role in _ROLES.items() if role != "player"})
    names = _names(has_card)
    choice = interview.ask("words", (SAY, *names))
    return o.Say(role=role, phrase=(interview.words if choice == SAY else names[choice],))


def can_be_listed(outcome: o.Outcome) -> bool:
    """Whether the outcome is a phrase to which an alternative can be added."""
    if not isinstance(outcome, o.Say):
        return False
    return all(isinstance(part, str) for part in outcome.phrase) and len(outcome.others) + 1 < MAX_PHRASES


def with_alternative(interview: Interview, say: o.Outcome) -> o.Outcome:
    assert isinstance(say, o.Say)
    interview.ask("or-say", (SAY,))
    return o.Say(phrase=say.phrase, role=say.role, others=(*say.others, interview.words))


def _names(has_card: bool) -> dict[str, Blank]:
    return {**(_NAMES if has_card else {}), "name-top": Name(card=TOP)}


def _count(interview: Interview, has_card: bool, question: str) -> Amount:
    amounts = {**(_COUNTS if has_card else {}), "by-debt": Measure(of="debt")}
    choice = interview.ask(question, numbers(1, 8), amounts)
    return amounts[choice] if choice in amounts else int(choice)


def _seat(interview: Interview, question: str, *, or_next: bool = True) -> o.Seat:
    choice = interview.ask(question, (*(each for each in _SEATS if or_next or each != "next"), "whoever"))
    return _SEATS[choice] if choice in _SEATS else cards(interview, "whoever")


def _legality(interview: Interview) -> o.Outcome:
    which = cards(interview, "legality-cards", or_any=True)
    choice = interview.ask("legality", ("may", "may-not", "only-on", *["only-these"] * (which != ANY)))
    on = cards(interview, "legality-on", or_any=choice != "only-on" and (which != ANY or choice == "may"))
    if choice == "may":
        return o.Permit(cards=which, on=on)
    banned = all_but(which) if choice == "only-these" else which
    return o.Forbid(cards=banned, on=all_but(on) if choice == "only-on" else on)


def all_but(these: Cards) -> Cards:
    return Cards(kinds=these.but, but=these.kinds)


def _count_as(interview: Interview) -> o.Outcome:
    which = cards(interview, "alias-cards")
    choice = interview.ask("alias", (*RANK_CHOICES, *SUIT_CHOICES), ("rank-and-suit", "higher", "lower"))
    if choice == "rank-and-suit":
        rank = interview.pick("rank", RANK_CHOICES)
        return o.CountAs(cards=which, rank=rank, suit=interview.pick("suit", SUIT_CHOICES))
    if choice in ("higher", "lower"):
        return o.CountAs(cards=which, shift=interview.number("gap", 1, 8) * (1 if choice == "higher" else -1))
    return o.CountAs(cards=which, rank=RANK_CHOICES.get(choice), suit=SUIT_CHOICES.get(choice))


def _swap_suits(interview: Interview) -> o.Outcome:
    one = interview.pick("suit", SUIT_CHOICES)
    others = {choice: suit for choice, suit in SUIT_CHOICES.items() if suit != one}
    return o.SwapSuits(one=one, other=interview.pick("other-suit", others))


# Each function's second argument says whether the clause is about a play, and so has a card to refer to.
_OUTCOMES: dict[str, Callable[[Interview, bool], o.Outcome]] = {
    SAY: lambda interview, _: o.Say(phrase=(interview.words,)),
    "speak": _speak,
    "name": lambda interview, card: o.Say(phrase=(interview.pick("words", _names(card)),)),
    "skip": lambda *_: o.Skip(),
    "reverse": lambda *_: o.Reverse(),
    "again": lambda *_: o.Again(),
    "draw": lambda interview, card: o.Draw(
        role=interview.pick("drawer", _ROLES), count=_count(interview, card, "draw")
    ),
    "forbid": lambda *_: o.Forbid(),
    "permit": lambda *_: o.Permit(),
    "choose": lambda interview, _: o.Choose(kind=interview.pick("choose", CHOICE_KINDS)),
    "swap-hands": lambda interview, _: o.SwapHands(seat=_seat(interview, "swap-hands")),
    "pass-hands": lambda interview, _: o.PassHands(side=interview.pick("pass-hands", _SIDES)),
    "owe": lambda interview, card: o.Owe(count=_count(interview, card, "draw")),
    "forgive": lambda *_: o.Forgive(),
    "skip-several": lambda interview, _: o.Skip(count=interview.number("skip", 2, 5)),
    "miss-turn": lambda interview, _: o.MissTurn(seat=_seat(interview, "miss-turn", or_next=False)),
    "extra-turn": lambda interview, _: o.ExtraTurn(seat=_seat(interview, "extra-turn")),
    "give-card": lambda interview, _: o.GiveCard(role=interview.pick("give-card", _NEIGHBOURS)),
    "flip": lambda *_: o.Flip(),
    "legality": lambda interview, _: _legality(interview),
    "count-as": lambda interview, _: _count_as(interview),
    "swap-suits": lambda interview, _: _swap_suits(interview),
    "suspend": lambda *_: o.Suspend(),
    "out-of-turn": lambda *_: o.OutOfTurn(),
}
