"""How cards, suits and people are written for one reader."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import NamedTuple, get_args

from cogs.ui.kit.components import Button, Emoji, Style, clip
from cogs.ui.kit.escape import one_line, plain
from cogs.ui.kit.i18n import Words
from engine.cards import ALL_CARDS, Card, Suit
from engine.protocol import LANGUAGES
from engine.table.state import Player, Suits


class Face(NamedTuple):
    """What is printed on a card. A jack's sign differs between languages."""

    suits: Suits
    suit: Suit | None
    sign: str


Faces = Mapping[Face, Emoji]

_SIGNS: dict[Suits, dict[Suit, str]] = {
    "french": {"C": "♣", "H": "♥", "S": "♠", "D": "♦"},
    "german": {"C": "🌰", "H": "♥", "S": "🍃", "D": "🔔"},
}


@dataclass(frozen=True, slots=True)
class Look:
    words: Words
    suits: Suits = "french"
    faces: Faces = field(default_factory=dict)  # Those that have been uploaded.
    reads_chat: bool = False  # Whether the bot may read the words of channel messages.
    tame: bool = False  # Leave out whatever people typed.

    def card(self, card: Card) -> str:
        """Its name, such as `♥ 7`."""
        return _card_name(self.words, self.suits, card)

    def rank(self, rank: int) -> str:
        return _rank_sign(self.words, self.suits, rank)

    def suit(self, suit: Suit) -> str:
        return f"{_SIGNS[self.suits][suit]} {self.words(f'suit-{self.suits}-{suit}')}"

    def picture(self, card: Card) -> str | None:
        face = self.faces.get(_face(self.words, self.suits, card))
        return face and f"https://cdn.discordapp.com/emojis/{face.id}.png"

    def card_button(self, card: Card, id: str, style: Style = Style.GREY, disabled: bool = False) -> Button:
        return Button(self.card(card), id, style, disabled, self.faces.get(_face(self.words, self.suits, card)))

    def name(self, player: Player) -> str:
        """For markdown."""
        return self.label(player) if player.level else plain(self.label(player))

    def label(self, player: Player) -> str:
        """For a button or an option."""
        if player.level:
            return self.words("computer-name", number=-player.id)
        return ("" if self.tame else _tidy_name(player.name)) or self.words("nameless", number=str(player.id)[-3:])

    def quote(self, typed: str, most: int = 60) -> str:
        """For markdown."""
        return "…" if self.tame else plain(clip(typed, most))


def all_faces() -> list[Face]:
    faces = (
        _face(Words(language), suits, card) for suits in get_args(Suits) for language in LANGUAGES for card in ALL_CARDS
    )
    return list(dict.fromkeys(faces))


@lru_cache(maxsize=8192)  # A screen names each player many times.
def _tidy_name(name: str) -> str:
    return one_line(name)


@cache
def _face(words: Words, suits: Suits, card: Card) -> Face:
    return Face(suits, card.suit, _rank_sign(words, suits, card.rank)) if card.suit else Face("french", None, "")


@cache
def _card_name(words: Words, suits: Suits, card: Card) -> str:
    if card.suit is None:
        return words("joker")
    return f"{_SIGNS[suits][card.suit]} {_rank_sign(words, suits, card.rank)}"


def _rank_sign(words: Words, suits: Suits, rank: int) -> str:
    return str(rank) if 2 <= rank <= 10 else words(f"rank-{suits}-{rank}")
