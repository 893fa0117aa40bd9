"""Mao's rules as a player would tell them."""

import re
from collections.abc import Iterator, Sequence

from cogs.mao.screens.editor.context import with_tiles
from cogs.ui.style import Style
from engine.mao.options import Options
from engine.mao.rules import BASE_RULES, Rule
from engine.mao.rules.telling import tell

_LONGEST_RULE = 600
_BASE_KEYS = ("eight-and-ace", "jack", "seven", "spades", "last-card")  # In the order of BASE_RULES.
_BLANK = re.compile(r"\{([^{}]*)\}")


def sentence(rule: Rule, style: Style) -> str:
    """Escaped for markdown. A blank in a phrase is told apart from the words that are always the same."""
    if rule in BASE_RULES:
        return style.words(f"base-{_BASE_KEYS[BASE_RULES.index(rule)]}")
    text, blanks = _BLANK.subn(r"‹\1›", tell(rule, style.words.language))
    return with_tiles(style.quote(text, _LONGEST_RULE)) + (f" {style.words('rule-has-blanks')}" if blanks else "")


def base_rules(
    rules: Sequence[Rule], options: Options, style: Style, *, alone: bool = False
) -> Iterator[tuple[int | None, str]]:
    """Every base rule, with its number if it is written in the rule language and so has its breaches counted.

    `alone` is for a table with one person.
    """
    yield None, style.words("base-matching")
    yield from ((-number, sentence(rule, style)) for number, rule in enumerate(rules, 1))
    if options.base and not rules:
        yield None, style.words("base-withheld")
    yield None, style.words("base-mao")
    if not options.voice:
        yield None, style.words("base-talking" if options.talking == "banned" else "base-phrases")
    if not (options.is_slow or (alone and options.delay is None)):
        has_timer = options.turn_seconds != "off" and options.variant != "dictator"
        yield None, style.words("base-delay", seconds=options.turn_seconds if has_timer else 0)
