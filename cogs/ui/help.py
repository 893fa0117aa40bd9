"""The help, and what the bot stores."""

from cogs.ui.kit.components import Button, Colour, Divider, Screen, Style, lines, row, screen
from cogs.ui.kit.i18n import Words
from cogs.ui.kit.ids import component_id
from cogs.ui.learn import lesson_button

_COMMANDS = ("start", "hand", "leave", "rules", "stats", "settings")


def overview(words: Words) -> Screen:
    return screen(
        words("help-games"),
        Divider(),
        lines(f"`/maumau {name}` {words(f'help-{name}')}" for name in _COMMANDS),
        row(
            lesson_button(words("button-learn-maumau"), "goal", Style.GREEN),
            lesson_button(words("button-learn-mao"), "mao"),
        ),
        row(Button(words("button-privacy"), component_id(0, "privacy"))),
        colour=Colour.FELT,
    )


def privacy(words: Words) -> Screen:
    return screen(words("help-privacy"), row(Button(words("button-back"), component_id(0, "help"))))
