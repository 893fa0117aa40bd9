"""Cards as they are named aloud."""

from engine.cards import Card, Suit
from engine.protocol import Language

_RANKS: dict[Language, str] = {
    "en": "joker ace two three four five six seven eight nine ten jack queen king",
    "de": "Joker Ass Zwei Drei Vier Fünf Sechs Sieben Acht Neun Zehn Bube Dame König",
    "sv": "joker ess två tre fyra fem sex sju åtta nio tio knekt dam kung",
}
_SUITS: dict[Language, dict[Suit, str]] = {
    "en": {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"},
    "de": {"C": "Kreuz", "D": "Karo", "H": "Herz", "S": "Pik"},
    "sv": {"C": "klöver", "D": "ruter", "H": "hjärter", "S": "spader"},
}


def rank_name(rank: int, language: Language) -> str:
    return _RANKS[language].split()[rank]


def suit_name(suit: Suit, language: Language) -> str:
    return _SUITS[language][suit]


def card_name(card: Card, language: Language) -> str:
    rank = rank_name(card.rank, language)
    if card.suit is None:
        return rank
    suit = suit_name(card.suit, language)
    return f"{rank} of {suit}" if language == "en" else f"{suit} {rank}"
