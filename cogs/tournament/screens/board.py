"""A tournament's public message: its sign-up, and then its bracket."""

from cogs.settings.screens.names import variant_line
from cogs.tournament.screens import bracket, names
from cogs.ui import fit
from cogs.ui.common import moment
from cogs.ui.components import ButtonColour, Colour, Screen, Upload, fitting, lines, row, screen, small
from cogs.ui.escape import plain
from cogs.ui.style import Style
from engine.tournament import stages
from engine.tournament.state import FEWEST, MOST, Tournament

_NAME = 14.0  # The width to which a name in the list is cut.
_ROOM_FOR_NAMES = 2400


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
    threads = " ".join(f"<#{heat.thread}>" for heat in heats if heat.thread and heat.through is None)
    return screen(
        head,
        shown,
        lines((stage, threads, words("tournament-stuck") if tournament.stuck_at else None)),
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
    listed = [fit.cut(plain(names.label(each, style)), _NAME) for each in tournament.entrants]
    shown = fitting(listed, _ROOM_FOR_NAMES)
    organiser = names.listed([tournament.organiser], style)
    if tournament.starts_at:
        start = words("tournament-starts-at", time=moment(tournament.starts_at))
    else:
        start = words("tournament-starts-by-tap", name=organiser, time=moment(stages.anyone_starts_at(tournament)))
    how = words("tournament-how-slow" if tournament.rules.is_slow else "tournament-how", fewest=FEWEST, most=MOST)
    may_start = None if tournament.starts_at else names.button(tournament, words, "start", ButtonColour.BLUE)
    return screen(
        head,
        f"{words('tournament-entrants', count=count)} {', '.join(shown if shown == listed else (*shown, '…'))}".strip(),
        lines((start, small(how))),
        row(
            names.button(tournament, words, "join", ButtonColour.GREEN)._replace(disabled=count >= MOST),
            may_start and may_start._replace(disabled=count < FEWEST),
            names.button(tournament, words, "panel", key="more"),
        ),
        colour=Colour.FELT,
    )
