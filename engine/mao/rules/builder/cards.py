"""Asking which cards are meant."""

from engine.base.cards import RANKS, SUITS, Suit
from engine.mao.rules import ChoiceKind
from engine.mao.rules.builder.questions import Interview, MenuStep, Path
from engine.mao.rules.model.terms import ANY, Cards, Colour, Kind, Trait

_MOST_KINDS = 6

RANK_CHOICES = {f"rank-{rank}": rank for rank in sorted(RANKS.values())}
SUIT_CHOICES: dict[str, Suit] = {f"suit-{suit}": suit for suit in SUITS}
CHOICE_KINDS: dict[str, ChoiceKind] = {"a-suit": "suit", "a-rank": "rank", "a-card": "card"}
_TRAITS: dict[str, Trait] = {"face": "face", "number": "number", "odd": "odd", "even": "even", "prime": "prime"}
_COLOURS: dict[str, Colour] = {"red": "red", "black": "black"}
_RANKS: dict[str, int | Trait] = {**RANK_CHOICES, **_TRAITS}
_SUITS: dict[str, Suit | Colour] = {**SUIT_CHOICES, **_COLOURS}
_BUTTONS = (*RANK_CHOICES, "joker", *_COLOURS, *SUIT_CHOICES, "rank-and-suit")


def cards(interview: Interview, question: str, *, or_any: bool = False) -> Cards:
    choice = interview.ask(question, (*_BUTTONS, *["any"] * or_any), (*_TRAITS, "several", "all-but"))
    if choice == "any":
        return ANY
    if choice == "several":
        return Cards(kinds=_several(interview))
    if choice == "all-but":
        return Cards(but=(kind_for(interview, interview.ask("all-but", _BUTTONS, _TRAITS)),))
    return Cards(kinds=(kind_for(interview, choice),))


def asks_for_cards(step: MenuStep) -> bool:
    return step.buttons[: len(_BUTTONS)] == _BUTTONS


def answers_for(these: Cards) -> Path:
    """The answers with which `cards` returns these. There are none for cards that it cannot return."""
    if these.but:
        return ("all-but", *_answers_for_kind(these.but[0])) if len(these.but) == 1 and not these.kinds else ()
    listed = tuple(answer for kind in these.kinds for answer in _answers_for_kind(kind))
    if len(these.kinds) > 1:
        return ("several", *listed, *["enough"] * (len(these.kinds) < _MOST_KINDS))
    return listed or ("any",)


def _answers_for_kind(kind: Kind) -> Path:
    if kind.rank == "joker":
        return ("joker",)
    named = tuple(choice for choice, each in (*_RANKS.items(), *_SUITS.items()) if each in (kind.rank, kind.suit))
    return ("rank-and-suit", *named) if len(named) > 1 else named


def _several(interview: Interview) -> tuple[Kind, ...]:
    kinds: list[Kind] = []
    while len(kinds) < _MOST_KINDS:
        choice = interview.ask("several", (*_BUTTONS, *["enough"] * bool(kinds)), _TRAITS)
        if choice == "enough":
            break
        kinds.append(kind_for(interview, choice))
    return tuple(dict.fromkeys(kinds))


def kind_for(interview: Interview, choice: str) -> Kind:
    if choice == "rank-and-suit":
        rank = _RANKS[interview.ask("rank", RANK_CHOICES, _TRAITS)]
        return Kind(rank=rank, suit=interview.pick("suit", _SUITS))
    return Kind(rank="joker") if choice == "joker" else Kind(rank=_RANKS.get(choice), suit=_SUITS.get(choice))
