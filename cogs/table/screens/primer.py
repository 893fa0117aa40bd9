"""What someone needs to know who has joined a table of a game that they have never played."""

from cogs.settings.screens.names import game_name
from cogs.table.screens.game import screens_of
from cogs.ui.components import Button, Screen, lines, row, screen
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.lessons import course_of
from engine.table.view import TableView


def primer(table: TableView, style: Style) -> Screen:
    """It is a message of its own, so that the deal does not take it away from someone who is still reading."""
    words, rules, game = style.words, table.game.rules, screens_of(table, style)
    learn = [
        Button(words(f"button-learn-{rules.kind}"), component_id(0, "learn-open", first.name))
        for first in course_of(rules.kind)[:1]
    ]
    return screen(
        lines((f"### {words('primer-title', game=game_name(rules, words))}", *game.primer())),
        row(Button(words("button-got-it"), component_id(0, "dismiss")), *learn),
        colour=game.colour,
    )
