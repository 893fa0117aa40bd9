"""The form for a group's own base rules, and how they were understood. Only whoever types them sees these screens."""

from collections.abc import Iterable, Sequence

from cogs.mao.screens.editor import examples, readings
from cogs.mao.screens.editor.context import written
from cogs.settings.screens.editor import MAX_TYPED
from cogs.settings.screens.pages import SettingsPages
from cogs.ui.components import Button, ButtonColour, Colour, Form, Row, Screen, Text, TextBox, fitting, lines, screen
from cogs.ui.style import Style
from engine.mao.options import Options
from engine.mao.rules import MAX_SENTENCE, Rule
from engine.mao.rules.builder.base_rules import Doubt
from engine.mao.trials.trial import Preview

_ROOM = 3400  # Of a message's characters, for the list of rules.
_LONGEST_LISTED = 300

Pages = SettingsPages[Options]


def form(pages: Pages, typed: str, *, replaces_secret: bool = False) -> Form:
    words = pages.style.words
    about = lines((words("ruleset-base-secret") if replaces_secret else None, words("ruleset-base-help")))
    box = TextBox(words("ruleset-base-box"), "base", MAX_TYPED, typed, words("ruleset-base-example"), True, False)
    return Form(pages.key_name("base"), pages.id("rules-base"), (Text(about), box))


def question(pages: Pages, typed: str, doubt: Doubt, previews: Sequence[Preview], keys: Iterable[str]) -> Screen:
    """The readings of one line. Each one's button carries its key."""
    style = pages.style
    offers = (
        readings.offer(style, reading, examples.single(style, reading.rule, preview), pages.id("rules-reading", key))
        for reading, preview, key in zip(doubt.readings, previews, keys, strict=True)
    )
    asked = style.words("base-which-reading", number=doubt.place + 1)
    head = lines((f"> {style.quote(typed, MAX_SENTENCE)}", f"**{asked}**"))
    return screen(head, *offers, _ways_on(pages), colour=Colour.MAO)


def understood(pages: Pages, rules: Sequence[Rule]) -> Screen:
    return screen(listed(pages.style, rules), _ways_on(pages), colour=Colour.MAO)


def listed(style: Style, rules: Sequence[Rule]) -> str:
    shown = fitting((f"- {written(style, rule, _LONGEST_LISTED)}" for rule in rules), _ROOM)
    more = style.words("base-understood-more", count=len(rules) - len(shown)) if len(shown) < len(rules) else ""
    return lines((f"**{style.words('base-understood')}**", *shown, more))


def _ways_on(pages: Pages) -> Row:
    words = pages.style.words
    back = Button(words("editor-back"), pages.id("rules-page", pages.page_of("base")), ButtonColour.BLUE)
    return Row((back, Button(words("editor-reword"), pages.id("rules-write"))))
