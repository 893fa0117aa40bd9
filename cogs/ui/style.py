"""How cards, suits and people are written for one reader."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from types import MappingProxyType
from typing import NamedTuple, Self, get_args

from cogs.ui.components import MAX_TEXT, SAFE_LENGTH, Button, ButtonColour, Emoji, Screen, Text, width
from cogs.ui.escape import plain
from cogs.ui.i18n import Words
from cogs.ui.names import distinct_names
from engine.base.cards import ALL_CARDS, Card, Suit
from engine.locales import LANGUAGES
from engine.settings.model import GameSettings
from engine.table.game import people_of
from engine.table.state import Player, Suits, Table


class Face(NamedTuple):
    """What is printed on a card. A jack's sign differs between languages. With no sign, it is a bare suit."""

    suits: Suits
    suit: Suit | None
    sign: str


Faces = Mapping[Face, Emoji]

_SIGNS: dict[Suits, dict[Suit, str]] = {
    "french": {"C": "♣", "H": "♥", "S": "♠", "D": "♦"},
    "german": {"C": "🌰", "H": "♥", "S": "🍃", "D": "🔔"},
}
# Discord draws these two signs as black pictures, which vanish on its dark theme.
DARK_SUITS = {"♣": Face("french", "C", ""), "♠": Face("french", "S", "")}
_DARK_SUIT = re.compile(r"\\.|```.*?```|`[^`]*`|♣[\ufe0e\ufe0f]?|♠[\ufe0e\ufe0f]?", re.DOTALL)  # Code shows no emojis.
_AS_A_LETTER = "\ufe0e"  # After a sign, it asks for the colour of the text instead of a picture.
_MAX_BYTES = 9000  # Discord is reported to fail at about 10,000 bytes of text.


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
        return f"{_SIGNS[self.suits][suit]} {self.words(f'suit-{self.suits}-{suit}')}"

    def inline_suit(self, suit: Suit) -> str:
        """The suit within a sentence, where some languages write it in lower case."""
        return f"{_SIGNS[self.suits][suit]} {self.words(f'inline-suit-{self.suits}-{suit}')}"

    def sign(self, suit: Suit) -> str:
        return _SIGNS[self.suits][suit]

    def face(self, card: Card) -> Emoji | None:
        """None until it has been uploaded."""
        return self.faces.get(_face(self.words, self.suits, card))

    def picture(self, card: Card) -> str | None:
        face = self.face(card)
        return face and f"https://cdn.discordapp.com/emojis/{face.id}.png"

    def card_button(
        self, card: Card, id: str, colour: ButtonColour = ButtonColour.GREY, disabled: bool = False
    ) -> Button:
        return Button(self.card(card), id, colour, disabled, self.face(card))

    def name(self, player: Player) -> str:
        """The player's name, escaped for use in markdown."""
        return self.label(player) if player.level else plain(self.label(player))

    def label(self, player: Player) -> str:
        """The player's name for a button or a menu option, where nothing needs escaping."""
        if player.level:
            return self.words("computer-name", number=-player.id)
        return (
            self.names.get(player.id)
            or distinct_names(((player.id, "" if self.tame else player.name),), self.words)[player.id]
        )

    def quote(self, typed: str, most: int = 60) -> str:
        """Text that someone typed, shortened and escaped for use in markdown."""
        return "…" if self.tame else plain(typed, most)


def with_legible_suits(screen: Screen, faces: Faces) -> Screen:
    """Write ♣ and ♠ so that they show on both themes: as our emojis if those are there and fit, or else as letters.

    >>> with_legible_suits(Screen((Text("♠ 7 on ♥ 7"),)), {DARK_SUITS["♠"]: Emoji("spade", 1)}).parts[0].content
    '<:spade:1> 7 on ♥ 7'
    """
    for emojis in (faces, {}):
        parts = [_with_suits(part, emojis) if isinstance(part, Text) else part for part in screen.parts]
        whole = "".join([part.content for part in parts if isinstance(part, Text)])
        if len(whole) <= SAFE_LENGTH or (width(whole) <= MAX_TEXT and len(whole.encode()) <= _MAX_BYTES):
            return Screen(tuple(parts), screen.colour, screen.stamp)
    return screen


def _with_suits(text: Text, faces: Faces) -> Text:
    if "♣" not in text.content and "♠" not in text.content:
        return text

    def legible(found: re.Match[str]) -> str:
        sign = found[0][0]
        return str(faces.get(DARK_SUITS[sign], sign + _AS_A_LETTER)) if sign in DARK_SUITS else found[0]

    return Text(_DARK_SUIT.sub(legible, text.content), text.beside)


def all_faces() -> list[Face]:
    """The bare suits come first, since they are needed most and Discord may take few uploads an hour."""
    faces = (
        _face(Words(language), suits, card) for suits in get_args(Suits) for language in LANGUAGES for card in ALL_CARDS
    )
    return [*DARK_SUITS.values(), *dict.fromkeys(faces)]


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
