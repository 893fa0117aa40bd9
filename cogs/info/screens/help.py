"""The help, and what the bot stores."""

from cogs.info.screens.learn import lesson_button
from cogs.ui.components import Button, ButtonColour, Colour, Divider, Screen, lines, row, screen, small
from cogs.ui.escape import one_line
from cogs.ui.i18n import Words
from cogs.ui.ids import component_id

_COMMANDS = ("start", "hand", "table", "leave", "stop", "resume", "rules", "puzzle", "stats", "settings")


def overview(words: Words, contact: str | None = None) -> Screen:
    """The contact is the operator's own text, so it may hold markdown, such as a link."""
    return screen(
        words("help-games"),
        Divider(),
        lines(f"`/maumau {name}` {words(f'help-{name}')}" for name in _COMMANDS),
        small(words("help-contact", contact=one_line(contact))) if contact else None,
        row(
            lesson_button(words("button-learn-maumau"), "goal", ButtonColour.GREEN),
            lesson_button(words("button-learn-mao"), "mao"),
        ),
        row(Button(words("button-privacy"), component_id(0, "privacy"))),
        colour=Colour.FELT,
    )


def privacy(words: Words) -> Screen:
    return screen(words("help-privacy"), row(Button(words("button-back"), component_id(0, "help"))))
