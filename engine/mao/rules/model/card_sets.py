"""Finds the shortest way to name a set of cards."""

from functools import lru_cache
from typing import get_args

from engine.base.cards import JOKER, SUITS, Card
from engine.mao.rules.model.terms import ANY, Cards, Colour, Feature, Kind, Trait

Pack = frozenset[Card]

WITH_JOKER: Pack = ANY.members
WITHOUT_JOKER: Pack = WITH_JOKER - {JOKER}
HALVES: dict[Feature, tuple[Cards, Cards]] = {
    "colour": (Cards.of(suit="red"), Cards.of(suit="black")),
    "parity": (Cards.of("odd"), Cards.of("even")),
}
_LONGEST_LIST = 6

_RANKS, SHADES = (*range(1, 14), *get_args(Trait)), (*get_args(Colour), *SUITS)
KINDS = (  # In the order in which a list names them.
    *(Kind(rank=rank) for rank in _RANKS),
    *(Kind(suit=shade) for shade in SHADES),
    *(Kind(rank=rank, suit=shade) for rank in _RANKS if rank != "joker" for shade in SHADES),
)
MEMBERS = {kind: Cards(kinds=(kind,)).members for kind in KINDS}
SPANS = {
    (low, high): tuple(Kind(rank=rank) for rank in range(low, high + 1))
    for low in range(1, 12)
    for high in range(low + 2, 14)
}
_SPANS_BY_MEMBERS = {Cards(kinds=kinds).members: kinds for kinds in SPANS.values()}


def named(members: Pack, pack: Pack) -> Cards | None:
    """The shortest name for these cards of the pack, unless all are long."""
    cards = shortest(members, pack) if members else None
    return cards if cards and _length(cards.kinds) + _length(cards.but) <= _LONGEST_LIST else None


@lru_cache(maxsize=1024)
def shortest(members: Pack, pack: Pack = WITH_JOKER) -> Cards:
    """The fewest kinds that make up these cards of the pack, with exceptions if that is shorter."""
    if members == pack:
        return ANY
    kinds = _listed(members, members)
    options: list[tuple[float, tuple[Kind, ...], tuple[Kind, ...]]] = [(_length(kinds), kinds, ())]
    wider = {(): pack} | {(kind,): cards for kind, cards in MEMBERS.items() if members < cards}
    for wide, cards in wider.items():
        but = _listed(cards - members, pack - members)
        options.append((len(wide) + _length(but) + 0.5, wide, but))
    _, kinds, but = min(options, key=lambda option: option[0])
    return Cards(kinds=kinds, but=but)


def _length(kinds: tuple[Kind, ...]) -> float:
    return 1 if kinds in SPANS.values() else len(kinds)


def _listed(wanted: Pack, allowed: Pack) -> tuple[Kind, ...]:
    """Few kinds that hold all of the wanted cards, and only allowed ones."""
    usable = {kind: cards for kind, cards in MEMBERS.items() if cards <= allowed and cards & wanted}
    chosen: list[Kind] = []
    left = wanted
    while left:
        chosen.append(max(usable.items(), key=lambda each: len(each[1] & left))[0])
        left -= usable[chosen[-1]]
    if len(chosen) > 1 and wanted in _SPANS_BY_MEMBERS:
        return _SPANS_BY_MEMBERS[wanted]
    return tuple(kind for kind in usable if kind in chosen)
