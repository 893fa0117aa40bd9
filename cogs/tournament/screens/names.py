"""What a tournament, its stages, its heats and its people are called."""

from collections.abc import Iterable

from cogs.settings.screens.names import game_name
from cogs.ui.components import Button, ButtonColour, small
from cogs.ui.escape import plain
from cogs.ui.i18n import Words
from cogs.ui.ids import component_id
from cogs.ui.names import short_names
from cogs.ui.style import Style
from engine.tournament.state import Entrant, Tournament

_NAME = 14.0  # The width of a name in a list.


def title(tournament: Tournament, words: Words) -> str:
    return words("tournament-title", game=game_name(tournament.rules, words))


def stage_of(tournament: Tournament) -> str:
    """The kind of the latest stage, for choosing a message."""
    if len(tournament.heats) > 1:
        return "semi" if len(tournament.stages) > 1 else "heat"
    return "playoff" if len(tournament.stages[-2]) == 1 else "final"


def heat_name(tournament: Tournament, place: int, words: Words) -> str:
    return words("tournament-heat", stage=stage_of(tournament), number=place + 1)


def thread_title(tournament: Tournament, place: int, words: Words) -> str:
    return f"{game_name(tournament.rules, words)} · {heat_name(tournament, place, words)}"


def among_entrants(tournament: Tournament, style: Style) -> Style:
    return style.among((each.id, each.name) for each in (tournament.organiser, *tournament.entrants))


def label(entrant: Entrant, style: Style) -> str:
    """The style must be `among_entrants`. A forgotten person has no name."""
    return style.names.get(entrant.id, "?")


def listed(entrants: Iterable[Entrant], style: Style) -> str:
    return ", ".join(plain(label(each, style)) for each in entrants)


def cut_short(tournament: Tournament, style: Style) -> tuple[str, ...]:
    """All entrants' names, for a list. The style must be `among_entrants`."""
    return short_names(tuple(label(each, style) for each in tournament.entrants), _NAME)


def link(tournament: Tournament, words: Words) -> str | None:
    """To its message, which Discord's lines about new threads soon bury."""
    address = f"https://discord.com/channels/{tournament.venue}/{tournament.channel}/{tournament.board}"
    text = words("tournament-link-sign-up" if tournament.is_signing_up else "tournament-link-bracket")
    return small(f"[{text}]({address})") if tournament.board else None


def button(
    tournament: Tournament, words: Words, action: str, colour: ButtonColour = ButtonColour.GREY, *, key: str = ""
) -> Button:
    """Its label is the message `button-KEY`. The key is also in its id, so that two buttons can share an action."""
    key = key or action
    return Button(words(f"button-{key}"), component_id(0, f"tournament-{action}", tournament.id, key), colour)
