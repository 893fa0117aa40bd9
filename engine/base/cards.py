"""Cards and packs."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from operator import attrgetter
from typing import Literal, TypeVar

from pydantic_core import CoreSchema, core_schema

Suit = Literal["C", "D", "H", "S"]
SUITS: tuple[Suit, ...] = ("C", "H", "S", "D")  # Colours alternate, which makes a sorted hand easier to read.

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANKS = {"A": ACE, **{str(pips): pips for pips in range(2, 11)}, "J": JACK, "Q": QUEEN, "K": KING}

T = TypeVar("T")


class Card(str):
    """A card is its own name: `7H`, `10S`, `JD`, or `X` for a joker. Get one from `card`."""

    rank: int  # 1 (ace) to 13 (king); 0 for a joker.
    suit: Suit | None
    order: int  # Its place in a sorted hand.

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return card, (str(self),)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> CoreSchema:
        return core_schema.no_info_after_validator_function(card, core_schema.str_schema())


def _print_card(name: str, rank: int, suit: Suit | None) -> Card:
    new = Card(name)
    new.rank, new.suit = rank, suit
    new.order = 100 if suit is None else SUITS.index(suit) * 20 + (14 if rank == ACE else rank)
    return new


JOKER = _print_card("X", 0, None)
_BY_FACE = {(rank, suit): _print_card(sign + suit, rank, suit) for suit in SUITS for sign, rank in RANKS.items()}
ALL_CARDS = (*_BY_FACE.values(), JOKER)
_BY_NAME: dict[str, Card] = {each: each for each in ALL_CARDS}
_ORDER = attrgetter("order")


def card(name: str) -> Card:
    try:
        return _BY_NAME[name]
    except KeyError:
        raise ValueError(f"{name!r} is not a card; cards are written 7H, 10S, JD or X") from None


def cards(names: str) -> tuple[Card, ...]:
    return tuple(map(card, names.split()))


def card_of(rank: int, suit: Suit) -> Card:
    return _BY_FACE[rank, suit]


def pack(size: int = 52, jokers: int = 0) -> tuple[Card, ...]:
    """A pack of 32, 36 or 52: the small ones leave out the low cards."""
    lowest = 15 - size // 4
    return tuple(each for each in _BY_FACE.values() if each.rank >= lowest or each.rank == ACE) + (JOKER,) * jokers


def in_order(hand: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(hand, key=_ORDER))


def shuffled(items: Sequence[T], seed: int, shuffle: int = 0) -> tuple[T, ...]:
    """The order that `seed` gives on its `shuffle`th use.

    A hash, not `random`: saved rounds must replay on any Python, and seen cards must not betray the rest.
    """
    salt = b"%d:%d:" % (seed, shuffle)
    places = sorted(range(len(items)), key=lambda place: blake2b(salt + b"%d" % place, digest_size=8).digest())
    return tuple(items[place] for place in places)
