"""What the result screen says and offers while new rules are being written."""

from cogs.ui import common
from cogs.ui.components import Button, ButtonColour
from cogs.ui.durations import duration
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.mao.evening.state import REFEREE
from engine.mao.evening.view import EveningView
from engine.mao.evening.waiting import Progress
from engine.table.view import TableView


def status(table: TableView, evening: EveningView, style: Style) -> list[str]:
    """Whom the next deal waits for, and for how long."""
    words, is_running = style.words, not (table.paused or table.resting)
    if evening.progress:
        at_work = [each.author for each in evening.progress if each.at_work and is_running]
        idle = [each.author for each in evening.progress if each.author not in at_work]
        found = [_about(table, style, "waiting-at-work", at_work), _about(table, style, "drafting", idle)]
        own = [each for each in evening.progress if table.me and each.author == table.me.id]
        longest = max(own or evening.progress, key=lambda each: each.minutes_left)
        return [*filter(None, found), _time_left(style, longest, is_running=is_running)]
    if REFEREE in evening.drafters:
        return [words("referee-drafting")]
    if evening.drafters:
        return [_about(table, style, "waiting-at-work", list(evening.drafters))]
    is_held = evening.typing and table.deal_asked and is_running
    return [_about(table, style, "waiting-for-typing", list(evening.typing))] if is_held else []


def offers(table: TableView, evening: EveningView, style: Style) -> list[Button | None]:
    """What a player can do while they wait for other people's rules."""
    if table.me is None or not evening.progress or table.me.id in evening.drafters:
        return []
    return [
        Button(style.words("waiting-draft"), component_id(table.id, "add-rule")),
        Button(style.words("waiting-guess"), component_id(table.id, "guess")) if evening.may_guess else None,
    ]


def idle_seats(table: TableView, evening: EveningView) -> list[int]:
    idle = {each.author for each in evening.progress if not each.at_work}
    return [seat for seat, player in enumerate(table.players) if player.id in idle]


def reminder(table: TableView, evening: EveningView, style: Style, users: list[int]) -> tuple[str, Button]:
    """It is never edited, so it does not count minutes."""
    ends_at = min(each.ends_at for each in evening.progress if each.author in users)
    text = style.words("ping-rule", mentions=common.mentions(users), count=len(users))
    if ends_at:
        text += " " + style.words("ping-rule-until", time=common.moment(ends_at))
    opens = Button(style.words("button-add-rule"), component_id(table.id, "add-rule"), ButtonColour.GREEN)
    return text, opens


def _about(table: TableView, style: Style, key: str, ids: list[int]) -> str:
    names = [style.name(player) for player in table.players if player.id in ids]
    return style.words(key, names=", ".join(names), count=len(names)) if names else ""


def _time_left(style: Style, progress: Progress, *, is_running: bool) -> str:
    """A slow table shows a date. Each change of its words would post the old board again, all through the night."""
    if progress.ends_at:
        return style.words("waiting-until", time=common.moment(progress.ends_at))
    length = duration(style.words, 60 * progress.minutes_left)
    if not is_running:
        return style.words("waiting-stopped", length=length)
    return (
        style.words("waiting-last-minute") if progress.minutes_left == 1 else style.words("waiting-left", length=length)
    )
