"""Lark's Earley parser, looking one token ahead.

At each word, lark predicts every pattern that could begin there, and our grammars have hundreds. This module hands it
only the patterns that can begin with the next token, which parses the documented sentences about ten times as fast.
Lark has no public call for that, so this is the one place that uses its private `predictions` and `FIRST` tables, and
the reason why pyproject.toml holds lark to a minor release.
"""

from collections.abc import Iterator
from copy import copy
from functools import cache
from typing import Any

from lark import Lark, Token, Tree, UnexpectedToken
from lark.grammar import NonTerminal, Rule, Terminal


class Earley:
    """A parser for a grammar whose terminals are all declared, and in which no symbol can be empty."""

    def __init__(self, grammar: str, starts: list[str]) -> None:
        lark = Lark(grammar, parser="earley", lexer="basic", start=starts)
        self._parser: Any = lark.parser.parser
        self._rules: list[Rule] = lark.rules
        self._fitting = cache(self._predictions)

    def tree(self, tokens: list[Token], start: str) -> Tree[Token]:
        """Raises `UnexpectedEOF` or `UnexpectedToken`, with all the terminals that would have fitted there."""
        try:
            return self._run(tokens, start, last=None)
        except UnexpectedToken as error:
            # The look-ahead hid which other tokens would have fitted, so the failing step is repeated without it.
            return self._run(tokens, start, last=error.token)

    def _run(self, tokens: list[Token], start: str, last: Token | None) -> Tree[Token]:
        parser = copy(self._parser)
        parser.predictions = self._fitting(None)
        fitting = self._fitting

        class Feed:
            def lex(self, expected: object) -> Iterator[Token]:
                for token in tokens:
                    parser.predictions = fitting(None if token is last else token.type)
                    yield token
                parser.predictions = fitting(None)

        tree: Tree[Token] = parser.parse(Feed(), start)
        return tree

    def _predictions(self, terminal: str | None) -> dict[NonTerminal, list[Rule]]:
        """For each symbol, its rules that can begin with that terminal, or with any."""
        table: dict[NonTerminal, list[Rule]] = {rule.origin: [] for rule in self._rules}
        for rule in self._rules:
            if terminal is None or Terminal(terminal) in self._parser.FIRST[rule.expansion[0]]:
                table[rule.origin].append(rule)
        return table
