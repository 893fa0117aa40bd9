"""What a tournament posts: the calls to a table, a heat's result, and its own end."""

from collections.abc import Sequence

from cogs.table.screens.lobby import here_button
from cogs.table.screens.notices import Told
from cogs.tournament.screens import names
from cogs.tournament.screens.board import end_line
from cogs.ui import common
from cogs.ui.components import Button, ButtonColour, Screen, lines, screen, small
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.table.view import TableView
from engine.tournament.stages import places_per_heat
from engine.tournament.state import Tournament


def call(
    tournament: Tournament,
    place: int,
    table: TableView,
    users: Sequence[int],
    deadline: int,
    style: Style,
    is_new_thread: bool,
) -> Told:
    words, in_lobby = style.words, table.phase == "lobby"
    kind = "roll" if in_lobby else "last" if not is_new_thread else "moved" if table.resting else "dealt"
    text = words(
        f"tournament-call-{kind}",
        mentions=common.mentions(users),
        heat=names.heat_name(tournament, place, words),
        time=f"<t:{deadline}:{'f' if tournament.rules.is_slow else 't'}>",
    )
    places = places_per_heat(tournament.sizes) if len(tournament.heats) > 1 else 0
    aim = small(words("tournament-aim", places=places)) if kind in ("roll", "dealt") else None
    tap = here_button(table, style) if in_lobby else common.button(table, style, "hand", colour=ButtonColour.GREEN)
    return lines((text, aim)), (tap,)


def result(tournament: Tournament, place: int, style: Style) -> Screen:
    style, words, heat = names.among_entrants(tournament, style), style.words, tournament.heats[place]
    if heat.through is None:
        return screen(end_line(tournament, style))
    through = [tournament.entrants[number] for number in heat.through]
    kind = "through" if len(tournament.heats) > 1 or not through else "tied" if len(through) > 1 else "won"
    return screen(
        lines(
            (
                words(f"tournament-{kind}", name=f"**{names.listed(through, style)}**", count=len(through)),
                small(words("tournament-by-cards")) if heat.by_cards else None,
                names.link(tournament, words),
            )
        )
    )


def told_of_the_end(tournament: Tournament) -> tuple[int, ...]:
    """The winner, or else those who were still waiting to play."""
    return () if tournament.end == "lapsed" else tuple(tournament.entrants[each].id for each in tournament.still_in())


def end(tournament: Tournament, users: Sequence[int], style: Style) -> Told:
    words = style.words
    if tournament.winner:
        text = lines((words("tournament-won", name=common.mentions(users)), names.link(tournament, words)))
        return text, (Button(words("button-stats"), component_id(0, "stats-open")),)
    again = Button(words("button-new-table"), component_id(0, "start", tournament.rules.kind))
    return lines((end_line(tournament, style), small(common.mentions(users)))), (again,)
