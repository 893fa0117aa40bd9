"""Splits a typed text into tokens, and tags each with every sense that it may have."""

import re
import unicodedata
from collections.abc import Iterator, Set
from itertools import pairwise
from typing import Literal, NamedTuple

from engine.base.cards import RANKS
from engine.base.events import Language
from engine.mao.rules.model.phrases import QUOTES
from engine.mao.rules.reader.words.dictionary import Dictionary, Sense, dictionary, plainly

# Concepts that carry no meaning by themselves. A pattern reads across GLUE, and a reading may leave out any of SOFT
# and still be sure.
GLUE = frozenset(("filler", "padding", "a", "the", "every", "another", "than", "it", "from", "them"))
SOFT = GLUE | frozenset(
    (
        "and", "as", "at", "before", "card", "comma", "follows", "have", "is", "may", "must", "next_card", "of", "play",
        "player", "regardless", "round", "still", "stop", "then", "to", "turn", "when", "words", "you", "fits", "so",
        "because", "someone", "always", "pile", "on", "that",
    )
)  # fmt: skip
CARD_WORDS = frozenset(("rank", "suit", "colour", "trait"))
_ACTS = frozenset(
    (
        "say", "say_last", "say_inverted", "announce", "draw", "skip", "miss", "reverse", "again", "choose", "swap",
        "counts", "wild", "banned", "out_of_turn", "finish", "penalty", "role", "in_row", "until",
    )
)  # fmt: skip
_DEEDS = frozenset(("bodily", "motion", "gesture", "talk", "silence", "place", "picked", "measure"))
Group = Literal["mark", "soft", "card", "act", "quote", "not", "beyond", "other", "typo", "unknown"]
_LONGEST_EXPRESSION = 10  # Words.
_BORROWED = frozenset(("skip", "reverse", "rank", "suit", "draw", "again", "wild", "padding", "role"))

_PIECE = re.compile(
    rf"""(?P<quote>[{QUOTES}][^{QUOTES}]+[{QUOTES}]|(?<!\w)['‘‚’`].+?['’‘`](?!\w))
    |:(?P<emoji>hearts|diamonds|clubs|spades):
    |(?P<word>[0-9]+[:'’][^\W\d_]{{1,3}}\b|(?:[^\W_]|[\u0300-\u036f])+(?:['’`´][^\W\d_]+)*)
    |(?P<arrow>[-=]+>|[➡⇒➔👉])|[<>]=|\.\.+|\S|\n""",
    re.VERBOSE,
)
_PLAIN_SIGNS = {">=": "≥", "<=": "≤", "\n": "¶", "–": "-", "—": "-", "|": "¶"}
_DECORATION = re.compile(rf"[{QUOTES}'‘‚’`´*_~\[\]\U0001f3fb-\U0001f3ff]")


class Token(NamedTuple):
    start: int  # In the text.
    end: int
    senses: tuple[Sense, ...]  # None for an unknown word.
    concepts: frozenset[str]
    word: str  # Its language and spelling, by which reasons name it.
    group: Group
    main: str  # Its likeliest concept.
    is_capital: bool

    @property
    def is_known(self) -> bool:
        return self.group not in ("typo", "unknown")

    @property
    def is_soft(self) -> bool:
        """A typo of a short word may as well be some other word."""
        is_long_typo = self.group == "typo" and self.end - self.start > 3
        return self.group in ("mark", "soft") or (is_long_typo and self.main in SOFT)

    @property
    def is_a_deed(self) -> bool:
        """Whether it usually speaks of what people do apart from their cards."""
        return any(sense.concept in _DEEDS and not sense.unlikely for sense in self.senses)

    def has(self, *concepts: str) -> bool:
        return not self.concepts.isdisjoint(concepts)


class _Word(NamedTuple):
    start: int
    end: int
    spellings: tuple[str, ...]  # What to look up.
    senses: tuple[Sense, ...] = ()  # What its form alone says, as for a number or a quotation.
    corrected: bool = False


def tokens(text: str, language: Language) -> list[Token]:
    known = dictionary(language)
    words = [word for piece in _PIECE.finditer(text) for word in _words(piece, known)]
    found = [_token(text, run, tuple(_with_ranks(senses)), language) for run, senses in _grouped(words, known)]
    for at, (token, following) in enumerate(pairwise(found)):
        if token.has("number") and following.has("unit"):
            found[at] = with_senses(token, (Sense("measure"),))
    if found and found[0].has("when"):  # "Whenever" means "at any time" only after the cards that it lets in.
        found[0] = with_senses(
            found[0], tuple(each for each in found[0].senses if each.concept not in ("fits", "wild"))
        )
    return found


def with_senses(token: Token, senses: tuple[Sense, ...]) -> Token:
    usual = [each.concept for each in senses if not each.unlikely] or [each.concept for each in senses]
    return token._replace(
        senses=senses,
        concepts=frozenset(each.concept for each in senses),
        group=token.group if token.group == "typo" else _group(set(usual), token.word),
        main=next((concept for concept in usual if concept not in GLUE), usual[0] if usual else "unknown"),
    )


