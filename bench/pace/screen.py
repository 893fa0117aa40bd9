"""What a player makes of the text and the buttons of an English hand."""

import re
from typing import NamedTuple

from engine.base.cards import Card, Suit, card
from engine.mao.rules import matching

_SUITS: dict[str, Suit] = {"♣": "C", "♥": "H", "♠": "S", "♦": "D"}
_SIGNS = {suit: sign for sign, suit in _SUITS.items()}
_CARD = r"([♣♥♠♦]) (\w+)"
_NAME = r"(Bot\xa0\d|[A-Z][a-z]+)"
_LINES = {
    "turned": rf"\*\*{_CARD}\*\* turned up",
    "play": rf"\*\*{_CARD}\*\* {_NAME}",
    "returned": rf"↩ ~~{_CARD}~~ {_NAME}",
    "draw": rf"()(){_NAME} (?:drew(?! for)|could not draw)",
    "stand-in": rf"()()Stand-in drew for {_NAME}",
    "no-draw": rf"()(){_NAME} tried to draw",
}


class Line(NamedTuple):
    kind: str
    card: Card | None
    seat: int
    suit: Suit | None  # Named with it.


class Hand(NamedTuple):
    seat: int
    counts: list[int]
    my_turn: bool
    strip: list[Line]
    cards: dict[Card, str]  # With their labels.
    says_now: bool  # A phrase that is tapped now goes with the last move.


def read(seen, name, faces):
    """None unless the message shows a hand in play. `faces` tells what each emoji shows."""
    if "Draw" not in seen.labels:
        return None
    pictured = {str(emoji): f"{_SIGNS.get(face.suit)} {face.sign}".strip() for face, emoji in faces.items()}
    text = re.sub(r"<:\w+:\d+>", lambda found: pictured[found[0]], seen.text)
    title, *lines = text.splitlines()
    held = re.findall(rf"{_NAME} \((\d+)\)", "\n".join(line for line in lines if line.startswith("-#")))
    names = [each for each, _ in held]
    strip = [line for text in lines[-8:-3] if (line := _line(text, names))]
    labels = (re.fullmatch(_CARD, label) for label in seen.enabled)
    cards = {_card(*found.groups()): found[0] for found in labels if found}
    my_turn = "Your turn" in title and "Draw" in seen.enabled
    return Hand(names.index(name), [int(count) for _, count in held], my_turn, strip, cards, "A phrase now" in text)


def _line(text, names):
    for kind, pattern in _LINES.items():
        if found := re.match(pattern, text):
            sign, rank, *who = found.groups()
            own_words = re.match(r" “([^”]*)”", text[found.end() :])
            suits = matching.find(own_words[1], "suit") if own_words else ()
            seat = names.index(who[0]) if who else -1
            return Line(kind, _card(sign, rank) if sign else None, seat, suits[-1].choice if suits else None)
    return None


def _card(sign, rank):
    return card(rank + _SUITS[sign])
