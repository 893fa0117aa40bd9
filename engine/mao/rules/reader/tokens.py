"""Splits a typed text into tokens, and tags each with every sense that it may have."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from engine.base.cards import RANKS
from engine.base.events import Language
from engine.mao.rules.model.phrases import QUOTES
from engine.mao.rules.reader.dictionary import UNLIKELY, Dictionary, Sense, dictionary, plainly

# Concepts that carry no meaning by themselves. A pattern reads across GLUE, and a reading may leave out any of SOFT
# without reporting it.
GLUE = frozenset(("filler", "aside", "a", "the", "every", "another", "than", "it", "from"))
SOFT = GLUE | frozenset(
    (
        "and", "as", "at", "before", "card", "comma", "follows", "have", "is", "may", "must", "next_card", "of", "play",
        "player", "regardless", "round", "still", "stop", "then", "to", "turn", "when", "words", "you", "fits",
    )
)  # fmt: skip
CARD_WORDS = frozenset(("rank", "suit", "colour", "trait"))
_LEAVING = {
    "may": 0.5,
    "regardless": 0.6,
    "next_card": 0.5,
    "still": 0.5,
    "fits": 0.3,
    "follows": 0.3,
    "to": 0.3,
    "not": 4.0,
}
_UNKNOWN, _MEANINGFUL = 1.5, 2.0  # What it costs to leave out a word that is in no list, and one that is.
_TYPO = 0.1
# A number before these counts them.
_COUNTED = frozenset(("card", "player", "steps", "times", "turn", "colour", "trait"))
_VERBS = frozenset(("say", "say_last", "say_inverted", "draw", "must", "give", "gets", "except"))
_LONGEST_EXPRESSION = 10  # Words.
_BORROWED = frozenset(("skip", "reverse", "rank", "suit", "draw", "again", "wild", "aside", "role"))

_PIECE = re.compile(
    rf"""(?P<quote>[{QUOTES}][^{QUOTES}]+[{QUOTES}]|(?<!\w)['‘‚’`].+?['’‘`](?!\w))
    |:(?P<emoji>hearts|diamonds|clubs|spades):
    |(?P<word>[0-9]+[:'’][^\W\d_]{{1,3}}\b|(?:[^\W_]|[\u0300-\u036f])+(?:['’`´][^\W\d_]+)*)
    |(?P<arrow>[-=]+>|[➡⇒➔👉])|[<>]=|\.\.+|\S|\n""",
    re.VERBOSE,
)
_PLAIN_SIGNS = {">=": "≥", "<=": "≤", "\n": "¶", "–": "-", "—": "-", "|": "¶"}
_DECORATION = re.compile(rf"[{QUOTES}'‘‚’`´*_~\[\]\U0001f600-\U0001f644\U0001f923\U0001f3fb-\U0001f3ff]")


class Token(NamedTuple):
    start: int  # In the text.
    end: int
    senses: tuple[Sense, ...]  # None for an unknown word.
    concepts: frozenset[str]
    corrected: bool = False  # The senses are those of a word that was not typed quite like that.

    @property
    def is_known(self) -> bool:
        return bool(self.senses) and not self.corrected

    @property
    def is_soft(self) -> bool:
        return not SOFT.isdisjoint(self.concepts)

    @property
    def leaving(self) -> float:
        """What it costs a reading to leave the token out."""
        if self.is_soft:
            return min(each.cost + _LEAVING.get(each.concept, 0) for each in self.senses if each.concept in SOFT)
        if not self.is_known:
            return _UNKNOWN
        return min(_LEAVING.get(concept, _MEANINGFUL) for concept in self.concepts)


class _Word(NamedTuple):
    start: int
    end: int
    spellings: tuple[str, ...]  # What to look up.
    senses: tuple[Sense, ...] = ()  # What its form alone says, as for a number or a quotation.
    corrected: bool = False


def tokens(text: str, language: Language) -> list[Token]:
    known = dictionary(language)
    words = [word for piece in _PIECE.finditer(text) for word in _words(piece, known)]
    groups = list(_grouped(words, known))
    around = [set(), *({sense.concept for sense in senses} for _, senses in groups), {"stop"}]
    found: list[Token] = []
    for at, (run, senses) in enumerate(groups):
        corrected = any(word.corrected for word in run)
        senses = [
            each._replace(cost=each.cost + _TYPO * corrected) for each in _in_context(senses, *around[at : at + 3])
        ]
        concepts = frozenset(sense.concept for sense in senses)
        found.append(Token(run[0].start, run[-1].end, tuple(senses), concepts, corrected and len(run) == 1))
    return found


def _grouped(words: list[_Word], known: Dictionary) -> Iterator[tuple[list[_Word], list[Sense]]]:
    """Group the words into expressions, so that long ones are kept whole where two overlap."""
    best: dict[int, tuple[int, int, list[Sense]]] = {len(words): (0, 0, [])}  # Merit, length and senses, by start.
    for at in reversed(range(len(words))):
        found = known.expressions([word.spellings for word in words[at : at + _LONGEST_EXPRESSION]])
        found[1] = [*found.get(1, ()), *words[at].senses]
        merit, length = max((length**2 + best[at + length][0], length) for length in found)
        best[at] = merit, length, found[length]
    at = 0
    while at < len(words):
        _, length, senses = best[at]
        yield words[at : at + length], senses
        at += length


def _in_context(senses: list[Sense], before: set[str], own: set[str], after: set[str]) -> Iterator[Sense]:
    """Drop the senses that the neighbouring words rule out, and let a number stand for a rank too."""
    dropped: set[str] = set()
    if {"every", "role"} <= own:  # "All" counts cards in "all queens", and people in "all say".
        counts_cards = after & (CARD_WORDS | {"card", "nth"}) and "number" not in after
        dropped |= {"role"} if counts_cards else {"every", "filler"} if (before | after) & _VERBS else set()
    if {"top", "role"} <= own and before & {"than"}:  # "Lower than the previous" compares cards.
        dropped.add("role")
    if "nth" in own and not any(sense.concept == "nth" and sense.cost for sense in senses):
        dropped.add("number")
    for sense in (sense for sense in senses if sense.concept not in dropped):
        if sense.concept == "number" and isinstance(sense.value, int):
            if 2 <= sense.value <= 10:
                counts = after & _COUNTED and not before & {"a", "suit", "colour"}
                yield Sense("rank", sense.value, sense.cost + (1.8 if before == {"draw"} else 0.6 * bool(counts)))
            yield sense._replace(cost=sense.cost + ("a" in before and "card" not in after))  # "A 2" is a card.
        else:
            yield sense


def _words(piece: re.Match[str], known: Dictionary) -> Iterator[_Word]:
    start, end = piece.span()
    text = piece[0]
    if piece["quote"]:
        yield _Word(start, end, (), (Sense("quote", text[1:-1]),))
    elif piece["emoji"]:
        yield _Word(start, end, (), tuple(dictionary("en").senses(piece["emoji"])))
    elif piece["word"]:
        yield from _spelt(piece, known)
    elif text == ",":
        yield _Word(start, end, (), (Sense("comma"),))
    elif text == "." and piece.string[start - 1 : start].isdigit():  # It may be the dot of an ordinal.
        yield _Word(start, end, (".",), (Sense("filler", None, UNLIKELY),))
    elif text == "-" and re.fullmatch(r"[^\W\d]-[^\W\d]", piece.string[start - 1 : end + 1]):
        # A hyphen between two single letters is a range, as in "J-K". Between words it is only a space.
        if re.search(r"(?<!\w)\w$", piece.string[:start]) and re.match(r"\w\b", piece.string[end:]):
            yield _Word(start, end, ("-",))
    elif not (_DECORATION.fullmatch(text) or unicodedata.category(text[0]) in ("Mn", "Me", "Cf")):
        sign = "→" if piece["arrow"] else ":" if text.startswith("..") or text == "…" else _PLAIN_SIGNS.get(text, text)
        yield _Word(start, end, (sign,))


def _spelt(piece: re.Match[str], known: Dictionary) -> Iterator[_Word]:
    start, end = piece.span()
    plain = plainly(piece[0])
    if code := _card_code(piece[0], known):
        yield _Word(start, end - 1, (), (code[0],))
        yield _Word(end - 1, end, (), (code[1],))
    elif senses := tuple(_figure(piece, plain, known)):
        yield _Word(start, end, (plain,), senses)
    elif plain == "a" and re.match(r"[^\w\s]| [=:-]|$", piece.string[end:]):  # No article stands before a sign.
        yield _Word(start, end, (), (Sense("rank", 1),))
    elif known.knows(plain) or plain == "a":
        yield _Word(start, end, (plain,), (Sense("rank", 1, 0.2),) if piece[0] == "A" else ())
    elif borrowed := tuple(each for each in dictionary("en").senses(plain) if each.concept in _BORROWED):
        yield _Word(start, end, (), borrowed, corrected=True)
    else:
        yield from _unknown(piece, plain, known)


def _unknown(piece: re.Match[str], plain: str, known: Dictionary) -> Iterator[_Word]:
    start, end = piece.span()
    glued = re.fullmatch(r"([^\W\d]+)([0-9]{1,2})", plain)
    parts = known.parts(plain)
    names_a_card = parts and any(sense.concept in ("suit", "colour") for sense in known.senses(parts[0]))
    if glued and known.senses(glued[1]):  # As in "draw2" or "Pik7".
        yield _Word(start, end - len(glued[2]), (glued[1],))
        yield _Word(end - len(glued[2]), end, (), (Sense("number", int(glued[2])),))
    elif not names_a_card and (corrections := _corrections(piece[0], known)):
        yield _Word(start, end, tuple(corrections), corrected=True)
    elif parts:
        cut = min(start + len(parts[0]), end - 1)
        yield _Word(start, cut, parts[:1], corrected=True)
        yield _Word(cut, end, parts[1:], corrected=True)
    else:
        yield _Word(start, end, ())


def _corrections(typed: str, known: Dictionary) -> list[str]:
    """A short word with a capital is as likely to be a player's name as a typo, unless it is near a card's name."""
    near = known.corrections(plainly(typed))
    if len(typed) > 4 or not typed.istitle():
        return near
    return [
        word
        for word in near
        if sorted(word) == sorted(plainly(typed)) or any(sense.concept in CARD_WORDS for sense in known.senses(word))
    ]


def _card_code(text: str, known: Dictionary) -> tuple[Sense, Sense] | None:
    """A card written like "QH" or "10d". With a small "s" it is a plural, and "as" or "ad" are words."""
    code = re.fullmatch(r"(10|[2-9AJQK])([^\W\d])", text.upper())
    letters = known.everyday.card_letters
    if not code or code[2] not in letters or text[-1] in known.everyday.rank_endings.split():
        return None
    if code[1] == "A" and not text.isupper():
        return None
    return Sense("rank", RANKS[code[1]]), Sense("suit", "HDCS"[letters.index(code[2])])


def _figure(piece: re.Match[str], plain: str, known: Dictionary) -> Iterator[Sense]:
    """The senses of digits, alone or with an ending, and of a rank's letter with an ending."""
    found = re.fullmatch(r"([0-9]{1,4}|[jqk]):?([^\W\d]*)", plain)
    if not found:
        return
    head, ending = found.groups()
    rank = RANKS.get(head.upper())
    if rank and ending in known.everyday.rank_endings.split():
        yield Sense("rank", rank)
    if not head.isdigit():
        return
    after = piece.string[piece.end() : piece.end() + 1]
    if ending in known.everyday.ordinal_endings.split() or (after == "." and not ending):
        yield Sense("nth", int(head), 0.1)
    if ending == "x":
        yield Sense("repeats", int(head))
    if not ending:
        yield Sense("number", int(head))
        if head == "1":
            yield Sense("rank", 1, 1)
        if after in (".", ")") and not piece.string[: piece.start()].strip():  # The number of an entry in a list.
            yield Sense("filler")
