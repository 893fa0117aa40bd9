"""How a group's own base rules were understood. Only whoever typed them sees these screens."""

from collections.abc import Iterable, Sequence

from cogs.mao.screens.editor import examples, readings
from cogs.mao.screens.editor.context import written
from cogs.settings.screens.controls import Editing
from cogs.settings.screens.pages import page_of
from cogs.ui.components import Button, ButtonColour, Colour, Row, Screen, fitting, lines, screen
from cogs.ui.style import Style
from engine.mao.rules import MAX_SENTENCE, Rule
from engine.mao.rules.builder.base_rules import Doubt
from engine.mao.trials.trial import Preview

_ROOM = 3400  # Of a message's characters, for the list of rules.
_LONGEST_LISTED = 300


def question(editing: Editing, typed: str, doubt: Doubt, previews: Sequence[Preview], keys: Iterable[str]) -> Screen:
    """The readings of one line. Each one's button carries its key."""
    style = editing.style
    offers = (
        readings.offer(style, reading, examples.single(style, reading.rule, preview), editing.id("rules-reading", key))
        for reading, preview, key in zip(doubt.readings, previews, keys, strict=True)
    )
    asked = style.words("base-which-reading", number=doubt.place + 1)
    head = lines((f"> {style.quote(typed, MAX_SENTENCE)}", f"**{asked}**"))
    return screen(head, *offers, _ways_on(editing), colour=Colour.MAO)


def understood(editing: Editing, rules: Sequence[Rule]) -> Screen:
    return screen(listed(editing.style, rules), _ways_on(editing), colour=Colour.MAO)


def listed(style: Style, rules: Sequence[Rule]) -> str:
    shown = fitting((f"- {written(style, rule, _LONGEST_LISTED)}" for rule in rules), _ROOM)
    more = style.words("base-understood-more", count=len(rules) - len(shown)) if len(shown) < len(rules) else ""
    return lines((f"**{style.words('base-understood')}**", *shown, more))


def _ways_on(editing: Editing) -> Row:
    words = editing.style.words
    back = Button(words("editor-back"), editing.id("rules-page", page_of("mao", "base")), ButtonColour.BLUE)
    return Row((back, Button(words("editor-reword"), editing.id("rules-write"))))
