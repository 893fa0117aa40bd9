"""A tournament's public message: its sign-up, and then its bracket."""

from cogs.settings.screens.names import variant_line
from cogs.tournament.screens import bracket, names
from cogs.ui.common import moment
from cogs.ui.components import ButtonColour, Colour, Screen, Upload, lines, row, screen, small
from cogs.ui.style import Style
from engine.tournament import stages
from engine.tournament.state import FEWEST, MOST, Tournament

NAMED = 16  # The sign-up shows those who joined last.
_LINKED = 4  # With more tables in play, the links would fill a phone's screen.


def public(tournament: Tournament, picture: bytes | None, style: Style) -> Screen:
    style, words = names.among_entrants(tournament, style), style.words
    head = lines((f"## {names.title(tournament, words)}", variant_line(tournament.rules, style)))
    if tournament.is_signing_up:
        return _sign_up(tournament, head, style)
    shown = Upload("bracket.png", picture, bracket.described(tournament, style)) if picture else None
    if tournament.end:
        return screen(head, shown, end_line(tournament, style), colour=Colour.QUIET)
    heats = tournament.heats
    done = sum(heat.through is not None for heat in heats)
    stage = words("tournament-stage", stage=names.stage_of(tournament), done=done, count=len(heats))
    threads = [f"<#{heat.thread}>" for heat in heats if heat.thread and heat.through is None]
    return screen(
        head,
        shown,
        lines(
            (
                stage,
                *(threads if len(heats) - done <= _LINKED else ()),
                words("tournament-stuck") if tournament.stuck_at else None,
            )
        ),
        row(
            names.button(tournament, words, "panel", ButtonColour.GREEN, key="my-table"),
            names.button(tournament, words, "panel", key="more"),
        ),
        colour=Colour.FELT,
    )


def end_line(tournament: Tournament, style: Style) -> str:
    """The style must be `among_entrants`."""
    if tournament.winner:
        return style.words("tournament-won", name=f"**{names.listed([tournament.winner], style)}**")
    return style.words(f"tournament-{'no-winner' if tournament.end == 'won' else tournament.end}", fewest=FEWEST)


def _sign_up(tournament: Tournament, head: str, style: Style) -> Screen:
    words, count = style.words, len(tournament.entrants)
    shown = ("… " if count > NAMED else "") + ", ".join(names.cut_short(tournament, style)[-NAMED:])
    organiser = names.listed([tournament.organiser], style)
    if tournament.starts_at:
        start = words("tournament-starts-at", time=moment(tournament.starts_at))
    else:
        start = small(
            words("tournament-starts-by-tap", name=organiser, time=moment(stages.anyone_starts_at(tournament)))
        )
    how = words("tournament-how-slow" if tournament.rules.is_slow else "tournament-how", fewest=FEWEST, most=MOST)
    may_start = None if tournament.starts_at else names.button(tournament, words, "start", ButtonColour.BLUE)
    return screen(
        head,
        f"{words('tournament-entrants', count=count)} {shown}".strip(),
        lines((start, small(how))),
        row(
            names.button(tournament, words, "join", ButtonColour.GREEN)._replace(disabled=count >= MOST),
            may_start and may_start._replace(disabled=count < FEWEST),
            names.button(tournament, words, "panel", key="more"),
        ),
        colour=Colour.FELT,
    )
