"""Cards as they are named aloud."""

from engine.base.cards import Card, Suit
from engine.base.events import Language
from engine.locales import words_of


def rank_name(rank: int, language: Language) -> str:
    return words_of(language).ranks[rank]


def suit_name(suit: Suit, language: Language) -> str:
    return words_of(language).suits[suit]


def card_name(card: Card, language: Language) -> str:
    rank = rank_name(card.rank, language)
    if card.suit is None:
        return rank
    return words_of(language).card.format(rank=rank, suit=suit_name(card.suit, language))
