"""What a player makes of the text and the buttons of an English hand."""

import re
from typing import NamedTuple

from engine.base.cards import Card, Suit, card
from engine.mao.rules import matching
from tests.wording import msg, shows, values_in

_SUITS: dict[str, Suit] = {"♣": "C", "♥": "H", "♠": "S", "♦": "D"}
_CARD = r"([♣♥♠♦]) (\w+)"
_NAME = r"(?:🤖\s)?[A-Z][a-z]+"
_WHAT, _WHO = {"card": re.compile(_CARD)}, {"name": re.compile(_NAME)}
_LINES = {
    msg("strip-deal", **_WHAT).pattern(): "turned",
    msg("strip-top", **_WHAT).pattern(): "turned",
    msg("strip-play", **_WHAT, **_WHO).pattern(): "play",
    msg("strip-returned", **_WHAT, **_WHO).pattern(): "returned",
    msg("strip-draw", **_WHO, count=re.compile(r"\d+")).pattern(): "draw",
    msg("strip-stand-in", **_WHO).pattern(): "stand-in",
    msg("strip-no-draw", **_WHO).pattern(): "no-draw",
}
_OWN_WORDS = (" " + msg("quoted")).pattern()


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


def read(seen, name):
    """None unless the message shows a hand in play."""
    if not seen.has("button-take"):
        return None
    lines = seen.text.splitlines()
    title = next(line for line in lines if line.startswith("###"))
    held = re.findall(rf"({_NAME})\s\((\d+)\)", "\n".join(line for line in lines if line.startswith("-#")))
    names = [each for each, _ in held]
    strip = [line for text in lines if (line := _line(text, names))]
    labels = (re.fullmatch(_CARD, label) for label in seen.enabled)
    cards = {_card(*found.groups()): found[0] for found in labels if found}
    my_turn = shows(title, "hand-turn") and seen.allows("button-take")
    return Hand(names.index(name), [int(count) for _, count in held], my_turn, strip, cards)


def _line(text, names):
    for pattern, kind in _LINES.items():
        if found := pattern.match(text):
            values = values_in(found)
            own_words = _OWN_WORDS.match(text, found.end())
            suits = matching.find(values_in(own_words)["words"], "suit") if own_words else ()
            seat = names.index(values["name"]) if "name" in values else -1
            shown = _card(*values["card"].split()) if "card" in values else None
            return Line(kind, shown, seat, suits[-1].choice if suits else None)
    return None


def _card(sign, rank):
    return card(rank + _SUITS[sign])
