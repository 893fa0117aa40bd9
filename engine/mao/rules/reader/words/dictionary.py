"""Looks up typed words in one language's word lists, forgiving case, accents, typos and missing spaces."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from engine.base.events import Language
from engine.locales import VOCABULARIES
from engine.locales.folding import folded, without_umlauts

_KEYS = "qwertyuiop asdfghjkl zxcvbnm"  # Neighbours on a keyboard.
_SIGNS = {
    "suit:H": "♥, ♡, ❤, 💓, 💖, 💕",
    "suit:D": "♦, ♢, 💎, 🔶, 🔷",
    "suit:C": "♣, ♧, ☘, 🍀",
    "suit:S": "♠, ♤",
    "colour:red": "🔴, 🟥",
    "colour:black": "⚫, ⬛",
    "trait:joker": "🃏",
    "rank:13": "👑",
    "reverse": "🔄, 🔁, 🔃, ↩",
    "skip": "⏭, ⏩",
    "comma": "(, )",
    "example": "(?",
    "stop": "., !, ;, ¶, ??",
    "then": ":, =, →, -, ?, (?",
    "is": "=",
    "as": "→?",
    "next_up": "→",
    "to": "-, →?",
    "or": "/",
    "and": "&, +",
    "plus": "+",
    "way:higher": ">",
    "way:lower": "<",
    "least": "≥",
    "most": "≤",
    "or_more": "+",
    "times": "×",
    "filler": "#, •, -, …, §",
    "at": "@",
    "fits": "✓, ✔, ✅",
    "banned": "✗, ❌, 🚫, ⛔, 🙅",
    "not": "≠",
    "away": "±",
    "correction": "*",
}


class Sense(NamedTuple):
    concept: str
    value: int | str | None = None
    unlikely: bool = False  # It is marked with "?".


@dataclass
class _Node:
    """A trie of expressions, word by word."""

    senses: list[Sense] = field(default_factory=list)
    onward: dict[str, "_Node"] = field(default_factory=dict)


def plainly(word: str) -> str:
    """The word as it is looked up: folded, and without apostrophes."""
    return folded(re.sub("['’`´]", "", word))


class Dictionary:
    def __init__(self, language: Language) -> None:
        vocabulary = VOCABULARIES[language]
        assert vocabulary.everyday is not None
        self.everyday = vocabulary.everyday
        self._root = _Node()
        self._words: set[str] = set()
        lists = [*_SIGNS.items(), *self.everyday.concepts.items()]
        lists += [(f"{term}:{value}", ",".join(names)) for term, value, names in vocabulary.terms()]
        for name, expressions in lists:
            concept, _, value = name.partition(":")
            for expression in filter(None, map(str.strip, expressions.split(","))):
                unlikely = len(expression) > 1 and expression.endswith("?")
                sense = Sense(concept, int(value) if value.isdigit() else value or None, unlikely)
                self._learn(expression[:-1] if unlikely else expression, sense)
        self._spellable = sorted(word for word in self._words if len(word) > 2 and word.isalpha())
        self._by_stem: defaultdict[str, list[str]] = defaultdict(list)
        for word in (word for word in self._spellable if self.senses(word)):
            for stem in self._stems(word):
                self._by_stem[stem].append(word)

    def knows(self, word: str) -> bool:
        return word in self._words

    def senses(self, word: str) -> list[Sense]:
        """The senses of one folded word by itself."""
        return self._root.onward[word].senses if word in self._root.onward else []

    def expressions(self, words: Sequence[Sequence[str]]) -> dict[int, list[Sense]]:
        """The senses of the expressions that the words begin with, by length. Each word comes with its spellings."""
        nodes, found = [self._root], {}
        for length, spellings in enumerate(words, start=1):
            nodes = [node.onward[each] for node in nodes for each in spellings if each in node.onward]
            if not nodes:
                break
            if senses := [sense for node in nodes for sense in node.senses]:
                found[length] = list(dict.fromkeys(senses))
        return found

    def corrections(self, word: str) -> list[str]:
        """The known words that an unknown one is most likely a typo of, or another form of."""
        if not (3 <= len(word) <= 30 and word.isalpha()):
            return []
        most = 1 if len(word) < 8 else 2
        near = process.extract(word, self._spellable, scorer=OSA.distance, score_cutoff=most, limit=None)
        slips = [(distance, known) for known, distance, _ in near if _is_slip(word, known)]
        nearest = [known for distance, known in slips if distance == min(slips)[0]]
        return list(
            dict.fromkeys((*nearest, *(each for stem in self._stems(word) for each in self._by_stem.get(stem, ()))))
        )

    def completions(self, word: str) -> list[str]:
        """The known words that one before a full stop may be short for."""
        return [each for each in self._spellable if each.startswith(word) and self.senses(each)] if word[2:] else []

    def parts(self, word: str) -> tuple[str, str] | None:
        """The two known words that an unknown one is made of, as in "Pikdame"."""
        for cut in range(len(word) - 3, 2, -1):
            if self.senses(word[:cut]) and self.senses(word[cut:]):
                return word[:cut], word[cut:]
        return None

    def _stems(self, word: str) -> list[str]:
        stems = (word.removesuffix(ending) for ending in ("", *self.everyday.inflections.split()))
        return [stem for stem in dict.fromkeys(stems) if len(stem) > 3]

    def _learn(self, expression: str, sense: Sense) -> None:
        for words in product(*map(self._spellings, expression.split())):
            node = self._root
            for word in filter(None, words):
                node = node.onward.setdefault(word, _Node())
                self._words.add(word)
            if sense not in node.senses:
                node.senses.append(sense)

    def _spellings(self, piece: str) -> set[str]:
        spellings = {""} if piece.startswith("[") else set()
        for word in piece.strip("[]").casefold().split("|"):
            for ending in ("", *self.everyday.endings.split()) if word.endswith("~") else ("",):
                whole = word.removesuffix("~") + ending
                spellings |= {plainly(whole), plainly(without_umlauts(whole))}
        return spellings


def _is_slip(typed: str, known: str) -> bool:
    """Whether a near word is a typo of the known one. Most short words are one letter away from some other word."""
    if sorted(typed) == sorted(known):
        return True
    if typed[0] != known[0]:
        return len(typed) >= 6
    doubled = re.sub(r"(.)\1", r"\1", typed) == known
    missed_key = len(typed) == len(known) == 4 and all(
        one == other or one + other in _KEYS or other + one in _KEYS for one, other in zip(typed, known, strict=True)
    )
    return len(typed) >= 5 or len(known) > len(typed) or doubled or missed_key


dictionary = cache(Dictionary)
