"""The page on which a manager sets the time zone, and the channel and the hour of the daily post."""

from datetime import datetime
from zoneinfo import ZoneInfo

from cogs.daily import zones
from cogs.ui.common import moment
from cogs.ui.components import (
    Button,
    ButtonColour,
    ChannelMenu,
    Form,
    Menu,
    Option,
    Screen,
    Text,
    TextBox,
    lines,
    row,
    screen,
    small,
)
from cogs.ui.i18n import Words
from cogs.ui.ids import component_id
from storage.schedules import Schedule

HOURS = range(24)


def page(schedule: Schedule, now: int, words: Words, *, may_post: bool, is_quiet: bool, note: str = "") -> Screen:
    """Where the bot cannot post by itself, there is only the time zone to set."""
    hours = tuple(
        Option(words("daily-hour", time=f"{hour:02}:00"), str(hour), chosen=hour == schedule.hour) for hour in HOURS
    )
    posting = (
        lines((words("daily-post-title"), small(_state(schedule, words, is_quiet)))),
        ChannelMenu(words("menu-daily-channel"), component_id(0, "daily-channel"), schedule.channel),
        Menu(words("menu-daily-hour"), component_id(0, "daily-hour"), hours),
    )
    other = Button(words("button-daily-other-zone"), component_id(0, "daily-ask-zone"))
    return screen(
        f"### {words('button-daily-settings')}",
        note and f"⚠️ {note}",
        Text(lines((words("daily-zone-title"), small(words("daily-zone-hint")))), other),
        Menu(words("daily-zone-form"), component_id(0, "daily-zone"), _zones(schedule.zone, now, words)),
        *(posting if may_post else (small(words("daily-not-here")),)),
        row(
            Button(words("settings-home"), component_id(0, "settings-home"), ButtonColour.BLUE),
            Button(words("button-daily-off"), component_id(0, "daily-off")) if schedule.channel else None,
        ),
    )


def zone_form(words: Words) -> Form:
    box = TextBox(words("daily-zone-box"), "zone", 60, placeholder="Vienna, America/Toronto, UTC+2")
    return Form(words("daily-zone-form"), component_id(0, "daily-typed-zone"), (box,))


def _state(schedule: Schedule, words: Words, is_quiet: bool) -> str:
    if not schedule.channel:
        return words("daily-is-off")
    state = words("daily-is-quiet") if is_quiet else words("daily-is-on", time=moment(schedule.due_at))
    return lines((state, words("daily-was-refused") if schedule.refused else None))


def _zones(chosen: str, now: int, words: Words) -> tuple[Option, ...]:
    """Each shows its time, by which a person can tell the right one."""
    return tuple(
        Option(
            words("daily-zone", zone=zones.label(zone), time=f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M}"),
            zone,
            chosen=zone == chosen,
        )
        for zone in (zones.COMMON if chosen in zones.COMMON else (chosen, *zones.COMMON))
    )
