"""The signs of the suits, and how they are made legible on both of Discord's themes.

Screens write a suit as its sign followed by `TIE`. As a screen is sent, `with_legible_suits` turns each such sign into
an emoji that shows the suit on a white tile. What people type never holds a `TIE`, so a heart in a nickname stays.
"""

import re
from collections.abc import Mapping

from cogs.ui.components import MAX_TEXT, SAFE_LENGTH, Button, Emoji, Menu, Part, Row, Screen, Text, width
from engine.base.cards import Suit
from engine.table.state import Suits

# A narrow no-break space. Chromium may break a line after a picture all the same, so cards should not end long lines.
TIE = "\u202f"
SIGNS: dict[Suits, dict[Suit, str]] = {
    "french": {"C": "♣", "H": "♥", "S": "♠", "D": "♦"},
    "german": {"C": "🌰", "H": "♥", "S": "🍃", "D": "🔔"},
}
# The name of each sign's emoji, which is what a screen reader says.
TILE_NAMES = dict(
    zip("♣♥♠♦🌰🍃🔔", ("clubs", "hearts", "spades", "diamonds", "acorns", "leaves", "bells"), strict=True)
)

Tiles = Mapping[str, Emoji]  # By sign.

# Discord draws these two as black pictures, which vanish on its dark theme. So they are rewritten even without a tie.
_DARK = re.compile("([♣♠])[\ufe0e\ufe0f]?")
_AS_A_LETTER = "\ufe0e"  # After a sign, it asks for the colour of the text instead of a picture.
_IN_TEXT = re.compile(rf"\\.|```.*?```|`[^`]*`|{_DARK.pattern}|[♥♦🌰🍃🔔](?={TIE})", re.DOTALL)  # Code shows no emojis.
_MAX_BYTES = 9000  # Discord is reported to fail at about 10,000 bytes of text.


def with_legible_suits(screen: Screen, tiles: Tiles) -> Screen:
    """Where the tiles are missing, or would make the text too long, ♣ and ♠ take the colour of the text.

    >>> with_legible_suits(Screen((Text("♠ 7 for Ann ♥"),)), {"♠": Emoji("spades", 1)}).parts[0].content
    '<:spades:1> 7 for Ann ♥'
    """
    parts = [_with_legible_labels(part, tiles) for part in screen.parts]
    for in_text in (tiles, {}):
        written = [_with_legible_text(part, in_text) if isinstance(part, Text) else part for part in parts]
        whole = "".join([part.content for part in written if isinstance(part, Text)])
        if len(whole) <= SAFE_LENGTH or (width(whole) <= MAX_TEXT and len(whole.encode()) <= _MAX_BYTES):
            return screen._replace(parts=tuple(written))
    return screen._replace(parts=tuple(parts))


def _with_legible_text(text: Text, tiles: Tiles) -> Text:
    def legible(found: re.Match[str]) -> str:
        sign = found[0][0]
        return str(tiles[sign]) if sign in tiles else sign + _AS_A_LETTER if found[1] else found[0]

    return Text(_IN_TEXT.sub(legible, text.content), text.beside)


def _with_legible_labels(part: Part, tiles: Tiles) -> Part:
    match part:
        case Row(buttons):
            return Row(tuple([_legible_button(button, tiles) for button in buttons]))
        case Text(content, Button() as button):
            return Text(content, _legible_button(button, tiles))
        case Menu():
            return part._replace(options=tuple(each._replace(label=_as_letters(each.label)) for each in part.options))
    return part


def _legible_button(button: Button, tiles: Tiles) -> Button:
    """A label can hold no emoji, but one can stand in front of it."""
    sign, tied, rest = button.label.partition(TIE)
    if tied and sign in tiles:
        return button._replace(label=_as_letters(rest), emoji=tiles[sign])
    return button if button.label.isascii() else button._replace(label=_as_letters(button.label))


def _as_letters(label: str) -> str:
    return _DARK.sub(rf"\1{_AS_A_LETTER}", label)
