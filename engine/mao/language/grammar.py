"""Makes a lark grammar of one language's wording, and reads words with it."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple, cast

from lark import Lark, Token, Tree, UnexpectedEOF, UnexpectedToken
from lark.lexer import Lexer

from engine.mao.language.lexicon import NUMBER, PHRASE, RANK, SUIT, Lexicon, Word
from engine.mao.language.patterns import Item, Slot, Text, variants
from engine.mao.language.refusal import Unparsed
from engine.mao.language.skeleton import SLOTS
from engine.mao.language.wordings import WORDINGS
from engine.protocol import Language

_CLASSES = (NUMBER, RANK, SUIT, PHRASE)
_BRACKETS = {"_open": "(", "_close": ")"}
PRINT_ONLY = "noun"  # A slot that the words before it already stand for.


class Form(NamedTuple):
    key: str
    slots: tuple[str, ...]
    negated: bool


class _Ready(Lexer):
    """Hands lark the tokens that it is given."""

    def __init__(self, configuration: object) -> None:
        pass

    def lex(self, tokens: list[Token]) -> Iterator[Token]:  # type: ignore[override]
        return iter(tokens)


class Grammar:
    def __init__(self, language: Language) -> None:
        wording = WORDINGS[language]
        self.lexicon = Lexicon(wording)
        self.forms: dict[str, Form] = {}
        self._terminals = {name: name for name in _CLASSES}
        self._hints = {
            NUMBER: "2",
            RANK: wording.ranks.strip().splitlines()[-1].split()[0],
            SUIT: wording.suits["H"].split()[0],
            PHRASE: "…".join(wording.quotes),
        }
        self._rules: dict[str, dict[str, str]] = {}
        self._choices: dict[tuple[str, ...], str] = {}
        self._lark: Lark | None = None
        for key, patterns in wording.forms().items():
            for place, pattern in enumerate(patterns if "/" not in key else ()):
                self._add(key, pattern, usual=place == 0)

    def knows(self, word: Word) -> bool:
        return word.type in self._terminals

    def tree(self, words: list[Word], start: str, end: int) -> Tree[Any]:
        """The leaves' values are the words. `end` is the position to blame if they stop too soon."""
        tokens = [Token(self._terminals.get(word.type, "UNKNOWN"), "") for word in words]
        for token, word in zip(tokens, words, strict=True):
            token.value = word
        try:
            return self._parser().parse(cast(str, tokens), start=start)
        except UnexpectedToken as error:
            word = error.token.value
            raise Unparsed("word", word.text, word.position, self._hinted(set(error.expected))) from None
        except UnexpectedEOF as error:
            raise Unparsed("unfinished", "", end, self._hinted(set(error.expected))) from None

    def _hinted(self, terminals: set[Any]) -> tuple[str, ...]:
        """The words of the usual wordings, or failing those any."""
        usual = tuple(hint for terminal, hint in self._hints.items() if terminal in terminals)
        return usual or tuple(word for word, terminal in self._terminals.items() if terminal in terminals)

    def _parser(self) -> Lark:
        if self._lark is None:
            lines = ["%declare " + " ".join(self._terminals.values())]
            for symbol, options in self._rules.items():
                # In "… on kings and queens and jacks count as …" the second list gets what both could claim.
                priority = ".-1" if symbol == "unlikely" else ""
                lines.append(f"{symbol}{priority}: " + "\n | ".join(map("".join, options.items())))
            self._lark = Lark("\n".join(lines), parser="earley", lexer=_Ready, start=["clauses", "blank", "amount"])
        return self._lark

    def _add(self, key: str, pattern: str, usual: bool) -> None:
        for items, negated, _ in variants(pattern):
            slots = tuple(item.name for item in items if isinstance(item, Slot) and item.name != PRINT_ONLY)
            alias = f"form{len(self.forms)}"
            self.forms[alias] = Form(key, slots, negated)
            self._rules.setdefault(key.partition(".")[0], {}).setdefault(self._sequence(items, usual), f" -> {alias}")

    def _sequence(self, items: tuple[Item, ...], usual: bool) -> str:
        return " ".join(symbol for item in items for symbol in self._symbols(item, usual))

    def _symbols(self, item: Item, usual: bool) -> Iterator[str]:
        if isinstance(item, Slot):
            symbol = SLOTS.get(item.name, item.name)
            if symbol != PRINT_ONLY:
                yield symbol.upper() if symbol.upper() in _CLASSES else symbol
        elif isinstance(item, Text):
            for word in self.lexicon.meaning(item.word):
                if word.type in _CLASSES:
                    raise ValueError(f"{item.word!r} is a number, rank or suit, so a pattern needs a slot for it")
                terminal = self._terminals.setdefault(word.type, f"_W{len(self._terminals)}")
                if usual:
                    self._hints.setdefault(terminal, _BRACKETS.get(item.word, item.word))
                yield terminal
        else:
            options = [self._sequence(option, usual and place == 0) for place, option in enumerate(item.options)]
            if filled := tuple(dict.fromkeys(filter(None, options))):
                yield self._choice(filled) + ("?" if "" in options else "")

    def _choice(self, options: tuple[str, ...]) -> str:
        if len(options) == 1 and options[0].isidentifier():
            return options[0]
        symbol = self._choices.setdefault(options, f"_choice{len(self._choices)}")
        self._rules[symbol] = dict.fromkeys(options, "")
        return symbol


@cache
def grammar(language: Language) -> Grammar:
    return Grammar(language)
