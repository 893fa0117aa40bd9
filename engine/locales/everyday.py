"""The shape of a language's `everyday.py`: the words in which people type Mao rules, listed by what they mean.

`concepts` gives each concept its expressions, separated by commas. The English list explains every concept.

    pick|picks up     either word, then "up"
    go [once] more    the word in brackets may be left out
    rot~              the word with any of `endings`, or with none
    Farbe?            the expression means this less often than what else it is listed under
    suit:S            a concept with a value

Case and accents do not matter, and a typo is forgiven. The longest expression that fits is taken, and one expression
may stand under several concepts. Ranks, suits and numbers are also taken from the language's `Wording`.
"""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Everyday:
    concepts: Mapping[str, str]
    endings: str  # What `~` stands for, separated by spaces.
    inflections: str  # The endings that are dropped to find a word that is listed in another form.
    rank_endings: str  # What makes a rank of a digit or a letter, as in "7s" or "5or".
    ordinal_endings: str  # What makes an ordinal of a digit, as in "3rd".
    card_letters: str = ""  # The letters for hearts, diamonds, clubs and spades in a card such as "QH", if any.
    infixes: str = ""  # What a verb may gain at or near its start, such as the German "ge" and "zu".
