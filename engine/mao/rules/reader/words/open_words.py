"""Words whose meaning a text seldom settles: "Farbe" is a suit or a colour, and "high" may begin anywhere.

The text is read once with each meaning, and the player is asked.
"""

from collections.abc import Iterator
from typing import NamedTuple

from engine.mao.rules.reader.result import Taken
from engine.mao.rules.reader.words.dictionary import Sense
from engine.mao.rules.reader.words.tokens import Token, with_senses

# The highest of the low cards and the lowest of the high ones. The likeliest come first.
_SPLITS = ((7, 8), (6, 7), (5, 10), (8, 9))
_SUIT_OR_COLOUR = {"suit_or_colour": "feature", "suit_or_colour_change": "changed"}


class Settled(NamedTuple):
    tokens: list[Token]
    taken: dict[int, Taken]  # By the token's place.


def settlings(tokens: list[Token], text: str) -> list[Settled]:
    """The tokens with each meaning of their open words. The usual meaning comes first."""
    if any(token.has("high", "low") for token in tokens):
        return [_settled(tokens, text, "suit", split) for split in _SPLITS]
    features = ("suit", "colour") if any(token.has(*_SUIT_OR_COLOUR) for token in tokens) else ("suit",)
    return [_settled(tokens, text, feature, _SPLITS[0]) for feature in features]


def _settled(tokens: list[Token], text: str, feature: str, split: tuple[int, int]) -> Settled:
    settled = Settled(list(tokens), {})
    for at, token in enumerate(tokens):
        if token.has("high", "low", *_SUIT_OR_COLOUR):
            word = text[token.start : token.end]
            settled.tokens[at] = with_senses(token, tuple(_senses(token, feature, split)))
            if token.has("high", "low"):
                settled.taken[at] = Taken(word, "high", split[1]) if token.has("high") else Taken(word, "low", split[0])
            else:
                settled.taken[at] = Taken(word, "suit" if feature == "suit" else "colour")
    return settled


def _senses(token: Token, feature: str, split: tuple[int, int]) -> Iterator[Sense]:
    for sense in token.senses:
        if sense.concept in _SUIT_OR_COLOUR:
            yield Sense(_SUIT_OR_COLOUR[sense.concept], feature)
        elif sense.concept in ("low", "high"):
            yield sense._replace(value=split[sense.concept == "high"])
        else:
            yield sense
