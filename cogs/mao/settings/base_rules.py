"""The form for a group's own base rules, and how they were understood. Only whoever types them sees these screens."""

from collections.abc import Sequence
from functools import partial

from cogs.mao.screens.editor import asking, examples, readings, verdicts
from cogs.mao.screens.editor.context import written
from cogs.settings.screens.editor import MAX_TYPED
from cogs.settings.screens.pages import SettingsPages
from cogs.ui.components import (
    Button,
    ButtonColour,
    Colour,
    Divider,
    Form,
    Row,
    Screen,
    Text,
    TextBox,
    fitting,
    lines,
    screen,
    small,
)
from cogs.ui.style import Style
from engine.mao.options import Options
from engine.mao.rules import MAX_SENTENCE, Rule
from engine.mao.rules.builder.base_rules import Doubt, ReadLine
from engine.mao.trials.review import Review

_ROOM = 3400  # Of a message's characters, for the list of rules.
_LONGEST_LISTED = 300

Pages = SettingsPages[Options]


def form(pages: Pages, typed: str, *, replaces_secret: bool = False) -> Form:
    words = pages.style.words
    about = lines((words("ruleset-base-secret") if replaces_secret else None, words("ruleset-base-help")))
    box = TextBox(words("ruleset-base-box"), "base", MAX_TYPED, typed, words("ruleset-base-example"), True, False)
    return Form(pages.key_name("base"), pages.id("rules-base"), (Text(about), box))


def question(pages: Pages, typed: str, doubt: Doubt, review: Review, key: int) -> Screen:
    """Ask which reading of a line is meant, or whether its only one is. The answers carry `key`."""
    style, words = pages.style, pages.style.words
    head = lines((small(words("base-line", number=doubt.place + 1)), f"> {style.quote(typed, MAX_SENTENCE)}"))
    id = partial(pages.id, "rules-answer", key)
    if review.preview is None:
        asked = asking.question(style, doubt.readings, review.question, id)
        return screen(head, *asked, Divider(), _ways_on(pages, ButtonColour.GREY), colour=Colour.MAO)
    (reading,) = doubt.readings
    unread = readings.unread(style, reading.unread, reading.rule)
    return screen(
        head,
        lines((f"**{words('editor-is-this-it')}**", f"> **{written(style, reading.rule)}**")),
        unread and f"⚠️ {unread}",
        examples.listed(style, review.preview.examples),
        Row((Button(words("answer-yes"), id(1)),)),
        _ways_on(pages, ButtonColour.GREY),
        colour=Colour.MAO,
    )


def unfit(pages: Pages, place: int, rule: Rule, reason: str) -> Screen:
    style = pages.style
    return screen(
        lines((small(style.words("base-line", number=place + 1)), f"> **{written(style, rule)}**")),
        lines((verdicts.unfit(style, reason), style.words("ruleset-unchanged"))),
        _ways_on(pages, ButtonColour.GREY),
        colour=Colour.MAO,
    )


def understood(pages: Pages, rules: Sequence[Rule]) -> Screen:
    return screen(listed(pages.style, list(map(ReadLine, rules))), _ways_on(pages), colour=Colour.MAO)


def listed(style: Style, read: Sequence[ReadLine]) -> str:
    def entry(line: ReadLine) -> str:
        rule = written(style, line.rule, _LONGEST_LISTED)
        return style.words("base-doubted", typed=style.quote(line.doubted, 100), rule=rule) if line.doubted else rule

    shown = fitting((f"- {entry(line)}" for line in read), _ROOM)
    more = style.words("base-understood-more", count=len(read) - len(shown)) if len(shown) < len(read) else ""
    return lines((f"**{style.words('base-understood')}**", *shown, more))


def _ways_on(pages: Pages, colour: ButtonColour = ButtonColour.BLUE) -> Row:
    words = pages.style.words
    back = Button(words("editor-back"), pages.id("rules-page", pages.page_of("base")), colour)
    return Row((back, Button(words("editor-reword"), pages.id("rules-write"))))
