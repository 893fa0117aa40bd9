"""Error messages for invalid settings. Those for a file name the key; those for a tap use the editor's labels."""

from collections.abc import Mapping

from cogs.settings.screens.pages import page_of
from cogs.settings.screens.wording import key_name, limits, page_name, statement
from cogs.ui.components import clip, lines
from cogs.ui.escape import one_line, plain
from cogs.ui.i18n import Words
from cogs.ui.style import Style
from engine.mao.rules import MAX_SENTENCE, ParseError
from engine.mao.rules.model.phrases import MAX_PHRASE
from engine.mao.rules.model.rule import MAX_CLAUSES
from engine.settings.errors import InvalidSetting
from engine.settings.model import GameSettings
from engine.settings.presets import game_of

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
        **_limits(words, fault),
    )
    besides = fault.allowed if fault.code in _OUT_OF_RANGE else ()
    said = (
        words("bad-rules-line", line=str(fault.line)) if fault.line else "",
        problem,
        *(words("bad-rules-or", allowed=_code(each)) for each in besides),
        words("bad-rules-suggestion", suggestion=_code(fault.suggestion)) if fault.suggestion else "",
    )
    return " ".join(filter(None, said))


def in_editor(style: Style, fault: InvalidSetting) -> str:
    words = style.words
    if fault.code in _OUT_OF_RANGE:
        name = key_name(style, fault.key)
        problem = words(f"ruleset-{fault.code}", name=name, **_limits(words, fault))
    elif fault.code == "too-many":
        problem = words("ruleset-base-too-many", most=fault.high or 0)
    elif fault.unparsed:
        problem = words("ruleset-base-unread", sentence=_code(fault.value), reason=_why_unread(words, fault.unparsed))
    else:
        problem = in_file(words, fault)
    return lines((problem, words("ruleset-unchanged")))


def also_changed(style: Style, rules: GameSettings, others: Mapping[str, object]) -> str:
    named = ", ".join(_setting(style, rules, key, value) for key, value in others.items())
    return named and style.words("ruleset-also-changed", settings=named)


def _setting(style: Style, rules: GameSettings, key: str, value: object) -> str:
    off = style.words("ruleset-switched-off", name=key_name(style, key))
    said = off if value is False else statement(style, key, value)
    return f"**{page_name(style, page_of(game_of(rules), key))}: {said}**"


def _limits(words: Words, fault: InvalidSetting) -> dict[str, str]:
    return limits(words, fault.low, fault.high, fault.code == "not-a-time")


def _why_unread(words: Words, unparsed: ParseError) -> str:
    limits = {"characters": MAX_SENTENCE, "clauses": MAX_CLAUSES, "phrase": MAX_PHRASE}
    reason = words(f"unparsed-{unparsed.code}", word=plain(unparsed.word, 40), **limits)
    expected = ", ".join(map(_code, unparsed.expected[:_WORDS_SUGGESTED]))
    return f"{reason} {words('unparsed-expected', words=expected)}." if expected else reason


def _code(typed: str) -> str:
    """Format typed text as inline code, where no markdown takes effect and a key can be copied unchanged."""
    return f"`{clip(one_line(typed).replace('`', chr(39)), 200) or '…'}`"
