"""A person's private view of a tournament, and the questions before what cannot be undone."""

from cogs.settings.screens import summary
from cogs.tournament.screens import names
from cogs.tournament.screens.board import NAMED, end_line
from cogs.ui.components import ButtonColour, PeopleMenu, Screen, lines, row, screen, small
from cogs.ui.confirm import question, sure
from cogs.ui.i18n import Words
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.tournament.state import FEWEST, Tournament

SURE = sure("tournament")


def own(tournament: Tournament, person: int, words: Words, note: str, *, organises: bool) -> Screen:
    style = names.among_entrants(tournament, Style(words))
    if tournament.end:
        return screen(end_line(tournament, style))
    lists_all = organises and tournament.is_signing_up and len(tournament.entrants) > NAMED
    is_in = tournament.number_of(person) in tournament.still_in()
    may_start = organises and tournament.is_signing_up and len(tournament.entrants) >= FEWEST
    join = names.button(tournament, words, "join", ButtonColour.GREEN) if tournament.is_signing_up else None
    remove = PeopleMenu(words("menu-remove"), component_id(0, "tournament-remove", tournament.id), 1)
    return screen(
        lines(
            (
                f"### {names.title(tournament, words)}",
                note,
                _status(tournament, person, words),
                names.link(tournament, words) if note else None,
            )
        ),
        small(", ".join(names.cut_short(tournament, style))) if lists_all else None,
        remove if organises and tournament.entrants else None,
        row(names.button(tournament, words, "leave") if is_in else join, names.button(tournament, words, "rules")),
        row(
            names.button(tournament, words, "start", ButtonColour.BLUE) if may_start else None,
            names.button(tournament, words, "call-off", ButtonColour.RED) if organises else None,
        ),
    )


def rules(tournament: Tournament, style: Style) -> Screen:
    back = names.button(tournament, style.words, "panel", key="back")
    played = tournament.rules
    return screen(
        summary.title(played, style), summary.summary(played, style), row(back), colour=summary.colour_of(played)
    )


def asking(tournament: Tournament, action: str, person: int, style: Style) -> Screen:
    """`person` is the one who would be removed."""
    words, named = style.words, (each for each in tournament.entrants if person and each.id == person)
    return question(
        words(f"tournament-confirm-{action}", name=names.listed(named, names.among_entrants(tournament, style))),
        words("menu-remove" if action == "remove" else f"button-{action}"),
        component_id(0, f"tournament-{action}", tournament.id, person, SURE),
        names.button(tournament, words, "panel", key="back"),
    )


def _status(tournament: Tournament, person: int, words: Words) -> str:
    number = tournament.number_of(person)
    if number is None:
        return words("tournament-may-join" if tournament.is_signing_up else "tournament-watching")
    if tournament.is_signing_up:
        return words("tournament-joined-slow" if tournament.rules.is_slow else "tournament-joined")
    if number not in tournament.still_in():
        return words("tournament-out")
    heat = next(heat for heat in tournament.heats if number in heat.seats)
    if heat.through is not None:
        return words("tournament-waits")
    return words("tournament-plays-in", thread=f"<#{heat.thread}>") if heat.thread else words("tournament-drawn")
