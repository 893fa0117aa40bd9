"""The wait between two rounds: how the new rules are coming on, and who is still typing."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.base.events import Refused, Wait
from engine.mao.evening.secrets import change_drafter, drafter_of, minutes_allowed, minutes_left, step_minutes
from engine.mao.evening.state import REFEREE, Drafter, Evening, Typist, evening_of
from engine.table.moves import Due, Job, Move, PersonsMove, Transition
from engine.table.state import Table

IDLE_SECONDS = 30
FORM_SECONDS = 90  # Discord does not tell when a form is cancelled, so the deal waits no longer than this for one.
ANSWER_SECONDS = 20  # To read what became of the typed text.
_DRIFT_SECONDS = 60


class Progress(NamedTuple):
    """What everyone may know of someone who may add a rule."""

    author: int
    minutes_left: int  # Rounded up.
    at_work: bool
    ends_at: int  # In Unix seconds. It is 0 unless the table is slow and its clocks run.


class RemindDrafter(Job):
    author: int


class DateDraft(Job):
    """The engine has no clock, so a cog is to tell it the time with `DraftDated`."""

    author: int


class DraftDated(Move):
    """One of a slow draft's steps begins `now`."""

    author: int
    now: int

    def carry_out(self, step: Transition) -> None:
        evening = evening_of(step.table)
        drafter = drafter_of(evening, self.author)
        ends_at = self.now + 60 * minutes_left(evening, drafter)
        if abs(ends_at - drafter.ends_at) <= _DRIFT_SECONDS:
            raise Refused("unchanged")
        change_drafter(evening, drafter, ends_at=ends_at)


class OpenForm(PersonsMove):
    """A form of the rule editor covers the whole chat, so its writer would not see a deal."""

    def carry_out(self, step: Transition) -> None:
        table = step.table
        if reason := why_no_form(table, self.by):
            raise Refused(reason)
        if table.phase != "between" or table.seat_of(self.by) is None or evening_of(table).rules.is_slow:
            raise Refused("unchanged")
        _set_typist(evening_of(table), Typist(self.by, FORM_SECONDS, table.version, _is_deal_next(table)))


class CloseForm(Move):
    """The deal waits `seconds` more for this person."""

    person: int
    seconds: int = 0

    def carry_out(self, step: Transition) -> None:
        evening = evening_of(step.table)
        typist = next((each for each in evening.typists if each.person == self.person), None)
        if typist is None or typist.seconds <= self.seconds:
            raise Refused("unchanged")
        _set_typist(evening, typist._replace(seconds=self.seconds))


def why_no_form(table: Table, person: int) -> str | None:
    """Once nothing else holds the deal up, each person gets one more form. Or anyone could put it off for ever."""
    had_one = any(each.person == person and each.late for each in evening_of(table).typists)
    return "deal-is-near" if had_one and _is_deal_next(table) else None


def typing(evening: Evening) -> tuple[int, ...]:
    return tuple(each.person for each in evening.typists if each.seconds)


def progress(table: Table) -> tuple[Progress, ...]:
    """Of the people. Computers and the referee take only a moment."""
    evening = evening_of(table)
    is_dated = evening.rules.is_slow and table.running
    return tuple(
        Progress(each.author, minutes_left(evening, each), _is_at_work(evening, each), each.ends_at * is_dated)
        for each in evening.drafters
        if each.author > REFEREE
    )


def waits(table: Table) -> Iterator[Wait[Due]]:
    evening = evening_of(table)
    yield from (Wait(each.seconds, CloseForm(each.person), each.serial) for each in evening.typists if each.seconds)
    if evening.unread_base:
        return
    pinged = {player.id for player in table.players if player.pings}
    for drafter in (each for each in evening.drafters if each.author > REFEREE):
        if evening.rules.is_slow:
            yield Wait(0, DateDraft(drafter.author), minutes_left(evening, drafter))
        if drafter.author in pinged and _needs_reminder(table, drafter):
            # Someone who has stopped working has been idle for a while already.
            yield Wait(IDLE_SECONDS if drafter.worked is None else 0, RemindDrafter(drafter.author))


def _needs_reminder(table: Table, drafter: Drafter) -> bool:
    """A slow table has just told of the round's end, and nobody is expected to begin or to finish at once there."""
    evening = evening_of(table)
    is_told = table.game.round is not None or drafter.worked is not None
    too_early = evening.rules.is_slow and is_told and drafter.minutes < minutes_allowed(evening, drafter) / 2
    return not (too_early or _is_at_work(evening, drafter))


def _is_at_work(evening: Evening, drafter: Drafter) -> bool:
    """Whether they have tapped in the editor during this step of their clock or the one before."""
    return drafter.worked is not None and drafter.minutes - drafter.worked <= step_minutes(evening)


def _is_deal_next(table: Table) -> bool:
    return table.phase == "between" and table.deal_asked and not evening_of(table).drafters


def _set_typist(evening: Evening, typist: Typist) -> None:
    evening.typists = (*(each for each in evening.typists if each.person != typist.person), typist)
