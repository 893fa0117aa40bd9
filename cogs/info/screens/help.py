"""The help, and what the bot stores."""

from cogs.ui.components import Button, ButtonColour, Colour, Divider, Screen, lines, row, screen, small
from cogs.ui.escape import one_line
from cogs.ui.i18n import Words
from cogs.ui.ids import component_id
from engine.games import DEFAULT_GAME, GAMES
from engine.lessons import course_of

_COMMANDS = ("start", "hand", "table", "leave", "stop", "resume", "tournament", "puzzle", "stats", "notify", "settings")


def overview(words: Words, contact: str | None = None, *, buttons: bool = False) -> Screen:
    """The contact is the operator's own text, so it may hold markdown. `buttons` are for readers without commands."""
    others = (
        Button(words("button-stats"), component_id(0, "stats-open")),
        Button(words("button-daily-rule"), component_id(0, "puzzle-today")),
    )
    return screen(
        lines(words(f"help-{game}") if words.has(f"help-{game}") else f"**{words(f'game-{game}')}**" for game in GAMES),
        Divider(),
        lines(f"`/maumau {name}` {words(f'help-{name}')}" for name in _COMMANDS),
        small(words("help-contact", contact=one_line(contact))) if contact else None,
        row(*(_lesson_button(game, words) for game in GAMES if course_of(game))),
        row(*(others if buttons else ()), Button(words("button-privacy"), component_id(0, "privacy"))),
        colour=Colour.FELT,
    )


def _lesson_button(game: str, words: Words) -> Button:
    colour = ButtonColour.GREEN if game == DEFAULT_GAME else ButtonColour.GREY
    return Button(words(f"button-learn-{game}"), component_id(0, "learn-open", course_of(game)[0].name), colour)


def privacy(words: Words) -> Screen:
    back = Button(words("button-back"), component_id(0, "help"))
    return screen(words("help-privacy"), row(back, Button(words("button-forget"), component_id(0, "forget-ask"))))
