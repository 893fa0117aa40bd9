"""What a rule makes people say: text, with blanks that are filled in from the table."""

import re
import unicodedata
from itertools import groupby
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from engine.mao.language.model.terms import THIS, Amount, Measure, Node, Spot, require
from engine.mao.language.model.verdict import ChoiceKind
from engine.protocol import LANGUAGES, Language

MAX_PHRASE = 80
QUOTES = '"“”„‟«»'


def _plain(text: str, reserved: str = "") -> str:
    text = re.sub(r"\s+", " ", unicodedata.normalize("NFC", text))
    require(not set(text) & set(QUOTES + "{}" + reserved), "phrase", "a phrase holds no quotation marks or braces")
    unseen = any(unicodedata.category(sign) in ("Cc", "Cf", "Cs") for sign in text)
    require(not unseen, "phrase", "a phrase holds no invisible characters")
    return text


def _words(text: str) -> str:
    text = _plain(text, reserved=",:|").strip()
    require(any(map(str.isalnum, text)), "phrase", "a phrase needs a word")
    return text


_Words = Annotated[str, AfterValidator(_words)]


class Name(Node):
    """The name of a card, its rank or its suit, as printed."""

    type: Literal["name"] = "name"
    of: ChoiceKind = "card"
    card: Spot = THIS


class Figure(Node):
    type: Literal["figure"] = "figure"
    amount: Amount


class Repeat(Node):
    type: Literal["repeat"] = "repeat"
    words: _Words
    amount: Amount


class Pick(Node):
    """The option that `amount` counts to, from 1, starting over after the last."""

    type: Literal["pick"] = "pick"
    amount: Amount
    options: tuple[_Words, ...] = Field(min_length=2, max_length=13)


Blank = Name | Figure | Repeat | Pick
Parts = tuple[str | Annotated[Blank, Field(discriminator="type")], ...]

_DEBT = Measure(of="debt")
LAST_CARD_PHRASE: Parts = ("last card",)
NICE_DAY_PHRASE: Parts = ("have a ", Repeat(words="very", amount=_DEBT), " nice day")
_BUILT_IN: tuple[tuple[Parts, Parts, Parts], ...] = (
    (LAST_CARD_PHRASE, ("letzte Karte",), ("sista kortet",)),
    (("have a nice day",), ("einen schönen Tag noch",), ("ha en trevlig dag",)),
    (
        NICE_DAY_PHRASE,
        ("einen ", Repeat(words="sehr", amount=_DEBT), " schönen Tag noch"),
        ("ha en ", Repeat(words="mycket", amount=_DEBT), " trevlig dag"),
    ),
)
_TRANSLATIONS = {wording: wordings for wordings in _BUILT_IN for wording in wordings}


def translated(phrase: Parts, language: Language) -> Parts:
    """A built-in phrase in that language. Any other is the same in all."""
    return _TRANSLATIONS[phrase][LANGUAGES.index(language)] if phrase in _TRANSLATIONS else phrase


def _written(part: str | Blank) -> str:
    if isinstance(part, Pick):
        return "".join(part.options)
    return part.words if isinstance(part, Repeat) else part if isinstance(part, str) else ""


def _tidy(phrase: Parts) -> Parts:
    """One form for each phrase, so that equal rules compare equal."""
    parts: list[str | Blank] = []
    for is_text, group in groupby(filter(None, phrase), lambda part: isinstance(part, str)):
        run = list(group)
        parts += [_plain("".join(map(_written, run)))] if is_text else run
    if parts and isinstance(parts[0], str):
        parts[0] = parts[0].lstrip()
    if parts and isinstance(parts[-1], str):
        parts[-1] = parts[-1].rstrip()
    text = "".join(map(_written, parts))
    blanks = sum(not isinstance(part, str) for part in parts)
    require(blanks or any(map(str.isalnum, text)), "phrase", "a phrase needs a word")
    require(len(text) <= MAX_PHRASE and blanks <= 4, "phrase", f"a phrase has up to {MAX_PHRASE} characters, 4 blanks")
    return translated(tuple(filter(None, parts)), "en")


Phrase = Annotated[Parts, AfterValidator(_tidy)]
