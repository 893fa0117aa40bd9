"""The rules that one person may read, each with its examples and its strict sentence."""

from collections.abc import Sequence
from typing import NamedTuple

from cogs.mao.screens.editor import examples
from cogs.mao.screens.editor.context import strictly, written
from cogs.ui.components import Button, Colour, Divider, Screen, lines, row, screen
from cogs.ui.confirm import dismiss
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.mao.evening.view import EveningView
from engine.mao.rules import Rule
from engine.mao.rules.builder.examples import Example

_ON_A_PAGE = 3
_LONGEST_RULE = 400


class Page(NamedTuple):
    number: int
    pages: int
    rules: Sequence[tuple[int, Rule]]  # Each with its number, which is 0 for a group's own base rule.


def button(table: int, evening: EveningView, style: Style) -> Button | None:
    return Button(style.words("editor-details"), component_id(table, "rule-details")) if _readable(evening) else None


def page_of(evening: EveningView, number: int) -> Page:
    rules = _readable(evening)
    pages = max(1, -(-len(rules) // _ON_A_PAGE))
    return Page(number % pages, pages, rules[number % pages * _ON_A_PAGE :][:_ON_A_PAGE])


def draw(table: int, page: Page, cases: Sequence[Sequence[Example]], style: Style) -> Screen:
    words = style.words

    def entry(number: int, rule: Rule, shown: Sequence[Example]) -> str:
        head = words("my-rules-rule" if number else "my-rules-base", number=number, rule=written(style, rule))
        return lines((head, examples.listed(style, shown), strictly(style, rule, _LONGEST_RULE)))

    turn = words("my-rules-page", page=page.number + 1, pages=page.pages)
    onward = Button(turn, component_id(table, "rule-details", page.number + 1)) if page.pages > 1 else None
    entries = [entry(*numbered, shown) for numbered, shown in zip(page.rules, cases, strict=True)]
    parts = [part for text in entries or [words("my-rules-none")] for part in (text, Divider())]
    return screen(*parts, row(onward, dismiss(words)), colour=Colour.MAO)


def _readable(evening: EveningView) -> list[tuple[int, Rule]]:
    secrets = evening.reveal.secrets if evening.reveal else evening.known
    own_base = evening.base if evening.rules.base else ()
    return [*((each.number, each.rule) for each in secrets if each.rule), *((0, rule) for rule in own_base)]