def _token(text: str, run: list[_Word], senses: tuple[Sense, ...], language: Language) -> Token:
    start, end = run[0].start, run[-1].end
    group: Group = "typo" if len(run) == 1 and run[0].corrected else "unknown"
    bare = Token(start, end, (), frozenset(), _name(text[start:end], language), group, "", text[start].isupper())
    return with_senses(bare, senses)


def _name(typed: str, language: Language) -> str:
    """Quotations are all alike, and so are numbers."""
    if typed[0] in QUOTES + "'‘‚’`":
        return "quotation"
    return f"{language}/{re.sub('[0-9]+', '0', plainly(typed))}"


def _group(concepts: set[str], word: str) -> Group:
    if not concepts:
        return "unknown"
    if concepts & SOFT:
        return "soft" if word[-1].isalpha() else "mark"
    groups: dict[Group, Set[str]] = {
        "quote": {"quote"},
        "not": {"not"},
        "card": CARD_WORDS | {"number"},
        "act": _ACTS,
        "beyond": _DEEDS | {"describes", "recital"},
    }
    return next((group for group, members in groups.items() if concepts & members), "other")


def _grouped(words: list[_Word], known: Dictionary) -> Iterator[tuple[list[_Word], list[Sense]]]:
    """Group the words into expressions, so that long ones are kept whole where two overlap, or else the later one."""
    best: dict[int, tuple[int, int, list[Sense]]] = {len(words): (0, 0, [])}  # Merit, length and senses, by start.
    for at in reversed(range(len(words))):
        found = known.expressions([word.spellings for word in words[at : at + _LONGEST_EXPRESSION]])
        found[1] = [*found.get(1, ()), *words[at].senses]
        length = max(sorted(found), key=lambda length: length**2 + best[at + length][0])
        best[at] = length**2 + best[at + length][0], length, found[length]
    at = 0
    while at < len(words):
        _, length, senses = best[at]
        yield words[at : at + length], senses
        at += length


def _with_ranks(senses: list[Sense]) -> Iterator[Sense]:
    """A number may stand for a rank too, unless it is an ordinal."""
    is_ordinal = any(sense.concept == "nth" and not sense.unlikely for sense in senses)
    for sense in senses:
        if sense.concept != "number":
            yield sense
        elif not is_ordinal:
            if isinstance(sense.value, int) and 2 <= sense.value <= 10:
                yield sense._replace(concept="rank")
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
        yield _Word(start, end, (".",), (Sense("filler", None, True),))
    elif text == "-" and re.fullmatch(r"[^\W\d]-[^\W\d]", piece.string[start - 1 : end + 1]):
        # A hyphen between two single letters is a range, as in "J-K". Between words it is only a space.
        if re.search(r"(?<!\w)\w$", piece.string[:start]) and re.match(r"\w\b", piece.string[end:]):
            yield _Word(start, end, ("-",))
    elif text == "*" and piece.string.count("*") == 1:  # Two of them are markdown.
        yield _Word(start, end, (text,))
    elif unicodedata.category(text[0]) == "So" and text != "\ufffd" and not known.knows(text):  # Any other emoji.
        yield _Word(start, end, (), (Sense("comma", None, True), Sense("padding")))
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
        yield _Word(start, end, (plain,), (Sense("rank", 1, True),) if piece[0] == "A" else ())
    elif borrowed := tuple(each for each in dictionary("en").senses(plain) if each.concept in _BORROWED):
        yield _Word(start, end, (), borrowed, corrected=True)
    else:
        yield from _unknown(piece, plain, known)


def _unknown(piece: re.Match[str], plain: str, known: Dictionary) -> Iterator[_Word]:
    start, end = piece.span()
    glued = re.fullmatch(r"([^\W\d]+)([0-9]{1,2})", plain)
    parts = known.parts(plain)
    names_a_card = parts and any(sense.concept in ("suit", "colour") for sense in known.senses(parts[0]))
    if glued and glued[1] == "x":
        yield _Word(start, end, (), (Sense("repeats", int(glued[2])),))
    elif glued and known.senses(glued[1]):  # As in "draw2" or "Pik7".
        yield _Word(start, end - len(glued[2]), (glued[1],))
        yield _Word(end - len(glued[2]), end, (), (Sense("number", int(glued[2])),))
    elif not names_a_card and (corrections := _corrections(piece[0], known)):
        yield _Word(start, end, tuple(corrections), corrected=True)
    elif parts:
        cut = min(start + len(parts[0]), end - 1)
        yield _Word(start, cut, parts[:1], corrected=not names_a_card)
        yield _Word(cut, end, parts[1:], corrected=not names_a_card)
    elif piece.string[end : end + 1] == "." and (whole := known.completions(plain)):
        yield _Word(start, end, tuple(whole), corrected=True)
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
        yield Sense("nth", int(head), not ending)
    if ending == "x":
        yield Sense("repeats", int(head))
    if not ending:
        yield Sense("number", int(head))
        if head == "1":
            yield Sense("rank", 1, True)
        if after in (".", ")") and not piece.string[: piece.start()].strip():  # The number of an entry in a list.
            yield Sense("filler")
