"""How cards, suits and people are written for one reader."""

from collections.abc import Iterable, Mapping
from functools import cache
from types import MappingProxyType
from typing import NamedTuple, Self, get_args

from cogs.ui.components import Button, ButtonColour, Emoji, Thumbnail
from cogs.ui.escape import plain
from cogs.ui.i18n import Words
from cogs.ui.names import distinct_names
from cogs.ui.suits import SIGNS, TIE, Tiles
from engine.base.cards import ALL_CARDS, Card, Suit
from engine.locales import LANGUAGES
from engine.settings.model import GameSettings
from engine.table.game import people_of
from engine.table.state import Player, Suits, Table


class Face(NamedTuple):
    """What is printed on a card. A jack's sign differs between languages. With no sign, it is a suit's tile."""

    suits: Suits
    suit: Suit | None
    sign: str


Faces = Mapping[Face, Emoji]

TILES = {sign: Face(suits, suit, "") for suits, signs in SIGNS.items() for suit, sign in signs.items()}


class Style(NamedTuple):
    words: Words
    suits: Suits = "french"
    faces: Faces = MappingProxyType({})  # The card faces that have been uploaded as emojis.
    reads_chat: bool = False  # Whether the bot may read the words of channel messages.
    tame: bool = False  # Whether to leave out all that people typed, because AutoMod has blocked a message.
    names: Mapping[int, str] = MappingProxyType({})  # What the people on the screen are called, by id.
    presets: tuple[tuple[str, GameSettings], ...] = ()  # Saved rules, with the names to show for them.
    deaf: bool = False  # Whether the bot is not even told that someone has written in the channel.

    def among(self, people: Iterable[tuple[int, str]]) -> Self:
        """This style for a screen on which these people, given by id and nickname, must be told apart."""
        people = ((person, "" if self.tame else nickname) for person, nickname in dict(people).items() if person > 0)
        return self._replace(names=distinct_names(tuple(people), self.words))

    def at(self, table: Table) -> Self:
        """This style for the screens of a table."""
        style = self._replace(presets=((table.preset, table.game.rules),)) if table.preset else self
        return style.among(people_of(table))

    def card(self, card: Card) -> str:
        """The card's name, such as `♥ 7`."""
        return _card_name(self.words, self.suits, card)

    def rank(self, rank: int) -> str:
        return _rank_sign(self.words, self.suits, rank)

    def suit(self, suit: Suit) -> str:
        return self.sign(suit) + self.words(f"suit-{self.suits}-{suit}")

    def inline_suit(self, suit: Suit) -> str:
        """The suit within a sentence, where some languages write it in lower case."""
        return self.sign(suit) + self.words(f"inline-suit-{self.suits}-{suit}")

    def sign(self, suit: Suit) -> str:
        """As a button's whole label, it shows the suit's tile alone."""
        return SIGNS[self.suits][suit] + TIE

    def picture(self, card: Card) -> Thumbnail | None:
        """None until the card faces have been uploaded."""
        face = self.faces.get(_face(self.words, self.suits, card))
        return face and Thumbnail(f"https://cdn.discordapp.com/emojis/{face.id}.png", self.spelt(card))

    def spelt(self, card: Card) -> str:
        """The card's name without a sign, for a picture's alt text."""
        if card.suit is None:
            return self.words("joker")
        return f"{self.words(f'suit-{self.suits}-{card.suit}')} {self.rank(card.rank)}"

    def card_button(
        self, card: Card, id: str, colour: ButtonColour = ButtonColour.GREY, disabled: bool = False
    ) -> Button:
        """A joker has no sign in front of its name, or its row would be too wide for a phone."""
        return Button(self.card(card) if card.suit else self.words("joker"), id, colour, disabled)

    def name(self, player: Player) -> str:
        """The player's name, escaped for use in markdown."""
        return self.label(player) if player.level else plain(self.label(player))

    def label(self, player: Player) -> str:
        """The player's name for a button or a menu option, where nothing needs escaping."""
        if player.level:
            return self.words("computer-name", name=player.name)
        return (
            self.names.get(player.id)
            or distinct_names(((player.id, "" if self.tame else player.name),), self.words)[player.id]
        )

    def quote(self, typed: str, most: int = 60) -> str:
        """Text that someone typed, shortened and escaped for use in markdown."""
        return "…" if self.tame else plain(typed, most)


def all_faces() -> list[Face]:
    """The tiles come first, since they are needed most and Discord may take few uploads an hour."""
    faces = (
        _face(Words(language), suits, card) for suits in get_args(Suits) for language in LANGUAGES for card in ALL_CARDS
    )
    return [*TILES.values(), *dict.fromkeys(faces)]


def tiles_among(faces: Faces) -> Tiles:
    return {sign: faces[face] for sign, face in TILES.items() if face in faces}


@cache
def _face(words: Words, suits: Suits, card: Card) -> Face:
    return Face(suits, card.suit, _rank_sign(words, suits, card.rank)) if card.suit else Face("french", None, "")


@cache
def _card_name(words: Words, suits: Suits, card: Card) -> str:
    if card.suit is None:
        return f"🃏{TIE}{words('joker')}"
    return SIGNS[suits][card.suit] + TIE + _rank_sign(words, suits, card.rank)


def _rank_sign(words: Words, suits: Suits, rank: int) -> str:
    return str(rank) if 2 <= rank <= 10 else words(f"rank-{suits}-{rank}")
