"""Error messages for invalid settings. Those for a file name the key; those for a tap use the editor's labels."""

from collections.abc import Collection
from typing import Any

from cogs.settings.screens.pages import SettingsPages
from cogs.settings.screens.wording import limits
from cogs.ui.components import clip, lines
from cogs.ui.escape import one_line, plain
from cogs.ui.i18n import Words
from engine.settings.errors import InvalidSetting, Unparsed

_WORDS_SUGGESTED = 8
_OUT_OF_RANGE = ("not-in-range", "not-a-time")


def in_file(words: Words, fault: InvalidSetting) -> str:
    detail = plain(fault.detail, 200)
    if fault.code == "invalid" and fault.key:
        detail = f"{_code(fault.key)}, {detail}"
    problem = words(
        f"bad-rules-{fault.code}",
        key=_code(fault.key),
        subject=_code(fault.value or fault.key),
        allowed=", ".join(map(_code, fault.allowed)),
        setting=_code(f"{fault.other} = {fault.needed}"),
        game=_code(f'game = "{fault.needed}"'),
        detail=detail,
        reason=_why_unread(words, fault.unparsed) if fault.unparsed else "",
        **limits(words, fault.low, fault.high, fault.code == "not-a-time"),
    )
    besides = fault.allowed if fault.code in _OUT_OF_RANGE else ()
    said = (
        words("bad-rules-line", line=str(fault.line)) if fault.line else "",
        problem,
        *(words("bad-rules-or", allowed=_code(each)) for each in besides),
        words("bad-rules-suggestion", suggestion=_code(fault.suggestion)) if fault.suggestion else "",
    )
    return " ".join(filter(None, said))


def in_editor(pages: SettingsPages[Any], fault: InvalidSetting) -> str:
    words = pages.style.words
    if fault.code in _OUT_OF_RANGE:
        span = limits(words, fault.low, fault.high, fault.code == "not-a-time")
        problem = words(f"ruleset-{fault.code}", name=pages.key_name(fault.key), **span)
    elif fault.code == "too-many":
        problem = words("ruleset-base-too-many", most=fault.high or 0)
    elif fault.unparsed:
        problem = words("ruleset-base-unread", sentence=_code(fault.value), reason=_why_unread(words, fault.unparsed))
    else:
        problem = in_file(words, fault)
    return lines((problem, words("ruleset-unchanged")))


def also_changed(pages: SettingsPages[Any], others: Collection[str]) -> str:
    """`pages` are those of the rules after the change."""
    named = ", ".join(f"**{pages.change(key)}**" for key in others)
    return named and pages.style.words("ruleset-also-changed", settings=named)


def _why_unread(words: Words, unparsed: Unparsed) -> str:
    reason = words(f"unparsed-{unparsed.code}", word=plain(unparsed.word, 40), **unparsed.limits)
    expected = ", ".join(map(_code, unparsed.expected[:_WORDS_SUGGESTED]))
    return f"{reason} {words('unparsed-expected', words=expected)}." if expected else reason


def _code(typed: str) -> str:
    """Format typed text as inline code, where no markdown takes effect and a key can be copied unchanged."""
    return f"`{clip(one_line(typed).replace('`', chr(39)), 200) or '…'}`"
